from wordindex.base.machine cimport *

@cython.locals(size=Py_ssize_t, place=Py_ssize_t)
cpdef tally(column)
cpdef list places_of_ones(bytes column)
@cython.locals(at=Py_ssize_t, patch=str, char=str, folded=str)
cpdef str patch_between(str key, str spelling, fold)
@cython.locals(at=Py_ssize_t, spelling=str)
cpdef str patched(str key, str patch)
