"""An index inside an app: opening it, its memory, the compact profile, threads and timeouts."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from statistics import median
from string import ascii_lowercase

import wordindex

from .. import inputs
from ..baselines import word_set
from ..bench import ENABLE1, WORDS_ALPHA, Ask, Bench, each, seconds
from ..commands import script
from ..figures import Figure
from ..probes import private_memory

OPEN_BOARD = "15/1E5A5E1/15/15/4R5N4/15/15/1I5T5S1/15/15/4E5A4/15/15/1S5E5D1/15 AES????/"
TIMEOUTS = 0.005, 0.02, 0.05, 0.1


def opening(bench: Bench) -> Iterator[Figure]:
    path, source = bench.index(WORDS_ALPHA), bench.data_file(WORDS_ALPHA)

    # Each returns what it opened, so that neither is charged for letting it go.
    def ours() -> tuple[bool, object]:
        index = wordindex.open(path)
        return "hello" in index, index

    def plain() -> tuple[bool, object]:
        words = word_set.load(source)
        return "hello" in words, words

    work = "`open` and the first `in`"
    yield bench.race(work, ours, "reading a set", plain, form=lambda result: result[0])


def memory(bench: Bench) -> Iterator[Figure]:
    words, count = bench.words(WORDS_ALPHA), 100
    arguments = {
        "__contains__": inputs.lookups(words, count),
        "hunt": inputs.letter_sets(words, 6, count),
        "rack": inputs.racks(7, 1, count),
        "anagram": inputs.racks(7, 0, count),
        "complete": inputs.prefixes(words, 2, count),
        "match": inputs.patterns(words, per_shape=count)[:count],
        "bee": inputs.letter_sets(words, 7, count),
        "wordle": inputs.wordle_openings(bench.open(WORDS_ALPHA), count),
        "grid": inputs.boards(4, count, inputs.BOARD_TILES),
        "moves": bench.positions()[:count],
    }
    # As on the command line or in a game, these two list only their best.
    options = {"complete": {"limit": 10}, "moves": {"limit": 10}}
    queries = [(name, a, options.get(name, {})) for name in arguments for a in arguments[name]]
    inputs.generator("mixed queries").shuffle(queries)
    (lines := bench.folder / "queries.jsonl").write_text("\n".join(map(json.dumps, queries)))
    (runs,) = bench.turns(script(private_memory, bench.index(WORDS_ALPHA), stdin=lines).run)
    yield Figure("Private memory for 1,000 queries", median(map(int, runs)), unit="bytes")


def best_move(index: wordindex.Index, cgp: str) -> list[str]:
    return [move.notation for move in index.moves(cgp, limit=1)]


def compact(bench: Bench) -> Iterator[Figure]:
    words, cgps = bench.words(ENABLE1), bench.positions()
    small, full = bench.open(ENABLE1, "compact"), bench.open(ENABLE1)
    for work, ask, queries in (
        ("`in`", wordindex.Index.__contains__, inputs.lookups(words, 50_000)),
        ("`rack`", wordindex.Index.rack, inputs.racks(7, 1, 200)),
        ("`match`", wordindex.Index.match, inputs.patterns(words, 3)),
        ("the best move", best_move, cgps),
    ):
        ours, theirs = partial(ask, small), partial(ask, full)
        yield bench.race_queries(f"Compact: {work}", ours, "`full`", theirs, queries)
    yield bench.race(
        "Compact: `open` and the first move",
        lambda: best_move(bench.open(ENABLE1, "compact"), cgps[0]),
        "`full`",
        lambda: best_move(bench.open(ENABLE1), cgps[0]),
    )


def threads(bench: Bench) -> Iterator[Figure]:
    index, cgps = bench.open(ENABLE1), bench.positions()
    one_pass = each(lambda cgp: len(index.moves(cgp)), cgps)

    def two_passes(pool: ThreadPoolExecutor) -> list[list[int]]:
        return [done.result() for done in [pool.submit(one_pass), pool.submit(one_pass)]]

    with ThreadPoolExecutor(2) as two, ThreadPoolExecutor(1) as one:
        ours, theirs = partial(two_passes, two), partial(two_passes, one)
        yield bench.race("`moves` on two threads", ours, "one", theirs, 2 * len(cgps))


def overrun(search: Ask, timeout: float) -> float:
    def run() -> None:
        with suppress(wordindex.QueryTimeoutError):
            search(timeout=timeout)

    return seconds(run) - timeout


def timeouts(bench: Bench) -> Iterator[Figure]:
    index = bench.open(WORDS_ALPHA)
    searches = [
        partial(index.count_phrases, "williamshakespeare", max_words=4),
        lambda timeout: all(index.phrases(ascii_lowercase + "??", max_words=6, timeout=timeout)),
        partial(index.wordle_suggest, [], length=6, limit=1),
        partial(index.moves, OPEN_BOARD),
        partial(index.grid, "??ts/?ea?/rin?/slet", limit=1),
        partial(index.match, "*e*", sort="score"),
        partial(index.rack, "?" * 30, sort="score", limit=1),
        partial(index.complete, "", sort="score"),
    ]
    overruns = bench.turns(*(partial(overrun, s, t) for s in searches for t in TIMEOUTS))
    yield Figure("Running past a `timeout`, worst of eight searches", max(map(median, overruns)))


MEASUREMENTS = opening, memory, compact, threads, timeouts
