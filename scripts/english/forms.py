"""Guess a word's relatives from its spelling. The caller checks that each guess is a word."""

import re
from collections.abc import Iterator, Mapping

PLURALS = (("(?<!s)s", ""), ("(s|x|z|ch|sh|o)es", r"\1"), ("ies", "y"), ("men", "man"))
VERB_FORMS = (("ed|ing", ""), ("ed|ing", "e"), (r"(.)\1(?:ed|ing)", r"\1"), ("ied", "y"))
COMPARATIVES = (("ier|iest", "y"), ("est", ""), ("est", "e"), (r"(.)\1est", r"\1"))
SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
BRITISH_AND_AMERICAN = (
    ("our", "or"),
    ("is", "iz"),
    ("ys", "yz"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("ae", "e"),
    ("oe", "e"),
    ("ll", "l"),
    ("mme", "m"),
    ("oul", "ol"),
    ("grey", "gray"),
)


def _undo(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    stems = (re.sub(f"(?:{ending})$", stem_end, word) for ending, stem_end in endings)
    return [stem for stem in stems if stem != word and len(stem) > 2]


def bases(word: str) -> list[str]:
    return _undo(word, PLURALS + VERB_FORMS + COMPARATIVES)


def lemmas(word: str, parts: Mapping[str, set[str]]) -> list[str]:
    """The bases whose part of speech takes this ending, which rules out the for thing."""
    endings = {
        "noun": PLURALS,
        "verb": PLURALS + VERB_FORMS,
        "adj": (*COMPARATIVES, ("er", ""), ("er", "e"), (r"(.)\1er", r"\1")),
    }
    return [
        base
        for part in endings
        for base in _undo(word, endings[part])
        if part in parts.get(base, ()) and not _would_double(base, word)
    ]


def _would_double(base: str, word: str) -> bool:
    """Hoped is not from hop, nor wared from war."""
    ending = word.removeprefix(base)
    return ending in ("ed", "ing", "er", "est") and bool(SHORT_SYLLABLE.fullmatch(base))


def respellings(word: str) -> Iterator[str]:
    for pair in BRITISH_AND_AMERICAN:
        for old, new in (pair, pair[::-1]):
            for found in re.finditer(old, word):
                yield word[: found.start()] + new + word[found.end() :]
