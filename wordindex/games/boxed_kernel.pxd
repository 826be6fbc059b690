include "../graph/nodes.pxi"

@cython.final
cdef class BoxWalk(Walker):
    cdef list found
    cdef int shortest, longest
    cdef u64 held
    cdef u32* text
    cdef int* side_of

    cpdef list find(self, int shortest, int longest)
    cdef int _extend(self, Py_ssize_t node, int length, int side) except -1

cdef class Best(Stepper):
    cdef bytearray buffer
    cdef u32* rows
    cdef Py_ssize_t kept, room, limit, most, row_size
    cdef i64 cutoff

    cdef int start_keeping(self, Py_ssize_t length, Py_ssize_t limit, Py_ssize_t most) except -1
    @cython.locals(at=Py_ssize_t, place=Py_ssize_t)
    cdef int keep(self, i64 cost, int* chain) except -1
    @cython.locals(spare=bytearray, merged="u32*", run=Py_ssize_t, start=Py_ssize_t)
    cdef int settle(self) except -1
    @cython.locals(one=Py_ssize_t, other=Py_ssize_t, row=Py_ssize_t, taken=Py_ssize_t, cell=Py_ssize_t)
    cdef inline int _merge(self, u32* merged, Py_ssize_t start, Py_ssize_t middle, Py_ssize_t stop) except -1
    @cython.locals(cell=Py_ssize_t)
    cdef inline bint _precedes(self, Py_ssize_t one, Py_ssize_t other) noexcept

@cython.final
cdef class ChainSearch(Best):
    cdef list memory
    cdef dict bounds
    cdef object cost_of
    cdef list words
    cdef Py_ssize_t count, size, width, stride
    cdef int most_new, length
    cdef u32* masks
    cdef u32* states
    cdef u64* costs
    cdef int* firsts
    cdef int* lasts
    cdef int* new_letters
    cdef int* earliest
    cdef int* later
    cdef int* richest
    cdef int* poorer
    cdef int* chain

    @cython.locals(places="int*", text=str, word=Py_ssize_t, place=int, cell=Py_ssize_t, top=Py_ssize_t, point=Py_ssize_t, letter=Py_UCS4)
    cdef int _read(self, list words, str box) except -1
    @cython.locals(word=Py_ssize_t, new=int, first=int)
    cdef int _link(self) except -1
    @cython.locals(word=Py_ssize_t, cell=Py_ssize_t, place=Py_ssize_t, used=u32)
    cpdef bint uses_every_letter(self) except -1
    @cython.locals(word=Py_ssize_t, place=Py_ssize_t)
    cpdef list find(self, int length, Py_ssize_t limit, Py_ssize_t most)
    @cython.locals(row=Py_ssize_t, place=Py_ssize_t, at=Py_ssize_t, chain=list)
    cdef list _solutions(self)
    @cython.locals(left=int, missing=int, rest=i64, total=i64, state=str)
    cdef i64 _take(self, Py_ssize_t word, int depth) except -1
    @cython.locals(missing=int, cell=Py_ssize_t, here=Py_ssize_t, mask=u32)
    cdef inline int _strike(self, Py_ssize_t word, int depth) noexcept
    @cython.locals(least=i64, word=Py_ssize_t)
    cdef i64 _go_on(self, int link, int depth, int missing) except -1
    @cython.locals(total=i64, place=int)
    cdef i64 _spent(self, int depth) except -1
    cdef i64 _cost(self, Py_ssize_t word) except -1
