"""What lies within a few edits of some text, and how likely each slip is."""

from __future__ import annotations

from wordindex.base.machine import bit, new_cells, new_ints, new_masks, text_of
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import DEPTHS, Walker, edges, ends_word, letters_at, number_of, target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph


MAX_EDITS = 10
LEVELS = MAX_EDITS + 1
MAX_TEXT_LETTERS = DEPTHS + MAX_EDITS

# The price of each slip, in tenths of a nat. People drop a letter more often than they add one,
# fumble doubled letters and vowels, and rarely miss the first.
DROPPED = 42
DROPPED_VOWEL = 36
DROPPED_DOUBLE = 24
ADDED = 62
ADDED_VOWEL = 54
ADDED_BESIDE_ITS_KEY = 50
DOUBLED = 32
REPLACED = 76
REPLACED_BY_NEXT_KEY = 60
REPLACED_VOWEL = 50
SWAPPED = 36
FIRST_LETTER = 22

LONGEST = 1024
LOWER_A = ord("a")
LETTERS = 26
VOWELS = 1 << 0 | 1 << 4 | 1 << 8 | 1 << 14 | 1 << 20 | 1 << 24
"""a, e, i, o, u and y, as bits from a."""
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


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
    """It holds only the keyboard, so threads share one."""

    def __init__(self) -> None:
        self.memory: list[object] = []
        self.next_keys = new_ints(self.memory, LETTERS)
        """For each letter from a, the keys that touch it."""
        for row, keys in enumerate(_KEY_ROWS):
            above = _KEY_ROWS[row - 1] if row else ""
            for column, key in enumerate(keys):
                for other in keys[column + 1 : column + 2] + above[column : column + 2]:
                    self.next_keys[ord(key) - LOWER_A] |= 1 << ord(other) - LOWER_A
                    self.next_keys[ord(other) - LOWER_A] |= 1 << ord(key) - LOWER_A

    def cost(self, typed: str, meant: str) -> int:
        """The edit distance, with each kind of slip at its price."""
        require_size("the letters", max(len(typed), len(meant)), 0, LONGEST)
        memory: list[object] = []
        width = len(meant) + 1
        costs = new_ints(memory, width * (len(typed) + 1))
        for column in range(1, width):
            costs[column] = costs[column - 1] + _dropping(meant, column - 1)
        for row in range(1, len(typed) + 1):
            adding = self._adding(typed, row - 1)
            costs[row * width] = costs[(row - 1) * width] + adding
            for column in range(1, width):
                at, got, wanted = row * width + column, ord(typed[row - 1]), ord(meant[column - 1])
                best = costs[at - width - 1] + (
                    0 if got == wanted else self._replacing(got, wanted)
                )
                best = min(
                    best, costs[at - width] + adding, costs[at - 1] + _dropping(meant, column - 1)
                )
                if (
                    row > 1
                    and column > 1
                    and got == ord(meant[column - 2])
                    and wanted == ord(typed[row - 2])
                ):
                    best = min(best, costs[at - 2 * width - 2] + SWAPPED)
                costs[at] = best
        return costs[width * (len(typed) + 1) - 1] + FIRST_LETTER * (typed[:1] != meant[:1])

    def _adding(self, typed: str, place: int) -> int:
        letter = ord(typed[place])
        before = ord(typed[place - 1]) if place else 0
        after = ord(typed[place + 1]) if place + 1 < len(typed) else 0
        if letter == before:
            return DOUBLED
        if self._touch(letter, before) or self._touch(letter, after):
            return ADDED_BESIDE_ITS_KEY
        return ADDED_VOWEL if _is_among(letter, VOWELS) else ADDED

    def _replacing(self, got: int, wanted: int) -> int:
        if _is_among(got, VOWELS) and _is_among(wanted, VOWELS):
            return REPLACED_VOWEL
        return REPLACED_BY_NEXT_KEY if self._touch(got, wanted) else REPLACED

    def _touch(self, key: int, other: int) -> bool:
        return 0 <= key - LOWER_A < LETTERS and _is_among(other, self.next_keys[key - LOWER_A])


def _dropping(meant: str, place: int) -> int:
    if place and meant[place] == meant[place - 1]:
        return DROPPED_DOUBLE
    return DROPPED_VOWEL if _is_among(ord(meant[place]), VOWELS) else DROPPED


def _is_among(letter: int, letters: int) -> bool:
    return 0 <= letter - LOWER_A < LETTERS and letters >> letter - LOWER_A & 1 == 1
