"""`bee`: Spelling Bee, and its hints."""

from __future__ import annotations

from wordindex.cli.answers import Answer, Scored, Words, fields_of
from wordindex.cli.console import plural
from wordindex.cli.declarations import (
    FLAG,
    LISTING,
    Option,
    Query,
)
from wordindex.cli.terminal.style import (
    BOLD,
    CYAN,
    pad,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import BeeHints, ScoredWord
    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Screen


_SIGNS = (",", "")
_LETTERS = 7
_COLUMN = 5


class BeeWords(Scored):
    signs = _SIGNS
    mark_means = "pangram"
    of_a_puzzle = True

    def more_fields(self, result: ScoredWord) -> Fields:
        return {"pangram": result.all_letters}


class Hints(Answer):
    whole = True

    def __init__(self, query: str, hints: BeeHints) -> None:
        super().__init__(query, count=hints.words)
        self.hints = hints

    def lines(self) -> Iterator[str]:
        for letter, counts in self.hints.lengths.items():
            yield from (f"{letter}\t{length}\t{count}" for length, count in counts.items())
        yield from (f"{start}\t{count}" for start, count in self.hints.starts.items())

    def totals(self) -> Fields:
        return {"hints": fields_of(self.hints, "words", "score", "pangrams", "lengths", "starts")}

    def draw(self, screen: Screen) -> Iterator[str]:
        screen.note_strange_signs(self.query, _SIGNS)
        hints = self.hints
        lengths = sorted({length for row in hints.lengths.values() for length in row})
        totals = {n: sum(row.get(n, 0) for row in hints.lengths.values()) for n in lengths}
        if lengths:
            fitting = (screen.style.width - _COLUMN) // (len(lengths) + 1)
            width = min(_COLUMN, max(fitting, len(str(max(totals.values()))) + 1))

            def line(counts: Iterable[object], total: object) -> str:
                return "".join(f"{n:>{width}}" for n in counts) + f" {total:>{max(3, width - 1)}}"

            yield screen.paint("    " + line(lengths, "all"), BOLD, CYAN)
            for letter, row in (*hints.lengths.items(), ("all", totals)):
                counts = (row.get(length, "-") for length in lengths)
                yield screen.paint(pad(letter, 4), BOLD, CYAN) + line(counts, sum(row.values()))
            yield ""
            cells = [
                f"{screen.paint(start, BOLD)} {count}" for start, count in hints.starts.items()
            ]
            yield from screen.style.columns(cells)
            yield ""
        yield screen.last_line(
            plural(hints.words, "word"),
            plural(hints.score, "point"),
            plural(hints.pangrams, "pangram"),
        )


def ask(asker: Asker, letters: str) -> Answer:
    answer: Answer
    if "hints" in asker.options:
        answer = Hints(letters, asker.index.bee_hints(letters, **asker.filters))
    else:
        results = asker.index.bee(letters, scored=asker.shows_points, **asker.filters)
        answer = (BeeWords if asker.shows_points else Words)(letters, results)
    if asker.on_terminal:
        _hint_at_slips(asker, letters)
    return answer


def _hint_at_slips(asker: Asker, typed: str) -> None:
    pieces = typed.replace(",", " ").split()
    letters = [letter for piece in pieces for letter in asker.index.letters(piece)]
    if letters and sum(map(str.isupper, typed)) == 1 and not pieces[0][0].isupper():
        asker.note(f"Hint: the centre is the first letter, {letters[0]}, not the capital.")
    # A longer or shorter row is no slip, but another game.
    if abs(len(set(letters)) - _LETTERS) == 1:
        asker.note(
            f"Hint: a Spelling Bee has {_LETTERS} letters, and this has {len(set(letters))}."
        )


COMMAND = Query(
    "bee LETTERS",
    "Spelling Bee. Type the centre letter first.\n\n"
    "--only common is nearer to a newspaper's answers.",
    ["raegint", "raegint --hints"],
    [Option("--hints", FLAG, "Give counts by first letters and length, no words."), *LISTING],
    ask,
)
