"""What the word queries give back when they give more than a word."""

from __future__ import annotations

from wordindex.record import Record


class ScoredWord(Record):
    """A word with its points, the letters that blanks stand for, and whether it uses them all."""

    __slots__ = ("word", "score", "blanks", "all_letters")

    def __init__(
        self, word: str, score: int, blanks: tuple[str, ...] = (), all_letters: bool = False
    ) -> None:
        self.word = word
        self.score = score
        self.blanks = blanks
        self.all_letters = all_letters


class GridWord(Record):
    """A word with its points and one path: its cells as (row, column), counted from 0."""

    __slots__ = ("word", "score", "path")

    def __init__(self, word: str, score: int, path: tuple[tuple[int, int], ...]) -> None:
        self.word = word
        self.score = score
        self.path = path


class Suggestion(Record):
    """A Wordle guess, the mean number of words it leaves, and whether it could be the answer."""

    __slots__ = ("word", "expected", "possible")

    def __init__(self, word: str, expected: float, possible: bool) -> None:
        self.word = word
        self.expected = expected
        self.possible = possible


class BeeHints(Record):
    """Counts that spoil no word: `lengths[first letter][length]`, and `starts[first two]`."""

    __slots__ = ("words", "score", "pangrams", "lengths", "starts")

    def __init__(
        self,
        words: int,
        score: int,
        pangrams: int,
        lengths: dict[str, dict[int, int]],
        starts: dict[str, int],
    ) -> None:
        self.words = words
        self.score = score
        self.pangrams = pangrams
        self.lengths = lengths
        self.starts = starts
