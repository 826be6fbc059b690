"""How a graph lays out its nodes, and the steps that every walk of it shares.

A node is a mask of its letters (`width` cells), then one edge for each letter in rising order. An
edge is the next node's position times two, plus one if a word ends there. Node 0 has no letters,
so the edge 0 leads nowhere. Letters count from 1.

In a large alphabet, rare letters share a bit of the mask (see `Alphabet`). In place of an edge,
such a group has the offset of a list at the node's end: a count, then each letter and its edge.

The DAWG spells words forwards. The GADDAG spells each prefix of a word backwards, and then its
letter 0, the *separator*, leads into the DAWG for the rest. Only the separators of short prefixes
hold that link; the others hold 0, and the walker finds the place from the DAWG's root. That makes
the graph two fifths smaller, and few searches get that far.

Compiled kernels have this module pasted in, with the types of `nodes.pxi`.
"""

from __future__ import annotations

from wordindex.base import MAX_LETTERS
from wordindex.base.machine import (
    bit,
    bytes_of,
    cells_of,
    join,
    low_half,
    lowest,
    popcount,
    prefetch,
)
from wordindex.base.steps import Stepper, require_size
from wordindex.graph import FIRST_SHARED, LETTER_SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.base.deadline import Deadline
    from wordindex.graph import Alphabet, Graph

SEPARATOR = 0
LINKED_PREFIX = 5
DEPTHS = MAX_LETTERS + 2
"""Room for the longest word, and a step beyond each end."""
PAIR = 2
"""The cells of a letter and its edge, in a shared group's list."""
FIRST_NODE = 2
"""The cells before it are node 0, which has no letters."""
MAX_CELLS = 1 << 30
CELLS_AN_EDGE = 4
"""At most: its group's offset and count, its letter, and the edge itself."""


def make_edge(node: int, word_ends: bool) -> int:
    return node << 1 | word_ends


def target(edge: int) -> int:
    return edge >> 1


def ends_word(edge: int) -> int:
    return edge & 1


class Walker(Stepper):
    """The state of one search. It is never shared, so searches run side by side."""

    def use_alphabet(self, alphabet: Alphabet, deadline: Deadline) -> None:
        self.keep_to(deadline)
        self.memory: list[object] = [alphabet]
        self.width, self.shared_groups = alphabet.width, alphabet.shared_groups
        self.code_points = cells_of(alphabet.code_points)
        self.group_of = bytes_of(alphabet.group_of)
        numbers = alphabet.numbers
        self.numbers, self.numbers_size = cells_of(numbers), len(numbers)

    def attach(self, graph: Graph, data: memoryview, deadline: Deadline) -> None:
        self.use_alphabet(graph.alphabet, deadline)
        self.memory.append(data)
        self.cells = cells_of(data)
        self.dawg, self.gaddag = graph.dawg, graph.gaddag
        self.filtered = False

    def keep_to_words(self, counts: bytes | memoryview, flags: bytes) -> None:
        """For a search that lists only words with a flag. `counts` are those of `Numbering`."""
        require_size("the counts", len(counts) // 4, self.dawg + 1, len(counts))
        self.vocabulary = counts, flags
        self.counts, self.flags, self.filtered = cells_of(counts), bytes_of(flags), True
        require_size("the flags", len(flags), self.counts[self.dawg], self.counts[self.dawg])


def number_of(walker: Walker, code_point: int) -> int:
    """A letter's number, or 0 for what the alphabet lacks."""
    return walker.numbers[code_point] if code_point < walker.numbers_size else 0


def letters_at(walker: Walker, node: int) -> int:
    """The node's mask."""
    if walker.width == 1:
        return walker.cells[node]
    return join(walker.cells[node], walker.cells[node + 1])


def edge_place(walker: Walker, node: int, letters: int, group: int) -> int:
    """The cell of a group that is among the node's `letters`."""
    return node + walker.width + popcount(letters & (bit(group) - 1))


def edge_at(walker: Walker, node: int, letters: int, letter: int) -> int:
    """The edge for a letter that is among the node's `letters`, and is a group by itself."""
    return walker.cells[edge_place(walker, node, letters, letter)]


def fetch_children(walker: Walker, node: int, letters: int, choices: int) -> int:
    """A large graph lies outside the processor's cache, and a walk spends its time waiting."""
    while choices:
        prefetch(walker.cells, target(edge_at(walker, node, letters, lowest(choices))))
        choices &= choices - 1
    return 0


def edges(walker: Walker, node: int, letters: int, groups: int) -> Iterator[tuple[int, int]]:
    """Each letter of these `groups` of the node's `letters`, rising, with the cell of its edge.

    Compiled, a loop over it is written out in place, so it costs no call and cannot `break`.
    """
    while groups:
        group = lowest(groups)
        groups &= groups - 1
        place = edge_place(walker, node, letters, group)
        if not walker.shared_groups & bit(group):
            yield group, place
        else:
            for letter, listed in _listed_edges(walker, node, place):  # noqa: UP028
                yield letter, listed


def _listed_edges(walker: Walker, node: int, place: int) -> Iterator[tuple[int, int]]:
    """Those of the shared group whose cell is `place`."""
    first = node + walker.cells[place] + PAIR
    for listed in range(first, first + PAIR * walker.cells[first - PAIR], PAIR):
        yield _listed_letter(walker, listed), listed


def _listed_letter(walker: Walker, place: int) -> int:
    return walker.cells[place - 1]


def shares_bit(letter: int) -> bool:
    """Whether a mask can have this letter's bit for the sake of another letter."""
    return letter >= FIRST_SHARED


def follow(walker: Walker, node: int, letter: int) -> int:
    """The edge for a letter that is a group by itself; 0 if there is none, or for any other."""
    letters = letters_at(walker, node)
    if letter >= LETTER_SLOTS or not letters & bit(letter):
        return 0
    return edge_at(walker, node, letters, letter)


def find_edge(walker: Walker, node: int, letter: int) -> int:
    """The cell of the edge for any letter of a DAWG's node, or 0, which is a cell that holds 0."""
    letters = letters_at(walker, node)
    group = walker.group_of[letter]
    if not letters & bit(group):
        return 0
    place = edge_place(walker, node, letters, group)
    if letter == group:
        return place
    for other, listed in _listed_edges(walker, node, place):
        if other == letter:
            return listed
    return 0


def cross_separator(walker: Walker, node: int, word: memoryview, start: int, stop: int) -> int:
    """The DAWG node after `word[start:stop]`, from the GADDAG node that spelt it backwards."""
    node = target(walker.cells[node + walker.width])
    if not node:
        node = walker.dawg
        for place in range(start, stop):
            node = target(walker.cells[find_edge(walker, node, word[place])])
    return node


def write_node(writer: Walker, node: int, pairs: memoryview, start: int, stop: int) -> int:
    """`pairs[start:stop]` are letters in rising order, each with its edge. Gives the length."""
    cells = writer.cells
    letters = 0
    for pair in range(start, stop, PAIR):
        letters |= bit(writer.group_of[pairs[pair]])
    cells[node] = low_half(letters)
    cells[node + 1] = letters >> 32
    place = node + writer.width
    end = place + popcount(letters)
    listed, count = -1, 0
    for pair in range(start, stop, PAIR):
        group = writer.group_of[pairs[pair]]
        if not writer.shared_groups & bit(group):
            cells[place] = pairs[pair + 1]
            place += 1
            continue
        if group != listed:
            listed, count = group, end
            cells[place], cells[count] = end - node, 0
            place, end = place + 1, end + 1
        cells[count] += 1
        cells[end], cells[end + 1] = pairs[pair], pairs[pair + 1]
        end += PAIR
    return end - node
