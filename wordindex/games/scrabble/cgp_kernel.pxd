cimport cython
from wordindex.base.machine cimport *

cpdef bytes read_squares(str field, int rows, int columns, tiles)

@cython.locals(column=i64, empty=i64, place=Py_ssize_t, sign=Py_UCS4, name=str)
cdef i64 _read_row(str line, int row, int columns, u8* squares, tiles) except -1
