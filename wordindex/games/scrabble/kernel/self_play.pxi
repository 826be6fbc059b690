@cython.final
cdef class SelfPlay:
    cdef MoveGenerator board
    cdef list memory
    cdef int rack_size, in_bag, noted, kept, others_kept, mover
    cdef i64 state
    cdef object ending
    cdef u8* bag
    cdef u8* rack
    cdef int* sizes
    cdef int* scores
    cdef int* turns

    @cython.locals(scoreless=int)
    cdef int _play(self) except -1 nogil
    cdef bint _has_stalled(self, int scoreless) except -1 with gil
    @cython.locals(best=Py_ssize_t, merit=int)
    cdef int _take_turn(self) except -1 nogil
    cdef int _note(self, int equity) noexcept nogil
    @cython.locals(returned=int, square=u32, place=Py_ssize_t)
    cdef int _make_move(self, Py_ssize_t record) noexcept nogil
    @cython.locals(place=int)
    cdef int _take_from_rack(self, int letter) noexcept nogil
    cdef int _draw(self) noexcept nogil
    cdef int _change_sides(self) noexcept nogil
    @cython.locals(total=int)
    cdef int _face_value(self, int side) noexcept nogil
