"""One game between two players who each take the best move by equity, with the GIL released.

The compiled move kernel has this module pasted in, with the types of `self_play.pxi`.
"""

from __future__ import annotations

from wordindex.base.machine import bytes_of, ints_of, new_ints, nogil
from wordindex.base.steps import require_size
from wordindex.games.scrabble.generator import MoveGenerator
from wordindex.games.scrabble.records import FIRST_TILE, RACK_IN_A_TURN, SCORE, SQUARE_MASK
from wordindex.tiles.leave_terms import TERMS, UNITS_A_POINT
from wordindex.tiles.rules import SCORELESS_TO_END
from wordindex.tiles.tile_set import AS_BLANK, MAX_RACK, MAX_TILE_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.layout import Layout

MOST_TURNS = 256
# Park and Miller's generator, which needs no more than 63 bits.
MODULUS = (1 << 31) - 1
MULTIPLIER = 48271


class SelfPlay:
    """`bag` has each tile's number, and `terms` and `vowels` are those of `leave_terms.py`."""

    def __init__(
        self,
        layout: Layout,
        bag: bytes,
        bag_to_exchange: int,
        terms: bytes,
        vowels: int,
        deadline: Deadline,
    ) -> None:
        require_size("the terms", len(terms), 4 * TERMS, 4 * TERMS)
        require_size("a tile", max(bag, default=0), 0, MAX_TILE_KINDS)
        self.board = MoveGenerator(layout, deadline)
        self.rack_size = self.board.rack_size
        self.board.scale = UNITS_A_POINT
        bag_bytes, rack_bytes = bytearray(bag) + bytes(MAX_RACK), bytearray(2 * MAX_RACK)
        self.memory: list[object] = [terms, bag_bytes, rack_bytes]
        self.terms, self.vowels, self.bag_to_exchange = ints_of(terms), vowels, bag_to_exchange
        self.bag, self.in_bag = bytes_of(bag_bytes), len(bag)
        self.rack = bytes_of(rack_bytes)
        """The mover's tiles, and from `MAX_RACK` on the other player's."""
        self.sizes = new_ints(self.memory, 2)
        self.scores = new_ints(self.memory, 2)
        self.turns = new_ints(self.memory, MOST_TURNS * (RACK_IN_A_TURN + self.rack_size))
        self.noted = self.kept = self.others_kept = self.mover = 0

    def play(self, seed: int) -> tuple[int, int, list[int]]:
        """The two scores, and a row of numbers for each turn that began with tiles in the bag: how
        many tiles had been kept, the best equity, and the rack with the kept tiles first."""
        self.state = seed % (MODULUS - 1) + 1
        with nogil:
            self._play()
        return self.scores[0], self.scores[1], [self.turns[at] for at in range(self.noted)]

    def _play(self) -> int:
        for _ in range(2):
            self._draw()
            self._change_sides()
        scoreless = 0
        while scoreless < SCORELESS_TO_END:
            score = self._take_turn()
            self.scores[self.mover] += score
            scoreless = 0 if score else scoreless + 1
            if not self.sizes[0]:
                self.scores[self.mover] += 2 * self._face_value(1)
                return 0
            self._change_sides()
        self.scores[self.mover] -= self._face_value(0)
        self.scores[1 - self.mover] -= self._face_value(1)
        return 0

    def _take_turn(self) -> int:
        self.board.take_rack(self.rack, self.sizes[0])
        self.board.exchanges = self.in_bag if self.in_bag >= self.bag_to_exchange else 0
        if self.in_bag:
            self.board.subracks.value_by_terms(self.terms, self.vowels)
        else:
            self.board.subracks.value_at_the_end(self._face_value(1))
        self.board.move_list.empty()
        self.board.run()
        if not self.board.move_list.count:
            self.kept = self.sizes[0]
            return 0
        best = self.board.move_list.order[0] * self.board.move_list.stride
        merit = self.board.move_list.records[best]
        if self.in_bag:
            self._note(merit + self.board.subracks.floor)
        self._make_move(best)
        return self.board.move_list.records[best + SCORE]

    def _note(self, equity: int) -> int:
        stride = RACK_IN_A_TURN + self.rack_size
        if self.noted < MOST_TURNS * stride:
            self.turns[self.noted], self.turns[self.noted + 1] = self.kept, equity
            for place in range(self.rack_size):
                self.turns[self.noted + RACK_IN_A_TURN + place] = self.rack[place]
            self.noted += stride
        return 0

    def _make_move(self, record: int) -> int:
        records, returned = self.board.move_list.records, 0
        square, past_the_bag = records[record + 1] & SQUARE_MASK, self.in_bag
        for place in range(record + FIRST_TILE, record + FIRST_TILE + self.rack_size):
            letter = records[place]
            if not letter:
                break
            tile = self._take_from_rack(0 if letter >= AS_BLANK else letter)
            if square:
                while self.board.tiles[square]:
                    square += 1
                self.board.put(square, letter)
            else:
                self.bag[past_the_bag + returned] = tile
                returned += 1
        self.kept = self.sizes[0]
        self._draw()
        for place in range(returned):
            self.bag[self.in_bag] = self.bag[past_the_bag + place]
            self.in_bag += 1
        return 0

    def _take_from_rack(self, letter: int) -> int:
        place = 0
        while self.board.letter_of_tile[self.rack[place]] != letter:
            place += 1
        tile = self.rack[place]
        self.sizes[0] -= 1
        self.rack[place] = self.rack[self.sizes[0]]
        return tile

    def _draw(self) -> int:
        while self.in_bag and self.sizes[0] < self.rack_size:
            self.state = self.state * MULTIPLIER % MODULUS
            place = self.state % self.in_bag
            self.rack[self.sizes[0]] = self.bag[place]
            self.sizes[0] += 1
            self.in_bag -= 1
            self.bag[place] = self.bag[self.in_bag]
        return 0

    def _change_sides(self) -> int:
        for place in range(MAX_RACK):
            tile = self.rack[place]
            self.rack[place] = self.rack[MAX_RACK + place]
            self.rack[MAX_RACK + place] = tile
        self.sizes[0], self.sizes[1] = self.sizes[1], self.sizes[0]
        self.kept, self.others_kept = self.others_kept, self.kept
        self.mover = 1 - self.mover
        return 0

    def _face_value(self, side: int) -> int:
        """Of the mover's rack, or with 1 of the other player's."""
        total = 0
        for place in range(side * MAX_RACK, side * MAX_RACK + self.sizes[side]):
            total += self.board.values[self.board.letter_of_tile[self.rack[place]]]
        return total
