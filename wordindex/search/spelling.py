"""The words that a handful of letters can spell: what hunts, racks and phrases start from."""

from __future__ import annotations

from wordindex import search
from wordindex.base.limits import MAX_LETTERS
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    import wordindex.search.spelling_kernel  # noqa: F401
    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.filters import Filters

_MOST_PREFIXES = 3_000_000
"""A hunt queues each in 16 bytes. One with more walks depth first, and sorts."""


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


def spend(tiles: str, letters: str) -> tuple[str, str]:
    """The tiles left after spelling these letters, and the letters that need a blank."""
    lacking = ""
    for letter in letters:
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
        else:
            lacking += letter
    return tiles, lacking
