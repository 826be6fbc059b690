include "../base/steps.pxi"

@cython.final
cdef class Rater(Stepper):
    cdef list memory
    cdef dict rows
    cdef Py_ssize_t length, count, slots, answered_rows, kinds, heaviest
    cdef bint direct, crowded, in_bits
    cdef u64* places
    cdef u64* powers
    cdef u64* marks
    cdef u64* lookup
    cdef u64* groups
    cdef u64* sizes
    cdef u8* weights

    cdef _place_letters(self, str answers)
    cdef int* _rows_of(self, str text, Py_ssize_t size) except NULL
    cpdef list rate(self, str guesses, bint in_bits)
    @cython.locals(guessed=u64, row=int)
    cdef i64 _rate(self, int* rows, Py_ssize_t start) except -1 nogil
    cdef int _mark_letter(self, u64 guessed, Py_ssize_t row) except -1 nogil
    @cython.locals(marks=u64, spare=int, green=int, yellow=int)
    cdef inline u64 _marks(self, u64 guessed, u64 held) noexcept nogil
    @cython.locals(total=i64, slot=u64, keeps_slots=u64)
    cdef i64 _split(self) except -1 nogil
    @cython.locals(count=i64, weight=i64)
    cdef inline i64 _left_by(self, u64 slot) noexcept nogil
    @cython.locals(slot=u64)
    cdef inline u64 _slot(self, u64 marks) noexcept nogil
