"""How well the built-in list knows the words that people use, and the slips that they make."""

import gzip
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from statistics import fmean

import wordindex

from .. import inputs
from ..bench import Ask, Bench
from ..figures import Figure

TIMED_TYPOS = 500
LOST_GAME = 7
PUZZLES = ("rack", "hunt", "bee", "grid", "wordle")
FIRST_DAY, DAYS = date(2027, 1, 1), 730
MOST_PEOPLE = 0.8


def bee(bench: Bench) -> Iterator[Figure]:
    index, shared, listed = wordindex.open(), 0, 0
    for day in bench.records("bee_days.tsv"):
        ours, published = index.bee(day["letters"], only="common"), day["answers"].split()
        shared += len(set(ours) & set(published))
        listed += len(ours) + len(published)
    yield Figure("`bee --only common`, F1", 2 * shared / listed, unit="share")


def wordle_games(bench: Bench) -> Iterator[Figure]:
    index = wordindex.open()

    @cache
    def choose(clues: tuple[tuple[str, str], ...]) -> str | None:
        return next((best.word for best in index.wordle_suggest(clues, limit=1)), None)

    def guesses(answer: str) -> int:
        clues = ()
        while (guess := choose(clues)) not in (answer, None):
            clues += ((guess, index.marks(guess, answer)),)
        return len(clues) + 1 if guess else max(LOST_GAME, len(clues) + 1)

    games = list(map(guesses, bench.words("wordle_answers.txt")))
    yield Figure("Wordle, mean guesses", fmean(games), unit="mean")
    yield Figure("Wordle, games won", fmean(count < LOST_GAME for count in games), unit="share")


def two_years(index: wordindex.Index, kind: str) -> list[wordindex.Puzzle]:
    days = (FIRST_DAY + timedelta(count) for count in range(DAYS))
    return [index.puzzle(kind, seed=day.isoformat()) for day in days]


def puzzles(bench: Bench) -> Iterator[Figure]:
    with gzip.open(bench.data_file("words_known.tsv.gz"), "rt", encoding="utf-8") as file:
        known = {word: float(share) for word, share in map(str.split, list(file)[1:])}
    builtin = wordindex.open()
    rude = {word for tag in ("adult", "offensive") for word in builtin.complete("", only=tag)}
    for name, index in ("built in", builtin), ("enable1", bench.open("enable1.txt")):
        count = 0
        for kind in PUZZLES:
            answers = [word for puzzle in two_years(index, kind) for word in puzzle.answers]
            count += sum(word in rude for word in answers)
            if index is builtin:
                obscure = fmean(known[word] < MOST_PEOPLE for word in answers if word in known)
                yield Figure(f"Obscure answers, `puzzle {kind}`", obscure, unit="rate")
        yield Figure(f"Adult or offensive answers, {name}", count, unit="count")


def held_out_typos(bench: Bench, words: set[str]) -> dict[str, str]:
    typos = inputs.real_typos(files(bench.peer_package("codespell_lib")), words)
    return {typo: meant for typo, meant in typos.items() if inputs.is_held_out(meant)}


def load_symspell(bench: Bench, words: set[str]) -> Ask:
    """With our words and its own counts."""
    symspellpy = bench.peer_package("symspellpy")
    text = (files(symspellpy) / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    counts = dict(map(str.split, text.splitlines()))
    speller = symspellpy.SymSpell(max_dictionary_edit_distance=2)
    for word in sorted(words):
        speller.create_dictionary_entry(word, int(counts.get(word, 1)))
    return lambda typo: [found.term for found in speller.lookup(typo, symspellpy.Verbosity.ALL)]


def typos(bench: Bench) -> Iterator[Figure]:
    index = wordindex.open()
    words = set(index.complete("", hide="offensive"))
    meant, symspell = held_out_typos(bench, words), load_symspell(bench, words)
    ours, theirs = (
        fmean(suggest(typo)[:1] == [word] for typo, word in meant.items())
        for suggest in (index.suggest, symspell)
    )
    yield Figure("Typos, first suggestion right", ours, "symspellpy", theirs, "share")
    yield bench.race_queries(
        "`suggest`, all within two edits",
        index.suggest,
        "symspellpy",
        symspell,
        inputs.generator("typos").sample(list(meant), TIMED_TYPOS),
        form=lambda answers: list(map(set, answers)),
    )


MEASUREMENTS = bee, wordle_games, puzzles, typos
