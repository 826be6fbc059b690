"""Rollouts: a candidate move, a random rack for the opponent, and the best replies by equity.

A seed is a *deal*. It gives the opponent the same rack after every candidate, and the mover the
same tiles in the same order, so candidates differ by far less than their luck does.
"""

from __future__ import annotations

from wordindex.base.machine import bytes_of, cells_of, new_cells, new_ints, nogil
from wordindex.base.steps import require_size
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.move_list import FIRST_TILE, SCORE
from wordindex.games.scrabble.kernel.playout import MOST_TURNS, Playout
from wordindex.games.scrabble.leaves import UNITS_A_POINT
from wordindex.games.scrabble.move import NOWHERE
from wordindex.tiles.tile_set import AS_BLANK, MAX_TILE_KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.equipment import Equipment
    from wordindex.games.scrabble.move import Move

# What `outcomes` holds for each rollout.
POINTS = 0
LEAVES = 1
IN_BAG = 2
OUTCOME = 3


class Rollouts(Playout):
    def __init__(
        self,
        board: MoveGenerator,
        equipment: Equipment,
        candidates: Sequence[Move],
        unseen: bytes,
        plies: int,
        deadline: Deadline,
    ) -> None:
        """The board is set to the candidates' position. Play goes on for an even number of
        `plies`. With 0, or if the last finds the bag empty, it goes on to the end of the game."""
        for tile in unseen:
            require_size("a tile", tile, 0, MAX_TILE_KINDS)
        self.set_up(board, equipment, unseen)
        self.board.keep_to(deadline)
        self.board.move_list.keep_to(deadline)
        position = candidates[0]._position
        rack = position._rack or b""
        self.memory += unseen, rack
        self.unseen, self.unseen_count = bytes_of(unseen), len(unseen)
        self.first_rack, self.first_size = bytes_of(rack), len(rack)
        self.first_scoreless = min(position._scoreless, MOST_TURNS)
        self.first_score = int(any(position._scores))
        """For both players. Only whether it is 0 matters, to a game that stalls."""
        self.plies, self.count, self.stride = plies, len(candidates), self.board.move_list.stride
        self.records = new_cells(self.memory, self.count * self.stride)
        for number, move in enumerate(candidates):
            self._write(number * self.stride, move)

    def _write(self, record: int, move: Move) -> None:
        """As a move list would."""
        require_size("a move's tiles", len(move._spent), 0, self.first_size)
        if move._first != NOWHERE:
            row, column = divmod(move._first, self.board.columns)
            square = (row + 1) * self.board.side + column + 1
            self.records[record + 1] = self.board.twin_of(square) if move._down else square
        self.records[record + SCORE] = move.score
        for place, tile in enumerate(move._spent):
            letter = self.board.letter_of_tile[tile] | tile & AS_BLANK
            self.records[record + FIRST_TILE + place] = letter or AS_BLANK

    def play(self, numbers: Sequence[int], deals: bytes) -> list[list[tuple[float, int]]]:
        """For each of these candidates, and each 32-bit deal: the points that the mover gained on
        the opponent, their leaves included, and the tiles then in the bag. That is 0 only if the
        game ended, and otherwise at least 1."""
        memory: list[object] = []
        seeds, count, wanted = cells_of(deals), len(deals) // 4, len(numbers)
        chosen, outcomes = new_ints(memory, wanted), new_ints(memory, OUTCOME * wanted * count)
        for place, number in enumerate(numbers):
            require_size("a candidate", number, 0, self.count - 1)
            chosen[place] = number
        with nogil:
            for place in range(wanted):
                record = chosen[place] * self.stride
                self.place(self.records, record)
                for deal in range(count):
                    self._roll_out(record, seeds[deal], outcomes, OUTCOME * (place * count + deal))
                self.line.take_back(0)
        pairs = []
        for at in range(0, OUTCOME * wanted * count, OUTCOME):
            points = outcomes[at + POINTS] + float(outcomes[at + LEAVES]) / UNITS_A_POINT
            pairs.append((points, outcomes[at + IN_BAG]))
        return [pairs[place * count : (place + 1) * count] for place in range(wanted)]

    def _roll_out(self, candidate: int, deal: int, outcomes: memoryview, at: int) -> int:
        """The candidate's tiles are on the board, and stay there."""
        before, leaves, ended = self.line.saved, 0, True
        self._deal(deal)
        self.settle(self.records, candidate)
        for ply in range(1, MOST_TURNS):
            if self.is_over():
                break
            self.change_sides()
            best, draws = self.choose(), self.in_bag > 0
            score = self.settle(self.board.move_list.records, best)
            # The mover's leave, less the one that the other player kept a turn ago.
            leave = self.equity - score * UNITS_A_POINT
            leaves = leave + leaves if ply % 2 == 0 else -leave
            if ply == self.plies and draws and not self.is_over():
                ended = False
                break
            self.place(self.board.move_list.records, best)
        if ended:
            self.count_tiles_left()
        outcomes[at + POINTS] = self.scores[0] - self.scores[1]
        outcomes[at + LEAVES] = 0 if ended else leaves
        outcomes[at + IN_BAG] = 0 if ended else max(self.in_bag, 1)
        return self.line.take_back(before)

    def _deal(self, deal: int) -> int:
        self.seed(deal)
        for place in range(self.unseen_count):
            self.bag[place] = self.unseen[place]
        self.in_bag, self.scoreless = self.unseen_count, self.first_scoreless
        self.scores[0] = self.scores[1] = self.first_score
        self.mover, self.sizes[0] = 1, 0
        self.draw()
        self.change_sides()
        for place in range(self.first_size):
            self.rack[place] = self.first_rack[place]
        self.sizes[0] = self.first_size
        return 0
