"""Keeps a game's board in a text file, in which a move changes only the squares that it covers."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from wordindex.errors import QueryError
from wordindex.file.saving import Kind, save
from wordindex.games.scrabble import drawn_board
from wordindex.games.scrabble.position import read_drawing
from wordindex.tiles.shipped import SHIPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.move import Move
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import Ruleset

# It has just been read as a board.
_BOARD = Kind("board", lambda start, path: True)


class BoardFile:
    def __init__(self, path: object) -> None:
        if not isinstance(path, os.PathLike):
            raise QueryError(f"saving needs the board's file as a Path, not {type(path).__name__}")
        self._path = Path(path)
        self.source = self._path if os.path.lexists(path) else None
        """What to read the position from. A new file starts as the empty board."""
        if self.source and not self._path.is_file():  # a pipe cannot be read twice
            raise QueryError(f"--save cannot change {self._path}: it is no ordinary file")

    def save(self, move: Move, lexicon: Lexicon) -> None:
        rules = move._position._rules
        text, encoding = drawn_board.read_text(self._path) if self.source else _new_board(rules)
        if not drawn_board.is_board_of(text, rules) or drawn_board.framed_rows(text, rules):
            raise QueryError(
                f"--save would leave the racks and scores in {self._path} out of date. It needs a "
                "plain board, with a line for each row and no frame"
            )
        for square, tile in move._placed.items():
            text = _with_tile(text, rules, *square, tile)
        try:
            drawn_board.read_drawn_board(text, rules)
        except QueryError as error:
            raise QueryError(f"--save would write a board that cannot be read: {error}") from None
        text = self._with_rules(text, rules, lexicon)
        save(os.fspath(self._path), [text.encode(encoding)], kind=_BOARD)

    def _with_rules(self, text: str, rules: Ruleset, lexicon: Lexicon) -> str:
        """With a line that names the rules, unless a reader would come to them anyway."""

        def read_by_them(text: str) -> bool:
            with suppress(QueryError):
                return read_drawing(text, self._path, None, lexicon)._rules == rules
            return False

        if read_by_them(text):
            return text
        if recorded := drawn_board.recorded_rules(text):
            raise QueryError(
                f"{self._path} is a game by the {recorded} rules, not {rules.name}. Leave out "
                f"--rules, or change its line `{drawn_board.RULES_LINE} {recorded}`"
            )
        line_end: str = re.findall(r"\r\n?|\n", text)[0]
        text += line_end * (text[-1] not in "\r\n")
        text += f"{drawn_board.RULES_LINE} {self._name_of(rules)}{line_end}"
        if not read_by_them(text):
            raise QueryError(f"--save cannot record the {rules.name} rules; put them in a file")
        return text

    def _name_of(self, rules: Ruleset) -> str:
        """A rules file in the board's folder is named from there, so they can move together."""
        if rules.name in SHIPPED:
            return rules.name
        path, folder = Path(rules.name).resolve(), self._path.resolve().parent
        inside = path.is_relative_to(folder)
        return f"./{path.relative_to(folder).as_posix()}" if inside else str(path)


def _new_board(rules: Ruleset) -> tuple[str, str]:
    heading = "   " + " ".join(drawn_board.COLUMNS[: rules.columns])
    rows = (f"{row + 1:>2}" + " ." * rules.columns for row in range(len(rules.board)))
    return os.linesep.join([heading, *rows, ""]), "utf-8"


def _with_tile(text: str, rules: Ruleset, row: int, column: int, tile: int) -> str:
    """The tile goes where the reader then finds it, so the two cannot disagree on a layout."""
    wanted = bytearray(drawn_board.read_squares(text, rules))
    wanted[row * rules.columns + column] = tile
    lines = text.splitlines(keepends=True)
    number = list(drawn_board.rows_of(text, rules))[row]
    line = lines[number]
    for before, after in _places(line, drawn_board.separator_of(text, rules), rules.columns):
        lines[number] = before + rules.tiles.write(tile) + after
        with suppress(QueryError):
            if drawn_board.read_squares(changed := "".join(lines), rules) == wanted:
                return changed
    raise QueryError(f"--save cannot tell where a tile goes in row {row + 1}; type it in")


def _places(line: str, separator: str, columns: int) -> Iterator[tuple[str, str]]:
    """What comes before and after each place in a line that may be an empty square."""
    marks = "|".join([drawn_board.PREMIUM, *map(re.escape, drawn_board.EMPTY)])
    in_quotes, empty_cell = f'(?<=")(?:""|{marks}|)(?=")', f"(?<![^{separator}\ufeff])"
    for pattern in (in_quotes, marks, empty_cell) if separator else (marks,):
        for found in re.finditer(pattern, line):
            yield line[: found.start()], line[found.end() :]
    cells = line.rstrip("\r\n")
    for count in range(1, columns + 1):  # a row's last empty cells may have been cut off
        yield cells + separator * count, line[len(cells) :]
