@cython.final
cdef class BestMove:
    cdef MoveGenerator board
    cdef Subracks subracks
    cdef list memory
    cdef u64 word_cells
    cdef Py_ssize_t room
    cdef u32* words
    cdef u32* letter_signatures
    cdef u32* signatures
    cdef int* blanks
    cdef int* by_size
    cdef int* counts
    cdef int* tried_whole

    @cython.locals(number=Py_ssize_t)
    cdef int find(self) except -1 nogil
    @cython.locals(subrack=int, signature=u32)
    cdef int _list_subracks(self) noexcept nogil
    @cython.locals(start=Py_ssize_t, highest=int)
    cdef int _tighten_anchor(self, Py_ssize_t number, int fewest, int most) noexcept nogil
    @cython.locals(spans=Py_ssize_t, count=int, face=i64, factor=i64, signature=u32, hooks=u64, highest=i64,
                   square=Py_ssize_t, bound=i64, a_point=i64, rest=i64)
    cdef inline int _tighten_spans(self, Py_ssize_t start, Py_ssize_t anchor, int fewest, int most) noexcept nogil
    @cython.locals(best=i64, needed=i64, place=Py_ssize_t, bound=i64)
    cdef inline i64 _best_subrack(self, int size, i64 rest, i64 a_point, u32 on_board, u64 hooks) noexcept nogil
    @cython.locals(letters=u64)
    cdef inline bint _may_spell(self, int subrack, u32 on_board, u64 hooks) noexcept nogil
