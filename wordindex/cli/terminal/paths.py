"""Draws words' paths on small copies of a letter grid, side by side."""

from __future__ import annotations

from itertools import pairwise

from wordindex.cli import printable
from wordindex.cli.terminal.style import BOLD, DIM, GREEN, REVERSE, side_by_side, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordindex.cli.terminal.style import Style

    Path = Sequence[tuple[int, int]]
    Canvas = dict[tuple[int, int], str]
    """Cells at twice their row and column, and arrows in the gaps between them."""

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗", (0, -1): "←",
    (0, 1): "→", (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
CROSSING = "╳"
_HOLE, _UNUSED, _DIVIDER = ".", "·", "│"


class Boards:
    """A small board shows only its path's letters. A `numbered` one shows all, and counts steps."""

    def __init__(self, rows: Sequence[Sequence[str]], style: Style, numbered: bool = False) -> None:
        self._rows = [[printable(cell) for cell in row] for row in rows]
        self._style = style
        self._numbered = numbered
        self._cell = max([1, *(width_of(cell.upper()) for row in self._rows for cell in row)])
        # Each cell has a column on both sides for the start's brackets, then one for an arrow.
        self._width = (self._cell + 3) * max(map(len, rows), default=0) - 1

    def most_that_fit(self, titles: list[str], room: int) -> int:
        """How many of the first small boards go in so many rows."""
        deep = room // (2 * len(self._rows) + 1)
        width = self._width
        for count, title in enumerate(titles):
            width = max(width, width_of(title) + 1)
            if count >= deep * self._across(width):
                return count
        return len(titles)

    def draw(self, titles: list[str], paths: Sequence[Path]) -> list[str]:
        board = self._numbered_board if self._numbered else self._small_board
        indent = "  " if self._numbered else " "
        blocks = [
            [indent + title] * bool(title) + board(path)
            for title, path in zip(titles, paths, strict=True)
        ]
        width = max((self._style.width_of(line) for block in blocks for line in block), default=0)
        width = width + 1 if self._numbered else max(width, self._width)
        across = max(1, self._across(width))
        lines = []
        for start in range(0, len(blocks), across):
            divider = self._style.paint(_DIVIDER, DIM)
            lines += [
                *side_by_side(blocks[start : start + across], divider, self._style, width),
                "",
            ]
        return lines

    def _across(self, width: int) -> int:
        return (self._style.width + 1) // (width + 1)

    def _small_board(self, path: Path) -> list[str]:
        paint, canvas = self._style.paint, self._arrows(path)
        for y, row in enumerate(self._rows):
            for x, cell in enumerate(row):
                if (y, x) == path[0]:
                    canvas[2 * y, 2 * x] = paint(f"[{cell.upper()}]", BOLD, GREEN, REVERSE)
                elif (y, x) in path:
                    canvas[2 * y, 2 * x] = paint(cell.upper(), BOLD)
                elif cell:
                    canvas[2 * y, 2 * x] = paint(_UNUSED, DIM)
        start = 2 * path[0][0], 2 * path[0][1]

        def column(y: int, x: int) -> int:
            inset = self._cell + 2 if x % 2 else (y, x) != start
            return x // 2 * (self._cell + 3) + inset

        return self._lines(canvas, column)

    def _numbered_board(self, path: Path) -> list[str]:
        paint, canvas = self._style.paint, self._arrows(path)
        for y, row in enumerate(self._rows):
            for x, cell in enumerate(row):
                if (y, x) in path:
                    step = paint(str(path.index((y, x)) + 1), GREEN)
                    canvas[2 * y, 2 * x] = paint(cell.upper(), BOLD, GREEN) + step
                else:
                    canvas[2 * y, 2 * x] = paint(cell or _HOLE, DIM)
        width = max(map(width_of, canvas.values())) + 1
        return self._lines(canvas, lambda y, x: 2 + x * width)

    def _arrows(self, path: Path) -> Canvas:
        """Where the path crosses itself there is one sign, as two arrows are hard to tell apart."""
        canvas: Canvas = {}
        for (y, x), (next_y, next_x) in pairwise(path):
            gap = y + next_y, x + next_x
            arrow = CROSSING if gap in canvas else _ARROWS[next_y - y, next_x - x]
            canvas[gap] = self._style.paint(arrow, GREEN)
        return canvas

    def _lines(self, canvas: Canvas, column: Callable[[int, int], int]) -> list[str]:
        lines = [""] * (2 * len(self._rows) - 1)
        ends = [0] * len(lines)
        for (y, x), text in sorted(canvas.items()):
            gap = max(0, column(y, x) - ends[y])
            lines[y] += " " * gap + text
            ends[y] += gap + self._style.width_of(text)
        return lines
