"""Wordles: the first starting word that has the length and is no plain plural."""

from __future__ import annotations

from wordindex.games.setting.setter import Draft
from wordindex.search.sieve import ANSWERS, COMMON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.setting.setter import Setter
    from wordindex.mapped.lexicon import Lexicon

_USUAL_LENGTH = 5


def set_wordle(setter: Setter, size: int | None) -> Draft:
    """Words tagged as answers come before common ones."""
    lexicon, filters = setter.lexicon, setter.filters
    length = size or min(max(_USUAL_LENGTH, filters.shortest), filters.longest)
    english = lexicon.language in ("en", None)
    for tag in (ANSWERS, COMMON) if lexicon.tag_counts.get(ANSWERS) else (COMMON,):
        setter.take_answers_from(tag)
        for word in setter.starting_words(lambda letters: len(letters) == length):
            if english and _looks_inflected(lexicon, word):
                continue
            letters = lexicon.letters_of(word)
            spellings = filters.of_right_length(lexicon.spell([letters], setter.deadline))
            if setter.answers(spellings) == [word]:
                return Draft(word, spellings, 1)
    raise setter.no_word("wordle", f"of {length} letters{' without -s or -ed' * english}")


def _looks_inflected(lexicon: Lexicon, word: str) -> bool:
    """Mostly by the ending alone, since a list of five-letter words has no stems to look up.

    The suggester has its own test, which may improve. This one decides seeds, and may not.
    """
    if word.endswith(("us", "eed")):  # menus and freed, but not focus or speed
        return lexicon.words.holds(lexicon.folding.key(word[:-1]))
    return word.endswith(("s", "ed")) and not word.endswith("ss")
