"""Rules and an index, fitted together once for the move generator.

The generator sees the board twice, as two planes in one array: as it is, and turned so that its
columns are rows. Each plane has a border, so every move is along a line that ends by itself.
"""

from __future__ import annotations

from _struct import pack

from wordindex.games.scrabble.fit import require_fit
from wordindex.graph import LETTER_SLOTS
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import Ruleset


def layout_for(lexicon: Lexicon, rules: Ruleset, deadline: Deadline) -> Layout:
    layout: Layout | None = lexicon.cache.get(rules)
    if layout is None:
        require_fit(lexicon, rules, "moves")
        layout = lexicon.cache[rules] = Layout(lexicon, rules, deadline)
    return layout


def premium(square: str, kind: str) -> int:
    """How much a square such as "3W" multiplies a letter (L) or a word (W)."""
    return int(square[0]) if square.endswith(kind) else 1


class Layout:
    def __init__(self, lexicon: Lexicon, rules: Ruleset, deadline: Deadline) -> None:
        tiles = rules.tiles
        spelt = "".join(map(lexicon.folding.letters, tiles.lower[1:]))
        self.graph = lexicon.gaddag_for(spelt, deadline)
        self.vocabularies: dict[object, tuple[bytes, bytes]] = {}
        self.idle: list[Any] = []
        """Move generators: at most one for each search that has run at the same time."""
        # A tile that no word has is given a number beyond the alphabet, which nothing follows.
        letters = [0] + [
            self.graph.alphabet.number(letter) or LETTER_SLOTS + tile
            for tile, letter in enumerate(spelt, 1)
        ]
        self.letter_of_tile = bytes(letters).ljust(AS_BLANK, b"\0") * 2
        tile_of_letter = bytearray(2 * AS_BLANK)
        for tile, letter in enumerate(letters[1:], 1):
            tile_of_letter[letter], tile_of_letter[letter + AS_BLANK] = tile, tile + AS_BLANK
        self.tile_of_letter = bytes(tile_of_letter)
        values = [0] * AS_BLANK
        for letter, value in zip(letters, tiles.values, strict=True):
            values[letter] = value
        self.values = pack(f"{AS_BLANK}I", *values)
        self.every_tile = sum(1 << letter for letter in letters if 0 < letter < LETTER_SLOTS)
        rows, columns = len(rules.board), len(rules.board[0])
        self.side = max(rows, columns) + 2
        self.sizes = rows, columns, self.side, rules.rack_size, rules.bonus
        row, column = rules.start[0] + 1, rules.start[1] + 1
        # On a board that is its own mirror image, a first move down only repeats one across.
        mirrored = row == column and rules.board == tuple(zip(*rules.board, strict=True))
        down = 0 if mirrored else (self.side + column) * self.side + row
        self.first_squares = row * self.side + column, down
        self.letter_factors = self._planes(rules, "L")
        self.word_factors = self._planes(rules, "W")
        """0 on the border."""

    def _planes(self, rules: Ruleset, kind: str) -> bytes:
        rows = [[premium(square, kind) for square in row] for row in rules.board]
        planes = (
            b"".join(bytes((0, *line)).ljust(self.side, b"\0") for line in ((), *lines))
            for lines in (rows, zip(*rows, strict=True))
        )
        return b"".join(plane.ljust(self.side**2, b"\0") for plane in planes)
