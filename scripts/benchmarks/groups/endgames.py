"""Solving endgames, beside MAGPIE. It takes minutes over them, so each side has one turn."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

import wordindex

from ..bench import ENABLE1, Bench, require_same, seconds
from ..figures import Figure
from ..magpie import Magpie

GAMES, SECONDS = 50, 1


def proofs(bench: Bench) -> Iterator[Figure]:
    index, peer = bench.open(ENABLE1), Magpie(bench.peer("MAGPIE"), by_equity=True)
    records = bench.records("endgames.tsv")[: 2 if bench.quick else None]
    index.moves(records[0]["cgp"])
    ours = theirs = 0.0

    def prove(cgp: str, spread: int) -> None:
        solved = index.endgame(cgp, threads=1)
        require_same(cgp, (solved.spread, solved.exact), (spread, True))

    for record in records:
        taken, spread = peer.endgame(record["cgp"])
        require_same(record["cgp"], spread, int(record["spread"]))
        ours, theirs = ours + seconds(partial(prove, record["cgp"], spread)), theirs + taken
    yield Figure(f"{len(records)} endgames proved, to equal spreads", ours, "MAGPIE", theirs)


def as_the_bag_empties(index: wordindex.Index, games: int) -> Iterator[wordindex.Position]:
    for seed in range(games):
        game = index.game(seed=seed)
        while game.bag and not game.over:
            game.play(index.moves(game.position, by="equity", limit=1)[0])
        if not game.over:
            yield game.position


def self_play(bench: Bench) -> Iterator[Figure]:
    index = bench.open(ENABLE1)
    positions = as_the_bag_empties(index, 2 if bench.quick else GAMES)
    share = fmean(index.endgame(each, seconds=SECONDS, threads=1).exact for each in positions)
    yield Figure(f"Whole endgames of self-play proved in {SECONDS} s", share, unit="share")


MEASUREMENTS = proofs, self_play
