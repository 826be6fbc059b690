"""Each kind of query against release 1.0.0, which never looks at the clock."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from . import inputs
from .baselines import wordle
from .errors import require_same
from .probes import passes
from .report import Row, at_most, row
from .timing import interleave, typical
from .workspace import ENABLE1, WORDS_ALPHA, Workspace

OLD_PYTHON = "wordindex-1.0.0/bin/python"
PROCESSES = 3
ROUNDS = 20
Work = tuple[str, str, list[Any], dict[str, Any]]


def works(space: Workspace) -> Iterator[tuple[str, Work]]:
    """A title, then the list, the method, its queries and its options."""
    words = space.words(WORDS_ALPHA)
    positions = [position.cgp for position in space.positions()[::3]]
    clues = [
        [(guess, wordle.marks(guess, word))] for guess, word in inputs.wordle_openings(words, 2)
    ]
    yield "`word in index`", (WORDS_ALPHA, "__contains__", inputs.lookups(words, 20_000), {})
    yield "`check`, 20,000 words", (WORDS_ALPHA, "check", [inputs.lookups(words, 20_000)], {})
    yield "`complete`", (WORDS_ALPHA, "complete", inputs.prefixes(words, 2, 1000), {"limit": 10})
    yield "`hunt`, 7 letters", (WORDS_ALPHA, "hunt", inputs.letter_sets(words, 7, 80), {})
    yield "`hunt`, 26 letters", (WORDS_ALPHA, "hunt", [ascii_lowercase], {})
    yield "`rack`", (WORDS_ALPHA, "rack", inputs.racks(7, 0, 500), {})
    yield "`rack`, 2 blanks", (WORDS_ALPHA, "rack", inputs.racks(7, 2, 20), {})
    yield "`match`", (WORDS_ALPHA, "match", inputs.patterns(words), {})
    yield "`count_phrases`", (ENABLE1, "count_phrases", ["clinteastwood"], {"max_words": 4})
    yield "`wordle_suggest`", (ENABLE1, "wordle_suggest", clues, {"limit": 10})
    yield "`grid_score`, random", (ENABLE1, "grid_score", inputs.boards(4, 3000), {})
    yield "`grid_score`, dense", (ENABLE1, "grid_score", inputs.dense_boards(500), {})
    yield "`grid`", (ENABLE1, "grid", inputs.dense_boards(10), {})
    yield "`moves`, the best", (ENABLE1, "moves", positions, {"limit": 1})
    yield "`moves`, all", (ENABLE1, "moves", positions, {})


def one_pass(worker: subprocess.Popen[bytes]) -> float:
    assert worker.stdin and worker.stdout
    os.write(worker.stdin.fileno(), b"\n")
    return float(worker.stdout.readline())


def race_releases(space: Workspace, old_python: Path, title: str, work: Work) -> list[float]:
    name, method, queries, options = work
    (queries_file := space.folder / "passes.json").write_text(json.dumps([queries, options]))
    arguments = ["-P", passes.__file__, space.index(name), method, queries_file]
    our_times, old_times = [], []
    for _ in range(PROCESSES):  # each process has its own luck with the memory's layout
        with ExitStack() as stack:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            workers = [
                stack.enter_context(subprocess.Popen([*python, *arguments], **pipes))
                # Isolated, or PYTHONPATH could give the old side the new code.
                for python in ([sys.executable], [old_python, "-I"])
            ]
            require_same(title, *(worker.stdout.readline() for worker in workers))
            for worker in workers:
                os.sched_setaffinity(worker.pid, [min(os.sched_getaffinity(0))])
            ours, old = interleave([partial(one_pass, worker) for worker in workers], ROUNDS)
        our_times += ours
        old_times += old
    return typical([our_times, old_times])


def against_release(space: Workspace) -> Iterator[Row]:
    old_python = space.peer_file(OLD_PYTHON)
    for title, work in works(space):
        ours, old = race_releases(space, old_python, title, work)
        yield row(title, ours, "release 1.0.0", old, at_most(1.03))


MEASUREMENTS = {"queries against release 1.0.0": against_release}
