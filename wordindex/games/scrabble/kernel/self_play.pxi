@cython.final
cdef class SelfPlay(Playout):
    cdef int noted
    cdef int* turns

    cdef int _play(self) except -1 nogil
    cdef int _note(self) noexcept nogil
