"""What the tiles kept after a move are worth, in thousandths of a point.

A leave is worth a sum of *terms*: one for each tile, which depends on whether it is the first,
second or a later copy; one for each pair of different tiles; and one for how many vowels and
consonants there are. The blank is tile 0, and is neither. `kernel/subracks.py` adds them up.
"""

from __future__ import annotations

from wordindex.tiles.tile_set import MAX_RACK, MAX_TILE_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.tiles.rules import Rules

UNITS_A_POINT = 1000
KINDS = MAX_TILE_KINDS + 1
COPIES = 3
"""A tile's terms start at `tile * COPIES`."""
PAIRS = KINDS * COPIES
"""A pair's term is at `PAIRS + lower * KINDS + higher`."""
BALANCES = PAIRS + KINDS * KINDS
COUNTS = MAX_RACK + 1
"""The term for a balance is at `BALANCES + vowels * COUNTS + consonants`."""
TERMS = BALANCES + COUNTS * COUNTS
MAX_POINTS = 1000
"""No leave is worth more than this, or less than its negative."""
RACK_IN_A_TURN = 2
"""Where the rack starts in each row that `SelfPlay` gives for values to be learnt from."""


_VOWELS = "aeiouæøœəı" + "аеиоуыэюяієәөүұ" + "αεηιουω" + "աեէըիոօ" + "აეიოუ"
_MARKED_CONSONANTS = "йўŭ"
_VOWELS_OF_LANGUAGE = {"bg": "ъ", "cy": "wy"} | dict.fromkeys(
    ("cs", "da", "fi", "fo", "fr", "is", "lt", "nb", "nn", "no", "pl", "sk", "sq", "sv", "vi"), "y"
)
_USUAL_MEAN_VALUE = 1.9
"""The points below suit tiles worth this on average, as English ones are."""
_BLANK, _BLANKS_SHARE_OF_BONUS, _LATER_BLANK = 5.0, 0.4, 0.6
_COMMONNESS = 1.0
_SECOND_COPY, _SECOND_COMMONNESS, _LATER_COPY = -5.5, 2.0, -4.0
_IMBALANCE = -2.0
_Q, _Q_WITH_U = -8.0, 8.0


class Leaves:
    """`vowels` has a bit for each tile that is one. A `table` overrides the terms' sums."""

    def __init__(self, terms: bytes, vowels: int, table: bytes = b"") -> None:
        self.terms, self.vowels, self.table = terms, vowels, table


def new_terms() -> memoryview:
    return memoryview(bytearray(4 * TERMS)).cast("i")


def reach(terms: memoryview, rules: Rules) -> int:
    """An upper bound on the size of any leave's value, from the largest terms that fit a rack."""
    size, kinds = rules.rack_size, len(rules.values) + 1
    copies = terms[: kinds * COPIES].tolist()
    copies += copies[COPIES - 1 :: COPIES] * (size - COPIES)
    pairs = filter(None, terms[PAIRS : PAIRS + kinds * KINDS].tolist())
    return (
        sum(sorted(map(abs, copies))[-size:])
        + sum(sorted(map(abs, pairs), reverse=True)[: size * (size - 1) // 2])
        + max(map(abs, terms[BALANCES:].tolist()))
    )


def within_reach(points: dict[int, float], rules: Rules) -> bytes:
    """These terms to a hundredth of a point, scaled down if a leave could be worth too much."""
    terms, step = new_terms(), UNITS_A_POINT // 100
    scale = 100 * MAX_POINTS / max(MAX_POINTS, *map(abs, points.values()))
    while True:
        for term, value in points.items():
            terms[term] = round(value * scale) * step
        if reach(terms, rules) <= MAX_POINTS * UNITS_A_POINT:
            return terms.tobytes()
        scale *= 0.9


def find_vowels(rules: Rules) -> int:
    """A bit for each tile that starts with a vowel, whatever its accents."""
    from unicodedata import normalize

    vowels = _VOWELS + _VOWELS_OF_LANGUAGE.get(rules.lang or "", "")
    return sum(
        1 << tile
        for tile, name in enumerate(rules.tiles.lower)
        if name[0] not in _MARKED_CONSONANTS and normalize("NFD", name)[0] in vowels
    )


def estimate(rules: Rules) -> Leaves:
    """Rough values from the tiles alone, for rules that nobody has learnt.

    A bag's makers gave it many of the letters that words need. So common tiles are good to keep,
    copies are bad, and the best mix of vowels and consonants is the bag's own.
    """
    from math import log

    vowels, names = find_vowels(rules), rules.tiles.upper
    counts = {tile: max(count, 1) for tile, count in enumerate(rules.counts) if tile}
    total = sum(counts.values())
    points: dict[int, float] = {}
    for tile, count in counts.items():
        commonness = log(count * len(counts) / total)
        second = min(_SECOND_COPY + _SECOND_COMMONNESS * commonness, 0)
        for copy, value in enumerate((_COMMONNESS * commonness, second, second + _LATER_COPY)):
            points[tile * COPIES + copy] = value
    if "Q" in names and "U" in names:
        points[names.index("Q") * COPIES] += _Q
        lower, higher = sorted(map(names.index, "QU"))
        points[PAIRS + lower * KINDS + higher] = _Q_WITH_U
    share = sum(count for tile, count in counts.items() if vowels >> tile & 1) / total
    for kept in range(rules.rack_size + 1):
        for kept_vowels in range(kept + 1):
            term = BALANCES + kept_vowels * COUNTS + kept - kept_vowels
            points[term] = _IMBALANCE * (kept_vowels - share * kept) ** 2
    mean = sum(rules.tiles.values[tile] * count for tile, count in counts.items()) / total
    scale = mean / _USUAL_MEAN_VALUE
    points = {term: value * scale for term, value in points.items()}
    for copy in range(COPIES):
        points[copy] = (_BLANK * scale + _BLANKS_SHARE_OF_BONUS * rules.bonus) * _LATER_BLANK**copy
    return Leaves(within_reach(points, rules), vowels)
