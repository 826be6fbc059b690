cdef int estimate(Planes planes, Py_ssize_t number, int* ceilings) noexcept nogil
@cython.locals(factor=int, face=int, crossings=int, count=int, premiums=int, best_premium=int, tile=int)
cdef int _ceiling(Planes planes, Py_ssize_t start, Py_ssize_t anchor) noexcept nogil
@cython.locals(best=u32)
cdef int _best_value(Planes planes, u64 letters) noexcept nogil
