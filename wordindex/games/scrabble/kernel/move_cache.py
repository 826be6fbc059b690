"""Both players' moves in an endgame, found a line at a time and remembered.

The moves along a line depend only on its tiles, its cross sets and the rack. A move changes few
lines, so a search meets the same ones again and again.

A *rack* here is the number of a subrack of the tiles that a player began with. The second player's
follow the first's, so the number also says whose it is.
"""

from __future__ import annotations

from wordindex.base.machine import (
    bit,
    bytes_of,
    join,
    low_half,
    mixed,
    new_ints,
    new_masks,
    new_scratch_cells,
    popcount,
)
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.line_of_play import LineOfPlay
from wordindex.games.scrabble.kernel.move_list import FIRST_TILE, SCORE, SQUARE_MASK
from wordindex.tiles.tile_set import AS_BLANK, MAX_RACK

# A line's list starts with where its two parts end, and where its best two records are.
# First come the moves that keep a tile, and then those that go out.
FIRST_OUT = 0
LIST_END = 1
BEST_OUT = 2
GREEDIEST = 3
"""The move that keeps a tile, and does most for the spread if the other player then goes out."""
LIST_KEY = 4
"""In two cells. It shows that the list is still where it was put."""
LIST_HEAD = 6

# A record. The subrack is counted from its player's first, and the mask has a bit for each square.
POINTS = 0
PLAYED = 1
FIRST_SQUARE = 2
MASK = 3
NAME = 4
"""A hash, by which the same move is known in another position."""
LETTERS = 5

NO_LIST = 0
PASS = LIST_HEAD
FIRST_LIST = PASS + LETTERS
CELLS_A_SLOT = 32
MOST_POINTS = 1 << 24


class MoveCache:
    """It raises BufferError if it is full in spite of `make_room`."""

    def __init__(self, board: MoveGenerator, own: bytes, other: bytes, slots: int) -> None:
        """`slots` is a power of two."""
        self.board = board
        self.play = LineOfPlay(board, 2 * self.board.rack_size)
        self.rack_bytes = bytearray(MAX_RACK)
        self.tiles = bytes_of(self.rack_bytes)
        self.memory: list[object] = []
        self.second = 1 << self.board.rack_size
        self.radix = new_ints(self.memory, 2 * AS_BLANK)
        self.letters = new_masks(self.memory, 2)
        self.faces = new_ints(self.memory, 2 * self.second)
        self.sizes = new_ints(self.memory, 2 * self.second)
        self.last_tiles = new_ints(self.memory, 2 * self.second)
        self.shorter = new_ints(self.memory, 2 * self.second)
        self.first_rack, self.second_rack = self._deal(0, own), self._deal(1, other)
        self.play.start(self.letters[0] | self.letters[1])

        self.lines, self.most_plies = 2 * self.board.side, 4 * self.board.rack_size + 4
        self.keys = new_masks(self.memory, self.most_plies * 2 * self.lines)
        """For each ply, player and line: a hash of how it differs from the first position's."""
        self.lists = new_ints(self.memory, self.most_plies * 2 * self.lines)
        self.board_keys = new_masks(self.memory, self.most_plies)
        self.marks = new_ints(self.memory, self.most_plies)
        self.ply = 0
        for line in range(2 * self.lines):
            self.keys[line] = mixed(line + 1)

        self.slots, self.capacity = slots, slots * CELLS_A_SLOT
        self.pool = new_scratch_cells(self.memory, self.capacity)
        for cell in range(FIRST_LIST):
            self.pool[cell] = 0
        self.table = new_masks(self.memory, 2 * self.slots)
        """For each slot, a key and its list."""
        self.used, self.in_hand = FIRST_LIST, -1

    def _deal(self, player: int, rack: bytes) -> int:
        self.board.take_rack(bytes_of(rack), len(rack))
        subracks, first = self.board.subracks, player * self.second
        self.letters[player] = subracks.playable[subracks.whole]
        for letter in range(AS_BLANK):
            self.radix[player * AS_BLANK + letter] = subracks.radix[letter]
        for subrack in range(subracks.whole + 1):
            self.faces[first + subrack] = subracks.faces[subrack]
            self.sizes[first + subrack] = subracks.sizes[subrack]
            self.last_tiles[first + subrack] = subracks.last_tiles[subrack]
            self.shorter[first + subrack] = first + subracks.shorter[subrack]
        return first + subracks.whole

    def make_room(self, needed: int) -> int:
        """Forget the lists that came after those `needed`, if they fill half of the rest."""
        if 2 * (self.used - needed) > self.capacity - needed:
            self.used = needed
        return 0

    def make(self, move: int) -> int:
        width, count = 2 * self.lines, popcount(self.pool[move + MASK])
        before = self.play.make(self.pool[move + FIRST_SQUARE], self.pool, move + LETTERS, count)
        self.marks[self.ply] = before
        self.ply += 1
        self.board_keys[self.ply] = self.board_keys[self.ply - 1]
        for place in range(self.ply * width, (self.ply + 1) * width):
            self.keys[place] = self.keys[place - width]
        for saved in range(before, self.play.saved):
            self._rehash(saved)
        return 0

    def _rehash(self, saved: int) -> int:
        square, tile = self.play.squares[saved], 0
        line = self.ply * 2 * self.lines + square // self.board.side
        if self.board.tiles[square]:
            apart = square + 2 * self.board.plane  # so that no tile has the key of a cross set
            tile = _square_key(apart, self.board.scores[square], self.board.tiles[square])
            self.board_keys[self.ply] ^= tile
        was = self.play.crossed[saved] * (self.play.scores[saved] + 1)
        now = self.board.crossed[square] * (self.board.scores[square] + 1)
        for player in range(2):
            key = _square_key(square, was, self.play.cross_sets[saved] & self.letters[player])
            key ^= _square_key(square, now, self.board.cross_sets[square] & self.letters[player])
            self.keys[line + player * self.lines] ^= key ^ tile
        return 0

    def back_to(self, ply: int) -> int:
        if ply < self.ply:
            self.ply = ply
            self.play.take_back(self.marks[ply])
        return 0

    def list_moves(self, rack: int, inherits: bool) -> int:
        """Gives the place in `lists` of the first line's list. It `inherits` from the ply before,
        if the same rack was listed there."""
        first = (2 * self.ply + (rack >= self.second)) * self.lines
        before, rack_key = first - 2 * self.lines, mixed(rack + 4 * self.lines)
        for line in range(self.lines):
            if inherits and self.keys[first + line] == self.keys[before + line]:
                self.lists[first + line] = self.lists[before + line]
                continue
            key = self.keys[first + line] ^ rack_key
            slot = 2 * (key & self.slots - 1)
            if self.table[slot] != key or not self._is_kept(self.table[slot + 1], key):
                self.table[slot + 1] = self._find(line, rack, key)
                self.table[slot] = key
            self.lists[first + line] = self.table[slot + 1]
        return first

    def _is_kept(self, head: int, key: int) -> bool:
        if head + LIST_HEAD > self.used:
            return False
        return not head or join(self.pool[head + LIST_KEY], self.pool[head + LIST_KEY + 1]) == key

    def _find(self, line: int, rack: int, key: int) -> int:
        if rack != self.in_hand:
            self.in_hand = subrack = rack
            for place in range(self.sizes[rack]):
                self.tiles[place], subrack = self.last_tiles[subrack], self.shorter[subrack]
            self.board.take_rack(self.tiles, self.sizes[rack])
        self.board.list_line(line)
        count, stride = self.board.move_list.count, self.board.move_list.stride
        if not count:
            return NO_LIST
        head = self.used
        if head + LIST_HEAD + count * (LETTERS + self.sizes[rack]) > self.capacity:
            raise BufferError
        self.used += LIST_HEAD
        self.pool[head + LIST_KEY], self.pool[head + LIST_KEY + 1] = low_half(key), key >> 32
        self.pool[head + BEST_OUT] = self.pool[head + GREEDIEST] = 0
        last = FIRST_TILE + self.sizes[rack] - 1
        for number in range(count):
            if not self.board.move_list.records[number * stride + last]:
                self._keep(head, rack, self._write(number * stride, rack))
        self.pool[head + FIRST_OUT] = self.used
        for number in range(count):
            if self.board.move_list.records[number * stride + last]:
                self._keep_out(head, self._write(number * stride, rack))
        self.pool[head + LIST_END] = self.used
        return head

    def _write(self, record: int, rack: int) -> int:
        """Copy one of the generator's records to the end of the pool."""
        records, move = self.board.move_list.records, self.used
        if records[record + SCORE] > MOST_POINTS:
            raise OverflowError
        square, radix = records[record + 1] & SQUARE_MASK, AS_BLANK * (rack >= self.second)
        self.pool[move + POINTS], self.pool[move + FIRST_SQUARE] = records[record + SCORE], square
        border, name, mask, played = square - square % self.board.side, mixed(square), 0, 0
        self.used += LETTERS
        for place in range(record + FIRST_TILE, record + FIRST_TILE + self.sizes[rack]):
            letter = records[place]
            if not letter:
                break
            while self.board.tiles[square]:
                square += 1
            mask |= bit(square - border)
            played += self.radix[radix + (0 if letter >= AS_BLANK else letter)]
            name, square = mixed(name ^ letter), square + 1
            self.pool[self.used] = letter
            self.used += 1
        self.pool[move + PLAYED], self.pool[move + MASK] = played, mask
        self.pool[move + NAME] = low_half(name)
        return move

    def _keep(self, head: int, rack: int, move: int) -> int:
        best = self.pool[head + GREEDIEST]
        if not best or self.greed(move, rack) > self.greed(best, rack):
            self.pool[head + GREEDIEST] = move
        return 0

    def greed(self, move: int, rack: int) -> int:
        shed = self.faces[rack] - self.faces[rack - self.pool[move + PLAYED]]
        return self.pool[move + POINTS] + self.board.swing * shed

    def _keep_out(self, head: int, move: int) -> int:
        """Of those that cover the same squares, only the best can matter."""
        size, rival = self.used - move, self.pool[head + FIRST_OUT]
        while self.pool[rival + MASK] != self.pool[move + MASK]:
            rival += size
        if rival < move:
            self.used = move
            if self.pool[move + POINTS] > self.pool[rival + POINTS]:
                for cell in range(size):
                    self.pool[rival + cell] = self.pool[move + cell]
        best = self.pool[head + BEST_OUT]
        if not best or self.pool[rival + POINTS] > self.pool[best + POINTS]:
            self.pool[head + BEST_OUT] = rival
        return 0


def _square_key(square: int, points: int, letters: int) -> int:
    """Squares that can take no letter are all alike."""
    return mixed(mixed(points * bit(16) + square) ^ letters) if letters else 0
