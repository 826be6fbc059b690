"""The words that differ from others in one letter.

At each place of a word, every other edge of the DAWG's node is tried with the rest of the word.
"""

from __future__ import annotations

from wordindex.base.machine import new_cells, new_ints, text_of
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edges,
    ends_word,
    find_edge,
    letters_at,
    number_of,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph


class Changer(Walker):
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        self.attach(graph, graph.forwards(deadline), deadline)
        self.text = new_cells(self.memory, DEPTHS)
        self.word = new_ints(self.memory, DEPTHS)

    def neighbours(self, words: Iterable[str]) -> set[str]:
        """The letters of each word that is one change from any of these."""
        self.found: set[str] = set()
        for letters in words:
            require_size("a word's letters", len(letters), 0, DEPTHS)
            self.length = len(letters)
            for place in range(self.length):
                self.text[place] = ord(letters[place])
                self.word[place] = number_of(self, self.text[place])
            node = self.dawg
            for place in range(self.length):
                self._change(node, place)
                self.text[place] = ord(letters[place])
                node = target(self.cells[find_edge(self, node, self.word[place])])
        return self.found

    def _change(self, node: int, changed: int) -> int:
        letters = letters_at(self, node)
        for letter, place in edges(self, node, letters, letters):
            count_step(self)
            if letter != self.word[changed] and self._finishes(self.cells[place], changed):
                self.text[changed] = self.code_points[letter]
                self.found.add(text_of(self.text, 0, self.length))
        return 0

    def _finishes(self, edge: int, changed: int) -> bool:
        for place in range(changed + 1, self.length):
            edge = self.cells[find_edge(self, target(edge), self.word[place])]
            if not edge:
                return False
        return ends_word(edge) == 1
