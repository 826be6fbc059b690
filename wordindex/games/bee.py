"""Spelling Bee: a hunt for words of four letters or more that use the centre letter."""

from __future__ import annotations

from wordindex.base import Record
from wordindex.games.hunt import Hunt
from wordindex.search.spelling import spellable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordindex.search import Filters

SHORTEST = 4
PANGRAM_BONUS = 7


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


class Bee(Hunt):
    name = "bee"
    shortest = SHORTEST

    def listed(self, filters: Filters, scored: bool) -> list[Any]:
        filters.require_letter(self.letters[0])
        return super().listed(filters, scored)

    def points(self, length: int, uses_all: bool) -> int:
        return (1 if length == SHORTEST else length) + PANGRAM_BONUS * uses_all

    def hints(self, filters: Filters) -> BeeHints:
        filters.require_letter(self.letters[0])
        lengths_allowed = max(filters.shortest, SHORTEST), filters.longest
        words = filters.keep(
            spellable(self.lexicon, self.letters, *lengths_allowed, filters.deadline, reuse=True)
        )
        decode = self.lexicon.folding.decode
        lengths: dict[str, dict[int, int]] = {}
        starts: dict[str, int] = {}
        score = pangrams = 0
        for result in map(self.score, filters.deadline.each(words)):
            score += result.score
            pangrams += result.all_letters
            letters = self.lexicon.letters_of(result.word)
            row = lengths.setdefault(decode(letters[0]), {})
            row[len(letters)] = row.get(len(letters), 0) + 1
            start = decode(letters[:2])
            starts[start] = starts.get(start, 0) + 1
        return BeeHints(
            words=len(words),
            score=score,
            pangrams=pangrams,
            lengths={letter: dict(sorted(row.items())) for letter, row in lengths.items()},
            starts=starts,
        )
