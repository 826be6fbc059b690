"""The graph section, ready for the kernels that walk it."""

from __future__ import annotations

from struct import pack

from wordindex.file import container
from wordindex.lazy import lazy


class Graph:
    def __init__(self, file: container.Container, alphabet: str) -> None:
        self._file = file
        facts = file.contents["graph"]
        self.shape: tuple[int, int, int] = facts["width"], facts["dawg"], facts["gaddag"]
        self.letter_shares: list[int] = facts["letter_shares"]
        self.code_points = pack(f"{len(alphabet) + 1}I", 0, *map(ord, alphabet))
        """Each letter's code point, by its number."""
        numbers = bytearray(ord(alphabet[-1]) + 1)
        for number, letter in enumerate(alphabet, 1):
            numbers[ord(letter)] = number
        self.numbers = bytes(numbers)
        """Each letter's number, by its code point; 0 for what is no letter."""
        self.every_letter = (2 << len(alphabet)) - 2

    def number(self, letter: str) -> int:
        return self.numbers[ord(letter)] if ord(letter) < len(self.numbers) else 0

    @lazy
    def forwards(self) -> memoryview:
        """The DAWG alone. It comes first, so most queries never pay to check the GADDAG."""
        return self._file.section(container.GRAPH, 4 * self._file.contents["graph"]["dawg_size"])

    @lazy
    def both_ways(self) -> memoryview:
        return self._file.section(container.GRAPH)
