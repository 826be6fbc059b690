"""Every different choice of tiles from a rack, and what is gained by keeping the others.

A subrack's number is in mixed radix: each kind of tile adds its `radix` for each copy. So the tiles
that subrack n leaves are subrack `whole - n`.
"""

from __future__ import annotations

from wordindex.base.machine import bit, clear, lowest, new_ints, new_masks
from wordindex.games.scrabble.kernel.leave_hash import fetch_value, longer_key, value_of_key
from wordindex.games.scrabble.leaves import BALANCES, COPIES, COUNTS, KINDS, PAIRS, UNITS_A_POINT
from wordindex.graph import LETTER_SLOTS
from wordindex.tiles.tile_set import AS_BLANK

BLANK = 0
"""Its number, as a tile and as a letter."""
STUCK_WITH_TILES = 10
"""The points that it costs, beyond the tiles' own, to give the other player one more turn."""


class Subracks:
    """`worths` are in the units of merit. `floor` was taken off each, so none is below 0."""

    def __init__(self, most_tiles: int, every_tile: int) -> None:
        self.every_tile = every_tile
        self.memory: list[object] = []
        count = 1 << most_tiles
        self.radix = new_ints(self.memory, AS_BLANK)
        """By letter."""
        self.sizes = new_ints(self.memory, count)
        self.last_tiles = new_ints(self.memory, count)
        self.shorter = new_ints(self.memory, count)
        """The subrack without its last tile, which is its highest."""
        self.faces = new_ints(self.memory, count)
        self.balances = new_ints(self.memory, count)
        self.kinds = new_masks(self.memory, count)
        self.letters = new_masks(self.memory, count)
        self.playable = new_masks(self.memory, count)
        """The same, but all of them if it has a blank."""
        self.keys = new_masks(self.memory, count)
        self.worths = new_ints(self.memory, count)
        """Of each subrack as a leave."""
        self.best_worths = new_ints(self.memory, COUNTS)
        """For each number of tiles played."""
        self.copies = new_ints(self.memory, KINDS)
        self.whole = self.floor = 0

    def list_all(self, rack: memoryview, size: int, letters: memoryview, values: memoryview) -> int:
        """`letters` go by tile, and `values` by letter."""
        kinds = 0
        for place in range(size):
            self.copies[rack[place]] += 1
            kinds |= bit(rack[place])
        count = 1
        while kinds:
            tile = lowest(kinds)
            kinds &= kinds - 1
            letter, radix = letters[tile], count
            self.radix[letter] = radix
            count += radix * self.copies[tile]
            self.copies[tile] = 0
            for subrack in range(radix, count):
                self._extend(subrack, subrack - radix, tile, letter, values[letter])
        self.whole = count - 1
        return 0

    def _extend(self, subrack: int, shorter: int, tile: int, letter: int, value: int) -> int:
        self.last_tiles[subrack], self.shorter[subrack] = tile, shorter
        self.sizes[subrack] = self.sizes[shorter] + 1
        self.faces[subrack] = self.faces[shorter] + value
        self.kinds[subrack] = self.kinds[shorter] | bit(tile)
        letters = self.letters[shorter] | (bit(letter) if letter < LETTER_SLOTS else 0)
        self.letters[subrack] = letters
        self.playable[subrack] = self.every_tile if letters & bit(BLANK) else letters
        return 0

    def spend(self, subrack: int, letter: int) -> int:
        """What is left after playing a letter, by a blank only if there is no other way."""
        return subrack - self.radix[letter * (self.letters[subrack] >> letter & 1)]

    def value_nothing(self) -> int:
        clear(self.worths, self.whole + 1)
        clear(self.best_worths, COUNTS)
        self.floor = 0
        return 0

    def value_by_terms(self, terms: memoryview, vowels: int) -> int:
        """See `leaves.py`. The terms are signed."""
        worths, whole = self.worths, self.whole
        worths[0] = 0
        for leave in range(1, whole + 1):
            tile, shorter = self.last_tiles[leave], self.shorter[leave]
            others, earlier = self.kinds[shorter], self.shorter[shorter]
            if others & bit(tile):
                worth = terms[tile * COPIES + (2 if self.kinds[earlier] & bit(tile) else 1)]
            else:
                worth = terms[tile * COPIES]
                while others:
                    worth += terms[PAIRS + lowest(others) * KINDS + tile]
                    others &= others - 1
            worths[leave] = worths[shorter] + worth
        for leave in range(1, whole + 1):
            tile = self.last_tiles[leave]
            step = COUNTS if vowels >> tile & 1 else tile != 0
            self.balances[leave] = self.balances[self.shorter[leave]] + step
            worths[leave] += terms[BALANCES + self.balances[leave]]
        return self._settle()

    def value_by_table(self, table: memoryview, slots: int) -> int:
        """See `leave_hash.py`. A leave that it lacks keeps its worth."""
        self.worths[0] = 0
        for leave in range(1, self.whole + 1):
            shorter = self.shorter[leave]
            key = longer_key(table, self.keys[shorter], self.sizes[shorter], self.last_tiles[leave])
            self.keys[leave] = key
            fetch_value(table, slots, key)
        for leave in range(1, self.whole + 1):
            worth = self.worths[leave] + self.floor
            self.worths[leave] = value_of_key(table, slots, self.keys[leave], worth)
        return self._settle()

    def value_at_the_end(self, others_points: int, swing: int) -> int:
        """With an empty bag, tiles count only against their holder, by `Ending.swing`."""
        for leave in range(1, self.whole + 1):
            lost = swing * self.faces[leave] + STUCK_WITH_TILES
            self.worths[leave] = -lost * UNITS_A_POINT
        self.worths[0] = swing * others_points * UNITS_A_POINT
        return self._settle()

    def _settle(self) -> int:
        """Once the worths are in."""
        self.floor = 0
        for subrack in range(self.whole + 1):
            self.floor = min(self.floor, self.worths[subrack])
        clear(self.best_worths, COUNTS)
        for subrack in range(self.whole + 1):
            self.worths[subrack] -= self.floor
            size = self.sizes[self.whole - subrack]
            self.best_worths[size] = max(self.best_worths[size], self.worths[subrack])
        return 0
