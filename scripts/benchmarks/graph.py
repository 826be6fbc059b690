"""The queries that walk the word graph: letter grids and patterns."""

import statistics
from collections.abc import Iterator
from functools import partial

import wordindex

from . import inputs
from .baselines import scans
from .errors import require_same
from .peers import boggle
from .report import SPEEDUP_ONLY, Row, at_most, row, times_faster
from .startup import query_command, startup_row
from .timing import answer_each, race, race_queries
from .workspace import ENABLE2K, WORDS_ALPHA, Workspace

# As published by danvk/hybrid-boggle.
DENSE_BOARD_WORDS = 1045


def grid_score(space: Workspace) -> Iterator[Row]:
    peer = boggle.Boggler(space.peer_file(boggle.MODULE), space.data_file(ENABLE2K))
    board_sets = {"random": inputs.boards(4, 20_000), "dense": inputs.dense_boards(4_000)}
    with wordindex.open(space.index(ENABLE2K)) as index:
        for kind, boards in board_sets.items():
            work = f"`index.grid_score`, {kind} 4x4 boards"
            ours, base = race_queries(work, [index.grid_score, peer.score], boards, rounds=7)
            yield row(work, ours, "hybrid-boggle", base, times_faster(3))


def typed_boards(space: Workspace) -> Iterator[Row]:
    """Random boards are the quickest to score, so reading one weighs most on them."""
    bare = inputs.boards(4, 10_000)
    in_rows = [[board[start : start + 4] for start in range(0, 16, 4)] for board in bare]
    forms = {
        "in capitals": [board.upper() for board in bare],
        "with `/`": ["/".join(rows) for rows in in_rows],
        "with spaces between rows": [" ".join(rows) for rows in in_rows],
        "in lines of spaced capitals": [
            "".join(" ".join(line.upper()) + "\n" for line in rows) for rows in in_rows
        ],
    }
    with wordindex.open(space.index(ENABLE2K)) as index:
        sides = [partial(answer_each, index.grid_score, each) for each in (bare, *forms.values())]
        base, *times = (taken / len(bare) for taken in race("typed boards", sides, rounds=31))
    for form, ours in zip(forms, times, strict=True):
        yield row(f"`index.grid_score`, {form}", ours, "bare lower case", base, at_most(1.2))


def match(space: Workspace) -> Iterator[Row]:
    words = space.words(WORDS_ALPHA)
    text = "\n".join(words)
    times = {}
    with wordindex.open(space.index(WORDS_ALPHA)) as index:
        for pattern in inputs.patterns(words):
            compiled = scans.expression(pattern)
            scanners = [partial(compiled.findall, text), partial(scans.match, words, compiled)]
            ours, *bases = race(pattern, [partial(index.match, pattern), *scanners], rounds=3)
            times[pattern] = ours, min(bases)
    baseline = "a regular expression"
    ours, base = map(statistics.geometric_mean, zip(*times.values(), strict=True))
    work = f"`index.match`, geometric mean of {len(times)} patterns"
    yield row(work, ours, baseline, base, times_faster(5))
    for pattern, (ours, base) in times.items():
        yield row(f"of which `{pattern}`", ours, baseline, base, SPEEDUP_ONLY)


def grid_process(space: Workspace) -> Iterator[Row]:
    command = query_command(space.index(ENABLE2K), "grid", inputs.DENSE_BOARD)
    require_same("grid", len(command.lines()), DENSE_BOARD_WORDS)
    yield startup_row(f"grid {inputs.DENSE_BOARD}", command, 1.75)


def match_process(space: Workspace) -> Iterator[Row]:
    pattern = "c?t*"
    command = query_command(space.index(WORDS_ALPHA), "match", pattern)
    expected = scans.match(space.words(WORDS_ALPHA), scans.expression(pattern))
    require_same("match", command.lines(), expected)
    yield startup_row(f"match '{pattern}'", command, 1.75)


MEASUREMENTS = {
    "`index.grid_score`": grid_score,
    "`index.grid_score`, boards as people type them": typed_boards,
    "`index.match`": match,
    "`wordindex grid`, whole process": grid_process,
    "`wordindex match`, whole process": match_process,
}
