"""Best play once the bag is empty, and the proof of its spread.

Two searches take turns. One goes a ply deeper each time, so there is always a good line to give.
The other goes to the end of the game, which is the quickest way to a proof. It takes up where it
stopped, as both keep what they learn in one table.
"""

from __future__ import annotations

from contextlib import suppress
from threading import Thread

from wordindex.base import Record, quoted
from wordindex.errors import QueryError, WordIndexError
from wordindex.games.scrabble.move_kernel import LimitError, Moves, Solver, Transpositions
from wordindex.games.scrabble.position import Position
from wordindex.games.scrabble.search import thread_count
from wordindex.tiles.rules import ENDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.search import Search
    from wordindex.tiles.rules import Ending

DEFAULT_SECONDS = 10
_FIRST_BUCKETS, _BUCKETS = 1 << 12, 1 << 20
"""256 KB, and for a long search 64 MB."""
_SLOTS = 1 << 16
"""Of a thread's move cache: 13 MB."""
_MOST_THREADS = 12
_ANY_NUMBER = 1 << 60
_TO_THE_END = 255
"""A depth that no game reaches."""
_PROVING_SHARE = 2
"""Nodes spent on a proof, for each that is spent on deepening."""
_NODES_ALONE = 2000
"""A shorter search is done before other threads or a larger table could help."""


class Endgame(Record):
    """`moves` are best play by both sides, to the end of the game. `spread` is what they gain the
    mover over the opponent, with the tiles left. It is `exact` if that is proved to be the best."""

    __slots__ = ("moves", "spread", "exact")

    def __init__(self, moves: tuple[Move, ...], spread: int, exact: bool) -> None:
        self.moves, self.spread, self.exact = moves, spread, exact


def analyse(
    search: Search,
    position: Position,
    seconds: float | None,
    threads: int | None,
    watch: Callable[[Endgame], object] | None,
) -> Endgame:
    """As other programs give a spread: two passes cost each side its tiles, under any rules."""
    analysis = _Analysis(search, _with_both_racks(position), seconds, threads, None, stalled=1)
    return analysis.best(watch)


def solve(
    search: Search,
    position: Position,
    seconds: float | None = None,
    threads: int | None = None,
    nodes: int | None = None,
) -> Endgame:
    """By the rules' own ending. A limit of `nodes` gives the same each time on one thread."""
    return _Analysis(search, _with_both_racks(position), seconds, threads, nodes).best(None)


def spreads(
    search: Search,
    position: Position,
    moves: Sequence[Move],
    seconds: float | None = None,
    threads: int | None = None,
    nodes: int | None = None,
) -> list[tuple[int, bool]]:
    """What each move gains with best play after it, and whether that is proved.

    They share the time, or the nodes.
    """
    position, found = _with_both_racks(position), []
    share = None if seconds is None and nodes else _seconds(search, seconds) / (len(moves) or 1)
    for move in moves:
        after, passes = _after(position, move), not move._spent
        if not after._other_rack or (passes and _one_pass_from_the_end(position)):
            found.append((move.score - _for_tiles_left(after, _ending(after).stalled), True))
        else:
            most = nodes and max(nodes // len(moves), 1)
            analysis = _Analysis(search, after, share, threads, most, passes)
            reply = analysis.best(None)
            found.append((move.score - reply.spread, reply.exact))
    return found


class _Analysis:
    def __init__(
        self,
        search: Search,
        position: Position,
        seconds: float | None,
        threads: int | None,
        nodes: int | None,
        passed: bool = False,
        stalled: int | None = None,
    ) -> None:
        self.search, self.position = search, position
        self.stalled = _ending(position).stalled if stalled is None else stalled
        self.passed = passed or _one_pass_from_the_end(position)
        self.nodes = nodes or _ANY_NUMBER
        self.seconds = None if seconds is None and nodes else _seconds(search, seconds)
        self.threads = thread_count(threads, _MOST_THREADS)
        self.table = Transpositions(_FIRST_BUCKETS)
        self.solver = self._solver(0)
        self.helpers: list[tuple[Solver, Thread]] = []

    def _solver(self, number: int) -> Solver:
        self.equipment, board = self.search._borrow(self.position, None)
        if number:  # only the caller's thread reports progress
            board.rest()
        racks = self.position._rack or b"", self.position._other_rack
        solver = Solver(board, racks, self.table, _SLOTS, number, self.stalled)
        solver.rewind(self.passed)
        return solver

    def best(self, watch: Callable[[Endgame], object] | None) -> Endgame:
        try:
            best = self._line(0, 0, False)
            if self.seconds is not None:
                self.solver.stop_after(self.seconds)
            with suppress(LimitError):
                for best in self._better_lines():
                    if watch and not best.exact:
                        watch(best)
        except OverflowError:
            raise QueryError("these rules give scores too large to solve an endgame") from None
        finally:
            for solver, _ in self.helpers:
                solver.stop_after(0)
            for _, thread in self.helpers:
                if thread.is_alive():
                    thread.join()
        self.search.deadline.check()
        return best

    def _better_lines(self) -> Iterator[Endgame]:
        solver, value, alone = self.solver, 0, True
        for depth in range(1, _TO_THE_END):
            solver.last_node, began = self.nodes, solver.nodes
            value, proved = self._from_the_start(solver, depth, value)
            yield (line := self._line(depth, value, proved))
            if line.exact:
                return
            if alone and solver.nodes > _NODES_ALONE:
                alone = False
                self.table.grow(min(_BUCKETS, 2 << self.nodes.bit_length()))
                self._start_helpers(value)
            share = _PROVING_SHARE * (solver.nodes - began)
            solver.last_node = min(solver.nodes + share, self.nodes)
            with suppress(LimitError):
                value, proved = self._from_the_start(solver, _TO_THE_END, value)
                solver.last_node = self.nodes
                yield self._line(_TO_THE_END, value, proved)
                return

    def _from_the_start(self, solver: Solver, depth: int, guess: int) -> tuple[int, bool]:
        solver.rewind(self.passed)
        return _search_near(solver, depth, guess)

    def _start_helpers(self, guess: int) -> None:
        """They work on the proof, and fill the table that the caller's thread reads."""
        for number in range(1, self.threads):
            solver = self._solver(number)
            thread = Thread(target=self._help, args=(solver, guess), daemon=True)
            self.helpers.append((solver, thread))  # first, as Ctrl-C can come while it starts
            thread.start()

    def _help(self, solver: Solver, guess: int) -> None:
        # The caller's thread meets any such error itself.
        with suppress(LimitError, OverflowError, WordIndexError):
            self._from_the_start(solver, _TO_THE_END, guess)

    def _line(self, depth: int, value: int, proved: bool) -> Endgame:
        """Play out what a search of this depth found, and guess on past it."""
        solver, position, moves, spread, goes_on = self.solver, self.position, [], 0, True
        solver.rewind(self.passed)
        while goes_on:
            value, sure = _search_near(solver, depth, value)
            record, goes_on = solver.advance()
            cells, stamp = len(record) // 4, self.search.lexicon.stamp
            move = Moves(position, self.equipment, record, cells, bytes(4), None, stamp)[0]
            moves.append(move)
            position, value, spread = (
                _after(position, move),
                move.score - value,
                -spread - move.score,
            )
            proved &= sure
            depth = depth if proved else max(depth - 1, 0)
        spread += _for_tiles_left(position, self.stalled)
        return Endgame(tuple(moves), -spread if len(moves) % 2 else spread, proved)


def _search_near(solver: Solver, depth: int, guess: int) -> tuple[int, bool]:
    """A narrow window is quicker, and is widened until the value is inside it."""
    alpha, beta, step = guess - 1, guess + 1, 4
    while True:
        try:
            value, proved = solver.search(depth, alpha, beta)
        except BufferError:  # the next search makes room first
            if depth:
                continue
            raise QueryError("these racks have too many moves to solve an endgame") from None
        if alpha < value < beta:
            return value, proved
        alpha, beta = (value - step, beta) if value <= alpha else (alpha, value + step)
        step *= 2


def _seconds(search: Search, seconds: float | None) -> float:
    """A timeout alone leaves the search to run until it is proved."""
    if seconds is None:
        return float("inf") if search.deadline.timed else DEFAULT_SECONDS
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise QueryError(f"seconds must be a number, 0 or more, not {quoted(seconds)}")
    return seconds


def _with_both_racks(position: Position) -> Position:
    """The opponent holds every tile that is not in sight."""
    rules, rack, unseen = position._rules, position._rack, position._unseen()
    if not rack:
        raise QueryError("the position has no rack; add one after the board, or give --rack")
    name = rules.tiles.name
    if extra := [
        f"{dealt - left} of {name(tile)}, where the rules have {dealt}"
        for tile, (dealt, left) in enumerate(zip(rules.counts, unseen, strict=True))
        if left < 0
    ]:
        raise QueryError(f"the board and the rack hold {'; '.join(extra)}")
    other = bytes(tile for tile, left in enumerate(unseen) for _ in range(left))
    if len(other) > rules.rack_size:
        raise QueryError(
            f"this is no endgame: {len(other)} tiles are unseen, so the bag still has "
            f"{len(other) - rules.rack_size}. Use moves --by simulation"
        )
    if not other:
        raise QueryError("the game is over: every tile is on the board or on this rack")
    given = position._other_rack
    if any(given.count(tile) > unseen[tile] for tile in given):
        raise QueryError(
            f"the opponent's rack is given as {''.join(map(name, given))}, "
            f"but the tiles not in sight are {''.join(map(name, other))}"
        )
    return Position(rules, position._squares, rack, other, position._scores, position._scoreless)


def _ending(position: Position) -> Ending:
    return ENDINGS[position._rules.ending]


def _one_pass_from_the_end(position: Position) -> bool:
    return _ending(position).has_stalled(position._scoreless + 1, position._scores)


def _after(position: Position, move: Move) -> Position:
    """The opponent's view."""
    view = move._after()
    racks, (own, other) = (position._other_rack, view._rack or b""), view._scores
    return Position(view._rules, view._squares, *racks, (other, own), view._scoreless)


def _for_tiles_left(end: Position, stalled: int) -> int:
    """What they add to the spread of the player who would move next."""
    values = end._rules.tiles.values
    own, other = (
        sum(values[tile] for tile in rack) for rack in (end._rack or b"", end._other_rack)
    )
    return stalled * (other - own) if end._other_rack else -_ending(end).swing * own
