"""A Bloom filter of the words' signatures: whether some letters, in any order, may be a word.

Here a signature is the sum of a number for each letter, so those of a board's tiles and of a
subrack add up. It has three bits in one 32-bit cell. About one other sum in 100 passes for a word.
"""

from __future__ import annotations

from wordindex.base.machine import bit, cells_of, low_half, nogil, scatter
from wordindex.base.steps import count_step
from wordindex.games.scrabble.kernel.board import Board
from wordindex.graph.nodes import edges, ends_word, letters_at, target

MOST_CELLS = 1 << 22
"""16 MB. A cell is for two words, so a longer list is pruned less sharply."""


def word_filter(board: Board, words: int) -> bytes:
    """Of the words that the tiles spell and the board has room for."""
    size = min(words // 2 + 1, MOST_CELLS)
    table = bytearray(4 * size)
    cells = cells_of(table)
    with nogil:
        _add_words(board, cells, size, board.dawg, 0, board.side - 2)
    return bytes(table)


def _add_words(
    board: Board, cells: memoryview, size: int, node: int, prefix: int, room: int
) -> int:
    count_step(board)
    letters = letters_at(board, node)
    for letter, place in edges(board, node, letters, letters & board.every_tile):
        signature = low_half(prefix + signature_of(letter))
        if ends_word(board.cells[place]):
            cells[signature * size >> 32] |= _bits(signature)
        if room > 1:
            _add_words(board, cells, size, target(board.cells[place]), signature, room - 1)
    return 0


def signature_of(letter: int) -> int:
    """`scatter` is nearly linear, which would make many sums equal. So a square goes into it."""
    number = scatter(letter + 1)
    return scatter(number * number)


def may_be_a_word(cells: memoryview, size: int, signature: int) -> bool:
    bits = _bits(signature)
    return cells[signature * size >> 32] & bits == bits


def _bits(signature: int) -> int:
    return bit(signature & 31) | bit(signature >> 5 & 31) | bit(signature >> 10 & 31)
