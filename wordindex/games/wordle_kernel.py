"""Rates Wordle guesses by how their marks split the possible answers.

For each letter, a table holds where each answer has it, as a mask. A guess is marked one distinct
letter at a time, against all the answers in a row. Marks are a number in base 3.
"""

from __future__ import annotations

from wordindex.base.machine import (
    bit,
    bytes_of,
    join,
    low_half,
    lowest,
    new_ints,
    new_masks,
    nogil,
    popcount,
    scaled_log2,
    scatter,
)
from wordindex.base.steps import Stepper, count_step, counted_range, require_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline

YELLOW = 1
GREEN = 2
MAX_LENGTH = 39
"""The marks of a longer word overflow 63 bits."""
# A letter's marks depend only on where the answer has it, so short words can look them up.
LOOKUP_LENGTH = 6
UNITS_A_BIT = 1 << 16
"""Uncertainty is added up in whole numbers, so that equal splits tie exactly."""
UNITS_A_TURN = 4 * UNITS_A_BIT
"""About what a good guess tells, and so what it is worth to finish a turn sooner."""


class Rater(Stepper):
    """Words lie end to end, in the answers and in the guesses. An answer weighs 1 or more."""

    def __init__(self, answers: str, weights: bytes, length: int, deadline: Deadline) -> None:
        require_size("a word's letters", length, 1, MAX_LENGTH)
        self.keep_to(deadline)
        self.memory: list[object] = []
        self.length, self.count = length, len(answers) // length
        require_size("the answers' weights", len(weights), self.count, self.count)
        self.memory.append(weights)
        self.weights, self.heaviest = bytes_of(weights), max(weights, default=0)
        self.rows: dict[str, int] = {}
        self._place_letters(answers)
        self.powers = new_masks(self.memory, length)
        for place in range(length):
            self.powers[place] = 3**place
        self.direct = length <= LOOKUP_LENGTH
        self.kinds = 3**length if self.direct else 0
        self.crowded = 0 < self.kinds <= self.count
        self.slots = 1024
        while self.slots < 2 * self.count:
            self.slots *= 2
        self.marks = new_masks(self.memory, self.count)
        self.lookup = new_masks(self.memory, 1 << LOOKUP_LENGTH)
        self.groups = new_masks(self.memory, self.slots)
        self.sizes = new_masks(self.memory, self.slots)
        """For each kind of marks, its answers and, in the high half, their weight."""

    def _place_letters(self, answers: str) -> None:
        size = self.count * self.length
        rows = self._rows_of(answers, size)
        self.answered_rows = len(self.rows)
        self.places = new_masks(self.memory, self.answered_rows * self.count)
        for number in range(size):
            count_step(self)
            answer = number // self.length
            self.places[rows[number] * self.count + answer] |= bit(number % self.length)

    def _rows_of(self, text: str, size: int) -> memoryview:
        """Each letter's row of the table. One that no answer has gets a number past them all."""
        rows = new_ints(self.memory, size)
        for number in range(size):
            count_step(self)
            rows[number] = self.rows.setdefault(text[number], len(self.rows))
        return rows

    def rate(self, guesses: str, in_bits: bool) -> list[int]:
        """For each guess, what it leaves, summed over the answers by their weights.

        That is the number of words, or else the log of their weight: the uncertainty that is left.
        To that is added a turn for each answer that the next guess, being only one word, will miss.
        """
        count = len(guesses) // self.length
        rows = self._rows_of(guesses, count * self.length)
        totals = new_masks(self.memory, count)
        self.whole, self.in_bits = count or 1, in_bits
        with nogil:
            for guess in range(count):
                self.done = guess
                totals[guess] = self._rate(rows, guess * self.length)
        return [totals[guess] for guess in range(count)]

    def _rate(self, rows: memoryview, start: int) -> int:
        for place in range(self.length):
            row, guessed = rows[start + place], 0
            for other in range(self.length):
                if rows[start + other] == row:
                    guessed |= bit(other)
            if lowest(guessed) == place and row < self.answered_rows:
                self._mark_letter(guessed, row * self.count)
        return self._split()

    def _mark_letter(self, guessed: int, row: int) -> int:
        marks, places, lookup = self.marks, self.places, self.lookup
        if self.direct and self.count >> self.length:
            for held in range(1 << self.length):
                lookup[held] = self._marks(guessed, held)
            for answer in counted_range(self, 0, self.count):
                marks[answer] += lookup[places[row + answer]]
        else:
            for answer in counted_range(self, 0, self.count):
                if places[row + answer]:
                    marks[answer] += self._marks(guessed, places[row + answer])
        return 0

    def _marks(self, guessed: int, held: int) -> int:
        """One letter's marks, from where the guess and the answer have it."""
        marks = 0
        spare = popcount(held & ~guessed)
        while guessed:
            place = lowest(guessed)
            guessed &= guessed - 1
            green = held >> place & 1
            yellow = (1 - green) * (spare > 0)
            spare -= yellow
            marks += (GREEN * green + YELLOW * yellow) * self.powers[place]
        return marks

    def _split(self) -> int:
        """Each answer leaves the answers that share its marks. Clears up for the next guess."""
        total = 0
        marks, sizes, weights, direct = self.marks, self.sizes, self.weights, self.direct
        keeps_slots = not self.crowded
        for answer in counted_range(self, 0, self.count):
            slot = marks[answer] if direct else self._slot(marks[answer])
            sizes[slot] += join(1, weights[answer])
            marks[answer] = slot * keeps_slots
        if self.crowded:  # there are fewer kinds of marks than answers
            for kind in range(self.kinds):
                total += self._left_by(kind)
        else:
            for answer in range(self.count):
                count_step(self)
                total += self._left_by(marks[answer])
                marks[answer] = 0
        return total

    def _left_by(self, slot: int) -> int:
        """What one kind of marks adds to the total, the first time that it is asked."""
        count, weight = low_half(self.sizes[slot]), self.sizes[slot] >> 32
        self.sizes[slot] = 0
        if not self.in_bits:
            return weight * count
        if weight < 2:
            return 0
        missed = max(0, weight - self.heaviest)
        return weight * scaled_log2(weight, UNITS_A_BIT) + missed * UNITS_A_TURN

    def _slot(self, marks: int) -> int:
        slot = scatter(marks) & (self.slots - 1)
        while self.sizes[slot] and self.groups[slot] != marks:
            slot = (slot + 1) & (self.slots - 1)
        self.groups[slot] = marks
        return slot
