"""Walks the DAWG beside a text, to find what lies within a few edits of it.

An edit inserts, deletes or replaces a letter, or swaps two neighbours. No letter is edited twice.
After `depth` letters of a word, only the text's places within `most` of `depth` can be reached.
So a state is one small mask for each number of edits: bit `most + n` says that many edits can
account for the text's first `depth + n` letters. All ways of editing advance at once.
"""

from __future__ import annotations

from wordindex.base.machine import bit, new_cells, new_ints, new_masks, text_of
from wordindex.base.steps import count_step, require_size
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edges,
    ends_word,
    letters_at,
    number_of,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

MAX_EDITS = 10
LEVELS = MAX_EDITS + 1
MAX_TEXT_LETTERS = DEPTHS + MAX_EDITS


class EditWalk(Walker):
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
