"""One game between two players who each take the best move by equity, with the GIL released."""

from __future__ import annotations

from wordindex.base.machine import new_ints, nogil
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.playout import MODULUS, MOST_TURNS, Playout
from wordindex.games.scrabble.leaves import RACK_IN_A_TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.equipment import Equipment
    from wordindex.games.scrabble.leaves import Leaves


class SelfPlay(Playout):
    def __init__(self, equipment: Equipment, leaves: Leaves, deadline: Deadline) -> None:
        board = MoveGenerator(equipment, deadline)
        board.use_leaves(leaves)
        self.set_up(board, equipment, equipment.rules.full_bag)
        self.turns = new_ints(self.memory, MOST_TURNS * (RACK_IN_A_TURN + self.rack_size))

    def play(self, seed: int) -> tuple[int, int, list[int]]:
        """The two scores, and a row of numbers for each turn that began with tiles in the bag: how
        many tiles had been kept, the best equity, and the rack with the kept tiles first."""
        self.noted = 0
        self.seed(seed % (MODULUS - 1))
        with nogil:
            self._play()
        return self.scores[0], self.scores[1], [self.turns[at] for at in range(self.noted)]

    def _play(self) -> int:
        for _ in range(2):
            self.draw()
            self.change_sides()
        for _ in range(MOST_TURNS):
            best = self.choose()
            if best >= 0 and self.in_bag:
                self._note()
            self.place(self.board.move_list.records, best)
            self.settle(self.board.move_list.records, best)
            if self.is_over():
                break
            self.change_sides()
        return self.count_tiles_left()

    def _note(self) -> int:
        self.turns[self.noted], self.turns[self.noted + 1] = self.kept, self.equity
        for place in range(self.rack_size):
            self.turns[self.noted + RACK_IN_A_TURN + place] = self.rack[place]
        self.noted += RACK_IN_A_TURN + self.rack_size
        return 0
