include "../base/steps.pxi"

@cython.final
cdef class Draws:
    cdef list memory
    cdef int blanks, size, past_letters
    cdef int* tiles
    cdef int* counts
    cdef int* needed
    cdef double[101] ways, draws

    @cython.locals(kinds=u64, tile=int, code=int, place=int, length=int, most=int, blanks=int, total=double)
    cpdef double chance(self, str letters) except -1
    @cython.locals(needed=int, blanks=int, here=int, ways=double)
    cdef inline int _take(self, int tile, int most) noexcept

@cython.locals(ways=double, step=int)
cdef double _choose(int count, int taken) noexcept
