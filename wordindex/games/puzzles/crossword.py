"""A small crossword, grown a word at a time, in which every run of letters is one of its words."""

from __future__ import annotations

from wordindex.games.dice import Dice

SIDE = 10
"""The most squares across or down, which a phone shows above a wheel of letters."""
EMPTY = "."
_DOWN = 4 * SIDE
"""A square is numbered row * _DOWN + column. The first word starts far enough from every edge."""
_ACROSS = 1
_WORTH_OF_A_CROSSING = 12
"""In squares of the rectangle round the words."""

_Box = tuple[int, int, int, int]
"""The top and bottom rows, and the left and right columns."""


class Crossword:
    """Words are given as letters, one character to a square."""

    def __init__(self, first: str, dice: Dice) -> None:
        self._dice = dice
        self.words: list[str] = []
        self._letters: dict[int, str] = {}
        self._open: dict[str, dict[int, int]] = {}
        """For each letter, its squares that only one word uses, and the step that crosses it."""
        middle = SIDE + SIDE // 2
        self._box: _Box = middle, middle, middle, middle
        self._write(first, middle * _DOWN + middle, dice.choice((_ACROSS, _DOWN)))

    def add(self, word: str) -> None:
        """Write it where it crosses most and adds least room, if it fits anywhere."""
        places = []
        for offset, letter in enumerate(word):
            for square, step in self._open.get(letter, {}).items():
                start = square - offset * step
                if crossings := self._crossings(word, start, step):
                    top, bottom, left, right = self._box_with(word, start, step)
                    height, width = bottom - top + 1, right - left + 1
                    if max(height, width) <= SIDE:
                        room = height * width + (height - width) ** 2
                        places.append((room - _WORTH_OF_A_CROSSING * crossings, start, step))
        if places:
            least = min(places)[0]
            _, start, step = self._dice.choice([place for place in places if place[0] == least])
            self._write(word, start, step)

    def _crossings(self, word: str, start: int, step: int) -> int:
        """How many words it would cross, or 0 if it would clash with one or lie against one."""
        letters, aside = self._letters, _ACROSS + _DOWN - step
        if start - step in letters or start + len(word) * step in letters:
            return 0
        crossings = 0
        for offset, letter in enumerate(word):
            square = start + offset * step
            if square in letters:
                if letters[square] != letter or self._open[letter].get(square) != step:
                    return 0
                crossings += 1
            elif square - aside in letters or square + aside in letters:
                return 0
        return crossings

    def _box_with(self, word: str, start: int, step: int) -> _Box:
        top, bottom, left, right = self._box
        row, column = divmod(start, _DOWN)
        last_row, last_column = divmod(start + (len(word) - 1) * step, _DOWN)
        return min(top, row), max(bottom, last_row), min(left, column), max(right, last_column)

    def _write(self, word: str, start: int, step: int) -> None:
        self.words.append(word)
        self._box = self._box_with(word, start, step)
        for offset, letter in enumerate(word):
            square = start + offset * step
            if square in self._letters:
                del self._open[letter][square]
            else:
                self._letters[square] = letter
                self._open.setdefault(letter, {})[square] = _ACROSS + _DOWN - step

    def rows(self) -> list[str]:
        top, bottom, left, right = self._box
        columns = range(left, right + 1)
        return [
            "".join(self._letters.get(row * _DOWN + column, EMPTY) for column in columns)
            for row in range(top, bottom + 1)
        ]
