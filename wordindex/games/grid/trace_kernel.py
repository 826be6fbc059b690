"""Traces words on a letter grid, beside the DAWG.

Each cell offers a mask of letters: one, all for a blank, none for a hole, the border or a cell on
the current path. So a cell's eight neighbours are tested without a branch.

A minimal graph has no id for a word, so a word is known by its key: its letters, six bits each.
When a key fills up, it is swapped for its slot in the table, which keeps keys exact at any length.
"""

from __future__ import annotations

from wordindex.base.machine import (
    bit,
    cells_of,
    lowest,
    new_cells,
    new_ints,
    new_masks,
    new_scratch_cells,
    nogil,
    scatter,
    text_of,
)
from wordindex.base.steps import count_step, require_size
from wordindex.graph import LETTER_BITS, LETTER_SLOTS, MAX_GROUPS, NO_LETTER
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edges,
    ends_word,
    find_edge,
    letters_at,
    number_of,
    shares_bit,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

MAX_SIDE = 32
PREFIX_MARK = 63
"""The bit that tells a full key in the table from a word."""
FULL_KEY = (PREFIX_MARK // LETTER_BITS - 1) * LETTER_BITS
"""A key with bits from here on has no room for another letter."""
SHARED_DIGITS = 4
"""In a key, a letter of a shared group is that group and then its number, in base 63."""
NEIGHBOURS = 8
# The first size of the table, which is enough for the densest boards known, and how it grows.
MIN_SLOTS = 256
SLOTS_A_CELL = 160
GROWTH = 8
NOTES_A_SLOT = 12
"""The table is at most half full, and a word of 11 letters takes 23 notes."""


class TableFullError(Exception):
    """The search starts again, with more room."""


class Tracer(Walker):
    def __init__(self, graph: Graph, rows: list[list[str]], blank: str, deadline: Deadline) -> None:
        """Rows share one border cell, and the board has a border row above and below."""
        require_size("the board's rows", len(rows), 1, MAX_SIDE)
        require_size("the board's columns", len(rows[0]), 1, MAX_SIDE)
        for row in rows:
            require_size("a row's cells", len(row), len(rows[0]), len(rows[0]))
        self.attach(graph, graph.forwards(deadline), deadline)
        self.stride = len(rows[0]) + 1
        self.size = (len(rows) + 2) * self.stride + 1
        self.slots = MIN_SLOTS
        while self.slots < SLOTS_A_CELL * len(rows) * len(rows[0]):
            self.slots *= 2
        self.offers = new_masks(self.memory, 2 * self.size)
        """What each cell offers now, then what each offers when it is free."""
        self.heads = new_ints(self.memory, self.size)
        """Each cell's first letter; 0 for a blank."""
        self.tails = new_ints(self.memory, self.size + sum(map(len, map("".join, rows))))
        """For a cell of several letters, where the rest lie in this same array, ending in 0."""
        self.steps = new_ints(self.memory, NEIGHBOURS)
        """From a cell to each of its neighbours, in reading order."""
        way = 0
        for down in range(-1, 2):
            for across in range(-1, 2):
                if down or across:
                    self.steps[way] = down * self.stride + across
                    way += 1
        self.listing = False
        self._lay(rows, blank, graph.alphabet.every_group)

    def _lay(self, rows: list[list[str]], blank: str, every_group: int) -> None:
        free = self.size
        for row in range(len(rows)):
            cell = (row + 1) * self.stride
            for letters in rows[row]:
                cell += 1
                if letters == blank:
                    self.offers[self.size + cell] = every_group
                elif letters:
                    self.heads[cell] = number_of(self, ord(letters[0]))
                    self.offers[self.size + cell] = bit(self.group_of[self.heads[cell]])
                if len(letters) > 1:
                    self.tails[cell] = free
                    for place in range(1, len(letters)):
                        self.tails[free] = number_of(self, ord(letters[place])) or NO_LETTER
                        free += 1
                    free += 1

    def score(self, points: bytes, shortest: int) -> int:
        self.points = cells_of(points)
        self._search(shortest, len(points) // 4 - 1)
        return self.total

    def paths(self, shortest: int, longest: int) -> dict[str, tuple[tuple[int, int], ...]]:
        """The letters of each word, with the first path found for it."""
        self._list(shortest, longest)
        places = [divmod(cell - self.stride - 1, self.stride) for cell in range(self.size)]
        paths = {}
        note = 0
        while note < self.noted:
            count_step(self)
            length = self.notes[note]
            path: list[tuple[int, int]] = []
            for place in range(note + 1 + length, note + 1 + 2 * length):
                if not path or self.notes[place] != self.notes[place - 1]:
                    path.append(places[self.notes[place]])
            paths[text_of(self.notes, note + 1, length)] = tuple(path)
            note += 1 + 2 * length
        return paths

    def words(self, shortest: int, longest: int) -> list[str]:
        """The letters of each word, without the cost of its path."""
        self._list(shortest, longest)
        words = []
        note = 0
        while note < self.noted:
            count_step(self)
            words.append(text_of(self.notes, note + 1, self.notes[note]))
            note += 1 + 2 * self.notes[note]
        return words

    def _list(self, shortest: int, longest: int) -> int:
        self.listing = True
        self.trail = new_cells(self.memory, 2 * DEPTHS)
        """The current word's code points, then the cell of each."""
        return self._search(shortest, longest)

    def _search(self, shortest: int, longest: int) -> int:
        require_size("the longest word", longest, 0, DEPTHS)
        self.shortest, self.longest = shortest, longest
        while True:
            self.table = new_masks(self.memory, self.slots)
            if self.listing:
                self.notes = new_scratch_cells(self.memory, NOTES_A_SLOT * self.slots)
            try:
                with nogil:
                    self._start_everywhere()
            except TableFullError:
                self.slots *= GROWTH
            else:
                return 0

    def _start_everywhere(self) -> int:
        self.total = self.noted = 0
        self.room = self.slots // 2
        for cell in range(self.size):
            self.offers[cell] = self.offers[self.size + cell]
        letters = letters_at(self, self.dawg)
        self.whole = self.size
        for cell in range(self.size):
            self.done = cell
            if letters & self.offers[cell]:
                self._enter(cell, self.dawg, letters, 0, 0)
        return 0

    def _enter(self, cell: int, node: int, letters: int, key: int, length: int) -> int:
        """Step onto a cell that offers one of the node's letters."""
        count_step(self)
        offer = self.offers[cell]
        self.offers[cell] = 0
        for letter, place in edges(self, node, letters, letters & offer):
            if not shares_bit(letter) or letter == self.heads[cell] or not self.heads[cell]:
                self._take(cell, letter, self.cells[place], key, length)
        self.offers[cell] = offer
        return 0

    def _take(self, cell: int, letter: int, edge: int, key: int, length: int) -> int:
        """Spell a cell, whose first letter has this edge, and go on to its neighbours."""
        key, length = self._append(key, length, letter, cell), length + 1
        tail = self.tails[cell]
        while tail and self.tails[tail]:
            edge = self.cells[find_edge(self, target(edge), self.tails[tail])]
            if not edge:
                return 0
            key, length = self._append(key, length, self.tails[tail], cell), length + 1
            tail += 1
        if ends_word(edge):
            self._found(key, length)
        if length < self.longest:
            onward = letters_at(self, target(edge))
            near = self._neighbours(cell, onward)
            while near:
                step = self.steps[lowest(near)]
                near &= near - 1
                self._enter(cell + step, target(edge), onward, key, length)
        return 0

    def _neighbours(self, cell: int, letters: int) -> int:
        """One bit for each neighbour that offers any of these letters."""
        offers, above, below = self.offers, cell - self.stride, cell + self.stride
        return (
            (offers[above - 1] & letters != 0)
            + 2 * (offers[above] & letters != 0)
            + 4 * (offers[above + 1] & letters != 0)
            + 8 * (offers[cell - 1] & letters != 0)
            + 16 * (offers[cell + 1] & letters != 0)
            + 32 * (offers[below - 1] & letters != 0)
            + 64 * (offers[below] & letters != 0)
            + 128 * (offers[below + 1] & letters != 0)
        )

    def _append(self, key: int, length: int, letter: int, cell: int) -> int:
        if self.listing:
            self.trail[length] = self.code_points[letter]
            self.trail[DEPTHS + length] = cell
        return self._push(key, letter) if letter < LETTER_SLOTS else self._push_shared(key, letter)

    def _push_shared(self, key: int, letter: int) -> int:
        key = self._push(key, self.group_of[letter])
        for _ in range(SHARED_DIGITS):
            key, letter = self._push(key, 1 + letter % MAX_GROUPS), letter // MAX_GROUPS
        return key

    def _push(self, key: int, letter: int) -> int:
        if key >> FULL_KEY:
            # No letter is 0, so the six zero bits after a slot tell it from letters.
            key = (self._slot(key | bit(PREFIX_MARK)) + 1) << LETTER_BITS
        return key << LETTER_BITS | letter

    def _slot(self, key: int) -> int:
        """The key's place in the table, where it is put if it is new."""
        slot = scatter(key) & (self.slots - 1)
        while self.table[slot] != key:
            if not self.table[slot]:
                if not self.room:
                    raise TableFullError
                self.table[slot] = key
                self.room -= 1
                break
            slot = (slot + 1) & (self.slots - 1)
        return slot

    def _found(self, key: int, length: int) -> int:
        if not self.shortest <= length <= self.longest:
            return 0
        room = self.room
        self._slot(key)
        if not self.listing:
            self.total += (room - self.room) * self.points[length]
        elif room != self.room:
            self._note(length)
        return 0

    def _note(self, length: int) -> int:
        start = self.noted + 1
        if start + 2 * length > NOTES_A_SLOT * self.slots:
            raise TableFullError
        self.notes[self.noted] = length
        for place in range(length):
            self.notes[start + place] = self.trail[place]
            self.notes[start + length + place] = self.trail[DEPTHS + place]
        self.noted = start + 2 * length
        return 0
