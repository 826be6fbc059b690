"""Rates Wordle guesses by how their marks split the possible answers.

For each letter, a table holds where each answer has it, as a mask. A guess is marked one distinct
letter at a time, against all the answers in a row. Marks are a number in base 3.
"""

from __future__ import annotations

from wordindex.machine import bit, check_signals, lowest, new_ints, new_masks, popcount, scatter

YELLOW = 1
GREEN = 2
# A letter's marks depend only on where the answer has it, so short words can look them up.
LOOKUP_LENGTH = 6


def words_left(guesses: str, answers: str, length: int) -> list[int]:
    """For each guess, the words it leaves, summed over the answers. Words lie end to end."""
    rater = _Rater(answers, length)
    return [rater.rate(guesses[start : start + length]) for start in range(0, len(guesses), length)]


class _Rater:
    def __init__(self, answers: str, length: int) -> None:
        self.memory: list[object] = []
        self.length, self.count = length, len(answers) // length
        self.rows = {letter: row for row, letter in enumerate(set(answers))}
        self.places = new_masks(self.memory, len(self.rows) * self.count)
        for number, letter in enumerate(answers):
            self.places[self.rows[letter] * self.count + number // length] |= bit(number % length)
        self.powers = new_masks(self.memory, length)
        for place in range(length):
            self.powers[place] = 3**place
        self.direct = length <= LOOKUP_LENGTH
        self.slots = 1024
        while self.slots < 2 * self.count:
            self.slots *= 2
        self.marks = new_masks(self.memory, self.count)
        self.lookup = new_masks(self.memory, 1 << LOOKUP_LENGTH)
        self.groups = new_masks(self.memory, self.slots)
        self.sizes = new_ints(self.memory, self.slots)

    def rate(self, guess: str) -> int:
        check_signals()
        for place in range(self.length):
            guessed = 0
            for other in range(self.length):
                if guess[other] == guess[place]:
                    guessed |= bit(other)
            if lowest(guessed) == place and guess[place] in self.rows:
                self._mark_letter(guessed, self.rows[guess[place]])
        return self._sum_of_squares()

    def _mark_letter(self, guessed: int, row: int) -> None:
        start = row * self.count
        if self.direct and self.count >> self.length:
            for held in range(1 << self.length):
                self.lookup[held] = self._marks(guessed, held)
            for answer in range(self.count):
                self.marks[answer] += self.lookup[self.places[start + answer]]
        else:
            for answer in range(self.count):
                if self.places[start + answer]:
                    self.marks[answer] += self._marks(guessed, self.places[start + answer])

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

    def _sum_of_squares(self) -> int:
        """Each answer leaves the answers that share its marks. Clears up for the next guess."""
        total = 0
        for answer in range(self.count):
            marks = self.marks[answer]
            slot = marks
            if not self.direct:
                slot = scatter(marks) & (self.slots - 1)
                while self.sizes[slot] and self.groups[slot] != marks:
                    slot = (slot + 1) & (self.slots - 1)
                self.groups[slot] = marks
            total += 2 * self.sizes[slot] + 1
            self.sizes[slot] += 1
            self.marks[answer] = slot
        for answer in range(self.count):
            self.sizes[self.marks[answer]] = 0
            self.marks[answer] = 0
        return total
