"""Finding Scrabble moves, beside MAGPIE."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

import wordindex

from ..bench import ENABLE1, Ask, Bench, each, require_same, seconds
from ..figures import Figure
from ..magpie import EMPTY_BOARD, Magpie, Record, with_last_rack

GAMES = 200
# A mean outside these, for two good players together, is not of whole games.
POINTS_A_GAME = range(780, 920)


def race_generator(
    bench: Bench, work: str, ours: Ask, peer: Magpie, record: Record, cgps: Sequence[str]
) -> Figure:
    """From positions that each side has already read."""
    our_pass = each(ours, list(map(bench.open(ENABLE1).position, cgps)))
    sides = partial(seconds, our_pass), lambda: peer.time(cgps, record).generating
    our_time, their_time = bench.own_times(*sides, count=len(cgps))
    return Figure(work, our_time, "MAGPIE's generator", their_time)


def best_move(bench: Bench) -> Iterator[Figure]:
    index, cgps, peer = bench.open(ENABLE1), bench.positions(), Magpie(bench.peer("MAGPIE"))

    def ours(position: wordindex.Position | str) -> list[int]:
        return [move.score for move in index.moves(position, limit=1)]

    work = "The best move by score"
    require_same(work, each(ours, cgps)(), [peer.scores(cgp, Record.BEST) for cgp in cgps])
    yield race_generator(bench, work, ours, peer, Record.BEST, cgps)

    sides = partial(seconds, each(ours, cgps)), lambda: sum(peer.time(cgps, Record.BEST))
    our_time, their_time = bench.own_times(*sides, count=len(cgps))
    yield Figure("The same, from CGP text", our_time, "MAGPIE, with loading", their_time)


def best_equity(bench: Bench) -> Iterator[Figure]:
    index, peer = bench.open(ENABLE1), Magpie(bench.peer("MAGPIE"), by_equity=True)
    leaves = bench.peer("MAGPIE/data/lexica/TWL06.csv")
    # On an empty board MAGPIE also docks vowels beside premiums, so its answers are not ours.
    cgps = [with_last_rack(cgp) for cgp in bench.positions() if not cgp.startswith(EMPTY_BOARD)]

    def ours(position: wordindex.Position | str) -> float | None:
        best = index.moves(position, by="equity", leaves=leaves, limit=1)[0]
        return None if best.notation == "-" else best.equity

    work = "The best move by equity"
    require_same(work, each(ours, cgps)(), each(peer.best_equity, cgps)())
    yield race_generator(bench, work, ours, peer, Record.BEST, cgps)


def all_moves(bench: Bench) -> Iterator[Figure]:
    index, cgps = bench.open(ENABLE1), bench.positions()
    scores = [sorted(move.score for move in index.moves(cgp)) for cgp in cgps]
    # Its quickest way to all moves is its word graph, with the records of its endgame solver.
    peer = Magpie(bench.peer("MAGPIE"), word_map=False, most_moves=max(map(len, scores)))
    work, record = "Every move, found and scored", Record.ALL_SMALL
    require_same(work, scores, [sorted(peer.scores(cgp, record)) for cgp in cgps])
    yield race_generator(bench, work, lambda at: len(index.moves(at)), peer, record, cgps)


def reading_moves(bench: Bench) -> Iterator[Figure]:
    index = bench.open(ENABLE1)
    yield bench.race_queries(
        "Every move's notation and score read",
        lambda cgp: len([(move.notation, move.score) for move in index.moves(cgp)]),
        "finding them",
        lambda cgp: len(index.moves(cgp)),
        bench.positions(),
    )


def self_play(bench: Bench) -> Iterator[Figure]:
    index, peer = bench.open(ENABLE1), Magpie(bench.peer("MAGPIE"), by_equity=True)

    def points(seed: int) -> int:
        game = index.game(seed=seed)
        while not game.over:
            game.play(index.moves(game.position, by="equity", limit=1)[0])
        return sum(game.scores)

    games = each(points, range(GAMES))
    mean = round(fmean(games()))
    require_same(f"whether {mean} points make a game", mean in POINTS_A_GAME, True)
    sides = partial(seconds, games), partial(peer.autoplay, GAMES)
    ours, theirs = bench.own_times(*sides, count=GAMES)
    yield Figure("A game of self-play", ours, "MAGPIE's `autoplay`", theirs)


MEASUREMENTS = best_move, best_equity, all_moves, reading_moves, self_play
