"""Start-up, and the word queries: hunt, rack, complete and membership."""

import gzip
import statistics
from collections.abc import Iterator
from functools import partial
from importlib.resources import files
from string import ascii_lowercase

import marisa_trie

import wordindex

from . import inputs
from .baselines import scans, signatures, trie
from .baselines.completion import Completer
from .errors import require_same
from .processes import process_times, script
from .report import (
    FASTER,
    SHARE_ONLY,
    Row,
    at_most,
    extra_under,
    row,
    size,
    times_faster,
)
from .startup import (
    FLOOR,
    FLOOR_NAME,
    PIP_23,
    against_floor,
    first_query,
    query_command,
    startup_row,
)
from .timing import interleave, race, race_queries
from .workspace import WORDS_ALPHA, Workspace


def hunt_process(space: Workspace) -> Iterator[Row]:
    command = query_command(space.index(WORDS_ALPHA), "hunt", "maine")
    usual = script(trie, space.data_file(WORDS_ALPHA), "maine")
    require_same("hunt maine", command.lines(), usual.lines())
    yield startup_row("hunt maine", command, 1.4)
    older = query_command(space.index(WORDS_ALPHA), "hunt", "maine", launcher=PIP_23)
    yield against_floor("the same, installed by pip 23", older, SHARE_ONLY)

    usages = interleave([command.usage, FLOOR.usage], rounds=5)
    ours, floor = (statistics.median(usage.peak_bytes for usage in side) for side in usages)
    yield row("`wordindex hunt maine`, peak memory", ours, FLOOR_NAME, floor, extra_under(10), size)

    ours, base = process_times([command, usual], rounds=3)
    yield row("the same, time", ours, "a script that builds a dict trie", base, times_faster(20))


def hunt(space: Workspace) -> Iterator[Row]:
    words = space.words(WORDS_ALPHA)
    walk = partial(trie.hunt, trie.build(words))
    baseline = "walking a dict trie"
    with wordindex.open(space.index(WORDS_ALPHA)) as index:
        times = {
            count: race_queries("hunt", [index.hunt, walk], inputs.letter_sets(words, count, 40))
            for count in range(5, 10)
        }
    ours, base = map(statistics.fmean, zip(*times.values(), strict=True))
    yield row("`index.hunt`, 5 to 9 letters", ours, baseline, base, times_faster(10))
    for count, (ours, base) in times.items():
        yield row(f"of which {count} letters", ours, baseline, base, times_faster(10))


def rack(space: Workspace) -> Iterator[Row]:
    look_up = partial(signatures.rack, signatures.build(space.words(WORDS_ALPHA)))
    with wordindex.open(space.index(WORDS_ALPHA)) as index:
        for blanks, count in enumerate((500, 100, 20)):
            work = f"`index.rack`, 7 tiles, {blanks} of them blank"
            ours, base = race_queries(work, [index.rack, look_up], inputs.racks(7, blanks, count))
            yield row(work, ours, "subsets in a signature dict", base, FASTER)


def builtin_weights() -> dict[str, int]:
    text = gzip.decompress((files("wordindex") / "data" / "english.tsv.gz").read_bytes()).decode()
    return {word: int(weight) for word, weight, *_ in map(str.split, text.splitlines())}


def complete(_: Workspace) -> Iterator[Row]:
    weights = builtin_weights()
    completer = Completer(weights)
    prefixes = {"1 letter": ascii_lowercase, "2 letters": inputs.prefixes(list(weights), 2, 100)}
    with wordindex.open() as index:
        sides = [partial(side.complete, limit=10) for side in (index, completer)]
        for length, queries in prefixes.items():
            work = f"`index.complete`, top 10 for {length}"
            ours, base = race_queries(work, sides, queries)
            yield row(work, ours, "ranking marisa's `keys`", base, times_faster(20))


def membership(space: Workspace) -> Iterator[Row]:
    words = space.words(WORDS_ALPHA)
    queries = inputs.lookups(words, 100_000)
    bare = marisa_trie.Trie(words)
    work = "`word in index`"
    with wordindex.open(space.index(WORDS_ALPHA)) as index:
        sides = [lambda: [w in index for w in queries], lambda: [w in bare for w in queries]]
        ours, base = (best / len(queries) for best in race(work, sides))
    yield row(work, ours, "a bare marisa trie", base, at_most(3))


def worst_cases(space: Workspace) -> Iterator[Row]:
    words = space.words(WORDS_ALPHA)
    with wordindex.open(space.index(WORDS_ALPHA)) as index:
        for work, query, scan, queries in (
            ("`index.hunt`, 26 letters", index.hunt, scans.hunt, [ascii_lowercase]),
            ("`index.rack`, 7 blanks", index.rack, scans.rack, ["?" * 7]),
            ("`index.rack`, 20 tiles", index.rack, scans.rack, inputs.racks(20, 0, 3)),
        ):
            ours, base = race_queries(work, [query, partial(scan, words)], queries, rounds=3)
            yield row(work, ours, "one pass over the list", base, at_most(1.5))


MEASUREMENTS = {
    "`wordindex hunt`, whole process": hunt_process,
    "the first query after installing": first_query,
    "`index.hunt`": hunt,
    "`index.rack`": rack,
    "`index.complete`": complete,
    "`word in index`": membership,
    "the worst hunts and racks": worst_cases,
}
