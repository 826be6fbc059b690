"""Which entries of a list become words, and an account of those that do not."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar
from unicodedata import category

from wordindex.fold.folding import MAX_LETTERS, Folding
from wordindex.fold.unicode import INVISIBLE, is_letter, is_punctuation
from wordindex.read.lists import Entries, Skipped

_EXAMPLE_LENGTH = 40
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Vocabulary:
    """Distinct words in alphabetical order, as parallel lists."""

    spellings: list[str]
    keys: list[str]
    weights: list[float] | None
    merged: int
    skipped: tuple[Skipped, ...]


@dataclass(frozen=True)
class Chooser:
    folding: Folding
    min_length: int
    max_length: int
    skip_capitalized: bool
    excluded: frozenset[str]
    """Spellings, so that leaving out côte keeps côté."""

    def choose(self, lists: Sequence[Entries]) -> Vocabulary:
        spellings: list[str] = []
        weights: list[float] = []
        skipped: dict[str, Skipped] = {}
        weighted = any(entries.weights is not None for entries in lists)
        for entries in lists:
            spelt = spell_all(entries.words, self.folding)
            faults = self._faults(entries.words, spelt)
            _tally(skipped, faults, entries)
            spellings += _without(spelt, faults)
            if weighted:
                weights += _without(entries.weights or [0] * len(spelt), faults)
        weight_of = _add_up(spellings, weights) if weighted else None
        distinct, keys = self._alphabetize(spellings)
        return Vocabulary(
            spellings=distinct,
            keys=keys,
            weights=[weight_of[word] for word in distinct] if weight_of else None,
            merged=len(spellings) - len(distinct),
            skipped=tuple(skipped.values()),
        )

    def _faults(self, words: list[str], spellings: list[str]) -> dict[int, str]:
        """Why entries are left out, by position. Each test is a pass, as most find nothing."""
        faults: dict[int, str] = {}
        if self.excluded:
            faults |= {n: "excluded" for n, word in enumerate(spellings) if word in self.excluded}
        if self.skip_capitalized:
            faults |= {n: "capitalized" for n, word in enumerate(words) if word[:1].istitle()}
        faults |= self._length_faults(spellings)
        if not all(map(str.isalpha, spellings)):
            for n, word in enumerate(spellings):
                if not word.isalpha() and (fault := self._character_fault(word)):
                    faults[n] = fault
        return faults

    def _length_faults(self, spellings: list[str]) -> dict[int, str]:
        lengths = list(map(len, self.folding.letters("\n".join(spellings)).split("\n")))
        longest = min(self.max_length, MAX_LETTERS)
        if not spellings or (self.min_length <= min(lengths) and max(lengths) <= longest):
            return {}
        short, long = f"shorter than {self.min_length}", f"longer than {longest} letters"
        return {
            n: long if length > longest else short
            for n, length in enumerate(lengths)
            if not self.min_length <= length <= longest
        }

    def _character_fault(self, word: str) -> str | None:
        kinds = set(map(_kind, word))
        if "unprintable characters" in kinds:
            return "with unprintable characters"
        if "letters" not in kinds:
            return "without letters"
        if self.folding.punctuation != "keep":
            for kind in ("digits", "symbols", "punctuation or spaces"):
                if kind in kinds:
                    return f"with {kind}"
        return None

    def _alphabetize(self, spellings: list[str]) -> tuple[list[str], list[str]]:
        spellings.sort()
        distinct = list(dict.fromkeys(spellings))
        text = "\n".join(distinct)
        folded = self.folding.key(text)
        if folded == text:
            return distinct, distinct
        keys = folded.split("\n")
        order = sorted(range(len(keys)), key=keys.__getitem__)
        return [distinct[n] for n in order], [keys[n] for n in order]


def spell_all(words: list[str], folding: Folding) -> list[str]:
    text = "\n".join(words)
    if text.count("\n") >= len(words):
        text = "\n".join(word.replace("\n", "\r") for word in words)
    spelt = folding.spell(text)
    return words if not words or (spelt == text and "\r" not in text) else spelt.split("\n")


@lru_cache(maxsize=4096)
def _kind(char: str) -> str:
    if char in INVISIBLE or category(char)[0] == "M":
        return "marks"
    if is_letter(char):
        return "letters"
    if is_punctuation(char):
        return "punctuation or spaces"
    if char == "\ufffd" or not char.isprintable():
        return "unprintable characters"
    return "digits" if category(char)[0] == "N" else "symbols"


def _without(items: Sequence[_Item], faults: dict[int, str]) -> Sequence[_Item]:
    return [item for n, item in enumerate(items) if n not in faults] if faults else items


def _tally(skipped: dict[str, Skipped], faults: dict[int, str], entries: Entries) -> None:
    positions = defaultdict(list)
    for position in sorted(faults):
        positions[faults[position]].append(position)
    for reason, found in positions.items():
        if earlier := skipped.get(reason):
            skipped[reason] = replace(earlier, count=earlier.count + len(found))
        else:
            skipped[reason] = Skipped(
                reason,
                len(found),
                example=entries.words[found[0]][:_EXAMPLE_LENGTH],
                line=entries.lines[found[0]] if entries.lines is not None else None,
                source=entries.source.name if entries.source else None,
            )


def _add_up(spellings: list[str], weights: list[float]) -> dict[str, float]:
    totals = dict(zip(spellings, weights, strict=True))
    if len(totals) < len(spellings):
        parts = defaultdict(list)
        for spelling, weight in zip(spellings, weights, strict=True):
            parts[spelling].append(weight)
        totals |= {word: _exact_sum(each) for word, each in parts.items() if len(each) > 1}
    return totals


def _exact_sum(weights: list[float]) -> float:
    """A sum that does not depend on the order, so that the index's bytes do not."""
    if all(isinstance(weight, int) for weight in weights):
        return sum(weights)
    try:
        return math.fsum(weights)
    except OverflowError:
        return sum(map(round, weights))  # at this size, fractions count for nothing
