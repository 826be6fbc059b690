"""The graph section of a `full` index, whose checksums are checked as each half is first needed."""

from __future__ import annotations

from wordindex.file import container
from wordindex.graph import Alphabet, Graph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.file.container import Container


class StoredGraph(Graph):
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
