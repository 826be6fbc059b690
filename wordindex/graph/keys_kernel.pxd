include "nodes.pxi"

@cython.final
cdef class KeySet(Walker):
    cdef u32 _edge_after(self, str text) except? 0xFFFFFFFF

@cython.final
cdef class Numbering(Walker):
    cdef Py_ssize_t cell_count

    @cython.locals(total=u32, letters=u64)
    cdef int _count(self, Py_ssize_t node) except -1
    cdef inline Py_ssize_t _keys_through(self, u32 edge) noexcept
    @cython.locals(first=Py_ssize_t, edge=u32)
    cpdef Py_ssize_t number(self, str key) except -2
    @cython.locals(key=str, previous=str, depth=Py_ssize_t, edge=u32, first=u32, kept=list)
    cpdef list flagged(self, list keys, bytes flags)
    @cython.locals(first=Py_ssize_t, edge=u32)
    cdef (Py_ssize_t, u32) _descend(self, str text)
    @cython.locals(before=Py_ssize_t, letters=u64)
    cdef int _collect(self, Py_ssize_t node, u32* text, int length, Py_ssize_t start, Py_ssize_t stop, list found) except -1
