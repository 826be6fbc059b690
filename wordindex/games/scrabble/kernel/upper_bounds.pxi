cdef class BoundedBoard(Board):
    cdef Subracks subracks
    cdef i64 scale
    cdef int* upper_bounds
    cdef u32* span_bounds
    cdef int* last_stops
    cdef int* crossings
    cdef int* premiums

    cdef make_room_for_bounds(self)
    @cython.locals(best=u32, points=int)
    cdef int bound_squares(self) noexcept nogil
    @cython.locals(highest=int, needed=int, start=Py_ssize_t, possible=bint, bound=int)
    cdef int bound_anchor(self, Py_ssize_t number) noexcept nogil
    @cython.final
    cdef inline bint may_reach(self, Py_ssize_t start, Py_ssize_t stop, i64 merit) noexcept nogil
    @cython.final
    @cython.locals(factor=int, face=int, crossings=int, count=Py_ssize_t, premiums=int, best_premium=int,
                   highest=i64, square=Py_ssize_t, others=int, gains=int, points=int, bound=i64)
    cdef inline int _bound_spans(self, Py_ssize_t start, Py_ssize_t anchor) noexcept nogil
