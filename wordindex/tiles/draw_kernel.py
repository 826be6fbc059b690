"""The chance of drawing a word's tiles from a full bag, where a blank may stand for any.

It counts the draws that spell the word with no blank, with one, and so on. The kinds of tile are
taken in a fixed order, so that anagrams tie exactly.
"""

from __future__ import annotations

from wordindex.base import MAX_LETTERS
from wordindex.base.machine import bit, lowest, new_ints
from wordindex.base.steps import require_size

KINDS = 64
SIZES = MAX_LETTERS + 1


class Draws:
    """`counts` starts with the blanks. `tiles` gives each letter's kind, or 0 if it has no tile."""

    def __init__(self, tiles: dict[str, int], counts: list[int]) -> None:
        require_size("the kinds of tile", len(counts), 1, KINDS)
        self.memory: list[object] = []
        self.blanks, self.size = counts[0], sum(counts)
        self.past_letters = ord(max(tiles)) + 1
        self.tiles = new_ints(self.memory, self.past_letters + 1)
        for letter, tile in tiles.items():
            require_size("a letter's tile", tile, 0, len(counts) - 1)
            self.tiles[ord(letter)] = tile
        self.counts = new_ints(self.memory, KINDS)
        for tile in range(1, len(counts)):
            self.counts[tile] = counts[tile]
        self.needed = new_ints(self.memory, KINDS)
        self.ways = [0.0] * SIZES
        """For each number of blanks, the ways to draw the other tiles."""
        self.draws = [0.0] * SIZES
        """For each length, all the ways to draw that many."""
        for length in range(SIZES):
            self.draws[length] = _choose(self.size, length)

    def chance(self, letters: str) -> float:
        length = len(letters)
        require_size("a word's letters", length, 0, MAX_LETTERS)
        if length > self.size:
            return 0.0
        kinds = 0
        for place in range(length):
            code = ord(letters[place])
            tile = self.tiles[min(code, self.past_letters)]
            self.needed[tile] += 1
            kinds |= bit(tile)
        most = min(self.blanks, length)
        for blanks in range(most + 1):
            self.ways[blanks] = 0.0 if blanks else 1.0
        while kinds:
            self._take(lowest(kinds), most)
            kinds &= kinds - 1
        total = 0.0
        for blanks in range(most + 1):
            total += self.ways[blanks] * _choose(self.blanks, blanks)
        return total / self.draws[length]

    def _take(self, tile: int, most: int) -> int:
        needed, self.needed[tile] = self.needed[tile], 0
        for blanks in range(most, -1, -1):
            ways = 0.0
            for here in range(min(blanks, needed) + 1):
                ways += self.ways[blanks - here] * _choose(self.counts[tile], needed - here)
            self.ways[blanks] = ways
        return 0


def _choose(count: int, taken: int) -> float:
    ways = float(count) if taken else 1.0
    for step in range(1, taken):
        ways = ways * max(count - step, 0) / (step + 1)
    return ways
