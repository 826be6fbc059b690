"""What to guess next in Wordle.

With no tag to go by, every word is as likely as any other, and the best guess leaves fewest. With
`answers` or `common`, it plays as a good player does: it expects an everyday word, guesses words
that it knows, and takes the guess that tells most, counting the chance of a win as a bit more.
"""

from __future__ import annotations

from wordindex.base.record import Record
from wordindex.errors import QueryError
from wordindex.games.wordle.kernel import MAX_LENGTH, UNITS_A_BIT, Rater
from wordindex.search.sieve import ANSWERS, COMMON, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.wordle.clues import Clues
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.filters import Filters

LIKELY, UNLIKELY = 100, 1
"""The most and least weight of a possible answer."""
_WELL_KNOWN = 0.4
"""Everyone knows this share of the common words. Past it, a word's weight falls with its rank."""
_FEW_WORDS = 10_000
"""In a short list, all common words are well known."""
_FAIR_GUESS = 40
"""A common word with less weight than this is not familiar enough to suggest."""
_MANY_LIKELY = 200
"""Beside this many likely answers, the unlikely ones change little, and are not worth rating."""
_PLAIN_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
_NOT_ENDINGS = ("ss", "us", "eed")
_SHORTEST_STEM = 3


class Suggestion(Record):
    """A Wordle guess, the mean number of words it leaves, and whether it could be the answer."""

    __slots__ = ("word", "expected", "possible")

    def __init__(self, word: str, expected: float, possible: bool) -> None:
        self.word = word
        self.expected = expected
        self.possible = possible


def suggest(lexicon: Lexicon, clues: Clues, hard: bool, filters: Filters) -> list[Suggestion]:
    """The filters choose among the guesses. The answers are all that are still possible."""
    if clues.length > MAX_LENGTH:
        raise QueryError(f"guesses are suggested for up to {MAX_LENGTH} letters")
    answers = clues.possible(filters.lifted())
    guesses = clues.guesses(hard, filters) if answers else []
    if not guesses:
        return []
    game = _Game(lexicon, clues.length, answers, filters)
    if lexicon.tag_counts.get(ANSWERS) or lexicon.tag_counts.get(COMMON):
        return game.as_a_player(guesses)
    return game.by_words_left(guesses)


class _Game:
    def __init__(self, lexicon: Lexicon, length: int, answers: list[str], filters: Filters) -> None:
        self._lexicon, self._length, self._filters = lexicon, length, filters
        self._each = filters.deadline.each
        self._weights = dict.fromkeys(self._each(answers), UNLIKELY)

    def by_words_left(self, guesses: list[str]) -> list[Suggestion]:
        """Ties go to a guess that could be the answer."""
        left, possible = self._rate(guesses, self._weights, in_bits=False), self._weights
        best = self._filters.arrange(
            guesses, "score", lambda word: (word in possible) - 2 * left[word]
        )
        return self._suggestions(best, left)

    def as_a_player(self, guesses: list[str]) -> list[Suggestion]:
        filters = self._filters
        self._weights |= self._likely()
        if filters.sort not in (None, "score"):
            best = filters.arrange(guesses, filters.sort)
        else:
            familiar = self._familiar(guesses)
            best = self._best_first([word for word in self._each(guesses) if word in familiar])
            if not 0 < filters.limit <= len(best):
                best += self._best_first(
                    [word for word in self._each(guesses) if word not in familiar]
                )
            best = best[: filters.limit or None]
        return self._suggestions(best, self._rate(best, self._weights, in_bits=False))

    def _tagged(self, tag: str, words: list[str]) -> set[str]:
        return tagged(self._lexicon, tag, words, self._filters.deadline)

    def _likely(self) -> dict[str, int]:
        """Those tagged as answers or, if none is left, everyday words in their base form."""
        answers = list(self._weights)
        if listed := self._tagged(ANSWERS, answers):
            return dict.fromkeys(listed, LIKELY)
        known = self._how_well_known(answers)
        return {
            word: known[word]
            for word in self._each(known)
            if not is_plain_inflection(self._lexicon, word)
        }

    def _how_well_known(self, words: list[str]) -> dict[str, int]:
        """A weight for each of these that is common."""
        lexicon, common = self._lexicon, self._tagged(COMMON, words)
        if not lexicon.weighted or not common:
            return dict.fromkeys(common, LIKELY)
        ranks, weight = lexicon.words.ranks, lexicon.words.weight
        well_known = max(_FEW_WORDS, _WELL_KNOWN * lexicon.tag_counts[COMMON])
        return {
            word: max(2 * UNLIKELY, round(LIKELY * min(1, well_known / ranks[weight(word)]) ** 2))
            for word in self._each(list(common))
        }

    def _familiar(self, guesses: list[str]) -> set[str]:
        if not self._lexicon.tag_counts.get(COMMON):
            return set(self._each(guesses))
        known, weights = self._how_well_known(guesses), self._weights
        familiar = {word for word in self._each(known) if known[word] >= _FAIR_GUESS}
        familiar |= self._tagged(ANSWERS, guesses)
        # The likeliest answers may always be played, however rare they are.
        enough = max(weights.values()) / 2
        familiar.update(word for word in self._each(weights) if weights[word] > enough)
        return familiar

    def _best_first(self, guesses: list[str]) -> list[str]:
        weights, deadline = self._weights, self._filters.deadline
        likely = {word: weights[word] for word in self._each(weights) if weights[word] > UNLIKELY}
        left = self._rate(guesses, likely if len(likely) >= _MANY_LIKELY else weights, in_bits=True)
        commonness = self._filters.sort_key("common")
        if commonness:
            guesses = deadline.sort(guesses, commonness, reverse=True)
        # Both terms are scaled by the answers' whole weight.
        return deadline.sort(guesses, lambda word: left[word] - UNITS_A_BIT * weights.get(word, 0))

    def _rate(
        self, guesses: list[str], weights: dict[str, int], *, in_bits: bool
    ) -> dict[str, int]:
        letters_of = self._lexicon.letters_of
        guessed, hidden = (
            "".join(map(letters_of, self._each(words))) for words in (guesses, weights)
        )
        rater = Rater(hidden, bytes(weights.values()), self._length, self._filters.deadline)
        return dict(zip(self._each(guesses), rater.rate(guessed, in_bits), strict=True))

    def _suggestions(self, best: list[str], left: dict[str, int]) -> list[Suggestion]:
        total = sum(self._weights.values())
        return [
            Suggestion(word, left[word] / total, word in self._weights) for word in self._each(best)
        ]


def is_plain_inflection(lexicon: Lexicon, word: str) -> bool:
    """Whether this is an English word plus -s or -ed, which Wordle's makers pass over."""
    if (
        lexicon.language not in ("en", None)
        or not word.endswith(("s", "ed"))
        or word.endswith(_NOT_ENDINGS)
    ):
        return False
    stems = (word.removesuffix(old) + new for old, new in _PLAIN_ENDINGS if word.endswith(old))
    holds, key = lexicon.words.holds, lexicon.folding.key
    return any(len(stem) >= _SHORTEST_STEM and holds(key(stem)) for stem in stems)
