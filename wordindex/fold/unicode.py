"""Folding beyond plain ASCII. Line feeds pass through, so a whole list folds in one call."""

from __future__ import annotations

from functools import lru_cache
from unicodedata import category, normalize

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Folding(Protocol):
        """The settings of a `fold.Folding`, which imports this module."""

        dotless_i: bool
        accents: str | None
        punctuation: str
        digraphs: tuple[str, ...]
        keep_letters: str
        variants: dict[str, str]

        def __hash__(self) -> int: ...


# Part of a word's spelling, but no letter: the soft hyphen, and the joiners of Persian and Hindi.
INVISIBLE = "\u00ad\u200c\u200d"
_APOSTROPHES = "’‘`´"
# Latin, Greek and Cyrillic accents, Hebrew points and Arabic vowel marks. Other marks, such as
# Devanagari's vowel signs, are letters and always stay.
_ACCENTS = (range(0x300, 0x370), range(0x591, 0x5C8), range(0x64B, 0x653))
_UNDECOMPOSED = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
_SHORT_TEXT = 200


def is_letter(char: str) -> bool:
    return category(char)[0] in "LM"


def is_punctuation(char: str) -> bool:
    """Spaces count, as in "ice cream"."""
    kind = category(char)
    return kind[0] == "P" or kind == "Zs" or char in _APOSTROPHES


def spell(text: str, folding: Folding) -> str:
    text = _prepare(text, folding.dotless_i).lower()
    if folding.punctuation == "strip":
        text = _replace_each(text, _stripper(folding))
    return normalize("NFC", text)


def fold(text: str, folding: Folding) -> str:
    text = _prepare(text, folding.dotless_i)
    if kept := folding.keep_letters:
        lower = normalize("NFC", text.lower())
        text = _replace_each(lower, lambda char: char if char in kept else char.casefold())
    else:
        text = text.casefold()
    text = normalize("NFC", text)
    if folding.accents is None and not folding.variants and text.isalpha():
        return text
    return normalize("NFC", _replace_each(text, _folder(folding)))


def _prepare(text: str, dotless_i: bool) -> str:
    text = normalize("NFC", text)
    if dotless_i:
        return text.replace("İ", "i").replace("i\u0307", "i").replace("I", "ı")
    return text


def _replace_each(text: str, replace: Callable[[str], str]) -> str:
    if len(text) < _SHORT_TEXT:
        return "".join(map(replace, text))
    # A list has few distinct characters, and a pass for each beats a call for every character.
    for char in set(text):
        if (replacement := replace(char)) != char:
            text = text.replace(char, replacement)
    return text


@lru_cache(maxsize=32)
def _stripper(folding: Folding) -> Callable[[str], str]:
    in_digraphs = "".join(folding.digraphs)

    def strip(char: str) -> str:
        meant = folding.variants.get(char, char)
        return "" if all(map(is_punctuation, meant)) and char not in in_digraphs else char

    return lru_cache(maxsize=4096)(strip)


@lru_cache(maxsize=32)
def _folder(folding: Folding) -> Callable[[str], str]:
    punctuation, kept = folding.punctuation, folding.keep_letters
    in_digraphs = "".join(folding.digraphs)

    def fold_usual(char: str) -> str:
        if char in INVISIBLE:
            return ""
        if punctuation != "skip" and is_punctuation(char) and char not in in_digraphs:
            if punctuation == "strip" or char.isspace():
                return ""
            return "'" if char in _APOSTROPHES else char
        if folding.accents is None or char in folding.accents + kept or not is_letter(char):
            return char
        return without_accents(char, folding.accents + kept)

    @lru_cache(maxsize=4096)
    def fold_char(char: str) -> str:
        return "".join(map(fold_usual, folding.variants.get(char, char)))

    return fold_char


def without_accents(letter: str, kept: str = "") -> str:
    parts = (part for part in normalize("NFD", letter) if not _is_accent(part))
    bare = "".join(part if part in kept else _UNDECOMPOSED.get(part, part) for part in parts)
    return normalize("NFC", bare)


def _is_accent(char: str) -> bool:
    return category(char) == "Mn" and any(ord(char) in block for block in _ACCENTS)
