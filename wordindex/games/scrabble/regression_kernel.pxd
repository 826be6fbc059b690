include "../../base/steps.pxi"

@cython.final
cdef class Sums:
    cdef list memory
    cdef Py_ssize_t size
    cdef int rack_size, in_sample
    cdef u64 vowels
    cdef int* unknowns
    cdef int* sample
    cdef int* rack
    cdef u64* together
    cdef u64* equities

    @cython.locals(stride=Py_ssize_t, turn=Py_ssize_t, start=Py_ssize_t, place=int, tile=int, equity=i64)
    cpdef add_game(self, list rows)
    @cython.locals(once=u64, twice=u64, others=u64, vowels=int, consonants=int, size=int, shorter=int, tile=int, other=int)
    cdef int _add_turn(self, int stage, int kept, i64 equity) noexcept
    cdef inline int _note(self, int term) noexcept
    @cython.locals(one=int, other=int, row=Py_ssize_t)
    cdef int _add_sample(self, int weight, i64 equity) noexcept
    @cython.locals(numbers=cython.p_int, row=Py_ssize_t, column=Py_ssize_t, total=i64, count=i64)
    cpdef list times(self, bytes vector)
