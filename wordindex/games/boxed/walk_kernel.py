"""A walk of the DAWG for the words of a box, which never take two letters running from one side."""

from __future__ import annotations

from wordindex.base.machine import bit, new_cells, new_ints, text_of
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edges,
    ends_word,
    letters_at,
    number_of,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

NO_SIDE = 0


class BoxWalk(Walker):
    def __init__(self, graph: Graph, sides: list[str], deadline: Deadline) -> None:
        self.attach(graph, graph.forwards(deadline), deadline)
        self.text = new_cells(self.memory, DEPTHS)
        self.side_of = new_ints(self.memory, graph.alphabet.size)
        self.held = 0
        for side, tiles in enumerate(sides, NO_SIDE + 1):
            for tile in tiles:
                letter = number_of(self, ord(tile))
                self.side_of[letter] = side
                self.held |= bit(self.group_of[letter])

    def find(self, shortest: int, longest: int) -> list[str]:
        """The letters of each word, in rising order."""
        require_size("the longest word", longest, 0, DEPTHS)
        self.found: list[str] = []
        self.shortest, self.longest = shortest, longest
        if longest:
            self._extend(self.dawg, 0, NO_SIDE)
        return self.found

    def _extend(self, node: int, length: int, side: int) -> int:
        letters = letters_at(self, node)
        for letter, place in edges(self, node, letters, letters & self.held):
            count_step(self)
            if self.side_of[letter] == NO_SIDE or self.side_of[letter] == side:
                continue
            edge = self.cells[place]
            self.text[length] = self.code_points[letter]
            if ends_word(edge) and length + 1 >= self.shortest:
                self.found.append(text_of(self.text, 0, length + 1))
            if length + 1 < self.longest:
                self._extend(target(edge), length + 1, self.side_of[letter])
        return 0
