"""Choosing among words by what an index knows of them: their tags, ranks and keys."""

from __future__ import annotations

from itertools import groupby

from wordindex.base import quoted, tag_names, whole_number
from wordindex.base.deadline import BATCH
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.base import TagNames
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph
    from wordindex.graph.nodes import Walker
    from wordindex.lexicon import Lexicon

COMMON, OFFENSIVE, ANSWERS = "common", "offensive", "answers"
ADULT, US, UK = "adult", "us", "uk"
"""The tags that have a meaning."""
_NONE: frozenset[str] = frozenset()
_UNCOMMON = 1 << 40
"""More than the ranks of a chain add up to."""
_OFFENSIVE = 1 << 56
"""More than a chain's uncommon words cost. The costs of 63 words add up to less than 2**62."""


class Sieve:
    def __init__(
        self,
        lexicon: Lexicon,
        only: TagNames = None,
        hide: TagNames = None,
        top: int | None = None,
        distinct: bool = False,
    ) -> None:
        self._lexicon = lexicon
        self.only = _NONE if only is None else _known(lexicon, "only", only)
        self.hide = _NONE if hide is None else _known(lexicon, "hide", hide)
        self.top = None if top is None else whole_number("top", top)
        if top is not None and not lexicon.weighted:
            raise QueryError(
                f"--top needs ranks, and {lexicon.file.name} has no weights. Build it from a list "
                "with counts, or with --annotate @builtin"
            )
        self._distinct = distinct and lexicon.word_count > lexicon.key_count

    @property
    def drops_keys(self) -> bool:
        return bool(self.only or self.hide) or self.top is not None

    @property
    def choice(self) -> tuple[object, ...]:
        """Equal for two sieves that keep the same keys."""
        return self.only, self.hide, self.top

    def hiding(self) -> Sieve | None:
        """A sieve that drops the hidden words and no others, if any are hidden."""
        if not self.hide:
            return None
        narrower = self.only or self.top is not None
        return Sieve(self._lexicon, hide=self.hide) if narrower else self

    def guide(self, walker: Walker, graph: Graph, deadline: Deadline) -> bool:
        """Have a walk keep to the tags itself, if a word's number in the graph is its id."""
        lexicon = self._lexicon
        if not ((self.only or self.hide) and lexicon.plain):
            return False
        if counts := graph.stored_counts(deadline):
            walker.keep_to_words(counts, lexicon.words.tags.flags(self.only, self.hide))
        return bool(counts)

    def keep(self, words: list[str], deadline: Deadline, guided: bool = False) -> list[str]:
        """`words` are the index's own, in alphabetical order."""
        lexicon = self._lexicon
        if (self.only or self.hide) and not guided:
            flags = lexicon.words.tags.flags(self.only, self.hide)
            if len(words) <= BATCH:
                words = lexicon.words.flagged(words, flags)
            else:
                batches, words = deadline.batches(words, "filtering"), []
                for batch in batches:
                    words += lexicon.words.flagged(batch, flags)
        if self.top is not None:
            ranks, weight, top = lexicon.words.ranks, lexicon.words.weight, self.top
            words = [
                word for word in deadline.each(words, "filtering") if ranks[weight(word)] <= top
            ]
        if self._distinct:
            commonness = lexicon.words.weight if lexicon.weighted else lambda word: 0
            alike = groupby(deadline.each(words, "filtering"), lexicon.folding.key)
            words = [max(spellings, key=commonness) for _, spellings in alike]
        return words


def tagged(lexicon: Lexicon, tag: str, words: list[str], deadline: Deadline) -> set[str]:
    """Those of these words that have a tag, which the index need not know."""
    return set(Sieve(lexicon, tag).keep(words, deadline)) if lexicon.tag_counts.get(tag) else set()


def suggestible(
    lexicon: Lexicon, words: list[str], sieve: Sieve | None, deadline: Deadline
) -> list[str]:
    """An offensive word is never suggested, unless only such words are asked for."""
    if not lexicon.tag_counts.get(OFFENSIVE) or (sieve and OFFENSIVE in sieve.only):
        return words
    return Sieve(lexicon, hide=OFFENSIVE).keep(words, deadline)


def unfamiliarity(lexicon: Lexicon) -> Callable[[str], int]:
    """A word's cost in a chain. Sums order by offensive words, uncommon ones, then total rank."""
    tagged = lexicon.tag_counts.get(COMMON) or lexicon.tag_counts.get(OFFENSIVE)
    words, weighted = lexicon.words, lexicon.weighted

    def cost(word: str) -> int:
        tags = words.tags.of(words.id_of(word)) if tagged else ()
        rank = words.ranks[words.weight(word)] if weighted else 0
        return _OFFENSIVE * (OFFENSIVE in tags) + _UNCOMMON * (COMMON not in tags) + rank

    return cost


def _known(lexicon: Lexicon, option: str, given: TagNames) -> frozenset[str]:
    names = tag_names(option, given)
    for name in names:
        if name not in lexicon.tag_counts:
            known = ", ".join(lexicon.tag_counts)
            how = (
                f"its tags are {known}"
                if known
                else "it has none. Build it with --tag, or with --annotate @builtin for English"
            )
            raise QueryError(f"{lexicon.file.name} has no tag {quoted(name)}; {how}")
    return names
