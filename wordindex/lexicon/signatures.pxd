include "../base/steps.pxi"

@cython.final
cdef class Signatures:
    cdef object file
    cdef u8* checked
    cdef u8* body
    cdef u32* tree
    cdef Py_ssize_t block_bits, tree_start, map_start

    cdef int check(self, Py_ssize_t start, Py_ssize_t stop) except -1
    cdef int check_nodes(self, Py_ssize_t first, Py_ssize_t last) except -1

@cython.final
cdef class _Search(Stepper):
    cdef Signatures source
    cdef list found, memory
    cdef int* letters
    cdef int* counts
    cdef int blanks, shortest, longest
    cdef bint uses_all
    cdef Py_ssize_t at

    @cython.locals(letter=int)
    cdef int visit(self, Py_ssize_t node, int kind, int blanks) except -1
    cdef int _read_entries(self, Py_ssize_t start, Py_ssize_t stop) except -1
    cdef inline Py_ssize_t _read_size(self) noexcept
    @cython.locals(letter=int)
    cdef bint _fits(self, Py_ssize_t place, Py_ssize_t stop) noexcept
