"""Setting puzzles: a puzzle's options, and the sorting of its words into answers and bonus.

`setter.py` has what every kind needs. `letters.py` and `grid.py` each search for a `Draft`.
`calendar.py` sets one a day, and `levels.py` a game's levels, each with a `crossword.py`.

Every number in this folder, and the order in which the dice are thrown, decides which puzzle a
seed gives. tests/games/test_puzzles_golden.py holds them to it.
"""

from __future__ import annotations

from wordindex import games
from wordindex.base import MAX_LETTERS, Record, query_text, quoted, submodules, whole_number
from wordindex.errors import QueryError
from wordindex.games.dice import seed_text
from wordindex.games.letters import Bee, Hunt
from wordindex.games.puzzles.letters import set_letters, set_wordle
from wordindex.games.puzzles.setter import ALL_WORK, ENDLESS_WORK, Goal, NoPuzzleError, Setter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container

    import wordindex.games.grid
    import wordindex.games.letters
    import wordindex.games.puzzles.grid  # noqa: F401
    from wordindex.search import Filters

KINDS = ("hunt", "rack", "bee", "grid", "wordle")
_CALENDAR_GRID_WORK = 10 * ALL_WORK
"""For each day, since one that fails stops them all. Boards are too many to try every one."""


class Puzzle(Record):
    """`query` is what the query of that `kind` takes or, for a Wordle, the secret word.

    `answers` are its well-known words, and `bonus` its others. Neither has a rude word.
    """

    __slots__ = ("kind", "query", "answers", "bonus")

    def __init__(
        self, kind: str, query: str, answers: tuple[str, ...], bonus: tuple[str, ...]
    ) -> None:
        self.kind = kind
        self.query = query
        self.answers = answers
        self.bonus = bonus


class Recipe:
    """All that is asked of a puzzle but its seed."""

    def __init__(
        self,
        kind: str,
        min_words: int | None,
        max_words: int | None,
        size: int | None,
        filters: Filters,
    ) -> None:
        if query_text("the kind", kind) not in KINDS:
            raise QueryError(f"a puzzle is one of {', '.join(KINDS)}, not {quoted(kind)}")
        self._goal = _goal(min_words, max_words)
        if size is not None and not 1 <= whole_number("size", size) <= MAX_LETTERS:
            raise QueryError(f"size must be from 1 to {MAX_LETTERS}, not {quoted(size)}")
        if filters.limit:
            raise QueryError(
                "a puzzle keeps all its answers and takes no limit; give a range of words"
            )
        self.kind, self._size, self.filters = kind, size, filters

    def set(self, seed: str | int | None, taken: Container[str] | None = None) -> Puzzle:
        """A calendar gives what is `taken`. Its search tries every word, and many more boards."""
        kind, size, goal = self.kind, self._size, self._goal
        setter = Setter(self.filters, f"{kind} {seed_text(seed)}", taken or ())
        if taken is not None:
            setter.work_left = _CALENDAR_GRID_WORK if kind == "grid" else ENDLESS_WORK
        if kind == "grid":
            draft = games.puzzles.grid.set_grid(setter, size, goal)
        elif kind == "wordle":
            draft = set_wordle(setter, size)
        else:
            draft = set_letters(setter, kind, size, goal)
        if goal and goal.miss(draft.count):
            raise NoPuzzleError(
                f"found no {kind} with {goal} answers; the nearest had {draft.count:,}. "
                "Try a wider range or another size"
            )
        answers = setter.answers(draft.words)
        bonus = setter.bonus(draft.words, answers)
        return Puzzle(kind, draft.query, *arranged(self.filters, kind, draft.query, answers, bonus))


def arranged(
    filters: Filters, kind: str, query: str, answers: list[str], bonus: list[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The answers and the bonus words, each in the order that was asked for."""
    points = _points(kind, query, filters) if filters.sort == "score" else None
    first, second = (tuple(filters.arrange(words, "length", points)) for words in (answers, bonus))
    return first, second


def _goal(min_words: int | None, max_words: int | None) -> Goal | None:
    if min_words is None and max_words is None:
        return None
    fewest = whole_number("min_words", min_words)
    most = None if max_words is None else whole_number("max_words", max_words)
    if most == 0:
        raise QueryError("a puzzle has at least one answer, so its range cannot end at 0")
    if most is not None and fewest > most:
        raise QueryError(f"the range of answers runs backwards, from {fewest:,} to {most:,}")
    return Goal(max(fewest, 1), most, firm=True)


def _points(kind: str, query: str, filters: Filters) -> Callable[[str], int] | None:
    """What a word scores in the puzzle's own query."""
    lexicon = filters.lexicon
    if kind == "wordle":
        return None
    if kind == "grid":
        everything = filters.lifted()
        everything.min_length = 1
        found = games.grid.grid(lexicon, query, "boggle", everything)
        return {each.word: each.score for each in found}.__getitem__
    if kind == "rack":
        score = games.letters.Rack(lexicon, query, None, use_all=False).score
    else:
        score = (Bee if kind == "bee" else Hunt)(lexicon, query).score
    return lambda word: score(word).score


__getattr__ = submodules(__name__)
