"""The score of every Scrabble move, by anchors and cross-checks on a trie of dicts."""

import re
from collections import Counter
from dataclasses import dataclass
from string import ascii_lowercase

from .trie import END, Trie

SIDE = 15
CENTRE = 7
RACK_SIZE = 7
BONUS = 50
EMPTY = "."
POINTS = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)
# Tiles are in lower case here, and a played blank, worth nothing, in upper case.
VALUES = dict(zip(ascii_lowercase, POINTS, strict=True))
# The board's top left quarter: d and t multiply a letter, D and T a word.
QUARTER = "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D".split()  # noqa: SIM905
PREMIUMS = [half + half[-2::-1] for half in QUARTER + QUARTER[-2::-1]]
LETTER_FACTORS = [[{"d": 2, "t": 3}.get(square, 1) for square in line] for line in PREMIUMS]
WORD_FACTORS = [[{"D": 2, "T": 3}.get(square, 1) for square in line] for line in PREMIUMS]


@dataclass(frozen=True)
class Crossing:
    """The letters that fit a square with tiles above or below it, and those tiles' value."""

    letters: frozenset[str]
    value: int


def move_scores(root: Trie, cgp: str) -> list[int]:
    board, racks = cgp.split()[:2]
    rows = re.sub(r"\d+", lambda run: EMPTY * int(run[0]), board.swapcase()).split("/")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    rack = dict(Counter(racks.split("/")[0].lower()))
    if not any(row.strip(EMPTY) for row in rows):
        return Line(root, rack, rows, columns, CENTRE, down=False).scores({CENTRE})
    scores = []
    for lines, others, down in ((rows, columns, False), (columns, rows, True)):
        for number in range(SIDE):
            line = Line(root, rack, lines, others, number, down)
            scores += line.scores(line.anchors())
    return scores


def descend(node: Trie, tiles: str) -> Trie:
    for letter in tiles.lower():
        node = node.get(letter, {})
    return node


def face_value(tiles: str) -> int:
    return sum(VALUES.get(tile, 0) for tile in tiles)


def crossing(root: Trie, other: str, place: int) -> Crossing | None:
    before = other[:place].rpartition(EMPTY)[2]
    after = other[place + 1 :].partition(EMPTY)[0]
    if other[place] != EMPTY or not (before or after):
        return None
    children = descend(root, before).items()
    letters = [letter for letter, node in children if letter != END and END in descend(node, after)]
    return Crossing(frozenset(letters), face_value(before + after))


class Line:
    """The moves along one row or column. The premiums are the same either way."""

    def __init__(
        self,
        root: Trie,
        rack: dict[str, int],
        lines: list[str],
        others: list[str],
        number: int,
        down: bool,
    ) -> None:
        self.root, self.rack, self.down = root, rack, down
        self.tiles = lines[number] + EMPTY
        self.crossings = [crossing(root, other, number) for other in others]
        self.letter_factors, self.word_factors = LETTER_FACTORS[number], WORD_FACTORS[number]
        self.placed: list[str] = []
        self.found: list[int] = []
        self.anchor = 0

    def anchors(self) -> set[int]:
        tiles = self.tiles
        return {
            place
            for place in range(SIDE)
            if tiles[place] == EMPTY
            and (self.crossings[place] or tiles[place - 1] != EMPTY or tiles[place + 1] != EMPTY)
        }

    def scores(self, anchors: set[int]) -> list[int]:
        previous = -1
        for self.anchor in sorted(anchors):
            before = self.tiles[: self.anchor].rpartition(EMPTY)[2]
            if before:
                self.extend(descend(self.root, before), self.anchor - len(before), self.anchor)
            else:
                self.begin(self.root, room=self.anchor - previous - 1)
            previous = self.anchor
        return self.found

    def choices(self, node: Trie) -> list[tuple[str, str, str]]:
        """Each way to go on from a node: the letter, the tile taken and the tile as played."""
        rack = self.rack
        ways = [(tile, tile, tile) for tile in rack if rack[tile] and tile in node]
        if rack.get("?"):
            ways += [(letter, "?", letter.upper()) for letter in node if letter != END]
        return ways

    def begin(self, node: Trie, room: int) -> None:
        """Try every start of a word on the free squares before the anchor."""
        self.extend(node, self.anchor - len(self.placed), self.anchor)
        if room:
            for letter, taken, played in self.choices(node):
                self.rack[taken] -= 1
                self.placed.append(played)
                self.begin(node[letter], room - 1)
                self.placed.pop()
                self.rack[taken] += 1

    def extend(self, node: Trie, start: int, place: int) -> None:
        while (tile := self.tiles[place]) != EMPTY:
            if tile.lower() not in node:
                return
            node, place = node[tile.lower()], place + 1
        if place > self.anchor and END in node and place - start > 1:
            self.record(start, place)
        if place == SIDE:
            return
        cross = self.crossings[place]
        for letter, taken, played in self.choices(node):
            if cross is None or letter in cross.letters:
                self.rack[taken] -= 1
                self.placed.append(played)
                self.extend(node[letter], start, place + 1)
                self.placed.pop()
                self.rack[taken] += 1

    def record(self, start: int, end: int) -> None:
        # One tile that makes a word both ways was already counted across.
        if self.down and len(self.placed) == 1 and self.crossings[self.anchor]:
            return
        main, factor, crosswise = 0, 1, 0
        placed = iter(self.placed)
        for place in range(start, end):
            if self.tiles[place] != EMPTY:
                main += VALUES.get(self.tiles[place], 0)
                continue
            value = VALUES.get(next(placed), 0) * self.letter_factors[place]
            main += value
            factor *= self.word_factors[place]
            if cross := self.crossings[place]:
                crosswise += (cross.value + value) * self.word_factors[place]
        self.found.append(main * factor + crosswise + BONUS * (len(self.placed) == RACK_SIZE))
