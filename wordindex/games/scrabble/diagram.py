"""A board that is written as it looks: a line for each row, typed, pasted or from a spreadsheet.

`BoardFile` keeps a game in one, where a move changes only the squares that it covers.
"""

from __future__ import annotations

import os
import re

from wordindex.base import quoted
from wordindex.base.text_file import decode, read_bytes, shown
from wordindex.errors import QueryError
from wordindex.games.scrabble.equipment import rules_for
from wordindex.tiles.rules import read_rules
from wordindex.tiles.shipped import SHIPPED
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import Rules, RulesChoice

    Lines = dict[int, str]
    """By their places in the text, so that a move can be written back."""

_EMPTY = frozenset(".·_-=\"'*+^~★")
_PREMIUM = "[DTQ234][LW]S?"
"""In a spreadsheet's cell, as in TW or 2L."""
_RULES_LINE = "# wordindex rules:"
_FRAMED = r"\s*\d+ ?\|([^|]*)\|"
"""A row as Quackle and Macondo print it. They put names, racks and notes around such rows."""
_MAX_FILE = 1 << 16
_FEWEST_SEPARATORS = 3
"""Fewer in a line are a title's commas or an indent, however narrow the board."""
_COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NEVER_A_ROW = 6
"""A line that reads ABCDEF... is a heading, even where the board is a row short without it."""


def read_text(path: os.PathLike[str]) -> tuple[str, str]:
    """The text, with any byte order mark, and the encoding that gives the same bytes back."""
    name = f"the board {shown(path)}"
    data = read_bytes(path, name, _MAX_FILE)
    _, encoding = decode(data, name)
    return data.decode(encoding), encoding


def read_diagram(
    text: str, path: os.PathLike[str] | None, choice: RulesChoice, lexicon: Lexicon
) -> tuple[Rules, bytes, bytes | None]:
    """The rules, the squares and the rack. With no `choice`, the text may call for other rules."""
    if choice is None and (name := _recorded_rules(text)):
        rules = _rules_beside(path, name)
    else:
        rules = rules_for(lexicon, choice)
        if choice is None and not _is_board_of(text, rules):
            from wordindex.games.scrabble.opcodes import obey

            larger = obey("", rules, chosen=False, super_size=True)
            rules = larger if _is_board_of(text, larger) else rules
    return rules, _checked_squares(text, rules), _rack_beside(text, rules)


def _recorded_rules(text: str) -> str | None:
    """A spreadsheet may have put the line in quotes, and empty cells after it."""
    found = (re.match(rf'[\s"]*{_RULES_LINE}(.*)', line) for line in _lines(text))
    return next((each[1].strip(' \t",;') for each in found if each), None)


def _rules_beside(path: os.PathLike[str] | None, name: str) -> Rules:
    """A rules file is found from the board's own. Mere text never has a file opened."""
    if name.lower() in SHIPPED:
        return read_rules(name)
    if path is None:
        raise QueryError(f"the board is a game by the rules {quoted(name)}; give those rules too")
    try:
        folder = os.path.dirname(os.path.realpath(path))
        return read_rules(os.path.normpath(os.path.join(folder, name)))
    except QueryError as error:
        raise QueryError(f"in the line `{_RULES_LINE}` of {os.fsdecode(path)}, {error}") from None


def _is_board_of(text: str, rules: Rules) -> bool:
    lines = _rows_of(text, rules).values()
    return len(lines) == len(rules.board) and any(
        _is_row(line, number, rules) for number, line in enumerate(lines, 1)
    )


def _rack_beside(text: str, rules: Rules) -> bytes | None:
    """The rack of the player whom Quackle or Macondo marks with an arrow, beside the board."""
    for line in text.splitlines():
        *name, rack, score = ["", "", *line.partition("->")[2].split()]
        if any(name) and score.lstrip("-").isdecimal() and f"  {rack} " in line:
            tiles = [each.strip("[]") for each in re.findall(r"\[[^][]+\]|.", rack)]
            on_rack = len(tiles) <= rules.rack_size and set(tiles) <= set(rules.tiles.upper)
            if on_rack and not line.lstrip().startswith("#"):
                return bytes(map(rules.tiles.on_rack, tiles))
    return None


def _checked_squares(text: str, rules: Rules) -> bytes:
    squares = _read_squares(text, rules)
    blanks = sum(tile > AS_BLANK for tile in squares)
    if blanks > rules.bag.count("?") and blanks == len(squares) - squares.count(0):
        raise QueryError(
            "every tile on the board is in lower case, which means a blank; use capitals"
        )
    return squares


def _read_squares(text: str, rules: Rules) -> bytes:
    lines, rows = list(_rows_of(text, rules).values()), len(rules.board)
    if len(lines) != rows:
        advice = _advice(lines, rows, bool(_separator_of(text, rules)))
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


def _framed_rows(text: str, rules: Rules) -> Lines:
    matches = enumerate(re.match(_FRAMED, line) for line in _lines(text))
    rows, columns = {place: found[1] for place, found in matches if found}, rules.columns
    wide = all(len(row) >= 2 * columns - 1 for row in rows.values())
    if wide and len(rows) > len(rules.board) // 2:
        return {place: _with_dots(row, columns) for place, row in rows.items()}
    return {}


def _separator_of(text: str, rules: Rules) -> str:
    """What is between the cells, if the text is a spreadsheet's."""
    enough = max(rules.columns - 1, _FEWEST_SEPARATORS)
    lines = [line for line in _lines(text) if not _is_comment(line)]
    return next((sign for sign in "\t,;" for line in lines if line.count(sign) >= enough), "")


def _rows_of(text: str, rules: Rules) -> Lines:
    """The lines that hold squares."""
    if framed := _framed_rows(text, rules):
        return framed
    lines = _lines(text)
    if separator := _separator_of(text, rules):
        lines = _from_sheet([_cells(line, separator) for line in lines], rules.columns)
    plain = (line.replace("|", " ").strip() for line in lines)
    kept = {place: line for place, line in enumerate(plain) if line and not line.startswith("#")}
    return _without_titles(_without_trimmings(kept, len(rules.board), rules.columns), rules)


def _cells(line: str, separator: str) -> list[str]:
    if _is_comment(line):
        return [""]
    cells = (re.sub(r'^"(.*)"$', r"\1", cell.strip()).strip() for cell in line.split(separator))
    return ["." if re.fullmatch(f'{_PREMIUM}|""', cell) else cell for cell in cells]


def _from_sheet(sheet: list[list[str]], columns: int) -> list[str]:
    """Each row as it would be typed, with a dot for an empty cell."""
    headings = (cells for cells in sheet if "".join(cells).upper() == _COLUMNS[:columns])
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
    places, heading = list(lines), _COLUMNS[:columns]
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


def _without_titles(lines: Lines, rules: Rules) -> Lines:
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


def _is_title(line: str, rules: Rules) -> bool:
    return any(map(str.isalpha, line)) and not _is_row(line, 1, rules)


def _is_row(line: str, number: int, rules: Rules) -> bool:
    try:
        _read_row(line, number, rules)
    except QueryError:
        return False
    return True


def _read_row(line: str, number: int, rules: Rules) -> bytes:
    tiles, where, columns = rules.tiles, f"row {number}", rules.columns
    cells = re.sub(rf"^0?{number}(?!\d)|(?<!\d){number}$", "", line)
    spaced = len(cells.split()) == columns
    names = list(tiles.split(cells, where, join=spaced))
    row = bytes(0 if name in _EMPTY else tiles.number(name, where) for name in names)
    if len(row) != columns:
        raise QueryError(
            f"{where} of the board ({quoted(line)}) has {len(row)} squares, not {columns}"
        )
    return row


class BoardFile:
    def __init__(self, path: object) -> None:
        if not isinstance(path, os.PathLike):
            raise QueryError(f"saving needs the board's file as a Path, not {type(path).__name__}")
        self._path: os.PathLike[str] = path
        self._name = shown(path)
        self.source = self._path if os.path.lexists(path) else None
        """What to read the position from. A new file starts as the empty board."""
        if self.source and not os.path.isfile(path):  # a pipe cannot be read twice
            raise QueryError(f"--save cannot change {self._name}: it is no ordinary file")

    def save(self, placed: dict[tuple[int, int], int], rules: Rules, lexicon: Lexicon) -> None:
        from wordindex.base.saving import Kind, save

        text, encoding = read_text(self._path) if self.source else _new_board(rules)
        if not _is_board_of(text, rules) or _framed_rows(text, rules):
            raise QueryError(
                f"--save would leave the racks and scores in {self._name} out of date. It needs a "
                "plain board, with a line for each row and no frame"
            )
        for square, tile in placed.items():
            text = _with_tile(text, rules, *square, tile)
        try:
            _checked_squares(text, rules)
        except QueryError as error:
            raise QueryError(f"--save would write a board that cannot be read: {error}") from None
        text = self._with_rules(text, rules, lexicon)
        just_read = Kind("board", lambda start, path: True)
        save(os.fspath(self._path), [text.encode(encoding)], kind=just_read)

    def _with_rules(self, text: str, rules: Rules, lexicon: Lexicon) -> str:
        """With a line that names the rules, unless a reader would come to them anyway."""

        def read_by_them(text: str) -> bool:
            try:
                return read_diagram(text, self._path, None, lexicon)[0] == rules
            except QueryError:
                return False

        if read_by_them(text):
            return text
        if recorded := _recorded_rules(text):
            raise QueryError(
                f"{self._name} is a game by the {recorded} rules, not {rules.name}. Leave out "
                f"--rules, or change its line `{_RULES_LINE} {recorded}`"
            )
        line_end: str = re.findall(r"\r\n?|\n", text)[0]
        text += line_end * (text[-1] not in "\r\n")
        text += f"{_RULES_LINE} {self._name_of(rules)}{line_end}"
        if not read_by_them(text):
            raise QueryError(f"--save cannot record the {rules.name} rules; put them in a file")
        return text

    def _name_of(self, rules: Rules) -> str:
        """A rules file in the board's folder is named from there, so they can move together."""
        if rules.name in SHIPPED:
            return rules.name
        path, folder = os.path.realpath(rules.name), os.path.dirname(os.path.realpath(self._path))
        below = path.removeprefix(os.path.join(folder, ""))
        return path if below == path else "./" + below.replace(os.sep, "/")


def _new_board(rules: Rules) -> tuple[str, str]:
    heading = "   " + " ".join(_COLUMNS[: rules.columns])
    rows = (f"{row + 1:>2}" + " ." * rules.columns for row in range(len(rules.board)))
    return os.linesep.join([heading, *rows, ""]), "utf-8"


def _with_tile(text: str, rules: Rules, row: int, column: int, tile: int) -> str:
    """The tile goes where the reader then finds it, so the two cannot disagree on a layout."""
    wanted = bytearray(_read_squares(text, rules))
    wanted[row * rules.columns + column] = tile
    lines = text.splitlines(keepends=True)
    number = list(_rows_of(text, rules))[row]
    line = lines[number]
    for before, after in _places(line, _separator_of(text, rules), rules.columns):
        lines[number] = before + rules.tiles.write(tile) + after
        try:
            if _read_squares(changed := "".join(lines), rules) == wanted:
                return changed
        except QueryError:
            continue
    raise QueryError(f"--save cannot tell where a tile goes in row {row + 1}; type it in")


def _places(line: str, separator: str, columns: int) -> Iterator[tuple[str, str]]:
    """What comes before and after each place in a line that may be an empty square."""
    marks = "|".join([_PREMIUM, *map(re.escape, _EMPTY)])
    in_quotes, empty_cell = f'(?<=")(?:""|{marks}|)(?=")', f"(?<![^{separator}\ufeff])"
    for pattern in (in_quotes, marks, empty_cell) if separator else (marks,):
        for found in re.finditer(pattern, line):
            yield line[: found.start()], line[found.end() :]
    cells = line.rstrip("\r\n")
    for count in range(1, columns + 1):  # a row's last empty cells may have been cut off
        yield cells + separator * count, line[len(cells) :]
