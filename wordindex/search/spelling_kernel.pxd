include "../graph/nodes.pxi"

@cython.final
cdef class Speller(Walker):
    cdef list found
    cdef int shortest, longest, letter_count, by_length
    cdef u32* path
    cdef u32* text
    cdef int* stock

    @cython.locals(held=u64, words=list)
    cpdef list find(self, str tiles, int blanks, bint reuse, int shortest, int longest, bint by_length)
    @cython.locals(found=list)
    cdef inline int _take(self, int letter, Py_ssize_t place, int length, u64 held, u64 without, int blanks) except -1
    cdef int _extend(self, Py_ssize_t node, int length, u64 held, int blanks) except -1
    @cython.locals(number=Py_ssize_t)
    cdef inline bint _is_wanted(self, int last) noexcept
    cpdef list check_lines(self, str text)

@cython.final
cdef class Hunter(Walker):
    cdef bytearray buffer
    cdef Py_ssize_t room, most_room
    cdef u32* queue
    cdef u32* text

    @cython.locals(held=u64, length=int)
    cpdef list find(self, str tiles, int shortest, int longest)
    cdef int _make_room(self, Py_ssize_t room) except -1
    @cython.locals(tail=Py_ssize_t, number=u32, parent=Py_ssize_t)
    cdef Py_ssize_t _extend(self, Py_ssize_t start, Py_ssize_t stop, u64 held) except -1
    @cython.locals(word=Py_ssize_t, prefix=Py_ssize_t, place=int)
    cdef int _spell(self, Py_ssize_t start, Py_ssize_t stop, int length, list found) except -1

cpdef bint are_short(list words, Py_ssize_t longest) except -1
