"""How strong the moves by simulation are, in a match on all cores."""

from collections.abc import Iterator
from functools import partial

import wordindex

from ..bench import Bench
from ..figures import Figure
from .matches import Player, by_magpie, match

PAIRS = 500
ROLLOUTS, SECONDS_AN_ENDGAME = 2000, 0.2


def by_simulation(index: wordindex.Index) -> Player:
    def move(position: wordindex.Position) -> wordindex.Move:
        endgame = len(position.unseen) <= position.rules.rack_size
        budget = {"seconds": SECONDS_AN_ENDGAME} if endgame else {"rollouts": ROLLOUTS}
        seed = position.cgp
        return index.moves(position, by="simulation", limit=1, seed=seed, threads=1, **budget)[0]

    return move


def against_magpie(bench: Bench) -> Iterator[Figure]:
    magpie = partial(by_magpie, bench.peer("MAGPIE"))
    yield match(bench, "Wins against MAGPIE by static equity", by_simulation, magpie, PAIRS)


MEASUREMENTS = (against_magpie,)
