from wordindex.base.machine cimport *

cdef class Watch:
    cdef readonly int descriptor
    cdef public u64 stamp
