"""Setting puzzles on the built-in list, against whole `wordindex hunt` processes."""

from collections.abc import Iterator
from functools import partial

import wordindex

from .errors import require_same
from .probes import year_of_puzzles
from .processes import process_times, script, wordindex_command
from .report import FASTER, Row, at_most, row
from .startup import ROUNDS
from .timing import typical_times
from .workspace import Workspace

HUNT = wordindex_command("hunt", "maine")
HUNTS = 30
KINDS = ("hunt", "rack", "bee", "grid", "wordle")


def use_builtin() -> None:
    """An earlier group may have chosen another index."""
    wordindex_command("use", "@builtin").run()


def check(kind: str, fewest: int, most: int, lines: list[str]) -> None:
    """Each puzzle's answers are those of its own query, and their number is in the range."""
    require_same(kind, len(lines), year_of_puzzles.DAYS)
    with wordindex.open() as index:
        for query, *answers in map(str.split, lines):
            found = getattr(index, kind)(query, only="common", hide="offensive", distinct=True)
            require_same(kind, answers, [getattr(each, "word", each) for each in found])
            require_same(kind, fewest <= len(answers) <= most, True)


def year(kind: str, fewest: int, most: int, space: Workspace) -> Iterator[Row]:
    use_builtin()
    command = script(year_of_puzzles, kind, str(fewest), str(most))
    check(kind, fewest, most, command.lines())
    sides = [command.run, lambda: [HUNT.run() for _ in range(HUNTS)]]
    ours, base = typical_times(sides, 5)
    work = f"{year_of_puzzles.DAYS} {kind}s of {fewest} to {most} answers, whole process"
    yield row(work, ours, f"{HUNTS} `wordindex hunt` processes", base, FASTER)


def process(kind: str, space: Workspace) -> Iterator[Row]:
    use_builtin()
    ours, base = process_times([wordindex_command("puzzle", kind), HUNT], ROUNDS)
    work = f"`wordindex puzzle {kind}`, whole process"
    yield row(work, ours, "`wordindex hunt maine`", base, at_most(2))


MEASUREMENTS = {
    "A year of bees": partial(year, "bee", 25, 60),
    "A year of grids": partial(year, "grid", 150, 170),
    **{f"`wordindex puzzle {kind}`, whole process": partial(process, kind) for kind in KINDS},
}
