"""How well the built-in list knows everyday words, and what ranks, tags and definitions cost."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import wordindex

from . import inputs
from .baselines import wordle
from .errors import UnavailableError
from .processes import process_times, wordindex_command
from .report import SHARE_ONLY, Row, at_most, bounded_row, row
from .startup import ROUNDS
from .timing import answer_each, typical_times
from .workspace import ENABLE2K, Workspace

WORDNET = Path("/usr/share/wordnet")
Clues = tuple[tuple[str, str], ...]


def bee(space: Workspace) -> Iterator[Row]:
    days = space.data_file("bee_days.tsv").read_text("utf-8").splitlines()[1:]
    shared = listed = 0
    with wordindex.open() as index:
        for letters, *answers in map(str.split, days):
            ours = index.bee(letters, only="common")
            shared += len(set(ours) & set(answers))
            listed += len(ours) + len(answers)
    work = f"`bee --only common`, F1 on {len(days)} published days"
    yield bounded_row(work, 2 * shared / listed, "{:.3f}", least=0.88)


def coverage(space: Workspace) -> Iterator[Row]:
    with wordindex.open() as index:
        missing = index.check(space.words(ENABLE2K)).count(False)
    yield bounded_row("ENABLE2K words missing", missing, "{:,}", most=10)


def play(choose: Callable[[Clues], str | None], answers: list[str]) -> Counter[int]:
    """How many games took each number of guesses. Running out of words is a lost game, of 7."""
    choose, games = cache(choose), Counter[int]()
    for answer in answers:
        clues: Clues = ()
        while (guess := choose(clues)) not in (answer, None):
            clues += ((guess, wordle.marks(guess, answer)),)
        games[len(clues) + 1 if guess else max(7, len(clues) + 1)] += 1
    return games


def first_suggestion(index: wordindex.Index, clues: Clues) -> str | None:
    return next((best.word for best in index.wordle_suggest(clues, limit=1)), None)


def mean(games: Counter[int]) -> float:
    return sum(games.elements()) / games.total()


def wordle_games(space: Workspace) -> Iterator[Row]:
    answers = space.words("wordle_answers.txt")
    with wordindex.open() as index:
        games = play(partial(first_suggestion, index), answers)
        guesses = index.match("?????")
        wordindex.build([*index, *answers], told := space.folder / "told.widx",
                        annotate=[index], tags={"answers": answers})  # fmt: skip
    yield bounded_row(
        f"Wordle, mean guesses in {len(answers):,} games", mean(games), "{:.3f}", most=3.62
    )
    lost = sum(guessed > 6 for guessed in games.elements()) / games.total()
    yield bounded_row("the same, games past six", lost, "{:.2%}", most=0.003)
    with wordindex.open(told) as index:
        ours = mean(play(partial(first_suggestion, index), answers))
    base = mean(play(wordle.GreedyEntropy(sorted({*guesses, *answers}), answers).choose, answers))
    yield row(
        "the same, `answers` tagged", ours, "greedy entropy", base, at_most(1), "{:.3f}".format
    )


def filtered(space: Workspace) -> Iterator[Row]:
    with wordindex.open() as index:
        for name, ask, queries in (
            ("`index.hunt`", index.hunt, inputs.letter_sets(space.words(ENABLE2K), 7, 200)),
            ("`index.rack`", index.rack, inputs.racks(7, 0, 500)),
            ("`index.rack`, one blank", index.rack, inputs.racks(7, 1, 200)),
        ):
            sides = [
                partial(answer_each, each, queries) for each in (partial(ask, only="common"), ask)
            ]
            ours, base = (taken / len(queries) for taken in typical_times(sides, 21))
            yield row(f'{name}, `only="common"`', ours, "no filter", base, at_most(1.3))


def compact_size(space: Workspace) -> Iterator[Row]:
    path = space.folder / "builtin-compact.widx"
    wordindex_command("build", "@builtin", "--profile", "compact", "-q", "-o", path).run()
    work = "the built-in list as `compact`, with ranks and tags"
    yield bounded_row(work, path.stat().st_size / 1000, "{:,.0f} KB", most=600)


def processes(space: Workspace) -> Iterator[Row]:
    if not WORDNET.is_dir():
        raise UnavailableError("Debian's `wordnet-base` is not installed")
    path = space.folder / "defined.widx"
    wordindex_command(
        "build", "@builtin", "--annotate", WORDNET, "--definitions", "-q", "-o", path
    ).run()
    queries = ("hunt", "maine"), ("define", "geese"), ("wordle", "--suggest", "--limit", "5")
    commands = [wordindex_command(*query, "-i", path) for query in queries]
    base, define, opening = process_times(commands, ROUNDS)
    yield row("`wordindex define geese`, whole process", define, "`hunt`", base, at_most(1.15))
    yield row("`wordindex wordle --suggest`, no guess yet", opening, "`hunt`", base, SHARE_ONLY)


MEASUREMENTS = {
    "Spelling Bee": bee,
    "ENABLE2K": coverage,
    "Wordle": wordle_games,
    "a filter by tag": filtered,
    "file size": compact_size,
    "whole processes": processes,
}
