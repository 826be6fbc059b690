"""Upper bounds on merit, which let a search for the best few moves leave most of the board out.

A move's *merit* is its score times `scale`, plus the worth of its leave. A *span* is the squares
that a word would cover.
"""

from __future__ import annotations

from wordindex.base.machine import lowest, new_ints, new_scratch_cells
from wordindex.games.scrabble.kernel.board import Board
from wordindex.games.scrabble.kernel.subracks import Subracks

NO_MOVE = -1
MAX_MERIT = (1 << 31) - 1


class BoundedBoard(Board):
    def make_room_for_bounds(self) -> None:
        self.subracks = Subracks(self.rack_size, self.every_tile)
        self.scale = 1
        self.upper_bounds = new_ints(self.memory, 2 * self.plane)
        """For each square, the most merit of a word that starts there."""
        self.span_bounds = new_scratch_cells(self.memory, 2 * self.plane * self.side)
        """The same for each span, at `start * side + length`."""
        self.last_stops = new_ints(self.memory, 2 * self.plane)
        """For each square, where the last span from it that is worth a search stops, or 0."""
        self.crossings = new_ints(self.memory, 2 * self.plane)
        """For each empty square, the most that the word across it could score."""
        self.premiums = new_ints(self.memory, 2 * self.plane)
        """For each empty square, the most that its letter premium could add."""

    def bound_squares(self) -> int:
        for square in range(2 * self.plane):
            if not self.cross_sets[square] & self.playable:
                continue
            best, points = self.best_values[0], 0
            if self.crossed[square]:
                best, letters = 0, self.cross_sets[square] & self.held
                while letters:
                    best = max(best, self.values[lowest(letters)])
                    letters &= letters - 1
                points = self.scores[square] + best * self.letter_factors[square]
            self.crossings[square] = points * self.word_factors[square]
            self.premiums[square] = best * (self.letter_factors[square] - 1)
        return 0

    def bound_anchor(self, number: int) -> int:
        """Note a bound on each square where an anchor's words can start, and give the highest."""
        anchor, highest, needed = self.anchors[number], NO_MOVE, 0
        for start in range(anchor, self.leftmost_starts[number] - 1, -1):
            if not self.tiles[start]:
                needed += 1 if self.cross_sets[start] else self.tile_count + 1
            possible = needed <= self.tile_count and not self.tiles[start - 1]
            bound = self._bound_spans(start, anchor) if possible else NO_MOVE
            self.upper_bounds[start], highest = bound, max(highest, bound)
        return highest

    def may_reach(self, start: int, stop: int, merit: int) -> bool:
        """Any span reaches 0, so a search with no limit need not work the bounds out."""
        return self.span_bounds[start * self.side + stop - start] >= merit

    def _bound_spans(self, start: int, anchor: int) -> int:
        """The best tile goes on the best letter premium, and the second best on any others."""
        factor, face, crossings, count, premiums, best_premium = 1, 0, 0, 0, 0, 0
        highest, square, gains = NO_MOVE, start, 0
        while self.tiles[square] or (self.cross_sets[square] and count < self.tile_count):
            if self.tiles[square]:
                face += self.scores[square]
            else:
                face += self.best_values[count]
                count += 1
                factor *= self.word_factors[square]
                premiums += self.letter_factors[square] - 1
                best_premium = max(best_premium, self.letter_factors[square] - 1)
                crossings += self.crossings[square]
                gains += self.premiums[square]
            square += 1
            if square <= anchor or self.tiles[square] or not count:
                continue
            others = premiums - best_premium
            points = best_premium * self.best_values[0] + others * self.best_values[1]
            points = (
                (face + min(points, gains)) * factor
                + crossings
                + (self.bonus if count == self.rack_size else 0)
            )
            bound = min(points * self.scale + self.subracks.best_worths[count], MAX_MERIT)
            self.span_bounds[start * self.side + square - start] = bound
            highest = max(highest, bound)
        return highest
