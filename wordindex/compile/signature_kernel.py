"""Sorts words by their letters and writes them as msgpack, with no Python object for any word.

Each word gets a record of three UTF-8 texts, each ended by a NUL: its letter set, its signature
and its spelling. The first two are its sort key. UTF-8 sorts as its code points do, so a radix sort
of bytes serves every alphabet.
"""

from __future__ import annotations

from array import array
from collections import deque

from wordindex.base import MAX_KEY
from wordindex.base.machine import bytes_of, cells_of, new_cells, prefetch, resized
from wordindex.base.steps import Stepper, count_step, require_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline

OFFSET_BITS = 32
TEXTS = 3
"""In a record."""
WIDEST_LETTER = 4
BYTE_VALUES = 256
SHORT_RUN = 8
"""A run up to this long is sorted by insertion."""
FETCH_AHEAD = 8
LEAF_WORDS = 16
"""Reading this many words in a row costs less than another level of the tree."""

# UTF-8
FIRST_WIDE = 0x80
FIRST_OF_THREE = 0x800
FIRST_OF_FOUR = 0x10000
TAIL_MARK = 0x80
TAIL_BITS = 6
TAIL_MASK = 0x3F

# msgpack
FIX_STR = 0xA0
FIX_STR_SIZES = 32
STR_8 = 0xD9
STR_16 = 0xDA
FIX_ARRAY = 0x90
FIX_ARRAY_SIZES = 16
ARRAY_16 = 0xDC
ARRAY_32 = 0xDD
MAP_32 = 0xDF
LONGEST_HEADER = 5
LONGEST_SPELLING = 0xFFFF // WIDEST_LETTER


class SignatureWriter(Stepper):
    """Words are known by their places in key order. Raises OverflowError past 32-bit offsets."""

    def __init__(self, letters: list[str], spellings: list[str], deadline: Deadline) -> None:
        """The lists run parallel, and have no NUL. Anagrams stay in the order given."""
        self.keep_to(deadline)
        self.count = len(letters)
        require_size("the spellings", len(spellings), self.count, self.count)
        self.memory: list[object] = []
        self.starts = new_cells(self.memory, self.count + FETCH_AHEAD)
        """Where each word's record is."""
        self._write_records(letters, spellings)
        self._sort()
        self.packed, self.size, self.entries = bytearray(LONGEST_HEADER), LONGEST_HEADER, 0

    def _write_records(self, letters: list[str], spellings: list[str]) -> None:
        points = new_cells(self.memory, MAX_KEY)
        self.store, end = bytearray(), 0
        for place in range(self.count):
            count_step(self)
            word, spelling = letters[place], spellings[place]
            if len(word) > MAX_KEY or len(spelling) > LONGEST_SPELLING:
                require_size("a word's letters", len(word), 0, MAX_KEY)
                require_size("a spelling's characters", len(spelling), 0, LONGEST_SPELLING)
            room = end + WIDEST_LETTER * (2 * len(word) + len(spelling)) + TEXTS
            if room > len(self.store):
                self.store = resized(self.store, 2 * room)
                self.records = bytes_of(self.store)
            if end >> OFFSET_BITS:
                raise OverflowError
            self.starts[place] = end
            _sort_letters(word, points)
            end = _write_record(self.records, end, points, len(word), spelling)
        self.store = resized(self.store, end + WIDEST_LETTER - end % WIDEST_LETTER)
        self.records, self.record_cells = bytes_of(self.store), cells_of(self.store)

    def _sort(self) -> None:
        """A radix sort from the first byte. A run's keys agree in `depth` bytes, `ends` NULs."""
        scratch: list[object] = []
        self.spare, self.digits = new_cells(scratch, self.count), new_cells(scratch, self.count)
        self.tally = tally = new_cells(scratch, BYTE_VALUES)
        runs = [(0, self.count, 0, 0)]
        while runs:
            start, stop, depth, ends = runs.pop()
            self._deal(start, stop, depth)
            digit = self.least
            while start < stop:
                end, tally[digit] = tally[digit], 0
                ended = ends if digit else ends + 1
                if end - start > 1 and ended < TEXTS - 1:
                    if end - start > SHORT_RUN:
                        runs.append((start, end, depth + 1, ended))
                    else:
                        self._insert(start, end, depth + 1, ended)
                start, digit = max(start, end), digit + 1

    def _deal(self, start: int, stop: int, depth: int) -> int:
        """Sort a run by one byte. Leaves in `tally` where each byte's part stops, or else 0."""
        records, starts, tally = self.records, self.starts, self.tally
        spare, digits = self.spare, self.digits
        least, most = BYTE_VALUES, 0
        self.steps_left -= stop - start
        count_step(self)
        for place in range(start, stop):
            spare[place] = record = starts[place]
            digits[place] = digit = records[record + depth]
            tally[digit] += 1
            least = digit if digit < least else least
            most = digit if digit > most else most
        filled = start
        for digit in range(least, most + 1):
            if tally[digit]:
                tally[digit], filled = filled, filled + tally[digit]
        for place in range(start, stop):
            digit = digits[place]
            starts[tally[digit]] = spare[place]
            tally[digit] += 1
        self.least = least
        return 0

    def _insert(self, start: int, stop: int, depth: int, ends: int) -> int:
        records, starts = self.records, self.starts
        for unsorted in range(start + 1, stop):
            record, place = starts[unsorted], unsorted
            while (
                place > start
                and _compare(records, starts[place - 1] + depth, record + depth, ends) > 0
            ):
                starts[place] = starts[place - 1]
                place -= 1
            starts[place] = record
        return 0

    def write_map(self) -> array[int]:
        """Pack all words, breadth first by letter set. Gives the tree of those sets."""
        nodes = array("I")
        pending = deque([(0, 0, self.count, 0)])
        next_child = 1
        while pending:
            letter, start, stop, depth = pending.popleft()
            nodes.fromlist([letter, next_child, self.size])
            if stop - start > LEAF_WORDS and (children := self._children(start, stop, depth)):
                pending += children
                next_child += len(children)
                stop = children[0][1]
            self._pack(start, stop)
        nodes.fromlist([0, next_child, self.size])
        return nodes

    def _children(self, start: int, stop: int, depth: int) -> list[tuple[int, int, int, int]]:
        """The sets with one more letter, in a run whose sets agree in `depth` bytes.

        Each is that letter and its own run. Words of exactly this set come first, and are in none.
        """
        children = []
        while start < stop:
            letter = _letter_at(self.records, self.starts[start] + depth)
            low, high = start + 1, stop
            while low < high:
                middle = (low + high) // 2
                if _letter_at(self.records, self.starts[middle] + depth) == letter:
                    low = middle + 1
                else:
                    high = middle
            if letter:
                children.append((letter, start, low, depth + _width(letter)))
            start = low
        return children

    def _pack(self, start: int, stop: int) -> None:
        """Add the map's entries for a run of words."""
        records, starts = self.records, self.starts
        for place in range(start, min(stop, start + FETCH_AHEAD)):
            prefetch(self.record_cells, starts[place] // 4)
        while start < stop:
            prefetch(self.record_cells, starts[start + FETCH_AHEAD] // 4)
            end = start + 1
            while end < stop and not _compare(records, starts[start], starts[end], 0):
                end += 1
            signature = starts[start]
            while records[signature]:
                signature += 1
            key_size = self._pack_text(signature + 1) - starts[start]
            self.size = _array_header(self.output, self.size, end - start)
            for place in range(start, end):
                count_step(self)
                self._pack_text(starts[place] + key_size)
            self.entries += 1
            start = end
        if self.size >> OFFSET_BITS:
            raise OverflowError

    def _pack_text(self, start: int) -> int:
        """Leaves room for one more header. Gives the start of the record's next text."""
        records, stop = self.records, start
        while records[stop]:
            stop += 1
        room = self.size + stop - start + 2 * LONGEST_HEADER
        if room > len(self.packed):
            self.packed = resized(self.packed, max(2 * room, len(self.store)))
            self.output = bytes_of(self.packed)
        output = self.output
        shift = _text_header(output, self.size, stop - start) - start
        for place in range(start, stop):
            output[place + shift] = records[place]
        self.size = stop + shift
        return stop + 1

    def result(self) -> bytearray:
        """The map, once all is packed."""
        _header(bytes_of(self.packed), 0, MAP_32, self.entries, 4)
        return resized(self.packed, self.size)


def _sort_letters(word: str, points: memoryview) -> int:
    count = 0
    for char in word:
        letter = ord(char)
        place = count
        while place and points[place - 1] > letter:
            points[place] = points[place - 1]
            place -= 1
        points[place] = letter
        count += 1
    return count


def _write_record(
    records: memoryview, end: int, points: memoryview, count: int, spelling: str
) -> int:
    """`points` are the word's letters, in rising order. Gives the new end."""
    previous = 0
    for place in range(count):
        letter = points[place]
        if letter != previous:
            previous = letter
            end = _write_letter(records, end, letter)
    records[end] = 0
    end += 1
    for place in range(count):
        end = _write_letter(records, end, points[place])
    records[end] = 0
    end += 1
    for char in spelling:
        end = _write_letter(records, end, ord(char))
    records[end] = 0
    return end + 1


def _compare(records: memoryview, one: int, other: int, ends: int) -> int:
    """The order of two keys from these places on, with `ends` of their NULs behind them."""
    while records[one] == records[other]:
        if not records[one]:
            if ends:
                return 0
            ends = 1
        one += 1
        other += 1
    return records[one] - records[other]


def _width(letter: int) -> int:
    return 1 + (letter >= FIRST_WIDE) + (letter >= FIRST_OF_THREE) + (letter >= FIRST_OF_FOUR)


def _write_letter(records: memoryview, end: int, letter: int) -> int:
    if letter < FIRST_WIDE:
        records[end] = letter
        return end + 1
    width = _width(letter)
    for place in range(end + width - 1, end, -1):
        records[place] = TAIL_MARK | letter & TAIL_MASK
        letter >>= TAIL_BITS
    records[end] = (0xFF00 >> width | letter) & 0xFF  # a leading 1 for each byte
    return end + width


def _letter_at(records: memoryview, place: int) -> int:
    lead = records[place]
    if lead < FIRST_WIDE:
        return lead
    letter, width = 0, 1
    while lead << width & FIRST_WIDE:
        letter = letter << TAIL_BITS | records[place + width] & TAIL_MASK
        width += 1
    return (lead & 0xFF >> width) << TAIL_BITS * (width - 1) | letter


def _text_header(output: memoryview, end: int, size: int) -> int:
    if size < FIX_STR_SIZES:
        output[end] = FIX_STR | size
        return end + 1
    if size < BYTE_VALUES:
        return _header(output, end, STR_8, size, 1)
    return _header(output, end, STR_16, size, 2)


def _array_header(output: memoryview, end: int, size: int) -> int:
    if size < FIX_ARRAY_SIZES:
        output[end] = FIX_ARRAY | size
        return end + 1
    if size < BYTE_VALUES * BYTE_VALUES:
        return _header(output, end, ARRAY_16, size, 2)
    return _header(output, end, ARRAY_32, size, 4)


def _header(output: memoryview, end: int, kind: int, size: int, width: int) -> int:
    """The kind, then the size in `width` bytes, the highest first."""
    output[end] = kind
    for place in range(width):
        output[end + width - place] = size >> 8 * place & 0xFF
    return end + 1 + width
