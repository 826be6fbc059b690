"""The DAWG as an ordered set: whether it has a key, and each key's number in rising order.

Counting the keys below each node numbers them, so the numbers need not be stored. Neither class
changes once it is made, so threads share them.
"""

from __future__ import annotations

from wordindex.base import MAX_KEY
from wordindex.base.machine import (
    bytes_of,
    cells_of,
    copy_cells,
    new_cells,
    new_scratch_cells,
    text_of,
)
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import (
    PAIR,
    Walker,
    edges,
    ends_word,
    find_edge,
    letters_at,
    make_edge,
    number_of,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

ABSENT = -1


class KeySet(Walker):
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        self.attach(graph, graph.forwards(deadline), deadline)

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and ends_word(self._edge_after(key)) == 1

    def has_prefix(self, prefix: str) -> bool:
        return self._edge_after(prefix) != 0

    def _edge_after(self, text: str) -> int:
        edge = make_edge(self.dawg, False)
        for char in text:
            edge = self.cells[find_edge(self, target(edge), number_of(self, ord(char)))]
            if not edge:
                break
        return edge


class Numbering(Walker):
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        data = graph.forwards(deadline)
        self.attach(graph, data, deadline)
        self.cell_count = len(data) // 4
        stored = graph.stored_counts(deadline)
        if stored is None:
            self.counts = new_cells(self.memory, self.cell_count)
            """Beside each cell: for a node, the keys below; for an edge, those of earlier edges."""
            self._count(self.dawg)
        else:
            require_size("the bytes of counts", len(stored), len(data), len(data))
            self.memory.append(stored)
            self.counts = cells_of(stored)

    def counts_bytes(self) -> bytes:
        return copy_cells(self.counts, self.cell_count)

    def _count(self, node: int) -> int:
        total = 0
        letters = letters_at(self, node)
        for _, place in edges(self, node, letters, letters):
            count_step(self)
            edge = self.cells[place]
            if target(edge) and not self.counts[target(edge)]:
                self._count(target(edge))
            self.counts[place] = total
            total += self._keys_through(edge)
        self.counts[node] = total
        return 0

    def _keys_through(self, edge: int) -> int:
        return ends_word(edge) + self.counts[target(edge)]

    def number(self, key: str) -> int:
        """ABSENT for what is no key."""
        first, edge = self._descend(key)
        return first if ends_word(edge) else ABSENT

    def flagged(self, keys: list[str], flags: bytes) -> list[str]:
        """The keys whose numbers have a flag. Each goes on from where it parts from the last."""
        require_size("the flags", len(flags), self.counts[self.dawg], self.counts[self.dawg])
        memory: list[object] = []
        trail = new_scratch_cells(memory, PAIR * (MAX_KEY + 1))
        """After each character, the edge and the number of the first key that starts so."""
        trail[0], trail[1] = make_edge(self.dawg, False), 0
        flag_of, kept, previous = bytes_of(flags), [], ""
        for key in keys:
            require_size("a key's characters", len(key), 1, MAX_KEY)
            depth = 0
            while depth < len(key) and depth < len(previous) and key[depth] == previous[depth]:
                depth += 1
            edge, first = trail[PAIR * depth], trail[PAIR * depth + 1]
            while depth < len(key):
                place = find_edge(self, target(edge), number_of(self, ord(key[depth])))
                first += ends_word(edge) + self.counts[place]
                edge, depth = self.cells[place], depth + 1
                trail[PAIR * depth], trail[PAIR * depth + 1] = edge, first
            if ends_word(edge) and flag_of[first]:
                kept.append(key)
            previous = key
        return kept

    def span(self, prefix: str) -> range:
        """The numbers of the keys that start so."""
        first, edge = self._descend(prefix)
        return range(first, first + self._keys_through(edge))

    def _descend(self, text: str) -> tuple[int, int]:
        first, edge = 0, make_edge(self.dawg, False)
        for char in text:
            place = find_edge(self, target(edge), number_of(self, ord(char)))
            first += ends_word(edge) + self.counts[place]
            edge = self.cells[place]
            if not edge:
                break
        return first, edge

    def keys(self, start: int, stop: int) -> list[str]:
        """The keys of these numbers. It cannot be stopped, so ask for few at a time."""
        memory: list[object] = []
        found: list[str] = []
        self._collect(self.dawg, new_scratch_cells(memory, MAX_KEY), 0, start, stop, found)
        return found

    def _collect(
        self, node: int, text: memoryview, length: int, start: int, stop: int, found: list[str]
    ) -> int:
        """`start` and `stop` count from the node's first key."""
        letters = letters_at(self, node)
        for letter, place in edges(self, node, letters, letters):
            before, edge = self.counts[place], self.cells[place]
            if before >= stop:
                return 0
            if before + self._keys_through(edge) > start:
                text[length] = self.code_points[letter]
                if ends_word(edge) and before >= start:
                    found.append(text_of(text, 0, length + 1))
                before += ends_word(edge)
                self._collect(target(edge), text, length + 1, start - before, stop - before, found)
        return 0
