"""`boxed`: Letter Boxed."""

from __future__ import annotations

from wordindex.cli.answers import Answer
from wordindex.cli.console import plural
from wordindex.cli.declarations import LISTING, NUMBER, Option, Query

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Screen

_MOST_COUNTED = 100_000
"""On a terminal that shows only the best few, where finding millions would be a waste."""


class Solutions(Answer):
    def lines(self) -> Iterable[str]:
        return map(" ".join, self.results)

    def objects(self) -> Iterable[Fields]:
        return ({"words": words} for words in self.results)

    def draw(self, screen: Screen) -> Iterator[str]:
        screen.note_strange_signs(self.query, ("/|;-,", ""))
        if not self.results:
            yield screen.last_line("no solution")
            return

        def lay_out(shown: Sequence[tuple[str, ...]]) -> list[str]:
            cells = [
                " ".join(screen.cell(screen.chooser.look_up(word), False) for word in words)
                for words in shown
            ]
            return [*screen.style.columns(cells), ""] if cells else []

        decent = screen.censor.decent(self.results, tuple)
        enough = screen.style.height * screen.style.width // len(" ".join(self.results[0]))
        yield screen.listing(decent[:enough] if screen.fits else decent, lay_out, len(decent))
        at_least = "at least " * (screen.fits and self.count == _MOST_COUNTED)
        size = plural(len(self.results[0]), "word")
        yield screen.last_line(f"{at_least}{plural(self.count, 'solution')} of {size}")


def ask(asker: Asker, *sides: str) -> Answer:
    # Each argument is a side only if the shell has not already taken the sides apart.
    spaced = len(sides) > 1 and any(" " in side.strip() for side in sides)
    text = ("/" if spaced else " ").join(sides)
    options = asker.filters | asker.call.given("max_words")
    if asker.fits:
        options["limit"] = _MOST_COUNTED
    return Solutions(text, asker.index.boxed(text, **options))


COMMAND = Query(
    "boxed SIDES...",
    "Letter Boxed: the solutions of fewest words.\n\nThe most familiar come first.",
    ["rme/wcl/tgk/api", "rme wcl tgk api --only common"],
    [Option("--max-words", NUMBER, "The most words in a solution; 6 if not given."), *LISTING],
    ask,
)
