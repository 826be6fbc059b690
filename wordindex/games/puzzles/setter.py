"""What every kind of puzzle needs: words to start from, which words are answers, and when to stop.

A search stops after a fixed amount of work, never by the clock, which would make the puzzle depend
on the machine. A unit of work is about a quarter of a microsecond with compiled kernels.
"""

from __future__ import annotations

from _bisect import bisect_right
from itertools import accumulate, chain, compress, filterfalse, islice

from wordindex.errors import QueryError
from wordindex.games.dice import Dice
from wordindex.search.sieve import ANSWERS, COMMON, OFFENSIVE, Sieve, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from wordindex.games.dice import Items
    from wordindex.search import Filters

ALL_WORK = 1_500_000
_WORK_A_DRAW = 12
_WORK_A_SIFTING = 20
_WORK_A_PLAIN_WORD, _WORK_A_FOLDED_WORD = 2, 40
_BLOCK = 256
_WELL_KNOWN_PERCENT = 40
"""Of the common words, by rank."""
_FEW_WORDS = 10_000
"""The words up to this rank are well known, however short the list."""
_ENOUGH_RANKED = 3_000
"""Fewer ranked words than this would soon repeat, so those without a rank must join them."""
_PATIENCE = 4096
"""Words drawn before the little-known ones among them get their turn."""

SHARES = 373
"""The parts that the common words are dealt into: more than a year of 31-day months, and prime."""
_DAYS_IN_A_FIELD = (1, 31, 12 * 31)
_LAST_DIGITS = 18
_SHARES_A_DAY = 144
"""Neighbouring shares have words such as bake and baker, which should come months apart."""


def share_of(seed: str) -> int:
    """Seeds that end in nearby numbers, or in dates within a year, get different shares."""
    name = seed.rstrip("0123456789-")
    fields = [int(field[-_LAST_DIGITS:]) for field in seed[len(name) :].split("-") if field]
    day = sum(field * days for field, days in zip(fields[::-1], _DAYS_IN_A_FIELD, strict=False))
    return (Dice(name).below(SHARES) + day * _SHARES_A_DAY) % SHARES


class Goal:
    """A range of answers. One that nobody asked for is not `firm`, and the nearest miss will do."""

    def __init__(self, fewest: int, most: int | None, firm: bool = False) -> None:
        self.fewest, self.most, self.firm = fewest, most, firm

    def miss(self, count: int) -> int:
        return max(self.fewest - count, 0 if self.most is None else count - self.most, 0)

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.fewest:,} or more"
        return f"{self.most:,}" if self.fewest == self.most else f"{self.fewest:,} to {self.most:,}"


class Draft:
    """A query, all its words in alphabetical order, and how many of them are answers."""

    def __init__(self, query: str, words: list[str], count: int) -> None:
        self.query, self.words, self.count = query, words, count


class Setter:
    """The state of one search."""

    def __init__(self, filters: Filters, seed: str) -> None:
        self.filters, self.dice, self._seed = filters, Dice(seed), seed
        self.in_own_share = False
        """Whether the last starting word is one that the seeds of nearby days leave alone."""
        self.lexicon = lexicon = filters.lexicon
        self.deadline = filters.deadline
        self.work_left = ALL_WORK
        self._work_a_word = _WORK_A_PLAIN_WORD if lexicon.plain else _WORK_A_FOLDED_WORD
        self._hidden = frozenset([OFFENSIVE] if lexicon.tag_counts.get(OFFENSIVE) else [])
        self._distinct = Sieve(lexicon, distinct=True)
        self.take_answers_from(COMMON)

    def take_answers_from(self, tag: str) -> None:
        """Where no word has the tag, every word counts."""
        self._tags = frozenset([tag] if self.lexicon.tag_counts.get(tag) else [])
        self._fair = Sieve(self.lexicon, self._tags, self._hidden)

    def spend(self, work: int) -> None:
        self.work_left -= work
        self.deadline.check()

    def draw(self) -> Iterator[str]:
        """Common words in random order, each once, for as long as the work lasts."""
        return self._words_at(self.dice.shuffled(self._fair_ids()))

    def starting_words(self, fits: Callable[[str], bool]) -> Iterator[str]:
        """Common words whose letters fit and that pass the filters, the well-known ones first.

        The seed's own share of the list comes before the rest, so that daily puzzles seldom repeat.
        """
        words, letters_of = self._share_then_all(), self.lexicon.letters_of
        for first in words:
            little_known = []
            for word in chain([first], islice(words, _PATIENCE)):
                if fits(letters_of(word)) and self.passes(word):
                    if self._is_well_known(word):
                        yield word
                    else:
                        little_known.append(word)
            for word in little_known:
                yield word
                if self.work_left <= 0:
                    return

    def _share_then_all(self) -> Iterator[str]:
        ids = self._fair_ids()
        share = range(share_of(self._seed), len(ids), SHARES)
        self.in_own_share = True
        yield from self._words_at(map(ids.__getitem__, self.dice.shuffled(share)))
        self.in_own_share = False
        yield from self.draw()

    def _is_well_known(self, word: str) -> bool:
        """Whoever tagged a word as an answer has already judged it."""
        if not self.lexicon.weighted or ANSWERS in self._tags:
            return True
        words, count = self.lexicon.words, len(self._fair_ids())
        last = max(_FEW_WORDS, count * _WELL_KNOWN_PERCENT // 100)
        rank = words.ranks[weight := words.weight(word)]
        # All the words that a frequency list lacks tie for the rank after its last, however many.
        unranked = weight == 0 and rank > _ENOUGH_RANKED and count > last
        return rank <= last and not unranked

    def _words_at(self, ids: Iterator[int]) -> Iterator[str]:
        words, plain = self.lexicon.words, self.lexicon.plain
        keys, work = words.numbers.keys, _WORK_A_DRAW + self._work_a_word
        for id in ids:
            if self.work_left <= 0:
                return
            self.spend(work)
            yield keys(id, id + 1)[0] if plain else words.word_at(id)

    def answers(self, words: list[str]) -> list[str]:
        """Those of a query's words that a player is to find. Spellings of a key come together."""
        self.spend(_WORK_A_SIFTING + self._work_a_word * len(words))
        kept = self.filters.keep(self.fair(words))
        return self._distinct.keep(kept, self.deadline)

    def fair(self, words: list[str]) -> list[str]:
        """Those whose tags allow them to be answers."""
        return self._fair.keep(words, self.deadline)

    def passes(self, drawn: str) -> bool:
        """Whether a word that was drawn passes the filters, but for those on its length."""
        if self.filters.keeps_all:
            return True
        self.spend(_WORK_A_SIFTING // 2)
        return bool(self.filters.keep([drawn]))

    def bonus(self, words: list[str], answers: list[str]) -> list[str]:
        offensive = tagged(self.lexicon, OFFENSIVE, words, self.deadline)
        decent = self.filters.keep(self._without(offensive, words))
        return self._without(set(answers), decent)

    def _without(self, unwanted: set[str], words: list[str]) -> list[str]:
        return list(filterfalse(unwanted.__contains__, self.deadline.each(words)))

    def offensive(self, words: list[str]) -> list[str]:
        """The letters of the offensive ones, which no puzzle should show in plain sight."""
        found = tagged(self.lexicon, OFFENSIVE, words, self.deadline)
        return sorted(map(self.lexicon.letters_of, found))

    def no_word(self, kind: str, shape: str) -> QueryError:
        common = "common " if self._tags else ""
        passing = "" if self.filters.keeps_all else " that passes the filters"
        return QueryError(
            f"a {kind} needs a {common}word {shape}{passing}, and none was found in "
            f"{self.lexicon.file.name}"
        )

    def fair_flags(self) -> bytes:
        """For each id, whether its tags allow its word to be an answer."""
        if not self._tags and not self._hidden:
            return b"\1" * self.lexicon.word_count
        return self.lexicon.words.tags.flags(self._tags, self._hidden)

    def _fair_ids(self) -> Items[int]:
        lexicon = self.lexicon
        if not self._tags and not self._hidden:
            return range(lexicon.word_count)
        name = ("fair ids", self._tags)
        if name not in lexicon.cache:
            lexicon.cache[name] = _FlaggedIds(self.fair_flags())
        ids: _FlaggedIds = lexicon.cache[name]
        return ids


class _FlaggedIds:
    """The ids that have a flag, in order. Listing them all would take longer than a puzzle does."""

    def __init__(self, flags: bytes) -> None:
        self._flags = flags
        counts = (flags.count(1, start, start + _BLOCK) for start in range(0, len(flags), _BLOCK))
        self._before = list(accumulate(counts, initial=0))
        self._blocks: dict[int, bytes] = {}

    def __len__(self) -> int:
        return self._before[-1]

    def __getitem__(self, place: int, /) -> int:
        block = bisect_right(self._before, place) - 1
        start = block * _BLOCK
        if (offsets := self._blocks.get(block)) is None:
            offsets = bytes(compress(range(_BLOCK), self._flags[start : start + _BLOCK]))
            self._blocks[block] = offsets
        return start + offsets[place - self._before[block]]
