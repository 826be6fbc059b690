"""What an endgame search has learnt of each position, in a table of bounded size.

An entry keeps what is proved, which holds at any depth, apart from what a search of some depth
guessed. Threads share the table with no lock: an entry's first word is its key mixed with the
rest, so one that was half written matches nothing.
"""

from __future__ import annotations

from wordindex.base.machine import join, low_half, new_masks

INFINITE = 1 << 30
BOUNDS = 1
GUESSES = 2
ADVICE = 3
"""The best move's name, the depth of the guesses, and the work that the entry saves."""
ENTRY = 4
DEPTH_BITS = 8
DEEPEST = (1 << DEPTH_BITS) - 1
MOST_WORK = (1 << 32 - DEPTH_BITS) - 1


class Transpositions:
    """A bucket has two entries: the one that took most work, and the latest."""

    def __init__(self, buckets: int) -> None:
        """`buckets` is a power of two."""
        self.memory: list[object] = []
        self.buckets, self.words = buckets, new_masks(self.memory, 2 * ENTRY * buckets)


class Entry:
    """One thread's copy of an entry."""

    def __init__(self, table: Transpositions) -> None:
        self.table = table
        self.words, self.buckets = self.table.words, self.table.buckets

    def read(self, key: int) -> int:
        """Gives where it belongs."""
        first = 2 * ENTRY * (key & self.buckets - 1)
        for place in range(first, first + 2 * ENTRY, ENTRY):
            bounds, guesses = self.words[place + BOUNDS], self.words[place + GUESSES]
            advice = self.words[place + ADVICE]
            if self.words[place] ^ bounds ^ guesses ^ advice == key:
                self.lower, self.upper = _signed(low_half(bounds)), _signed(bounds >> 32)
                self.low_guess, self.high_guess = _signed(low_half(guesses)), _signed(guesses >> 32)
                self.best, self.depth = low_half(advice), advice >> 32 & DEEPEST
                self.work = advice >> 32 + DEPTH_BITS
                return place
        self.lower = self.low_guess = -INFINITE
        self.upper = self.high_guess = INFINITE
        self.best = self.depth = self.work = 0
        return -1

    def write(self, key: int, place: int) -> int:
        """`place` is what `read` gave."""
        work = min(self.work, MOST_WORK)
        if place < 0:
            place = 2 * ENTRY * (key & self.buckets - 1)
            place += ENTRY * (work < self.words[place + ADVICE] >> 32 + DEPTH_BITS)
        bounds = join(self.lower + INFINITE, self.upper + INFINITE)
        guesses = join(self.low_guess + INFINITE, self.high_guess + INFINITE)
        advice = join(self.best, work << DEPTH_BITS | self.depth)
        self.words[place] = key ^ bounds ^ guesses ^ advice
        self.words[place + BOUNDS], self.words[place + GUESSES] = bounds, guesses
        self.words[place + ADVICE] = advice
        return 0


def _signed(stored: int) -> int:
    return stored - INFINITE
