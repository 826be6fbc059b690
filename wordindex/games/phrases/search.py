"""Phrase anagrams: multisets of words that use all the letters."""

from __future__ import annotations

from wordindex.base.arguments import few_items, query_text, quoted, whole_number
from wordindex.errors import QueryError
from wordindex.fold import BLANK
from wordindex.games.phrases.kernel import PhraseSearch
from wordindex.games.phrases.stream import Phrases, worst_word_key
from wordindex.search.spelling import no_letters, spellable, spend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.filters import Filters

MAX_PHRASE_LETTERS = 60


def phrases(
    text: str,
    max_words: int,
    include: str | Iterable[str],
    lengths: Iterable[int] | None,
    filters: Filters,
) -> Phrases:
    lexicon = filters.lexicon
    lexicon.require("words", "phrases")
    if not whole_number("max_words", max_words):
        raise QueryError("a phrase needs one word at least, not 0")
    tiles, blanks = _letters_in(lexicon, text), text.count(BLANK)
    if not tiles and not blanks:
        raise no_letters("anagram")
    if (count := len(tiles) + blanks) > MAX_PHRASE_LETTERS:
        raise QueryError(f"{count} letters are too many; the limit is {MAX_PHRASE_LETTERS}")
    fixed = _included(include)
    if lengths is None:
        return _of_any_lengths(tiles, blanks, max_words, fixed, filters)
    if fixed:
        raise QueryError("with lengths, put a known word in the pattern, in place of including it")
    from wordindex.games.phrases.lengths import of_lengths

    return of_lengths(tiles, blanks, lengths, filters)


def _of_any_lengths(
    tiles: str, blanks: int, max_words: int, fixed: list[str], filters: Filters
) -> Phrases:
    """Included words come first in each phrase, and need not be in the list."""
    lexicon, deadline = filters.lexicon, filters.deadline
    if len(fixed) > max_words:
        raise QueryError(f"{len(fixed)} words are included, but a phrase has only {max_words}")
    for word in fixed:
        tiles, blanks = _take(tiles, blanks, _letters_in(lexicon, word), word)
    start = tuple(map(lexicon.folding.spell, fixed))

    words = filters.keep(
        spellable(lexicon, tiles, filters.shortest, filters.longest, deadline, blanks)
    )
    if filters.sort != "alpha":
        words = deadline.sort(words, filters.sort_key("length"), reverse=True)
    if merit := worst_word_key(filters):
        words = deadline.sort(words, merit, reverse=True)
    letters = list(map(lexicon.letters_of, deadline.each(words)))
    room = min(max_words - len(fixed), len(tiles) + blanks)
    search = PhraseSearch(words, letters, tiles, blanks, room, bool(merit), deadline)
    return Phrases(search, filters, start.__add__ if start else None)


def _included(include: Any) -> list[str]:
    if include is None:
        return []
    several = hasattr(include, "__iter__") and not isinstance(include, str | bytes)
    given = few_items("words to include", include) if several else [include]
    words = (word for each in given for word in query_text("include", each).split())
    return few_items("words to include", words)


def _letters_in(lexicon: Lexicon, text: str) -> str:
    """Punctuation is ignored, unless the index has it as a letter."""
    from wordindex.fold.unicode import is_punctuation

    tiles = lexicon.folding.rack(query_text("the letters", text))[0]
    return "".join(tile for tile in tiles if tile in lexicon.alphabet or not is_punctuation(tile))


def _take(tiles: str, blanks: int, letters: str, word: str) -> tuple[str, int]:
    if not letters or BLANK in word:
        raise QueryError(f"{quoted(word)} cannot be included: spell the word out in letters")
    left, lacking = spend(tiles, letters)
    if len(lacking) > blanks:
        raise QueryError(f"{quoted(word)} cannot be included: the letters do not spell it")
    return left, blanks - len(lacking)
