"""Finds the generator's best move sooner, for a search that asks for thousands of them.

The generator's upper bounds suppose that the best tiles make a word and that the best leave is
kept. Here a span that could still win is then tried with each subrack whose letters, with those on
the span, may be a word: with that subrack's own tiles and leave. Few spans are left to search.
"""

from __future__ import annotations

from wordindex.base.machine import (
    bit,
    cells_of,
    join,
    low_half,
    lowest,
    new_cells,
    new_ints,
    new_masks,
    new_scratch,
)
from wordindex.base.steps import count_step, require_size
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.signatures import MOST_CELLS, may_be_a_word, signature_of
from wordindex.games.scrabble.kernel.subracks import BLANK
from wordindex.games.scrabble.kernel.upper_bounds import MAX_MERIT, NO_MOVE
from wordindex.games.scrabble.leaves import COUNTS
from wordindex.tiles.tile_set import AS_BLANK

# The cells of a span.
BOUND = 0
START = 1
STOP = 2
SIZE = 3
"""How many tiles it takes."""
FACTOR = 4
REST = 5
"""The most points beside those tiles' values times the factor."""
ON_BOARD = 6
"""The signature of the tiles that are there already."""
HOOKS = 7
"""The cross set of one of its squares."""
SPAN = 8
SLOTS = 16
"""How many signatures on the board have their spellers remembered, for each size."""


class BestMove:
    def __init__(self, board: MoveGenerator, words: bytes) -> None:
        """`words` is the board's `word_filter`. The board is of no more use to other searches."""
        require_size("the filter's cells", len(words) // 4, 1, MOST_CELLS)
        self.board = board
        self.subracks = self.board.subracks
        self.memory: list[object] = [words]
        self.words, self.word_cells = cells_of(words), len(words) // 4
        self.letter_signatures = new_cells(self.memory, AS_BLANK)
        for letter in range(1, AS_BLANK):
            self.letter_signatures[letter] = signature_of(letter)
        self.room, sizes = 1 << self.board.rack_size, self.board.rack_size + 1
        self.signatures = new_cells(self.memory, self.room)
        """Of each subrack. A blank adds nothing."""
        self.by_size = new_ints(self.memory, sizes * self.room)
        """The subracks of each size, from `size * room` on."""
        self.sized_signatures = new_cells(self.memory, sizes * self.room)
        self.counts = new_ints(self.memory, COUNTS)
        self.with_blanks = new_masks(self.memory, COUNTS)
        self.slot_keys = new_masks(self.memory, sizes * SLOTS)
        """A signature on the board, joined with how many racks there had been."""
        self.slot_spellers = new_masks(self.memory, sizes * SLOTS)
        self.spans = new_scratch(self.memory, SPAN * 2 * self.board.plane * sizes)
        self.first_spans = new_ints(self.memory, 2 * self.board.plane + 1)
        """By anchor."""
        self.listed = self.racks = 0

    def find(self) -> int:
        """As `run` with a limit of 1, but the board has its cross sets already."""
        self.board.move_list.empty()
        self.board.find_anchors()
        self.board._list_exchanges()
        self.board.bound_squares()
        self._list_subracks()
        self.listed = 0
        for number in range(self.board.anchor_count):
            count_step(self.board)
            self.board.anchor_bounds[number] = self._list_anchor(number)
            self.first_spans[number + 1] = self.listed
        while (number := self.board.most_promising_anchor()) >= 0:
            self.board.anchor_bounds[number] = NO_MOVE
            if self._tighten(number):
                self.board._search(number)
        return self.board.move_list.rank()

    def _list_subracks(self) -> int:
        self.racks = low_half(self.racks + 1)
        for size in range(COUNTS):
            self.counts[size] = self.with_blanks[size] = 0
        for subrack in range(1, self.subracks.whole + 1):
            shorter, size = self.subracks.shorter[subrack], self.subracks.sizes[subrack]
            letter = self.board.letter_of_tile[self.subracks.last_tiles[subrack]]
            signature = low_half(self.signatures[shorter] + self.letter_signatures[letter])
            place = self.counts[size]
            self.signatures[subrack] = self.sized_signatures[size * self.room + place] = signature
            self.by_size[size * self.room + place] = subrack
            self.with_blanks[size] |= bit(place & 63) * (
                self.subracks.letters[subrack] >> BLANK & 1
            )
            self.counts[size] += 1
        return 0

    def _list_anchor(self, number: int) -> int:
        """List an anchor's spans, and give their highest bound."""
        tiles, anchor = self.board.tiles, self.board.anchors[number]
        highest, needed = NO_MOVE, 0
        for start in range(anchor, self.board.leftmost_starts[number] - 1, -1):
            if not tiles[start]:
                needed += 1
                if needed > self.board.tile_count or not self._is_open(start):
                    break
            if not tiles[start - 1]:
                highest = max(highest, self._list_spans(start, anchor))
        return min(highest, MAX_MERIT)

    def _is_open(self, square: int) -> bool:
        return self.board.cross_sets[square] & self.board.playable != 0

    def _list_spans(self, start: int, anchor: int) -> int:
        """Their bounds are the generator's, but for the bonus, which needs a word to be had."""
        tiles, best_values, spans = self.board.tiles, self.board.best_values, self.spans
        factor, on_board, face, crossings, count, premiums, best_premium = 1, 0, 0, 0, 0, 0, 0
        highest, square, gains, signature, hooks = NO_MOVE, start, 0, 0, self.board.every_tile
        while True:
            while tiles[square]:
                on_board += self.board.scores[square]
                signature = low_half(signature + self.letter_signatures[tiles[square]])
                square += 1
            if square > anchor and count:
                others = premiums - best_premium
                points = min(best_premium * best_values[0] + others * best_values[1], gains)
                points = (on_board + points) * factor + crossings
                if count == self.board.rack_size:
                    if not self._spellers(count, signature):
                        return highest
                    points += self.board.bonus
                bound = (points + face * factor) * self.board.scale
                bound += self.subracks.best_worths[count]
                span, highest = self.listed, max(highest, bound)
                spans[span + BOUND], spans[span + START], spans[span + STOP] = bound, start, square
                spans[span + SIZE], spans[span + FACTOR], spans[span + REST] = count, factor, points
                spans[span + ON_BOARD], spans[span + HOOKS] = signature, hooks
                self.listed += SPAN
            if count == self.board.tile_count or not self._is_open(square):
                return highest
            face += best_values[count]
            count += 1
            factor *= self.board.word_factors[square]
            premiums += self.board.letter_factors[square] - 1
            best_premium = max(best_premium, self.board.letter_factors[square] - 1)
            crossings += self.board.crossings[square]
            gains += self.board.premiums[square]
            hooks = min(hooks, self.board.cross_sets[square])
            square += 1

    def _tighten(self, number: int) -> bool:
        """Give the generator the anchor's bounds, and say whether any reaches its threshold."""
        spans, threshold, reached = self.spans, self.board.move_list.threshold, False
        for start in range(self.board.leftmost_starts[number], self.board.anchors[number] + 1):
            self.board.upper_bounds[start], self.board.last_stops[start] = NO_MOVE, 0
        for span in range(self.first_spans[number], self.first_spans[number + 1], SPAN):
            start, stop, bound = spans[span + START], spans[span + STOP], spans[span + BOUND]
            if bound >= threshold:
                bound = min(self._best_subrack(span), MAX_MERIT)
                if bound >= threshold:
                    self.board.upper_bounds[start] = max(self.board.upper_bounds[start], bound)
                    self.board.last_stops[start], reached = stop, True
            self.board.span_bounds[start * self.board.side + stop - start] = max(bound, 0)
        return reached

    def _best_subrack(self, span: int) -> int:
        """A span's tighter bound."""
        spans, worths, whole = self.spans, self.subracks.worths, self.subracks.whole
        size, scale = spans[span + SIZE], self.board.scale
        spellers = self._spellers(size, spans[span + ON_BOARD])
        rest, a_point = spans[span + REST] * scale, spans[span + FACTOR] * scale
        best, hooks = NO_MOVE, spans[span + HOOKS]
        while spellers:
            for place in range(lowest(spellers), self.counts[size], 64):
                subrack = self.by_size[size * self.room + place]
                bound = rest + self.subracks.faces[subrack] * a_point + worths[whole - subrack]
                best = max(best, bound * (self.subracks.playable[subrack] & hooks != 0))
            spellers &= spellers - 1
        return best

    def _spellers(self, size: int, on_board: int) -> int:
        """A bit for each subrack of a size that may make a word with this signature. Past 64 they
        share bits. A blank is taken to spell anything, unless the whole rack is played."""
        slot = size * SLOTS + on_board % SLOTS
        if self.slot_keys[slot] == join(on_board, self.racks):
            return self.slot_spellers[slot]
        spellers, first = self.with_blanks[size], size * self.room
        if self.counts[size] == 1 and self.board.blanks == 1:
            spellers = self._a_blank_completes(low_half(on_board + self.sized_signatures[first]))
        for place in range(self.counts[size]):
            signature = low_half(on_board + self.sized_signatures[first + place])
            spellers |= bit(place & 63) * may_be_a_word(self.words, self.word_cells, signature)
        self.slot_keys[slot], self.slot_spellers[slot] = join(on_board, self.racks), spellers
        return spellers

    def _a_blank_completes(self, others: int) -> bool:
        letters, found = self.board.every_tile, False
        while letters:
            signature = low_half(others + self.letter_signatures[lowest(letters)])
            found |= may_be_a_word(self.words, self.word_cells, signature)
            letters &= letters - 1
        return found
