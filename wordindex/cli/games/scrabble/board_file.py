"""Keeps a game's board in a text file, so that a player need not type each move into it."""

import os
from collections.abc import Iterable, Iterator

from wordindex import Index, Move, Position
from wordindex.errors import QueryError
from wordindex.file.saving import Kind, save

# `judge` has just read the file as a board.
_BOARD = Kind("board", lambda start, path: True)
_WRITABLE = 0o222
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


def board_lines(position: Position, placed: Iterable[tuple[int, int, str]] = ()) -> Iterator[str]:
    rows = [list(row) for row in position.rows]
    for row, column, tile in placed:
        rows[row][column] = tile
    yield "   " + " ".join(chr(ord("A") + column) for column in range(len(rows[0])))
    for number, tiles in enumerate(rows, 1):
        squares = (f"[{tile}]" if len(tile) > 1 else tile or "." for tile in tiles)
        yield f"{number:>2} {' '.join(squares)}"


def save_board(path: str, position: Position, move: Move, index: Index) -> None:
    # A pipe cannot be read twice, and a rename would replace even a read-only file.
    if os.path.exists(path) and not (os.path.isfile(path) and os.stat(path).st_mode & _WRITABLE):
        raise QueryError(f"--save cannot change {path}: it is read-only, or no ordinary file")
    text = os.linesep.join([*_comments(path), *board_lines(position, move.tiles), ""])
    try:
        index.position(text, rules=position.rules)
    except QueryError as error:
        raise QueryError(f"--save would write a board that cannot be read: {error}") from None
    save(path, [text.encode()], kind=_BOARD)


def _comments(path: str) -> list[str]:
    """Refuses a file from another program, whose racks, scores and names would be lost."""
    if not os.path.exists(path):
        return []
    with open(path, "rb") as file:
        data = file.read()
    lines = data.decode("utf-16" if data[:2] in _UTF_16_MARKS else "utf-8-sig").strip().splitlines()
    comments = [line for line in lines if line.lstrip().startswith("#")]
    if len(lines) == 1 or any("|" in line for line in lines if line not in comments):
        raise QueryError(
            f"--save would lose what else {path} holds. It needs a plain board, with a line for "
            "each row and no frame"
        )
    return comments
