"""Searches the map from sorted letters to words, in place.

The map's entries are grouped by their distinct letters, and a tree of those letter sets says where
each group lies. A search enters only the sets that its tiles and blanks can cover, so it reads a
few records for a few tiles, and never more than the map once. Each block is checked as it is met.
"""

from __future__ import annotations

from wordindex.base.machine import bytes_of, cells_of, new_ints, utf8_at
from wordindex.base.steps import Stepper, count_step
from wordindex.lexicon import container

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline

# A node of the tree: its last letter, its first child and its first byte in the map. The next node
# says where both end.
NODE_CELLS = 3
CHILDREN = 1
RECORDS = 2
PAST_ALL_LETTERS = 0x110000
UNLIMITED = 1000

STR_8 = 0xD9
STR_16 = 0xDA
ARRAY_16 = 0xDC
FIRST_FIXSTR = 0xA0


class Signatures:
    def __init__(self, file: container.Container) -> None:
        self.file = file
        self.block_bits = container.BLOCK_BITS
        self.checked = bytes_of(file.checked)
        self.body = bytes_of(file.body)
        self.tree_start = file.place(container.LETTER_SETS).start
        self.tree = cells_of(file.body[self.tree_start :])
        self.map_start = file.place(container.SIGNATURES).start

    def find(
        self, tiles: str, blanks: int, reuse: bool, shortest: int, longest: int, deadline: Deadline
    ) -> list[str]:
        """The words that these tiles can spell, in no useful order."""
        search = _Search(self, tiles, blanks, reuse, shortest, longest, deadline)
        search.visit(0, 0, blanks)
        return search.found

    def check(self, start: int, stop: int) -> int:
        for block in range(start >> self.block_bits, ((stop - 1) >> self.block_bits) + 1):
            if not self.checked[block]:
                self.file.check(start, stop)
        return 0

    def check_nodes(self, first: int, last: int) -> int:
        start = self.tree_start + 4 * NODE_CELLS * first
        return self.check(start, self.tree_start + 4 * NODE_CELLS * (last + 1))


class _Search(Stepper):
    def __init__(
        self,
        source: Signatures,
        tiles: str,
        blanks: int,
        reuse: bool,
        shortest: int,
        longest: int,
        deadline: Deadline,
    ) -> None:
        self.keep_to(deadline)
        self.source = source
        self.blanks, self.shortest, self.longest = blanks, shortest, longest
        self.uses_all = not reuse and shortest >= len(tiles) + blanks
        self.found: list[str] = []
        self.memory: list[object] = []
        self.letters = new_ints(self.memory, len(tiles) + 1)
        self.counts = new_ints(self.memory, len(tiles) + 1)
        kinds = 0
        for tile in sorted(tiles):
            if not kinds or self.letters[kinds - 1] != ord(tile):
                self.letters[kinds] = ord(tile)
                kinds += 1
            self.counts[kinds - 1] = UNLIMITED if reuse else self.counts[kinds - 1] + 1
        self.letters[kinds] = PAST_ALL_LETTERS
        self.at = 0
        self.source.check_nodes(0, 1)

    def visit(self, node: int, kind: int, blanks: int) -> int:
        """Read a node's words, then its children's. Tiles before `kind` are already passed."""
        tree = self.source.tree
        here, after = NODE_CELLS * node, NODE_CELLS * (node + 1)
        self._read_entries(tree[here + RECORDS], tree[after + RECORDS])
        first, stop = tree[here + CHILDREN], tree[after + CHILDREN]
        if first < stop:
            self.source.check_nodes(first, stop)
        for child in range(first, stop):
            count_step(self)
            letter = tree[NODE_CELLS * child]
            while self.letters[kind] < letter:
                if self.uses_all:
                    return 0
                kind += 1
            if self.letters[kind] == letter:
                self.visit(child, kind + 1, blanks)
            elif blanks:
                self.visit(child, kind, blanks - 1)
        return 0

    def _read_entries(self, start: int, stop: int) -> int:
        self.at = self.source.map_start + start
        stop += self.source.map_start
        self.source.check(self.at, stop)
        while self.at < stop:
            size = self._read_size()
            fits = self._fits(self.at, self.at + size)
            self.at += size
            count = self._read_size()
            for _ in range(count):
                count_step(self)
                size = self._read_size()
                if fits:
                    self.found.append(utf8_at(self.source.body, self.at, size))
                self.at += size
        return 0

    def _read_size(self) -> int:
        """The size in the header of a msgpack string or array."""
        body = self.source.body
        tag = body[self.at]
        self.at += 1
        if tag < STR_8:
            return tag & (0x1F if tag >= FIRST_FIXSTR else 0x0F)
        width = 1 if tag == STR_8 else 2 if tag in (STR_16, ARRAY_16) else 4
        size = 0
        for _ in range(width):
            size = size << 8 | body[self.at]
            self.at += 1
        return size

    def _fits(self, place: int, stop: int) -> bool:
        """Whether the tiles cover the sorted letters that lie here in UTF-8."""
        body = self.source.body
        blanks, kind, used, length = self.blanks, 0, 0, 0
        while place < stop:
            letter = body[place]
            place += 1
            if letter >= 0x80:
                letter &= 0x1F if letter < 0xE0 else 0x0F if letter < 0xF0 else 0x07
                while place < stop and body[place] & 0xC0 == 0x80:
                    letter = letter << 6 | body[place] & 0x3F
                    place += 1
            while self.letters[kind] < letter:
                kind += 1
                used = 0
            if self.letters[kind] == letter and used < self.counts[kind]:
                used += 1
            elif blanks:
                blanks -= 1
            else:
                return False
            length += 1
        return self.shortest <= length <= self.longest
