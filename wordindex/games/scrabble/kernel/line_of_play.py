"""Moves made on a generator's board, and taken back, for a search that looks ahead.

A move changes only the cross sets at the ends of the words that it forms, so only those are found
again. What each square held is saved first.
"""

from __future__ import annotations

from wordindex.base.machine import new_ints, new_masks
from wordindex.games.scrabble.kernel.generator import MoveGenerator

SAVED_A_TILE = 6
"""Its two squares, the ends of its cross-word, and at most the ends of the main word."""


class LineOfPlay:
    def __init__(self, board: MoveGenerator, most_tiles: int) -> None:
        self.board = board
        self.memory: list[object] = []
        self.squares = new_ints(self.memory, SAVED_A_TILE * most_tiles)
        self.cross_sets = new_masks(self.memory, SAVED_A_TILE * most_tiles)
        self.scores = new_ints(self.memory, SAVED_A_TILE * most_tiles)
        self.crossed = new_ints(self.memory, SAVED_A_TILE * most_tiles)
        self.saved = self.playable = 0
        self.opening = False

    def start(self, playable: int) -> int:
        """From the board as it stands. Cross sets will hold no letters but these."""
        self.saved, self.playable, self.opening = 0, playable, self.board.opening
        return self.board.find_legal_cross_sets(playable)

    def make(self, square: int, letters: memoryview, first: int, count: int) -> int:
        """Place `count` letters from `letters[first]` on. Gives what `take_back` needs."""
        before = self.saved
        for place in range(first, first + count):
            while self.board.tiles[square]:
                square += 1
            self._save(square)
            self._save(self.board.twin_of(square))
            self.board.put(square, letters[place])
        for place in range(count):
            self._mend_ends(self.squares[before + 2 * place + 1])
        if count:
            self._mend_ends(square)
        return before

    def take_back(self, before: int) -> int:
        """Undo a move, and all that were made after it."""
        while self.saved > before:
            self.saved -= 1
            square = self.squares[self.saved]
            self.board.tiles[square] = 0
            self.board.cross_sets[square] = self.cross_sets[self.saved]
            self.board.scores[square] = self.scores[self.saved]
            self.board.crossed[square] = self.crossed[self.saved]
        self.board.opening = self.opening and not before
        return 0

    def _mend_ends(self, square: int) -> int:
        self._mend(self.board.run_start(square) - 1)
        while self.board.tiles[square]:
            square += 1
        return self._mend(square)

    def _mend(self, end: int) -> int:
        if self.board.word_factors[end]:
            twin = self.board.twin_of(end)
            self._save(twin)
            self.board.find_cross_set(end, twin, self.playable)
            if self.board.crosses_filtered:
                self.board.narrow_cross_set(twin)
        return 0

    def _save(self, square: int) -> int:
        self.squares[self.saved] = square
        self.cross_sets[self.saved] = self.board.cross_sets[square]
        self.scores[self.saved] = self.board.scores[square]
        self.crossed[self.saved] = self.board.crossed[square]
        self.saved += 1
        return 0
