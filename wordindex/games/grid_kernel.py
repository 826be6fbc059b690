"""Finds the words on a letter grid.

The `Tracer` takes any board, and gives words, paths or points. The `Sweeper` only scores small
boards of single letters, but is two to five times as quick.
"""

from __future__ import annotations

from wordindex.base import MAX_QUERY
from wordindex.base.machine import (
    STEPS_A_POLL,
    bit,
    bytes_of,
    cells_of,
    lowest,
    new_cells,
    new_ints,
    new_masks,
    new_scratch,
    new_scratch_cells,
    nogil,
    popcount,
    prefetch,
    scatter,
    text_of,
)
from wordindex.base.steps import count_step, require_size
from wordindex.graph import LETTER_BITS, LETTER_SLOTS, MAX_GROUPS, NO_LETTER
from wordindex.graph.nodes import (
    DEPTHS,
    Walker,
    edge_place,
    edges,
    ends_word,
    find_edge,
    letters_at,
    make_edge,
    number_of,
    shares_bit,
    target,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph


MAX_SIDE = 32
PREFIX_MARK = 63
"""The bit that tells a full key in the table from a word."""
FULL_KEY = (PREFIX_MARK // LETTER_BITS - 1) * LETTER_BITS
"""A key with bits from here on has no room for another letter."""
SHARED_DIGITS = 4
"""In a key, a letter of a shared group is that group and then its number, in base 63."""
DIRECTIONS = 8
# The first size of the table, which is enough for the densest boards known, and how it grows.
MIN_SLOTS = 256
SLOTS_A_CELL = 160
GROWTH = 8
NOTES_A_SLOT = 12
"""The table is at most half full, and a word of 11 letters takes 23 notes."""


class TableFullError(Exception):
    """The search starts again, with more room."""


class Tracer(Walker):
    """Follows each path of cells depth first, beside the DAWG.

    Each cell offers a mask of letters: one, all for a blank, none for a hole, the border or a cell
    on the current path. So a cell's eight neighbours are tested without a branch.

    A minimal graph has no id for a word, so a word is known by its key: its letters, six bits each.
    A key that fills up is swapped for its slot in the table, which keeps keys exact at any length.
    """

    def __init__(self, graph: Graph, rows: list[list[str]], blank: str, deadline: Deadline) -> None:
        """Rows share one border cell, and the board has a border row above and below."""
        require_size("the board's rows", len(rows), 1, MAX_SIDE)
        require_size("the board's columns", len(rows[0]), 1, MAX_SIDE)
        for row in rows:
            require_size("a row's cells", len(row), len(rows[0]), len(rows[0]))
        self.attach(graph, graph.forwards(deadline), deadline)
        self.stride = len(rows[0]) + 1
        self.size = (len(rows) + 2) * self.stride + 1
        self.slots = MIN_SLOTS
        while self.slots < SLOTS_A_CELL * len(rows) * len(rows[0]):
            self.slots *= 2
        self.offers = new_masks(self.memory, 2 * self.size)
        """What each cell offers now, then what each offers when it is free."""
        self.heads = new_ints(self.memory, self.size)
        """Each cell's first letter; 0 for a blank."""
        self.tails = new_ints(self.memory, self.size + sum(map(len, map("".join, rows))))
        """For a cell of several letters, where the rest lie in this same array, ending in 0."""
        self.steps = new_ints(self.memory, DIRECTIONS)
        """From a cell to each of its neighbours, in reading order."""
        way = 0
        for down in range(-1, 2):
            for across in range(-1, 2):
                if down or across:
                    self.steps[way] = down * self.stride + across
                    way += 1
        self.listing = False
        self._lay(rows, blank, graph.alphabet.every_group)

    def _lay(self, rows: list[list[str]], blank: str, every_group: int) -> None:
        free = self.size
        for row in range(len(rows)):
            cell = (row + 1) * self.stride
            for letters in rows[row]:
                cell += 1
                if letters == blank:
                    self.offers[self.size + cell] = every_group
                elif letters:
                    self.heads[cell] = number_of(self, ord(letters[0]))
                    self.offers[self.size + cell] = bit(self.group_of[self.heads[cell]])
                if len(letters) > 1:
                    self.tails[cell] = free
                    for place in range(1, len(letters)):
                        self.tails[free] = number_of(self, ord(letters[place])) or NO_LETTER
                        free += 1
                    free += 1

    def score(self, points: bytes, shortest: int) -> int:
        """`points` has a cell for each length, up to the longest that counts."""
        self.points = cells_of(points)
        self._search(shortest, len(points) // 4 - 1)
        return self.total

    def paths(self, shortest: int, longest: int) -> dict[str, tuple[tuple[int, int], ...]]:
        """The letters of each word, with the first path found for it."""
        self._list(shortest, longest)
        places = [divmod(cell - self.stride - 1, self.stride) for cell in range(self.size)]
        paths = {}
        note = 0
        while note < self.noted:
            count_step(self)
            length = self.notes[note]
            path: list[tuple[int, int]] = []
            for place in range(note + 1 + length, note + 1 + 2 * length):
                if not path or self.notes[place] != self.notes[place - 1]:
                    path.append(places[self.notes[place]])
            paths[text_of(self.notes, note + 1, length)] = tuple(path)
            note += 1 + 2 * length
        return paths

    def words(self, shortest: int, longest: int) -> list[str]:
        """The letters of each word, without the cost of its path."""
        self._list(shortest, longest)
        words = []
        note = 0
        while note < self.noted:
            count_step(self)
            words.append(text_of(self.notes, note + 1, self.notes[note]))
            note += 1 + 2 * self.notes[note]
        return words

    def _list(self, shortest: int, longest: int) -> int:
        self.listing = True
        self.trail = new_cells(self.memory, 2 * DEPTHS)
        """The current word's code points, then the cell of each."""
        return self._search(shortest, longest)

    def _search(self, shortest: int, longest: int) -> int:
        require_size("the longest word", longest, 0, DEPTHS)
        self.shortest, self.longest = shortest, longest
        while True:
            self.table = new_masks(self.memory, self.slots)
            if self.listing:
                self.notes = new_scratch_cells(self.memory, NOTES_A_SLOT * self.slots)
            try:
                with nogil:
                    self._start_everywhere()
            except TableFullError:
                self.slots *= GROWTH
            else:
                return 0

    def _start_everywhere(self) -> int:
        self.total = self.noted = 0
        self.room = self.slots // 2
        for cell in range(self.size):
            self.offers[cell] = self.offers[self.size + cell]
        letters = letters_at(self, self.dawg)
        self.whole = self.size
        for cell in range(self.size):
            self.done = cell
            if letters & self.offers[cell]:
                self._enter(cell, self.dawg, letters, 0, 0)
        return 0

    def _enter(self, cell: int, node: int, letters: int, key: int, length: int) -> int:
        """Step onto a cell that offers one of the node's letters."""
        count_step(self)
        offer = self.offers[cell]
        self.offers[cell] = 0
        for letter, place in edges(self, node, letters, letters & offer):
            if not shares_bit(letter) or letter == self.heads[cell] or not self.heads[cell]:
                self._take(cell, letter, self.cells[place], key, length)
        self.offers[cell] = offer
        return 0

    def _take(self, cell: int, letter: int, edge: int, key: int, length: int) -> int:
        """Spell a cell, whose first letter has this edge, and go on to its neighbours."""
        key, length = self._append(key, length, letter, cell), length + 1
        tail = self.tails[cell]
        while tail and self.tails[tail]:
            edge = self.cells[find_edge(self, target(edge), self.tails[tail])]
            if not edge:
                return 0
            key, length = self._append(key, length, self.tails[tail], cell), length + 1
            tail += 1
        if ends_word(edge):
            self._found(key, length)
        if length < self.longest:
            onward = letters_at(self, target(edge))
            near = self._neighbours(cell, onward)
            while near:
                step = self.steps[lowest(near)]
                near &= near - 1
                self._enter(cell + step, target(edge), onward, key, length)
        return 0

    def _neighbours(self, cell: int, letters: int) -> int:
        """One bit for each neighbour that offers any of these letters."""
        offers, above, below = self.offers, cell - self.stride, cell + self.stride
        return (
            (offers[above - 1] & letters != 0)
            + 2 * (offers[above] & letters != 0)
            + 4 * (offers[above + 1] & letters != 0)
            + 8 * (offers[cell - 1] & letters != 0)
            + 16 * (offers[cell + 1] & letters != 0)
            + 32 * (offers[below - 1] & letters != 0)
            + 64 * (offers[below] & letters != 0)
            + 128 * (offers[below + 1] & letters != 0)
        )

    def _append(self, key: int, length: int, letter: int, cell: int) -> int:
        if self.listing:
            self.trail[length] = self.code_points[letter]
            self.trail[DEPTHS + length] = cell
        return self._push(key, letter) if letter < LETTER_SLOTS else self._push_shared(key, letter)

    def _push_shared(self, key: int, letter: int) -> int:
        key = self._push(key, self.group_of[letter])
        for _ in range(SHARED_DIGITS):
            key, letter = self._push(key, 1 + letter % MAX_GROUPS), letter // MAX_GROUPS
        return key

    def _push(self, key: int, letter: int) -> int:
        if key >> FULL_KEY:
            # No letter is 0, so the six zero bits after a slot tell it from letters.
            key = (self._slot(key | bit(PREFIX_MARK)) + 1) << LETTER_BITS
        return key << LETTER_BITS | letter

    def _slot(self, key: int) -> int:
        """The key's place in the table, where it is put if it is new."""
        slot = scatter(key) & (self.slots - 1)
        while self.table[slot] != key:
            if not self.table[slot]:
                if not self.room:
                    raise TableFullError
                self.table[slot] = key
                self.room -= 1
                break
            slot = (slot + 1) & (self.slots - 1)
        return slot

    def _found(self, key: int, length: int) -> int:
        if not self.shortest <= length <= self.longest:
            return 0
        room = self.room
        self._slot(key)
        if not self.listing:
            self.total += (room - self.room) * self.points[length]
        elif room != self.room:
            self._note(length)
        return 0

    def _note(self, length: int) -> int:
        start = self.noted + 1
        if start + 2 * length > NOTES_A_SLOT * self.slots:
            raise TableFullError
        self.notes[self.noted] = length
        for place in range(length):
            self.notes[start + place] = self.trail[place]
            self.notes[start + length + place] = self.trail[DEPTHS + place]
        self.noted = start + 2 * length
        return 0


DECLINED = -1
SWEPT_SIDE = 8
SWEPT_CELLS = SWEPT_SIDE * SWEPT_SIDE
SWEPT_POLLS = 64
"""A sweep never asks the deadline, so it gives up after the steps of this many polls: a few ms."""

# What an ASCII character is on a board: a letter's number, 0 for a hole, or one of these.
GAP = LETTER_SLOTS
ROW_END = GAP + 1
OTHER = GAP + 2
SIGNS = 128

# A word is known by its letters, side by side in KEY_BITS, and then its length.
LENGTH_BITS = 4
KEY_BITS = 64 - LENGTH_BITS
LENGTH = (1 << LENGTH_BITS) - 1

# A path: the cells it can step to, its node, the cells it has not used, and its letters.
# A step is a path whose node is not yet read. It starts with all its last cell's neighbours.
NODE = 1
FREE = 2
KEY = 3
PATH_SIZE = 4
MAX_PATHS = 8192
"""Of one length."""
MAX_FOUND = 16384

# A mask of letters is looked up a byte at a time, in a table of the cells that have any of them.
BYTE_VALUES = 256
BYTE = BYTE_VALUES - 1
MASK_BYTES = 8

# Where each part lies in the one array that a call works in.
LETTERS = 0
EARLIER_LETTERS = LETTERS + SWEPT_CELLS
NEIGHBOURS = EARLIER_LETTERS + SWEPT_CELLS
CELLS_WITH = NEIGHBOURS + SWEPT_CELLS
PATHS = CELLS_WITH + MASK_BYTES * BYTE_VALUES
STEPS = PATHS + PATH_SIZE * (MAX_PATHS + 1)
FOUND = STEPS + PATH_SIZE * MAX_PATHS
SEEN = FOUND + MAX_FOUND
SCRATCH_SIZE = SEEN + 2 * MAX_FOUND


class Sweeper(Walker):
    """Scores a board breadth first, and almost without a branch.

    A depth-first search spends most of its time on branches that the processor guessed wrongly.
    Here the board's cells are the bits of one mask, and all the paths of one length are extended
    together. Every step writes a path and a word, and moves past them only if they are real. A
    step's node is fetched at once, and read only after all the steps of its length.

    It declines what does not fit its fixed sizes. It keeps no board, so one serves every thread.
    """

    def __init__(self, graph: Graph, signs: bytes, deadline: Deadline) -> None:
        require_size("the signs", len(signs), SIGNS, SIGNS)
        self.attach(graph, graph.forwards(deadline), deadline)
        self.memory.append(signs)
        self.signs = bytes_of(signs)
        self.letter_count = len(graph.alphabet.groups)

    def score(self, board: str, points: bytes, shortest: int) -> int:
        require_size("the bytes of points", len(points), 4 * (LENGTH + 1), 4 * DEPTHS)
        memory: list[object] = []
        scratch = new_scratch(memory, SCRATCH_SIZE)
        if len(board) > MAX_QUERY or not self._lay(board.strip(), scratch):
            return DECLINED
        points_by_length = cells_of(points)
        with nogil:
            found = self._sweep(scratch)
            if self.filtered and found > 0:
                found = self._keep_flagged(scratch, found)
            return DECLINED if found < 0 else _add_up(scratch, found, points_by_length, shortest)

    def _lay(self, board: str, scratch: memoryview) -> int:
        """The number of cells, or 0 unless `read_board` would find one ASCII sign in each."""
        cells = piece_starts = row_starts = 0
        new_piece, new_row, lined = True, True, False
        for char in board:
            sign = self.signs[ord(char)] if ord(char) < SIGNS else OTHER
            if sign < GAP and cells < SWEPT_CELLS:
                scratch[LETTERS + cells] = sign
                scratch[EARLIER_LETTERS + cells] = bit(sign) - 1
                piece_starts |= bit(cells) * new_piece
                row_starts |= bit(cells) * new_row
                new_piece = new_row = False
                cells += 1
            elif sign == GAP:
                new_piece = True
            elif sign == ROW_END and not new_row:
                new_piece = new_row = lined = True
            else:
                return 0
        if not cells:
            return 0
        if not lined:
            columns = _columns_of_line(piece_starts, cells)
        elif piece_starts == row_starts or popcount(piece_starts) == cells:
            columns = _spacing(row_starts, cells)
        else:
            return 0
        if not 0 < columns <= SWEPT_SIDE or cells > columns * SWEPT_SIDE:
            return 0
        _link_neighbours(scratch, cells // columns, columns)
        self._index_letters(scratch, cells)
        return cells

    def _index_letters(self, scratch: memoryview, cells: int) -> None:
        for byte in range(4 * self.width):
            scratch[CELLS_WITH + BYTE_VALUES * byte] = 0
            for place in range(8):
                scratch[CELLS_WITH + BYTE_VALUES * byte + (1 << place)] = 0
        for cell in range(cells):
            letter = scratch[LETTERS + cell]
            scratch[CELLS_WITH + BYTE_VALUES * (letter >> 3) + bit(letter & 7)] |= bit(cell)
        for byte in range(4 * self.width):
            start = CELLS_WITH + BYTE_VALUES * byte
            for place in range(min(8, self.letter_count + 1 - 8 * byte)):
                one = scratch[start + (1 << place)]
                for lower in range(start, start + (1 << place)):
                    scratch[lower + (1 << place)] = scratch[lower] | one

    def _sweep(self, scratch: memoryview) -> int:
        """List the word of every path that spells one, and give their number."""
        cells, width = self.cells, self.width
        letter_bits = LETTER_BITS - (width == 1)
        # The first step is to the root, with every cell free and within reach.
        scratch[STEPS] = scratch[STEPS + FREE] = (bit(SWEPT_CELLS - 1) - 1) << 1 | 1
        scratch[STEPS + NODE], scratch[STEPS + KEY] = self.dawg, 0
        last_step, found, length, budget = STEPS + PATH_SIZE, FOUND, 0, SWEPT_POLLS * STEPS_A_POLL
        while True:
            stop = self._keep_open(scratch, last_step)
            if stop == PATHS:
                return found - FOUND
            length += 1
            budget -= (stop - PATHS) // PATH_SIZE
            if budget < 0 or length * letter_bits > KEY_BITS:
                return DECLINED
            path, last_step, near = PATHS, STEPS, scratch[PATHS]
            while path < stop:
                if last_step == FOUND or found == FOUND + MAX_FOUND:
                    return DECLINED
                cell, rest, node = lowest(near), near & (near - 1), scratch[path + NODE]
                earlier = letters_at(self, node) & scratch[EARLIER_LETTERS + cell]
                edge = cells[node + width + popcount(earlier)]
                prefetch(cells, target(edge))
                key = scratch[path + KEY] << letter_bits | scratch[LETTERS + cell]
                free = scratch[path + FREE] ^ near ^ rest
                scratch[last_step] = scratch[NEIGHBOURS + cell] & free
                scratch[last_step + NODE] = target(edge)
                scratch[last_step + FREE], scratch[last_step + KEY] = free, key
                last_step += PATH_SIZE
                scratch[found] = key << LENGTH_BITS | length
                found += ends_word(edge)
                # Stay on this path until its cells are spent, with no branch.
                spent = rest == 0
                near = rest | scratch[path + PATH_SIZE] * spent
                path += PATH_SIZE * spent

    def _keep_open(self, scratch: memoryview, stop: int) -> int:
        """Make paths of the steps that can go on, and give their end."""
        path, width = PATHS, self.width
        for step in range(STEPS, stop, PATH_SIZE):
            node = scratch[step + NODE]
            near = scratch[step] & _cells_with(scratch, letters_at(self, node), width)
            scratch[path], scratch[path + NODE] = near, node
            scratch[path + FREE], scratch[path + KEY] = scratch[step + FREE], scratch[step + KEY]
            path += PATH_SIZE * (near != 0)
        return path

    def _keep_flagged(self, scratch: memoryview, found: int) -> int:
        """Drop the words that `keep_to_words` does not allow, and give the number left."""
        letter_bits, kept = LETTER_BITS - (self.width == 1), 0
        for place in range(FOUND, FOUND + found):
            word, edge, number = scratch[place], make_edge(self.dawg, False), 0
            later = word & LENGTH
            while later:
                later -= 1
                letter = word >> (LENGTH_BITS + later * letter_bits) & (bit(letter_bits) - 1)
                cell = edge_place(self, target(edge), letters_at(self, target(edge)), letter)
                number += ends_word(edge) + self.counts[cell]
                edge = self.cells[cell]
            scratch[FOUND + kept] = word
            kept += self.flags[number] != 0
        return kept


def _spacing(starts: int, cells: int) -> int:
    """The length of the runs that start at these cells, or 0 if they are not all alike."""
    length = lowest(starts >> 1) + 1 if starts > 1 else cells
    cell = 0
    while cell < cells:
        starts ^= bit(cell)
        cell += length
    return length if cell == cells and not starts else 0


def _columns_of_line(piece_starts: int, cells: int) -> int:
    """One line is a square's cells, together or apart, or else rows with gaps between them."""
    width, pieces = _spacing(piece_starts, cells), popcount(piece_starts)
    if width == 1 or pieces == 1:
        return _side_of_square(cells)
    return width if width == pieces or not _side_of_square(pieces) else 0


def _side_of_square(cells: int) -> int:
    side = 0
    while side * side < cells:
        side += 1
    return side if side * side == cells else 0


def _link_neighbours(scratch: memoryview, rows: int, columns: int) -> None:
    for row in range(rows):
        for column in range(columns):
            cell = row * columns + column
            beside = bit(cell) | bit(cell - (column > 0)) | bit(cell + (column + 1 < columns))
            below = beside << columns if row + 1 < rows else 0
            scratch[NEIGHBOURS + cell] = beside >> columns | beside | below


def _cells_with(scratch: memoryview, letters: int, width: int) -> int:
    cells = _look_up(scratch, CELLS_WITH, letters)
    if width > 1:
        cells |= _look_up(scratch, CELLS_WITH + 4 * BYTE_VALUES, letters >> 32)
    return cells


def _look_up(scratch: memoryview, table: int, letters: int) -> int:
    return (
        scratch[table + (letters & BYTE)]
        | scratch[table + BYTE_VALUES + (letters >> 8 & BYTE)]
        | scratch[table + 2 * BYTE_VALUES + (letters >> 16 & BYTE)]
        | scratch[table + 3 * BYTE_VALUES + (letters >> 24 & BYTE)]
    )


def _add_up(scratch: memoryview, found: int, points: memoryview, shortest: int) -> int:
    """The points of the words found, each counted once."""
    slots = MIN_SLOTS
    while slots < 4 * found and slots < 2 * MAX_FOUND:
        slots *= 2
    for slot in range(slots):
        scratch[SEEN + slot] = 0
    total = 0
    for place in range(FOUND, FOUND + found):
        word = scratch[place]
        slot = scatter(word) & (slots - 1)
        # One test for "neither empty nor this word", which is rarely true and so is well guessed.
        while min(scratch[SEEN + slot], scratch[SEEN + slot] ^ word):
            slot = (slot + 1) & (slots - 1)
        length = word & LENGTH
        total += points[length] * ((scratch[SEEN + slot] == 0) & (length >= shortest))
        scratch[SEEN + slot] = word
    return total
