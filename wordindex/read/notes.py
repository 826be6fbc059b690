"""The account kept while one list is read: what was left out, and what to warn of."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from wordindex.read.entries import Skipped

EXAMPLE_LENGTH = 60


@dataclass
class SkipTally:
    """Counts the entries left out for each reason, and keeps the first of them as its example."""

    _first: dict[str, Skipped] = field(default_factory=dict)
    _counts: Counter[str] = field(default_factory=Counter)

    def add(
        self, reason: str, count: int, example: str, line: int | None, source: str | None
    ) -> None:
        if reason not in self._first:
            self._first[reason] = Skipped(reason, count, example, line, source)
        self._counts[reason] += count

    def __iter__(self) -> Iterator[Skipped]:
        return (replace(first, count=self._counts[first.reason]) for first in self._first.values())


@dataclass
class Notes:
    name: str
    warnings: list[str] = field(default_factory=list)
    skipped: SkipTally = field(default_factory=SkipTally)
    has_definitions: bool = False

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def skip(self, reason: str, example: str, line: int | None, count: int = 1) -> None:
        self.skipped.add(reason, count, shortened(example.strip()), line, self.name)


def shortened(text: str) -> str:
    """Enough of `text` to recognise it, in characters that UTF-8 can hold."""
    if len(text) > EXAMPLE_LENGTH:
        text = text[: EXAMPLE_LENGTH - 3] + "..."
    return text.encode(errors="backslashreplace").decode()


def quoted(text: str) -> str:
    """The user's text, fit for a message."""
    return repr(shortened(text))


def listed(texts: list[str], most: int = 6) -> str:
    return ", ".join(map(quoted, texts[:most])) + (", ..." if len(texts) > most else "")


def printable(text: str) -> str:
    """A name as it stands, unless it holds characters that a terminal would act on."""
    return text if text.isprintable() else repr(text)
