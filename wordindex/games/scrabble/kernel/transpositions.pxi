@cython.final
cdef class Transpositions:
    cdef list memory
    cdef Py_ssize_t buckets
    cdef u64* words

    @cython.locals(first=Py_ssize_t, place=Py_ssize_t, word=int)
    cpdef grow(self, Py_ssize_t buckets)

@cython.final
cdef class Entry:
    cdef Transpositions table
    cdef i64 lower, upper, low_guess, high_guess, depth, work
    cdef u32 best

    @cython.locals(first=Py_ssize_t, place=Py_ssize_t)
    cdef inline Py_ssize_t read(self, u64 key) noexcept nogil
    @cython.locals(work=u64)
    cdef inline int write(self, u64 key, Py_ssize_t place) noexcept nogil

cdef i64 _signed(i64 stored) noexcept nogil
