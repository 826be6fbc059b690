include "../base/steps.pxi"

cdef u32 make_edge(u32 node, bint word_ends) noexcept nogil
cdef Py_ssize_t target(u32 edge) noexcept nogil
cdef int ends_word(u32 edge) noexcept nogil

cdef class Walker(Stepper):
    cdef list memory
    cdef u32* cells
    cdef u32* code_points
    cdef u32* numbers
    cdef u8* group_of
    cdef u64 shared_groups
    cdef Py_ssize_t numbers_size, width, dawg, gaddag
    cdef tuple vocabulary
    cdef bint filtered
    cdef u32* counts
    cdef u8* flags
    cdef use_alphabet(self, alphabet, deadline)
    cdef attach(self, graph, data, deadline)

cdef int number_of(Walker walker, u32 code_point) noexcept nogil
cdef u64 letters_at(Walker walker, Py_ssize_t node) noexcept nogil
cdef Py_ssize_t edge_place(Walker walker, Py_ssize_t node, u64 letters, int group) noexcept nogil
cdef u32 edge_at(Walker walker, Py_ssize_t node, u64 letters, int letter) noexcept nogil
cdef int fetch_children(Walker walker, Py_ssize_t node, u64 letters, u64 choices) noexcept nogil
cdef int _listed_letter(Walker walker, Py_ssize_t place) noexcept nogil
cdef bint shares_bit(int letter) noexcept nogil
cdef u32 follow(Walker walker, Py_ssize_t node, int letter) noexcept nogil
cdef Py_ssize_t find_edge(Walker walker, Py_ssize_t node, int letter) noexcept nogil
cdef Py_ssize_t cross_separator(Walker walker, Py_ssize_t node, int* word, int start, int stop) noexcept nogil
@cython.locals(letters=u64, listed=int, group=int, count=Py_ssize_t, place=Py_ssize_t, end=Py_ssize_t)
cdef Py_ssize_t write_node(Walker writer, Py_ssize_t node, u32* pairs, Py_ssize_t start, Py_ssize_t stop) noexcept nogil
