"""An index's keys in order, with each one's spellings and weights, however they are stored."""

from __future__ import annotations

from itertools import islice

from wordindex.base.deadline import BATCH
from wordindex.base.lazy import lazy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Iterator
    from typing import Protocol

    from wordindex.base.deadline import Deadline

    class Numbers(Protocol):
        """Keys numbered from 0, in rising order."""

        def number(self, key: str) -> int: ...
        def keys(self, start: int, stop: int) -> list[str]: ...
        def flagged(self, keys: list[str], flags: bytes) -> list[str]: ...


class Words:
    """`TrieWords` reads format 1, and `GraphWords` any graph that has columns beside it."""

    keys: Container[str]
    """The quickest way to ask for an ASCII key."""

    def copy_keys(self) -> None:
        """From now on, `keys` and `holds` read nothing of a mapped file."""

    def holds(self, key: str) -> bool:
        raise NotImplementedError

    def has_prefix(self, prefix: str) -> bool:
        raise NotImplementedError

    def starting(self, prefix: str) -> Iterator[str]:
        """The keys that start so, in order."""
        raise NotImplementedError

    def spell(self, keys: Iterable[str]) -> list[str]:
        """The words with these keys."""
        raise NotImplementedError

    def weight(self, word: str) -> int:
        """A word's place among the distinct weights: the higher, the commoner."""
        raise NotImplementedError

    def all_weights(self) -> Iterable[int]:
        """One for each word, in any order."""
        raise NotImplementedError

    def top_completions(self, prefix: str, count: int, deadline: Deadline) -> list[str] | None:
        """The keys of the commonest words that start so, or None if there is no quick way."""
        raise NotImplementedError

    def number_keys(self) -> Numbers:
        raise NotImplementedError

    def repeated_keys(self, numbers: Numbers) -> list[int]:
        """In rising order, a key's number once for each of its words after the first."""
        raise NotImplementedError

    @lazy
    def ranks(self) -> dict[int, int]:
        """For each weight, heaviest first: 1 plus the number of words that weigh more."""
        weights = self.all_weights()
        if isinstance(weights, bytes):
            from wordindex.mapped.tally_kernel import tally

            counts = tally(weights)
        else:
            from collections import Counter

            counts = Counter(weights)
        ranks, rank = {}, 1
        for weight in sorted(counts, reverse=True):
            ranks[weight], rank = rank, rank + counts[weight]
        return ranks

    def in_batches(self) -> Iterator[list[str]]:
        """Every word, in alphabetical order."""
        keys = self.starting("")
        while batch := self.spell(islice(keys, BATCH)):
            yield batch
