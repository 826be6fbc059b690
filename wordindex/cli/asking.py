"""Puts a parsed query to the index, and prints the answer in the form that was asked for."""

from __future__ import annotations

import sys

from wordindex.base.arguments import quoted
from wordindex.cli.console import FOUND, NOT_FOUND, Settled, tell
from wordindex.cli.declarations import FILTERS, LIMIT
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordindex import Index
    from wordindex.cli.answers import Answer
    from wordindex.cli.declarations import Call, Query

SHOWN_BY_DEFAULT = 10
"""The default limit of a query that ranks thousands of choices."""


class Asker:
    """One command with its options, ready to take its arguments once or, in a batch, often."""

    def __init__(self, query: Query, call: Call, index: Index) -> None:
        self.query = query
        self.call = call
        self.index = index
        self.options = call.options
        self.counting = "count" in call.options
        self.json = "json" in call.options
        self.on_terminal = sys.stdout.isatty() and not self.json and not self.counting
        self.shows_points = (self.json or self.on_terminal) and not self.counting
        self.fits = self.on_terminal and LIMIT in query.options and "limit" not in call.options
        """Whether answers are cut to the terminal, which needs a --limit that can undo it."""
        if len(self.options.get("pattern", ())) > 1:
            raise QueryError("--match takes one pattern, and was given more than once")
        self.timeout = seconds(self.options["timeout"]) if "timeout" in self.options else None
        self._topics: set[str] = set()
        self._notes: list[str] = []
        self.progress = None
        if sys.stderr.isatty():
            from wordindex.cli.terminal.progress import ProgressLine

            self.progress = ProgressLine()
        self.filters = call.given(*(option.name for option in FILTERS))
        self.filters |= {"timeout": self.timeout, "progress": self.progress}
        self.filters |= call.joined("require", "without", "pattern")

    def best_few(self) -> dict[str, Any]:
        """The filters, with a default limit that a count ignores."""
        return ({} if self.counting else {"limit": SHOWN_BY_DEFAULT}) | self.filters

    def first_time(self, topic: str) -> bool:
        """For advice that a batch should give only once."""
        first = topic not in self._topics
        self._topics.add(topic)
        return first

    def note(self, text: str) -> None:
        """Say something on standard error. A screen leaves room for it above the answer."""
        if self.progress:
            self.progress.clear()
        tell(text)
        self._notes.append(text)

    def ask(self, arguments: list[str]) -> Answer:
        self._notes.clear()
        if self.progress:
            self.progress.start()
        try:
            answer: Answer = self.query.run(self, *arguments)
        finally:
            if self.progress:
                self.progress.clear()
        return answer

    def show(self, answer: Answer, prefix: str = "") -> bool:
        """Print an answer, and say whether it found anything."""
        # A streamed answer is counted as it is written, and it takes one to find a pipe closed.
        with Settled(FOUND if answer.found or answer.streamed else NOT_FOUND):
            self._write(answer, prefix)
        return answer.found

    def _write(self, answer: Answer, prefix: str) -> None:
        if self.json:
            from wordindex.cli.json_output import write_answer

            write_answer(answer, self.counting)
        elif self.counting:
            sys.stdout.write(f"{prefix}{answer.count}\n")
        elif self.on_terminal:
            from wordindex.cli.terminal.screen import Screen

            screen = Screen(self.index, self.options, self.fits and not answer.whole, self._notes)
            lines = answer.draw(screen)
            if not answer.streamed:
                lines = screen.finish(lines)
            sys.stdout.writelines(f"{line}\n" for line in lines)
        else:
            answer.write(prefix)


def seconds(text: str) -> float:
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise QueryError(f"--timeout takes seconds, such as 0.5, not {quoted(text)}")
