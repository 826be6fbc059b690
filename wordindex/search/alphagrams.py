"""The order in which players study words: by probability, with anagrams together."""

from __future__ import annotations

from itertools import groupby

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.search import Filters


def likeliest_first(
    words: list[str], chance: Callable[[str], float], filters: Filters
) -> list[str]:
    """Words that are equally likely go by their alphagram: their letters in alphabetical order.

    It stops once it has passed the limit.
    """
    deadline, letters_of = filters.deadline, filters.lexicon.letters_of
    folding = filters.lexicon.folding

    def alphagram(word: str) -> tuple[str, ...]:
        letters = letters_of(word)
        return tuple(sorted(map(folding.decode, letters) if folding.digraphs else letters))

    ordered: list[str] = []
    for _, ties in groupby(deadline.each(deadline.sort(words, chance, reverse=True)), chance):
        ordered += deadline.sort(list(ties), alphagram)
        if 0 < filters.limit <= len(ordered):
            break
    return ordered
