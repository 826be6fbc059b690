include "../../base/steps.pxi"

cdef list _STARTS

cdef class Move:
    cdef public object score, equity, win
    cdef readonly object _position, _spent, _first, _down, _found_in
    cdef dict _known

@cython.locals(step=int, start=int, stop=int, at=int, placed=int, inside=bint, there=u8, pieces=list)
cdef str _notation(bytes squares, int width, int first, bint down, bytes tiles, list written)
