@cython.final
cdef class Ledger:
    cdef list memory, store
    cdef Py_ssize_t stride, limit, count, capacity
    cdef long kept, threshold, highest
    cdef u32* records
    cdef u32* keys
    cdef u32* order
    cdef u32* sorted
    cdef int* best_scores
    cdef int* tally

    cdef inline Py_ssize_t add(self, int score, int square, int anchor_number) except -1 nogil
    cdef int _grow(self) except -1 with gil
    cdef int rank(self, int anchor_count) noexcept nogil
    @cython.locals(digit=int)
    cdef int _sort_by(self, u32* keys, i64 largest) noexcept nogil
    cdef tuple result(self)

cdef int insert_in_order(int* falling, int count, int value) noexcept nogil
