"""How strong the moves by equity are, in matches on all cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

import wordindex

from ..bench import ENABLE1, Bench, seconds
from ..commands import wordindex_command
from ..figures import Figure
from ..magpie import Magpie, with_last_rack

PAIRS, QUICK_PAIRS = 5000, 10
Player = Callable[[wordindex.Position], wordindex.Move | str]
Entrant = Callable[[wordindex.Index], Player]
"""Makes a player in the process that needs it, since neither an index nor a peer pickles."""


def by_score(index: wordindex.Index) -> Player:
    return lambda position: next(iter(index.moves(position, limit=1)), "-")


def by_equity(index: wordindex.Index, leaves: Path | None = None) -> Player:
    return lambda position: index.moves(position, by="equity", leaves=leaves, limit=1)[0]


def by_magpie(folder: Path, _: wordindex.Index) -> Player:
    peer = Magpie(folder, by_equity=True)
    return lambda position: peer.best_move(with_last_rack(position.cgp))


def match(bench: Bench, work: str, first: Entrant, second: Entrant, pairs: int = PAIRS) -> Figure:
    """The first entrant's share of the wins, with a tie as half."""
    cores, pairs = (
        len(os.sched_getaffinity(0)),
        bench.pairs or (QUICK_PAIRS if bench.quick else pairs),
    )
    seeds = [range(core, pairs, cores) for core in range(cores)]
    with ProcessPoolExecutor(cores, multiprocessing.get_context("fork")) as pool:
        played = pool.map(partial(play_pairs, bench.index(ENABLE1), first, second), seeds)
        wins = [(lead > 0) + (lead == 0) / 2 for leads in played for lead in leads]
    return Figure(work, fmean(wins), unit="share")


def play_pairs(path: Path, first: Entrant, second: Entrant, seeds: range) -> list[int]:
    """The first entrant's leads, with each seed played from both seats."""
    with wordindex.open(path) as index:
        one, other = first(index), second(index)
        starting = [play(index, seed, one, other) for seed in seeds]
        return starting + [-play(index, seed, other, one) for seed in seeds]


def play(index: wordindex.Index, seed: int, mover: Player, waiting: Player) -> int:
    """The points by which the player who starts wins."""
    game = index.game(seed=seed)
    while not game.over:
        game.play(mover(game.position))
        mover, waiting = waiting, mover
    return game.scores[0] - game.scores[1]


def against_score(bench: Bench) -> Iterator[Figure]:
    yield match(bench, "Wins against the highest score", by_equity, by_score)


def against_magpie(bench: Bench) -> Iterator[Figure]:
    magpie = partial(by_magpie, bench.peer("MAGPIE"))
    yield match(bench, "Wins against MAGPIE by static equity", by_equity, magpie)


def learning(bench: Bench) -> Iterator[Figure]:
    magpie, leaves = partial(by_magpie, bench.peer("MAGPIE")), bench.folder / "enable1.leaves"
    options = ["--rules", "en", "--seed", "1", *(["--games", "1000"] if bench.quick else [])]
    command = wordindex_command("learn", "-i", bench.index(ENABLE1), "-o", leaves, *options)
    yield Figure("`wordindex learn`, on all cores", seconds(command.run))
    learnt = partial(by_equity, leaves=leaves)
    yield match(bench, "Wins against MAGPIE, with the values just learnt", learnt, magpie)


MEASUREMENTS = against_score, against_magpie, learning
