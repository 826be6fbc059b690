cimport cython
from wordindex.machine cimport *

@cython.final
cdef class _Rater:
    cdef list memory
    cdef dict rows
    cdef Py_ssize_t length, count, slots
    cdef bint direct
    cdef u64* places
    cdef u64* powers
    cdef u64* marks
    cdef u64* lookup
    cdef u64* groups
    cdef int* sizes

    @cython.locals(guessed=u64)
    cpdef i64 rate(self, str guess) except -1
    cdef void _mark_letter(self, u64 guessed, Py_ssize_t row) noexcept
    @cython.locals(marks=u64, spare=int, green=int, yellow=int)
    cdef inline u64 _marks(self, u64 guessed, u64 held) noexcept
    @cython.locals(total=i64, slot=u64)
    cdef i64 _sum_of_squares(self) noexcept
