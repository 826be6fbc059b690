@cython.final
cdef class Threats:
    cdef MoveCache cache
    cdef MoveGenerator board
    cdef list memory
    cdef Py_ssize_t marks, outs, others
    cdef int* replies
    cdef int* points
    cdef int* marked
    cdef u64* spoilt

    @cython.locals(place=Py_ssize_t, line=Py_ssize_t, out=Py_ssize_t)
    cdef int find(self, Py_ssize_t rack) except -1 nogil
    @cython.locals(place=Py_ssize_t)
    cdef inline Py_ssize_t _rank(self, Py_ssize_t first, Py_ssize_t count, Py_ssize_t most, int reply, int points) noexcept nogil
    @cython.locals(square=Py_ssize_t, twin=Py_ssize_t, mask=u32, along=int)
    cdef int _mark_zone(self, Py_ssize_t place) noexcept nogil
    cdef inline int _mark_end(self, Py_ssize_t place, Py_ssize_t square, Py_ssize_t twin, Py_ssize_t step, Py_ssize_t twin_step) noexcept nogil
    cdef inline int _mark(self, Py_ssize_t place, Py_ssize_t square, Py_ssize_t twin) noexcept nogil
    @cython.locals(replies=u64)
    cdef inline u64 spoilt_by(self, Py_ssize_t border, u32 mask) noexcept nogil
    cdef inline int best_out(self, u64 spoilt) noexcept nogil
    cdef inline int best_other(self, u64 spoilt) noexcept nogil
