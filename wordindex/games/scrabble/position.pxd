cimport cython
from wordindex.base.machine cimport *

@cython.locals(fields=list, lines=list, hands=list, board=str, racks=str)
cdef _read_cgp(str text, rules, bint chosen)
cdef bytes _read_squares(str field, list lines, int rows, int columns, tiles)
@cython.locals(column=i64, empty=i64, place=Py_ssize_t, sign=Py_UCS4, name=str)
cdef i64 _read_row(str line, int row, int columns, u8* squares, u8* ascii_tiles, tiles) except -1
@cython.locals(field=str, rest=str)
cdef tuple _read_counts(str text)
cdef tuple _first_field(str text)
cdef _count(str field)
cdef _read_other_rack(str names, rules)
cdef _read_cgp_rack(str names, rules)
