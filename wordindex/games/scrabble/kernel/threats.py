"""The other player's best replies in an endgame, and the squares on which a tile spoils each.

A move that leaves a way to go out untouched is worth no more than if that is played. That settles
most moves without making them.
"""

from __future__ import annotations

from wordindex.base.machine import bit, lowest, new_ints, new_masks
from wordindex.games.scrabble.kernel.move_cache import (
    BEST_OUT,
    FIRST_OUT,
    FIRST_SQUARE,
    GREEDIEST,
    LETTERS,
    LIST_END,
    MASK,
    POINTS,
    MoveCache,
)

MOST_OUTS = 16
MOST_OTHERS = 4
OTHERS = MOST_OUTS + 1
"""Where the replies that keep a tile start. Each kind is best first, and ends in a spare place."""
PLACES = OTHERS + MOST_OTHERS + 1
NO_REPLY = -1


class Threats:
    def __init__(self, cache: MoveCache) -> None:
        self.cache = cache
        self.board = self.cache.board
        self.memory: list[object] = []
        self.replies = new_ints(self.memory, PLACES)
        self.points = new_ints(self.memory, PLACES)
        self.spoilt = new_masks(self.memory, 2 * self.board.plane)
        """For each square, a bit for each reply."""
        self.marked = new_ints(self.memory, 2 * PLACES * (3 * self.board.rack_size + 2))
        self.marks = self.outs = self.others = 0

    def find(self, rack: int) -> int:
        for place in range(self.marks):
            self.spoilt[self.marked[place]] = 0
        self.marks = self.outs = self.others = 0
        pool, first = self.cache.pool, self.cache.list_moves(rack, False)
        for line in range(first, first + self.cache.lines):
            head = self.cache.lists[line]
            out = pool[head + FIRST_OUT] if pool[head + BEST_OUT] else pool[head + LIST_END]
            while out < pool[head + LIST_END]:
                self.outs = self._rank(0, self.outs, MOST_OUTS, out, pool[out + POINTS])
                out += LETTERS + self.cache.sizes[rack]
            if pool[head + GREEDIEST]:
                greed = self.cache.greed(pool[head + GREEDIEST], rack)
                self.others = self._rank(
                    OTHERS, self.others, MOST_OTHERS, pool[head + GREEDIEST], greed
                )
        for place in range(self.outs):
            self._mark_zone(place)
        for place in range(OTHERS, OTHERS + self.others):
            self._mark_zone(place)
        self.points[self.outs], self.points[OTHERS + self.others] = NO_REPLY, 0
        return 0

    def _rank(self, first: int, count: int, most: int, reply: int, points: int) -> int:
        place = first + count
        while place > first and self.points[place - 1] < points:
            self.points[place], self.replies[place] = (
                self.points[place - 1],
                self.replies[place - 1],
            )
            place -= 1
        self.points[place], self.replies[place] = points, reply
        return min(count + 1, most)

    def _mark_zone(self, place: int) -> int:
        """The squares that a reply takes, and those at the ends of its words."""
        reply, side = self.replies[place], self.board.side
        square, mask = self.cache.pool[reply + FIRST_SQUARE], self.cache.pool[reply + MASK]
        twin, along = self.board.twin_of(square), lowest(mask)
        self._mark_end(place, square, twin, -1, -side)
        while mask:
            square += lowest(mask) - along
            twin += (lowest(mask) - along) * side
            along, mask = lowest(mask), mask & mask - 1
            self._mark(place, square, twin)
            self._mark_end(place, twin, square, -1, -side)
            self._mark_end(place, twin, square, 1, side)
        return self._mark_end(place, square, twin, 1, side)

    def _mark_end(self, place: int, square: int, twin: int, step: int, twin_step: int) -> int:
        square, twin = square + step, twin + twin_step
        while self.board.tiles[square]:
            square, twin = square + step, twin + twin_step
        return self._mark(place, square, twin)

    def _mark(self, place: int, square: int, twin: int) -> int:
        self.spoilt[square] |= bit(place)
        self.spoilt[twin] |= bit(place)
        self.marked[self.marks], self.marked[self.marks + 1] = square, twin
        self.marks += 2
        return 0

    def spoilt_by(self, border: int, mask: int) -> int:
        """The replies that tiles on these squares of a line would change."""
        replies = 0
        while mask:
            replies |= self.spoilt[border + lowest(mask)]
            mask &= mask - 1
        return replies

    def best_out(self, spoilt: int) -> int:
        """The score of the best way out that is left, or NO_REPLY."""
        return self.points[lowest(~spoilt)]

    def best_other(self, spoilt: int) -> int:
        return self.points[OTHERS + lowest(~spoilt >> OTHERS)]
