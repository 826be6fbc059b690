@cython.final
cdef class BestMove:
    cdef MoveGenerator board
    cdef Subracks subracks
    cdef list memory
    cdef u64 word_cells
    cdef u32 racks
    cdef Py_ssize_t room, listed
    cdef u32* words
    cdef u32* letter_signatures
    cdef u32* signatures
    cdef u32* sized_signatures
    cdef u64* with_blanks
    cdef u64* slot_keys
    cdef u64* slot_spellers
    cdef u64* spans
    cdef int* by_size
    cdef int* counts
    cdef int* first_spans

    @cython.locals(number=Py_ssize_t)
    cdef int find(self) except -1 nogil
    @cython.locals(size=int, subrack=int, signature=u32)
    cdef int _list_subracks(self) noexcept nogil
    @cython.locals(start=Py_ssize_t, highest=i64, needed=int)
    cdef int _list_anchor(self, Py_ssize_t number) noexcept nogil
    cdef inline bint _is_open(self, Py_ssize_t square) noexcept nogil
    @cython.locals(factor=i64, on_board=i64, face=i64, crossings=i64, count=Py_ssize_t, premiums=i64,
                   best_premium=i64, highest=i64, square=Py_ssize_t, gains=i64, signature=u32, hooks=u64,
                   others=i64, points=i64, bound=i64, span=Py_ssize_t)
    cdef inline i64 _list_spans(self, Py_ssize_t start, Py_ssize_t anchor) noexcept nogil
    @cython.locals(threshold=i64, reached=bint, start=Py_ssize_t, stop=Py_ssize_t, span=Py_ssize_t, bound=i64)
    cdef bint _tighten(self, Py_ssize_t number) noexcept nogil
    @cython.locals(size=Py_ssize_t, spellers=u64, rest=i64, a_point=i64, best=i64, hooks=u64, place=Py_ssize_t, bound=i64)
    cdef inline i64 _best_subrack(self, Py_ssize_t span) noexcept nogil
    @cython.locals(slot=Py_ssize_t, first=Py_ssize_t, place=Py_ssize_t, signature=u32, spellers=u64)
    cdef inline u64 _spellers(self, Py_ssize_t size, u32 on_board) noexcept nogil
    @cython.locals(letters=u64, found=bint, signature=u32)
    cdef bint _a_blank_completes(self, u32 others) noexcept nogil
