"""Words with their points, as hunts, bees and racks list them."""

from __future__ import annotations

from wordindex.base.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordindex.search.filters import Filters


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


def listed(
    words: list[str],
    score: Callable[[str], ScoredWord],
    filters: Filters,
    scored: bool,
    ordered: bool = False,
) -> list[Any]:
    """Words filtered and longest first, with their points if those are wanted.

    They come in alphabetical order, unless they are already filtered and `ordered` as asked.
    """
    if ordered:
        words = filters.cut(words)
    else:
        words = filters.select(words, "length", lambda word: score(word).score)
    return list(map(score, filters.deadline.each(words))) if scored else words
