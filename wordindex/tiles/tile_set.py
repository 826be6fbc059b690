"""A game's tiles as numbers, and as they are written: upper case, a blank in lower case.

A letter that has no case takes a ? before it as a blank, and so is written in brackets.
Tiles count from 1 in the order of the rules. 0 is an empty square, or on a rack a blank.
"""

from __future__ import annotations

from wordindex.base import lazy, quoted
from wordindex.errors import QueryError
from wordindex.fold import BLANK, DOTLESS_LANGUAGES, Folding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

AS_BLANK = 128
"""Added to a tile or letter that a blank stands for."""
ON_A_RACK = bytes(range(AS_BLANK)) + bytes(AS_BLANK)
"""For `bytes.translate`: what each played tile was on the rack."""
MAX_TILE_KINDS = 63
MAX_RACK = 16
NO_TILE = 255
_RACK = "the rack"


class TileSet:
    def __init__(
        self, rules_name: str, values: Mapping[str, int], language: str | None, folds_accents: bool
    ) -> None:
        self._rules_name, self._folds_accents = rules_name, folds_accents
        self._spell = Folding(dotless_i=language in DOTLESS_LANGUAGES).spell
        self.upper = [BLANK, *values]
        self.lower = [BLANK, *map(self._spell, values)]
        self.values = [0, *values.values()]
        self._blanks = [BLANK * (name in values) + name for name in self.lower]
        self.numbers = {name: tile + AS_BLANK for tile, name in enumerate(self._blanks) if tile}
        self.numbers |= {name: tile for tile, name in enumerate(self.upper) if tile}
        self._longest = max(map(len, self.upper + self.lower))
        self._other_codes: dict[int, str] | None = None

    @lazy
    def ascii_rack(self) -> bytes:
        """For `bytes.translate`: each one-letter tile's number from its capital, or NO_TILE."""
        table = bytearray([NO_TILE]) * 256
        for tile, name in enumerate(self.upper):
            if len(name) == 1 and name.isascii():
                table[ord(name)] = tile
        return bytes(table)

    @lazy
    def ascii_board(self) -> bytes:
        """For each ASCII character, the tile that it is on a board, or 0."""
        return bytes(self.numbers.get(chr(code), 0) for code in range(128))

    @lazy
    def brackets_optional(self) -> bool:
        """Whether there are tiles of several letters that no single tiles spell, as in Catalan."""
        long = [name for name in self.upper if len(name) > 1]
        return bool(long) and not any(set(name) <= self.numbers.keys() for name in long)

    def name(self, tile: int) -> str:
        return self._blanks[tile - AS_BLANK] if tile > AS_BLANK else self.upper[tile]

    def write(self, tile: int) -> str:
        name = self.name(tile)
        return f"[{name}]" if len(name) > 1 else name

    @lazy
    def written(self) -> list[str]:
        """`write` for every byte."""
        kinds = range(1, len(self.upper))
        tiles = {*kinds, *(tile + AS_BLANK for tile in kinds)}
        return [self.write(tile) if tile in tiles else "" for tile in range(2 * AS_BLANK)]

    def letters(self, tile: int) -> str:
        return self.lower[tile % AS_BLANK]

    def value(self, tile: int) -> int:
        return 0 if tile > AS_BLANK else self.values[tile]

    def number(self, name: str, where: str) -> int:
        tile = self.numbers.get(name)
        if tile is None and not name.isascii():
            tile = self.numbers.get(self._in_own_codes(name).removeprefix("[").removesuffix("]"))
            if tile is None and self._folds_accents:
                from wordindex.fold.unicode import without_accents

                tile = self.numbers.get(without_accents(name))
        if tile is None:
            blank = f"; a blank is {BLANK}" if where == _RACK and not name.isalpha() else ""
            raise QueryError(
                f"{where} has {quoted(name)}, which is no tile in the {self._rules_name} rules"
                + blank
            )
        return tile

    def on_rack(self, name: str) -> int:
        """Case means nothing on a rack."""
        if name == BLANK:
            return 0
        tile = self.numbers.get(name) or self.numbers.get(self._spell(name))
        return (tile or self.number(name, _RACK)) % AS_BLANK

    def split(self, text: str, where: str, join: bool, any_case: bool = False) -> Iterator[str]:
        """The pieces of a run of tiles. `[CH]` is one, and with `join` so is a bare CH."""
        spell = self._spell if any_case else str
        for run in self._in_own_codes(text).split():
            place = 0
            while place < len(run):
                if run[place] == "[":
                    stop = run.find("]", place) + 1
                    if not stop:
                        raise QueryError(f"{where} has a [ that is never closed")
                    yield run[place + 1 : stop - 1]
                else:
                    stop = min(place + (self._longest if join else 1), len(run))
                    if run[place] == BLANK:
                        stop = place + 1
                    while stop > place + 1 and spell(run[place:stop]) not in self.numbers:
                        stop -= 1
                    yield run[place:stop]
                place = stop

    def _in_own_codes(self, text: str) -> str:
        """Where a letter has two codes, the one that names its tile."""
        if text.isascii():
            return text
        text, written = composed(text), set("".join(self.upper + self.lower))
        if all(char.isascii() or char in written for char in set(text)):
            return text
        if self._other_codes is None:
            from wordindex.fold.languages import other_codes

            self._other_codes = other_codes(written)
        for ligature in "Ĳĳ":  # one tile, where the rules have it, even in CGP
            if (name := self._other_codes.get(ord(ligature), "")) in self.numbers:
                text = text.replace(f"[{ligature}]", ligature).replace(ligature, f"[{name}]")
        return text.translate(self._other_codes)


def composed(text: str) -> str:
    if text.isascii():
        return text
    from unicodedata import normalize

    return normalize("NFC", text)
