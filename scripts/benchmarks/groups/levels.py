"""Whether each level of `play` beats the one below it."""

from collections.abc import Iterator
from itertools import product
from statistics import fmean

import wordindex

from ..bench import Bench
from ..figures import Figure

PAIRS = 30


def levels(bench: Bench) -> Iterator[Figure]:
    """On the built-in list, which has the ranks that the low levels go by."""
    with wordindex.open() as index:
        for level in range(2, 6):
            wins = []
            for seed, seat in product(range(1 if bench.quick else bench.pairs or PAIRS), (0, 1)):
                game = index.game(seed=seed)
                while not game.over:
                    game.play(game.computer_move(level=level - (game.player != seat)))
                lead = game.scores[seat] - game.scores[1 - seat]
                wins.append((lead > 0) + (lead == 0) / 2)
            work = f"Wins of `play` at level {level} against level {level - 1}"
            yield Figure(work, fmean(wins), unit="share")


MEASUREMENTS = (levels,)
