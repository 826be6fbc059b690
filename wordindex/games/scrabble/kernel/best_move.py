"""Finds the generator's best move sooner, where a search asks for thousands of them.

An upper bound supposes that the best tiles make a word and that the best leave is kept. Before an
anchor is searched, each of its spans that could still win is tried with each subrack: with that
one's own tiles and leave, and only if its letters and the span's may be a word. Few spans are left.
"""

from __future__ import annotations

from wordindex.base.machine import cells_of, clear, low_half, lowest, new_cells, new_ints
from wordindex.base.steps import count_step, require_size
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.signatures import MOST_CELLS, may_be_a_word, signature_of
from wordindex.games.scrabble.kernel.subracks import BLANK
from wordindex.games.scrabble.kernel.upper_bounds import MAX_MERIT, NO_MOVE, may_cover
from wordindex.games.scrabble.leaves import COUNTS
from wordindex.tiles.tile_set import AS_BLANK


class BestMove:
    def __init__(self, board: MoveGenerator, words: bytes) -> None:
        """`words` is the board's `word_filter`."""
        require_size("the filter's cells", len(words) // 4, 1, MOST_CELLS)
        self.board = board
        self.subracks = self.board.subracks
        self.memory: list[object] = [words]
        self.words, self.word_cells = cells_of(words), len(words) // 4
        self.letter_signatures = new_cells(self.memory, AS_BLANK)
        for letter in range(1, AS_BLANK):
            self.letter_signatures[letter] = signature_of(letter)
        self.room = 1 << self.board.rack_size
        self.signatures = new_cells(self.memory, self.room)
        """Of each subrack. A blank adds nothing."""
        self.blanks = new_ints(self.memory, self.room)
        self.by_size = new_ints(self.memory, (self.board.rack_size + 1) * self.room)
        """The subracks of each size, from `size * room` on."""
        self.counts = new_ints(self.memory, COUNTS)
        self.tried_whole = new_ints(self.memory, 2 * self.board.plane)
        """For each anchor, whether the spans that take the whole rack have been tried."""

    def find(self) -> int:
        """As `run` with a limit of 1, but the board has its cross sets already."""
        self.board.move_list.empty()
        self.board.find_anchors()
        self.board.bound_anchors()
        self._list_subracks()
        clear(self.tried_whole, self.board.anchor_count)
        whole = self.subracks.sizes[self.subracks.whole]
        while (number := self.board.most_promising_anchor()) >= 0:
            count_step(self.board)
            # The bonus is most of a high bound, and one look tells if it can be had.
            if not self.tried_whole[number]:
                self.tried_whole[number] = True
                self.board.anchor_bounds[number] = self._tighten_anchor(number, whole, whole)
                continue
            self.board.anchor_bounds[number] = NO_MOVE
            if self._tighten_anchor(number, 1, whole - 1) >= self.board.move_list.threshold:
                self.board._search(number)
        return self.board.move_list.rank()

    def _list_subracks(self) -> int:
        clear(self.counts, COUNTS)
        for subrack in range(1, self.subracks.whole + 1):
            shorter, size = self.subracks.shorter[subrack], self.subracks.sizes[subrack]
            letter = self.board.letter_of_tile[self.subracks.last_tiles[subrack]]
            signature = self.signatures[shorter] + self.letter_signatures[letter]
            self.signatures[subrack] = low_half(signature)
            self.blanks[subrack] = self.blanks[shorter] + (letter == BLANK)
            self.by_size[size * self.room + self.counts[size]] = subrack
            self.counts[size] += 1
        return 0

    def _tighten_anchor(self, number: int, fewest: int, most: int) -> int:
        """Lower the bounds of the spans that take so many tiles, and give the anchor's highest."""
        anchor, bounds, highest = self.board.anchors[number], self.board.upper_bounds, NO_MOVE
        for start in range(self.board.leftmost_starts[number], anchor + 1):
            if bounds[start] >= self.board.move_list.threshold:
                bounds[start] = self._tighten_spans(start, anchor, fewest, most)
                highest = max(highest, bounds[start])
        return highest

    def _tighten_spans(self, start: int, anchor: int, fewest: int, most: int) -> int:
        tiles, spans = self.board.tiles, start * self.board.side - start
        count, face, factor, signature, hooks = 0, 0, 1, 0, self.board.every_tile
        highest, square = NO_MOVE, start
        while may_cover(self.board, square, count):
            if tiles[square]:
                signature = low_half(signature + self.letter_signatures[tiles[square]])
            else:
                face += self.board.best_values[count]
                count += 1
                factor *= self.board.word_factors[square]
                if self.board.crossed[square] and square >= anchor:
                    hooks = self.board.cross_sets[square]
            square += 1
            if square <= anchor or tiles[square] or not count:
                continue
            bound = self.board.span_bounds[spans + square]
            if fewest <= count <= most and self.board.move_list.threshold <= bound < MAX_MERIT:
                a_point = factor * self.board.scale
                rest = bound - face * a_point - self.subracks.best_worths[count]
                bound = self._best_subrack(count, rest, a_point, signature, hooks)
                self.board.span_bounds[spans + square] = bound
            highest = max(highest, bound)
        return highest

    def _best_subrack(self, size: int, rest: int, a_point: int, on_board: int, hooks: int) -> int:
        """A span's bound, or 0. `rest` is what it gains beside the tiles' values and the leave."""
        faces, worths, whole = self.subracks.faces, self.subracks.worths, self.subracks.whole
        best, needed = 0, self.board.move_list.threshold
        for place in range(size * self.room, size * self.room + self.counts[size]):
            subrack = self.by_size[place]
            bound = rest + faces[subrack] * a_point + worths[whole - subrack]
            if bound >= needed and self._may_spell(subrack, on_board, hooks):
                best, needed = bound, bound + 1
        return best

    def _may_spell(self, subrack: int, on_board: int, hooks: int) -> bool:
        """`hooks` is the cross set of one of the span's squares."""
        if not self.subracks.playable[subrack] & hooks:
            return False
        signature = low_half(on_board + self.signatures[subrack])
        if not self.blanks[subrack]:
            return may_be_a_word(self.words, self.word_cells, signature)
        if self.blanks[subrack] > 1:
            return True
        letters = self.board.every_tile
        while letters:
            with_blank = low_half(signature + self.letter_signatures[lowest(letters)])
            if may_be_a_word(self.words, self.word_cells, with_blank):
                return True
            letters &= letters - 1
        return False
