include "nodes.pxi"

@cython.final
cdef class Packer(Walker):
    cdef readonly Py_ssize_t nodes
    cdef Py_ssize_t edges, namings
    cdef u32* places
    cdef u32* order
    cdef u32* first_met
    cdef u32* labels
    cdef u32* kinds
    cdef u32* parents
    cdef u32* named

    cdef int _visit(self, Py_ssize_t node) except -1
    cdef int _write_edge(self, int letter, Py_ssize_t place) noexcept
    @cython.locals(naming=Py_ssize_t, by_rank=Py_ssize_t, by_distance=Py_ssize_t)
    cpdef list streams(self)

@cython.locals(size=Py_ssize_t, number=u32)
cdef bytes _varints(u32* numbers, Py_ssize_t count)

@cython.final
cdef class _Varints:
    cdef list memory
    cdef u32* numbers
    cdef Py_ssize_t count

    @cython.locals(count=Py_ssize_t, number=u32, shift=u32, goes_on=u32)
    cdef int _decode(self, bytes stream, Stepper stepper) except -1

@cython.final
cdef class Unpacker(Walker):
    cdef _Varints popular, distances
    cdef u8* labels
    cdef u8* kinds
    cdef bytearray data
    cdef Py_ssize_t nodes, edges, labels_size, letter_count, stack_height
    cdef Py_ssize_t most_keys, longest, size
    cdef u32* facts
    cdef u32* stack
    cdef u32* letters
    cdef u32* pairs

    cdef _number_letters(self, str letters)
    cdef int _look_up_popular_nodes(self, _Varints table) except -1
    @cython.locals(
        at=i64, by_rank=i64, by_distance=i64, stop=i64, new_children=i64, node=i64, previous=i64,
        label=i64, shift=int, letter=i64, kind=int, child=i64, names_none=int,
    )
    cdef int _read_edges(self) except -1
    @cython.locals(keys=i64, height=i64, child=i64, bottom=i64, claimed=i64, word_ends=u32, is_new=i64)
    cdef inline int _add_node(self, i64 node, i64 stop, i64 new_children) except -1
