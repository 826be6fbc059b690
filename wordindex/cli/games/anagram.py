"""`anagram`: words, or phrases, that use all the letters."""

from __future__ import annotations

import sys
from time import monotonic

from wordindex.base.arguments import quoted
from wordindex.cli.answers import Answer, Words
from wordindex.cli.declarations import (
    LISTING,
    NUMBER,
    RULES,
    TEXT,
    TEXTS,
    Option,
    Query,
)
from wordindex.cli.games.rack import Racked
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.progress import ProgressLine
    from wordindex.cli.terminal.screen import Screen


_SHORTEST_JUMBLE, _MOST_JUMBLES, _SHOWN_FOR_A_JUMBLE = 3, 8, 3
_LIKELY_A_PHRASE = 8
_FLUSHED_SINGLY = 32
_SECONDS_BETWEEN_FLUSHES = 0.05


class Anagrams(Racked):
    mark_means = None
    of_a_puzzle = True


class Phrases(Answer):
    streamed = True

    def __init__(
        self, query: str, phrases: Iterator[tuple[str, ...]], progress: ProgressLine | None
    ) -> None:
        super().__init__(query)
        self._phrases = _clearing(phrases, progress) if progress else phrases

    def _stream(self) -> Iterator[tuple[str, ...]]:
        flushed = monotonic()
        for phrase in self._phrases:
            self.count += 1
            yield phrase
            if self.count <= _FLUSHED_SINGLY or monotonic() - flushed > _SECONDS_BETWEEN_FLUSHES:
                sys.stdout.flush()
                flushed = monotonic()

    def objects(self) -> Iterable[Fields]:
        return ({"phrase": " ".join(words), "words": words} for words in self._stream())

    def write(self, prefix: str) -> None:
        sys.stdout.writelines(f"{prefix}{' '.join(words)}\n" for words in self._stream())

    def draw(self, screen: Screen) -> Iterator[str]:
        return screen.phrases(self._stream())


def _clearing(phrases: Iterator[tuple[str, ...]], line: ProgressLine) -> Iterator[tuple[str, ...]]:
    shares_the_terminal = sys.stdout.isatty()
    try:
        for phrase in phrases:
            if shares_the_terminal:
                line.clear()
            yield phrase
    finally:
        line.clear()


def ask(asker: Asker, *parts: str) -> Answer:
    letters = " ".join(parts)
    if asker.on_terminal:
        _hint_at_lengths(asker, letters)
    if "words" in asker.options or "lengths" in asker.options:
        return _ask_for_phrases(asker, letters)
    if "include" in asker.options:
        raise QueryError("--include is for phrases; add --words N")
    options = asker.call.given("rules") | asker.filters
    results = asker.index.anagram(letters, scored=asker.shows_points, **options)
    if asker.on_terminal and not results:
        _hint_at_phrases(asker, letters.replace(",", " ").split())
    return (Anagrams if asker.shows_points else Words)(letters, results)


def _hint_at_lengths(asker: Asker, letters: str) -> None:
    """Numbers among the letters: `--lengths 4 5` has left one there, or the option is missing."""
    numbers = [n for n in _between_separators(letters) if n.isdecimal()]
    if numbers and numbers[0][0] not in asker.index.info().alphabet:
        lengths = ",".join(_between_separators(asker.options.get("lengths", "")) + numbers)
        asker.note(f"Hint: for the words' lengths, write --lengths {lengths}")


def _hint_at_phrases(asker: Asker, pieces: list[str]) -> None:
    """Pieces that make no word together may be a puzzle each, or the letters of a phrase."""
    if not 1 < len(pieces) <= _MOST_JUMBLES or min(map(len, pieces)) < _SHORTEST_JUMBLE:
        if len(letters := "".join(pieces)) >= _LIKELY_A_PHRASE and letters.isalpha():
            asker.note("Hint: for a phrase, add --words 2, or its words' lengths: --lengths 4,5")
        return
    options: dict[str, Any] = {"timeout": asker.timeout}
    options |= {"sort": "common", "limit": _SHOWN_FOR_A_JUMBLE}
    if "offensive" in asker.index.info().tags:
        options["hide"] = "offensive"
    lines = [
        f"Hint: the {len(pieces)} pieces were taken as one word. For phrases, add --words "
        f"{len(pieces)}. Each piece alone gives:"
    ]
    for piece in pieces:
        lines.append(f"  {piece}: {', '.join(asker.index.anagram(piece, **options)) or 'no word'}")
    asker.note("\n".join(lines))


def _ask_for_phrases(asker: Asker, letters: str) -> Answer:
    options = asker.call.given("include") | asker.filters
    if "lengths" not in asker.options:
        options["max_words"] = asker.options["words"]
    elif "words" in asker.options:
        raise QueryError("--lengths already says how many words there are; leave out --words")
    else:
        options["lengths"] = _lengths(asker.options["lengths"])
    if asker.counting:
        return Answer(letters, count=asker.index.count_phrases(letters, **options))
    if asker.fits and asker.index.info().weighted:
        options.setdefault("sort", "common")
    return Phrases(letters, asker.index.phrases(letters, **options), asker.progress)


def _between_separators(text: str) -> list[str]:
    return text.replace(",", " ").replace("-", " ").split()


def _lengths(text: str) -> list[int]:
    """As a crossword gives them: 3,5 or (3-5)."""
    numbers = _between_separators(text.strip("() "))
    if not numbers or not all(each.isdecimal() and len(each) < 4 for each in numbers):
        raise QueryError(f"--lengths takes each word's length, such as 3,5, not {quoted(text)}")
    return list(map(int, numbers))


COMMAND = Query(
    "anagram LETTERS...",
    "Jumble and anagrams: words or phrases that use all the letters.\n\n"
    "? is a blank. For some of the letters, use `rack`.",
    [
        "listen",
        "dormitory --words 2",
        "dormitory --lengths 5,4 --match 'd???? r???'",
        "'Clint Eastwood' --words 3 --include old --sort common",
    ],
    [
        Option("--words", NUMBER, "Allow phrases of up to N words."),
        Option("--lengths", TEXT, "Phrases of words this long, in order.", metavar="N,N"),
        Option("--include", TEXTS, "A word that each phrase must have.", metavar="WORD"),
        RULES,
        *LISTING,
    ],
    ask,
)
