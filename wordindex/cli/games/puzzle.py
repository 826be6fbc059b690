"""`puzzle`, `calendar` and `levels`: setting games. A terminal shows no puzzle's answer unasked."""

from __future__ import annotations

import os

from wordindex.base import quoted
from wordindex.cli import cell, plural, printable
from wordindex.cli.declarations import FLAG, LIMIT, LISTING, NUMBER, TEXT, TEXTS, Option, Query
from wordindex.cli.games import Answer, fields_of
from wordindex.cli.terminal.style import BOLD, DIM, REVERSE, YELLOW, pad, width_of
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from wordindex import Calendar, Level, Puzzle
    from wordindex.cli.declarations import Call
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
_WORDS_NAMED = 5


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


class NewDays(Answer):
    def __init__(self, path: str, calendar: Calendar, reveals: bool) -> None:
        super().__init__(path, count=len(calendar.added))
        self.calendar, self.reveals = calendar, reveals

    @property
    def found(self) -> bool:
        """A file that lacked no day is as full as any."""
        return True

    def lines(self) -> Iterator[str]:
        if self.reveals:
            for day, puzzle in self.calendar.added.items():
                yield f"{day}\t{puzzle.query}\t{' '.join(puzzle.answers)}"
        else:
            kept = len(self.calendar.kept)
            yield f"{cell(self.query)}: set {plural(self.count, 'day')}, kept {kept:,}"

    def objects(self) -> Iterable[Fields]:
        return ({"date": day} | puzzle.to_dict() for day, puzzle in self.calendar.added.items())

    def totals(self) -> Fields:
        return fields_of(self.calendar, "kept", "unsupported")


class NewLevels(Answer):
    def __init__(self, levels: list[Level], seed: str) -> None:
        super().__init__(str(len(levels)), levels)
        self.seed = seed

    def lines(self) -> Iterator[str]:
        for level in self.results:
            columns = (
                level.query,
                "/".join(level.rows),
                *map(" ".join, (level.answers, level.bonus)),
            )
            yield "\t".join(columns)

    def objects(self) -> Iterable[Fields]:
        return (level.to_dict() for level in self.results)

    def totals(self) -> Fields:
        return {"seed": self.seed}

    def draw(self, screen: Screen) -> Iterator[str]:
        for number, level in enumerate(self.results, 1):
            tiles = " ".join(_capital(tile, screen) for tile in _tiles(level.query, screen))
            counts = f"{plural(len(level.answers), 'answer')}, {len(level.bonus):,} bonus"
            yield f"Level {number}  {screen.paint(tiles, BOLD)}  {screen.paint(counts, DIM)}"
            yield from _crossword(level, screen)
            yield ""
        yield screen.last_line(plural(self.count, "level"), f"seed {printable(self.seed)}")


def _crossword(level: Level, screen: Screen) -> Iterator[str]:
    rows = screen.index.grid_cells("/".join(level.rows))
    width = max(width_of(square) for row in rows for square in row)
    empty = screen.paint(pad(".", width), DIM)
    for row in rows:
        squares = (pad(_capital(each, screen), width) if each else empty for each in row)
        yield "  " + " ".join(squares).rstrip()


def _board(puzzle: Puzzle, screen: Screen) -> Iterator[str]:
    if puzzle.kind == "grid":
        rows = [list(row) for row in screen.index.grid_cells(puzzle.query)]
    else:
        rows = [_tiles(puzzle.query, screen)]
    if puzzle.kind == "wordle":
        rows = [["_"] * len(rows[0])]
    width = max(width_of(cell) for row in rows for cell in row)
    for row in rows:
        cells = [screen.paint(pad(_capital(cell, screen), width), BOLD) for cell in row]
        if puzzle.kind == "bee":
            cells[0] = screen.paint(f"[{_capital(row[0], screen)}]", BOLD, REVERSE, YELLOW)
        yield "  " + "  ".join(cells).rstrip()


def _tiles(query: str, screen: Screen) -> list[str]:
    return [letter for piece in query.split() for letter in screen.index.letters(piece)]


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


def _puzzle_options(asker: Asker) -> dict[str, Any]:
    words = _range(asker.options["words"]) if "words" in asker.options else {}
    return asker.call.given("size") | asker.filters | words


def _seed(asker: Asker, line: str | None) -> str:
    """A fresh puzzle gets a seed too, so that it can be asked for again."""
    fresh = str(int.from_bytes(os.urandom(_FRESH_SEED_BYTES)))
    return asker.options.get("seed", fresh) if line is None else line


def ask_puzzle(asker: Asker, kind: Any, line: str | None = None) -> Answer:
    seed = _seed(asker, line)
    puzzle = asker.index.puzzle(kind, seed=seed, **_puzzle_options(asker))
    return NewPuzzle(puzzle, seed, "answers" in asker.options)


def ask_levels(asker: Asker, count: str, line: str | None = None) -> Answer:
    if not count.isdecimal() or len(count) > _LONGEST_NUMBER:
        raise QueryError(f"levels takes how many to make, such as 200, not {quoted(count)}")
    seed = _seed(asker, line)
    return NewLevels(asker.index.levels(int(count), seed=seed, **asker.filters), seed)


def ask_calendar(asker: Asker, kind: Any, path: str) -> Answer:
    if not {"start", "end"} <= asker.options.keys():
        raise QueryError("calendar needs its days, as in --from 2030-01-01 --to 2030-12-31")
    options = asker.call.given("start", "end", "redo", "seed") | _puzzle_options(asker)
    calendar = asker.index.calendar(kind, path, **options)
    for day, causes in calendar.unsupported.items():
        named = [f"{quoted(word)} is {cause}" for word, cause in causes.items()]
        more = f", and {len(named) - _WORDS_NAMED:,} more" * (len(named) > _WORDS_NAMED)
        asker.note(f"{day} is kept, but in this index {', '.join(named[:_WORDS_NAMED])}{more}")
    if calendar.unsupported:
        asker.hint([f"to replace a day, add --redo {next(iter(calendar.unsupported))}"])
    return NewDays(path, calendar, "answers" in asker.options)


class _SeededQuery(Query):
    """`--seed -` reads a seed from each line, which its function gets as a last argument."""

    def is_batch(self, call: Call) -> bool:
        seeds = call.options.get("seed") == "-"
        if seeds and "-" in call.arguments:
            raise QueryError("a batch reads either its seeds or its arguments; give - only once")
        return seeds or super().is_batch(call)

    def takes_batch(self, arguments: list[str]) -> bool:
        return True

    def arguments_for(self, line: str, arguments: list[str]) -> list[str]:
        return [line] if "-" in arguments else [*arguments, line]


class _CalendarQuery(Query):
    def is_batch(self, call: Call) -> bool:
        if "-" in (*call.arguments, call.options.get("seed")):
            raise QueryError("calendar has no batch; name one kind and one file, as in bee b.jsonl")
        return False


def _seed_option(help: str) -> Option:
    return Option("--seed", TEXT, help, metavar="TEXT")


_UNLIMITED = [option for option in LISTING if option is not LIMIT]
_OF_A_PUZZLE = [
    Option("--words", TEXT, "How many answers it must have.", metavar="MIN-MAX"),
    Option("--size", NUMBER, "Its number of letters, or a grid's side."),
    Option("--answers", FLAG, "Show the answers."),
    *_UNLIMITED,
]

PUZZLE = _SeededQuery(
    "puzzle KIND",
    "Set a new hunt, rack, bee, grid or wordle.",
    ["bee", "grid --seed 2030-01-31 --words 150-170", "rack --size 6 --seed 7 --answers"],
    [_seed_option("The same seed gives the same puzzle; - reads one a line."), *_OF_A_PUZZLE],
    ask_puzzle,
)
CALENDAR = _CalendarQuery(
    "calendar KIND FILE",
    "Set a puzzle a day in a file, with no repeats.\n\n"
    "The file is JSON Lines. A day that it has already is never changed, except by --redo.",
    [
        "bee bees.jsonl --from 2030-01-01 --to 2030-12-31 --seed mygame",
        "bee bees.jsonl --from 2030-01-01 --to 2030-12-31 --redo 2030-03-14",
    ],
    [
        Option("--from", TEXT, "The first day, as in 2030-01-01.", name="start", metavar="DATE"),
        Option("--to", TEXT, "The last day.", name="end", metavar="DATE"),
        Option("--redo", TEXTS, "Give this day another puzzle.", metavar="DATE"),
        _seed_option("Your own, so that nobody else has the same days."),
        *_OF_A_PUZZLE,
    ],
    ask_calendar,
)
LEVELS = _SeededQuery(
    "levels N",
    "Make levels of a letter-wheel game, easiest first.\n\n"
    "Each has some tiles and a crossword of their words, as in Wordscapes.",
    ["20", "500 --seed mygame --json"],
    [_seed_option("The same seed gives the same levels; - reads one a line."), *_UNLIMITED],
    ask_levels,
)
