"""One query as a whole process, beside a Python that does nothing."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from ..bench import ENABLE1, ENABLE2K, WORDS_ALPHA, Bench, require_same, system_file
from ..commands import Command, wordindex_command
from ..figures import Figure

BARE_PYTHON = Command(sys.executable, "-c", "pass")
BUILTIN = "@builtin"


def cold(bench: Bench, index: Path | str, query: str, title: str = "") -> Figure:
    """The query as a user types it: finding the current index is part of its time."""
    wordindex_command("use", index).run()
    command = wordindex_command(*shlex.split(query))
    require_same(f"whether {query} prints anything", bool(command.run()), True)
    ours, floor = bench.times(command.run, BARE_PYTHON.run)
    return Figure(title or f"`{query}`", ours, "Python", floor)


def hunt(bench: Bench) -> Iterator[Figure]:
    yield cold(bench, bench.index(WORDS_ALPHA), "hunt maine")
    command = wordindex_command("hunt", "maine")
    expected = filter(set("maine").issuperset, bench.words(WORDS_ALPHA))
    require_same("hunt maine", sorted(command.lines()), list(expected))
    usages = bench.turns(command.usage, BARE_PYTHON.usage)
    ours, floor = (median(usage.peak_bytes for usage in side) for side in usages)
    yield Figure("`hunt maine`, peak memory", ours, "Python", floor, "bytes")
    yield cold(bench, bench.index(ENABLE1, "compact"), "hunt maine", "`hunt maine`, compact")


def games(bench: Bench) -> Iterator[Figure]:
    yield cold(bench, bench.index(WORDS_ALPHA), "match 'c?t*'")
    yield cold(bench, bench.index(ENABLE2K), "grid pers/latg/sine/ters")
    yield cold(bench, bench.index(ENABLE2K), "wordle crane:-y--g")
    records = sorted(bench.records("positions.tsv"), key=lambda record: int(record["n_moves"]))
    middling = records[len(records) // 2]["cgp"]
    yield cold(bench, bench.index(ENABLE1), f"moves '{middling}'", "`moves`")


def builtin_list(bench: Bench) -> Iterator[Figure]:
    yield cold(bench, BUILTIN, "ladder cold warm")
    yield cold(bench, BUILTIN, "puzzle bee")


def definitions(bench: Bench) -> Iterator[Figure]:
    path, wordnet = bench.folder / "defined.widx", system_file("/usr/share/wordnet")
    wordindex_command("build", BUILTIN, "--annotate", wordnet, "--definitions", "-o", path).run()
    yield cold(bench, path, "define geese")


MEASUREMENTS = hunt, games, builtin_list, definitions
