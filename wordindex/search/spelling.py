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
"""A hunt queues each in 12 bytes. One with more walks depth first, and sorts."""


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
    # The graph gives words already in order, but an exact anagram is one record of the map.
    exact = not reuse and not blanks and shortest >= len(tiles)
    if lexicon.has_graph and not (exact and lexicon.has_signatures):
        speller = search.spelling_kernel.Speller(lexicon.graph(deadline), deadline)
        return lexicon.spell(speller.find(*wanted), deadline)
    return lexicon.alphabetize(lexicon.signatures.find(*wanted, deadline), deadline)


def longest_first(letters: str, shortest: int, filters: Filters) -> list[str] | None:
    """The words of reusable letters that the filters keep, by length and then alphabetical.

    None if that needs a sort.
    """
    lexicon, deadline = filters.lexicon, filters.deadline
    if not lexicon.has_graph or lexicon.folding.digraphs:
        return None
    graph, sieve = lexicon.graph(deadline), filters.sieve
    hunter = search.spelling_kernel.Hunter(graph, _MOST_PREFIXES, deadline)
    # Where a word's number in the graph is its id, the walk reads its tags.
    flags = sieve.flags() if sieve and lexicon.plain else None
    counts = graph.stored_counts(deadline) if flags else None
    if flags and counts:
        hunter.keep_to_words(counts, flags)
    found = hunter.find(letters, shortest, filters.longest)
    return found and filters.keep(lexicon.spell(found, deadline), flagged=bool(counts))


def spend(tiles: str, letters: str) -> tuple[str, str]:
    """The tiles left after spelling these letters, and the letters that need a blank."""
    lacking = ""
    for letter in letters:
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
        else:
            lacking += letter
    return tiles, lacking
