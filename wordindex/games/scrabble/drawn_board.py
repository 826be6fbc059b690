"""Reads a board that is written as it looks: one line for each row, typed or from a spreadsheet."""

from __future__ import annotations

import os
import re

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.tiles.rules import choose_rules
from wordindex.tiles.shipped import SHIPPED
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.tiles.rules import Ruleset

    Lines = dict[int, str]
    """By their places in the text, so that a move can be written back."""

EMPTY = frozenset(".·_-=\"'*+^~★")
PREMIUM = "[DTQ234][LW]S?"
"""In a spreadsheet's cell, as in TW or 2L."""
RULES_LINE = "# wordindex rules:"
_FRAMED = r"\s*\d+ ?\|([^|]*)\|"
"""A row as Quackle and Macondo print it. They put names, racks and notes around such rows."""
_MAX_FILE = 1 << 16
_ENCODINGS = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}
_FEWEST_SEPARATORS = 3
"""Fewer in a line are a title's commas or an indent, however narrow the board."""
COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NEVER_A_ROW = 6
"""A line that reads ABCDEF... is a heading, even where the board is a row short without it."""


def read_text(path: os.PathLike[str]) -> tuple[str, str]:
    """The text, with any byte order mark, and the encoding that gives the same bytes back."""
    if not isinstance(path, os.PathLike):
        raise QueryError(f"a position is a str, a path or a Position, not {type(path).__name__}")
    name = os.fsdecode(path)
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_FILE + 1)
        if len(data) > _MAX_FILE:
            raise QueryError(f"{name} is too large to be a board")
        encoding = _ENCODINGS.get(data[:2], "utf-8")
        return data.decode(encoding), encoding
    except OSError as error:
        raise QueryError(f"cannot read the board {name}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise QueryError(f"the board {name} is not Unicode text; save it as UTF-8") from None
    except ValueError as error:
        raise QueryError(f"cannot read the board {name!r}: {error}") from None


def recorded_rules(text: str) -> str | None:
    """A spreadsheet may have put the line in quotes, and empty cells after it."""
    found = (re.match(rf'[\s"]*{RULES_LINE}(.*)', line) for line in _lines(text))
    return next((each[1].strip(' \t",;') for each in found if each), None)


def rules_named(name: str, path: os.PathLike[str] | None) -> Ruleset:
    """A rules file is found from the board's own. Mere text never has a file opened."""
    if name.lower() in SHIPPED:
        return choose_rules(name, None)
    if path is None:
        raise QueryError(f"the board is a game by the rules {quoted(name)}; give those rules too")
    try:
        folder = os.path.dirname(os.path.realpath(path))
        return choose_rules(os.path.normpath(os.path.join(folder, name)), None)
    except QueryError as error:
        raise QueryError(f"in the line `{RULES_LINE}` of {os.fsdecode(path)}, {error}") from None


def is_board_of(text: str, rules: Ruleset) -> bool:
    lines = rows_of(text, rules).values()
    return len(lines) == len(rules.board) and any(
        _is_row(line, number, rules) for number, line in enumerate(lines, 1)
    )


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
    squares = read_squares(text, rules)
    blanks = sum(tile > AS_BLANK for tile in squares)
    if blanks > rules.bag.count("?") and blanks == len(squares) - squares.count(0):
        raise QueryError(
            "every tile on the board is in lower case, which means a blank; use capitals"
        )
    return squares


def read_squares(text: str, rules: Ruleset) -> bytes:
    lines, rows = list(rows_of(text, rules).values()), len(rules.board)
    if len(lines) != rows:
        advice = _advice(lines, rows, bool(separator_of(text, rules)))
        raise QueryError(f"the board has {len(lines)} rows, not {rows}{advice}")
    return b"".join(_read_row(line, number, rules) for number, line in enumerate(lines, 1))


def _advice(lines: list[str], rows: int, in_cells: bool) -> str:
    numbers = list(map(_label, lines))
    absent = [number for number in range(1, rows + 1) if number not in numbers]
    if absent and lines and all(numbers):
        return f"; row {absent[0]} is missing"
    if in_cells:
        return "; a spreadsheet adds and drops empty rows, so put each row's number before it"
    if len(lines) > rows and any(map(str.isalpha, lines[0])):
        return f"; if {quoted(lines[0])} is a title, put # before it"
    return ""


def _label(line: str) -> int:
    return int(found[0]) if (found := re.match("[0-9]{1,2}", line)) else 0


def _lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").splitlines()


def _is_comment(line: str) -> bool:
    return line.lstrip(' \t|",;').startswith("#")


def framed_rows(text: str, rules: Ruleset) -> Lines:
    matches = enumerate(re.match(_FRAMED, line) for line in _lines(text))
    rows, columns = {place: found[1] for place, found in matches if found}, rules.columns
    wide = all(len(row) >= 2 * columns - 1 for row in rows.values())
    if wide and len(rows) > len(rules.board) // 2:
        return {place: _with_dots(row, columns) for place, row in rows.items()}
    return {}


def separator_of(text: str, rules: Ruleset) -> str:
    """What is between the cells, if the text is a spreadsheet's."""
    enough = max(rules.columns - 1, _FEWEST_SEPARATORS)
    lines = [line for line in _lines(text) if not _is_comment(line)]
    return next((sign for sign in "\t,;" for line in lines if line.count(sign) >= enough), "")


def rows_of(text: str, rules: Ruleset) -> Lines:
    """The lines that hold squares."""
    if framed := framed_rows(text, rules):
        return framed
    lines = _lines(text)
    if separator := separator_of(text, rules):
        lines = _from_sheet([_cells(line, separator) for line in lines], rules.columns)
    plain = (line.replace("|", " ").strip() for line in lines)
    kept = {place: line for place, line in enumerate(plain) if line and not line.startswith("#")}
    return _without_titles(_without_trimmings(kept, len(rules.board), rules.columns), rules)


def _cells(line: str, separator: str) -> list[str]:
    if _is_comment(line):
        return [""]
    cells = (re.sub(r'^"(.*)"$', r"\1", cell.strip()).strip() for cell in line.split(separator))
    return ["." if re.fullmatch(f'{PREMIUM}|""', cell) else cell for cell in cells]


def _from_sheet(sheet: list[list[str]], columns: int) -> list[str]:
    """Each row as it would be typed, with a dot for an empty cell."""
    headings = (cells for cells in sheet if "".join(cells).upper() == COLUMNS[:columns])
    under_a = next((cells.index(next(filter(None, cells))) for cells in headings), 0)
    lines = []
    for cells in sheet:
        first = next(filter(None, cells), "")
        label = first if first.isdecimal() else ""
        squares = cells
        if label:
            # Its number shows where a row starts, so the empty cells at its end need not count.
            start = cells.index(label) + 1
            squares = [cell for cell in cells[start:] if cell != label]
        if sum(map(bool, squares)) == columns or (len(cells) == 1 and not label):
            squares = list(filter(None, squares))
        elif label:
            squares = squares[max(under_a - start, 0) :] + [""] * columns
            squares[columns:] = filter(None, squares[columns:])
        lines.append(" ".join([label, *(cell or "." for cell in squares)]))
    return lines


def _with_dots(row: str, columns: int) -> str:
    """A row in which a plain square may be a space, with a dot for each of those.

    Quackle puts a space after each square. Macondo gives each two columns, which CH fills.
    """
    pairs = [row[at : at + 2] for at in range(0, len(row), 2)]
    for squares in (row.split(), re.findall(r"(\S+| ) ?", row), pairs):
        if len(squares) == columns:
            return " ".join(square.strip() or "." for square in squares)
    return row.strip()


def _without_trimmings(lines: Lines, rows: int, columns: int) -> Lines:
    """Drop column letters and borders. A row may look like either, so drop no more than needed."""
    packed = {place: "".join(line.upper().split()) for place, line in lines.items()}
    places, heading = list(lines), COLUMNS[:columns]
    if columns >= _NEVER_A_ROW:
        places = [place for place in places if packed[place] != heading]
    for end in (0, -1):
        if len(places) > rows and packed[places[end]] == heading:
            del places[end]
    if len(places) > rows:
        borders = {place for place in places if not packed[place].strip("+-=")}
        if len(places) == rows + 2 and {places[0], places[-1]} <= borders:
            borders = {places[0], places[-1]}
        places = [place for place in places if place not in borders]
    return {place: lines[place] for place in places}


def _without_titles(lines: Lines, rules: Ruleset) -> Lines:
    """Drop what stands around numbered rows, or else the words above the rows."""
    rows = list(lines.items())
    labels, count = [_label(line) for _, line in rows], len(rules.board)
    for first in range(len(rows) - count + 1):
        run, after = labels[first : first + count], labels[first + count :]
        if run == list(range(1, count + 1)) and not any(0 < label <= count + 1 for label in after):
            return dict(rows[first : first + count])
    while len(rows) > count and _is_title(rows[0][1], rules):
        del rows[0]
    return dict(rows)


def _is_title(line: str, rules: Ruleset) -> bool:
    return any(map(str.isalpha, line)) and not _is_row(line, 1, rules)


def _is_row(line: str, number: int, rules: Ruleset) -> bool:
    try:
        _read_row(line, number, rules)
    except QueryError:
        return False
    return True


def _read_row(line: str, number: int, rules: Ruleset) -> bytes:
    tiles, where, columns = rules.tiles, f"row {number}", len(rules.board[0])
    cells = re.sub(rf"^0?{number}(?!\d)|(?<!\d){number}$", "", line)
    spaced = len(cells.split()) == columns
    names = list(tiles.split(cells, where, join=spaced))
    row = bytes(0 if name in EMPTY else tiles.number(name, where) for name in names)
    if len(row) != columns:
        raise QueryError(
            f"{where} of the board ({quoted(line)}) has {len(row)} squares, not {columns}"
        )
    return row
