"""`check`: whether each is a word."""

from __future__ import annotations

from time import monotonic

from wordindex.cli.answers import Answer
from wordindex.cli.console import FORMULA_SIGNS, cell, printable
from wordindex.cli.declarations import (
    INDEX,
    JSON,
    TIMEOUT,
    Query,
)
from wordindex.cli.terminal.style import DIM, GREEN, RED, pad, width_of
from wordindex.errors import QueryTimeoutError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import Index
    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Screen

_OFFERED = 3


class Checks(Answer):
    """Results are pairs of a word as typed and whether it is valid."""

    timeout: float | None = None

    @property
    def found(self) -> bool:
        return all(valid for _, valid in self.results)

    def lines(self) -> Iterable[str]:
        return [cell(word) + ("\tvalid" if valid else "\tinvalid") for word, valid in self.results]

    def objects(self) -> Iterable[Fields]:
        return ({"word": word, "valid": valid} for word, valid in self.results)

    def totals(self) -> Fields:
        return {"valid": self.found}

    def draw(self, screen: Screen) -> Iterator[str]:
        words = [printable(word) for word, _ in self.results]
        width = max(map(width_of, words)) + 2
        offers = self._offers(screen.index)
        for word, (typed, valid) in zip(words, self.results, strict=True):
            verdict = screen.paint("valid", GREEN) if valid else screen.paint("invalid", RED)
            if meant := offers.get(typed):
                verdict += screen.paint(f"  did you mean {printable(', '.join(meant))}?", DIM)
            yield pad(word, width) + verdict
        count = sum(valid for _, valid in self.results)
        yield screen.last_line(f"{count:,} of {self.count:,} valid")

    def _offers(self, index: Index) -> dict[str, list[str]]:
        """What invalid words may have meant. The verdicts stand if the time for these runs out."""
        offers: dict[str, list[str]] = {}
        # Without a word graph, the first suggestion would have to build one.
        if not index.info().has_graph:
            return offers
        started = monotonic()
        for typed, valid in self.results:
            if not valid and typed.strip():
                left = self.timeout and max(0, self.timeout - (monotonic() - started))
                try:
                    offers[typed] = index.suggest(typed.strip(), limit=_OFFERED, timeout=left)
                except QueryTimeoutError:
                    break
        return offers


def ask(asker: Asker, *words: str) -> Answer:
    valid = asker.index.check((word.strip() for word in words), timeout=asker.timeout)
    answer = Checks(" ".join(words), list(zip(words, valid, strict=True)))
    answer.timeout = asker.timeout
    return answer


def ask_in_bulk(asker: Asker, text: str, words: list[str]) -> tuple[str, bool]:
    padded = " " in text or "\t" in text or "\r" in text or not text.isascii()
    valid = asker.index.check(map(str.strip, words) if padded else words)
    pieces = words * 2
    plain = text.replace("\n", " ").isprintable() and not any(s in text for s in FORMULA_SIGNS)
    pieces[::2] = words if plain else map(cell, words)
    pieces[1::2] = ["\tvalid\n" if each else "\tinvalid\n" for each in valid]
    return "".join(pieces), all(valid)


COMMAND = Query(
    "check WORD...",
    "Whether each is a word.\n\nExits 0 only if all are.",
    ["hello wrold", "- < guesses.txt"],
    [TIMEOUT, JSON, INDEX],
    ask,
)
COMMAND.checks_each = True
COMMAND.in_bulk = ask_in_bulk
