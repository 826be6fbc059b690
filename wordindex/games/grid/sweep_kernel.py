"""Scores a small board of single letters, breadth first and almost without a branch.

A depth-first search spends most of its time on branches that the processor guessed wrongly. Here
the board's cells are the bits of one mask, and all the paths of one length are extended together.
Every step writes a path and a word, and moves past them only if they are real. A step's node is
fetched at once, and read only after all the steps of its length, when it is in the cache.

It declines whatever does not fit its fixed sizes, and `trace_kernel.py` then does the work.
"""

from __future__ import annotations

from wordindex.base.limits import MAX_QUERY
from wordindex.base.machine import (
    STEPS_A_POLL,
    bit,
    bytes_of,
    cells_of,
    lowest,
    new_scratch,
    nogil,
    popcount,
    prefetch,
    scatter,
)
from wordindex.base.steps import require_size
from wordindex.graph import LETTER_BITS, LETTER_SLOTS
from wordindex.graph.nodes import DEPTHS, Walker, ends_word, letters_at, target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.graph import Graph

DECLINED = -1
MAX_SIDE = 8
MAX_CELLS = MAX_SIDE * MAX_SIDE
POLLS = 64
"""It never asks the deadline, so it gives up after the paths of this many: a few milliseconds."""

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
MIN_SLOTS = 256

# A mask of letters is looked up a byte at a time, in a table of the cells that have any of them.
BYTE_VALUES = 256
BYTE = BYTE_VALUES - 1
MASK_BYTES = 8

# Where each part lies in the one array that a call works in.
LETTERS = 0
EARLIER_LETTERS = LETTERS + MAX_CELLS
NEIGHBOURS = EARLIER_LETTERS + MAX_CELLS
CELLS_WITH = NEIGHBOURS + MAX_CELLS
PATHS = CELLS_WITH + MASK_BYTES * BYTE_VALUES
STEPS = PATHS + PATH_SIZE * (MAX_PATHS + 1)
FOUND = STEPS + PATH_SIZE * MAX_PATHS
SEEN = FOUND + MAX_FOUND
SCRATCH_SIZE = SEEN + 2 * MAX_FOUND


class Sweeper(Walker):
    """It holds nothing of a board, so one serves every thread."""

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
            return DECLINED if found < 0 else _add_up(scratch, found, points_by_length, shortest)

    def _lay(self, board: str, scratch: memoryview) -> int:
        """The number of cells, or 0 unless `read_board` would find one ASCII sign in each."""
        cells = piece_starts = row_starts = 0
        new_piece, new_row, lined = True, True, False
        for char in board:
            sign = self.signs[ord(char)] if ord(char) < SIGNS else OTHER
            if sign < GAP and cells < MAX_CELLS:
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
        if not 0 < columns <= MAX_SIDE or cells > columns * MAX_SIDE:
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
        scratch[STEPS] = scratch[STEPS + FREE] = (bit(MAX_CELLS - 1) - 1) << 1 | 1
        scratch[STEPS + NODE], scratch[STEPS + KEY] = self.dawg, 0
        last_step, found, length, budget = STEPS + PATH_SIZE, FOUND, 0, POLLS * STEPS_A_POLL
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
