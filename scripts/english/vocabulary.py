"""Choose the words, and say which of them are common."""

import re
from collections.abc import Container, Iterable, Mapping

from . import forms
from .forms import bases
from .sources import EVERYDAY_SIZE, FAMILIAR_SIZE, KNOWN_SIZE, LARGEST_SIZE, RARE_SIZE, Scowl, Usage

LETTER_OR_ITS_PLURAL = re.compile(r"[a-z]s?")
# These look like a letter or its plural but are words in their own right ("es" names the s).
REAL_WORDS = frozenset({"a", "i", "as", "es", "is", "os", "us"})
NO_VOWEL = re.compile(r"[^aeiouy]+")
HUM = re.compile(r"h?m+")
# Model-labelled: symbols that SCOWL files as words, and that a vowel hides from the rules.
SYMBOLS = frozenset({"aeq", "esc", "kcal", "psia", "psid", "sle"})
ENDING = re.compile(r"(.*(.))(es|ed|ing)")
# Model-labelled: parts of phrases, names and slips that both the newer lists hold.
_NOT_WORDS = """
awk awks degs foobar froing gravis humint humints intra jong jongs plantae prems pyramis readme
toing yonders
"""
NOT_WORDS = frozenset(_NOT_WORDS.split())
# Occurrences in a billion that vouch for a word: on the web, and in speech with and without that.
OFTEN = 185
ONCE, HEARD = 20, 75


def choose_words(scowl: Scowl, game_words: set[str]) -> dict[str, int]:
    """Map each word to its size. `game_words`, npm's word-list, settles the doubtful cases."""
    sizes = {
        word: size
        for word, size in scowl.words.items()
        if word in game_words or not (_is_symbol(word, scowl) or _is_misspelt(word, scowl))
    }
    for word, size in scowl.abbreviations.items():
        if word in game_words and (HUM.fullmatch(word) or not NO_VOWEL.fullmatch(word)):
            # A clipping that has become a word, such as app, has inflections filed as words.
            inflected = min(scowl.words.get(word + end, RARE_SIZE) for end in ("s", "es"))
            sizes[word] = min(sizes.get(word, LARGEST_SIZE), max(size, inflected))
    return {
        word: size
        for word, size in sizes.items()
        if word in REAL_WORDS or not LETTER_OR_ITS_PLURAL.fullmatch(word)
    }


def newer_words(scowl: Scowl, game_words: set[str], spelling_words: set[str]) -> set[str]:
    """Those that SCOWL lacks, and that a game's list and a recent spelling checker both have.

    The first alone has thousands of dead words, and the second has jargon, symbols and brands.
    """
    others = scowl.names.keys() | scowl.abbreviations.keys()
    agreed = {
        word
        for word in (game_words & spelling_words) - scowl.words.keys() - NOT_WORDS
        if len(word) > 3
        and not NO_VOWEL.fullmatch(word)
        and others.isdisjoint([word, word.removesuffix("s")])
    }
    unlisted = game_words - scowl.words.keys() - others - NOT_WORDS
    return agreed | {word for word in unlisted if agreed.intersection(bases(word))}


def _is_symbol(word: str, scowl: Scowl) -> bool:
    is_verb = word + "ing" in scowl.words or word.removesuffix("s") + "ing" in scowl.words
    return word in SYMBOLS or bool(NO_VOWEL.fullmatch(word) and not (is_verb and len(word) > 2))


def _is_misspelt(word: str, scowl: Scowl) -> bool:
    """A rare form that fails to double the consonant that a familiar one doubles: quizes."""
    parts = ENDING.fullmatch(word)
    if not parts or scowl.words[word] < RARE_SIZE:
        return False
    return scowl.words.get("".join(parts.groups()), LARGEST_SIZE) <= KNOWN_SIZE


def common_words(
    sizes: dict[str, int],
    scowl: Scowl,
    usage: Usage,
    game_words: Container[str],
    spelling_words: Container[str],
    lemmas: Container[str],
) -> set[str]:
    """The familiar words, rarer ones where other sources agree, and their inflections."""
    web = usage.web

    def is_common(word: str, size: int) -> bool:
        if len(word) <= 2:
            return size <= EVERYDAY_SIZE
        is_checked = word in spelling_words and word in game_words
        heard = 0 if word in usage.capitalised else usage.speech.get(word, 0)
        if is_checked and len(word) > 3 and heard >= (ONCE if word in web else HEARD):
            return True
        if size <= FAMILIAR_SIZE:
            is_variant = word in scowl.words and word not in scowl.standard
            return not is_variant or word in web or (word in lemmas and word in game_words)
        if size > KNOWN_SIZE or word not in game_words:
            return False
        # Counts ignore case, so a name or an abbreviation lends its count to a rare word.
        is_shared = word in scowl.names or word in scowl.abbreviations
        if not is_shared and web.get(word, 0) >= OFTEN:
            return True
        return word in lemmas and (word in web or (word in scowl.standard and is_checked))

    common = {word for word, size in sizes.items() if is_common(word, size)}
    known = (word for word in scowl.standard if sizes.get(word, LARGEST_SIZE) <= KNOWN_SIZE)
    return common | {w for w in known if w in game_words and common.intersection(bases(w))}


def inflections(words: set[str], listed: Iterable[str], parts: Mapping[str, set[str]]) -> set[str]:
    """The listed forms of these words. One that WordNet lacks is taken for a noun."""
    parts = {word: parts.get(word, {"noun"}) for word in words}
    return {word for word in listed if forms.lemmas(word, parts)}
