@cython.final
cdef class Solver:
    cdef MoveGenerator board
    cdef MoveCache cache
    cdef Threats threats
    cdef Entry entry
    cdef list memory
    cdef Py_ssize_t number, room, height, top, own, other, chosen
    cdef readonly i64 nodes
    cdef public i64 last_node
    cdef i64 began, span
    cdef int stalled
    cdef bint passed, proved
    cdef u64* stack
    cdef u32* killers
    cdef u32* record
    cdef int* finishes

    @cython.locals(value=i64)
    cpdef tuple search(self, int depth, i64 alpha, i64 beta)
    @cython.locals(place=int)
    cpdef tuple advance(self)
    cdef inline int _keep_to_limits(self) except -1 nogil
    @cython.locals(value=i64, best=i64)
    cdef i64 _value(self, Py_ssize_t own, Py_ssize_t other, bint passed, int depth, i64 alpha, i64 beta) except -2147483647 nogil
    cdef inline i64 _recall(self, int depth, i64 alpha, i64 beta) noexcept nogil
    cdef i64 _remember(self, u64 key, int depth, i64 alpha, i64 beta, i64 value, i64 work) noexcept nogil
    @cython.locals(best=i64, points=i64, line=Py_ssize_t)
    cdef inline i64 _end_now(self, Py_ssize_t lists, Py_ssize_t own, Py_ssize_t other, bint passed) noexcept nogil
    @cython.locals(subrack=Py_ssize_t, line=Py_ssize_t, move=Py_ssize_t, played=Py_ssize_t, place=Py_ssize_t, empty=Py_ssize_t)
    cdef i64 _stack_moves(self, Py_ssize_t lists, Py_ssize_t own, Py_ssize_t other, bint passed, i64 alpha, i64 best) except -2147483647 nogil
    cdef inline i64 _stack_move(self, Py_ssize_t move, u64 spoilt, Py_ssize_t own, i64 alpha) except -2147483647 nogil
    @cython.locals(points=i64, leave=Py_ssize_t)
    cdef inline i64 _caught(self, Py_ssize_t move, Py_ssize_t own, i64 out) noexcept nogil
    @cython.locals(promise=i64, leave=Py_ssize_t)
    cdef inline int _foresee(self, Py_ssize_t place, Py_ssize_t own, Py_ssize_t other) noexcept nogil
    @cython.locals(promise=i64)
    cdef i64 _guess(self, Py_ssize_t first, i64 best) noexcept nogil
    @cython.locals(top=Py_ssize_t, place=Py_ssize_t)
    cdef inline int _bring_forward(self, Py_ssize_t first, Py_ssize_t stop) noexcept nogil
    @cython.locals(place=Py_ssize_t, chosen=Py_ssize_t, proved=bint, bonus=u32, points=i64, leave=Py_ssize_t, value=i64, enough=i64)
    cdef i64 _try_moves(self, Py_ssize_t first, u32 advised, Py_ssize_t own, Py_ssize_t other, int depth, i64 alpha, i64 beta, i64 best) except -2147483647 nogil
    @cython.locals(swapped=Py_ssize_t)
    cdef inline int _choose_next(self, Py_ssize_t first, Py_ssize_t place, Py_ssize_t stop) noexcept nogil
