"""The marisa-trie of keys, with the weights and spellings that format 1 stores by its ids."""

from __future__ import annotations

from bisect import bisect_left
from itertools import chain

import marisa_trie

from wordindex.base.lazy import lazy
from wordindex.file import container
from wordindex.mapped.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from wordindex.base.deadline import Deadline
    from wordindex.fold import Folding
    from wordindex.mapped.words import Numbers


class MappedTrie(marisa_trie.Trie):  # type: ignore[misc]
    """A trie that owns its view. marisa-trie keeps no reference, and crashes if the memory goes."""

    def __init__(self, view: memoryview) -> None:
        super().__init__()
        self._view = view
        self.map(view)


class _TrieNumbers:
    """The trie's own ids are not in order, so one pass over it pairs them with numbers that are."""

    def __init__(self, trie: MappedTrie) -> None:
        from array import array

        self._trie = trie
        self._ids = array("I", (key_id for _, key_id in trie.iteritems()))
        self._numbers = array("I", self._ids)
        for number, key_id in enumerate(self._ids):
            self._numbers[key_id] = number

    def number(self, key: str) -> int:
        return int(self._numbers[self._trie.key_id(key)])

    def keys(self, start: int, stop: int) -> list[str]:
        return list(map(self._trie.restore_key, self._ids[start:stop]))

    def flagged(self, keys: list[str], flags: bytes) -> list[str]:
        return [key for key in keys if flags[self.number(key)]]


class TrieWords(Words):
    def __init__(self, file: container.Container, folding: Folding) -> None:
        self._file = file
        self._folding = folding
        self._respelt = container.SPELLINGS in file
        self.keys = self.trie = MappedTrie(file.section(container.WORDS))

    def copy_keys(self) -> None:
        self.keys = MappedTrie(memoryview(bytes(self._file.section(container.WORDS))))

    def holds(self, key: str) -> bool:
        try:
            return key in self.keys
        except UnicodeEncodeError:  # a lone surrogate, which no word has
            return False

    def starting(self, prefix: str) -> Iterator[str]:
        if not prefix.isascii() and not prefix.isprintable():
            return iter(())
        keys: Iterator[str] = self.trie.iterkeys(prefix)
        return keys

    def has_prefix(self, prefix: str) -> bool:
        return next(self.starting(prefix), None) is not None

    def spell(self, keys: Iterable[str]) -> list[str]:
        if not self._respelt:
            return list(keys)
        key_id = self.trie.key_id
        return [word for key in keys for word in self._spellings(key_id(key)) or (key,)]

    def weight(self, word: str) -> int:
        if not self._respelt:
            return self._weights[int(self.trie.key_id(word))]
        key_id = int(self.trie.key_id(self._folding.key(word)))
        spellings = self._spellings(key_id)
        return spellings[word] if spellings else self._weights[key_id]

    def top_completions(self, prefix: str, count: int, deadline: Deadline) -> list[str] | None:
        """The build ranked those of each crowded prefix in advance."""
        if count > container.COMPLETIONS_KEPT or not prefix.isprintable():
            return None
        prefixes, ids = self._top_completions
        row = prefixes.get(prefix)
        if row is None:
            return None
        start = row * container.COMPLETIONS_KEPT
        return list(map(self.trie.restore_key, ids[start : start + count]))

    def all_weights(self) -> Iterable[int]:
        """Each key's is that of its commonest spelling, so the others are added."""
        others = (sorted(each.values())[:-1] for each in self._shared_keys.values())
        return chain(self._weights, chain.from_iterable(others))

    def number_keys(self) -> Numbers:
        return _TrieNumbers(self.trie)

    def repeated_keys(self, numbers: Numbers) -> list[int]:
        return sorted(
            numbers.number(key)
            for key, each in self._shared_keys.items()
            for _ in range(len(each) - 1)
        )

    @lazy
    def _shared_keys(self) -> dict[str, dict[str, int]]:
        """The keys of several words, with their spellings."""
        if self._file.contents["words"] == len(self.trie):
            return {}
        records = ((key_id, self._spellings(key_id) or {}) for key_id in self._spelling_table[0])
        return {self.trie.restore_key(key_id): each for key_id, each in records if len(each) > 1}

    def _spellings(self, key_id: int) -> dict[str, int] | None:
        """Each spelling with its weight, or None for a key that is its own only spelling."""
        ids, offsets, start = self._spelling_table
        row = bisect_left(ids, key_id)
        if row == len(ids) or ids[row] != key_id:
            return None
        start, stop = start + offsets[row], start + offsets[row + 1]
        self._file.check(start, stop)
        spellings: dict[str, int] = self._unpack(self._file.body[start:stop])
        return spellings

    @lazy
    def _unpack(self) -> Callable[[memoryview], Any]:
        from msgpack import unpackb

        return unpackb

    @lazy
    def _weights(self) -> memoryview:
        weights = self._file.section(container.WEIGHTS)
        return weights.cast(container.WEIGHT_TYPES[len(weights) // len(self.trie)])

    @lazy
    def _top_completions(self) -> tuple[MappedTrie, memoryview]:
        prefixes = MappedTrie(self._file.section(container.CROWDED_PREFIXES))
        return prefixes, self._file.section(container.TOP_COMPLETIONS).cast("I")

    @lazy
    def _spelling_table(self) -> tuple[memoryview, memoryview, int]:
        return (
            self._file.section(container.SPELLING_IDS).cast("I"),
            self._file.section(container.SPELLING_OFFSETS).cast("I"),
            self._file.place(container.SPELLINGS).start,
        )
