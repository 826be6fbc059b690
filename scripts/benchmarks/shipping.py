"""An index inside an application: opening it, and sharing it among processes and threads."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

import wordindex

from . import inputs
from .baselines import word_set, wordle
from .errors import UnavailableError, require_same
from .probes import private_memory
from .probes.private_memory import Query
from .processes import script
from .report import SPEEDUP_ONLY, Row, Target, extra_under, row, size, times_faster
from .timing import answer_each, typical_times
from .workspace import ENABLE1, ENABLE2K, WORDS_ALPHA, Workspace

Answer = Callable[[wordindex.Index, str], object]

PROCESSES = 8
QUERIES_A_KIND = 100


def first_lookup(space: Workspace) -> Iterator[Row]:
    path = space.index(WORDS_ALPHA)
    load_set = partial(word_set.load, str(space.data_file(WORDS_ALPHA)))

    def open_and_ask() -> bool:
        with wordindex.open(path) as index:
            return "hello" in index

    work = "`wordindex.open` and the first `in`"
    require_same(work, open_and_ask(), "hello" in load_set())
    # The set is timed as an answer, so that freeing it is not charged to the baseline.
    ours, base = typical_times([open_and_ask, load_set], rounds=15)
    yield row(work, ours, "reading the list into a set", base, times_faster(100))


def mixed_queries(space: Workspace) -> list[Query]:
    words, count = space.words(WORDS_ALPHA), QUERIES_A_KIND
    openings = inputs.wordle_openings(words, count)
    arguments = {
        "__contains__": inputs.lookups(words, count),
        "hunt": inputs.letter_sets(words, 6, count),
        "rack": inputs.racks(7, 1, count),
        "anagram": inputs.racks(7, 0, count),
        "complete": inputs.prefixes(words, 2, count),
        "match": inputs.patterns(words, per_shape=count)[:count],
        "bee": inputs.letter_sets(words, 7, count),
        "wordle": [[(guess, wordle.marks(guess, word))] for guess, word in openings],
        "grid": inputs.boards(4, count, inputs.BOARD_TILES),
        "moves": [position.cgp for position in space.positions()[:count]],
    }
    # As on the command line or in a game, these two list only their best.
    options = {"complete": {"limit": 10}, "moves": {"limit": 10}}
    queries = [(name, a, options.get(name, {})) for name in arguments for a in arguments[name]]
    inputs.generator("mixed queries").shuffle(queries)
    return queries


def process_memory(space: Workspace) -> Iterator[Row]:
    path, queries = space.index(WORDS_ALPHA), mixed_queries(space)
    queries_file = space.folder / "queries.jsonl"
    queries_file.write_text("\n".join(map(json.dumps, queries)), encoding="utf-8")
    with wordindex.open(path) as index:
        expected = private_memory.count_results(index, queries)
    for answers in ("dropped", "held"):
        probe = script(private_memory, path, queries_file, answers)
        with ThreadPoolExecutor(PROCESSES) as pool:
            runs = [pool.submit(probe.run) for _ in range(PROCESSES)]
        reports = [json.loads(run.result()) for run in runs]
        work = f"private memory after {len(queries):,} queries, answers {answers}"
        require_same(work, [report["results"] for report in reports], [expected] * PROCESSES)
        worst = max(reports, key=lambda report: report["after"] - report["before"])
        yield row(work, worst["after"], "before opening", worst["before"], extra_under(3), size)


@cache
def shared_index(path: Path) -> wordindex.Index:
    return wordindex.open(path)


def one_pass(answer: Answer, path: Path, queries: Sequence[str]) -> list[object]:
    return answer_each(partial(answer, shared_index(path)), queries)


def thread_rows(
    title: str, answer: Answer, path: Path, queries: Sequence[str], target: Target
) -> Iterator[Row]:
    """Two passes over the queries. Processes share no GIL, so they show what the machine allows."""
    if len(os.sched_getaffinity(0)) < 2:
        raise UnavailableError("only one core")

    def two_passes(pool: Executor) -> list[list[object]]:
        return list(pool.map(partial(one_pass, answer, path), [queries, queries]))

    with (
        ProcessPoolExecutor(2) as apart,
        ThreadPoolExecutor(2) as two,
        ThreadPoolExecutor(1) as one,
    ):
        pools = apart, two, one
        require_same(title, two_passes(apart), two_passes(one))
        require_same(title, two_passes(two), two_passes(one))
        times = typical_times([partial(two_passes, pool) for pool in pools], 31)
    processes, threads, base = (taken / (2 * len(queries)) for taken in times)
    yield row(f"{title}, 2 threads", threads, "1 thread", base, target)
    yield row("the same, 2 processes", processes, "1 thread", base, SPEEDUP_ONLY)


def count_moves(index: wordindex.Index, cgp: str) -> int:
    return len(index.moves(cgp))


def count_words(index: wordindex.Index, board: str) -> int:
    return len(index.grid(board))


def threaded_moves(space: Workspace) -> Iterator[Row]:
    path, cgps = space.index(ENABLE1), [position.cgp for position in space.positions()]
    yield from thread_rows("`index.moves(cgp)`", count_moves, path, cgps, times_faster(1.6))


def threaded_grids(space: Workspace) -> Iterator[Row]:
    path, boards = space.index(ENABLE2K), inputs.boards(12, 100, inputs.BOARD_TILES)
    score = wordindex.Index.grid_score
    yield from thread_rows("`index.grid_score`, 12x12", score, path, boards, times_faster(1.6))
    yield from thread_rows("`index.grid`, 12x12", count_words, path, boards[:20], SPEEDUP_ONLY)


MEASUREMENTS = {
    "`wordindex.open` and the first `in`": first_lookup,
    "private memory": process_memory,
    "moves on 2 threads": threaded_moves,
    "large grids on 2 threads": threaded_grids,
}
