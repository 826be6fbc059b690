include "../../graph/nodes.pxi"

@cython.final
cdef class BoxWalk(Walker):
    cdef list found
    cdef int shortest, longest
    cdef u64 held
    cdef u32* text
    cdef int* side_of

    cpdef list find(self, int shortest, int longest)
    cdef int _extend(self, Py_ssize_t node, int length, int side) except -1
