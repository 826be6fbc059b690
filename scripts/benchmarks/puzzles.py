"""Phrase anagrams, batches, Spelling Bee and Wordle."""

import os
import shutil
from collections.abc import Iterator
from dataclasses import replace

import wordindex

from . import inputs
from .baselines import scans, word_set, wordle
from .errors import UnavailableError, require_same
from .processes import Command, process_times, script
from .report import Row, at_most, row, times_faster
from .startup import query_command, startup_row
from .timing import race_queries
from .workspace import ENABLE2K, WORDS_ALPHA, Workspace

PHRASE = "clinteastwoodmovie"
SUGGESTIONS = 10
Clue = tuple[str, str]


def find_wordplay() -> str:
    # Debian installs it among the games, which are not on every user's path.
    found = shutil.which("wordplay", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if found is None:
        raise UnavailableError("`wordplay` is not installed")
    return found


def printed_phrases(command: Command) -> list[list[str]]:
    return sorted(sorted(line.lower().split()) for line in command.lines())


def phrases(space: Workspace) -> Iterator[Row]:
    # Without a and v it would leave out repeated words and words with no vowel.
    wordplay = Command([find_wordplay(), PHRASE, "-savd3", "-f", space.data_file(ENABLE2K)])
    command = query_command(space.index(ENABLE2K), "anagram", PHRASE, "--words", "3")
    work = f"`wordindex anagram {PHRASE} --words 3`, whole process"
    require_same(work, printed_phrases(command), printed_phrases(wordplay))
    ours, base = process_times([command, wordplay], rounds=3)
    yield row(work, ours, "`wordplay`", base, times_faster(10))


def check_batch(space: Workspace) -> Iterator[Row]:
    queries = space.folder / "lookups.txt"
    lookups = inputs.lookups(space.words(WORDS_ALPHA), 1_000_000)
    queries.write_text("\n".join(lookups) + "\n", encoding="utf-8")
    check = query_command(space.index(WORDS_ALPHA), "check", "-")
    # Some of the words are invalid, which is exit status 1.
    command = replace(check, stdin=queries, statuses=(1,))
    usual = replace(script(word_set, space.data_file(WORDS_ALPHA)), stdin=queries)
    work = "`wordindex check -`, 1 million words, whole process"
    require_same(work, command.lines(), usual.lines())
    ours, base = process_times([command, usual], rounds=3)
    yield row(work, ours, "a script with a set", base, at_most(1))


def suggest(space: Workspace) -> Iterator[Row]:
    words = [word for word in space.words(ENABLE2K) if len(word) == 5]
    clues = [(guess, wordle.marks(guess, word)) for guess, word in inputs.wordle_openings(words, 3)]
    work = "`index.wordle_suggest` after one guess"

    def ours(clue: Clue) -> list[tuple[str, float]]:
        best = index.wordle_suggest([clue], limit=SUGGESTIONS)
        return [(guess.word, round(guess.expected, 6)) for guess in best]

    def plain(clue: Clue) -> list[tuple[str, float]]:
        return [(word, round(left, 6)) for word, left in wordle.suggest(words, *clue, SUGGESTIONS)]

    with wordindex.open(space.index(ENABLE2K)) as index:
        our_time, base = race_queries(work, [ours, plain], clues, rounds=2)
    yield row(work, our_time, "plain Python", base, times_faster(50))


def bee_process(space: Workspace) -> Iterator[Row]:
    letters = "raegint"
    command = query_command(space.index(ENABLE2K), "bee", letters)
    require_same("bee", command.lines(), scans.bee(space.words(ENABLE2K), letters))
    yield startup_row(f"bee {letters}", command, 1.75)


def wordle_process(space: Workspace) -> Iterator[Row]:
    clue = "crane:-y--g"
    command = query_command(space.index(ENABLE2K), "wordle", clue)
    expected = wordle.candidates(space.words(ENABLE2K), *clue.split(":"))
    require_same("wordle", command.lines(), expected)
    yield startup_row(f"wordle {clue}", command, 1.75)


MEASUREMENTS = {
    "`wordindex anagram --words 3`, whole process": phrases,
    "`wordindex check -`, whole process": check_batch,
    "`index.wordle_suggest`": suggest,
    "`wordindex bee`, whole process": bee_process,
    "`wordindex wordle`, whole process": wordle_process,
}
