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

    def grow(self, buckets: int) -> None:
        """While no search runs. An entry keeps its place within its bucket."""
        old, size = self.words, 2 * ENTRY * self.buckets
        self.buckets, self.words = buckets, new_masks(self.memory, 2 * ENTRY * buckets)
        for first in range(0, size, ENTRY):
            key = old[first] ^ old[first + BOUNDS] ^ old[first + GUESSES] ^ old[first + ADVICE]
            place = 2 * ENTRY * (key & self.buckets - 1) + first % (2 * ENTRY)
            for word in range(ENTRY if key else 0):
                self.words[place + word] = old[first + word]


class Entry:
    """One thread's copy of an entry."""

    def __init__(self, table: Transpositions) -> None:
        self.table = table

    def read(self, key: int) -> int:
        """Gives where it belongs."""
        words, first = self.table.words, 2 * ENTRY * (key & self.table.buckets - 1)
        for place in range(first, first + 2 * ENTRY, ENTRY):
            bounds, guesses = words[place + BOUNDS], words[place + GUESSES]
            advice = words[place + ADVICE]
            if words[place] ^ bounds ^ guesses ^ advice == key:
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
        words, work = self.table.words, min(self.work, MOST_WORK)
        if place < 0:
            place = 2 * ENTRY * (key & self.table.buckets - 1)
            place += ENTRY * (work < words[place + ADVICE] >> 32 + DEPTH_BITS)
        bounds = join(self.lower + INFINITE, self.upper + INFINITE)
        guesses = join(self.low_guess + INFINITE, self.high_guess + INFINITE)
        advice = join(self.best, work << DEPTH_BITS | self.depth)
        words[place] = key ^ bounds ^ guesses ^ advice
        words[place + BOUNDS], words[place + GUESSES] = bounds, guesses
        words[place + ADVICE] = advice
        return 0


def _signed(stored: int) -> int:
    return stored - INFINITE
