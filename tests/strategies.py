"""Random word lists in many alphabets, each as an index beside its model, and queries for them."""

import random
import tempfile
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase
from unittest.mock import patch

import pytest
from brute import STAR, Model
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex
from wordindex.graph import builder

PROFILES = ("full", "compact", "words", "check")
EXAMPLES = settings().max_examples // 8
"""For each alphabet."""


@dataclass(frozen=True, eq=False)
class Alphabet:
    """Words are made of `common`, so that queries find many. One more word holds each of `rare`."""

    common: str | tuple[str, ...]
    options: dict = field(default_factory=dict)
    folds: dict = field(default_factory=dict)
    rare: str = ""
    shares_bits: bool = False


def _han(count):
    return "".join(map(chr, range(0x4E00, 0x4E00 + count)))


def _of_size(size):
    """Its common letters are the first, the last, and those on each side of a 32-bit mask's end."""
    letters = ascii_lowercase + _han(size - 26)
    return Alphabet("ae" + letters[30:32] + letters[-1], rare=letters)


ALPHABETS = {
    "ascii": Alphabet("abeqt"),
    "accents": Alphabet("eéèoôt"),
    "folded": Alphabet(
        "eéoôœt", {"fold_accents": True}, {"é": "e", "ô": "o", "œ": "oe"}
    ),
    "sharp-s-and-sigma": Alphabet("asßσς", folds={"ß": "ss", "ς": "σ"}),
    "turkish": Alphabet("iıîkş", {"lang": "tr", "fold_accents": True}, {"î": "i"}),
    "digraphs": Alphabet(("a", "c", "h", "l", "ch", "z"), {"digraphs": ("ch", "ll", "chl")}),
    "folded-digraphs": Alphabet(
        ("a", "á", "c", "h", "ch"), {"digraphs": ("ch",), "fold_accents": True}, {"á": "a"}
    ),
    "devanagari": Alphabet(("क", "म", "का", "मि", "क्")),
    "astral": Alphabet("a𐐨𐐩𠀀ｚ"),
    "punctuation": Alphabet(
        ("a", "b", "a'", "b’", "-a", "a b", "b2"), {"punctuation": "keep"}, {"’": "'", " ": ""}
    ),
    **{f"{size}-letters": _of_size(size) for size in (31, 32, 63, 64, 300)},
    # With few groups to go round, even its common letters share them.
    "shared-bits": Alphabet("aбвгд𠀀", rare=ascii_lowercase + _han(600), shares_bits=True),
}  # fmt: skip


@dataclass(frozen=True, repr=False)
class Case:
    alphabet: Alphabet
    model: Model
    index: wordindex.Index

    def __repr__(self):
        return f"<{self.index.info().profile} index of {self.model.weights}>"


def case_of(weights, alphabet=ALPHABETS["ascii"], profile="full"):
    weights = weights if isinstance(weights, dict) else dict.fromkeys(weights, 0)
    few_groups = patch.object(builder, "MAX_GROUPS", 18) if alphabet.shares_bits else nullcontext()
    with tempfile.TemporaryDirectory() as folder, few_groups:
        path = Path(folder, "case.widx")
        wordindex.build(weights, path, profile=profile, **alphabet.options)
        index = wordindex.open(path.read_bytes())
    model = Model(weights, alphabet.folds, alphabet.options.get("digraphs", ()))
    return Case(alphabet, model, index)


@lru_cache(maxsize=1024)
def _random_case(alphabet, seed, profile):
    chance = random.Random(seed)
    lengths = chance.choices((1, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8), k=(150, 40, 150, 4)[seed % 4])
    words = ["".join(chance.choices(alphabet.common, k=length)) for length in lengths]
    words += [alphabet.rare[start : start + 9] for start in range(0, len(alphabet.rare), 9)]
    heaviest = (5, 0, 1000)[seed % 3]
    return case_of({word: chance.randint(0, heaviest) for word in words}, alphabet, profile)


def in_every_alphabet(test):
    """Runs `test(case, draw)` on random lists, in each profile and mostly the default one."""

    @pytest.mark.parametrize("name", ALPHABETS)
    @settings(max_examples=EXAMPLES)
    @given(st.integers(0, EXAMPLES // 2), st.sampled_from(("full", *PROFILES)), st.data())
    def run(name, seed, profile, data):
        test(_random_case(ALPHABETS[name], seed, profile), data.draw)

    return run


def texts(case, shortest=0, longest=4):
    """Text in a list's alphabet, now and then with a letter that it lacks."""
    pieces = st.sampled_from([*case.alphabet.common] * 3 + ["ж"])
    return st.lists(pieces, min_size=shortest, max_size=longest).map("".join)


def words(case):
    return st.sampled_from(case.model.words)


@st.composite
def tiles(draw, case, blanks=0, extra=4):
    """A word's letters and some more, shuffled, with or without spaces between them."""
    letters = [
        *case.model.letters[draw(words(case))],
        *draw(texts(case, 0, extra)).replace(" ", ""),
    ]
    letters = draw(st.permutations(letters))
    for place in range(min(len(letters), draw(st.integers(0, blanks)))):
        letters[-place] = "?"
    return draw(st.sampled_from(("", " "))).join(letters)


@st.composite
def patterns(draw, case):
    """Patterns as `brute.fits` takes them: a word, with some of its letters loosened."""
    some = st.lists(st.sampled_from(case.model.alphabet), min_size=1, max_size=3).map(tuple)
    pattern = []
    for letter in case.model.letters[draw(words(case))]:
        match draw(st.integers(0, 7)):
            case 0 | 1:
                pattern.append((True, (letter,)))
            case 2:
                pattern.append((False, ()))
            case 3:
                pattern.append((True, (letter, *draw(some))))
            case 4:
                pattern.append((False, draw(some)))
            case 5:
                pattern += STAR, (True, (letter,))
            case _:
                pattern.append(STAR)
    return tuple(pattern)


def written(pattern):
    def write(place, step):
        if step == STAR:
            return STAR
        wanted, letters = step
        if not letters:
            return "?."[place % 2]
        if wanted and len(letters) == 1:
            return f"{letters[0]} "
        # A hyphen goes first, where it makes no range.
        listed = " ".join(sorted(set(letters), key=lambda letter: (letter != "-", letter)))
        return f"[{listed}]" if wanted else f"[^{listed}]"

    return "".join(write(place, step) for place, step in enumerate(pattern))


def filters(case, names=None):
    """No filters, or a few. `keywords` turns them into what a query takes."""
    choices = {
        "min_length": st.integers(0, 5),
        "max_length": st.integers(0, 8),
        "require": texts(case, 0, 2),
        "without": texts(case, 0, 2),
        "pattern": patterns(case),
        "sort": st.sampled_from(("length", "alpha", "score", "common")),
        "limit": st.sampled_from((0, 1, 3, 19, 20, 21)),
    }
    if "lang" in case.alphabet.options:  # the model knows only the English tiles
        choices["sort"] = st.sampled_from(("length", "alpha", "common"))
    chosen = st.lists(st.sampled_from(names or list(choices)), max_size=3, unique=True)
    return chosen.flatmap(lambda some: st.fixed_dictionaries({n: choices[n] for n in some}))


def keywords(chosen):
    return chosen | {"pattern": written(chosen["pattern"])} if "pattern" in chosen else chosen
