"""`hooks`: the letters that go before and after each word."""

from __future__ import annotations

from wordindex.cli import cell, plural, printable
from wordindex.cli.declarations import LISTING, Query
from wordindex.cli.games import Answer, fields_of
from wordindex.cli.terminal.style import BOLD, CYAN, DIM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import Hooks
    from wordindex.cli.games import Asker, Fields
    from wordindex.cli.terminal.screen import Screen

_LABEL_WIDTH = 9


class Hooked(Answer):
    whole = True

    def __init__(self, query: str, results: list[Hooks], gap: str) -> None:
        super().__init__(query, results, sum(len(each.front + each.back) for each in results))
        self.gap = gap

    @property
    def found(self) -> bool:
        return all(each.front or each.back for each in self.results)

    def lines(self) -> Iterable[str]:
        join = self.gap.join
        return [
            f"{join(each.front)}\t{cell(each.word)}\t{join(each.back)}" for each in self.results
        ]

    def objects(self) -> Iterable[Fields]:
        return (fields_of(each, "word", "front", "back") for each in self.results)

    def draw(self, screen: Screen) -> Iterator[str]:
        for each in self.results:
            note = "" if each.word in screen.index else "  is not a word itself"
            yield screen.paint(printable(each.word), BOLD) + screen.paint(note, DIM)
            yield from _side(screen, "front", {hook: hook + each.word for hook in each.front})
            yield from _side(screen, "back", {hook: each.word + hook for hook in each.back})
        yield screen.last_line(plural(self.count, "hook"))


def _side(screen: Screen, label: str, made: dict[str, str]) -> Iterator[str]:
    """The hooks of one side. Those that make a rare word are dim."""
    cells = [
        screen.paint(hook, *(DIM,) * screen.chooser.look_up(word).rare)
        for hook, word in screen.censor.decent(made.items(), lambda each: each[1:])
    ] or [screen.paint("none", DIM)]
    # A letter may be two columns wide, or a digraph.
    widest = max((len(hook) * (1 if hook.isascii() else 2) for hook in made), default=1)
    count = max(1, (screen.style.width - _LABEL_WIDTH) // (widest + 1))
    for start in range(0, len(cells), count):
        heading = f"  {'' if start else label}".ljust(_LABEL_WIDTH)
        yield screen.paint(heading, CYAN) + " ".join(cells[start : start + count])


def ask_hooks(asker: Asker, *words: str) -> Answer:
    results = [asker.index.hooks(word, **asker.filters) for word in words]
    # Run together, c and h would read as ch.
    return Hooked(" ".join(words), results, " " if asker.index.info().digraphs else "")


HOOKS = Query(
    "hooks WORD...",
    "Letters that make a new word in front of a word, or behind it.\n\n"
    "Exits 0 only if every word has some.",
    ["are", "qi za --only common"],
    LISTING,
    ask_hooks,
)
HOOKS.checks_each = True
