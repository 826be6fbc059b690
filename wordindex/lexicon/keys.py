"""An index's keys as an ordered set, from its word graph or from its trie.

A key's *number* is its place in rising order, from 0.
"""

from __future__ import annotations

from wordindex.base import lazy
from wordindex.base.deadline import BATCH
from wordindex.lexicon import container
from wordindex.lexicon.columns import read_column

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator, Sequence
    from typing import Any

    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph
    from wordindex.graph.keys_kernel import Numbering

_FIRST_BATCH = 16
"""Few, as a completion with a limit may want no more."""


class GraphKeys:
    def __init__(self, graph: Graph, deadline: Deadline) -> None:
        from wordindex.graph.keys_kernel import KeySet

        self._graph, self._deadline = graph, deadline
        self.members = KeySet(graph, deadline)
        self.holds, self.has_prefix = self.members.__contains__, self.members.has_prefix

    def in_memory(self) -> GraphKeys:
        return GraphKeys(self._graph.in_memory(self._deadline), self._deadline)

    def starting(self, prefix: str) -> Iterator[str]:
        span, size = self.numbering.span(prefix), _FIRST_BATCH
        while span:
            yield from self.numbering.keys(span.start, span[:size].stop)
            span, size = span[size:], min(4 * size, BATCH)

    @lazy
    def numbering(self) -> Numbering:
        from wordindex.graph.keys_kernel import Numbering

        return Numbering(self._graph, self._deadline)


class TrieKeys:
    def __init__(self, file: container.Container, data: memoryview) -> None:
        self._file, self._data = file, data
        self.trie = _mapped_trie(data)
        self.members: Container[str] = self.trie

    def in_memory(self) -> TrieKeys:
        return TrieKeys(self._file, memoryview(bytes(self._data)))

    def holds(self, key: str) -> bool:
        try:
            return key in self.trie
        except UnicodeEncodeError:  # a lone surrogate, which no word has
            return False

    def has_prefix(self, prefix: str) -> bool:
        return next(self.starting(prefix), None) is not None

    def starting(self, prefix: str) -> Iterator[str]:
        if not prefix.isascii() and not prefix.isprintable():
            return iter(())
        keys: Iterator[str] = self.trie.iterkeys(prefix)
        return keys

    def top_completions(self, prefix: str, count: int) -> list[str] | None:
        """The commonest keys that start so, if the build ranked them in advance."""
        if count > container.COMPLETIONS_KEPT or not prefix.isprintable():
            return None
        prefixes, ids = self._top_completions
        row = prefixes.get(prefix)
        if row is None:
            return None
        start = row * container.COMPLETIONS_KEPT
        return list(map(self.trie.restore_key, ids[start : start + count]))

    @lazy
    def _top_completions(self) -> tuple[Any, memoryview]:
        prefixes = _mapped_trie(self._file.section(container.CROWDED_PREFIXES))
        return prefixes, self._file.section(container.TOP_COMPLETIONS).cast("I")

    @lazy
    def numbering(self) -> TrieNumbering:
        return TrieNumbering(self._file, self.trie)


class TrieNumbering:
    """The trie's own ids are not in order, so a column or a pass pairs them with numbers."""

    def __init__(self, file: container.Container, trie: Any) -> None:
        self._trie = trie
        if container.KEY_NUMBERS in file:
            self._numbers = read_column(file, container.KEY_NUMBERS, len(trie))
        else:
            self._numbers = _inverse([trie_id for _, trie_id in trie.iteritems()])

    def number(self, key: str) -> int:
        return self._numbers[int(self._trie.key_id(key))]

    def keys(self, start: int, stop: int) -> list[str]:
        return list(map(self._trie.restore_key, self._trie_ids[start:stop]))

    def flagged(self, keys: list[str], flags: bytes) -> list[str]:
        return [key for key in keys if flags[self.number(key)]]

    @lazy
    def _trie_ids(self) -> Sequence[int]:
        return _inverse(self._numbers)


def _inverse(order: Sequence[int]) -> Sequence[int]:
    places = memoryview(bytearray(4 * len(order))).cast("I")
    for place, number in enumerate(order):
        places[number] = place
    return places


def _mapped_trie(data: memoryview) -> Any:
    import marisa_trie  # which takes longer than most queries

    class MappedTrie(marisa_trie.Trie):  # type: ignore[misc]
        """marisa-trie keeps no reference to what it maps, and crashes if that memory goes."""

    trie = MappedTrie()
    trie.data = data
    trie.map(data)
    return trie
