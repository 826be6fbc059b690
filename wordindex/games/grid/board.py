"""Reads a letter grid as people write one."""

from __future__ import annotations

from wordindex.base.arguments import any_text, query_text, quoted
from wordindex.base.limits import MAX_QUERY
from wordindex.errors import QueryError
from wordindex.fold import BLANK
from wordindex.games.grid.sweep_kernel import GAP, OTHER, ROW_END, SIGNS
from wordindex.games.grid.trace_kernel import MAX_SIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.fold import Folding
    from wordindex.graph import Alphabet

HOLE = "."
MAX_BLANKS = 5


def read_board(text: str, folding: Folding) -> list[list[str]]:
    """Rows of cells. A cell is its letters, or BLANK, or empty for a hole."""
    if len(any_text("a board", text)) > MAX_QUERY:
        raise _too_large(f"{len(text):,} characters")
    lines = query_text("a board", text).strip().replace("\n", "/").split("/")
    if len(lines) == 1 and _are_rows(pieces := folding.pieces(lines[0]), folding):
        lines = pieces
    rows = [_read_row(line, number, folding) for number, line in enumerate(lines, 1)]
    if not any(rows):
        raise QueryError("the board is empty; write its rows with / between them, as in ab/cd")
    if len(rows) == 1:
        rows = _square(rows[0])
    elif not rows[-1]:  # a closing slash, which is also how to write a board of one row
        rows.pop()
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise QueryError(
                f"row {number} of the board ({quoted(lines[number - 1].strip())}) has {len(row)} "
                f"cells, but row 1 has {len(rows[0])}: {_shown(rows[0], folding)}. "
                f"Write a hole as {HOLE}"
            )
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise _too_large(f"{len(rows)}x{len(rows[0])} cells")
    if (blanks := sum(row.count(BLANK) for row in rows)) > MAX_BLANKS:
        raise QueryError(f"the board has {blanks} {BLANK} cells; the limit is {MAX_BLANKS}")
    return rows


def signs_of(folding: Folding, alphabet: Alphabet) -> bytes:
    """What each ASCII character is to `read_board`, so that the sweep can read boards itself."""

    def sign(char: str) -> int:
        if char in "/\n":
            return ROW_END
        if not folding.pieces(char):
            return GAP
        letter = folding.letters(char) if char.isalpha() else ""
        if len(letter) == 1 and alphabet.has_own_bit(letter):
            return alphabet.number(letter)
        return 0 if char == HOLE else OTHER

    return bytes(map(sign, map(chr, range(SIGNS))))


def _are_rows(pieces: list[str], folding: Folding) -> bool:
    """Whether spaces separate rows. Where they can separate the cells of a square, they do,
    unless the rows would make a square too."""
    if len(pieces) < 2:
        return False
    width, *others = {len(_read_row(piece, 1, folding)) for piece in pieces}
    return not others and width > 1 and (width == len(pieces) or len(pieces) ** 0.5 % 1 > 0)


def _read_row(line: str, number: int, folding: Folding) -> list[str]:
    if line.isalpha():
        return list(folding.letters(line))
    cells = folding.pieces(line)
    if len(cells) > 1:
        return [_cell(cell, number, folding) for cell in cells]
    row: list[str] = []
    for run in "".join(cells).replace(HOLE, f" {HOLE} ").replace(BLANK, f" {BLANK} ").split():
        row += [_cell(run, number, folding)] if run in (HOLE, BLANK) else folding.letters(run)
    return row


def _cell(text: str, number: int, folding: Folding) -> str:
    if text in (HOLE, BLANK):
        return "" if text == HOLE else BLANK
    if HOLE in text or BLANK in text:
        raise QueryError(
            f"the cell {quoted(text)} in row {number} mixes {HOLE} or {BLANK} with other "
            "characters; in a row with spaces, put one between all cells"
        )
    return folding.letters(text)


def _square(cells: list[str]) -> list[list[str]]:
    side = round(len(cells) ** 0.5)
    if side * side != len(cells):
        raise QueryError(
            f"a board without / must be square, and {len(cells)} cells are not; "
            "put / between its rows, as in abc/def"
        )
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def _shown(row: list[str], folding: Folding) -> str:
    return quoted(" ".join(folding.decode(cell) or HOLE for cell in row[:MAX_SIDE]))


def _too_large(size: str) -> QueryError:
    return QueryError(f"the board has {size}; the limit is {MAX_SIDE}x{MAX_SIDE} cells")
