"""The normal equations of a regression of each turn's best equity on the leave that came before.

The tiles that were drawn are random, so the leave with the first one, two or more of them is a fair
sample too. That covers the bad leaves that good play never keeps. Each turn of a game has its own
intercept, so that no leave takes the credit for the stage at which it tends to be kept.

All sums are whole numbers, so they do not depend on the order in which games end.
"""

from __future__ import annotations

from wordindex.base.machine import bit, ints_of, lowest, new_ints, new_masks
from wordindex.base.steps import require_size
from wordindex.games.scrabble.leaves import (
    BALANCES,
    COPIES,
    COUNTS,
    KINDS,
    PAIRS,
    RACK_IN_A_TURN,
    TERMS,
)
from wordindex.tiles.tile_set import MAX_RACK

STAGES = 40
"""The first unknowns are the intercepts. Later turns share the last."""
SHIFT = 1_000_000
"""Added to each equity, which no leave can take below its negative."""
WEIGHT_OF_KEPT = 2
"""The model should fit best near the leaves that are really kept."""
MOST_IN_A_SAMPLE = MAX_RACK * MAX_RACK


class Sums:
    """`terms` are those to be learnt, and follow the intercepts among the unknowns."""

    def __init__(self, terms: list[int], vowels: int, rack_size: int) -> None:
        require_size("the rack", rack_size, 1, MAX_RACK)
        require_size("the terms", len(terms), 0, TERMS)
        self.memory: list[object] = []
        self.size, self.vowels, self.rack_size = STAGES + len(terms), vowels, rack_size
        self.unknowns = new_ints(self.memory, TERMS)
        """For each term, its unknown, or 0."""
        for place in range(len(terms)):
            require_size("a term", terms[place], 0, TERMS - 1)
            self.unknowns[terms[place]] = STAGES + place
        self.together = new_masks(self.memory, self.size * self.size)
        self.equities = new_masks(self.memory, self.size)
        self.sample = new_ints(self.memory, MOST_IN_A_SAMPLE)
        self.rack = new_ints(self.memory, MAX_RACK)
        self.in_sample = 0

    def add_game(self, rows: list[int]) -> None:
        """`rows` come from `SelfPlay.play`."""
        stride = RACK_IN_A_TURN + self.rack_size
        for turn in range(len(rows) // stride):
            start = turn * stride
            for place in range(self.rack_size):
                tile = rows[start + RACK_IN_A_TURN + place]
                require_size("a tile", tile, 0, KINDS - 1)
                self.rack[place] = tile
            equity = rows[start + 1]
            self._add_turn(min(turn, STAGES - 1), rows[start], max(equity + SHIFT, 0))

    def _add_turn(self, stage: int, kept: int, equity: int) -> int:
        self.sample[0], self.in_sample = stage, 1
        once = twice = vowels = consonants = 0
        for size in range(self.rack_size):
            if size >= kept:
                shorter = self.in_sample
                self._note(BALANCES + vowels * COUNTS + consonants)
                self._add_sample(WEIGHT_OF_KEPT if size == kept else 1, equity)
                self.in_sample = shorter
            tile = self.rack[size]
            if once & bit(tile):
                self._note(tile * COPIES + (2 if twice & bit(tile) else 1))
                twice |= bit(tile)
            else:
                self._note(tile * COPIES)
                others = once
                while others:
                    other = lowest(others)
                    self._note(PAIRS + min(tile, other) * KINDS + max(tile, other))
                    others &= others - 1
                once |= bit(tile)
            if self.vowels & bit(tile):
                vowels += 1
            elif tile:
                consonants += 1
        return 0

    def _note(self, term: int) -> int:
        if self.unknowns[term]:
            self.sample[self.in_sample] = self.unknowns[term]
            self.in_sample += 1
        return 0

    def _add_sample(self, weight: int, equity: int) -> int:
        for one in range(self.in_sample):
            self.equities[self.sample[one]] += weight * equity
            row = self.sample[one] * self.size
            for other in range(self.in_sample):
                self.together[row + self.sample[other]] += weight
        return 0

    def diagonal(self) -> list[int]:
        return [self.together[place * (self.size + 1)] for place in range(self.size)]

    def right_side(self) -> list[int]:
        return [self.equities[place] for place in range(self.size)]

    def times(self, vector: bytes) -> list[int]:
        """The matrix times a vector of 32-bit integers."""
        require_size("the vector", len(vector), 4 * self.size, 4 * self.size)
        numbers, products = ints_of(vector), []
        for row in range(self.size):
            total = 0
            for column in range(self.size):
                count = self.together[row * self.size + column]
                total += count * numbers[column]
            products.append(total)
        return products
