include "../file/nodes.pxi"

@cython.final
cdef class Generator(Walker):
    cdef list store
    cdef Py_ssize_t side, plane, first_square, stride, count, capacity
    cdef Py_ssize_t anchor_count, number, anchor, floor, row, start, placed_count
    cdef long rack_size, bonus, blanks, tile_count, kept, threshold, highest
    cdef bint opening
    cdef u64 every_tile, held
    cdef u8* letter_factors
    cdef u8* word_factors
    cdef u32* values
    cdef u32* records
    cdef u32* origins
    cdef u32* order
    cdef u32* sorted
    cdef u64* allowed
    cdef int* tiles
    cdef int* worth
    cdef int* crossed
    cdef int* word
    cdef int* anchors
    cdef int* floors
    cdef int* ceilings
    cdef int* placed
    cdef int* gains
    cdef int* stock
    cdef int* spare
    cdef int* best_values
    cdef int* best_scores
    cdef int* tally

    cdef int _set_board(self, u8* squares, int rows, int columns, u8* letters) noexcept
    cdef int _set_rack(self, bytes rack, u8* letters) except -1
    @cython.locals(number=Py_ssize_t)
    cpdef tuple run(self, Py_ssize_t limit)
    cdef int _check_crossings(self) noexcept nogil
    cdef inline int _run_worth(self, Py_ssize_t square, int step) noexcept nogil
    @cython.locals(hooks=u64)
    cdef u64 _hooks(self, Py_ssize_t square, u64 playable) noexcept nogil
    cdef inline u32 _through_tiles(self, u32 edge, Py_ssize_t square, int step) noexcept nogil
    cdef int _find_anchors(self) noexcept nogil
    cdef inline int _add_anchor(self, Py_ssize_t square, Py_ssize_t floor) noexcept nogil
    cdef int _search_best_first(self) except -1 nogil
    cdef int _estimate(self, Py_ssize_t number) noexcept nogil
    @cython.locals(factor=int, face=int, crossings=int, count=int, premiums=int, best_premium=int, tile=int)
    cdef int _ceiling(self, Py_ssize_t start, Py_ssize_t anchor) noexcept nogil
    @cython.locals(best=u32)
    cdef inline int _best_value(self, u64 letters) noexcept nogil
    cdef int _search(self, Py_ssize_t number) except -1 nogil
    cdef int _place_left(self, Py_ssize_t square, Py_ssize_t node, u64 choices, u64 held, int blanks) except -1 nogil
    cdef inline int _start_at(self, Py_ssize_t start, u32 edge, u64 held, int blanks) except -1 nogil
    @cython.locals(blanks_left=int)
    cdef int _place_right(self, Py_ssize_t square, Py_ssize_t node, u64 choices, u64 held, int blanks) except -1 nogil
    @cython.locals(factor=int, face=int, crossings=int, count=int, value=int, score=int)
    cdef int _record(self, Py_ssize_t start, Py_ssize_t stop) except -1 nogil
    cdef inline int _cross_factor(self, Py_ssize_t square) noexcept nogil
    cdef int _deal_blanks(self, int place, int blanks, int as_blank, int score) except -1 nogil
    cdef inline int _keep(self, int score, int as_blank) except -1 nogil
    cdef int _grow(self) except -1 with gil
    @cython.locals(number=Py_ssize_t)
    cdef u32* _rank(self) except NULL
    @cython.locals(digit=int)
    cdef int _sort_by(self, u32* keys, i64 largest) noexcept nogil

cdef int _insert(int* falling, int count, int value) noexcept nogil
