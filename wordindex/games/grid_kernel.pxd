include "../graph/nodes.pxi"

@cython.final
cdef class Tracer(Walker):
    cdef Py_ssize_t stride, size, slots, room, noted, shortest, longest
    cdef i64 total
    cdef bint listing
    cdef u64* offers
    cdef u64* table
    cdef int* heads
    cdef int* tails
    cdef int* steps
    cdef u32* points
    cdef u32* trail
    cdef u32* notes

    @cython.locals(letters=str)
    cdef _lay(self, list rows, str blank, u64 every_group)
    @cython.locals(note=Py_ssize_t, length=Py_ssize_t, place=Py_ssize_t)
    cpdef dict paths(self, int shortest, int longest)
    @cython.locals(note=Py_ssize_t)
    cpdef list words(self, int shortest, int longest)
    cdef int _list(self, int shortest, int longest) except -1
    cdef int _search(self, int shortest, int longest) except -1
    cdef int _start_everywhere(self) except -1 nogil
    cdef int _enter(self, Py_ssize_t cell, Py_ssize_t node, u64 letters, u64 key, int length) except -1 nogil
    cdef inline int _take(self, Py_ssize_t cell, int letter, u32 edge, u64 key, int length) except -1 nogil
    cdef u64 _push_shared(self, u64 key, int letter) except 0 nogil
    cdef inline u64 _push(self, u64 key, int letter) except 0 nogil
    cdef inline u32 _neighbours(self, Py_ssize_t cell, u64 letters) noexcept nogil
    cdef inline u64 _append(self, u64 key, int length, int letter, Py_ssize_t cell) except 0 nogil
    cdef inline i64 _slot(self, u64 key) except -1 nogil
    cdef inline int _found(self, u64 key, int length) except -1 nogil
    cdef int _note(self, int length) except -1 nogil

@cython.final
cdef class Sweeper(Walker):
    cdef int letter_count
    cdef u8* signs

    cpdef i64 score(self, str board, bytes points, int shortest) except -2
    @cython.locals(cells=int, columns=int, sign=int, piece_starts=u64, row_starts=u64, new_piece=bint, new_row=bint, lined=bint)
    cdef int _lay(self, str board, u64* scratch) noexcept
    cdef void _index_letters(self, u64* scratch, int cells) noexcept
    @cython.locals(letter_bits=int, last_step=Py_ssize_t, found=Py_ssize_t, length=u64, budget=Py_ssize_t, stop=Py_ssize_t, path=Py_ssize_t, cell=Py_ssize_t, spent=u64, near=u64, rest=u64, free=u64, key=u64, earlier=u64)
    cdef int _sweep(self, u64* scratch) noexcept nogil
    @cython.locals(path=Py_ssize_t, step=Py_ssize_t, near=u64)
    cdef inline Py_ssize_t _keep_open(self, u64* scratch, Py_ssize_t stop) noexcept nogil
    @cython.locals(letter_bits=int, kept=int, number=Py_ssize_t, later=int, letter=int)
    cdef int _keep_flagged(self, u64* scratch, int found) noexcept nogil

@cython.locals(length=int, cell=int)
cdef int _spacing(u64 starts, int cells) noexcept
cdef int _columns_of_line(u64 piece_starts, int cells) noexcept
@cython.locals(side=int)
cdef int _side_of_square(int cells) noexcept
@cython.locals(below=u64)
cdef void _link_neighbours(u64* scratch, int rows, int columns) noexcept
cdef u64 _cells_with(u64* scratch, u64 letters, int width) noexcept nogil
cdef u64 _look_up(u64* scratch, Py_ssize_t table, u64 letters) noexcept nogil
@cython.locals(total=i64, slot=Py_ssize_t, length=int)
cdef i64 _add_up(u64* scratch, int found, u32* points, int shortest) noexcept nogil
