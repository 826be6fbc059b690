"""Plain walks of the DAWG: the words that some tiles can spell, and whether words are there."""

from __future__ import annotations

from wordindex.base.machine import (
    bit,
    cells_of,
    lowest,
    new_cells,
    new_ints,
    prefetch,
    resized,
    text_of,
)
from wordindex.base.steps import count_step, require_size
from wordindex.graph import LETTER_SLOTS
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edge_place,
    edges,
    ends_word,
    find_edge,
    follow,
    letters_at,
    make_edge,
    number_of,
    shares_bit,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

# A prefix in the queue: its edge, the place of the prefix one shorter, its last letter and, with
# flags, the number of the first word that starts so.
PARENT = 1
LAST_LETTER = 2
NUMBER = 3
PREFIX_SIZE = 4
FIRST_ROOM = 2048 * PREFIX_SIZE
MAX_ROOM = 1 << 28


class Speller(Walker):
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        self.attach(graph, graph.forwards(deadline), deadline)
        self.letter_count = graph.alphabet.size

    def find(
        self, tiles: str, blanks: int, reuse: bool, shortest: int, longest: int, by_length: bool
    ) -> list[str]:
        """The letters of each word that these tiles spell, in rising order within each length or
        over all. By length, the longest come first."""
        require_size("the longest word", longest, 0, DEPTHS)
        self.by_length = by_length
        self.found: list[list[str]] = [[] for _ in range(1 + longest * by_length)]
        self.shortest, self.longest = shortest, longest
        self.text = new_cells(self.memory, DEPTHS)
        self.path = new_cells(self.memory, DEPTHS)
        """The cell of each letter's edge."""
        self.stock = new_ints(self.memory, self.letter_count)
        held = 0
        for tile in tiles:
            letter = number_of(self, ord(tile))
            self.stock[letter] = DEPTHS if reuse else self.stock[letter] + 1
            held |= bit(self.group_of[letter])
        if longest:
            self._extend(self.dawg, 0, held, blanks)
        words = self.found.pop()
        while self.found:
            words += self.found.pop()
        return words

    def _extend(self, node: int, length: int, held: int, blanks: int) -> int:
        """`held` marks the groups still in stock. A blank is spent only on a letter that is not."""
        count_step(self)
        letters = letters_at(self, node)
        choices = letters if blanks else letters & held
        if self.filtered:
            prefetch(self.counts, node)
        for letter, place in edges(self, node, letters, choices):
            if not shares_bit(letter) or blanks or self.stock[letter] > 0:
                without = held if shares_bit(letter) else held & ~bit(letter)
                self._take(letter, place, length, held, without, blanks)
        return 0

    def _take(
        self, letter: int, place: int, length: int, held: int, without: int, blanks: int
    ) -> int:
        """`without` is what is held if this is the last of its letter."""
        self.text[length] = self.code_points[letter]
        edge, self.path[length] = self.cells[place], place
        if ends_word(edge) and length + 1 >= self.shortest and self._is_wanted(length):
            found = self.found[length * self.by_length]
            found.append(text_of(self.text, 0, length + 1))
        stock = self.stock[letter]
        held = held if stock > 1 else without
        blanks -= stock <= 0
        onward = letters_at(self, target(edge))
        if (onward if blanks else onward & held) and length + 1 < self.longest:
            self.stock[letter] = stock - 1
            self._extend(target(edge), length + 1, held, blanks)
            self.stock[letter] = stock
        return 0

    def _is_wanted(self, last: int) -> bool:
        if not self.filtered:
            return True
        number = self.counts[self.path[last]]
        for place in range(last):
            number += ends_word(self.cells[self.path[place]]) + self.counts[self.path[place]]
        return self.flags[number] != 0

    def check_lines(self, text: str) -> list[bool]:
        """Whether each line of the text is the letters of a word."""
        answers = []
        root = make_edge(self.dawg, False)
        edge = root
        for char in text:
            if char == "\n":
                count_step(self)
                answers.append(ends_word(edge) == 1)
                edge = root
            elif self.shared_groups:
                edge = self.cells[find_edge(self, target(edge), number_of(self, ord(char)))]
            else:
                edge = follow(self, target(edge), number_of(self, ord(char)))
        answers.append(ends_word(edge) == 1)
        return answers


class Hunter(Walker):
    """Spells with letters that never run out, breadth first.

    The queue then has prefixes by length, and in rising order within a length, so a hunt needs no
    sort. A node is fetched when its prefix joins the queue, long before it is read.
    """

    def __init__(self, graph: Graph, most_prefixes: int, deadline: Deadline) -> None:
        require_size("the most prefixes", most_prefixes, 0, MAX_ROOM // PREFIX_SIZE)
        self.attach(graph, graph.forwards(deadline), deadline)
        self.most_room = most_prefixes * PREFIX_SIZE

    def find(self, tiles: str, shortest: int, longest: int) -> list[str] | None:
        """The letters of each word, longest first.

        None if a tile shares its group with other letters, or if the queue would be too long.
        """
        require_size("the longest word", longest, 0, DEPTHS)
        held = 0
        for tile in tiles:
            held |= bit(self.group_of[number_of(self, ord(tile))])
        if held & self.shared_groups:
            return None
        self.text = new_cells(self.memory, DEPTHS)
        starts = new_ints(self.memory, DEPTHS + 2)
        self.buffer = bytearray()
        self._make_room(FIRST_ROOM)
        self.queue[0], self.queue[NUMBER] = make_edge(self.dawg, False), 0
        starts[1] = PREFIX_SIZE
        length = 0
        while length < longest and starts[length] < starts[length + 1]:
            starts[length + 2] = self._extend(starts[length], starts[length + 1], held)
            if not starts[length + 2]:
                return None
            length += 1
        found: list[str] = []
        while length >= max(shortest, 1):
            self._spell(starts[length], starts[length + 1], length, found)
            length -= 1
        return found

    def _make_room(self, room: int) -> int:
        self.buffer = resized(self.buffer, 4 * room)
        self.queue, self.room = cells_of(self.buffer), room
        return 0

    def _extend(self, start: int, stop: int, held: int) -> int:
        """Queue the prefixes one letter longer than these. Gives the new end, or 0 if too far."""
        tail = stop
        for parent in range(start, stop, PREFIX_SIZE):
            count_step(self)
            if tail + LETTER_SLOTS * PREFIX_SIZE > self.room:
                if self.room >= self.most_room:
                    return 0
                self._make_room(min(2 * self.room, self.most_room + FIRST_ROOM))
            queue = self.queue
            node = target(queue[parent])
            letters = letters_at(self, node)
            choices, number = letters & held, queue[parent + NUMBER] + ends_word(queue[parent])
            while choices:
                letter = lowest(choices)
                choices &= choices - 1
                place = edge_place(self, node, letters, letter)
                edge = self.cells[place]
                prefetch(self.cells, target(edge))
                queue[tail], queue[tail + PARENT] = edge, parent
                queue[tail + LAST_LETTER] = self.code_points[letter]
                if self.filtered:
                    prefetch(self.counts, target(edge))
                    queue[tail + NUMBER] = number + self.counts[place]
                tail += PREFIX_SIZE
        return tail

    def _spell(self, start: int, stop: int, length: int, found: list[str]) -> int:
        """List the words among the prefixes of one length."""
        queue, text = self.queue, self.text
        for word in range(start, stop, PREFIX_SIZE):
            count_step(self)
            if ends_word(queue[word]) and (not self.filtered or self.flags[queue[word + NUMBER]]):
                prefix = word
                for place in range(length - 1, -1, -1):
                    text[place] = queue[prefix + LAST_LETTER]
                    prefix = queue[prefix + PARENT]
                found.append(text_of(text, 0, length))
        return 0


def are_short(words: list[str], longest: int) -> bool:
    for word in words:  # noqa: SIM110 - a generator would not compile to a plain loop
        if not isinstance(word, str) or len(word) > longest:
            return False
    return True
