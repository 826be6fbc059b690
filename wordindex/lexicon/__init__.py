"""An open index as the queries see it. Each part is mapped, and imported, when first used."""

from __future__ import annotations

from wordindex.base import MAX_KEY, MAX_LETTERS, lazy
from wordindex.base.deadline import Deadline, wait_for
from wordindex.errors import IndexFileError
from wordindex.fold import Folding
from wordindex.graph import MAX_GROUPS, Alphabet, Graph
from wordindex.lexicon import container

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from wordindex.base.deadline import Deadline, Progress
    from wordindex.fold import Folding
    from wordindex.graph import Graph
    from wordindex.lexicon.container import Container
    from wordindex.lexicon.signatures import Signatures
    from wordindex.lexicon.words import Words

    Made = TypeVar("Made")

_GRAPHS_KEPT = 8
"""Each set of Scrabble tiles may need its own."""


class Lexicon:
    def __init__(self, file: container.Container) -> None:
        self.file = file
        self.deadline = Deadline(file.name)
        contents = file.contents
        try:
            self.profile: str = contents["profile"]
            self.word_count: int = contents["words"]
            self.key_count: int = contents["keys"]
            self.alphabet: str = contents["alphabet"]
            self.options: dict[str, Any] = contents["options"]
            self.language: str | None = self.options["lang"]
            self.folding = Folding(**contents["folding"])
        except (KeyError, TypeError, ValueError):
            raise file.damaged("its table of contents is incomplete") from None
        self.compact, self.weighted, self.respelt = (
            file.compact,
            file.has_weights,
            file.has_spellings,
        )
        self.tag_counts: dict[str, int] = contents.get("tags", {})
        """A tag whose words were all left out is still known, so that a query may hide it."""
        stored = [name for name in (container.GRAPH, container.FORMAT_1_GRAPH) if name in file]
        self._graph_section = None if self.compact or not stored else stored[0]
        self.has_graph = self.compact or bool(stored)
        self.has_signatures = container.SIGNATURES in file and not self.compact
        self.plain = not self.respelt and not self.folding.digraphs
        """Whether every word's spelling, key and letters are the same string."""
        self.letters_of: Callable[[str], str] = str if self.plain else self.folding.letters
        self.cache: dict[object, Any] = {}
        """For what a game works out once for an index."""
        self.stamp = object()
        """Marks what was found here. Unlike the lexicon, it does not keep the file mapped."""
        self._graphs: dict[object, Graph] = {}
        self._jobs: dict[object, Any] = {}

    def within(self, timeout: float | None, progress: Progress | None = None) -> Deadline:
        """The deadline of one call."""
        if timeout is None and progress is None:
            return self.deadline
        deadline = self.deadline.within(timeout, progress)
        if self.compact:  # `words` would unpack it with no time limit
            self._key_graph(deadline)
        return deadline

    @lazy
    def words(self) -> Words:
        from wordindex.lexicon.words import Words

        file, kind = self.file, Words
        if (self.weighted and container.WORD_WEIGHTS not in file) or (
            self.respelt and container.WORD_PATCHES not in file
        ):
            from wordindex.lexicon.format1 import Format1Words

            kind = Format1Words
        graph: Graph | None = None
        if self.compact:
            graph = self._key_graph(self.deadline)
        elif not self.folding.digraphs:  # with them, the stored graph spells letters and not keys
            graph = self.stored_graph
        return kind(file, self.folding, graph, self.deadline)

    @lazy
    def signatures(self) -> Signatures:
        from wordindex.lexicon.signatures import Signatures

        return Signatures(self.file)

    @lazy
    def stored_graph(self) -> StoredGraph | None:
        """The graph of a `full` index, which has a GADDAG."""
        if self._graph_section is None:
            return None
        return StoredGraph(self.file, self._graph_section, self.alphabet)

    def graph(self, deadline: Deadline) -> Graph:
        """A graph with the DAWG of every word's letters."""
        if self.compact and not self.folding.digraphs:
            return self._key_graph(deadline)
        return self.stored_graph or self._built_graph(self.alphabet, False, deadline)

    def gaddag_for(self, letters: str, deadline: Deadline) -> Graph:
        """A graph with a GADDAG of the words in these letters at least, where none shares a bit."""
        graph = self.stored_graph
        if graph and all(map(graph.alphabet.has_own_bit, letters)):
            return graph
        return self._built_graph("".join(sorted(letters)), True, deadline)

    def _key_graph(self, deadline: Deadline) -> Graph:
        graph = self._graphs.get(None)
        if graph is None:
            file, folding = self.file, self.folding
            graph = self._make(None, lambda end: unpack_graph(file, folding, end), deadline)
        return graph

    def _built_graph(self, letters: str, gaddag: bool, deadline: Deadline) -> Graph:
        graph = self._graphs.get((letters, gaddag))
        if graph is None:
            given = self.file, self.words, self.folding, letters, gaddag
            graph = self._make((letters, gaddag), lambda end: build_graph(*given, end), deadline)
        return graph

    def prepare(self, name: object, make: Callable[[Deadline], Made], deadline: Deadline) -> Made:
        """Make something slow, in a way that a timeout does not throw the work away."""
        if not deadline.timed and not self._jobs:
            return make(deadline)
        made: Made = wait_for(self._jobs, name, make, deadline)
        return made

    def _make(self, name: object, make: Callable[[Deadline], Graph], deadline: Deadline) -> Graph:
        graph = self.prepare(name, make, deadline)
        if len(self._graphs) > _GRAPHS_KEPT:
            self._graphs = {None: self._graphs[None]} if self.compact else {}
        self._graphs[name] = graph
        return graph

    def spell(self, found: list[str], deadline: Deadline) -> list[str]:
        """The words with these letters, alphabetical if the strings of letters are in order."""
        if self.folding.digraphs:
            found = deadline.sort(list(map(self.folding.decode, deadline.each(found))))
        return self.words.spell(deadline.each(found)) if self.respelt else found

    def alphabetize(self, words: list[str], deadline: Deadline) -> list[str]:
        words = deadline.sort(words)
        return deadline.sort(words, self.folding.key) if self.respelt else words


class StoredGraph(Graph):
    """That of a `full` index. Its checksums are checked as each half is first needed."""

    def __init__(self, file: Container, section: str, letters: str) -> None:
        facts = file.contents[section]
        super().__init__(
            Alphabet(letters, facts.get("groups")), b"", facts["dawg"], facts["gaddag"]
        )
        self.letter_shares: dict[str, int] = dict(zip(letters, facts["letter_shares"], strict=True))
        self._file, self._section, self._dawg_size = file, section, facts["dawg_size"]
        self._forwards: memoryview | None = None
        self._both_ways: memoryview | None = None
        self._counts: memoryview | None = None

    def forwards(self, deadline: Deadline) -> memoryview:
        """The DAWG comes first, so most queries never pay to check the GADDAG."""
        if self._forwards is None:
            self._forwards = self._file.section(self._section, 4 * self._dawg_size, deadline)
        return self._forwards

    def in_memory(self, deadline: Deadline) -> Graph:
        return Graph(self.alphabet, bytes(self.forwards(deadline)), self.dawg)

    def both_ways(self, deadline: Deadline) -> memoryview:
        if self._both_ways is None:
            self._both_ways = self._file.section(self._section, None, deadline)
        return self._both_ways

    def stored_counts(self, deadline: Deadline) -> memoryview | None:
        if self._counts is None and container.GRAPH_COUNTS in self._file:
            name = container.GRAPH_COUNTS
            counts = self._file.section(name, None, deadline)
            if len(counts) != len(self.forwards(deadline)):
                raise self._file.damaged(f"its {name} section does not fit its graph")
            self._counts = counts
        return self._counts


def unpack_graph(file: Container, folding: Folding, deadline: Deadline) -> Graph:
    """The graph of a compact index's keys."""
    from wordindex.graph.pack_kernel import Unpacker, UnsoundError

    nodes, keys = file.contents.get("nodes"), file.contents["keys"]
    if not (keys and type(nodes) is int and 0 < nodes <= container.MAX_INFLATED):
        raise file.damaged("its counts are impossible")
    alphabet = _alphabet(file, folding)
    streams = [file.inflated(name) for name in container.PACKED_GRAPH]
    try:
        unpacker = Unpacker(streams, alphabet, nodes, deadline)
        cells, root = unpacker.unpack(keys, MAX_KEY if folding.digraphs else MAX_LETTERS)
    except UnsoundError as fault:
        raise file.damaged(str(fault)) from None
    return Graph(alphabet, cells, root)


def _alphabet(file: Container, folding: Folding) -> Alphabet:
    if not _rises(file.contents["alphabet"]):
        raise file.damaged("its alphabet is out of order")
    if folding.digraphs:
        from wordindex.fold.languages import MAX_DIGRAPHS

        if len(folding.digraphs) > MAX_DIGRAPHS or min(map(len, folding.digraphs)) < 2:
            raise file.damaged("its digraphs are impossible")
    letters = folding.characters(file.contents["alphabet"])
    groups = file.contents.get("groups", letters)
    sound = _rises(groups) and len(groups) <= MAX_GROUPS and groups[0] == letters[:1]
    if not sound or letters[0] < " " or not all(first in letters for first in groups):
        raise file.damaged("its groups do not fit its alphabet")
    return Alphabet(letters, groups)


def _rises(letters: object) -> bool:
    return isinstance(letters, str) and letters != "" and list(letters) == sorted(set(letters))


def build_graph(
    file: Container, words: Words, folding: Folding, letters: str, gaddag: bool, deadline: Deadline
) -> Graph:
    """The graph of the words that have no other letters than these, which are in rising order."""
    from wordindex.graph.builder import TOO_LARGE, BuiltGraph

    keys = deadline.each(words.starting(""), "preparing")
    spelt = list(filter(frozenset(letters).issuperset, map(folding.encode, keys)))
    if folding.digraphs:
        spelt = deadline.sort(spelt)
    try:
        graph = BuiltGraph(spelt, letters, deadline, gaddag=gaddag)
    except OverflowError:
        raise IndexFileError(f"{file.name} cannot answer that: {TOO_LARGE}") from None
    except ValueError:  # only the keys of a crafted file can fold to the same letters
        raise file.damaged("its keys do not fit its digraphs") from None
    if graph.longest > MAX_LETTERS:
        raise file.damaged("it has too long a word")
    return graph
