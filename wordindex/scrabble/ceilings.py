"""Upper bounds on scores, which let a search for the best few moves leave most of the board out.

The compiled move kernel has this module pasted in, with the types of `ceilings.pxi`.
"""

from __future__ import annotations

from wordindex.machine import lowest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.scrabble.planes import Planes

NO_MOVE = -1


def estimate(planes: Planes, number: int, ceilings: memoryview) -> int:
    """Note a bound on each square where an anchor's words can start, and give the highest."""
    anchor = planes.anchors[number]
    highest = NO_MOVE
    for start in range(planes.floors[number], anchor + 1):
        ceilings[start] = NO_MOVE if planes.tiles[start - 1] else _ceiling(planes, start, anchor)
        highest = max(highest, ceilings[start])
    return highest


def _ceiling(planes: Planes, start: int, anchor: int) -> int:
    """No word that starts here and covers the anchor scores more. A longer word never has a
    lower bound, so this is the bound of the longest: the best tile on the best letter premium,
    and the second best on any others."""
    factor, face, crossings, count, premiums, best_premium = 1, 0, 0, 0, 0, 0
    square = start
    while planes.tiles[square] or (planes.allowed[square] and count < planes.tile_count):
        if planes.tiles[square]:
            face += planes.worth[square]
        else:
            face += planes.best_values[count]
            count += 1
            factor *= planes.word_factors[square]
            premiums += planes.letter_factors[square] - 1
            best_premium = max(best_premium, planes.letter_factors[square] - 1)
            if planes.crossed[square]:
                tile = _best_value(planes, planes.allowed[square]) * planes.letter_factors[square]
                crossings += (planes.worth[square] + tile) * planes.word_factors[square]
        square += 1
    if square <= anchor or not count:
        return NO_MOVE
    face += best_premium * planes.best_values[0] + (premiums - best_premium) * planes.best_values[1]
    return face * factor + crossings + (planes.bonus if count == planes.rack_size else 0)


def _best_value(planes: Planes, letters: int) -> int:
    best = 0
    letters &= planes.held
    while letters:
        best = max(best, planes.values[lowest(letters)])
        letters &= letters - 1
    return best
