include "../graph/nodes.pxi"

@cython.final
cdef class Changer(Walker):
    cdef set found
    cdef int length
    cdef u32* text
    cdef int* word

    @cython.locals(letters=str, place=int, node=Py_ssize_t)
    cpdef set neighbours(self, words)
    cdef int _change(self, Py_ssize_t node, int changed) except -1
    @cython.locals(place=int)
    cdef inline bint _finishes(self, u32 edge, int changed) noexcept
