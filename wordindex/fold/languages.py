"""What a language changes about folding. An index records the outcome, not this table."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from unicodedata import normalize

from wordindex.base import quoted
from wordindex.errors import WordListError
from wordindex.fold import DOTLESS_LANGUAGES, Folding
from wordindex.fold.unicode import is_letter

MAX_DIGRAPHS = 256
GEMINATE_L = "l·l"
"""A tile of the Catalan set (Wikipedia, "Scrabble letter distributions"). Its dot is no letter."""


def _pairs(variants: str, usual: str) -> dict[str, str]:
    return dict(zip(variants, usual, strict=True))


# Each rule maps a character to what it is another code for.
# UnicodeData.txt: the compatibility decompositions of U+0133 and U+0140.
_DUTCH = {"ĳ": "ij"}
_CATALAN = {"ŀ": "l·"}
# Lucene's RomanianNormalizer: a cedilla stands for the comma below.
_ROMANIAN = _pairs("\u015f\u0163", "\u0219\u021b")
# Lucene's UkrainianMorfologikAnalyzer: U+02BC and the typographic apostrophes are the plain one.
_MODIFIER_APOSTROPHE = "\u02bc"
_APOSTROPHES = dict.fromkeys(_MODIFIER_APOSTROPHE + "’‘", "'")
# UnicodeData.txt: each HEBREW LETTER FINAL comes just before its usual form.
_HEBREW = {final: chr(ord(final) + 1) for final in "\u05da\u05dd\u05df\u05e3\u05e5"}
# Lucene's ArabicNormalizer (alef with madda or hamza, dotless yeh) and PersianNormalizer (keheh,
# Farsi yeh). Each language keeps the code that its keyboard types.
_ALEFS = dict.fromkeys("\u0622\u0623\u0625", "\u0627")
_ARABIC = _ALEFS | _pairs("\u06a9\u06cc\u0649", "\u0643\u064a\u064a")
_PERSIAN = _ALEFS | _pairs("\u0643\u064a\u0649", "\u06a9\u06cc\u06cc")
# UnicodeData.txt: each katakana is 0x60 above the hiragana of its name. Four voiced ones have none.
_KANA = {chr(code): chr(code - 0x60) for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}
_KANA |= {chr(0x30F7 + n): kana + "\u3099" for n, kana in enumerate("わゐゑを")}
# The Vietnamese alphabet of 29 letters: its vowels lose only the five marks of tone.
_VIETNAMESE = {
    normalize("NFC", vowel + tone): vowel
    for vowel in "ăâêôơư"
    for tone in "\u0300\u0301\u0303\u0309\u0323"
}

TELLTALES = "ĳĲ\u02bc\u0219\u0218\u021b\u021a\u0163\u0162"
"""Characters that bring their rule to a list that has them. Turkish has s with cedilla too."""
_ROMANIAN_ONLY = "\u0219\u021b\u0163"


class Language(NamedTuple):
    own_letters: str = ""
    """Letters of its alphabet, which folding accents must leave alone."""
    variants: Mapping[str, str] = {}
    folded: Mapping[str, str] = {}
    """Variants only where accents are folded."""
    digraphs: tuple[str, ...] = ()
    apostrophe: bool = False
    """Whether its words are often typed with U+02BC."""


LANGUAGES = {
    "ar": Language(folded=_ARABIC),
    "az": Language("çğıöşü"),
    "be": Language("ёйў", apostrophe=True),
    "bg": Language("й"),
    "bs": Language("čćđšž"),
    "ca": Language("ç", digraphs=(GEMINATE_L,)),
    "cs": Language("čřšž"),
    "da": Language("æøå"),
    "de": Language("äöü"),
    "el": Language(),
    "en": Language(),
    "eo": Language("ĉĝĥĵŝŭ"),
    "es": Language("ñ"),
    "et": Language("šžõäöü"),
    "eu": Language("ñ"),
    "fa": Language(folded=_PERSIAN),
    "fi": Language("åäö"),
    "fo": Language("áíóúýæø"),
    "fr": Language(),
    "gl": Language("ñ"),
    "he": Language(folded=_HEBREW),
    "hr": Language("čćđšž"),
    "hu": Language("öőüű"),
    "is": Language("áéíóúýæö"),
    "it": Language(),
    "ja": Language(folded=_KANA),
    "lt": Language("ąčęėįšųūž"),
    "lv": Language("āčēģīķļņšūž"),
    "mk": Language("ѓќ"),
    "mt": Language("ċġħż"),
    "nb": Language("æøå"),
    "nl": Language(variants=_DUTCH),
    "nn": Language("æøå"),
    "no": Language("æøå"),
    "pl": Language("ąćęłńóśźż"),
    "pt": Language("ç"),
    "ro": Language("ăâîșțşţ", variants=_ROMANIAN),
    "ru": Language("й"),
    "sk": Language("äčôšž"),
    "sl": Language("čšž"),
    "sq": Language("çë"),
    "sr": Language("čćđšž"),
    "sv": Language("åäö"),
    "tr": Language("çğıöşü"),
    "uk": Language("їй", apostrophe=True),
    "vi": Language("ăâđêôơư", folded=_VIETNAMESE),
}


def language_of(code: str | None) -> str | None:
    """The language part of a code such as `tr`, `pt-BR` or `de_DE.UTF-8`."""
    if code is None:
        return None
    found = re.fullmatch(r"([a-z]{2,3})([-_.@][-\w.@]+)?", str(code).lower(), re.ASCII)
    if not found:
        from locale import normalize as locale_of  # it knows names such as german and deutsch

        meant = locale_of(str(code)).partition("_")[0]
        remedy = f"give {meant}" if meant in LANGUAGES else "give one such as en, fr or tr"
        raise WordListError(f"{quoted(code)} is no language code; {remedy}")
    return found[1]


def folding_for(
    language: str | None,
    fold_accents: bool,
    punctuation: str,
    digraphs: Iterable[str],
    keep_letters: str,
    seen: str,
) -> Folding:
    """`seen` has the TELLTALES that are in the list."""
    known, given = LANGUAGES.get(language or "", Language()), list(digraphs)
    dotless_i = language in DOTLESS_LANGUAGES
    usual = Folding(
        dotless_i=dotless_i,
        accents=known.own_letters if fold_accents else None,
        punctuation=punctuation,
        keep_letters=_kept(keep_letters, dotless_i),
    )
    variants = {**known.variants, **(known.folded if fold_accents else {})}
    # A list that skips punctuation has no apostrophe to find, unless it has U+02BC itself.
    if known.apostrophe and punctuation != "skip":
        seen += _MODIFIER_APOSTROPHE
    single = with_variants(usual, language, seen + "".join(given), variants)
    keys = _digraph_keys(single, [*given, *known.digraphs])
    folding = single.changed(digraphs=keys)
    return with_variants(folding, language, "", _CATALAN if GEMINATE_L in keys else {})


def with_variants(
    folding: Folding, language: str | None, seen: str, variants: Mapping[str, str] | None = None
) -> Folding:
    """Adds these rules and those that `seen` calls for, but none that would change nothing."""
    rules, kept, present = dict(variants or {}), folding.keep_letters, set(seen.lower())
    if "ĳ" in present:
        rules |= _DUTCH
    if _MODIFIER_APOSTROPHE in present.difference(kept):
        rules |= _APOSTROPHES
    if language is None and present.intersection(_ROMANIAN_ONLY):
        rules |= _ROMANIAN
    needed = {
        char: usual
        for char, usual in rules.items()
        if char not in kept and folding.key(char) != folding.key(usual)
    }
    merged = dict(sorted((folding.variants | needed).items()))
    return folding.changed(variants=merged)


def other_codes(written: Collection[str]) -> dict[int, str]:
    """A table for `str.translate`, from each other code of these characters to theirs."""
    table = {}
    for rules in (_DUTCH, _CATALAN, _ROMANIAN, _HEBREW, _KANA, _ARABIC, _PERSIAN):
        for pair in rules.items():
            for one, other in (pair, pair[::-1]):
                for variant, usual in ((one, other), (one.upper(), other.upper())):
                    absent = len(variant) == 1 and variant not in written
                    if absent and all(char in written for char in usual):
                        table[ord(variant)] = usual
    return table


def _kept(letters: str, dotless_i: bool) -> str:
    spell = Folding(dotless_i=dotless_i).spell
    kept = set()
    for given in normalize("NFC", letters):
        if not is_letter(given) or len(letter := spell(given)) != 1:
            raise WordListError(f"cannot keep {quoted(given)}; name single letters, as in ß,ñ")
        kept.add(letter)
    return "".join(sorted(kept))


def _digraph_keys(single: Folding, digraphs: list[str]) -> list[str]:
    geminate = Folding(variants=_CATALAN).key
    keys = sorted(
        {GEMINATE_L if geminate(text) == GEMINATE_L else single.key(text) for text in digraphs}
    )
    for key in keys:
        if key != GEMINATE_L and (len(key) < 2 or not all(map(is_letter, key))):
            raise WordListError(
                f"the digraph {quoted(key)} must be two letters or more, as in ch,ll,rr"
            )
    if len(keys) > MAX_DIGRAPHS:
        raise WordListError(f"{len(keys)} digraphs are too many; the limit is {MAX_DIGRAPHS}")
    return keys
