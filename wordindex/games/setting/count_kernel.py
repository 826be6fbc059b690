"""Counts the flagged words on a square board of single letters, without spelling any.

The walk adds up the graph's counts as it goes, which gives each word's number. That number finds
the word's flag, and its bit in the set of those already counted.
"""

from __future__ import annotations

from wordindex.base.machine import bit, lowest, new_ints, new_masks, nogil
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import Walker, ends_word, find_edge, letters_at, number_of, target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

MAX_SIDE = 32
NEIGHBOURS = 8


class BoardCounter(Walker):
    def __init__(
        self, graph: Graph, counts: bytes, flags: bytes, side: int, deadline: Deadline
    ) -> None:
        """`counts` are those of the graph's `Numbering`. The board gets a border all round."""
        self.attach(graph, graph.forwards(deadline), deadline)
        require_size("the board's side", side, 1, MAX_SIDE)
        self.keep_to_words(counts, flags)
        self.seen_size = (len(flags) >> 6) + 1
        self.side, self.stride = side, side + 1
        self.offers = new_masks(self.memory, (side + 2) * self.stride + 1)
        """The bit of each cell's letter; 0 on the border and on the current path."""
        self.letters = new_ints(self.memory, (side + 2) * self.stride + 1)
        self.steps = new_ints(self.memory, NEIGHBOURS)
        way = 0
        for down in range(-1, 2):
            for across in range(-1, 2):
                if down or across:
                    self.steps[way] = down * self.stride + across
                    way += 1

    def count(self, board: str, shortest: int, longest: int) -> int:
        """`board` has its rows one after another."""
        require_size("the board's cells", len(board), self.side * self.side, self.side * self.side)
        memory: list[object] = []
        self.seen = new_masks(memory, self.seen_size)
        self.shortest, self.longest, self.total = shortest, longest, 0
        for row in range(self.side):
            for column in range(self.side):
                cell = (row + 1) * self.stride + column + 1
                self.letters[cell] = number_of(self, ord(board[row * self.side + column]))
                self.offers[cell] = bit(self.group_of[self.letters[cell]])
        with nogil:
            for cell in range((self.side + 2) * self.stride):
                if self.offers[cell]:
                    self._enter(cell, self.dawg, 0, 1)
        return self.total

    def _enter(self, cell: int, node: int, number: int, length: int) -> int:
        """`number` is that of the first word below the node."""
        count_step(self)
        place = find_edge(self, node, self.letters[cell])
        edge = self.cells[place]
        number += self.counts[place]
        if ends_word(edge) and self.shortest <= length <= self.longest:
            self.total += self.flags[number] & (self.seen[number >> 6] & bit(number & 63) == 0)
            self.seen[number >> 6] |= bit(number & 63)
        near = self._neighbours(cell, letters_at(self, target(edge)))
        offer = self.offers[cell]
        self.offers[cell] = 0
        while near:
            step = self.steps[lowest(near)]
            near &= near - 1
            self._enter(cell + step, target(edge), number + ends_word(edge), length + 1)
        self.offers[cell] = offer
        return 0

    def _neighbours(self, cell: int, letters: int) -> int:
        """One bit for each neighbour that offers any of these letters."""
        near = 0
        for way in range(NEIGHBOURS):
            near |= (self.offers[cell + self.steps[way]] & letters != 0) << way
        return near
