@cython.final
cdef class Rollouts(Playout):
    cdef int unseen_count, first_size, first_scoreless, first_score, plies
    cdef Py_ssize_t count, stride
    cdef u8* unseen
    cdef u8* first_rack
    cdef u32* records

    @cython.locals(place=Py_ssize_t)
    cdef _write(self, Py_ssize_t record, move)
    @cython.locals(count=Py_ssize_t, wanted=Py_ssize_t, place=Py_ssize_t, record=Py_ssize_t, deal=Py_ssize_t,
                   at=Py_ssize_t, points=double)
    cpdef list play(self, numbers, bytes deals)
    @cython.locals(leaves=int, leave=int, ended=bint, draws=bint, ply=int)
    cdef int _roll_out(self, Py_ssize_t candidate, u32 deal, int* outcomes, Py_ssize_t at) except -1 nogil
    @cython.locals(place=int)
    cdef int _deal(self, u32 deal) noexcept nogil
