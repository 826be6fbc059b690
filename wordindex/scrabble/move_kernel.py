"""Finds and scores the legal moves of a position, on the GADDAG and the planes of `table.py`.

An anchor is the last tile of a run, or an empty square that touches tiles only from the side. Each
move is found from the first anchor that it covers: left from there, and then right. So going left
never meets another run of tiles.

The search spends a blank only on a letter that the rack has run out of, and so spells each word
once. Every way of placing the blanks is written out when the word is recorded.

With a limit, anchors are searched in the order of the most that they could score, and the search
leaves out whatever cannot reach the scores already kept. Ties go by anchor, then by the order found.
"""

from __future__ import annotations

from wordindex.file.nodes import (
    LETTER_SLOTS,
    TURN,
    Walker,
    count_step,
    edge_at,
    ends_word,
    follow,
    letters_at,
    make_edge,
    target,
    turn,
)
from wordindex.machine import (
    bit,
    bytes_of,
    cells_of,
    copy_cells,
    lowest,
    new_cells,
    new_ints,
    new_masks,
    nogil,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.scrabble.table import Table

AS_BLANK = 128
LINE = 32
# A record is a score, the square of the first tile placed, and the letters placed, padded with 0.
FIRST_TILE = 2
FIRST_CAPACITY = 2048
LARGEST_PRUNED_LIMIT = 200
RADIX = 256


class Generator(Walker):
    def __init__(self, table: Table, squares: bytes, rack: bytes) -> None:
        graph = table.graph
        self.attach(graph, graph.both_ways)
        self.memory.append(table)
        rows, columns, self.side, self.first_square, self.rack_size, self.bonus = table.sizes
        self.plane = self.side * self.side
        self.letter_factors = bytes_of(table.letter_factors)
        self.word_factors = bytes_of(table.word_factors)
        self.values = cells_of(table.values)
        self.every_tile = table.every_tile
        size = 2 * self.plane
        self.tiles = new_ints(self.memory, size)
        self.worth = new_ints(self.memory, size)
        """On a tile, its value. On an empty square, the value of the tiles that cross it."""
        self.crossed = new_ints(self.memory, size)
        self.allowed = new_masks(self.memory, size)
        """The letters that may be placed on each square: none on a tile or the border."""
        self.word = new_ints(self.memory, size)
        self.anchors = new_ints(self.memory, size)
        self.floors = new_ints(self.memory, size)
        """For each anchor, the first square on which its words may start."""
        self.placed = new_ints(self.memory, LINE)
        self.gains = new_ints(self.memory, LINE)
        letter_of_tile = bytes_of(table.letter_of_tile)
        self._set_board(bytes_of(squares), rows, columns, letter_of_tile)
        self._set_rack(rack, letter_of_tile)

    def _set_board(self, squares: memoryview, rows: int, columns: int, letters: memoryview) -> int:
        self.opening = True
        for row in range(rows):
            for column in range(columns):
                tile = squares[row * columns + column]
                if tile:
                    across = (row + 1) * self.side + column + 1
                    down = self.plane + (column + 1) * self.side + row + 1
                    letter = letters[tile]
                    self.tiles[across] = self.tiles[down] = letter
                    self.word[across] = self.word[down] = letter
                    self.worth[across] = 0 if tile > AS_BLANK else self.values[letter]
                    self.worth[down] = self.worth[across]
                    self.opening = False
        return 0

    def _set_rack(self, rack: bytes, letters: memoryview) -> int:
        self.stock = new_ints(self.memory, LETTER_SLOTS)
        """What the search has left of each letter, below 0 when blanks stand in."""
        self.spare = new_ints(self.memory, LETTER_SLOTS)
        """The same for recording, which deals the rack out afresh."""
        self.best_values = new_ints(self.memory, LINE)
        self.held = self.blanks = self.tile_count = 0
        for tile in rack:
            letter = letters[tile]
            if letter >= LETTER_SLOTS:
                continue
            if letter:
                self.stock[letter] += 1
                self.spare[letter] += 1
                self.held |= bit(letter)
            else:
                self.blanks += 1
            _insert(self.best_values, self.tile_count, self.values[letter])
            self.tile_count += 1
        return 0

    def run(self, limit: int) -> tuple[bytes, int, bytes]:
        """The records, the cells in each, and their numbers from best to worst."""
        self.stride = FIRST_TILE + self.tile_count
        self.kept = limit if limit <= LARGEST_PRUNED_LIMIT else 0
        self.best_scores = new_ints(self.memory, self.kept + 1)
        self.threshold = self.count = self.capacity = self.highest = 0
        self._grow()
        with nogil:
            self._check_crossings()
            self._find_anchors()
        self.ceilings = new_ints(self.memory, (self.anchor_count + 1) * LINE)
        """For each anchor: the most its moves can score, then that for each start, leftwards."""
        with nogil:
            if self.kept:
                self._search_best_first()
            else:
                for number in range(self.anchor_count):
                    self._search(number)
        order = self._rank()
        records = copy_cells(self.records, self.count * self.stride)
        return records, self.stride, copy_cells(order, min(limit or self.count, self.count))

    def _check_crossings(self) -> int:
        """The words along one plane's lines decide what may be placed in the other plane."""
        playable = self.every_tile if self.blanks else self.held
        for plane in range(2):
            for line in range(1, self.side - 1):
                for along in range(1, self.side - 1):
                    square = plane * self.plane + line * self.side + along
                    if self.tiles[square] or not self.word_factors[square]:
                        continue
                    twin = (1 - plane) * self.plane + along * self.side + line
                    self.allowed[twin] = playable
                    if self.tiles[square - 1] or self.tiles[square + 1]:
                        self.crossed[twin] = 1
                        self.worth[twin] = self._run_worth(square, -1) + self._run_worth(square, 1)
                        self.allowed[twin] = self._hooks(square, playable)
        return 0

    def _run_worth(self, square: int, step: int) -> int:
        worth = 0
        while self.tiles[square + step]:
            square += step
            worth += self.worth[square]
        return worth

    def _hooks(self, square: int, playable: int) -> int:
        """The letters that make a word here. It is read from a side that has tiles."""
        step = 1 if self.tiles[square - 1] else -1
        start = square
        while self.tiles[start - step]:
            start -= step
        root = make_edge(self.dawg if step == 1 else self.gaddag, False)
        node = target(self._through_tiles(root, start, step))
        letters = letters_at(self, node)
        choices, hooks = letters & playable, 0
        while choices:
            letter = lowest(choices)
            choices &= choices - 1
            edge = self._through_tiles(edge_at(self, node, letters, letter), square + step, step)
            hooks |= bit(letter) * ends_word(edge)
        return hooks

    def _through_tiles(self, edge: int, square: int, step: int) -> int:
        while edge and self.tiles[square]:
            edge = follow(self, target(edge), self.tiles[square])
            square += step
        return edge

    def _find_anchors(self) -> int:
        self.anchor_count = floor = 0
        for square in range(1, 2 * self.plane - 1):
            if not self.word_factors[square]:
                floor = square + 1
            elif self.tiles[square + 1]:
                continue
            elif self.tiles[square] or (self.crossed[square] and not self.tiles[square - 1]):
                self._add_anchor(square, floor)
                floor = square + (2 if self.tiles[square] else 1)
            elif self.opening and square == self.first_square:
                self._add_anchor(square, floor)
        return 0

    def _add_anchor(self, square: int, floor: int) -> int:
        if self.tiles[square] or self.allowed[square]:
            self.anchors[self.anchor_count] = square
            self.floors[self.anchor_count] = floor
            self.anchor_count += 1
        return 0

    def _search_best_first(self) -> int:
        for number in range(self.anchor_count):
            self._estimate(number)
        for _ in range(self.anchor_count):
            best = 0
            for number in range(self.anchor_count):
                if self.ceilings[number * LINE] > self.ceilings[best * LINE]:
                    best = number
            if self.ceilings[best * LINE] < self.threshold:
                break
            self.ceilings[best * LINE] = -1
            self._search(best)
        return 0

    def _estimate(self, number: int) -> int:
        anchor, row = self.anchors[number], number * LINE
        self.ceilings[row] = -1
        for start in range(anchor, self.floors[number] - 1, -1):
            if not self.tiles[start] and not self.allowed[start]:
                break
            ceiling = -1 if self.tiles[start - 1] else self._ceiling(start, anchor)
            self.ceilings[row + 1 + anchor - start] = ceiling
            self.ceilings[row] = max(self.ceilings[row], ceiling)
        return 0

    def _ceiling(self, start: int, anchor: int) -> int:
        """No word that starts here and covers the anchor scores more. A longer word never has a
        lower bound, so this is the bound of the longest: the best tile on the best letter premium,
        and the second best on any others."""
        factor, face, crossings, count, premiums, best_premium = 1, 0, 0, 0, 0, 0
        square = start
        while self.tiles[square] or (self.allowed[square] and count < self.tile_count):
            if self.tiles[square]:
                face += self.worth[square]
            else:
                face += self.best_values[count]
                count += 1
                factor *= self.word_factors[square]
                premiums += self.letter_factors[square] - 1
                best_premium = max(best_premium, self.letter_factors[square] - 1)
                if self.crossed[square]:
                    tile = self._best_value(self.allowed[square]) * self.letter_factors[square]
                    crossings += (self.worth[square] + tile) * self.word_factors[square]
            square += 1
        if square <= anchor or not count:
            return -1
        face += best_premium * self.best_values[0] + (premiums - best_premium) * self.best_values[1]
        return face * factor + crossings + (self.bonus if count == self.rack_size else 0)

    def _best_value(self, letters: int) -> int:
        best = 0
        letters &= self.held
        while letters:
            best = max(best, self.values[lowest(letters)])
            letters &= letters - 1
        return best

    def _search(self, number: int) -> int:
        anchor = self.anchors[number]
        self.number, self.anchor, self.floor = number, anchor, self.floors[number]
        self.row = number * LINE + 1 + anchor
        while self.floor < anchor and self.ceilings[self.row - self.floor] < self.threshold:
            self.floor += 1
        if not self.tiles[anchor]:
            letters = letters_at(self, self.gaddag)
            choices = letters & self.allowed[anchor]
            return self._place_left(anchor, self.gaddag, choices, self.held, self.blanks)
        start = anchor
        while self.tiles[start - 1]:
            start -= 1
        edge = self._through_tiles(make_edge(self.gaddag, False), anchor, -1)
        return self._start_at(start, edge, self.held, self.blanks)

    def _place_left(self, square: int, node: int, choices: int, held: int, blanks: int) -> int:
        """`held` marks the letters still in stock."""
        count_step(self)
        letters = letters_at(self, node)
        while choices:
            letter = lowest(choices)
            choices &= choices - 1
            stock = self.stock[letter]
            self.word[square] = letter
            self.stock[letter] = stock - 1
            still_held = held if stock > 1 else held & ~bit(letter)
            edge = edge_at(self, node, letters, letter)
            self._start_at(square, edge, still_held, blanks - (stock <= 0))
            self.stock[letter] = stock
        return 0

    def _start_at(self, start: int, edge: int, held: int, blanks: int) -> int:
        """The letters from `start` to the anchor are down. End here, turn right, or go on left."""
        after = self.anchor + 1
        node = target(edge)
        letters = letters_at(self, node)
        playable = self.every_tile if blanks else held
        if self.ceilings[self.row - start] >= self.threshold:
            if ends_word(edge):
                self._record(start, after)
            if letters & bit(TURN) and self.allowed[after] & playable:
                onward = turn(self, node, self.word, start, after)
                choices = letters_at(self, onward) & self.allowed[after] & playable
                if choices:
                    self.start = start
                    self._place_right(after, onward, choices, held, blanks)
        choices = letters & self.allowed[start - 1] & playable
        if choices and start > self.floor:
            self._place_left(start - 1, node, choices, held, blanks)
        return 0

    def _place_right(self, square: int, node: int, choices: int, held: int, blanks: int) -> int:
        letters = letters_at(self, node)
        after = square + 1
        while self.tiles[after]:
            after += 1
        while choices:
            letter = lowest(choices)
            choices &= choices - 1
            edge = edge_at(self, node, letters, letter)
            if after > square + 1:
                edge = self._through_tiles(edge, square + 1, 1)
            self.word[square] = letter
            if ends_word(edge):
                self._record(self.start, after)
            stock = self.stock[letter]
            still_held = held if stock > 1 else held & ~bit(letter)
            blanks_left = blanks - (stock <= 0)
            onward = letters_at(self, target(edge)) & self.allowed[after]
            onward &= self.every_tile if blanks_left else still_held
            if onward:
                self.stock[letter] = stock - 1
                self._place_right(after, target(edge), onward, still_held, blanks_left)
                self.stock[letter] = stock
        return 0

    def _record(self, start: int, stop: int) -> int:
        """Score the word as if it had no blanks, noting what a blank would lose on each square."""
        factor, face, crossings, count = 1, 0, 0, 0
        for square in range(start, stop):
            if self.tiles[square]:
                face += self.worth[square]
            else:
                value = self.values[self.word[square]] * self.letter_factors[square]
                face += value
                factor *= self.word_factors[square]
                crossings += (self.worth[square] + value) * self._cross_factor(square)
                self.placed[count] = square
                count += 1
        score = face * factor + crossings + (self.bonus if count == self.rack_size else 0)
        if score < self.threshold or not count or stop - start < 2:
            return 0
        if count == 1 and start > self.plane and self.crossed[self.placed[0]]:
            return 0  # it makes a word across too, and is listed there
        self.placed_count = count
        if not self.blanks:
            return self._keep(score, 0)
        for place in range(count):
            square = self.placed[place]
            value = self.values[self.word[square]] * self.letter_factors[square]
            self.gains[place] = value * (factor + self._cross_factor(square))
        return self._deal_blanks(0, self.blanks, 0, score)

    def _cross_factor(self, square: int) -> int:
        return self.crossed[square] * self.word_factors[square]

    def _deal_blanks(self, place: int, blanks: int, as_blank: int, score: int) -> int:
        """Keep each way to supply the tiles from `place` on. `as_blank` marks the blanks so far."""
        if score < self.threshold:
            return 0
        if place == self.placed_count:
            return self._keep(score, as_blank)
        letter = self.word[self.placed[place]]
        if self.spare[letter]:
            self.spare[letter] -= 1
            self._deal_blanks(place + 1, blanks, as_blank, score)
            self.spare[letter] += 1
        if blanks:
            self._deal_blanks(
                place + 1, blanks - 1, as_blank | 1 << place, score - self.gains[place]
            )
        return 0

    def _keep(self, score: int, as_blank: int) -> int:
        count_step(self)
        if self.count == self.capacity:
            self._grow()
        record = self.count * self.stride
        self.records[record] = score
        self.records[record + 1] = self.placed[0]
        for place in range(self.placed_count):
            blank = AS_BLANK * (as_blank >> place & 1)
            self.records[record + FIRST_TILE + place] = self.word[self.placed[place]] + blank
        self.origins[self.count] = self.number
        self.count += 1
        self.highest = max(self.highest, score)
        if self.kept:
            _insert(self.best_scores, self.kept, score)
            self.threshold = self.best_scores[self.kept - 1]
        return 0

    def _grow(self) -> int:
        self.capacity = 2 * self.capacity or (FIRST_CAPACITY >> 3 if self.kept else FIRST_CAPACITY)
        store: list[object] = []
        records = new_cells(store, self.capacity * self.stride)
        origins = new_cells(store, self.capacity)
        for place in range(self.count * self.stride):
            records[place] = self.records[place]
        for place in range(self.count):
            origins[place] = self.origins[place]
        self.records: memoryview = records
        self.origins: memoryview = origins
        self.store = store
        return 0

    def _rank(self) -> memoryview:
        """A stable radix sort: by anchor if they were searched out of order, then by score."""
        self.order = new_cells(self.memory, self.count)
        self.sorted = new_cells(self.memory, self.count)
        self.tally = new_ints(self.memory, RADIX + 1)
        with nogil:
            for number in range(self.count):
                self.order[number] = number
            if self.kept:
                self._sort_by(self.origins, self.anchor_count)
            for number in range(self.count):
                self.origins[number] = self.highest - self.records[number * self.stride]
            self._sort_by(self.origins, self.highest)
        return self.order

    def _sort_by(self, keys: memoryview, largest: int) -> int:
        shift = 0
        while largest >> shift:
            for digit in range(RADIX + 1):
                self.tally[digit] = 0
            for number in range(self.count):
                self.tally[(keys[number] >> shift) % RADIX + 1] += 1
            for digit in range(RADIX):
                self.tally[digit + 1] += self.tally[digit]
            for place in range(self.count):
                digit = (keys[self.order[place]] >> shift) % RADIX
                self.sorted[self.tally[digit]] = self.order[place]
                self.tally[digit] += 1
            self.order, self.sorted = self.sorted, self.order
            shift += 8
        return 0


def _insert(falling: memoryview, count: int, value: int) -> int:
    """Put a value among `count` that are highest first. There is room for one more."""
    while count and falling[count - 1] < value:
        falling[count] = falling[count - 1]
        count -= 1
    falling[count] = value
    return 0
