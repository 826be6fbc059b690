"""`marks`: what Wordle shows for a guess."""

from __future__ import annotations

from wordindex.cli.answers import Answer
from wordindex.cli.console import printable
from wordindex.cli.declarations import INDEX, JSON, Query
from wordindex.cli.terminal.style import BOLD, DIM, GREEN, REVERSE, YELLOW, pad, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import Index
    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Screen
    from wordindex.cli.terminal.style import Style

_COLOURS = {"g": (BOLD, GREEN), "y": (BOLD, YELLOW), "-": (DIM,)}


class Marks(Answer):
    def __init__(self, guess: str, answer: str, marks: str) -> None:
        super().__init__(f"{guess} {answer}", [marks])
        self.guess, self.answer, self.marks = guess, answer, marks

    def lines(self) -> Iterable[str]:
        return self.results

    def objects(self) -> Iterable[Fields]:
        return [{"guess": self.guess, "answer": self.answer, "marks": self.marks}]

    def draw(self, screen: Screen) -> Iterator[str]:
        """The answer is left out: it may have been passed in unseen."""
        tiles = marked_tiles(self.guess, self.marks, screen.index, screen.style)
        under = (pad(f" {mark}", width_of(t)) for t, mark in zip(tiles, self.marks, strict=False))
        yield "  " + " ".join(tiles)
        yield ("  " + " ".join(under)).rstrip()


def marked_tiles(guess: str, marks: str, index: Index, style: Style) -> list[str]:
    letters = index.letters(guess)
    if len(letters) != len(marks):  # spaces or commas separate the letters
        pieces = guess.replace(",", " ").split()
        letters = tuple(letter for piece in pieces for letter in index.letters(piece))
    return [
        style.paint(f" {printable(letter)} ", REVERSE, *_COLOURS[mark])
        for letter, mark in zip(letters, marks, strict=False)
    ]


class MarksQuery(Query):
    def takes_batch(self, arguments: list[str]) -> bool:
        """Many guesses at one answer, or one guess at many."""
        return arguments.count("-") == 1


def ask(asker: Asker, guess: str, answer: str) -> Answer:
    return Marks(guess, answer, asker.index.marks(guess, answer))


COMMAND = MarksQuery(
    "marks GUESS ANSWER",
    "Wordle's marks for a guess: g green, y yellow, - grey.",
    ["crane react", "- react"],
    [JSON, INDEX],
    ask,
)
