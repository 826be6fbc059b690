include "../../graph/nodes.pxi"

@cython.final
cdef class BoardCounter(Walker):
    cdef Py_ssize_t side, stride, seen_size, total
    cdef int shortest, longest
    cdef u64* offers
    cdef u64* seen
    cdef int* letters
    cdef int* steps

    @cython.locals(row=Py_ssize_t, column=Py_ssize_t, cell=Py_ssize_t, memory=list)
    cpdef Py_ssize_t count(self, str board, int shortest, int longest) except -1
    @cython.locals(place=Py_ssize_t, edge=u32, near=u32, offer=u64, step=int)
    cdef int _enter(self, Py_ssize_t cell, Py_ssize_t node, u32 number, int length) except -1 nogil
    @cython.locals(near=u32, way=int)
    cdef inline u32 _neighbours(self, Py_ssize_t cell, u64 letters) noexcept nogil
