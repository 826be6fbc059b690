"""The words that a handful of letters can spell: what hunts, racks and phrases start from."""

from __future__ import annotations

from wordindex import search
from wordindex.base.limits import MAX_LETTERS
from wordindex.base.record import Record
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    import wordindex.search.spelling_kernel  # noqa: F401
    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.filters import Filters

_MOST_PREFIXES = 3_000_000
"""A hunt queues each in 16 bytes. One with more walks depth first, and sorts."""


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


def no_letters(query: str) -> QueryError:
    return QueryError(f"{query} needs some letters, and none were given")


def spellable(
    lexicon: Lexicon,
    tiles: str,
    shortest: int,
    longest: int,
    deadline: Deadline,
    blanks: int = 0,
    reuse: bool = False,
) -> list[str]:
    """The words, in alphabetical order."""
    if not reuse:
        longest = min(longest, len(tiles) + blanks)
    if shortest > longest:
        return []
    wanted = tiles, min(blanks, MAX_LETTERS), reuse, shortest, longest
    if lexicon.has_graph and (reuse or not _is_one_record(lexicon, tiles, blanks, shortest)):
        speller = search.spelling_kernel.Speller(lexicon.graph(deadline), deadline)
        return lexicon.spell(speller.find(*wanted, False), deadline)
    return lexicon.alphabetize(lexicon.signatures.find(*wanted, deadline), deadline)


def _is_one_record(lexicon: Lexicon, tiles: str, blanks: int, shortest: int) -> bool:
    """The graph gives words already in order, but the map has an exact anagram at once."""
    return not blanks and shortest >= len(tiles) and lexicon.has_signatures


def longest_first(
    tiles: str, shortest: int, filters: Filters, blanks: int = 0, reuse: bool = False
) -> list[str] | None:
    """The words that the filters keep, in their usual order: by length, and then alphabetical.

    None if the filters ask for another order, or if the search cannot give this one.
    """
    lexicon, deadline, sieve = filters.lexicon, filters.deadline, filters.sieve
    if filters.sort not in (None, "length") or not lexicon.has_graph or lexicon.folding.digraphs:
        return None
    if not reuse and _is_one_record(lexicon, tiles, blanks, shortest):
        return None
    graph, kernels = lexicon.graph(deadline), search.spelling_kernel
    found: list[str] | None
    if reuse:
        hunter = kernels.Hunter(graph, _MOST_PREFIXES, deadline)
        guided = sieve is not None and sieve.guide(hunter, graph, deadline)
        found = hunter.find(tiles, shortest, filters.longest)
    else:
        speller = kernels.Speller(graph, deadline)
        guided = sieve is not None and sieve.guide(speller, graph, deadline)
        longest = min(filters.longest, len(tiles) + blanks)
        found = speller.find(tiles, min(blanks, MAX_LETTERS), False, shortest, longest, True)
    return found and filters.keep(lexicon.spell(found, deadline), guided)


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


def spend(tiles: str, letters: str) -> tuple[str, str]:
    """The tiles left after spelling these letters, and the letters that need a blank."""
    lacking = ""
    for letter in letters:
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
        else:
            lacking += letter
    return tiles, lacking
