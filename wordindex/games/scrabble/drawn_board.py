"""Reads a board that is written as it looks: one line for each row."""

from __future__ import annotations

import os
import re

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.tiles.rules import Ruleset

_EMPTY = frozenset(".·_-=\"'*+^~")
_FRAMED = r"\s*\d+ ?\|([^|]*)\|"
"""A row as Quackle and Macondo print it. They put names, racks and notes around such rows."""
_MAX_FILE = 1 << 16
_COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NEVER_A_ROW = 6
"""A line that reads ABCDEF... is a heading, even where the board is a row short without it."""


def read_text(path: os.PathLike[str]) -> str:
    if not isinstance(path, os.PathLike):
        raise QueryError(f"a position is a str, a path or a Position, not {type(path).__name__}")
    name = os.fsdecode(path)
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_FILE + 1)
        if len(data) > _MAX_FILE:
            raise QueryError(f"{name} is too large to be a board")
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise QueryError(f"cannot read the board {name}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise QueryError(f"the board {name} is not Unicode text; save it as UTF-8") from None
    except ValueError as error:
        raise QueryError(f"cannot read the board {name!r}: {error}") from None


def has_side(text: str, side: int) -> bool:
    return len(_rows(text, side, side)) == side


def rack_beside(text: str, rules: Ruleset) -> bytes | None:
    """The rack of the player whom Quackle or Macondo marks with an arrow, beside the board."""
    for line in text.splitlines():
        *name, rack, score = ["", "", *line.partition("->")[2].split()]
        if any(name) and score.lstrip("-").isdecimal() and f"  {rack} " in line:
            tiles = [each.strip("[]") for each in re.findall(r"\[[^][]+\]|.", rack)]
            on_rack = len(tiles) <= rules.rack_size and set(tiles) <= set(rules.tiles.upper)
            if on_rack and not line.lstrip().startswith("#"):
                return bytes(map(rules.tiles.on_rack, tiles))
    return None


def read_drawn_board(text: str, rules: Ruleset) -> bytes:
    rows = len(rules.board)
    lines = _rows(text, rows, len(rules.board[0]))
    if len(lines) != rows:
        raise QueryError(f"the board has {len(lines)} rows, not {rows}{_lacking(lines, rows)}")
    squares = b"".join(_read_row(line, number, rules) for number, line in enumerate(lines, 1))
    blanks = sum(tile > AS_BLANK for tile in squares)
    if blanks > rules.bag.count("?") and blanks == len(squares) - squares.count(0):
        raise QueryError(
            "every tile on the board is in lower case, which means a blank; use capitals"
        )
    return squares


def _lacking(lines: list[str], rows: int) -> str:
    """Where every row has its number, the first that is not there."""
    numbers = [int(found[0]) for line in lines if (found := re.match("[0-9]{1,2}", line))]
    absent = [number for number in range(1, rows + 1) if number not in numbers]
    return f"; row {absent[0]} is missing" if absent and len(numbers) == len(lines) > 0 else ""


def _rows(text: str, rows: int, columns: int) -> list[str]:
    """The lines that hold squares."""
    lines = text.splitlines()
    framed = [found[1] for line in lines if (found := re.match(_FRAMED, line))]
    if len(framed) > rows // 2 and all(len(row) >= 2 * columns - 1 for row in framed):
        return [_with_dots(row, columns) for row in framed]
    lines = [line.replace("|", " ").strip() for line in lines]
    lines = [line for line in lines if line and not line.startswith("#")]
    return _without_trimmings(lines, rows, columns)


def _with_dots(row: str, columns: int) -> str:
    """A row in which a plain square may be a space, with a dot for each of those.

    Quackle puts a space after each square. Macondo gives each two columns, which CH fills.
    """
    pairs = [row[at : at + 2] for at in range(0, len(row), 2)]
    for squares in (row.split(), re.findall(r"(\S+| ) ?", row), pairs):
        if len(squares) == columns:
            return " ".join(square.strip() or "." for square in squares)
    return row.strip()


def _without_trimmings(lines: list[str], rows: int, columns: int) -> list[str]:
    """Drop column letters and borders. A row may look like either, so drop no more than needed."""
    packed = {line: "".join(line.upper().split()) for line in lines}
    heading = _COLUMNS[:columns]
    if columns >= _NEVER_A_ROW:
        lines = [line for line in lines if packed[line] != heading]
    for end in (0, -1):
        if len(lines) > rows and packed[lines[end]] == heading:
            del lines[end]
    if len(lines) <= rows:
        return lines
    borders = {line for line in lines if not packed[line].strip("+-=")}
    if len(lines) == rows + 2 and {lines[0], lines[-1]} <= borders:
        return lines[1:-1]
    return [line for line in lines if line not in borders]


def _read_row(line: str, number: int, rules: Ruleset) -> bytes:
    tiles, where, columns = rules.tiles, f"row {number}", len(rules.board[0])
    cells = re.sub(rf"^0?{number}(?!\d)|(?<!\d){number}$", "", line)
    spaced = len(cells.split()) == columns
    names = list(tiles.split(cells, where, join=spaced))
    row = bytes(0 if name in _EMPTY else tiles.number(name, where) for name in names)
    if len(row) != columns:
        raise QueryError(
            f"{where} of the board ({quoted(line)}) has {len(row)} squares, not {columns}"
        )
    return row
