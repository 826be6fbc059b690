"""Word Hunt: words made of these letters, each usable any number of times."""

from __future__ import annotations

from wordindex.base import query_text
from wordindex.search.spelling import ScoredWord, listed, no_letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordindex.lexicon import Lexicon
    from wordindex.search import Filters

ALL_LETTERS_BONUS = 50


class Hunt:
    name = "hunt"
    shortest = 1

    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self.lexicon = lexicon
        self.letters = lexicon.folding.tiles(query_text("the letters", text))
        if not self.letters:
            raise no_letters(self.name)
        self._distinct = set(self.letters)

    def listed(self, filters: Filters, scored: bool) -> list[Any]:
        shortest = max(filters.shortest, self.shortest)
        return listed(self.letters, 0, True, shortest, filters, self.score, scored)

    def score(self, word: str) -> ScoredWord:
        letters = self.lexicon.letters_of(word)
        uses_all = self._distinct <= set(letters)
        return ScoredWord(word, self.points(len(letters), uses_all), (), uses_all)

    def points(self, length: int, uses_all: bool) -> int:
        return length + ALL_LETTERS_BONUS * uses_all
