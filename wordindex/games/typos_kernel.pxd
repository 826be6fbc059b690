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
    cdef int* tables
    cdef int dropped_echo, added_echo, lost_echo, wrong_echo
    cdef int first_letter, last_letter, no_anagram, missing, stray

    @cython.locals(place=Py_ssize_t, code=int, digit=int)
    cdef _read(self, str digits)
    @cython.locals(missing=int, stray=int, anagram=bint)
    cpdef int cost(self, str typed, str meant) except? -1
    @cython.locals(width=Py_ssize_t, at=Py_ssize_t, row=Py_ssize_t, column=Py_ssize_t, before=int, got=int, wanted=int, best=int, wrong=int, lost=Py_ssize_t, adding=int, dropping=int, swapping=int)
    cdef int _distance(self, str typed, str meant) except? -1
    @cython.locals(letter=int, price=int)
    cdef int _in_context(self, int role, int echo, str text, Py_ssize_t place) noexcept
    @cython.locals(row=int, column=int)
    cdef inline int _price(self, int table, int one, int two) noexcept

cdef int _at(str text, Py_ssize_t place) noexcept
cdef int _symbol(int letter) noexcept
@cython.locals(count=int, letter=Py_UCS4)
cdef int _absent(str letters, str text) except -1
