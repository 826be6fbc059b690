"""How well the built-in list knows the words that people use, and the slips that they make."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from statistics import fmean

import wordindex

from .. import inputs
from ..bench import Ask, Bench
from ..figures import Figure

TYPOS, TIMED_TYPOS = 3000, 500
LOST_GAME = 7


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


def real_typos(bench: Bench, words: set[str]) -> dict[str, str]:
    """codespell's typos that are no word, and have one correction, which is."""
    text = (files(bench.peer_package("codespell_lib")) / "data/dictionary.txt").read_text("utf-8")
    pairs = [
        (typo, meant)
        for typo, meant in (line.split("->") for line in text.splitlines())
        if meant in words and typo not in words and typo.isascii() and typo.isalpha()
    ]
    return dict(inputs.generator("typos").sample(pairs, TYPOS))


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
    meant, symspell = real_typos(bench, words), load_symspell(bench, words)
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
        list(meant)[:TIMED_TYPOS],
        form=lambda answers: list(map(set, answers)),
    )


MEASUREMENTS = bee, wordle_games, typos
