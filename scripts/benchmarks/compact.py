"""The compact profile's size and speed, and what a large alphabet costs."""

import gzip
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import wordindex

from . import inputs
from .baselines import fst
from .build import polish_list
from .errors import UnavailableError, require_same
from .processes import Command, process_times, script, wordindex_command
from .report import SHARE_ONLY, Row, Target, at_most, row, size
from .startup import ROUNDS
from .timing import race_queries, seconds
from .workspace import ENABLE1, WORDS_ALPHA, Workspace

DEBIAN_LISTS = Path("/usr/share/dict")
EFRT = "npm/node_modules/efrt"
PACK_WITH_EFRT = """
const words = require("fs").readFileSync(0, "utf8").split(/\\s+/).filter(Boolean);
process.stdout.write(require(process.argv[1]).pack(words));
"""
CHINESE_WORDS = 100
Ask = Callable[[wordindex.Index, str], object]


def kilobytes(byte_count: float) -> str:
    return f"{byte_count / 1000:,.0f} KB"


def size_row(space: Workspace, source: Path) -> Row:
    path = space.index_path(source, "compact")
    if not path.exists():
        space.build_command(source, "compact").run()
    words = {word.lower() for word in source.read_text("utf-8").split() if word.isalpha()}
    with wordindex.open(path) as index:
        require_same(f"the words of {source.name}", set(index), words)
    gzipped = len(gzip.compress("".join(f"{word}\n" for word in sorted(words)).encode(), 9))
    work = f"file size, {source.stem}"
    return row(work, path.stat().st_size, "`gzip -9`", gzipped, at_most(0.6), kilobytes)


def sizes(space: Workspace) -> Iterator[Row]:
    for name in (ENABLE1, WORDS_ALPHA):
        yield size_row(space, space.data_file(name))
    for name in ("ngerman", "french"):
        if not (DEBIAN_LISTS / name).exists():
            raise UnavailableError(f"Debian's `w{name}` is not installed")
        yield size_row(space, DEBIAN_LISTS / name)


def against_efrt(space: Workspace) -> Iterator[Row]:
    if not (node := shutil.which("node")):
        raise UnavailableError("no `node`")
    pack = Command([node, "-e", PACK_WITH_EFRT, space.peer_file(EFRT)], space.data_file(ENABLE1))
    ours, theirs = space.index(ENABLE1, "compact").stat().st_size, len(gzip.compress(pack.run(), 9))
    smaller = replace(SHARE_ONLY, text="smaller", holds=lambda ours, base: ours < base)
    yield row("file size, enable1", ours, "`efrt`, gzipped", theirs, smaller, kilobytes)


def polish_build(space: Workspace) -> Iterator[Row]:
    source = polish_list(space)
    if not find_spec("ducer"):
        raise UnavailableError("`ducer` is not installed")
    scripts = [script(fst, source, "polish.fst", way) for way in ("plain", "tuned")]
    sides = space.build_command(source, "compact"), *scripts
    rounds = [[side.usage() for side in sides] for _ in range(2)]
    ours, *bases = (
        min(each, key=lambda usage: usage.seconds) for each in zip(*rounds, strict=True)
    )
    work = "`build --profile compact` of Polish, whole process"
    for base, name, target in zip(
        bases, ("a script with `ducer`", "the same, tuned"), (at_most(1.5), SHARE_ONLY), strict=True
    ):
        yield row(work, ours.seconds, name, base.seconds, target)
        yield row("the same, peak memory", ours.peak_bytes, name, base.peak_bytes, target, size)
    yield size_row(space, source)


def hunt_process(space: Workspace) -> Iterator[Row]:
    sides = [
        wordindex_command("hunt", "maine", "-i", space.index(ENABLE1, profile))
        for profile in ("compact", "full")
    ]
    require_same("hunt maine", *(side.lines() for side in sides))
    ours, base = process_times(sides, ROUNDS)
    yield row("`wordindex hunt maine`, whole process", ours, "`full`", base, at_most(1.25))


def race_indexes(
    paths: list[Path], baseline: str, title: str, ask: Ask, queries: list[str], target: Target
) -> Row:
    sides = [partial(ask, wordindex.open(path)) for path in paths]
    ours, base = race_queries(title, sides, queries, rounds=21)
    return row(title, ours, baseline, base, target)


def best_move(index: wordindex.Index, cgp: str) -> str:
    return "".join(map(str, index.moves(cgp, limit=1)))


def warm_queries(space: Workspace) -> Iterator[Row]:
    words, cgps = space.words(ENABLE1), [position.cgp for position in space.positions()]
    paths = [space.index(ENABLE1, "compact"), space.index(ENABLE1)]
    race, index = partial(race_indexes, paths, "`full`"), wordindex.Index
    yield race("`word in index`", index.__contains__, inputs.lookups(words, 50_000), at_most(1.2))
    yield race("`index.hunt`", index.hunt, inputs.letter_sets(words, 7, 200), at_most(1.2))
    yield race("`index.rack`", index.rack, inputs.racks(7, 1, 200), at_most(1.2))
    yield race("`index.grid_score`", index.grid_score, inputs.boards(4, 5000), at_most(1.2))
    yield race("`index.moves`, the best", best_move, cgps, at_most(1.2))
    yield race("`index.match`", index.match, inputs.patterns(words, 3), SHARE_ONLY)
    ours, base = (
        min(seconds(partial(best_move, wordindex.open(path), cgps[0])) for _ in range(3))
        for path in paths
    )
    yield row("the first `index.moves`", ours, "`full`", base, SHARE_ONLY)


def large_alphabet(space: Workspace) -> Iterator[Row]:
    words, draw = space.words(ENABLE1), inputs.generator("chinese")
    han = [chr(point) for point in range(0x4E00, 0x9FA6)]
    chinese = ["".join(draw.choices(han, k=draw.randint(2, 4))) for _ in range(CHINESE_WORDS)]
    wordindex.build([*words, *chinese], mixed := space.folder / "mixed.widx")
    race = partial(race_indexes, [mixed, space.index(ENABLE1)], "enable1 alone")
    also, index = f", with {CHINESE_WORDS} Chinese words", wordindex.Index
    boards = ["ser?/a???/t?ne/slid"], inputs.boards(4, 300, inputs.BOARD_TILES)
    yield race(f"`index.hunt`{also}", index.hunt, inputs.letter_sets(words, 7, 200), at_most(1.5))
    yield race(f"`index.match`{also}", index.match, inputs.patterns(words, 3), at_most(1.5))
    yield race(f"`index.grid`{also}", index.grid, boards[1], at_most(1.5))
    yield race("the same, five blanks", long_words, boards[0], at_most(1.5))


def long_words(index: wordindex.Index, board: str) -> object:
    """Longer than the Chinese ones, which blanks could spell, so that both sides agree."""
    return index.grid(board, min_length=5)


MEASUREMENTS = {
    "file sizes": sizes,
    "file size, against `efrt`": against_efrt,
    "the Polish list": polish_build,
    "`wordindex hunt`, whole process": hunt_process,
    "warm queries": warm_queries,
    "a large alphabet": large_alphabet,
}
