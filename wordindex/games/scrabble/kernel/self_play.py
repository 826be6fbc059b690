"""One game between two players who each take the best move by equity, with the GIL released."""

from __future__ import annotations

from wordindex.base.machine import bytes_of, new_ints, nogil
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.move_list import FIRST_TILE, SCORE, SQUARE_MASK
from wordindex.games.scrabble.leaves import RACK_IN_A_TURN
from wordindex.tiles.rules import ENDINGS
from wordindex.tiles.tile_set import AS_BLANK, MAX_RACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.equipment import Equipment
    from wordindex.games.scrabble.leaves import Leaves

MOST_TURNS = 256
"""A game is broken off here, as under some rules one in which nobody can score has no end."""
# Park and Miller's generator, which needs no more than 63 bits.
MODULUS = (1 << 31) - 1
MULTIPLIER = 48271


class SelfPlay:
    def __init__(self, equipment: Equipment, leaves: Leaves, deadline: Deadline) -> None:
        self.board = MoveGenerator(equipment, deadline)
        self.board.use_leaves(leaves)
        self.rack_size, self.ending = self.board.rack_size, ENDINGS[equipment.rules.ending]
        bag = equipment.rules.full_bag
        bag_bytes, rack_bytes = bytearray(bag) + bytes(MAX_RACK), bytearray(2 * MAX_RACK)
        self.memory: list[object] = [bag_bytes, rack_bytes]
        self.bag, self.in_bag = bytes_of(bag_bytes), len(bag)
        self.rack = bytes_of(rack_bytes)
        """The mover's tiles, and from `MAX_RACK` on the other player's."""
        self.sizes = new_ints(self.memory, 2)
        self.scores = new_ints(self.memory, 2)
        self.turns = new_ints(self.memory, MOST_TURNS * (RACK_IN_A_TURN + self.rack_size))
        self.kept = self.others_kept = self.mover = 0

    def play(self, seed: int) -> tuple[int, int, list[int]]:
        """The two scores, and a row of numbers for each turn that began with tiles in the bag: how
        many tiles had been kept, the best equity, and the rack with the kept tiles first."""
        self.noted = 0
        self.state = seed % (MODULUS - 1) + 1
        with nogil:
            self._play()
        own, other = [self._face_value(side) if self.sizes[side] else None for side in range(2)]
        self.scores[self.mover] += self.ending.points(own, other)
        self.scores[1 - self.mover] += self.ending.points(other, own)
        return self.scores[0], self.scores[1], [self.turns[at] for at in range(self.noted)]

    def _play(self) -> int:
        for _ in range(2):
            self._draw()
            self._change_sides()
        scoreless = 0
        for _ in range(MOST_TURNS):
            score = self._take_turn()
            self.scores[self.mover] += score
            scoreless = 0 if score else scoreless + 1
            if not self.sizes[0] or (scoreless and self._has_stalled(scoreless)):
                break
            self._change_sides()
        return 0

    def _has_stalled(self, scoreless: int) -> bool:
        """It takes the GIL, but few turns score nothing."""
        return self.ending.has_stalled(scoreless, (self.scores[0], self.scores[1]))

    def _take_turn(self) -> int:
        self.board.take_rack(self.rack, self.sizes[0])
        self.board.rank_by_equity(self.in_bag, 0 if self.in_bag else self._face_value(1))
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
        self.turns[self.noted], self.turns[self.noted + 1] = self.kept, equity
        for place in range(self.rack_size):
            self.turns[self.noted + RACK_IN_A_TURN + place] = self.rack[place]
        self.noted += RACK_IN_A_TURN + self.rack_size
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
