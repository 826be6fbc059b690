"""What a query gives the command line: piped lines, JSON fields, and a drawing for a terminal."""

from __future__ import annotations

import sys

from wordindex.cli.console import plural

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from wordindex.cli.terminal.screen import Screen, Signs

    Fields = dict[str, object]


class Answer:
    streamed = False
    """Whether results are printed as they are found, so that their count is known only after."""
    whole = False
    """Whether a part would be of no use, so that a terminal shows all of it however long."""
    of_a_puzzle = False
    """Whether the player has counted letters as a puzzle does, which the index may not."""

    def __init__(self, query: str, results: Sequence[Any] = (), count: int | None = None) -> None:
        self.query = query
        self.results = results
        self.count = len(results) if count is None else count

    @property
    def found(self) -> bool:
        return self.count > 0

    def lines(self) -> Iterable[str]:
        return [result.word for result in self.results]

    def objects(self) -> Iterable[Fields]:
        """The JSON object of each result."""
        return ()

    def totals(self) -> Fields:
        """The JSON fields that follow the results."""
        return {}

    def draw(self, screen: Screen) -> Iterable[str]:
        return self.lines()

    def words_counted(self, screen: Screen) -> str:
        cut = self.count == screen.options.get("limit") and self.count > 1
        return "the first " * cut + plural(self.count, "word")

    def write(self, prefix: str) -> None:
        if text := f"\n{prefix}".join(self.lines()):
            sys.stdout.write(f"{prefix}{text}\n")


class Words(Answer):
    """Bare words. `signs` are those that the query gives a meaning, for a note about any other."""

    signs: Signs | None = None
    ranked = False
    """Whether the order matters more than grouping by length would."""

    def lines(self) -> Iterable[str]:
        return self.results

    def objects(self) -> Iterable[Fields]:
        return ({"word": word} for word in self.results)

    def draw(self, screen: Screen) -> Iterator[str]:
        screen.note_strange_signs(self.query, self.signs)
        yield from screen.words(self.results, self.ranked)
        yield from self.advice()
        if self.of_a_puzzle:
            yield from screen.how_letters_count(self.query)
        yield screen.last_line(self.words_counted(screen))

    def advice(self) -> Iterable[str]:
        return ()


class Scored(Answer):
    """Words with their points. `mark_means` explains the mark on those that use all the letters."""

    signs: Signs | None = None
    mark_means: str | None = None

    def objects(self) -> Iterable[Fields]:
        return (
            {"word": result.word, "score": result.score, **self.more_fields(result)}
            for result in self.results
        )

    def more_fields(self, result: Any) -> Fields:
        return {}

    def totals(self) -> Fields:
        return {"total_score": sum(result.score for result in self.results)}

    def draw(self, screen: Screen) -> Iterator[str]:
        return self.draw_words(self.results, screen)

    def draw_words(self, results: Sequence[Any], screen: Screen) -> Iterator[str]:
        screen.note_strange_signs(self.query, self.signs)
        yield from screen.scored_words(results, self.mark_means, self.advice())
        if self.of_a_puzzle:
            yield from screen.how_letters_count(self.query)
        yield self.totals_line(screen)

    def totals_line(self, screen: Screen) -> str:
        points = sum(result.score for result in self.results)
        return screen.last_line(self.words_counted(screen), plural(points, "point"))

    def advice(self) -> Iterable[str]:
        return ()


def fields_of(result: object, *names: str) -> Fields:
    return {name: getattr(result, name) for name in names}
