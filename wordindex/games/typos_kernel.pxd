include "../graph/nodes.pxi"

@cython.final
cdef class EditWalk(Walker):
    cdef list found
    cdef int most, length, longest
    cdef bint prefixes
    cdef u32* word
    cdef u32* states
    cdef u32* matches
    cdef int* typed
    cdef u64* near

    @cython.locals(place=int, depth=int, edits=int)
    cdef _read(self, str text)
    @cython.locals(edit_to_spare=bint)
    cdef int _extend(self, Py_ssize_t node, int depth) except -1
    @cython.locals(match=u32, within_text=u32, swaps=u32, state=u32, places=int, place=int, edits=int, here=int)
    cdef inline u32 _step(self, int letter, int depth) noexcept
    @cython.locals(place=int)
    cdef inline bint _reaches_the_end(self, int depth) noexcept

@cython.final
cdef class Slips:
    cdef list memory
    cdef int* next_keys

    @cython.locals(width=Py_ssize_t, at=Py_ssize_t, got=int, wanted=int, best=int)
    cpdef int cost(self, str typed, str meant) except -1
    @cython.locals(letter=int, before=int, after=int)
    cdef int _adding(self, str typed, Py_ssize_t place) except -1
    cdef inline int _replacing(self, int got, int wanted) noexcept
    cdef inline bint _touch(self, int key, int other) noexcept

cdef int _dropping(str meant, Py_ssize_t place) except -1
cdef bint _is_among(int letter, int letters) noexcept
