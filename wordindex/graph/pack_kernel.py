"""Packs a DAWG into the streams of a compact index, and unpacks them. See docs/format.md.

Nodes come children first, so the edge that first reaches a node need not name it. Other edges name
the most popular nodes by rank, and the rest by distance. An edge can name only an earlier node, so
the graph has no cycle.
"""

from __future__ import annotations

from wordindex.base.machine import (
    bytes_of,
    cells_of,
    copy_cells,
    new_cells,
    new_scratch_cells,
    resized,
)
from wordindex.base.steps import Stepper, count_step, counted_range
from wordindex.graph.nodes import (
    CELLS_AN_EDGE,
    FIRST_NODE,
    MAX_CELLS,
    PAIR,
    Walker,
    edges,
    ends_word,
    letters_at,
    make_edge,
    number_of,
    target,
    write_node,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Alphabet, Graph

# A label is a letter's place in the alphabet, above two flags.
LAST_EDGE = 1
WORD_ENDS = 2
FLAG_BITS = 2

# The kinds of edge, by how they name the next node.
LEAF = 0
NEW = 1
POPULAR = 2
EARLIER = 3

# A number takes seven bits of each byte, lowest first.
MORE_BYTES = 0x80
DIGIT_BITS = 7
MAX_NUMBER_BITS = 4 * DIGIT_BITS
LONGEST_VARINT = 5

LEAST_POPULAR = 3
"""A node that fewer edges name is not worth its place in the table."""
MOST_POPULAR_NODES = 1 << 2 * DIGIT_BITS

# What is kept of each node, from 1 on: its position, the keys below it, and its longest path.
KEYS = 1
HEIGHT = 2
FACTS = 3
UNCLAIMED = 0x7FFFFFFF
"""In place of a node's number, while a new child is still on the stack."""


class Packer(Walker):
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        data = graph.forwards(deadline)
        self.attach(graph, data, deadline)
        self.places = new_cells(self.memory, graph.alphabet.size)
        """Each letter's place in the alphabet, by its number."""
        for place, letter in enumerate(graph.alphabet.letters):
            self.places[number_of(self, ord(letter))] = place
        cells = len(data) // 4
        self.order = new_cells(self.memory, cells)
        """Each node's number, by its position."""
        self.first_met = new_cells(self.memory, cells)
        """For each node's position, the cell of the edge that first reached it."""
        self.labels, self.kinds = new_cells(self.memory, cells), new_cells(self.memory, cells)
        # For each edge that must name its node: the numbers of its own node and of that one.
        self.parents, self.named = new_cells(self.memory, cells), new_cells(self.memory, cells)
        self.nodes = self.edges = self.namings = 0
        self._visit(self.dawg)

    def _visit(self, node: int) -> int:
        """Finish the node's children, and then write it."""
        letters = letters_at(self, node)
        for _, place in edges(self, node, letters, letters):
            count_step(self)
            child = target(self.cells[place])
            if child and not self.first_met[child]:
                self.first_met[child] = place
                self._visit(child)
        self.nodes += 1
        for letter, place in edges(self, node, letters, letters):
            self._write_edge(letter, place)
        self.order[node] = self.nodes
        self.labels[self.edges - 1] |= LAST_EDGE
        return 0

    def _write_edge(self, letter: int, place: int) -> int:
        edge = self.cells[place]
        child = target(edge)
        self.labels[self.edges] = self.places[letter] << FLAG_BITS | WORD_ENDS * ends_word(edge)
        if not child or self.first_met[child] == place:
            self.kinds[self.edges] = NEW if child else LEAF
        else:
            self.kinds[self.edges] = EARLIER
            self.parents[self.namings], self.named[self.namings] = self.nodes, self.order[child]
            self.namings += 1
        self.edges += 1
        return 0

    def streams(self) -> list[bytes]:
        """In the order of `container.PACKED_GRAPH`. It can be called once."""
        from collections import Counter  # slow to import, and a query only unpacks

        counts = Counter(memoryview(copy_cells(self.named, self.namings)).cast("I"))
        popular = [
            n for n, count in counts.most_common(MOST_POPULAR_NODES) if count >= LEAST_POPULAR
        ]
        table, ranks = new_cells(self.memory, len(popular)), new_cells(self.memory, self.nodes + 1)
        for rank, node in enumerate(popular):
            table[rank], ranks[node] = node, rank + 1
        # Both results overwrite what has been read already.
        naming = by_rank = by_distance = 0
        for edge in range(self.edges):
            if self.kinds[edge] == EARLIER:
                parent, child = self.parents[naming], self.named[naming]
                naming += 1
                if ranks[child]:
                    self.kinds[edge], self.named[by_rank] = POPULAR, ranks[child] - 1
                    by_rank += 1
                else:
                    self.parents[by_distance] = parent - child
                    by_distance += 1
        return [
            _varints(self.labels, self.edges),
            _varints(self.kinds, self.edges),
            _varints(self.named, by_rank),
            _varints(self.parents, by_distance),
            _varints(table, len(popular)),
        ]


def _varints(numbers: memoryview, count: int) -> bytes:
    buffer = bytearray(LONGEST_VARINT * count + 1)
    data, size = bytes_of(buffer), 0
    for place in range(count):
        number = numbers[place]
        while number >= MORE_BYTES:
            data[size] = number % MORE_BYTES | MORE_BYTES
            size, number = size + 1, number >> DIGIT_BITS
        data[size] = number
        size += 1
    return bytes(buffer[:size])


class UnsoundError(Exception):
    """The streams are no graph."""


class _Varints:
    """A stream, decoded without a branch: the lengths of its numbers cannot be predicted."""

    def __init__(self, stream: bytes, stepper: Stepper) -> None:
        self.memory: list[object] = []
        self.numbers = new_scratch_cells(self.memory, len(stream) + 1)
        self.count = 0
        self._decode(stream, stepper)

    def _decode(self, stream: bytes, stepper: Stepper) -> int:
        data, numbers = bytes_of(stream), self.numbers
        count = number = shift = 0
        for place in counted_range(stepper, 0, len(stream)):
            if shift == MAX_NUMBER_BITS:
                raise UnsoundError("a number of its graph is too large")
            goes_on = data[place] >> DIGIT_BITS
            number |= (data[place] & (MORE_BYTES - 1)) << shift
            numbers[count] = number
            count += 1 - goes_on
            number, shift = number * goes_on, (shift + DIGIT_BITS) * goes_on
        if shift:
            raise UnsoundError("a number of its graph is cut short")
        numbers[count] = 0  # a reader may look one past the end
        self.count = count
        return 0


class Unpacker(Walker):
    """It trusts nothing: what comes out is safe to walk, or `UnsoundError` says why not."""

    def __init__(
        self, streams: list[bytes], alphabet: Alphabet, nodes: int, deadline: Deadline
    ) -> None:
        self.use_alphabet(alphabet, deadline)
        labels, kinds, popular, distances, table = streams
        self.memory += streams
        self.labels, self.labels_size = bytes_of(labels), len(labels)
        self.kinds, self.edges = bytes_of(kinds), len(kinds)
        self.nodes = self.whole = nodes
        room = FIRST_NODE + self.width * nodes
        room += self.edges * (CELLS_AN_EDGE if self.shared_groups else 1)
        if not 0 < nodes <= self.edges or room > MAX_CELLS:
            raise UnsoundError("its graph has an impossible size")
        self.popular, self.distances = _Varints(popular, self), _Varints(distances, self)
        self._look_up_popular_nodes(_Varints(table, self))
        self.data = resized(bytearray(4 * FIRST_NODE), 4 * room)
        self.cells = cells_of(self.data)
        self.facts = new_scratch_cells(self.memory, FACTS * (nodes + 1))
        self.facts[0] = self.facts[KEYS] = self.facts[HEIGHT] = 0
        self.stack = new_cells(self.memory, nodes + 1)
        self.stack_height = 0
        self._number_letters(alphabet.letters)

    def _number_letters(self, letters: str) -> None:
        self.letter_count = len(letters)
        self.letters = new_scratch_cells(self.memory, self.letter_count)
        for place in range(self.letter_count):
            self.letters[place] = number_of(self, ord(letters[place]))
        self.pairs = new_scratch_cells(self.memory, PAIR * self.letter_count)

    def _look_up_popular_nodes(self, table: _Varints) -> int:
        """A rank past the table's end gives 0, which is no node."""
        ranks = self.popular.numbers
        for place in range(self.popular.count):
            count_step(self)
            ranks[place] = table.numbers[min(ranks[place], table.count)]
        return 0

    def unpack(self, keys: int, longest: int) -> tuple[bytearray, int]:
        """The cells and the root of a graph that has this many keys, none longer than `longest`."""
        self.most_keys, self.longest, self.size, self.done = keys, longest, FIRST_NODE, 0
        self._read_edges()
        root = FACTS * self.nodes
        if self.done != self.nodes or self.stack_height != 1 or self.facts[root + KEYS] != keys:
            raise UnsoundError("its graph does not hold its words")
        return resized(self.data, 4 * self.size), self.facts[root]

    def _read_edges(self) -> int:
        """Gather each node's edges in `pairs`, which name nodes by their numbers at first."""
        labels, popular, distances = self.labels, self.popular.numbers, self.distances.numbers
        at = by_rank = by_distance = stop = new_children = 0
        node, previous = 1, -1
        for edge in range(self.edges):
            label = shift = 0
            while True:
                if at == self.labels_size or shift == MAX_NUMBER_BITS:
                    raise UnsoundError("a label of its graph is cut short or too large")
                label |= (labels[at] & (MORE_BYTES - 1)) << shift
                at, shift = at + 1, shift + DIGIT_BITS
                if labels[at - 1] < MORE_BYTES:
                    break
            letter, kind = label >> FLAG_BITS, self.kinds[edge]
            if not previous < letter < self.letter_count:
                raise UnsoundError("a node's letters are out of order")
            # By arithmetic, as a branch on the kind would be mispredicted half the time. Past the
            # end of either stream this names no earlier node, so neither is overrun.
            child = (kind == POPULAR) * popular[by_rank]
            child += (kind == EARLIER) * (node - distances[by_distance])
            names_none = (kind > NEW) & ((child <= 0) | (child >= node))
            if names_none | (kind == LEAF) & (label & WORD_ENDS == 0):
                raise UnsoundError("an edge leads to no node and no word")
            by_rank, by_distance = by_rank + (kind == POPULAR), by_distance + (kind == EARLIER)
            new_children += kind == NEW
            self.pairs[stop] = self.letters[letter]
            self.pairs[stop + 1] = make_edge(
                child + (kind == NEW) * UNCLAIMED, label & WORD_ENDS != 0
            )
            stop, previous = stop + PAIR, letter
            if label & LAST_EDGE:
                self._add_node(node, stop, new_children)
                node, previous, stop, new_children = node + 1, -1, 0, 0
        if stop or (at, by_rank, by_distance) != (
            self.labels_size,
            self.popular.count,
            self.distances.count,
        ):
            raise UnsoundError("its graph has edges left over")
        return 0

    def _add_node(self, node: int, stop: int, new_children: int) -> int:
        """Turn the numbers in `pairs` into positions, work out the node's facts, and write it."""
        count_step(self)
        facts, pairs, stack = self.facts, self.pairs, self.stack
        bottom = claimed = self.stack_height - new_children
        if bottom < 0 or node > self.nodes:
            raise UnsoundError("its graph has too few nodes for its edges")
        keys = height = 0
        for place in range(1, stop, PAIR):
            child, word_ends = pairs[place] >> 1, pairs[place] & 1
            is_new = child == UNCLAIMED
            child += is_new * (stack[claimed] - child)
            claimed += is_new
            keys += word_ends + facts[FACTS * child + KEYS]
            height = max(height, facts[FACTS * child + HEIGHT] + 1)
            pairs[place] = make_edge(facts[FACTS * child], word_ends == 1)
        if keys > self.most_keys or height > self.longest:
            raise UnsoundError("its graph has too many words, or too long a word")
        facts[FACTS * node] = self.size
        facts[FACTS * node + KEYS], facts[FACTS * node + HEIGHT] = keys, height
        self.size += write_node(self, self.size, pairs, 0, stop)
        stack[bottom], self.stack_height, self.done = node, bottom + 1, node
        return 0
