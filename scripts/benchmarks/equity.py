"""Scrabble by equity: how often it wins, how soon it is learnt, and how fast it plays."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import wordindex
from wordindex.games.scrabble.equipment import equipment_for
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.move_kernel import SelfPlay
from wordindex.tiles.rules import choose_rules

from .errors import BenchmarkError, require_same
from .matches import Entrant, by_equity, by_magpie, by_score, play_match
from .moves import ROUNDS
from .peers import magpie
from .peers.magpie import Magpie, with_last_rack
from .peers.magpie_abi import Record
from .processes import wordindex_command
from .report import MISSED, SHARE_ONLY, Row, Target, at_most, bounded_row, row
from .timing import answer_each, interleave, seconds, typical
from .workspace import ENABLE1, Workspace

MATCH_GAMES = int(os.environ.get("WORDINDEX_MATCH_GAMES") or 10_000)
TIMED_GAMES = 200
MOST_SECONDS_LEARNING = 600
# A mean outside these, for two good players together, is not of whole games.
POINTS_A_GAME = range(780, 920)


def magpie_files(space: Workspace, lexicon: str) -> dict[str, Path]:
    names = {"library": magpie.LIBRARY, "lexicon": lexicon, "leaves": magpie.LEAVES}
    return {role: space.peer_file(name) for role, name in names.items()}


def open_magpie(space: Workspace, lexicon: str) -> Magpie:
    files = magpie_files(space, lexicon)
    return Magpie(files["library"], files["lexicon"], leaves=files["leaves"])


@cache
def learn(space: Workspace) -> tuple[Path, float]:
    """The file that `learn` writes with its default games, and the seconds it takes."""
    path = space.folder / "enable1.leaves"
    options = "--rules", "en", "--seed", "1"
    command = wordindex_command("learn", "-i", space.index(ENABLE1), *options, "-o", path)
    return path, seconds(command.run)


def learning(space: Workspace) -> Iterator[Row]:
    work = "`wordindex learn`, whole process"
    yield bounded_row(work, learn(space)[1], "{:.0f} s", most=MOST_SECONDS_LEARNING)


def match_rows(space: Workspace, name: str, opponent: Entrant, least: float) -> Iterator[Row]:
    for values, leaves in (("just learnt", learn(space)[0]), ("shipped `en`", None)):
        ours = partial(by_equity, leaves=leaves)
        wins, error, points = play_match(space.index(ENABLE1), ours, opponent, MATCH_GAMES)
        yield Row(
            f"Wins in {MATCH_GAMES:,} games, {values} values",
            f"{wins:.1%} ± {error:.1%}, {points:+.1f} points a game",
            name,
            target=f"at least {least:.0%}",
            result="met" if wins >= least else MISSED,
        )


def against_score(space: Workspace) -> Iterator[Row]:
    yield from match_rows(space, "the highest score each turn", by_score, 0.64)


def against_magpie(space: Workspace) -> Iterator[Row]:
    opponent = partial(by_magpie, **magpie_files(space, magpie.GRAPH))
    yield from match_rows(space, "MAGPIE by static equity, TWL06 values", opponent, 0.49)


def best_equity(index: wordindex.Index, leaves: Path | None, cgp: str) -> float | None:
    return index.moves(cgp, by="equity", leaves=leaves, limit=1)[0].equity


def equity_unless_a_pass(
    index: wordindex.Index, leaves: Path | None, limit: int | None, cgp: str
) -> float | None:
    best = index.moves(cgp, by="equity", leaves=leaves, limit=limit)[0]
    return None if best.notation == "-" else best.equity


def best_move(space: Workspace) -> Iterator[Row]:
    peer, table = open_magpie(space, magpie.GRAPH), space.peer_file(magpie.LEAVES_AS_CSV)
    # On an empty board MAGPIE also docks vowels beside premiums, so its answers are not ours.
    empty_board = magpie.EMPTY_POSITION.split()[0]
    cgps = [with_last_rack(cgp) for cgp, *_ in space.positions() if cgp.split()[0] != empty_board]
    with wordindex.open(space.index(ENABLE1)) as index:
        unpruned = partial(equity_unless_a_pass, index, None, None)
        for values, leaves, check in (
            ("TWL06", table, peer.best_equity),
            ("shipped `en`", None, unpruned),
        ):
            work = f'`index.moves(cgp, by="equity", limit=1)`, {values} values'
            found = answer_each(partial(equity_unless_a_pass, index, leaves, 1), cgps)
            require_same(work, found, answer_each(check, cgps))
            our_pass = partial(answer_each, partial(best_equity, index, leaves), cgps)
            samplers = [partial(seconds, our_pass), lambda: sum(peer.time(cgps, Record.BEST))]
            ours, base = (taken / len(cgps) for taken in typical(interleave(samplers, ROUNDS)))
            yield row(work, ours, "MAGPIE by equity, KWG", base, at_most(0.75))


def points_in_python(index: wordindex.Index, seed: int) -> int:
    game = index.game(seed=seed)
    while not game.over:
        game.play(index.moves(game.position, by="equity", limit=1)[0])
    return sum(game.scores)


def points_in_kernel(index: wordindex.Index, seed: int) -> int:
    """The kernel is not public, so this sets it up as `learn` does."""
    rules, deadline = choose_rules("en", None), index._lexicon.deadline
    equipment, leaves = equipment_for(index._lexicon, rules, deadline), choose_leaves(None, rules)
    game = SelfPlay(equipment, leaves, deadline)
    return sum(game.play(seed)[:2])


def self_play(space: Workspace) -> Iterator[Row]:
    peer = open_magpie(space, magpie.WORD_MAP)
    ways: list[tuple[str, Callable[[wordindex.Index, int], int], Target]] = [
        ("A game of self-play, `game.play(index.moves(...)[0])`", points_in_python, at_most(1.25)),
        ("A game of self-play, in the kernel that `learn` uses", points_in_kernel, SHARE_ONLY),
    ]
    with wordindex.open(space.index(ENABLE1)) as index:
        for work, play, target in ways:
            games = partial(answer_each, partial(play, index), range(TIMED_GAMES))
            mean = sum(play(index, seed) for seed in range(TIMED_GAMES)) // TIMED_GAMES
            if mean not in POINTS_A_GAME:
                raise BenchmarkError(f"{work}: the two players score {mean} points a game")
            samplers = [partial(seconds, games), partial(peer.autoplay, TIMED_GAMES)]
            ours, base = (taken / TIMED_GAMES for taken in typical(interleave(samplers, ROUNDS)))
            yield row(work, ours, "MAGPIE's `autoplay`, word map", base, target)


MEASUREMENTS = {
    "`wordindex learn`": learning,
    "wins against the highest score": against_score,
    "wins against MAGPIE": against_magpie,
    "the best move by equity": best_move,
    "a game of self-play": self_play,
}
