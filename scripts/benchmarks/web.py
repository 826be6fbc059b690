"""The JavaScript reader, under Node."""

import gzip
import json
import shutil
import statistics
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import wordindex

from . import inputs
from .compact import EFRT, PACK_WITH_EFRT
from .errors import UnavailableError, require_same
from .processes import Command, wordindex_command
from .report import SPEEDUP_ONLY, Row, at_most, bounded_row, duration, row, size, times_faster
from .timing import interleave, seconds, typical
from .workspace import ENABLE1, Workspace

PROBES = Path(__file__).with_name("probes")
TRIE = "npm/node_modules/trie-prefix-tree"
PROCESSES = 11
OPENING = "`open` and the first `has`"
MAX_GZIPPED_KB = 15


def node() -> str:
    if not (path := shutil.which("node")):
        raise UnavailableError("no `node`")
    return path


def site(space: Workspace) -> Path:
    folder = space.folder / "site"
    if not folder.exists():
        wordindex_command("web", folder, "-i", space.index(ENABLE1, "compact")).run()
    return folder


def plain_list(space: Workspace) -> Path:
    path = space.folder / "plain.txt"
    path.write_text("\n".join(space.words(ENABLE1)), encoding="utf-8")
    return path


def probe(space: Workspace, name: str, given: object, *arguments: str | Path) -> Any:
    (stdin := space.folder / "given.json").write_text(json.dumps(given, default=str))
    return json.loads(Command([node(), "--expose-gc", PROBES / name, *arguments], stdin).run())


def race_openings(space: Workspace, *baseline: str | Path) -> list[dict[str, float]]:
    """The median figures of our side and the baseline, each from fresh processes."""
    words, folder = space.words(ENABLE1), site(space)
    lookups, known = inputs.lookups(words, 1000), set(words)

    def sample(*side: str | Path) -> dict[str, float]:
        figures = probe(space, "web_opening.mjs", lookups, *side)
        require_same(OPENING, figures.pop("answers"), [word in known for word in lookups])
        return {**figures, "both": figures["importing"] + figures["opening"]}

    sides = ("ours", folder / "wordindex.js", folder / "words.widx"), baseline
    rounds = interleave([partial(sample, *side) for side in sides], PROCESSES)
    figures = [
        {name: statistics.median(each[name] for each in taken) for name in taken[0]}
        for taken in rounds
    ]
    for name in ("opening", "both"):
        times = [[each[name] for each in taken] for taken in rounds]
        figures[0][name], figures[1][name] = typical(times)
    return figures


def against_efrt(space: Workspace) -> Iterator[Row]:
    efrt, packed = space.peer_file(EFRT), space.folder / "packed.txt"
    packed.write_bytes(Command([node(), "-e", PACK_WITH_EFRT, efrt], plain_list(space)).run())
    module = Command([node(), "-p", "require.resolve(process.argv[1])", efrt]).lines()[0]
    ours, base = race_openings(space, "efrt", module, packed)
    yield row(OPENING, ours["opening"], "`efrt`'s `unpack`", base["opening"], times_faster(10))
    yield row("the same, with the import", ours["both"], "the same", base["both"], SPEEDUP_ONLY)


def against_a_set(space: Workspace) -> Iterator[Row]:
    ours, base = race_openings(space, "set", "", plain_list(space))
    no_slower = replace(times_faster(1), text="no slower")
    yield row(OPENING, ours["opening"], "splitting into a `Set`", base["opening"], no_slower)
    yield row("the same, with the import", ours["both"], "the same", base["both"], SPEEDUP_ONLY)
    yield Row("importing the modules", duration(ours["importing"]))
    for work, name in (("memory kept", "kept"), ("the same, after four queries", "keptLater")):
        yield row(work, ours[name], "that `Set`", base["kept"], at_most(0.2), size)


def race_in_node(
    space: Workspace, sides: list[str], queries: list[str], rounds: int, peer: Path | None = None
) -> tuple[list[float], Any]:
    """Each side's time a query, and the answers that they all gave."""
    job = {"site": site(space), "list": plain_list(space), "peer": peer}
    job |= {"sides": sides, "queries": queries, "rounds": rounds}
    results = probe(space, "web_queries.mjs", job)
    for other in results[1:]:
        require_same(sides[0], results[0]["answers"], other["answers"])
    return [each["seconds"] for each in results], results[0]["answers"]


def hunts(space: Workspace) -> Iterator[Row]:
    names = "a regular expression on each word", "one over the whole text"
    for count in (5, 7):
        queries = inputs.letter_sets(space.words(ENABLE1), count, 200)
        (ours, *bases), _ = race_in_node(space, ["hunt", "eachWord", "wholeText"], queries, 7)
        for name, base in zip(names, bases, strict=True):
            yield row(f"`hunt`, {count} letters", ours, name, base, times_faster(20))


def racks(space: Workspace) -> Iterator[Row]:
    peer, queries = space.peer_file(TRIE), inputs.racks(7, 1, 100)
    (ours, base), _ = race_in_node(space, ["rack", "trie"], queries, 5, peer)
    yield row("`rack`, 7 tiles with a blank", ours, "`trie-prefix-tree`", base, times_faster(20))


def grids(space: Workspace) -> Iterator[Row]:
    boards, index = inputs.dense_boards(50), wordindex.open(space.index(ENABLE1, "compact"))
    expected = [
        [
            {"word": each.word, "score": each.score, "path": [*map(list, each.path)]}
            for each in found
        ]
        for found in map(index.grid, boards)
    ]

    def in_node() -> float:
        (best,), answers = race_in_node(space, ["grid"], boards, 5)
        require_same("grid", answers, expected)
        return best

    def in_python() -> float:
        return min(seconds(lambda: list(map(index.grid, boards))) for _ in range(5)) / len(boards)

    ours, base = typical(interleave([in_node, in_python], 5))
    yield row("`grid`, dense 4x4, with paths", ours, "Python's `index.grid`", base, at_most(2))


def module_sizes(space: Workspace) -> Iterator[Row]:
    modules = [path.read_bytes() for path in sorted(site(space).glob("*.js"))]
    for work, parts in (
        (f"the {len(modules)} modules, each gzipped", modules),
        ("the same, gzipped as one", [b"".join(modules)]),
    ):
        kilobytes = sum(len(gzip.compress(part, 9)) for part in parts) / 1000
        yield bounded_row(work, kilobytes, "{:.1f} KB", most=MAX_GZIPPED_KB)


MEASUREMENTS = {
    "opening, against `efrt`": against_efrt,
    "opening and memory, against a `Set`": against_a_set,
    "`hunt`": hunts,
    "`rack`": racks,
    "`grid`": grids,
    "the modules' size": module_sizes,
}
