@cython.locals(slots=Py_ssize_t, step=int, value=int)
cpdef bytes hashed(dict values)
@cython.locals(key=u64)
cdef u64 key_of(u32* table, bytes leave) except 0
cdef int _write(u32* table, Py_ssize_t cell, u64 number) noexcept
cdef Py_ssize_t slots_in(table) except -1
cdef u64 longer_key(u32* table, u64 key, int size, int tile) noexcept nogil
cdef int fetch_value(u32* table, Py_ssize_t slots, u64 key) noexcept nogil
@cython.locals(there=u64)
cdef Py_ssize_t slot_of(u32* table, Py_ssize_t slots, u64 key) noexcept nogil
@cython.locals(value=int)
cdef int value_of_key(u32* table, Py_ssize_t slots, u64 key, int otherwise) noexcept nogil
cdef Py_ssize_t _home(i64 slots, u64 key) noexcept nogil
