"""Ranks the best moves by equity again, by their chance of winning in rollouts.

Rollouts go in rounds, each with new deals for all the candidates that are left. After a round,
those that are clearly behind are dropped. Threads share a round's deals and the sums are taken in
the deals' order, so the number of threads changes nothing.
"""

from __future__ import annotations

import os
from array import array
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import combinations
from math import dist, fsum, inf, sqrt
from time import monotonic

from wordindex.base import quoted, whole_number
from wordindex.base.deadline import Deadline
from wordindex.errors import QueryError
from wordindex.games.dice import Dice, seed_text
from wordindex.games.scrabble.equipment import equipment_for
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.move_kernel import Rollouts
from wordindex.games.scrabble.odds import odds_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.games.scrabble.leave_file import LeavesChoice
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.position import Position
    from wordindex.games.scrabble.search import Search

    Batch = list[list[float]]
    """For each candidate, what it won on some deals."""

CANDIDATES, MOST_CANDIDATES = 15, 100
DEFAULT_SECONDS = 1.0
_MOST_THREADS = 64
"""Each takes under 2 MB."""
_PLIES, _TO_THE_END = 2, 0
_RACKS_NEAR_THE_END = 2
"""With no more in the bag, every rollout goes to the end of the game."""
_FIRST_DEALS, _MOST_DEALS = 24, 1024
"""In a round. After the first, it has a third as many as all before it."""
_ROLLOUTS_A_BATCH = 16
_SECONDS_A_CHECK = 0.02
_ERRORS_BEHIND_AT_FIRST, _ERRORS_BEHIND_AT_LAST = 2.5, 0.8
"""How many standard errors are clearly behind. With less left to spend, less can be made up."""
_TRUST_IN_EQUITY, _TRUST_NEAR_THE_END = 60, 10
"""How many deals it takes to weigh as much as the difference in equity."""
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
        for name, count in (("rollouts", rollouts), ("threads", threads)):
            if count is not None and (type(count) is not int or count < 1):
                raise QueryError(f"{name} must be a whole number, 1 or more, not {quoted(count)}")
        if seconds is not None and (type(seconds) not in (int, float) or not 0 <= seconds < inf):
            raise QueryError(f"seconds must be a number, 0 or more, not {quoted(seconds)}")
        if rollouts is not None and seconds is not None:
            raise QueryError("give a simulation its rollouts or its seconds, not both")
        self.rollouts, self.seconds = rollouts, DEFAULT_SECONDS if seconds is None else seconds
        self.seed = seed_text(seed)
        self.threads = min(threads or os.cpu_count() or 1, _MOST_THREADS)


def simulate(
    search: Search, position: Position, choice: LeavesChoice, limit: int | None, budget: Budget
) -> list[Move]:
    """The candidates, likeliest to win first. A high limit makes more of them."""
    limit = whole_number("limit", limit)
    count = min(max(limit, CANDIDATES), MOST_CANDIDATES, budget.rollouts or MOST_CANDIDATES)
    candidates = list(search.moves(position, "equity", choice, count))
    return Simulation(search, candidates, choice, budget).run()[: limit or None]


class Simulation:
    """Candidates go by their numbers. Any two are compared on the deals that both were given."""

    def __init__(
        self, search: Search, candidates: list[Move], choice: LeavesChoice, budget: Budget
    ) -> None:
        """The candidates are of one position, and have their equity."""
        self._search, self._moves, self._budget = search, candidates, budget
        self._position = position = candidates[0]._position
        self._leaves = choose_leaves(choice, position._rules)
        self._equipment = equipment_for(search.lexicon, position._rules, search.deadline)
        self._odds = odds_for(self._equipment, search.deadline)
        self._to_the_end = position._in_bag() <= _RACKS_NEAR_THE_END * position._rules.rack_size
        self._dice = Dice(budget.seed)
        self._left = list(range(len(candidates)))
        self._leader = self._spent = 0
        self._deals = [0] * len(candidates)
        self._wins = [0.0] * len(candidates)
        self._gaps = [[0.0] * len(candidates) for _ in candidates]
        """The sum of what one candidate won more than another."""
        self._squares = [[0.0] * len(candidates) for _ in candidates]
        """The sum of the squares of the same."""

    def run(self, kept: Move | None = None) -> list[Move]:
        """Give each candidate its `win`, and rank them. The `kept` one is never dropped."""
        self._started, stop = monotonic(), Deadline("the simulation")
        players = [self._player(stop) for _ in range(self._budget.threads)]
        with ThreadPoolExecutor(len(players)) as pool:
            try:
                while deals := self._next_deals():
                    self._add(self._play_round(pool, players, deals))
                    self._drop_those_behind(kept)
            finally:  # what this thread raises stops the others
                stop.closed = True
        best = self._wins[self._leader] / self._deals[self._leader]
        gaps = [max(self._gap(self._leader, number), 0.0) for number in range(len(self._moves))]
        for move, gap in zip(self._moves, gaps, strict=True):
            move.win = min(max(best - gap, 0.0), 1.0)
        order = sorted(range(len(gaps)), key=lambda number: (gaps[number], number != self._leader))
        return [self._moves[number] for number in order]

    def error(self, move: Move) -> float:
        """After `run`, the standard error of how far a candidate is behind the best."""
        return self._error(self._leader, self._moves.index(move))

    def _player(self, stop: Deadline) -> Rollouts:
        _, board = self._search._borrow(self._position, self._leaves)
        counts = enumerate(self._position._unseen())
        unseen = bytes(tile for tile, count in counts for _ in range(count))
        plies = _TO_THE_END if self._to_the_end else _PLIES
        return Rollouts(board, self._equipment, self._moves, unseen, plies, stop)

    def _share_spent(self) -> float:
        if self._budget.rollouts:
            return self._spent / self._budget.rollouts
        taken = monotonic() - self._started
        return taken / self._budget.seconds if taken < self._budget.seconds else 1.0

    def _next_deals(self) -> bytes:
        count = min(max(self._deals[self._leader] // 3, _FIRST_DEALS), _MOST_DEALS)
        if self._budget.rollouts:
            count = min(count, (self._budget.rollouts - self._spent) // len(self._left))
        elif self._spent and self._share_spent() == 1:
            count = 0
        return array("I", [self._dice.below(1 << 32) for _ in range(count)]).tobytes()

    def _play_round(self, pool: ThreadPoolExecutor, players: list[Rollouts], deals: bytes) -> Batch:
        size = 4 * max(_ROLLOUTS_A_BATCH // len(self._left), 1)
        batches = enumerate([deals[at : at + size] for at in range(0, len(deals), size)])
        played: dict[int, Batch] = {}
        jobs = [pool.submit(self._play, player, batches, played) for player in players]
        while wait(jobs, _SECONDS_A_CHECK).not_done:
            self._search.deadline.report("simulating", self._share_spent())
        try:
            for job in jobs:
                job.result()
        except OverflowError:
            raise QueryError("these rules give scores too large to rank by equity") from None
        in_order = zip(*(played[number] for number in sorted(played)), strict=True)
        return [[win for batch in own for win in batch] for own in in_order]

    def _play(
        self, player: Rollouts, batches: Iterator[tuple[int, bytes]], played: dict[int, Batch]
    ) -> None:
        chance, (own, other) = self._odds.chance, self._position._scores
        for number, deals in batches:
            played[number] = [
                [chance(own - other + gain, in_bag) + _A_POINT * gain for gain, in_bag in outcomes]
                for outcomes in player.play(self._left, deals)
            ]
            if not self._budget.rollouts and self._share_spent() == 1:
                return

    def _add(self, wins: Batch) -> None:
        rows = [(number, own, fsum(own)) for number, own in zip(self._left, wins, strict=True)]
        for number, own, total in rows:
            self._spent += len(own)
            self._deals[number] += len(own)
            self._wins[number] += total
        for (one, own, total), (other, others, others_total) in combinations(rows, 2):
            self._gaps[one][other] += total - others_total
            self._gaps[other][one] = -self._gaps[one][other]
            self._squares[one][other] += dist(own, others) ** 2
            self._squares[other][one] = self._squares[one][other]
        self._search.deadline.report("simulating", self._share_spent())

    def _drop_those_behind(self, kept: Move | None) -> None:
        """Two are always left, to spend the rest on."""
        self._left.sort(key=lambda number: self._gap(self._leader, number))
        self._leader = leader = self._left[0]
        eased = (_ERRORS_BEHIND_AT_FIRST - _ERRORS_BEHIND_AT_LAST) * self._share_spent()
        self._left[2:] = [
            number
            for number in self._left[2:]
            if self._gap(leader, number)
            <= (_ERRORS_BEHIND_AT_FIRST - eased) * self._error(leader, number)
            or self._moves[number] is kept
        ]

    def _gap(self, one: int, other: int) -> float:
        """How much likelier one is to win. While the deals are few, their equities count too."""
        chance = min(max(self._wins[self._leader] / self._deals[self._leader], 0.0), 1.0)
        a_point = 2 * chance * (1 - chance) / self._odds.width(self._position._in_bag()) + _A_POINT
        expected = ((self._moves[one].equity or 0) - (self._moves[other].equity or 0)) * a_point
        trust = _TRUST_NEAR_THE_END if self._to_the_end else _TRUST_IN_EQUITY
        deals = min(self._deals[one], self._deals[other])
        return (self._gaps[one][other] + trust * expected) / (deals + trust)

    def _error(self, one: int, other: int) -> float:
        deals = min(self._deals[one], self._deals[other])
        spread = self._squares[one][other] - self._gaps[one][other] ** 2 / deals
        return sqrt(max(spread, 0.0)) / deals
