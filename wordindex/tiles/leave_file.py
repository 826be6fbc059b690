"""Reads and writes the terms of leave values as text. docs/leaves.md describes the file."""

from __future__ import annotations

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.tiles.leave_terms import (
    BALANCES,
    COPIES,
    COUNTS,
    KINDS,
    PAIRS,
    TERMS,
    UNITS_A_POINT,
)
from wordindex.tiles.tile_set import composed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex.tiles.rules import Ruleset

MAGIC = "wordindex leaves"
VERSION = "1"
MAX_BYTES = 1 << 28
MAX_POINTS = 1000
"""No leave is worth more than this, or less than its negative."""
_LONGEST_PATH_SHOWN = 260
_FORMS = {
    "tiles": "tiles TILE...",
    "vowels": "vowels TILE...",
    "tile": "tile TILE FIRST SECOND LATER",
    "pair": "pair TILE TILE VALUE",
    "balance": "balance VOWELS CONSONANTS VALUE",
}
_COUNTS = {str(count): count for count in range(COUNTS)}


class LineError(Exception):
    """What is wrong with a line. Whoever catches it knows which."""


def broken(name: str, line: int, cause: object) -> QueryError:
    return QueryError(f"the leaves {shown(name)}, line {line}: {cause}")


def shown(path: str) -> str:
    return path if len(path) <= _LONGEST_PATH_SHOWN and path.isprintable() else quoted(path)


def require_small(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise QueryError(f"the leaves {shown(name)} are over {MAX_BYTES >> 20} MiB")


def decode(data: bytes, name: str) -> str:
    require_small(len(data), name)
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise broken(name, line, "it is not text in UTF-8") from None
    return composed(text.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")


def starts_with_terms(data: bytes) -> bool:
    return data.removeprefix("\ufeff".encode()).startswith(MAGIC.encode())


def thousandths(written: str) -> int:
    try:
        points = float(written)
    except ValueError:
        raise LineError(f"{quoted(written)} is not a number") from None
    if not -MAX_POINTS <= points <= MAX_POINTS:
        raise LineError(f"{quoted(written)} is not from -{MAX_POINTS:,} to {MAX_POINTS:,} points")
    return round(points * UNITS_A_POINT)


def parse_terms(text: str, name: str, rules: Ruleset) -> tuple[bytes, int]:
    """The terms and the vowels."""
    header, *lines = text.split("\n")
    if (version := header.removeprefix(MAGIC).strip()) != VERSION:
        raise broken(name, 1, f"its version is {quoted(version)}, and only {VERSION} can be read")
    reader = _Reader(rules)
    for number, line in enumerate(lines, 2):
        if fields := line.partition("#")[0].split():
            try:
                reader.take(fields, number)
            except LineError as error:
                raise broken(name, number, error) from None
    for keyword in ("tiles", "vowels"):
        if keyword not in reader.lines:
            raise broken(name, len(lines) + 1, f"the file ends with no `{keyword}` line")
    terms = reader.terms
    if reach(terms, rules) > MAX_POINTS * UNITS_A_POINT:
        largest = max(range(TERMS), key=lambda term: abs(terms[term]))
        line_of_it = reader.lines[largest - largest % COPIES if largest < PAIRS else largest]
        cause = f"with terms so large, a leave could be worth over {MAX_POINTS:,} points either way"
        raise broken(name, line_of_it, cause)
    return terms.tobytes(), reader.vowels


class _Reader:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.numbers = {name: tile for tile, name in enumerate(rules.tiles.upper)}
        self.terms = new_terms()
        self.vowels = 0
        self.lines: dict[int | str, int] = {}
        """Where each thing was given."""

    def take(self, fields: list[str], line: int) -> None:
        keyword = fields[0]
        given: int | str
        if keyword == "pair" and len(fields) == 4:
            one, other = self._tile(fields[1]), self._tile(fields[2])
            if one == other:
                raise LineError("a pair is of different tiles; a `tile` line values copies")
            given = PAIRS + (one * KINDS + other if one < other else other * KINDS + one)
            self.terms[given] = thousandths(fields[3])
        elif keyword == "balance" and len(fields) == 4:
            if fields[1] not in _COUNTS or fields[2] not in _COUNTS:
                raise LineError(f"vowels and consonants are counted from 0 to {COUNTS - 1}")
            given = BALANCES + _COUNTS[fields[1]] * COUNTS + _COUNTS[fields[2]]
            self.terms[given] = thousandths(fields[3])
        elif keyword == "tile" and len(fields) == 2 + COPIES:
            given = self._tile(fields[1]) * COPIES
            for copy in range(COPIES):
                self.terms[given + copy] = thousandths(fields[2 + copy])
        elif keyword == "tiles":
            given, listed = keyword, {0, *map(self._tile, fields[1:])}
            if lacking := [name for name, tile in self.numbers.items() if tile not in listed]:
                raise LineError(f"it lacks {' '.join(lacking)}, of the {self.rules.name} rules")
        elif keyword == "vowels":
            given, self.vowels = keyword, sum({1 << self._tile(name) for name in fields[1:]})
            if self.vowels & 1:
                raise LineError("a blank is not a vowel")
        elif keyword in _FORMS:
            raise LineError(f"its form must be `{_FORMS[keyword]}`")
        else:
            raise LineError(f"it starts with {quoted(keyword)}, not one of {', '.join(_FORMS)}")
        if (first := self.lines.setdefault(given, line)) != line:
            raise LineError(f"it repeats line {first}")

    def _tile(self, name: str) -> int:
        tile = self.numbers.get(name)
        return tile_named(name, self.rules) if tile is None else tile


def tile_named(name: str, rules: Ruleset) -> int:
    try:
        return rules.tiles.on_rack(name)
    except QueryError:
        raise LineError(f"{quoted(name)} is no tile in the {rules.name} rules") from None


def new_terms() -> memoryview:
    return memoryview(bytearray(4 * TERMS)).cast("i")


def reach(terms: memoryview, rules: Ruleset) -> int:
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


def within_reach(points: dict[int, float], rules: Ruleset) -> bytes:
    """These terms to a hundredth of a point, scaled down if a leave could be worth too much."""
    terms, step = new_terms(), UNITS_A_POINT // 100
    scale = 100 * MAX_POINTS / max(MAX_POINTS, *map(abs, points.values()))
    while True:
        for term, value in points.items():
            terms[term] = round(value * scale) * step
        if reach(terms, rules) <= MAX_POINTS * UNITS_A_POINT:
            return terms.tobytes()
        scale *= 0.9


def write_terms(terms: bytes, vowels: int, rules: Ruleset, notes: Iterable[str]) -> str:
    comments = ("# " + "".join(c if c.isprintable() else "?" for c in note) for note in notes)
    lines = _lines(memoryview(terms).cast("i"), vowels, rules.tiles.upper)
    return "\n".join([f"{MAGIC} {VERSION}", *comments, "", *lines, ""])


def _lines(terms: memoryview, vowels: int, names: list[str]) -> Iterator[str]:
    def points(term: int) -> str:
        return f"{terms[term] / UNITS_A_POINT:7.2f}"

    yield " ".join(["tiles", *names])
    yield " ".join(["vowels", *(name for tile, name in enumerate(names) if vowels >> tile & 1)])
    yield "\n# The points for keeping a tile, its second copy, and each later copy."
    for tile, name in enumerate(names):
        yield " ".join([f"tile {name:2}", *(points(tile * COPIES + n) for n in range(COPIES))])
    yield "\n# For keeping so many vowels and so many consonants."
    for term in range(BALANCES, TERMS):
        if terms[term]:
            yield "balance {} {} {}".format(*divmod(term - BALANCES, COUNTS), points(term))
    yield "\n# For keeping two different tiles together."
    for term in range(PAIRS, BALANCES):
        if terms[term]:
            lower, higher = divmod(term - PAIRS, KINDS)
            yield f"pair {names[lower]} {names[higher]} {points(term)}"
