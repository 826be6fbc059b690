"""Racks and anagrams: words from tiles that are each used once, with blanks."""

from __future__ import annotations

from wordindex.base import lazy, query_text
from wordindex.search.spelling import ScoredWord, listed, no_letters, spend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordindex.lexicon import Lexicon
    from wordindex.search import Filters
    from wordindex.tiles.rules import RulesChoice
    from wordindex.tiles.values import TileValues


class Rack:
    def __init__(self, lexicon: Lexicon, text: str, rules: RulesChoice, use_all: bool) -> None:
        self._lexicon = lexicon
        self._use_all = use_all
        self._tiles, self._blanks = lexicon.folding.rack(query_text("the tiles", text))
        self._size = len(self._tiles) + self._blanks
        if not self._size:
            raise no_letters("anagram" if use_all else "rack")
        self._rules = None
        if rules is not None:
            from wordindex.tiles.rules import choose_rules

            self._rules = choose_rules(rules, lexicon.language)

    def listed(self, filters: Filters, scored: bool) -> list[Any]:
        filters.rules = self._rules
        shortest = max(filters.shortest, self._size) if self._use_all else filters.shortest
        return listed(self._tiles, self._blanks, False, shortest, filters, self.score, scored)

    def score(self, word: str) -> ScoredWord:
        """A blank stands only for a letter that the tiles lack, which scores highest."""
        letters = self._lexicon.letters_of(word)
        values = self._values
        _, lacking = spend(self._tiles, letters)
        score = sum(map(values.of_letter, letters)) - sum(map(values.of_letter, lacking))
        blanks = tuple(map(self._lexicon.folding.decode, lacking))
        return ScoredWord(
            word, score + values.bonus(len(letters)), blanks, len(letters) == self._size
        )

    @lazy
    def _values(self) -> TileValues:
        from wordindex.tiles.values import TileValues

        return TileValues(self._lexicon, self._rules)
