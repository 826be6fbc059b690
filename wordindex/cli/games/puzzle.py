"""`puzzle`: a new hunt, rack, bee, grid or Wordle. A terminal shows no answer unasked."""

from __future__ import annotations

import os

from wordindex.base import quoted
from wordindex.cli import plural, printable
from wordindex.cli.declarations import FLAG, LIMIT, LISTING, NUMBER, TEXT, Option, Query
from wordindex.cli.games import Answer, fields_of
from wordindex.cli.terminal.style import BOLD, DIM, REVERSE, YELLOW, pad, width_of
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from wordindex import Puzzle
    from wordindex.cli.games import Asker, Fields
    from wordindex.cli.terminal.screen import Screen

_RULES = {
    "hunt": "Make words of these letters, each as often as you like. One word uses them all.",
    "rack": "Make words of these tiles, each at most once. One word uses them all.",
    "bee": "Make words of 4 letters or more with the [centre] letter. Letters may repeat.",
    "grid": "Trace words through touching cells, each at most once in a word.",
    "wordle": "The secret word is hidden here. A script that runs this command gets it.",
}
_FRESH_SEED_BYTES = 4
_LONGEST_NUMBER = 18


class NewPuzzle(Answer):
    def __init__(self, puzzle: Puzzle, seed: str, reveals: bool) -> None:
        super().__init__(puzzle.kind, count=len(puzzle.answers))
        self.puzzle, self.seed, self.reveals = puzzle, seed, reveals

    def lines(self) -> Iterable[str]:
        return self.puzzle.answers if self.reveals else [self.puzzle.query]

    def objects(self) -> Iterable[Fields]:
        return [fields_of(self.puzzle, "kind", "query", "answers", "bonus") | {"seed": self.seed}]

    def draw(self, screen: Screen) -> Iterator[str]:
        puzzle = self.puzzle
        yield from _board(puzzle, screen)
        yield ""
        if not self.reveals:
            yield _RULES[puzzle.kind]
        elif self.count > 1 and screen.options.get("sort", "length") == "length":
            yield from screen.by_length(puzzle.answers)
        else:
            yield from [*screen.style.columns(list(puzzle.answers)), ""]
        counts = [plural(self.count, "answer")]
        counts += [plural(len(puzzle.bonus), "bonus word")] if puzzle.bonus else []
        yield screen.last_line(*counts, f"seed {printable(self.seed)}")
        if not self.reveals:
            seed = "" if "seed" in screen.options else f"--seed {self.seed} "
            yield screen.paint(f"Add {seed}--answers to see the answers", DIM)


def _board(puzzle: Puzzle, screen: Screen) -> Iterator[str]:
    index = screen.index
    if puzzle.kind == "grid":
        rows = [list(row) for row in index.grid_cells(puzzle.query)]
    else:
        rows = [[letter for piece in puzzle.query.split() for letter in index.letters(piece)]]
    if puzzle.kind == "wordle":
        rows = [["_"] * len(rows[0])]
    width = max(width_of(cell) for row in rows for cell in row)
    for row in rows:
        cells = [screen.paint(pad(_capital(cell, screen), width), BOLD) for cell in row]
        if puzzle.kind == "bee":
            cells[0] = screen.paint(f"[{_capital(row[0], screen)}]", BOLD, REVERSE, YELLOW)
        yield "  " + "  ".join(cells).rstrip()


def _capital(letter: str, screen: Screen) -> str:
    """Unless the index would read the capital as another letter, as Turkish does I."""
    capital = letter.upper()
    return (
        capital if len(capital) == len(letter) and screen.index.key(capital) == letter else letter
    )


def _range(text: str) -> dict[str, int]:
    """MIN-MAX, where either may be left out, or one number."""
    fewest, dash, most = text.partition("-")
    given = {"min_words": fewest.strip(), "max_words": (most if dash else fewest).strip()}
    given = {name: digits for name, digits in given.items() if digits}
    if not given or not all(n.isdecimal() and len(n) <= _LONGEST_NUMBER for n in given.values()):
        raise QueryError(f"--words takes a range such as 25-60, 25- or 40, not {quoted(text)}")
    return {name: int(digits) for name, digits in given.items()}


def ask_puzzle(asker: Asker, kind: Any) -> Answer:
    options = asker.call.given("size") | asker.filters
    if "words" in asker.options:
        options |= _range(asker.options["words"])
    # A fresh puzzle gets a seed too, so that it can be asked for again.
    seed = asker.options.get("seed", str(int.from_bytes(os.urandom(_FRESH_SEED_BYTES))))
    puzzle = asker.index.puzzle(kind, seed=seed, **options)
    return NewPuzzle(puzzle, seed, "answers" in asker.options)


PUZZLE = Query(
    "puzzle KIND",
    "Set a new hunt, rack, bee, grid or wordle.",
    ["bee", "grid --seed 2030-01-31 --words 150-170", "rack --size 6 --seed 7 --answers"],
    [
        Option("--seed", TEXT, "The same seed always gives the same puzzle.", metavar="TEXT"),
        Option("--words", TEXT, "How many answers it must have.", metavar="MIN-MAX"),
        Option("--size", NUMBER, "Its number of letters, or a grid's side."),
        Option("--answers", FLAG, "Show the answers."),
        *(option for option in LISTING if option is not LIMIT),
    ],
    ask_puzzle,
)
