"""Words with no trie: keys from the graph, and all else from columns by id."""

from __future__ import annotations

from wordindex.base.deadline import BATCH
from wordindex.base.lazy import lazy
from wordindex.base.limits import MAX_TEXT
from wordindex.file import container
from wordindex.file.columns import read_column
from wordindex.fold import patched
from wordindex.graph.keys_kernel import KeySet, Numbering
from wordindex.mapped.ids import Ids
from wordindex.mapped.words import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from wordindex.base.deadline import Deadline
    from wordindex.fold import Folding
    from wordindex.graph import Graph
    from wordindex.mapped.words import Numbers

_FIRST_BATCH = 16
"""Few, as a completion with a limit may want no more."""
_LONGEST_PATCH = 4 * MAX_TEXT
"""Above any real one, though lower case and NFC can each lengthen what was written."""


class GraphWords(Words):
    def __init__(
        self, file: container.Container, folding: Folding, graph: Graph, deadline: Deadline
    ) -> None:
        self._file, self._folding, self._graph, self._deadline = file, folding, graph, deadline
        self._respelt = container.WORD_PATCHES in file
        self._word_count: int = file.contents["words"]
        self.keys = self._keys = KeySet(graph, deadline)

    def holds(self, key: str) -> bool:
        return key in self._keys

    def has_prefix(self, prefix: str) -> bool:
        return self._keys.has_prefix(prefix)

    def starting(self, prefix: str) -> Iterator[str]:
        span, size = self._numbering.span(prefix), _FIRST_BATCH
        while span:
            keys = self._numbering.keys(span.start, span[:size].stop)
            # Games fold such words again to split them. `_spelling` sees to those that are respelt.
            if self._folding.digraphs and not self._respelt:
                self._require_key(text := "\n".join(keys), text)
            yield from keys
            span, size = span[size:], min(4 * size, BATCH)

    def spell(self, keys: Iterable[str]) -> list[str]:
        if not self._respelt:
            return list(keys)
        return [self._spelling(key, id) for key in keys for id in self._ids_of(key)]

    def weight(self, word: str) -> int:
        if not self._respelt:
            return self._weights[self._numbering.number(word)]
        key = self._folding.key(word)
        for id in self._ids_of(key):
            if self._spelling(key, id) == word:
                return self._weights[id]
        raise self._unsound_spelling()

    def all_weights(self) -> Iterable[int]:
        return self._weights

    def top_completions(self, prefix: str, count: int, deadline: Deadline) -> list[str] | None:
        from heapq import nlargest

        span = self._numbering.span(prefix)
        if not span or count > BATCH:
            return None
        ids = range(self._ids.of_key(span[0]).start, self._ids.of_key(span[-1]).stop)
        best = nlargest(count, deadline.each(ids, "searching"), key=self._weights.__getitem__)
        numbers = dict.fromkeys(map(self._ids.key_number, best))
        return [self._numbering.keys(number, number + 1)[0] for number in numbers]

    def number_keys(self) -> Numbers:
        return self._numbering

    def repeated_keys(self, numbers: Numbers) -> list[int]:
        file, words = self._file, self._word_count
        flags = file.inflated(container.WORD_REPEATS) if container.WORD_REPEATS in file else b""
        repeats = flags.count(1, 1, words)
        if repeats != words - file.contents["keys"] or (repeats and not self._respelt):
            raise file.damaged("its words do not add up")
        found: list[int] = []
        id = 0
        for earlier in range(repeats):
            id = flags.find(1, id + 1)
            found.append(id - earlier - 1)
        return found

    def _ids_of(self, key: str) -> range:
        return self._ids.of_key(self._numbering.number(key))

    def _spelling(self, key: str, id: int) -> str:
        column, patches, checked = self._patches
        try:
            word = patched(key, patches[column[id]]) if column[id] else key
        except IndexError:
            raise self._unsound_spelling() from None
        if not checked[id]:
            self._require_key(word, key)
            checked[id] = 1
        return word

    def _require_key(self, word: str, key: str) -> None:
        """Games find a word by its key, and then count on the word having those letters."""
        if self._folding.key(word) != key:
            raise self._unsound_spelling()

    def _unsound_spelling(self) -> Exception:
        return self._file.damaged("a spelling does not fit its key")

    @lazy
    def _numbering(self) -> Numbering:
        return Numbering(self._graph, self._deadline)

    @lazy
    def _ids(self) -> Ids:
        return Ids(self.repeated_keys(self._numbering))

    @lazy
    def _weights(self) -> Sequence[int]:
        return read_column(self._file, container.WORD_WEIGHTS, self._word_count)

    @lazy
    def _patches(self) -> tuple[Sequence[int], list[str], bytearray]:
        """The column, the patches, and a flag for each word whose spelling has been checked."""
        column = read_column(self._file, container.WORD_PATCHES, self._word_count)
        data = self._file.inflated(container.PATCHES)
        if data.count(b"\n") > self._word_count:  # a line costs far more memory than its line feed
            raise self._file.damaged("it has more patches than words")
        try:
            patches = data.decode().split("\n")
        except UnicodeDecodeError:
            raise self._unsound_spelling() from None
        if max(map(len, patches)) > _LONGEST_PATCH:
            raise self._unsound_spelling()
        return column, patches, bytearray(self._word_count)
