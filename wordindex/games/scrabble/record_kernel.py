"""Makes a `Move` of one of the move list's records."""

from __future__ import annotations

from wordindex.base.machine import bytes_of, cells_of
from wordindex.base.steps import require_size
from wordindex.games.scrabble.move import NOWHERE, Move
from wordindex.games.scrabble.records import FIRST_TILE, SCORE, SQUARE_MASK
from wordindex.tiles.leave_terms import UNITS_A_POINT
from wordindex.tiles.tile_set import AS_BLANK, MAX_RACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.layout import Layout
    from wordindex.games.scrabble.position import Position


class Records:
    """`floor` turns a merit into equity, and is None by score. `found_in` is given to each move."""

    def __init__(
        self,
        position: Position,
        layout: Layout,
        records: bytes | bytearray,
        stride: int,
        floor: int | None,
        found_in: object,
    ) -> None:
        require_size("a record's cells", stride, FIRST_TILE, FIRST_TILE + MAX_RACK)
        require_size("the letters' tiles", len(layout.tile_of_letter), 2 * AS_BLANK, 2 * AS_BLANK)
        self.position, self.floor, self.found_in = position, floor, found_in
        # Not the layout itself, which would keep the index's file mapped.
        self.memory = records, layout.tile_of_letter
        self.cells, self.tile_of_letter = cells_of(records), bytes_of(layout.tile_of_letter)
        _, self.width, self.side, _, _ = layout.sizes
        self.stride, self.count = stride, len(records) // 4 // stride

    def move(self, number: int) -> Move:
        require_size("a move's number", number, 0, self.count - 1)
        record, size = number * self.stride, 0
        while FIRST_TILE + size < self.stride and self.cells[record + FIRST_TILE + size]:
            size += 1
        tiles = bytearray(size)
        written = bytes_of(tiles)
        for place in range(size):
            written[place] = self.tile_of_letter[self.cells[record + FIRST_TILE + place] & 255]
        square = self.cells[record + 1] & SQUARE_MASK
        line, along = square // self.side % self.side - 1, square % self.side - 1
        down = square >= self.side * self.side
        first = along * self.width + line if down else line * self.width + along
        equity = None if self.floor is None else (self.cells[record] + self.floor) / UNITS_A_POINT
        score = self.cells[record + SCORE]
        first = first if square else NOWHERE
        return Move(self.position, bytes(tiles), first, down, score, equity, self.found_in)
