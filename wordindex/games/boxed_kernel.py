"""Letter Boxed's two searches: for a box's words, and then for chains of them."""

from __future__ import annotations

from wordindex.base import MAX_LETTERS
from wordindex.base.machine import (
    bit,
    cells_of,
    join,
    low_half,
    new_cells,
    new_ints,
    new_masks,
    popcount,
    resized,
    text_of,
)
from wordindex.base.steps import Stepper, count_step, require_size
from wordindex.graph.nodes import DEPTHS, Walker, edges, ends_word, letters_at, number_of, target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph


NO_SIDE = 0

COST_CELLS = 2
FIRST_ROOM = 64

MAX_CHAIN = 50
NEVER = 1 << 62
CELL_BITS = 16
"""The letters in one cell of a mask: few enough that a state's cells read as text, for a key."""
BOUNDS_KEPT = 400_000
END = -1


class BoxWalk(Walker):
    """Finds the words of a box, which never take two letters running from one side."""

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


class Best(Stepper):
    """The best solutions so far, in bounded memory.

    Each is a *row* of cells: the two halves of its cost, then its words' numbers. Rows sort as
    solutions do. Under a limit, they are sorted and cut whenever there are twice too many.
    """

    cutoff: int
    """The cost above which no solution is wanted."""

    def start_keeping(self, length: int, limit: int, most: int) -> int:
        """A `limit` of 0 is none. To keep more than `most` raises OverflowError."""
        self.limit, self.most = limit if limit <= most else 0, most
        self.kept, self.room, self.row_size = 0, FIRST_ROOM, COST_CELLS + length
        self.buffer = bytearray(4 * self.row_size * self.room)
        self.rows = cells_of(self.buffer)
        return 0

    def keep(self, cost: int, chain: memoryview) -> int:
        if self.kept == self.room:
            self.room *= 2
            self.buffer = resized(self.buffer, 4 * self.row_size * self.room)
            self.rows = cells_of(self.buffer)
        at = self.kept * self.row_size
        self.rows[at], self.rows[at + 1] = cost >> 32, low_half(cost)
        for place in range(self.row_size - COST_CELLS):
            self.rows[at + COST_CELLS + place] = chain[place]
        self.kept += 1
        if self.kept == 2 * self.limit:
            self.settle()
            at = (self.kept - 1) * self.row_size
            self.cutoff = join(self.rows[at + 1], self.rows[at])
        elif not self.limit and self.kept > self.most:
            raise OverflowError
        return 0

    def settle(self) -> int:
        """Merge sort the rows, and cut them to the limit."""
        spare, run = bytearray(len(self.buffer)), 1
        while run < self.kept:
            merged, start = cells_of(spare), 0
            while start < self.kept:
                self._merge(
                    merged, start, min(start + run, self.kept), min(start + 2 * run, self.kept)
                )
                start += 2 * run
            self.buffer, spare = spare, self.buffer
            self.rows = merged
            run *= 2
        if self.limit:
            self.kept = min(self.kept, self.limit)
        return 0

    def _merge(self, merged: memoryview, start: int, middle: int, stop: int) -> int:
        one, other = start, middle
        for row in range(start, stop):
            count_step(self)
            if other == stop or (one < middle and self._precedes(one, other)):
                taken, one = one, one + 1
            else:
                taken, other = other, other + 1
            for cell in range(self.row_size):
                merged[row * self.row_size + cell] = self.rows[taken * self.row_size + cell]
        return 0

    def _precedes(self, one: int, other: int) -> bool:
        one, other = one * self.row_size, other * self.row_size
        for cell in range(self.row_size):
            if self.rows[one + cell] != self.rows[other + cell]:
                return self.rows[one + cell] < self.rows[other + cell]
        return False


class ChainSearch(Best):
    """Chains of so many words that use every letter of a box, by a depth-first branch and bound.

    A *state* is the letters still missing, the letter to start with, and the number of words left.
    For each, `bounds` remembers the least that the rest can cost, or NEVER. A branch ends when that
    cannot beat the `cutoff`, which falls as solutions are kept. All words but the last are tried in
    alphabetical order, so a branch that could only tie with the cutoff has lost.

    `cost_of` is asked once about a word, and only if the word may matter.
    """

    def __init__(
        self,
        words: list[str],
        letters: list[str],
        box: str,
        cost_of: Callable[[str], int],
        deadline: Deadline,
    ) -> None:
        require_size("the words' letters", len(letters), len(words), len(words))
        self.keep_to(deadline)
        self.memory: list[object] = []
        self.bounds: dict[str, int] = {}
        self.words, self.cost_of, self.cutoff = words, cost_of, NEVER
        self.count, self.size = len(words), len(box)
        self.width = (self.size + CELL_BITS - 1) // CELL_BITS
        self.stride = self.width + 2
        self.states = new_cells(self.memory, self.stride * (MAX_CHAIN + 1))
        self.chain = new_ints(self.memory, MAX_CHAIN)
        self.costs = new_masks(self.memory, self.count)
        """One more than each cost, or 0 until it is known."""
        self._read(letters, box)
        self._link()

    def _read(self, words: list[str], box: str) -> int:
        """Each word's mask, its two ends, and how many letters it has besides its first."""
        top = ord(max(box)) + 1
        places = new_ints(self.memory, top)
        for place in range(self.size):
            places[ord(box[place])] = place + 1
        self.masks = new_cells(self.memory, self.width * self.count)
        self.firsts = new_ints(self.memory, self.count)
        self.lasts = new_ints(self.memory, self.count)
        self.new_letters = new_ints(self.memory, self.count)
        self.most_new = 0
        for word in range(self.count):
            count_step(self)
            text = words[word]
            require_size("a word's letters", len(text), 1, MAX_LETTERS)
            for letter in text:
                point = ord(letter)
                place = places[point] - 1 if point < top else END
                require_size("a letter's place in the box", place, 0, self.size)
                self.masks[self.width * word + place // CELL_BITS] |= bit(place % CELL_BITS)
                self.lasts[word] = place
            self.firsts[word] = places[ord(text[0])] - 1
            self.new_letters[word] = -1
            for cell in range(self.width):
                self.new_letters[word] += popcount(self.masks[self.width * word + cell])
            self.most_new = max(self.most_new, self.new_letters[word])
        return 0

    def _link(self) -> int:
        """Two linked lists of the words with each first letter: in order, and richest first."""
        self.earliest = new_ints(self.memory, self.size)
        self.richest = new_ints(self.memory, self.size)
        self.later = new_ints(self.memory, self.count)
        self.poorer = new_ints(self.memory, self.count)
        for first in range(self.size):
            self.earliest[first] = self.richest[first] = END
        for word in range(self.count - 1, -1, -1):
            count_step(self)
            first = self.firsts[word]
            self.later[word], self.earliest[first] = self.earliest[first], word
        for new in range(self.most_new + 1):
            for word in range(self.count):
                count_step(self)
                if self.new_letters[word] == new:
                    first = self.firsts[word]
                    self.poorer[word], self.richest[first] = self.richest[first], word
        return 0

    def uses_every_letter(self) -> bool:
        """Whether all the words together do."""
        place = 0
        for cell in range(self.width):
            used = 0
            for word in range(self.count):
                count_step(self)
                used |= self.masks[self.width * word + cell]
            place += popcount(used)
        return place == self.size

    def find(self, length: int, limit: int, most: int) -> list[tuple[str, ...]]:
        """The best solutions of this many words. OverflowError if that is more than `most`."""
        require_size("the words of a chain", length, 1, MAX_CHAIN)
        self.start_keeping(length, limit, most)
        self.length, self.whole = length, max(self.count, 1)
        for place in range(self.size):
            self.states[place // CELL_BITS] |= bit(place % CELL_BITS)
        for word in range(self.count):
            self.done = word
            self._take(word, 0)
        self.settle()
        return self._solutions()

    def _solutions(self) -> list[tuple[str, ...]]:
        solutions, chain = [], [""] * self.length
        for row in range(self.kept):
            count_step(self)
            at = row * self.row_size + COST_CELLS
            for place in range(self.length):
                chain[place] = self.words[self.rows[at + place]]
            solutions.append(tuple(chain))
        return solutions

    def _take(self, word: int, depth: int) -> int:
        """Go on with this word. Gives the least that it and those after it can cost."""
        count_step(self)
        left = self.length - depth - 1
        missing = self._strike(word, depth)
        if missing > left * self.most_new:
            return NEVER
        self.chain[depth] = word
        if not left:
            total = self._spent(depth)
            if total <= self.cutoff:
                self.keep(total, self.chain)
            return self._cost(word)
        if self.length == 2:  # too few states repeat to pay for their keys
            self._go_on(self.lasts[word], 1, missing)
            return 0
        self.states[self.stride * (depth + 2) - 2] = self.lasts[word]
        self.states[self.stride * (depth + 2) - 1] = left
        state = text_of(self.states, self.stride * (depth + 1), self.stride)
        rest = self.bounds.get(state, 0)
        if rest < NEVER and (self.cutoff == NEVER or self._spent(depth) + rest < self.cutoff):
            rest = self._go_on(self.lasts[word], depth + 1, missing)
            if len(self.bounds) >= BOUNDS_KEPT:
                self.bounds.clear()
            self.bounds[state] = rest
        return rest + self._cost(word) if rest < NEVER else NEVER

    def _strike(self, word: int, depth: int) -> int:
        """Take a word's letters from those missing, for the next state. Gives how many remain."""
        missing, here = 0, self.stride * depth
        for cell in range(self.width):
            mask = self.states[here + cell] & ~self.masks[self.width * word + cell]
            self.states[here + self.stride + cell] = mask
            missing += popcount(mask)
        return missing

    def _go_on(self, link: int, depth: int, missing: int) -> int:
        least = NEVER
        if depth + 1 == self.length:
            word = self.richest[link]
            while word != END and self.new_letters[word] >= missing:
                least = min(least, self._take(word, depth))
                word = self.poorer[word]
        else:
            word = self.earliest[link]
            while word != END:
                least = min(least, self._take(word, depth))
                word = self.later[word]
        return least

    def _spent(self, depth: int) -> int:
        total = 0
        for place in range(depth + 1):
            total += self._cost(self.chain[place])
        return total

    def _cost(self, word: int) -> int:
        if not self.costs[word]:
            self.costs[word] = self.cost_of(self.words[word]) + 1
        return self.costs[word] - 1
