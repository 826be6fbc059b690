cdef Py_ssize_t slots_in(table) except -1
cdef u64 longer_key(u32* table, u64 key, int size, int tile) noexcept nogil
cdef int fetch_value(u32* table, Py_ssize_t slots, u64 key) noexcept nogil
@cython.locals(there=u64)
cdef Py_ssize_t slot_of(u32* table, Py_ssize_t slots, u64 key) noexcept nogil
@cython.locals(value=int)
cdef int value_of_key(u32* table, Py_ssize_t slots, u64 key, int otherwise) noexcept nogil
cdef Py_ssize_t _home(i64 slots, u64 key) noexcept nogil
