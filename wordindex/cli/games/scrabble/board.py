"""Draws a Scrabble board with a move on it."""

from __future__ import annotations

from wordindex.cli.terminal.style import (
    BLUE,
    BOLD,
    CYAN,
    DIM,
    GREEN,
    MAGENTA,
    RED,
    REVERSE,
    pad,
    width_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex import Move, Position
    from wordindex.cli.terminal.style import Style


_PREMIUMS = {"3W": ("=", RED), "2W": ("-", MAGENTA), "3L": ('"', BLUE), "2L": ("'", CYAN)}
_OTHER_PREMIUMS = {"W": ("~", RED), "L": ("^", BLUE)}


def position_with_move(
    position: Position, move: Move | None, style: Style, narrow: bool = False
) -> Iterator[str]:
    """The move's tiles are in reverse video, or without colour in parentheses."""
    rules = position.rules
    placed = {(row, column): tile for row, column, tile in move.tiles} if move else {}
    width = max(map(width_of, rules.values)) + 2
    narrow = narrow or 3 + width * len(rules.board[0]) > style.width
    width -= narrow
    letters = (f" {chr(ord('A') + column)}" for column in range(len(rules.board[0])))
    yield style.paint("   " + "".join(pad(letter, width) for letter in letters).rstrip(), DIM)
    legend = {}
    for y, row in enumerate(position.rows):
        cells = []
        for x, tile in enumerate(row):
            square = rules.board[y][x]
            if (y, x) in placed:
                left, right = "  " if style.colour else "()"
                new = left + placed[y, x] + right * (not narrow)
                cells.append(style.paint(new, BOLD, GREEN, REVERSE))
            elif tile or square == ".":
                cells.append(" " + (style.paint(tile, BOLD) or style.paint(".", DIM)))
            else:
                legend[square] = style.paint(*_PREMIUMS.get(square, _OTHER_PREMIUMS[square[1]]))
                cells.append(" " + legend[square])
        yield (
            style.paint(f"{y + 1:>2} ", DIM) + "".join(pad(cell, width) for cell in cells).rstrip()
        )
    key = (
        f"{legend[square]} {style.paint(square, DIM)}" for square in sorted(legend, reverse=True)
    )
    line = f"    {'  '.join(key)}"
    if position.rack:
        roomy = f"   rack {' '.join(position.rack)}"
        fits = width_of(line + roomy) <= style.width
        line += style.paint(roomy if fits else f"  {''.join(position.rack)}", BOLD)
    yield line
    yield ""
