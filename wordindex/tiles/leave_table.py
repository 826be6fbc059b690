"""Reads a table of `leave,value` lines, as MAGPIE, Macondo and wolges write them."""

from __future__ import annotations

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.tiles.leave_file import (
    MAGIC,
    MAX_POINTS,
    LineError,
    broken,
    thousandths,
    tile_named,
)
from wordindex.tiles.leave_hash_kernel import hashed
from wordindex.tiles.leave_terms import KINDS, UNITS_A_POINT
from wordindex.tiles.tile_set import MAX_RACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.tiles.rules import Ruleset

_CHARACTERS_A_RUN = 1 << 16
_LONGEST_LINE, _LONGEST_PLAIN_VALUE = 1000, 100
_UNITS = float(UNITS_A_POINT)
_BETWEEN, _NO_TILE = chr(KINDS), chr(KINDS + 1)


def parse_table(text: str, name: str, rules: Ruleset) -> bytes:
    """The table of `leave_hash.py`, with values in thousandths."""
    reader = _Reader(rules)
    start, line = 0, 1
    while start < len(text):
        stop = text.find("\n", start + _CHARACTERS_A_RUN) + 1 or len(text)
        lines = text[start:stop].removesuffix("\n")
        count = lines.count("\n") + 1
        if not reader.take_plain_lines(lines, count):
            for number, written in enumerate(lines.split("\n"), line):
                try:
                    reader.take(written)
                except LineError as error:
                    raise broken(name, number, error) from None
        start, line = stop, line + count
    if not reader.table:
        raise broken(name, 1, "the file has no leaves")
    return hashed(reader.table)


class _Reader:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.table: dict[bytes, int] = {}
        names = list(enumerate(rules.tiles.upper))
        self._codes = dict.fromkeys(range(128), _NO_TILE) | {ord("\n"): _BETWEEN}
        self._codes |= {ord(name): chr(tile) for tile, name in names if len(name) == 1}
        # A lone surrogate, which no decoded text holds, stands for each bracketed tile.
        self._bracketed = {f"[{name}]": chr(0xD800 + tile) for tile, name in names if name[1:]}
        self._codes |= {0xD800 + tile: chr(tile) for tile, _ in names}

    def take_plain_lines(self, lines: str, count: int) -> bool:
        """Many at once, or none if any needs the closer look of `take`."""
        fields = lines.replace("\n", ",\n").split(",")
        written, values = "".join(fields[::2]), fields[1::2]
        if len(fields) != 2 * count or written.count("\n") != count - 1:
            return False
        for name, code in self._bracketed.items():
            written = written.replace(name, code)
        try:
            numbers = written.translate(self._codes).encode("ascii")
            points = list(map(float, values))
            units = list(map(float.__round__, map(_UNITS.__mul__, points)))
        except (ValueError, OverflowError):
            return False
        leaves = numbers.split(_BETWEEN.encode())
        if (
            _NO_TILE.encode() in numbers
            or b"" in leaves
            or max(map(len, leaves)) > MAX_RACK
            or max(map(len, values)) > _LONGEST_PLAIN_VALUE
            or not -MAX_POINTS <= min(points) <= max(points) <= MAX_POINTS
        ):
            return False
        if _falls(numbers) >= count:  # sorted leaves fall only where a line ends
            leaves = list(map(bytes, map(sorted, leaves)))
        before = len(self.table)
        self.table.update(zip(leaves, units, strict=True))
        if len(self.table) == before + count:
            return True
        while len(self.table) > before:  # so that `take` finds the repeat, and raises
            self.table.popitem()
        return False

    def take(self, line: str) -> None:
        if len(line) > _LONGEST_LINE:
            raise LineError(f"it is over {_LONGEST_LINE:,} characters long")
        # A spreadsheet may add empty cells, and where commas do not part cells they are decimal.
        cells = line.rstrip(" \t,;")
        separator = next((sign for sign in cells if sign in "\t,;"), ",")
        fields = [field.strip().strip('"').replace(",", ".") for field in cells.split(separator)]
        is_header = not self.table and fields[0].lower() == "leave" and fields[-1].isalpha()
        if is_header or not cells:
            return
        if len(fields) != 2:
            other = "" if self.table else f', and a file from `learn` starts "{MAGIC}"'
            raise LineError(f"{quoted(line)} is not leave,value{other}")
        try:
            names = list(self.rules.tiles.split(fields[0], "the leave", join=False))
        except QueryError as error:
            raise LineError(error) from None
        leave = bytes(sorted(tile_named(name, self.rules) for name in names))
        if len(leave) > MAX_RACK:
            raise LineError(f"the leave has {len(leave)} tiles, and no rack holds over {MAX_RACK}")
        if leave in self.table:
            raise LineError(f"the leave {quoted(fields[0])} was given before")
        self.table[leave] = thousandths(fields[1])


def _falls(numbers: bytes) -> int:
    """How many of these bytes, all below 128, are above the next. One subtraction compares all."""
    tops = int.from_bytes(b"\x80" * (len(numbers) - 1))
    differences = (int.from_bytes(numbers[1:]) | tops) - int.from_bytes(numbers[:-1])
    return (tops & ~differences).bit_count()
