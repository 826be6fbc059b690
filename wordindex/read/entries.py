"""A list's entries, held as one column for each field, and the operations on all columns at once.

To add a per-word field, declare it in `Entries` with a `MergeRule`. Every operation here then
carries it along with its word, from the format that reads it to the builder's `Vocabulary`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import chain, compress
from operator import ne
from typing import Any

from wordindex.read.merging import MergeRule, all_definitions, all_tags, exact_sum
from wordindex.read.notes import Source
from wordindex.read.repeats.sequences import (
    Repeats,
    counts,
    distinct,
    first_numbers,
    like,
    numbers_only,
    only,
)


@dataclass(frozen=True, repr=False)
class Entries:
    """Words, with columns that run parallel to them. A column that the list lacks is None.

    In a large list of repeats, `words` and the per-word fields are `Repeats` in the same order.
    So masks and positions refer to `distinct_words`, which for any other list is all its words.
    """

    words: Sequence[str]
    weights: Sequence[float] | None = field(
        default=None, metadata={"merge": MergeRule(exact_sum, missing=0)}
    )
    tags: Sequence[tuple[str, ...]] | None = field(
        default=None, metadata={"merge": MergeRule(all_tags, missing=())}
    )
    definitions: Sequence[str | None] | None = field(
        default=None, metadata={"merge": MergeRule(all_definitions, missing=None)}
    )
    define_form: Callable[[str], str | None] | None = field(default=None, kw_only=True)
    """For a dictionary of base words: the definition of an inflected form, if it knows the base."""
    for_build: "Callable[[Entries, Wishes], Entries] | None" = field(default=None, kw_only=True)
    """For a list whose entries depend on the build: given these ones, it gives the final ones."""
    built_with: Mapping[str, Any] | None = field(default=None, kw_only=True)
    """For the words of an index: its profile, folding and options."""
    # These two say where an entry was written. They have no meaning once lists are merged.
    lines: Sequence[int] | None = field(default=None, kw_only=True)
    source: Source | None = field(default=None, kw_only=True)

    @property
    def distinct_words(self) -> Sequence[str]:
        return distinct(self.words)

    def first_lines(self) -> Sequence[int] | None:
        """The line on which each distinct word first comes."""
        return first_numbers(self.lines, self.words) if self.lines else None

    def with_words(self, words: Sequence[str]) -> "Entries":
        """The same entries, with `words` in place of the distinct ones."""
        if words is self.distinct_words:
            return self
        return replace(self, words=like(self.words, _as_list(words)))

    def keep(self, kept: Sequence[object]) -> "Entries":
        """The entries for which `kept` is true."""
        columns = self._each_column(lambda column: only(column, kept))
        lines = self.lines and numbers_only(self.lines, kept, columns["words"])
        return replace(self, **columns, lines=lines)

    def without(self, positions: Collection[int]) -> "Entries":
        if not positions:
            return self
        kept = bytearray([True]) * len(self.distinct_words)
        for position in positions:
            kept[position] = False
        return self.keep(kept)

    def select(self, positions: Sequence[int]) -> "Entries":
        """The distinct entries at `positions`, once each and in that order, without their lines."""
        columns = self._each_column(lambda items: list(map(distinct(items).__getitem__, positions)))
        return Entries(**columns, source=self.source)

    def _each_column(self, change: Callable[[Sequence[Any]], Sequence[Any]]) -> dict[str, Any]:
        columns = {name: getattr(self, name) for name in ("words", *_MERGE_RULES)}
        return {name: change(column) for name, column in columns.items() if column is not None}


@dataclass(frozen=True)
class Wishes:
    """What a build knows that some lists need."""

    punctuation: str
    offensive: Callable[[], frozenset[str]]

    def applied_to(self, lists: Sequence[Entries]) -> tuple[Entries, ...]:
        return tuple(each.for_build(each, self) if each.for_build else each for each in lists)


_MERGE_RULES: dict[str, MergeRule] = {
    each.name: each.metadata["merge"] for each in fields(Entries) if "merge" in each.metadata
}


def merge(lists: Sequence[Entries]) -> Entries:
    """One entry for each word of `lists`, in sorted order. Each field merges by its own rule."""
    words: list[str] = []
    for entries in lists:
        words += entries.distinct_words
    by_word = {
        name: rule.by_word(words, _concatenate(lists, name, rule.missing), _repeat_counts(lists))
        for name, rule in _MERGE_RULES.items()
        if any(getattr(entries, name) is not None for entries in lists)
    }
    words.sort()
    unique = list(compress(words, map(ne, words, chain([None], words))))
    del words
    columns: dict[str, Any] = {
        name: list(map(values.__getitem__, unique)) for name, values in by_word.items()
    }
    return Entries(unique, **columns)


def _concatenate(lists: Sequence[Entries], name: str, missing: object) -> list[Any]:
    """One field's value for each distinct word of each list."""
    values: list[Any] = []
    for entries in lists:
        values += distinct(getattr(entries, name) or [missing] * len(entries.distinct_words))
    return values


def _repeat_counts(lists: Sequence[Entries]) -> list[int]:
    """How many entries each distinct word stands for; empty if each stands only for itself."""
    if not any(isinstance(entries.words, Repeats) for entries in lists):
        return []
    return [count for entries in lists for count in counts(entries.words)]


def _as_list(words: Sequence[str]) -> list[str]:
    return words if isinstance(words, list) else list(words)
