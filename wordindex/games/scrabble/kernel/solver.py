"""The search of an endgame: alpha-beta to some depth, which knows when its answer is proved.

A position's *value* is the mover's points less the other player's from there on. Where the depth
runs out it is guessed. A bound is proved if it rests on no guess.
"""

from __future__ import annotations

from wordindex.base.machine import (
    copy_cells,
    join,
    low_half,
    microseconds,
    mixed,
    new_cells,
    new_ints,
    new_scratch,
    nogil,
    popcount,
)
from wordindex.base.steps import count_step, require_size
from wordindex.games.scrabble.kernel.generator import MoveGenerator
from wordindex.games.scrabble.kernel.move_cache import (
    BEST_OUT,
    FIRST_LIST,
    FIRST_OUT,
    FIRST_SQUARE,
    LETTERS,
    LIST_HEAD,
    MASK,
    NAME,
    PASS,
    PLAYED,
    POINTS,
    MoveCache,
)
from wordindex.games.scrabble.kernel.move_list import FIRST_TILE, SCORE
from wordindex.games.scrabble.kernel.threats import NO_REPLY, Threats
from wordindex.games.scrabble.kernel.transpositions import (
    DEEPEST,
    INFINITE,
    Entry,
    Transpositions,
)
from wordindex.tiles.tile_set import MAX_RACK, MAX_TILE_KINDS

SORTED_MOVES = 24
"""If none of the first few moves is good enough, the order of the rest seldom matters."""
# What brings a move forward in the order, in points.
ADVISED = 1 << 28
KILLER = 8
A_TILE_PLAYED = 12
"""A move that is good enough and ends the game sooner takes far less work to prove."""
OUT_IN_TWO = 15
SHARED_PLIES = 3
A_YEAR = 31_557_600


class LimitError(Exception):
    """A search has used up its nodes or its time."""


class Solver:
    """One thread's search. It raises LimitError at its limits, and BufferError if its cache is
    full; after either it can search again. Solvers of different `number` start on different moves.
    """

    def __init__(
        self,
        board: MoveGenerator,
        racks: tuple[bytes, bytes],
        table: Transpositions,
        slots: int,
        number: int,
        stalled: int,
    ) -> None:
        """`board` is set to the position, and is of no use for anything else afterwards.

        After two passes, each player loses `stalled` times the value of their tiles.
        """
        self.board, self.number, self.stalled = board, number, stalled
        for rack in racks:
            require_size("a rack's tiles", len(rack), 1, self.board.rack_size)
            require_size("a tile", max(rack), 0, MAX_TILE_KINDS)
        self.board.move_list.start(0, self.board.deadline)
        self.cache = MoveCache(board, racks[0], racks[1], slots)
        self.threats, self.entry = Threats(self.cache), Entry(table)
        self.memory: list[object] = []
        self.room = self.cache.capacity // LETTERS
        self.stack = new_scratch(self.memory, self.room)
        """The moves still to try at each ply, each joined with its promise."""
        self.killers = new_cells(self.memory, self.cache.most_plies)
        """The name of the last move that was good enough at each ply."""
        self.finishes = new_ints(self.memory, 2 * self.cache.second)
        """For each subrack of the mover's, 1 more than the best score of playing just that."""
        self.record = new_cells(self.memory, FIRST_TILE + MAX_RACK)
        self.nodes = 0
        self.last_node = self.span = -1
        """No limit."""
        self.rewind(False)

    def stop_after(self, seconds: float) -> None:
        """Another thread may call it."""
        self.began, self.span = microseconds(), int(min(seconds, A_YEAR) * 1e6)

    def rewind(self, passed: bool) -> None:
        """To the first position. If the other player has `passed`, a pass ends the game."""
        self.top, self.passed = 0, passed
        self.own, self.other = self.cache.first_rack, self.cache.second_rack

    def search(self, depth: int, alpha: int, beta: int) -> tuple[int, bool]:
        """The value, or a bound on it outside the window, and whether that is proved."""
        require_size("the depth", depth, 0, DEEPEST)
        require_size("the mover's tiles", self.cache.sizes[self.own], 1, MAX_RACK)
        self.cache.back_to(self.top)
        self.cache.make_room(FIRST_LIST)
        self.height = 0
        with nogil:
            value = self._value(self.own, self.other, self.passed, depth, alpha, beta)
        return value, self.proved

    def advance(self) -> tuple[bytes, bool]:
        """Make the move that the last search chose. Gives it as a move list's record, and says
        whether the game goes on."""
        move, pool = self.chosen, self.cache.pool
        count = popcount(pool[move + MASK])
        self.record[1], self.record[SCORE] = pool[move + FIRST_SQUARE], pool[move + POINTS]
        for place in range(count):
            self.record[FIRST_TILE + place] = pool[move + LETTERS + place]
        leave = self.own - pool[move + PLAYED]
        goes_on = self.cache.sizes[leave] > 0 and not (self.passed and move == PASS)
        if goes_on:
            self.cache.make(move)
            self.top, self.passed = self.top + 1, move == PASS
            self.own, self.other = self.other, leave
        return copy_cells(self.record, FIRST_TILE + count), goes_on

    def _keep_to_limits(self) -> int:
        self.nodes += 1
        if 0 <= self.last_node < self.nodes:
            raise LimitError
        if self.span >= 0:
            self.board.done, self.board.whole = microseconds() - self.began, self.span
            if self.board.done >= self.span:
                raise LimitError
        return count_step(self.board)

    def _value(self, own: int, other: int, passed: bool, depth: int, alpha: int, beta: int) -> int:
        """It sets `proved` and `chosen`."""
        self._keep_to_limits()
        ply, nodes = self.cache.ply, self.nodes
        key = self.cache.board_keys[ply] ^ mixed(join(2 * own + passed, other + 1))
        self.entry.read(key)
        if ply > self.top:
            value = self._recall(depth, alpha, beta)
            if value != INFINITE:
                return value
        advised, lists = self.entry.best, self.cache.list_moves(own, ply > self.top)
        best = self._end_now(lists, own, other, passed)
        self.proved = True
        if best >= beta:
            return best
        first = self.height
        best = self._stack_moves(lists, own, other, passed, max(alpha, best), best)
        if self.height == first:
            return best
        if depth:
            best = self._try_moves(first, advised, own, other, depth, alpha, beta, best)
        else:
            best = self._guess(first, best)
        self.height = first
        return self._remember(key, depth, alpha, beta, best, self.nodes - nodes)

    def _recall(self, depth: int, alpha: int, beta: int) -> int:
        """What the entry says, or INFINITE if that is not enough."""
        self.proved = True
        if self.entry.lower >= beta or self.entry.lower == self.entry.upper:
            return self.entry.lower
        if self.entry.upper <= alpha:
            return self.entry.upper
        self.proved = False
        if self.entry.depth >= depth:
            if self.entry.low_guess >= beta or self.entry.low_guess == self.entry.high_guess:
                return self.entry.low_guess
            if self.entry.high_guess <= alpha:
                return self.entry.high_guess
        return INFINITE

    def _remember(self, key: int, depth: int, alpha: int, beta: int, value: int, work: int) -> int:
        place = self.entry.read(key)
        if self.proved:
            if value > alpha:
                self.entry.lower = max(self.entry.lower, value)
            if value < beta:
                self.entry.upper = min(self.entry.upper, value)
        else:
            self.entry.depth = depth
            self.entry.low_guess = value if value > alpha else -INFINITE
            self.entry.high_guess = value if value < beta else INFINITE
        if value > alpha:
            self.entry.best = self.cache.pool[self.chosen + NAME]
        self.entry.work += work
        self.entry.write(key, place)
        return value

    def _end_now(self, lists: int, own: int, other: int, passed: bool) -> int:
        """The most that is gained by going out, or by a second pass."""
        pool, faces = self.cache.pool, self.cache.faces
        best, self.chosen = (
            self.stalled * (faces[other] - faces[own]) if passed else -INFINITE,
            PASS,
        )
        for line in range(lists, lists + self.cache.lines):
            out = pool[self.cache.lists[line] + BEST_OUT]
            points = pool[out + POINTS]
            if out and points + self.board.swing * faces[other] > best:
                best, self.chosen = points + self.board.swing * faces[other], out
        return best

    def _stack_moves(
        self, lists: int, own: int, other: int, passed: bool, alpha: int, best: int
    ) -> int:
        """Stack the moves that might beat alpha. Gives `best`, raised to the others' bounds."""
        self.threats.find(other)
        pool, first, empty = self.cache.pool, self.height, own & self.cache.second
        for subrack in range(empty, own + 1):
            self.finishes[subrack] = 0
        if not passed:
            best = max(best, self._stack_move(PASS, 0, own, alpha))
        for line in range(self.cache.lines):
            head = self.cache.lists[lists + line]
            move = head + LIST_HEAD
            while move < pool[head + FIRST_OUT]:
                spoilt = self.threats.spoilt_by(line * self.board.side, pool[move + MASK])
                best = max(best, self._stack_move(move, spoilt, own, alpha))
                played = empty + pool[move + PLAYED]
                self.finishes[played] = max(self.finishes[played], pool[move + POINTS] + 1)
                move += LETTERS + self.cache.sizes[played]
        for place in range(first, self.height):
            self._foresee(place, own, other)
        return best

    def _stack_move(self, move: int, spoilt: int, own: int, alpha: int) -> int:
        """Gives its bound if that rules it out."""
        out = self.threats.best_out(spoilt)
        if out != NO_REPLY:
            bound = self._caught(move, own, out)
            if bound <= alpha:
                return bound
        if self.height == self.room:
            raise BufferError
        self.stack[self.height] = join(move, spoilt)
        self.height += 1
        return -INFINITE

    def _caught(self, move: int, own: int, out: int) -> int:
        """The value of a move to which the reply is to go out for so many points."""
        points, leave = self.cache.pool[move + POINTS], own - self.cache.pool[move + PLAYED]
        return points - out - self.board.swing * self.cache.faces[leave]

    def _foresee(self, place: int, own: int, other: int) -> int:
        """Give a stacked move its promise: a guess at its value."""
        move, spoilt = low_half(self.stack[place]), self.stack[place] >> 32
        out, leave = self.threats.best_out(spoilt), own - self.cache.pool[move + PLAYED]
        promise = self.cache.pool[move + POINTS]
        promise += self.board.swing * self.cache.faces[other] - self.threats.best_other(spoilt)
        if self.finishes[leave]:
            promise += self.finishes[leave] + OUT_IN_TWO
        else:
            promise -= self.board.swing * self.cache.faces[leave]
        if out != NO_REPLY:
            promise = min(promise, self._caught(move, own, out))
        self.stack[place] = join(move, promise + INFINITE)
        return 0

    def _guess(self, first: int, best: int) -> int:
        self._bring_forward(first, self.height)
        promise = self.stack[first] >> 32
        self.proved = False
        if promise - INFINITE <= best:
            return best
        self.chosen = low_half(self.stack[first])
        return promise - INFINITE

    def _bring_forward(self, first: int, stop: int) -> int:
        """Put first the move of most promise."""
        top = first
        for place in range(first + 1, stop):
            if self.stack[place] >> 32 > self.stack[top] >> 32:
                top = place
        self.stack[first], self.stack[top] = self.stack[top], self.stack[first]
        return 0

    def _try_moves(
        self,
        first: int,
        advised: int,
        own: int,
        other: int,
        depth: int,
        alpha: int,
        beta: int,
        best: int,
    ) -> int:
        """After the first, a move is asked only whether it is better, which is quicker."""
        pool, ply, stop = self.cache.pool, self.cache.ply, self.height
        chosen, proved, needed = self.chosen, True, self.cache.used
        for place in range(first, stop):
            move = low_half(self.stack[place])
            bonus = A_TILE_PLAYED * popcount(pool[move + MASK])
            bonus += ADVISED * (pool[move + NAME] == advised)
            bonus += KILLER * (pool[move + NAME] == self.killers[ply])
            self.stack[place] += join(0, 0 if move == PASS else bonus)
        depth -= stop - first > 1
        for place in range(first, stop):
            self._choose_next(first, place, stop)
            move, alpha = low_half(self.stack[place]), max(alpha, best)
            points, leave = pool[move + POINTS], own - pool[move + PLAYED]
            self.cache.make_room(needed)
            self.cache.make(move)
            value, enough = beta - 1, points - alpha
            if place > first and beta > alpha + 1:
                value = points - self._value(other, leave, move == PASS, depth, enough - 1, enough)
            if place == first or beta == alpha + 1 or alpha < value < beta:
                value = points - self._value(
                    other, leave, move == PASS, depth, points - beta, enough
                )
            self.cache.back_to(ply)
            if value >= beta:
                self.chosen, self.killers[ply] = move, pool[move + NAME]
                return value
            proved &= self.proved
            if value > best:
                best, chosen = value, move
        self.chosen, self.proved = chosen, proved
        return best

    def _choose_next(self, first: int, place: int, stop: int) -> int:
        if self.number and place > first and self.cache.ply < SHARED_PLIES:
            swapped = place + mixed(join(place, self.number)) % (stop - place)
            self.stack[place], self.stack[swapped] = self.stack[swapped], self.stack[place]
        elif place < first + SORTED_MOVES:
            self._bring_forward(place, stop)
        return 0
