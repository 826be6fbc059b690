"""Where the move search writes its moves, as plain numbers, and how they are ranked.

A record is a score, the square of the first tile placed, and the letters placed, padded with 0.
The compiled move kernel has this module pasted in, with the types of `ledger.pxi`.
"""

from __future__ import annotations

from wordindex.machine import copy_cells, new_ints, new_scratch_cells

AS_BLANK = 128
"""Added to a tile or letter that a blank stands for."""
FIRST_TILE = 2
# Enough for most positions, as growing takes the GIL.
FIRST_CAPACITY = 4096
LARGEST_PRUNED_LIMIT = 200
RADIX = 256


class Ledger:
    """`threshold` is the least score that can still make the list."""

    def __init__(self, tile_count: int, limit: int) -> None:
        self.memory: list[object] = []
        self.stride = FIRST_TILE + tile_count
        self.limit = limit
        self.kept = limit if limit <= LARGEST_PRUNED_LIMIT else 0
        self.best_scores = new_ints(self.memory, self.kept + 1)
        self.tally = new_ints(self.memory, RADIX + 1)
        self.threshold = self.count = self.capacity = self.highest = 0
        self._grow()

    def add(self, score: int, square: int, anchor_number: int) -> int:
        """Start a record, and give the place in `records` for its letters."""
        if self.count == self.capacity:
            self._grow()
        record = self.count * self.stride
        self.records[record] = score
        self.records[record + 1] = square
        for place in range(record + FIRST_TILE, record + self.stride):
            self.records[place] = 0
        self.keys[self.count] = anchor_number
        self.count += 1
        self.highest = max(self.highest, score)
        if self.kept:
            insert_in_order(self.best_scores, self.kept, score)
            self.threshold = self.best_scores[self.kept - 1]
        return record + FIRST_TILE

    def _grow(self) -> int:
        self.capacity = 4 * self.capacity or FIRST_CAPACITY
        store: list[object] = []
        records = new_scratch_cells(store, self.capacity * self.stride)
        keys = new_scratch_cells(store, self.capacity)
        for place in range(self.count * self.stride):
            records[place] = self.records[place]
        for place in range(self.count):
            keys[place] = self.keys[place]
        self.records: memoryview = records
        self.keys: memoryview = keys
        self.order = new_scratch_cells(store, self.capacity)
        self.sorted = new_scratch_cells(store, self.capacity)
        self.store = store
        return 0

    def rank(self, anchor_count: int) -> int:
        """A stable radix sort: by anchor if they were searched out of order, then by score."""
        for number in range(self.count):
            self.order[number] = number
        if self.kept:
            self._sort_by(self.keys, anchor_count)
        for number in range(self.count):
            self.keys[number] = self.highest - self.records[number * self.stride]
        return self._sort_by(self.keys, self.highest)

    def _sort_by(self, keys: memoryview, largest: int) -> int:
        shift = 0
        while largest >> shift:
            for digit in range(RADIX + 1):
                self.tally[digit] = 0
            for number in range(self.count):
                self.tally[(keys[number] >> shift) % RADIX + 1] += 1
            for digit in range(RADIX):
                self.tally[digit + 1] += self.tally[digit]
            for place in range(self.count):
                digit = (keys[self.order[place]] >> shift) % RADIX
                self.sorted[self.tally[digit]] = self.order[place]
                self.tally[digit] += 1
            self.order, self.sorted = self.sorted, self.order
            shift += 8
        return 0

    def result(self) -> tuple[bytes, int, bytes]:
        """The records, the cells in each, and their numbers from best to worst."""
        order = copy_cells(self.order, min(self.limit or self.count, self.count))
        return copy_cells(self.records, self.count * self.stride), self.stride, order


def insert_in_order(falling: memoryview, count: int, value: int) -> int:
    """Put a value among `count` that are highest first. There is room for one more."""
    while count and falling[count - 1] < value:
        falling[count] = falling[count - 1]
        count -= 1
    falling[count] = value
    return 0
