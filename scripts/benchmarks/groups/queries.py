"""Each kind of search, beside the best other way that we know to get the same answers."""

from collections.abc import Iterator
from functools import partial
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import marisa_trie

import wordindex

from .. import inputs
from ..baselines import word_set
from ..baselines.words import Signatures, Trie, expression
from ..bench import ENABLE2K, WORDS_ALPHA, Bench, require_same
from ..commands import Command, script, wordindex_command
from ..figures import Figure


def membership(bench: Bench) -> Iterator[Figure]:
    words, index = bench.words(WORDS_ALPHA), bench.open(WORDS_ALPHA)
    queries, bare = inputs.lookups(words, 100_000), marisa_trie.Trie(words)
    yield bench.race(
        "`word in index`",
        lambda: [word in index for word in queries],
        "marisa-trie",
        lambda: [word in bare for word in queries],
        len(queries),
    )


def hunt(bench: Bench) -> Iterator[Figure]:
    words, index = bench.words(WORDS_ALPHA), bench.open(WORDS_ALPHA)
    queries = [letters for size in range(5, 10) for letters in inputs.letter_sets(words, size, 40)]
    work = "`hunt`, 5 to 9 letters"
    yield bench.race_queries(work, index.hunt, "dict trie", Trie(words).hunt, queries)


def rack(bench: Bench) -> Iterator[Figure]:
    index, table = bench.open(WORDS_ALPHA), Signatures(bench.words(WORDS_ALPHA))
    for work, blanks, count in (("`rack`, no blank", 0, 500), ("`rack`, two blanks", 2, 20)):
        racks = inputs.racks(7, blanks, count)
        yield bench.race_queries(work, index.rack, "dict of signatures", table.rack, racks)


def match(bench: Bench) -> Iterator[Figure]:
    words, index = bench.words(WORDS_ALPHA), bench.open(WORDS_ALPHA)
    text, patterns = "\n".join(words), inputs.patterns(words)
    sides = []
    for pattern in patterns:
        ours, compiled = partial(index.match, pattern), expression(pattern)
        whole_text = partial(compiled.findall, text)
        require_same(pattern, ours(), whole_text())
        sides += [ours, whole_text, lambda fits=compiled.match: list(filter(fits, words))]
    times = bench.times(*sides)
    quicker_scans = map(min, times[1::3], times[2::3])
    yield Figure("`match`", geometric_mean(times[::3]), "`re`", geometric_mean(quicker_scans))


def grid(bench: Bench) -> Iterator[Figure]:
    boggle, index = bench.peer_package("cpp_boggle", "hybrid-boggle"), bench.open(ENABLE2K)
    # The scorer holds only a raw pointer to its trie, which this name keeps alive.
    trie = boggle.Trie.create_from_file(str(bench.data_file(ENABLE2K)))
    score = boggle.Boggler44(trie).score
    for kind, boards in (
        ("random", inputs.boards(4, 20_000)),
        ("dense", inputs.dense_boards(4000)),
    ):
        work = f"`grid_score`, {kind} 4x4"
        yield bench.race_queries(work, index.grid_score, "hybrid-boggle", score, boards)


def unrivalled(bench: Bench) -> Iterator[Figure]:
    """The searches for which we know no peer."""
    index, enable = wordindex.open(), bench.open(ENABLE2K)
    words, days = list(index), [f"day {day}" for day in range(365)]
    prefixes, ends = inputs.prefixes(words, 2, 100), inputs.ladder_ends(words, 100)
    suggest, games = partial(enable.wordle_suggest, limit=10), inputs.wordle_openings(enable, 3)
    likeliest = partial(index.match, sort="probability", limit=100)
    yield bench.alone("`complete`, top 10", partial(index.complete, limit=10), prefixes)
    yield bench.alone("`wordle_suggest`, second guess", suggest, games)
    yield bench.alone("`ladder`", lambda pair: index.ladder(*pair), ends)
    yield bench.alone("`boxed`", index.boxed, ["rme/wcl/tgk/api"])
    yield bench.alone("The 100 likeliest sevens", likeliest, ["???????"])
    yield bench.alone("`puzzle`, a bee", lambda day: index.puzzle("bee", seed=day).answers, days)
    yield bench.alone("`puzzle`, a grid", lambda day: index.puzzle("grid", seed=day).answers, days)

    def two_years(kind: str) -> object:
        with TemporaryDirectory() as folder:
            return index.calendar(kind, f"{folder}/days", start="2030-01-01", end="2031-12-31")

    yield bench.alone("`calendar`, two years of grids", two_years, ["grid"])
    yield bench.alone("`levels`, 1,000", partial(index.levels, seed=1), [1000])


def phrases(bench: Bench) -> Iterator[Figure]:
    letters = "clinteastwoodmovie"
    # Without a and v it would leave out repeated words and words with no vowel.
    wordplay = Command(bench.peer("wordplay"), letters, "-savd3", "-f", bench.data_file(ENABLE2K))
    ours = wordindex_command("anagram", letters, "--words", "3", "-i", bench.index(ENABLE2K))

    def in_order(output: bytes) -> list[list[bytes]]:
        return sorted(sorted(line.split()) for line in output.lower().splitlines())

    work = f"`wordindex anagram {letters} --words 3`"
    yield bench.race(work, ours.run, "wordplay", wordplay.run, form=in_order)


def batch(bench: Bench) -> Iterator[Figure]:
    queries = bench.folder / "lookups.txt"
    queries.write_text("\n".join(inputs.lookups(bench.words(WORDS_ALPHA), 1_000_000)) + "\n")
    # Some of the words are invalid, which is exit status 1.
    ours = wordindex_command("check", "-", "-i", bench.index(WORDS_ALPHA), stdin=queries, status=1)
    plain = script(word_set, bench.data_file(WORDS_ALPHA), stdin=queries)
    work = "`wordindex check -`, a million words"
    yield bench.race(work, ours.run, "script with a set", plain.run, form=bytes.splitlines)


MEASUREMENTS = membership, hunt, rack, match, grid, phrases, batch, unrivalled
