"""A search for phrases that can stop and go on, in memory that does not grow.

Letters are counted in unary. Each distinct tile has a field of one 64-bit mask, as wide as its
count, and n of a letter are the field's lowest n bits. So `needs & ~left` is what a word lacks.

A phrase's words follow the order of the word list, so each phrase is met once. Each level keeps the
list of words that still fit, cut from the list of the level above. A last word is looked up.

That order would run into many dead ends. So before it goes down a level, the search asks whether
the phrase can be finished at all, rarest letter first. The rarest letter has the lowest field.
"""

from __future__ import annotations

from wordindex.base.machine import (
    STEPS_A_POLL,
    bit,
    lowest,
    new_ints,
    new_masks,
    nogil,
    popcount,
    scatter,
)
from wordindex.base.steps import Stepper, count_step, counted_range, require_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline

LEVELS = 64
LARGEST_INT = 0x7FFFFFFF
POLLS_IN_A_TURN = 512
"""A turn ends after about 10 ms of work, so that the phrases found so far can be shown."""
SAMPLED_WORDS = 4096
FOUND = 1
PAUSED = 2
FINISHED = 3


class PhraseSearch(Stepper):
    """With `worst_first`, a phrase goes from its latest word in the list to its earliest. Phrases
    then come in the order of their worst word, as suits a list that is commonest first."""

    def __init__(
        self,
        words: list[str],
        letters: list[str],
        tiles: str,
        blanks: int,
        max_words: int,
        worst_first: bool,
        deadline: Deadline,
    ) -> None:
        require_size("the tiles", len(tiles) + blanks, 0, LEVELS - 2)
        require_size("the words of a phrase", max_words, 0, LEVELS - 2)
        require_size("the words' letters", len(letters), len(words), len(words))
        require_size("the lists of words", len(words) * (max_words + 1), 0, LARGEST_INT)
        self.keep_to(deadline)
        self.whole = len(words) or 1
        self.memory: list[object] = []
        self.words, self.max_words, self.worst_first = words, max_words, worst_first
        self.fields = new_masks(self.memory, LEVELS)
        """For each bit, the whole field that it is in."""
        self.needs = new_masks(self.memory, len(words))
        self.lengths = new_ints(self.memory, len(words))
        self.foreign = new_ints(self.memory, len(words))
        """How many of a word's letters need a blank from the start."""
        self.fitting = new_ints(self.memory, len(words) * (max_words + 1))
        self.spare_room = len(words) * max_words
        """Where `fitting` has room that no level uses."""
        self._measure(letters, tiles)
        self._link_words(len(words))
        self._group_by_rarest(len(words))
        self.left = new_masks(self.memory, LEVELS)
        self.blanks = new_ints(self.memory, LEVELS)
        self.cursors = new_ints(self.memory, LEVELS)
        self.stops = new_ints(self.memory, LEVELS + 1)
        """Level n's words are `fitting[stops[n]:stops[n + 1]]`."""
        self.chosen = new_ints(self.memory, LEVELS)
        self.left[0], self.blanks[0] = bit(len(tiles)) - 1, blanks
        self.stops[1] = len(words) if max_words else 0
        self.level = self.work = self.size = 0
        self.nothing_to_spell = not tiles and not blanks
        self.finished = False

    def _measure(self, letters: list[str], tiles: str) -> None:
        text = "".join(letters[:: len(letters) // SAMPLED_WORDS + 1])
        uses = {tile: (text.count(tile), tile) for tile in set(tiles)}
        ordered = "".join(sorted(tiles, key=uses.__getitem__))
        masks = {tile: bit(ordered.rfind(tile) + 1) - bit(ordered.find(tile)) for tile in tiles}
        self.first_bits = 0
        for place, tile in enumerate(ordered):
            self.fields[place] = masks[tile]
            self.first_bits |= bit(lowest(self.fields[place]))
        for word, spelt in enumerate(letters):
            count_step(self)
            self.fitting[word] = word
            self.lengths[word] = len(spelt)
            for letter in spelt:
                free = masks.get(letter, 0)
                free &= ~self.needs[word]
                if free:
                    self.needs[word] |= bit(lowest(free))
                else:
                    self.foreign[word] += 1

    def _link_words(self, count: int) -> None:
        """Chain the words that hash alike, in order, and note the longest that may follow each."""
        self.buckets = 1 << int.bit_length(4 * count)
        self.chains = new_ints(self.memory, self.buckets + count)
        """Each bucket's first word plus one, then the same for the word after each word."""
        for word in range(count - 1, -1, -1):
            count_step(self)
            if not self.foreign[word]:
                bucket = scatter(self.needs[word]) & (self.buckets - 1)
                self.chains[self.buckets + word] = self.chains[bucket]
                self.chains[bucket] = word + 1
        self.reach = new_ints(self.memory, count)
        longest = 0
        for step in range(count):
            count_step(self)
            word = step if self.worst_first else count - 1 - step
            longest = max(longest, self.lengths[word])
            self.reach[word] = longest

    def _group_by_rarest(self, count: int) -> None:
        """The words whose rarest letter is bit n are `grouped[groups[n]:groups[n + 1]]`."""
        self.groups = new_ints(self.memory, LEVELS + 1)
        self.grouped = new_ints(self.memory, count)
        self.grouped_needs = new_masks(self.memory, count)
        filled = 0
        for place in range(LEVELS):
            if self.first_bits & bit(place):
                for word in range(count):
                    count_step(self)
                    if not self.foreign[word] and lowest(self.needs[word]) == place:
                        self.grouped[filled], self.grouped_needs[filled] = word, self.needs[word]
                        filled += 1
            self.groups[place + 1] = filled

    def take(self, most: int) -> list[tuple[str, ...]]:
        """The next phrases: up to `most`, and as many as one turn finds."""
        phrases: list[tuple[str, ...]] = []
        while len(phrases) < most and self._advance() == FOUND:
            phrase = []
            for level in range(self.size):
                phrase.append(self.words[self.chosen[level]])
            if self.worst_first:
                phrase.reverse()
            phrases.append(tuple(phrase))
        return phrases

    def count(self, limit: int) -> int:
        total = 0
        with nogil:
            while not self.finished and (total < limit or not limit):
                if self._advance() == FOUND:
                    total += 1
        return total

    def _advance(self) -> int:
        if self.nothing_to_spell:  # the phrase of no words
            self.nothing_to_spell = False
            return FOUND
        while self.level >= 0:
            count_step(self)
            if self.work > POLLS_IN_A_TURN * STEPS_A_POLL:
                self.work, self.done = 0, self.cursors[0]
                return PAUSED
            level = self.level
            place = self.cursors[level]
            if place == self.stops[level + 1]:
                self.level -= 1
                continue
            self.cursors[level] += 1
            self.chosen[level] = self.fitting[place]
            self.work += 1
            if self._spend(level, self.fitting[place]):
                self.size = level + 1
                return FOUND
            if level + 1 < self.max_words and self._narrow(level, place):
                self.level += 1
        self.finished = True
        return FINISHED

    def _spend(self, level: int, word: int) -> bool:
        """Work out what the word leaves for the next level. True if that is nothing."""
        spent = self.needs[word] & self.left[level]
        self.blanks[level + 1] = self.blanks[level] - (self.lengths[word] - popcount(spent))
        self.left[level + 1] = self._without(self.left[level], spent)
        return not self.left[level + 1] and not self.blanks[level + 1]

    def _without(self, left: int, spent: int) -> int:
        while spent:
            field = self.fields[lowest(spent)]
            left = left & ~field | (left & field) >> 1 & field
            spent &= spent - 1
        return left

    def _can_finish(self, left: int, words_left: int, previous: int) -> bool:
        """Whether words that may follow `previous` can spell what is left, with no blanks."""
        if self.reach[previous] * words_left < popcount(left):
            return False
        if words_left == 1:
            return self._list_anagrams(left, previous, self.spare_room) > self.spare_room
        start, stop = self.groups[lowest(left)], self.groups[lowest(left) + 1]
        self.work += stop - start
        needs = self.grouped_needs
        for place in counted_range(self, start, stop):
            if not needs[place] & ~left and self._may_follow(self.grouped[place], previous):
                rest = self._without(left, needs[place])
                if not rest or self._can_finish(rest, words_left - 1, previous):
                    return True
        return False

    def _may_follow(self, word: int, previous: int) -> bool:
        return word <= previous if self.worst_first else word >= previous

    def _narrow(self, level: int, place: int) -> bool:
        """List the words that may follow the one at `place`. False if they cannot finish."""
        left, blanks = self.left[level + 1], self.blanks[level + 1]
        length = popcount(left) + blanks
        words_left = self.max_words - level - 1
        previous, first = self.fitting[place], self.stops[level + 1]
        if self.reach[previous] * words_left < length:
            return False
        if blanks:
            stop = self._list_fitting(level, place, length if words_left == 1 else 1)
            if not self._may_cover(first, stop, left, length, words_left):
                return False
        elif words_left == 1:
            stop = self._list_anagrams(left, previous, first)
        elif self._can_finish(left, words_left, previous):
            stop = self._list_fitting(level, place, 1)
        else:
            return False
        self.cursors[level + 1], self.stops[level + 2] = first, stop
        return stop > first

    def _may_cover(self, first: int, stop: int, left: int, length: int, words_left: int) -> bool:
        """With blanks, a rough test must stand in for `_can_finish`."""
        covered, longest = 0, 0
        for other in range(first, stop):
            count_step(self)
            covered |= self.needs[self.fitting[other]]
            longest = max(longest, self.lengths[self.fitting[other]])
        return longest * words_left >= length and not left & self.first_bits & ~covered

    def _list_anagrams(self, left: int, previous: int, filled: int) -> int:
        word = self.chains[scatter(left) & (self.buckets - 1)] - 1
        while word >= 0:
            if self.needs[word] == left and self._may_follow(word, previous):
                self.fitting[filled] = word
                filled += 1
            word = self.chains[self.buckets + word] - 1
        return filled

    def _list_fitting(self, level: int, place: int, shortest: int) -> int:
        left, blanks = self.left[level + 1], self.blanks[level + 1]
        start = self.stops[level] if self.worst_first else place
        stop = place + 1 if self.worst_first else self.stops[level + 1]
        self.work += stop - start
        filled = self.stops[level + 1]
        fitting, needs = self.fitting, self.needs
        for other in counted_range(self, start, stop):
            word = fitting[other]
            if not blanks and needs[word] & ~left:
                continue
            lacking = popcount(needs[word] & ~left) + self.foreign[word]
            if lacking <= blanks and self.lengths[word] >= shortest:
                fitting[filled] = word
                filled += 1
        return filled
