"""What lies within a few edits of some text, and how likely each slip is."""

from __future__ import annotations

from wordindex.base.machine import bit, new_cells, new_ints, new_masks, text_of
from wordindex.base.steps import count_step, require_size
from wordindex.games import typos_prices as prices
from wordindex.graph.nodes import DEPTHS, Walker, edges, ends_word, letters_at, number_of, target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph


MAX_EDITS = 10
LEVELS = MAX_EDITS + 1
MAX_TEXT_LETTERS = DEPTHS + MAX_EDITS

LONGEST = 1024
LOWER_A = ord("a")
NO_LETTER = -1
LEAST = 5
"""No edit is free, whatever its prices add up to."""

# A table of prices has a row and a column for a to z, for any other letter, and for the word's
# edge. Where edge meets edge is the price for any other letter with itself.
OTHER = 26
EDGE = 27
SYMBOLS = 28
# Each price is one digit of base 36, which counts steps from ZERO. Coarse steps compress well.
ZERO = 12
STEP = 3
# The tables' places. Each of a letter's roles has two: with the letter before, and with the next.
# In a replacement, one letter is lost and another is wrong.
DROPPED = 0
ADDED = 2
LOST = 4
WRONG = 6
REPLACED = 8
SWAPPED = 9


class EditWalk(Walker):
    """Walks the DAWG beside a text, with all ways of editing it advancing at once.

    An edit inserts, deletes or replaces a letter, or swaps two neighbours. No letter is edited
    twice. After `depth` letters of a word, only the text's places within `most` of `depth` can be
    reached. So a state is one small mask for each number of edits: bit `most + n` says that many
    edits can account for the text's first `depth + n` letters.
    """

    def __init__(self, graph: Graph, text: str, most: int, deadline: Deadline) -> None:
        require_size("the edits", most, 0, MAX_EDITS)
        require_size("the text's letters", len(text), 0, MAX_TEXT_LETTERS)
        self.attach(graph, graph.forwards(deadline), deadline)
        self.most, self.length = most, len(text)
        self.word = new_cells(self.memory, DEPTHS)
        self.states = new_cells(self.memory, LEVELS * DEPTHS)
        self.matches = new_cells(self.memory, DEPTHS)
        """For each depth, where the word's letter matched the text. A swap looks back at it."""
        self.typed = new_ints(self.memory, MAX_TEXT_LETTERS + 3 * LEVELS)
        """The text's letters, from `most` on, so that bit n at a depth is `typed[depth + n]`."""
        self.near = new_masks(self.memory, DEPTHS)
        """For each depth, the groups of the text's letters that lie within reach."""
        self._read(text)

    def _read(self, text: str) -> None:
        for place in range(self.length):
            letter = number_of(self, ord(text[place]))
            self.typed[self.most + place] = letter
            for depth in range(max(0, place - self.most), min(DEPTHS, place + self.most + 1)):
                self.near[depth] |= bit(self.group_of[letter])
        for edits in range(self.most + 1):  # letters may be dropped before the word starts
            self.states[edits] = ((2 << min(edits, self.length)) - 1) << self.most

    def find(self, prefixes: bool, longest: int) -> list[str]:
        """The letters of each word, in rising order; or of each shortest prefix."""
        require_size("the longest word", longest, 0, DEPTHS - 2)
        self.found: list[str] = []
        self.prefixes, self.longest = prefixes, longest
        if prefixes and self._reaches_the_end(0):
            return [""]
        if longest:
            self._extend(self.dawg, 0)
        return self.found

    def _extend(self, node: int, depth: int) -> int:
        letters = letters_at(self, node)
        edit_to_spare = self.most and self.states[LEVELS * depth + self.most - 1]
        choices = letters if edit_to_spare else letters & self.near[depth]
        for letter, place in edges(self, node, letters, choices):
            count_step(self)
            if not self._step(letter, depth):
                continue
            edge = self.cells[place]
            self.word[depth] = self.code_points[letter]
            if (self.prefixes or ends_word(edge)) and self._reaches_the_end(depth + 1):
                self.found.append(text_of(self.word, 0, depth + 1))
                if self.prefixes:
                    continue
            if target(edge) and depth + 1 < self.longest:
                self._extend(target(edge), depth + 1)
        return 0

    def _step(self, letter: int, depth: int) -> int:
        """Work out the next depth's state. Gives 0 if no way of editing is left."""
        states, here, most = self.states, LEVELS * depth, self.most
        match = 0
        for place in range(2 * most + 1):
            match |= (self.typed[depth + place] == letter) << place
        self.matches[depth] = match
        places = min(self.length - depth + most, 2 * most + 1)
        within_text = (1 << places) - 1 if places > 0 else 0
        swaps = self.matches[depth - 1] >> 1 & match << 1 if depth else 0
        state = states[here + LEVELS] = states[here] & match
        for edits in range(1, most + 1):
            fewer = states[here + edits - 1]
            # Matched; replaced; a letter that the text lacks; a letter that only the text has.
            state = states[here + edits] & match | fewer | fewer >> 1 | state << 1
            if swaps:
                state |= states[here - LEVELS + edits - 1] & swaps
            state &= within_text
            states[here + LEVELS + edits] = state
        return state

    def _reaches_the_end(self, depth: int) -> bool:
        place = self.length - depth + self.most
        return (
            0 <= place <= 2 * self.most
            and self.states[LEVELS * depth + self.most] >> place & 1 == 1
        )


class Slips:
    """How unlikely it is that someone who meant a word typed a text, in tenths of a nat.

    It holds only the prices, so threads share one.
    """

    def __init__(self) -> None:
        digits = prices.DROPPED_AFTER + prices.DROPPED_BEFORE
        digits += prices.ADDED_AFTER + prices.ADDED_BEFORE
        digits += prices.LOST_AFTER + prices.LOST_BEFORE
        digits += prices.WRONG_AFTER + prices.WRONG_BEFORE + prices.REPLACED + prices.SWAPPED
        self.memory: list[object] = []
        self.tables = new_ints(self.memory, len(digits))
        self._read(digits)
        self.dropped_echo, self.added_echo = prices.DROPPED_ECHO, prices.ADDED_ECHO
        self.lost_echo, self.wrong_echo = prices.LOST_ECHO, prices.WRONG_ECHO
        self.first_letter, self.last_letter = prices.FIRST_LETTER, prices.LAST_LETTER
        self.no_anagram, self.missing, self.stray = prices.NO_ANAGRAM, prices.MISSING, prices.STRAY

    def _read(self, digits: str) -> None:
        for place in range(len(digits)):
            code = ord(digits[place])
            digit = code - LOWER_A + 10 if code >= LOWER_A else code - ord("0")
            self.tables[place] = STEP * (digit - ZERO)

    def cost(self, typed: str, meant: str) -> int:
        require_size("the letters", max(len(typed), len(meant)), 0, LONGEST)
        missing, stray = _absent(meant, typed), _absent(typed, meant)
        anagram = (
            not (missing or stray) and len(typed) == len(meant) and sorted(typed) == sorted(meant)
        )
        return (
            self._distance(typed, meant)
            + self.first_letter * (_at(typed, 0) != _at(meant, 0))
            + self.last_letter * (_at(typed, len(typed) - 1) != _at(meant, len(meant) - 1))
            + self.no_anagram * (not anagram)
            + self.missing * missing
            + self.stray * stray
        )

    def _distance(self, typed: str, meant: str) -> int:
        """The edit distance, with each edit at its price."""
        memory: list[object] = []
        width = len(meant) + 1
        costs = new_ints(memory, width * (len(typed) + 2))
        lost = width * (len(typed) + 1)  # a spare row, with the price of losing each letter
        for column in range(1, width):
            dropping = max(LEAST, self._in_context(DROPPED, self.dropped_echo, meant, column - 1))
            costs[column] = costs[column - 1] + dropping
            costs[lost + column] = self._in_context(LOST, self.lost_echo, meant, column - 1)
        for row in range(1, len(typed) + 1):
            before, got = _at(typed, row - 2), _at(typed, row - 1)
            wrong = self._in_context(WRONG, self.wrong_echo, typed, row - 1)
            adding = max(LEAST, self._in_context(ADDED, self.added_echo, typed, row - 1))
            costs[row * width] = costs[(row - 1) * width] + adding
            for column in range(1, width):
                at, wanted = row * width + column, ord(meant[column - 1])
                best = costs[at - width - 1]
                if got != wanted:
                    best += max(
                        LEAST, self._price(REPLACED, wanted, got) + costs[lost + column] + wrong
                    )
                dropping = costs[column] - costs[column - 1]
                best = min(best, costs[at - width] + adding, costs[at - 1] + dropping)
                if wanted == before and got == _at(meant, column - 2):
                    swapping = max(LEAST, self._price(SWAPPED, got, wanted))
                    best = min(best, costs[at - 2 * width - 2] + swapping)
                costs[at] = best
        return costs[lost - 1]

    def _in_context(self, role: int, echo: int, text: str, place: int) -> int:
        letter = _at(text, place)
        price = self._price(role, _at(text, place - 1), letter)
        price += self._price(role + 1, letter, _at(text, place + 1))
        if letter == _at(text, place - 2) or letter == _at(text, place + 2):
            price += echo
        return price

    def _price(self, table: int, one: int, two: int) -> int:
        row, column = _symbol(one), _symbol(two)
        if one == two and row == OTHER:
            row = column = EDGE
        return self.tables[(table * SYMBOLS + row) * SYMBOLS + column]


def _at(text: str, place: int) -> int:
    return ord(text[place]) if 0 <= place < len(text) else NO_LETTER


def _symbol(letter: int) -> int:
    if letter == NO_LETTER:
        return EDGE
    return letter - LOWER_A if 0 <= letter - LOWER_A < OTHER else OTHER


def _absent(letters: str, text: str) -> int:
    count = 0
    for letter in letters:
        count += letter not in text
    return count
