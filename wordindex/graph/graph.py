"""A word graph, ready for the kernels that walk it: in a mapped file, or made in memory."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph.alphabet import Alphabet


class Graph:
    """`dawg` and `gaddag` are the roots. Without a GADDAG, that is 0."""

    def __init__(
        self, alphabet: Alphabet, cells: bytes | bytearray, dawg: int, gaddag: int = 0
    ) -> None:
        self.alphabet = alphabet
        self.dawg, self.gaddag = dawg, gaddag
        self._cells = memoryview(cells)

    def in_memory(self, deadline: Deadline) -> Graph:
        """Its DAWG, read from no mapped file."""
        return self

    def stored_counts(self, deadline: Deadline) -> memoryview | None:
        """What `Numbering` would otherwise work out."""
        return None

    def forwards(self, deadline: Deadline) -> memoryview:
        """Cells that hold the DAWG."""
        return self._cells

    def both_ways(self, deadline: Deadline) -> memoryview:
        """Cells that hold the GADDAG too."""
        return self._cells
