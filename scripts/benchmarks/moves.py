"""Scrabble move generation, from the position string to the result."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

import wordindex

from .baselines import scrabble, trie
from .errors import require_same
from .peers import magpie
from .peers.magpie import Magpie
from .peers.magpie_abi import Record
from .report import SHARE_ONLY, SPEEDUP_ONLY, Row, Target, at_most, duration, row
from .startup import query_command, startup_row
from .timing import answer_each, interleave, race_queries, seconds, typical
from .workspace import ENABLE1, Position, Workspace

ROUNDS = 21
PLAIN_PYTHON_STEP = 10


class Task(NamedTuple):
    """One kind of answer, with the two ways in which MAGPIE can record it."""

    title: str
    limit: int | None
    record: Record
    small_record: Record
    target: Target


BEST = Task("`index.moves(cgp, limit=1)`", 1, Record.BEST, Record.BEST_SMALL, at_most(1))
ALL = Task("`index.moves(cgp)`", None, Record.ALL, Record.ALL_SMALL, at_most(1.25))


def require_known(
    who: str, task: Task, solve: Callable[[str], list[int]], positions: Sequence[Position]
) -> None:
    for cgp, count, best, total in positions:
        scores = solve(cgp)
        expected = (min(count, 1), best, best) if task is BEST else (count, best, total)
        found = (len(scores), max(scores, default=0), sum(scores))
        require_same(f"{who}, count, best and sum for {cgp}", found, expected)


def our_scores(index: wordindex.Index, task: Task, cgp: str) -> list[int]:
    return [move.score for move in index.moves(cgp, limit=task.limit)]


def our_query(index: wordindex.Index, task: Task) -> Callable[[str], object]:
    """The best move is looked at. The full list is lazy, so it is counted, as MAGPIE's is."""
    return partial(our_scores, index, task) if task is BEST else lambda cgp: len(index.moves(cgp))


def magpie_rows(space: Workspace, task: Task, lexicon: str) -> Iterator[Row]:
    positions = space.positions()
    most_moves = max(position.move_count for position in positions)
    peer = Magpie(space.peer_file(magpie.LIBRARY), space.peer_file(lexicon), most_moves)
    if lexicon == magpie.WORD_MAP:
        modes = [("word map", task.record, at_most(0.8) if task is BEST else SHARE_ONLY)]
    else:
        modes = [("KWG", task.record, task.target)]
        modes += [("KWG, endgame records", task.small_record, SHARE_ONLY)]
    with wordindex.open(space.index(ENABLE1)) as index:
        require_known("wordindex", task, partial(our_scores, index, task), positions)
        for name, record, target in modes:
            require_known("MAGPIE", task, partial(peer.scores, record=record), positions)
            ours, load, generate = race_magpie(our_query(index, task), peer, record, positions)
            baseline = f"MAGPIE, {name} (load {duration(load)}, generate {duration(generate)})"
            yield row(task.title, ours, baseline, load + generate, target)


def race_magpie(
    query: Callable[[str], object], peer: Magpie, record: Record, positions: Sequence[Position]
) -> list[float]:
    """Mean seconds a position: ours, its loading, its generating."""
    cgps = [position.cgp for position in positions]
    our_pass = partial(answer_each, query, cgps)
    samplers = [partial(seconds, our_pass), partial(peer.time, cgps, record)]
    our_rounds, phases = interleave(samplers, ROUNDS)
    ours, base = (taken / len(cgps) for taken in typical([our_rounds, [*map(sum, phases)]]))
    loading = base * median(load / (load + generate) for load, generate in phases)
    return [ours, loading, base - loading]


def plain_python(space: Workspace) -> Iterator[Row]:
    positions = space.positions()[::PLAIN_PYTHON_STEP]
    solve = partial(scrabble.move_scores, trie.build(space.words(ENABLE1)))
    require_known("plain Python", ALL, solve, positions)
    work = f"{ALL.title}, {len(positions)} of the positions"
    with wordindex.open(space.index(ENABLE1)) as index:
        require_known("wordindex", ALL, partial(our_scores, index, ALL), positions)
        sides = [our_query(index, ALL), lambda cgp: len(solve(cgp))]
        ours, base = race_queries(work, sides, [position.cgp for position in positions], rounds=2)
    yield row(work, ours, "plain Python on a dict trie", base, SPEEDUP_ONLY)


def every_move_read(space: Workspace) -> Iterator[Row]:
    def read(cgp: str) -> int:
        return len([(move.notation, move.score) for move in index.moves(cgp)])

    work, cgps = (
        "every move, with its notation and score read",
        [each.cgp for each in space.positions()],
    )
    with wordindex.open(space.index(ENABLE1)) as index:
        ours, base = race_queries(work, [read, our_query(index, ALL)], cgps, rounds=5)
    yield row(work, ours, "generating them", base, at_most(8))


def moves_process(space: Workspace) -> Iterator[Row]:
    by_count = sorted(space.positions(), key=lambda position: position.move_count)
    typical = by_count[len(by_count) // 2]
    command = query_command(space.index(ENABLE1), "moves", typical.cgp)
    require_same("moves", int(command.lines()[0].split("\t")[1]), typical.best_score)
    yield startup_row("moves", command, 1.95)


MEASUREMENTS = {
    "the best move, against MAGPIE": partial(magpie_rows, task=BEST, lexicon=magpie.GRAPH),
    "the best move, against its word map": partial(magpie_rows, task=BEST, lexicon=magpie.WORD_MAP),
    "all moves, against MAGPIE": partial(magpie_rows, task=ALL, lexicon=magpie.GRAPH),
    "all moves, against its word map": partial(magpie_rows, task=ALL, lexicon=magpie.WORD_MAP),
    "every move, read": every_move_read,
    "all moves, against plain Python": plain_python,
    "`wordindex moves`, whole process": moves_process,
}
