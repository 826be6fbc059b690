"""Ranks the best moves by equity again, by their chance of winning in rollouts.

Rollouts go in rounds, each with new deals for all the candidates that are left. After a round,
those that are clearly behind are dropped. Threads share a round's deals and the sums are taken in
the deals' order, so the threads change nothing. With an empty bag, the endgame is solved.
"""

from __future__ import annotations

from array import array
from contextlib import suppress
from functools import partial
from itertools import chain, combinations, pairwise
from math import dist, fsum, inf, sqrt
from threading import Thread
from time import monotonic

from wordindex.base import quoted, whole_number
from wordindex.base.deadline import Deadline, Job
from wordindex.errors import QueryError
from wordindex.games.dice import Dice, seed_text
from wordindex.games.scrabble.endgame import solve, spreads
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.move_kernel import Rollouts
from wordindex.games.scrabble.odds import odds_for
from wordindex.games.scrabble.search import positive_count, thread_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.leave_file import LeavesChoice
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.position import Position
    from wordindex.games.scrabble.search import Search

    Outcomes = list[list[tuple[float, int]]]
    """What `Rollouts.play` gives."""

CANDIDATES, MOST_CANDIDATES = 15, 100
DEFAULT_SECONDS = 1.0
_MOST_THREADS = 64
"""Each takes 3 MB at most."""
_PLIES, _TO_THE_END = 2, 0
"""With a rack or less in the bag, every rollout goes to the end of the game."""
_FIRST_DEALS, _MOST_DEALS = 24, 1024
"""In a round. After the first, it has a third as many as all before it."""
_ROLLOUTS_A_BATCH = 16
_SECONDS_A_CHECK = 0.02
_ERRORS_BEHIND_AT_FIRST, _ERRORS_BEHIND_AT_LAST = 2.5, 0.8
"""How many standard errors are clearly behind. With less left to spend, less can be made up."""
_TRUST_IN_EQUITY, _TRUST_NEAR_THE_END = 60, 10
"""How many deals it takes to weigh as much as the difference in equity."""
_ERRORS_OF_NOISE = 2
_NODES_A_ROLLOUT = 50
"""What an endgame's search does in about the same time."""
_A_POINT = 1e-6
"""As a chance. It decides between moves that all win, or all lose."""


class Budget:
    """A simulation's options, checked. With `rollouts` there is no limit in `seconds`."""

    def __init__(
        self,
        by: str,
        rollouts: int | None,
        seconds: float | None,
        seed: int | str | None,
        threads: int | None,
    ) -> None:
        if by != "simulation":
            raise QueryError("rollouts, seconds, seed and threads are only used by simulation")
        self.rollouts = positive_count("rollouts", rollouts)
        self.threads = thread_count(threads, _MOST_THREADS)
        if seconds is not None and (type(seconds) not in (int, float) or not 0 <= seconds < inf):
            raise QueryError(f"seconds must be a number, 0 or more, not {quoted(seconds)}")
        if rollouts is not None and seconds is not None:
            raise QueryError("give a simulation its rollouts or its seconds, not both")
        self.seconds = DEFAULT_SECONDS if seconds is None else seconds
        self.seed = seed_text(seed)


def simulate(
    search: Search, position: Position, choice: LeavesChoice, limit: int | None, budget: Budget
) -> list[Move]:
    """The candidates, likeliest to win first. A high limit makes more of them."""
    limit = whole_number("limit", limit)
    count = min(max(limit, CANDIDATES), MOST_CANDIDATES, budget.rollouts or MOST_CANDIDATES)
    candidates = list(search.moves(position, "equity", choice, count))
    if position._in_bag():
        return _Simulation(search, candidates, choice, budget).run()[: limit or None]
    ranked, _ = _solved(search, position, [] if limit == 1 else candidates, budget)
    return ranked[: limit or None]


def losses(
    search: Search, move: Move, choice: LeavesChoice, budget: Budget
) -> tuple[Move, float, float]:
    """The best move, and the points and the chance of winning that this one gives up beside it.

    Either is 0 if it is within the noise. The move has its equity, and is given its `win`.
    """
    position = move._position
    if not position._in_bag():
        ranked, proved = _solved(search, position, [move], budget)
        best, same = ranked[0], ranked[ranked.index(move)]
        move.equity, move.win = same.equity, same.win
        lost = (best.equity or 0) - (move.equity or 0)
        if not proved and lost < odds_for(search, position._rules).widths[0]:
            return best, 0.0, 0.0
        return best, lost, (best.win or 0) - (move.win or 0)
    others = [each for each in search.moves(position, "equity", choice, CANDIDATES) if each != move]
    simulation = _Simulation(search, [move, *others], choice, budget, keep_first=True)
    best = simulation.run()[0]
    points, chance = (tally.sure_gap(simulation.leader, 0) for tally in simulation.tallies)
    return best, points, min(chance, (best.win or 0) - (move.win or 0))


def _solved(
    search: Search, position: Position, others: list[Move], budget: Budget
) -> tuple[list[Move], bool]:
    """The endgame's best move and then the others, and whether all their spreads are proved.

    A move's equity is the spread that it gains.
    """
    limits: tuple[float | None, int, int | None]
    if budget.rollouts:  # threads would make the result vary
        limits = None, 1, budget.rollouts * _NODES_A_ROLLOUT
    else:
        limits = budget.seconds / (2 if others else 1), budget.threads, None
    endgame = solve(search, position, *limits)
    moves = [endgame.moves[0], *(move for move in others if move != endgame.moves[0])]
    gains = [(endgame.spread, endgame.exact), *spreads(search, position, moves[1:], *limits)]
    # A search that is cut short may miss a move that is then proved better.
    most = max([endgame.spread, *(gain for gain, proved in gains if proved)])
    own, other = position._scores
    for move, (gain, proved) in zip(moves, gains, strict=True):
        move.equity = float(min(gain, most))
        lead = own - other + move.equity
        if proved:
            move.win = (lead > 0) + (lead == 0) / 2
        else:
            move.win = odds_for(search, position._rules).chance(lead, 0)
    moves.sort(key=lambda move: -(move.equity or 0))
    for better, worse in pairwise(moves):  # a guess must not outrank a proof
        worse.win = min(worse.win or 0.0, better.win or 0.0)
    return moves, all(proved for _, proved in gains)


class _Tally:
    """Sums of what the candidates got. Any two are compared on the deals that both were given."""

    def __init__(self, count: int) -> None:
        self.deals, self.totals = [0] * count, [0.0] * count
        self.gaps = [[0.0] * count for _ in range(count)]
        """Of what one candidate got more than another."""
        self._squares = [[0.0] * count for _ in range(count)]
        """Of the squares of the same."""

    def add(self, numbers: list[int], results: list[list[float]]) -> None:
        rows = [(number, own, fsum(own)) for number, own in zip(numbers, results, strict=True)]
        for number, own, total in rows:
            self.deals[number] += len(own)
            self.totals[number] += total
        for (one, own, total), (other, others, others_total) in combinations(rows, 2):
            self.gaps[one][other] += total - others_total
            self.gaps[other][one] = -self.gaps[one][other]
            self._squares[one][other] += dist(own, others) ** 2
            self._squares[other][one] = self._squares[one][other]

    def shared(self, one: int, other: int) -> int:
        return min(self.deals[one], self.deals[other])

    def error(self, one: int, other: int) -> float:
        """The standard error of the mean gap."""
        deals = self.shared(one, other)
        return sqrt(max(self._squares[one][other] - self.gaps[one][other] ** 2 / deals, 0)) / deals

    def sure_gap(self, one: int, other: int) -> float:
        gap = self.gaps[one][other] / self.shared(one, other)
        return gap if gap > _ERRORS_OF_NOISE * self.error(one, other) else 0.0


class _Simulation:
    def __init__(
        self,
        search: Search,
        candidates: list[Move],
        choice: LeavesChoice,
        budget: Budget,
        keep_first: bool = False,
    ) -> None:
        """The candidates are of one position, and have their equity. They go by their numbers."""
        self._search, self._moves, self._budget = search, candidates, budget
        self._position = position = candidates[0]._position
        self._leaves = choose_leaves(choice, position._rules)
        self._odds = odds_for(search, position._rules)
        self._to_the_end = position._in_bag() <= position._rules.rack_size
        self._width = self._odds.width(position._in_bag())
        self._dice, self._keep_first = Dice(budget.seed), keep_first
        self._left = list(range(len(candidates)))
        self.leader = 0
        self.tallies = self._points, self._wins = _Tally(len(candidates)), _Tally(len(candidates))
        self._started = monotonic()

    def run(self) -> list[Move]:
        """Give each candidate its `win`, and rank them."""
        stop = Deadline("the simulation")
        reporting = self._search.lexicon.within(None, lambda *_: self._report())
        players = list(map(self._player, [reporting, *[stop] * (self._budget.threads - 1)]))
        try:
            while deals := self._next_deals():
                self._add(self._play_round(players, deals, stop))
                self._drop_those_behind()
        except OverflowError:
            raise QueryError("these rules give scores too large to rank by equity") from None
        finally:  # what this thread raises stops the others
            stop.closed = True
        gaps = [max(self._gap(self.leader, number), 0.0) for number in range(len(self._moves))]
        for move, gap in zip(self._moves, gaps, strict=True):
            move.win = max(self._leaders_chance() - gap, 0.0)
        order = sorted(range(len(gaps)), key=lambda number: (gaps[number], number != self.leader))
        return [self._moves[number] for number in order]

    def _player(self, deadline: Deadline) -> Rollouts:
        equipment, board = self._search._borrow(self._position, self._leaves)
        counts = enumerate(self._position._unseen())
        unseen = bytes(tile for tile, count in counts for _ in range(count))
        plies = _TO_THE_END if self._to_the_end else _PLIES
        return Rollouts(board, equipment, self._moves, unseen, plies, deadline)

    def _share_spent(self) -> float:
        if self._budget.rollouts:
            return sum(self._wins.deals) / self._budget.rollouts
        taken = monotonic() - self._started
        return taken / self._budget.seconds if taken < self._budget.seconds else 1.0

    def _next_deals(self) -> bytes:
        done = self._wins.deals[self.leader]
        count = min(max(done // 3, _FIRST_DEALS), _MOST_DEALS)
        if self._budget.rollouts:
            count = min(count, (self._budget.rollouts - sum(self._wins.deals)) // len(self._left))
        elif done and self._share_spent() == 1:
            count = 0
        return array("I", [self._dice.below(1 << 32) for _ in range(count)]).tobytes()

    def _play_round(self, players: list[Rollouts], deals: bytes, stop: Deadline) -> Outcomes:
        """The caller's thread has the first player. Each takes the next batch of deals."""
        size = 4 * max(_ROLLOUTS_A_BATCH // len(self._left), 1)
        batches = enumerate([deals[at : at + size] for at in range(0, len(deals), size)])
        played: dict[int, Outcomes] = {}

        def play(player: Rollouts, stop: Deadline) -> None:
            for number, batch in batches:
                played[number] = player.play(self._left, batch)
                if stop.closed or (not self._budget.rollouts and self._share_spent() == 1):
                    return

        jobs = []
        with suppress(RuntimeError):  # no more threads can be had
            for player in players[1:]:
                job = Job()
                Thread(target=job.run, args=(partial(play, player), stop), daemon=True).start()
                jobs.append(job)
        play(players[0], stop)
        for job in jobs:
            while not job.done.wait(_SECONDS_A_CHECK):
                self._report()
            if job.error:
                raise job.error
        self._report()
        in_order = zip(*(played[number] for number in sorted(played)), strict=True)
        return [list(chain.from_iterable(own)) for own in in_order]

    def _report(self) -> None:
        self._search.deadline.report("simulating", self._share_spent())

    def _add(self, outcomes: Outcomes) -> None:
        chance, lead = self._odds.chance, self._position._scores[0] - self._position._scores[1]
        wins = [
            [chance(lead + gain, in_bag) + _A_POINT * gain for gain, in_bag in own]
            for own in outcomes
        ]
        self._wins.add(self._left, wins)
        self._points.add(self._left, [[gain for gain, _ in own] for own in outcomes])

    def _drop_those_behind(self) -> None:
        """Two are always left, to spend the rest on."""
        self._left = sorted(self._left, key=lambda number: self._gap(self.leader, number))
        self.leader = leader = self._left[0]
        eased = (_ERRORS_BEHIND_AT_FIRST - _ERRORS_BEHIND_AT_LAST) * self._share_spent()
        errors = _ERRORS_BEHIND_AT_FIRST - eased
        self._left[2:] = [
            number
            for number in self._left[2:]
            if self._gap(leader, number) <= errors * self._wins.error(leader, number)
            or (self._keep_first and not number)
        ]

    def _leaders_chance(self) -> float:
        return min(max(self._wins.totals[self.leader] / self._wins.deals[self.leader], 0.0), 1.0)

    def _gap(self, one: int, other: int) -> float:
        """How much likelier one is to win. While the deals are few, their equities count too."""
        chance = self._leaders_chance()
        a_point = 2 * chance * (1 - chance) / self._width + _A_POINT
        expected = ((self._moves[one].equity or 0) - (self._moves[other].equity or 0)) * a_point
        trust = _TRUST_NEAR_THE_END if self._to_the_end else _TRUST_IN_EQUITY
        deals = self._wins.shared(one, other)
        return (self._wins.gaps[one][other] + trust * expected) / (deals + trust)
