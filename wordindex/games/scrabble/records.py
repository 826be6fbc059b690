"""The cells of a move's record, which the move list writes and `record_kernel` reads.

First comes a merit, by which it ranks. Then the square of the first tile placed, with the anchor's
number above it; a score; and the letters placed, padded with 0. An exchange has square 0.
"""

SCORE = 2
FIRST_TILE = 3
SQUARE_BITS = 16
SQUARE_MASK = (1 << SQUARE_BITS) - 1
RACK_IN_A_TURN = 2
"""Where the rack starts in the record of a turn, which `SelfPlay` writes and `Sums` reads."""
