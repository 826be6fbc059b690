@cython.final
cdef class MoveCache:
    cdef MoveGenerator board
    cdef LineOfPlay play
    cdef list memory
    cdef bytearray rack_bytes
    cdef Py_ssize_t second, first_rack, second_rack, in_hand
    cdef Py_ssize_t lines, most_plies, ply, slots, capacity, used
    cdef u8* tiles
    cdef int* radix
    cdef int* faces
    cdef int* sizes
    cdef int* last_tiles
    cdef int* shorter
    cdef int* lists
    cdef int* marks
    cdef u32* pool
    cdef u64* letters
    cdef u64* keys
    cdef u64* board_keys
    cdef u64* table

    cdef Py_ssize_t _deal(self, int player, bytes rack) except -1
    cdef inline int make_room(self, Py_ssize_t needed) noexcept nogil
    cdef inline bint _is_kept(self, Py_ssize_t head, u64 key) noexcept nogil
    @cython.locals(width=Py_ssize_t, place=Py_ssize_t, saved=Py_ssize_t)
    cdef int make(self, Py_ssize_t move) noexcept nogil
    @cython.locals(square=u32, tile=u64, key=u64, line=Py_ssize_t, was=u64, now=u64, player=int)
    cdef inline int _rehash(self, Py_ssize_t saved) noexcept nogil
    cdef inline int back_to(self, Py_ssize_t ply) noexcept nogil
    @cython.locals(first=Py_ssize_t, before=Py_ssize_t, line=Py_ssize_t, slot=Py_ssize_t, key=u64)
    cdef Py_ssize_t list_moves(self, Py_ssize_t rack, bint inherits) except -1 nogil
    @cython.locals(subrack=Py_ssize_t, last=Py_ssize_t, place=int, number=Py_ssize_t)
    cdef Py_ssize_t _find(self, Py_ssize_t line, Py_ssize_t rack, u64 key) except -1 nogil
    @cython.locals(square=u32, border=u32, radix=int, name=u64, mask=u32, played=u32, place=Py_ssize_t)
    cdef Py_ssize_t _write(self, Py_ssize_t record, Py_ssize_t rack) except -1 nogil
    cdef inline int _keep(self, Py_ssize_t head, Py_ssize_t rack, Py_ssize_t move) noexcept nogil
    @cython.locals(shed=int)
    cdef inline int greed(self, Py_ssize_t move, Py_ssize_t rack) noexcept nogil
    @cython.locals(size=Py_ssize_t, rival=Py_ssize_t, cell=Py_ssize_t)
    cdef int _keep_out(self, Py_ssize_t head, Py_ssize_t move) noexcept nogil

cdef u64 _square_key(u64 square, u64 points, u64 letters) noexcept nogil
