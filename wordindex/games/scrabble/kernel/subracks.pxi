@cython.final
cdef class Subracks:
    cdef list memory
    cdef int whole, floor
    cdef u64 every_tile
    cdef int* radix
    cdef int* sizes
    cdef int* last_tiles
    cdef int* shorter
    cdef int* faces
    cdef int* balances
    cdef int* worths
    cdef int* best_worths
    cdef int* copies
    cdef u64* kinds
    cdef u64* letters
    cdef u64* playable
    cdef u64* keys

    @cython.locals(kinds=u64, count=int, radix=int, subrack=int)
    cdef int list_all(self, u8* rack, int size, u8* letters, u32* values) noexcept nogil
    @cython.locals(letters=u64)
    cdef inline int _extend(self, int subrack, int shorter, int tile, int letter, int value) noexcept nogil
    cdef inline Py_ssize_t spend(self, Py_ssize_t subrack, int letter) noexcept nogil
    cdef int value_nothing(self) noexcept nogil
    @cython.locals(worth=int, leave=int, step=int)
    cdef int value_by_terms(self, int* terms, u64 vowels) noexcept nogil
    @cython.locals(leave=int)
    cdef int value_by_table(self, u32* table, Py_ssize_t slots) noexcept nogil
    @cython.locals(lost=int)
    cdef int value_at_the_end(self, int others_points, int swing) noexcept nogil
    cdef int _settle(self) noexcept nogil
