"""Learns leave values by self-play.

A leave is worth how much better than usual the next turn's best equity is after it. That equity
counts the next leave, so values are learnt in generations, each of which plays by those of the
last. The first plays by the estimate.

The fit is a ridge regression, by conjugate gradients, so a term that was seldom seen stays near its
estimate. Its kernel multiplies only whole numbers, so every machine gets the same values.
"""

from __future__ import annotations

import json
import os
import shlex
from array import array
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from hashlib import sha256
from itertools import accumulate
from math import fsum
from operator import mul
from random import Random
from threading import Lock

from wordindex.base import quoted
from wordindex.base.deadline import Deadline
from wordindex.base.saving import Kind, check_destination, save
from wordindex.errors import QueryError
from wordindex.games.dice import seed_text
from wordindex.games.scrabble.equipment import equipment_for, rules_for
from wordindex.games.scrabble.leave_file import MAGIC, write_terms
from wordindex.games.scrabble.leaves import (
    BALANCES,
    COPIES,
    COUNTS,
    KINDS,
    PAIRS,
    UNITS_A_POINT,
    Leaves,
    estimate,
    within_reach,
)
from wordindex.games.scrabble.move_kernel import SelfPlay
from wordindex.games.scrabble.regression_kernel import SHIFT, STAGES, Sums
from wordindex.lexicon import Lexicon
from wordindex.tiles.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Progress
    from wordindex.tiles.rules import RulesChoice

DEFAULT_GAMES = 50_000
MOST_GAMES = 10_000_000
"""With more, the sums could pass 63 bits."""
_PERCENT_OF_GAMES = (2, 3, 4, 6, 25, 30, 30)
_GENERATIONS_FORGOTTEN = 4
"""These only bring the values near. The later ones are fitted together."""
_MAX_LEARNT = 1 << 20
"""More bytes than the terms of the largest tile set take."""
_CHECKSUM = b"\n# `learn` replaces this file only while it and the rules match: "
_SECONDS_A_CHECK = 0.02
# How many samples it takes to weigh as much as the estimate. Most pairs are truly near nothing.
_TRUST_IN_A_PAIR, _TRUST_IN_THE_REST, _TRUST_IN_AN_INTERCEPT = 800, 80, 1
_LARGEST_IN_A_DIRECTION = 1 << 20
_MOST_STEPS = 500
_CLOSE_ENOUGH = 1e4
"""The squared error left, in samples times thousandths squared. Noise alone is far more."""


def learn_leaves(
    lexicon: Lexicon,
    path: str | os.PathLike[str],
    choice: RulesChoice,
    games: int | None,
    seed: int | str | None,
    timeout: float | None,
    progress: Progress | None,
) -> None:
    deadline = lexicon.within(timeout, progress)
    if not isinstance(path, str | os.PathLike):
        raise QueryError(f"the path must be a str or a path, not {type(path).__name__}")
    rules, games, path = rules_for(lexicon, choice), _games(games), os.fsdecode(path)
    seed = seed_text(seed).encode(errors="replace").decode()
    if len(rules.bag) <= 2 * rules.rack_size:
        raise QueryError(
            f"the {rules.name} rules have {len(rules.bag)} tiles, so none is left to draw once two "
            "racks are dealt. Give each tile its `count`"
        )
    kind = _replaceable(rules)
    check_destination(path, kind)
    learner = _Learner(lexicon, rules, games, deadline)
    learner.learn(Random(seed))
    options = ["--rules", os.path.basename(rules.name), "--games", str(games), "--seed", seed]
    notes = [
        f"Made by: wordindex learn {shlex.join(options)}",
        f"From: {os.path.basename(lexicon.file.name)}, with {lexicon.word_count:,} words",
    ]
    text = write_terms(learner.leaves, rules, notes)
    deadline.report("learning", 1.0)
    save(path, [_with_checksum(text.encode(), rules)], kind=kind)


def _with_checksum(data: bytes, rules: Rules) -> bytes:
    digest = sha256(json.dumps(rules.facts, sort_keys=True).encode() + data).hexdigest()
    return data + _CHECKSUM + digest[:16].encode() + b"\n"


def _replaceable(rules: Rules) -> Kind:
    """An empty file, or one that holds nobody's work and nothing learnt for other rules."""

    def untouched(start: bytes, path: str) -> bool:
        if not start.startswith(MAGIC.encode()):
            return not start
        with open(path, "rb") as file:
            data = file.read(_MAX_LEARNT)
        return data == _with_checksum(data.rpartition(_CHECKSUM)[0], rules)

    return Kind(f"untouched file that `learn` wrote for the {rules.name} rules", untouched)


def _games(games: int | None) -> int:
    if games is None:
        return DEFAULT_GAMES
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise QueryError(f"games must be from 1 to {MOST_GAMES:,}, not {quoted(games)}")
    return games


class _Learner:
    def __init__(self, lexicon: Lexicon, rules: Rules, games: int, deadline: Deadline) -> None:
        self.rules, self.games, self.deadline = rules, games, deadline
        self.equipment = equipment_for(lexicon, rules, deadline)
        self.leaves = self.estimate = estimate(rules)
        self.terms = terms_to_learn(rules)
        self.sums = Sums(self.terms, self.estimate.vowels, rules.rack_size)
        self.played = 0
        self.scored = False
        self.lock = Lock()

    def learn(self, chance: Random) -> None:
        for generation, percent in enumerate(accumulate(_PERCENT_OF_GAMES)):
            if count := self.games * percent // 100 - self.played:
                self._play_on_all_cores(chance.getrandbits(31) for _ in range(count))
                points = fit(self.sums, self.terms, self.estimate.terms, self.deadline)
                self.leaves = Leaves(within_reach(points, self.rules), self.estimate.vowels)
                if generation < _GENERATIONS_FORGOTTEN:
                    self.sums = Sums(self.terms, self.estimate.vowels, self.rules.rack_size)
                self._report()
        if not self.scored:
            raise QueryError(
                "no player ever scored, so there is nothing to learn. Are the index's words "
                f"spelt with the tiles of the {self.rules.name} rules?"
            )

    def _play_on_all_cores(self, seeds: Iterator[int]) -> None:
        """The caller's thread keeps to the deadline, and what it raises stops every game."""
        stop, threads = Deadline("the self-play"), os.cpu_count() or 1
        with ThreadPoolExecutor(threads) as pool:
            try:
                players = [pool.submit(self._play, seeds, stop) for _ in range(threads)]
                for player in players:
                    while not wait([player], _SECONDS_A_CHECK).done:
                        self._report()
                    player.result()
            finally:
                stop.closed = True

    def _play(self, seeds: Iterator[int], stop: Deadline) -> None:
        while not stop.closed:
            with self.lock:
                seed = next(seeds, None)
            if seed is None:
                return
            first, second, rows = SelfPlay(self.equipment, self.leaves, stop).play(seed)
            with self.lock:
                self.sums.add_game(rows)
                self.played += 1
                self.scored |= max(first, second) > 0

    def _report(self) -> None:
        self.deadline.report("learning", self.played / self.games)


def terms_to_learn(rules: Rules) -> list[int]:
    """Those that a leave from this bag can have. The empty leave's balance stays 0."""
    longest = rules.rack_size - 1
    counts = [min(count, longest) for count in rules.counts]
    tiles = [tile for tile, count in enumerate(counts) if count]
    return [
        *(tile * COPIES + copy for tile in tiles for copy in range(min(counts[tile], COPIES))),
        *(PAIRS + lower * KINDS + higher for lower in tiles for higher in tiles if lower < higher),
        *(
            BALANCES + vowels * COUNTS + size - vowels
            for size in range(1, longest + 1)
            for vowels in range(size + 1)
        ),
    ]


def fit(sums: Sums, terms: list[int], prior: bytes, deadline: Deadline) -> dict[int, float]:
    """The points of every term: fitted for `terms`, and for the rest as in the `prior`."""
    estimated = memoryview(prior).cast("i")
    start = [SHIFT] * STAGES + [estimated[term] for term in terms]
    trust = [_TRUST_IN_AN_INTERCEPT] * STAGES
    trust += [_TRUST_IN_A_PAIR if PAIRS <= t < BALANCES else _TRUST_IN_THE_REST for t in terms]
    units = {term: float(value) for term, value in enumerate(estimated) if value}
    units |= zip(terms, _solve(sums, start, trust, deadline)[STAGES:], strict=True)
    return {term: value / UNITS_A_POINT for term, value in units.items()}


def _solve(sums: Sums, start: list[int], trust: list[int], deadline: Deadline) -> list[float]:
    """The unknowns with the least squared error, counting `trust` samples at each one's `start`."""
    diagonal = _plus(sums.diagonal(), 1, trust)
    residual = _plus(sums.right_side(), -1, sums.times(array("i", start).tobytes()))
    unknowns, direction, last_error = list(map(float, start)), [0.0] * len(start), 1.0
    for _ in range(_MOST_STEPS):
        deadline.check()
        scaled = [left / weight for left, weight in zip(residual, diagonal, strict=True)]
        error = _dot(residual, scaled)
        if error < _CLOSE_ENOUGH:
            break
        direction, last_error = _plus(scaled, error / last_error, direction), error
        scale = _LARGEST_IN_A_DIRECTION / max(map(abs, direction))
        whole = array("i", [round(part * scale) for part in direction])
        change = _plus(sums.times(whole.tobytes()), 1, map(mul, trust, whole))
        step = _dot(residual, whole) / _dot(change, whole)
        unknowns, residual = _plus(unknowns, step, whole), _plus(residual, -step, change)
    return unknowns


def _plus(vector: Iterable[float], factor: float, other: Iterable[float]) -> list[float]:
    return [one + factor * two for one, two in zip(vector, other, strict=True)]


def _dot(vector: Iterable[float], other: Iterable[float]) -> float:
    return fsum(map(mul, vector, other))
