"""Guessing the code page of a list that is not Unicode.

chardetng's models are made from prose, and a short list gives them little to go on. So its votes
are weighed by how common the code page is, and by whether the reading gives letters that belong
to one alphabet.
"""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from wordindex.errors import WordListError
from wordindex.read.notes import Notes, quoted

# A sorted list shows few letters in any one part, so the sample comes from many windows.
WINDOWS = 32
WORDS_PER_WINDOW = 30
# Text with no breaks must not make the sample huge.
MAX_WORD_BYTES = 400
# Bytes from 0x40 up stay together, since East Asian encodings use them as second bytes.
FOREIGN_WORD = re.compile(rb"(?<![\x40-\xff])[\x40-\x7f]*+[\x80-\xff][\x40-\xff]*")
LATIN_UTF8_WORD = re.compile(
    rb"(?<![A-Za-z\x80-\xff])((?:[A-Za-z]*+[\xc3-\xc5][\x80-\xbf])++[A-Za-z]*+)(?![\x80-\xff])"
)

# A prior: how likely a list is to be in each code page, relative to the Windows ones.
COMMONNESS = {
    "cp1252": 2.0,
    **dict.fromkeys(("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"), 1.0),
    **dict.fromkeys(("iso8859-2", "iso8859-7", "koi8-r", "cp1257", "cp874"), 0.95),
    **dict.fromkeys(("gb18030", "cp932", "cp949", "euc_jis_2004", "big5hkscs"), 0.9),
    **dict.fromkeys(("iso8859-5", "iso8859-6", "iso8859-13", "iso8859-15", "koi8-u"), 0.7),
    **dict.fromkeys(("mac-roman", "cp850", "cp852", "cp866"), 0.7),
    **dict.fromkeys(("cp437", "cp1258", "iso8859-3", "iso8859-4", "iso8859-16"), 0.4),
    **dict.fromkeys(("mac-cyrillic", "cp857", "cp737", "cp862"), 0.4),
}
LATIN_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ",  # French
    "äöüßé",  # German
    "áéíóúüñ",  # Spanish, Irish
    "áàâãçéêíóôõúü",  # Portuguese
    "àçèéìíïòóùúü",  # Italian, Catalan
    "åäöæøéüšž",  # Nordic
    "áðéíóúýþæöø",  # Icelandic, Faroese
    "áäåâçéèêëíïñóôöûü",  # loans in English and Dutch
    "ąćęłńóśźż",  # Polish
    "áäčďéěíĺľňóôŕřšťúůýž",  # Czech, Slovak
    "áéíóöőúüű",  # Hungarian
    "čćđšž",  # Croatian, Slovene
    "ăâîşţșț",  # Romanian
    "âçğıîöşûüİ",  # Turkish
    "ąčęėįšųūž",  # Lithuanian
    "āčēģīķļņšūž",  # Latvian
    "äöõüšž",  # Estonian
    "ĉĝĥĵŝŭ",  # Esperanto
    "àċèġħìòùż",  # Maltese
)
# These decode nearly any pair of bytes, but everyday characters lie in an older, smaller set.
EVERYDAY_SETS = {"gb18030": "gb2312", "cp949": "euc_kr", "big5hkscs": "big5", "cp932": "shift_jis"}
TYPOGRAPHY = "‘’“”«»„–—…•€£©®°\xa0\xad"
MARK_IN_A_WORD = re.compile(r"[^\W\d_][‘“”«»„…•€£©®°][^\W\d_]")
# The detector gives one name and no confidence, so it votes on the sample and on parts of it.
PARTS = 4
# It never names these, so its silence says nothing against them.
UNKNOWN_TO_DETECTOR = ("cp850", "cp852", "mac-roman")
# Keeps the other evidence in play where a code page has no votes.
CONFIDENCE_FLOOR = 0.7
# The fit lost if every word has such a mark, as DOS and Mac letters are when read as Windows's.
MARK_PENALTY = 0.3
# Fit runs from 0 to 1. Below this, a reading is garbled, however the detector votes.
LEAST_FIT = 0.6
# The wrong code page often gets most letters right. This power halves the score at a fit of 0.89.
FIT_EXPONENT = 6
# A few words can fit badly by chance. The power grows with the sample, to thrice at this size.
MANY_WORDS = 100
# A curly quote or a dash is plausible, but a reading that makes it a letter should win.
TYPOGRAPHY_CREDIT = 0.9
# The fit lost if every word is oddly spelt. It is small, as real lists have "iPhone" and "McCoy".
ODD_SPELLING_PENALTY = 0.2
# The fit lost if every character is rare. A real list of rare characters stays above LEAST_FIT.
RARE_CHARACTER_PENALTY = 0.35
# Real words of accented letters alone, such as "à" and "çà", are hardly ever longer than this.
LONGEST_ALL_ACCENTED = 2
# The first code point after the Latin Extended-B block.
LATIN_END = "\u0250"
# A different reading that has this share of the best score is worth a warning.
CLOSE_SECOND = 0.6
# So is one whose letters fit this much better, whatever its score.
BETTER_FIT = 0.02
# With fewer words than this the scores say little, so a more distant second is worth one too.
FEW_WORDS = 10
CLOSE_SECOND_IF_FEW = 0.2


@dataclass(frozen=True)
class Reading:
    """The sampled words as one code page decodes them. The highest score wins."""

    encoding: str
    words: list[str]
    fit: float
    score: float


def foreign_words(data: bytes) -> list[bytes]:
    """Words with bytes outside ASCII, drawn from the whole of `data`."""
    return foreign_words_in([data], len(data))


def foreign_words_in(pieces: Iterable[bytes], size: int) -> list[bytes]:
    """The first few non-ASCII words in each of `WINDOWS` equal parts, cut at line feeds."""
    ends = [size * part // WINDOWS for part in range(1, WINDOWS)]
    words: list[bytes] = []
    offset, most = 0, WORDS_PER_WINDOW
    for piece in pieces:
        start = 0
        while True:
            cut = piece.find(b"\n", max(0, ends[0] - offset)) if ends else -1
            found = FOREIGN_WORD.finditer(piece, start, len(piece) if cut < 0 else cut)
            words += [match[0][:MAX_WORD_BYTES] for match in islice(found, most - len(words))]
            if cut < 0:
                break
            ends = [end for end in ends if end > offset + cut]
            start, most = cut, len(words) + WORDS_PER_WINDOW
        offset += len(piece)
    return words


def is_utf8(word: bytes) -> bool:
    return word.decode(errors="ignore").encode() == word


def is_mostly_utf8(words: list[bytes]) -> bool:
    return 2 * sum(map(is_utf8, words)) >= len(words)


def guess_page(words: list[bytes], notes: Notes) -> tuple[str, bool]:
    """The likeliest code page, and whether words in UTF-8 are mixed in."""
    legacy = [word for word in words if not is_utf8(word)]
    ranked = sorted(readings(legacy), key=lambda reading: -reading.score)
    if not ranked:
        raise WordListError(
            "is binary, or text in an encoding that cannot be told. Name that with --encoding."
        )
    best = ranked[0]
    warn_if_unsure(best, ranked, notes)
    mixed = any(map(LATIN_UTF8_WORD.fullmatch, words)) and main_script(best.words) == "LATIN"
    if mixed:
        notes.warn(
            f"The list mixes utf-8 with {best.encoding}; --encoding reads it as one of them."
        )
    return best.encoding, mixed


def decode_mixed(data: bytes, page: str) -> str:
    pieces = enumerate(LATIN_UTF8_WORD.split(data))
    return "".join(piece.decode("utf-8" if at % 2 else page, "replace") for at, piece in pieces)


def readings(words: list[bytes]) -> list[Reading]:
    sample = b" ".join(words)
    confidence = confidences(words)
    exponent = FIT_EXPONENT * (1 + 2 * min(1, len(words) / MANY_WORDS))
    found = []
    for encoding, commonness in COMMONNESS.items():
        try:
            texts = sample.decode(encoding).split(" ")
        except UnicodeDecodeError:
            continue
        if (fit := alphabet_fit(texts) * everyday_fit(texts, encoding)) >= LEAST_FIT:
            # Code pages that agree on these words share the best confidence among them.
            trust = max(
                (trust for other, trust in confidence.items() if agree(sample, encoding, other)),
                default=0.0,
            )
            score = (trust + CONFIDENCE_FLOOR) * commonness * fit**exponent
            found.append(Reading(encoding, texts, fit, score))
    return found


def agree(sample: bytes, encoding: str, other: str) -> bool:
    return sample.decode(encoding) == sample.decode(other, "replace")


def confidences(words: list[bytes]) -> dict[str, float]:
    """Each code page's share of the detector's votes. Without it, more guesses are uncertain."""
    try:
        from chardetng_py import detect  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except ImportError:
        return {}
    parts = [words, *(words[first::PARTS] for first in range(min(PARTS, len(words))))]
    names = (detect(b" ".join(part) + b" ").replace("windows-", "cp") for part in parts)
    votes = Counter(codecs.lookup(name).name for name in names)
    shares = {encoding: count / len(parts) for encoding, count in votes.items()}
    return shares | dict.fromkeys(UNKNOWN_TO_DETECTOR, 1.0)


def script(letter: str) -> str:
    name = unicodedata.name(letter, "").partition(" ")[0]
    return "CJK" if name.startswith(("HIRAGANA", "KATAKANA", "IDEOGRAPHIC")) else name


def main_script(words: list[str]) -> str:
    scripts: Counter[str] = Counter()
    for letter, count in Counter("".join(words)).items():
        scripts[script(letter)] += count * letter.isalpha()
    return scripts.most_common(1)[0][0]


def alphabet_fit(words: list[str]) -> float:
    """The share of the characters outside ASCII that one language could have written."""
    used = Counter(char for char in "".join(words) if not char.isascii())
    if not used:
        return 0
    typography = sum(used[mark] for mark in TYPOGRAPHY)
    main = main_script(words)
    if main == "LATIN":
        letters = max(
            sum(used[letter] for letter in set(alphabet + alphabet.upper()))
            for alphabet in LATIN_ALPHABETS
        )
    else:
        letters = sum(
            count
            for char, count in used.items()
            if script(char) == main and unicodedata.category(char)[0] in "LM"
        )
    odd = sum(map(is_oddly_spelt, words)) / len(words)
    plausible = (letters + TYPOGRAPHY_CREDIT * typography) / used.total()
    marked = sum(bool(MARK_IN_A_WORD.search(word)) for word in words) / len(words)
    return plausible * (1 - ODD_SPELLING_PENALTY * odd) * (1 - MARK_PENALTY * marked)


def everyday_fit(words: list[str], encoding: str) -> float:
    """1, less a penalty for rare East Asian characters, which a wrong guess gives many of."""
    everyday = EVERYDAY_SETS.get(encoding, encoding)
    text = "".join(words)
    rare = 1 - len(text.encode(everyday, "ignore").decode(everyday)) / len(text)
    return 1 - RARE_CHARACTER_PENALTY * rare


def is_oddly_spelt(word: str) -> bool:
    """Whether a word changes case or script midway, or is Latin with only accented letters."""
    letters = "".join(filter(str.isalpha, word))
    if letters[1:] not in (letters[1:].lower(), letters[1:].upper()):
        return True
    if letters[:1].islower() and letters != letters.lower():
        return True
    plain = sum(map(str.isascii, letters))
    if all(letter < LATIN_END for letter in letters):
        return not plain and len(letters) > LONGEST_ALL_ACCENTED
    return plain > 0


def warn_if_unsure(best: Reading, ranked: list[Reading], notes: Notes) -> None:
    close = best.score * (CLOSE_SECOND if len(best.words) >= FEW_WORDS else CLOSE_SECOND_IF_FEW)
    others = (other for other in ranked if other.words != best.words)
    rivals = (
        other for other in others if other.score >= close or other.fit > best.fit + BETTER_FIT
    )
    if rival := next(rivals, None):
        ours, theirs = next(
            (pair for pair in zip(best.words, rival.words, strict=False) if pair[0] != pair[1]),
            (best.words[-1], rival.words[-1]),
        )
        notes.warn(
            f"The encoding is uncertain: {best.encoding} gives {quoted(ours)}, and "
            f"{rival.encoding} would give {quoted(theirs)}. Name the right one with --encoding."
        )
