include "../base/steps.pxi"
include "leave_hash.pxi"

@cython.locals(slots=Py_ssize_t, step=int, value=int)
cpdef bytes hashed(dict values)
cpdef value_in(bytes table, bytes leave, int otherwise=*)
@cython.locals(key=u64)
cdef u64 _key(u32* table, bytes leave) except 0
cdef int _write(u32* table, Py_ssize_t cell, u64 number) noexcept
