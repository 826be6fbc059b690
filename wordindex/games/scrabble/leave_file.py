"""Leave values as text: the terms that `learn` writes, or a table of `leave,value` lines.

docs/scrabble-rules.md describes both.
"""

from __future__ import annotations

import os

from wordindex.base import quoted
from wordindex.base.text_file import decode, line_error, lines_of, read_bytes, shown
from wordindex.errors import QueryError
from wordindex.games.scrabble.leaves import (
    BALANCES,
    COPIES,
    COUNTS,
    KINDS,
    MAX_POINTS,
    PAIRS,
    TERMS,
    UNITS_A_POINT,
    Leaves,
    estimate,
    new_terms,
    reach,
)
from wordindex.games.scrabble.move_kernel import hashed
from wordindex.tiles.rules import LEARNT
from wordindex.tiles.tile_set import MAX_RACK, composed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeAlias

    from wordindex.tiles.rules import Rules

    LeavesChoice: TypeAlias = "str | os.PathLike[str] | None"

MAGIC = "wordindex leaves"
VERSION = "1"
MAX_BYTES = 1 << 28
_FOLDER = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "data", "leaves")
_ADVICE = f". Give a file from `learn`, a CSV of leave,value, or one of {', '.join(LEARNT)}"
_FORMS = {
    "tiles": "tiles TILE...",
    "vowels": "vowels TILE...",
    "tile": "tile TILE FIRST SECOND LATER",
    "pair": "pair TILE TILE VALUE",
    "balance": "balance VOWELS CONSONANTS VALUE",
}
_COUNTS = {str(count): count for count in range(COUNTS)}
_MOST_REMEMBERED = 8
"""Few, as MAGPIE's table takes 22 MB."""
_remembered: dict[tuple[object, Rules], Leaves] = {}


def choose_leaves(choice: LeavesChoice, rules: Rules) -> Leaves:
    """A shipped name or a file. With no choice, the rules' own values, or else an estimate."""
    key = None if choice is None else _identity(choice), rules
    leaves = _remembered.get(key)
    if leaves is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        leaves = _remembered[key] = _read(rules.learnt_as if choice is None else choice, rules)
    return leaves


def _identity(choice: str | os.PathLike[str]) -> object:
    """It changes with the file."""
    if not isinstance(choice, str | os.PathLike):
        raise QueryError(f"leaves are a name or a path, not {type(choice).__name__}")
    try:
        status = os.stat(choice)
    except (OSError, ValueError):  # a shipped name, or else reading it will name the cause
        return os.fspath(choice)
    return os.fspath(choice), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _read(choice: LeavesChoice, rules: Rules) -> Leaves:
    if choice is None:
        return estimate(rules)
    name = f"the leaves {shown(choice)}"
    if isinstance(choice, str) and choice.lower() in LEARNT:
        with open(os.path.join(_FOLDER, f"{choice.lower()}.leaves"), encoding="utf-8") as file:
            return parse_leaves(file.read(), name, rules)
    text, _ = decode(read_bytes(choice, name, MAX_BYTES, _ADVICE), name)
    return parse_leaves(text, name, rules)


def parse_leaves(text: str, name: str, rules: Rules) -> Leaves:
    parse = _parse_terms if text.startswith(MAGIC) else _parse_table
    return parse(lines_of(composed(text)), name, rules)


def _parse_terms(lines: list[str], name: str, rules: Rules) -> Leaves:
    if (version := lines[0].removeprefix(MAGIC).strip()) != VERSION:
        raise line_error(
            name, 1, f"its version is {quoted(version)}, and only {VERSION} can be read"
        )
    reader = _TermReader(rules)
    for number, line in enumerate(lines[1:], 2):
        if fields := line.partition("#")[0].split():
            try:
                reader.take(fields, number)
            except QueryError as error:
                raise line_error(name, number, error) from None
    for keyword in ("tiles", "vowels"):
        if keyword not in reader.lines:
            raise line_error(name, len(lines), f"the file ends with no `{keyword}` line")
    terms = reader.terms
    if reach(terms, rules) > MAX_POINTS * UNITS_A_POINT:
        largest = max(range(TERMS), key=lambda term: abs(terms[term]))
        line_of_it = reader.lines[largest - largest % COPIES if largest < PAIRS else largest]
        cause = f"with terms so large, a leave could be worth over {MAX_POINTS:,} points either way"
        raise line_error(name, line_of_it, cause)
    return Leaves(terms.tobytes(), reader.vowels)


class _TermReader:
    def __init__(self, rules: Rules) -> None:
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
                raise QueryError("a pair is of different tiles; a `tile` line values copies")
            given = PAIRS + (one * KINDS + other if one < other else other * KINDS + one)
            self.terms[given] = _thousandths(fields[3])
        elif keyword == "balance" and len(fields) == 4:
            if fields[1] not in _COUNTS or fields[2] not in _COUNTS:
                raise QueryError(f"vowels and consonants are counted from 0 to {COUNTS - 1}")
            given = BALANCES + _COUNTS[fields[1]] * COUNTS + _COUNTS[fields[2]]
            self.terms[given] = _thousandths(fields[3])
        elif keyword == "tile" and len(fields) == 2 + COPIES:
            given = self._tile(fields[1]) * COPIES
            for copy in range(COPIES):
                self.terms[given + copy] = _thousandths(fields[2 + copy])
        elif keyword == "tiles":
            given, listed = keyword, {0, *map(self._tile, fields[1:])}
            if lacking := [name for name, tile in self.numbers.items() if tile not in listed]:
                raise QueryError(f"it lacks {' '.join(lacking)}, of the {self.rules.name} rules")
        elif keyword == "vowels":
            given, self.vowels = keyword, sum({1 << self._tile(name) for name in fields[1:]})
            if self.vowels & 1:
                raise QueryError("a blank is not a vowel")
        elif keyword in _FORMS:
            raise QueryError(f"its form must be `{_FORMS[keyword]}`")
        else:
            raise QueryError(f"it starts with {quoted(keyword)}, not one of {', '.join(_FORMS)}")
        if (first := self.lines.setdefault(given, line)) != line:
            raise QueryError(f"it repeats line {first}")

    def _tile(self, name: str) -> int:
        tile = self.numbers.get(name)
        return _tile_named(name, self.rules) if tile is None else tile


def _tile_named(name: str, rules: Rules) -> int:
    try:
        return rules.tiles.on_rack(name)
    except QueryError:
        raise QueryError(f"{quoted(name)} is no tile in the {rules.name} rules") from None


def _thousandths(written: str) -> int:
    try:
        points = float(written)
    except ValueError:
        raise QueryError(f"{quoted(written)} is not a number") from None
    if not -MAX_POINTS <= points <= MAX_POINTS:
        raise QueryError(f"{quoted(written)} is not from -{MAX_POINTS:,} to {MAX_POINTS:,} points")
    return round(points * UNITS_A_POINT)


def _parse_table(lines: list[str], name: str, rules: Rules) -> Leaves:
    """As MAGPIE, Macondo and wolges write it, or a spreadsheet saves it."""
    import csv

    first = next(filter(str.strip, lines), "")
    separator = next((sign for sign in first if sign in "\t,;"), ",")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number_of = {name: tile for tile, name in enumerate(rules.tiles.upper)}.__getitem__
    values: dict[bytes, int] = {}
    try:
        for row in rows:
            cells = [*filter(None, row)]
            if not cells or (not values and _is_header(cells)):
                continue
            if len(cells) != 2:
                other = "" if values else f', and a file from `learn` starts "{MAGIC}"'
                raise QueryError(f"{quoted(lines[rows.line_num - 1])} is not leave,value{other}")
            written, points = cells
            try:
                leave = bytes(sorted(map(number_of, written)))
            except KeyError:  # it has more than bare capitals
                pieces = rules.tiles.split(written, "the leave", join=False)
                leave = bytes(sorted(_tile_named(piece, rules) for piece in pieces))
            if len(leave) > MAX_RACK:
                raise QueryError(f"the leave has {len(leave)} tiles; no rack has over {MAX_RACK}")
            if leave in values:
                raise QueryError(f"the leave {quoted(written)} was given before")
            values[leave] = _thousandths(points.replace(",", "."))
    except (QueryError, csv.Error) as error:
        raise line_error(name, rows.line_num, error) from None
    if not values:
        raise line_error(name, 1, "the file has no leaves")
    usual = choose_leaves(None, rules)
    return Leaves(usual.terms, usual.vowels, hashed(values))


def _is_header(cells: list[str]) -> bool:
    return cells[0].strip().lower() == "leave" and cells[-1].strip().isalpha()


def write_terms(leaves: Leaves, rules: Rules, notes: Iterable[str]) -> str:
    comments = ("# " + "".join(c if c.isprintable() else "?" for c in note) for note in notes)
    lines = _term_lines(memoryview(leaves.terms).cast("i"), leaves.vowels, rules.tiles.upper)
    return "\n".join([f"{MAGIC} {VERSION}", *comments, "", *lines, ""])


def _term_lines(terms: memoryview, vowels: int, names: list[str]) -> Iterator[str]:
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
