"""Is it a word, and what starts so: the queries that every profile answers."""

from __future__ import annotations

from itertools import islice

from wordindex.fold.folding import MAX_LETTERS
from wordindex.query.filters import text_given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.query.filters import Filters

# From this many words on, it pays to check the DAWG's bytes and walk it.
_MANY = 200


def holds_by_signature(lexicon: Lexicon, word: str) -> bool:
    """A lookup that reads a few blocks, where the trie must first be checked whole."""
    letters = lexicon.folding.letters(word)
    if not 0 < len(letters) <= MAX_LETTERS:
        return False
    anagrams = lexicon.signatures.find(letters, 0, False, len(letters), len(letters))
    return letters in map(lexicon.letters_of, anagrams)


def check(lexicon: Lexicon, words: list[str]) -> list[bool]:
    try:
        text = "\n".join(words)
    except TypeError:
        return check(lexicon, [text_given("a word", word) for word in words])
    if len(words) >= _MANY and lexicon.has_graph and text.count("\n") == len(words) - 1:
        from wordindex.query.spell_kernel import Speller

        return Speller(lexicon.graph).check_lines(lexicon.folding.letters(text))
    if len(words) < _MANY and lexicon.has_signatures:
        return [holds_by_signature(lexicon, word) for word in words]
    return list(map(lexicon.words.holds, map(lexicon.folding.key, words)))


def has_prefix(lexicon: Lexicon, prefix: str) -> bool:
    key = lexicon.folding.key(text_given("a prefix", prefix))
    return lexicon.words.has_prefix(key)


def complete(lexicon: Lexicon, prefix: str, filters: Filters) -> list[str]:
    key = lexicon.folding.key(text_given("a prefix", prefix))
    words = lexicon.words
    keys = words.starting(key)
    if filters.limit and filters.keeps_all:
        sort = filters.sort or "common"
        if sort == "common" and lexicon.weighted:
            if leaders := words.leaders(key, filters.limit):
                if not lexicon.respelt:
                    return leaders
                keys = iter(sorted(leaders))
        elif sort in ("common", "alpha"):
            keys = islice(keys, filters.limit)
    return filters.select(filters.of_right_length(words.spell(keys)), "common")
