include "../base/steps.pxi"

@cython.final
cdef class PhraseSearch(Stepper):
    cdef list memory, words
    cdef int max_words, level, size, buckets, spare_room
    cdef i64 work
    cdef u64 first_bits
    cdef bint worst_first, nothing_to_spell
    cdef readonly bint finished
    cdef u64* fields
    cdef u64* needs
    cdef u64* grouped_needs
    cdef u64* left
    cdef int* lengths
    cdef int* foreign
    cdef int* fitting
    cdef int* blanks
    cdef int* cursors
    cdef int* stops
    cdef int* chosen
    cdef int* chains
    cdef int* reach
    cdef int* groups
    cdef int* grouped

    @cython.locals(free=u64, word=Py_ssize_t, spelt=str)
    cdef _measure(self, list letters, str tiles)
    @cython.locals(word=int, longest=int)
    cdef _link_words(self, int count)
    cdef _group_by_rarest(self, int count)
    cpdef list take(self, int most)
    @cython.locals(total=i64)
    cpdef i64 count(self, i64 limit) except -1
    cdef int _advance(self) except -1 nogil
    cdef inline bint _spend(self, int level, int word) noexcept nogil
    cdef inline u64 _without(self, u64 left, u64 spent) noexcept nogil
    @cython.locals(start=Py_ssize_t, stop=Py_ssize_t)
    cdef bint _can_finish(self, u64 left, int words_left, int previous) except -1 nogil
    cdef inline bint _may_follow(self, int word, int previous) noexcept nogil
    cdef bint _narrow(self, int level, int place) except -1 nogil
    @cython.locals(covered=u64, longest=int)
    cdef bint _may_cover(self, int first, int stop, u64 left, int length, int words_left) except -1 nogil
    cdef inline int _list_anagrams(self, u64 left, int previous, int filled) noexcept nogil
    @cython.locals(start=Py_ssize_t, stop=Py_ssize_t)
    cdef int _list_fitting(self, int level, int place, int shortest) except -1 nogil
