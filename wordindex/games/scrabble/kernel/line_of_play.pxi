@cython.final
cdef class LineOfPlay:
    cdef MoveGenerator board
    cdef list memory
    cdef Py_ssize_t saved
    cdef u64 playable
    cdef bint opening
    cdef int* squares
    cdef u64* cross_sets
    cdef int* scores
    cdef int* crossed

    cdef int start(self, u64 playable) noexcept nogil
    @cython.locals(before=Py_ssize_t, place=Py_ssize_t)
    cdef Py_ssize_t make(self, Py_ssize_t square, u32* letters, Py_ssize_t first, Py_ssize_t count) noexcept nogil
    @cython.locals(square=Py_ssize_t)
    cdef int take_back(self, Py_ssize_t before) noexcept nogil
    cdef int _mend_ends(self, Py_ssize_t square) noexcept nogil
    @cython.locals(twin=Py_ssize_t)
    cdef inline int _mend(self, Py_ssize_t end) noexcept nogil
    cdef inline int _save(self, Py_ssize_t square) noexcept nogil
