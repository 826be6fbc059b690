"""Letter grids: words traced through touching cells, as in Boggle and the Word Hunt phone game."""

from __future__ import annotations

from _struct import pack

from wordindex.base.arguments import quoted, whole_number
from wordindex.base.limits import MAX_LETTERS
from wordindex.base.record import Record
from wordindex.errors import QueryError
from wordindex.fold import BLANK
from wordindex.games.grid.board import read_board, signs_of
from wordindex.games.grid.sweep_kernel import DECLINED, Sweeper
from wordindex.games.grid.trace_kernel import Tracer
from wordindex.search.filters import Filters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon

SHORTEST = 3
_LENGTHS = range(MAX_LETTERS + 1)
_POINTS = {
    "boggle": [(0, 0, 0, 1, 1, 2, 3, 5, 11)[min(length, 8)] for length in _LENGTHS],
    "wordhunt": [0, 0, 0, 100, 400, 800, *(400 * length - 1000 for length in _LENGTHS[6:])],
}
_PACKED_POINTS = {name: pack(f"{len(points)}I", *points) for name, points in _POINTS.items()}


class GridWord(Record):
    """A word with its points and one path: its cells as (row, column), counted from 0."""

    __slots__ = ("word", "score", "path")

    def __init__(self, word: str, score: int, path: tuple[tuple[int, int], ...]) -> None:
        self.word = word
        self.score = score
        self.path = path


def cells(lexicon: Lexicon, board: str) -> tuple[tuple[str, ...], ...]:
    decode = lexicon.folding.decode
    return tuple(tuple(map(decode, row)) for row in read_board(board, lexicon.folding))


def grid(lexicon: Lexicon, board: str, scoring: str, filters: Filters) -> list[GridWord]:
    lexicon.require("full", "grid")
    if scoring not in _POINTS:
        raise _unknown(scoring)
    rows = read_board(board, lexicon.folding)
    points = _POINTS[scoring]
    shortest = SHORTEST if filters.min_length is None else filters.shortest
    deadline = filters.deadline
    tracer = Tracer(lexicon.graph(deadline), rows, BLANK, deadline)
    paths = tracer.paths(shortest, filters.longest)
    letters_of = lexicon.letters_of
    words = lexicon.spell(deadline.sort(list(paths)), deadline)
    words = filters.select(words, "length", lambda word: points[len(letters_of(word))])
    letters = words if lexicon.plain else list(map(letters_of, deadline.each(words)))
    scores = map(points.__getitem__, map(len, letters))
    return list(map(GridWord, deadline.each(words), scores, map(paths.__getitem__, letters)))


def grid_scorer(
    lexicon: Lexicon, first_call: Deadline
) -> Callable[[str, str, int | None, float | None], int]:
    """Scores boards on one index. All that does not depend on the board is done here, once.

    A board takes little longer than looking at the file would, so it has its own copy of the DAWG.
    """
    lexicon.require("full", "grid")
    graph = lexicon.graph(first_call).in_memory(first_call)
    # The graph knows keys, so words that share one must be counted from the list.
    by_graph = lexicon.word_count == lexicon.key_count
    sweep = (
        Sweeper(graph, signs_of(lexicon.folding, graph.alphabet), lexicon.deadline).score
        if by_graph and not lexicon.folding.digraphs
        else None
    )

    def score(board: str, scoring: str, min_length: int | None, timeout: float | None) -> int:
        deadline = None if timeout is None else lexicon.within(timeout)
        if (points := _PACKED_POINTS.get(scoring)) is None:
            raise _unknown(scoring)
        shortest = SHORTEST if min_length is None else whole_number("min_length", min_length)
        if sweep and type(board) is str:
            total = sweep(board, points, shortest)
            if total != DECLINED:
                return total
        if by_graph:
            rows = read_board(board, lexicon.folding)
            return Tracer(graph, rows, BLANK, deadline or lexicon.deadline).score(points, shortest)
        lexicon.file.require_unchanged()
        filters = Filters(lexicon, min_length=shortest, timeout=timeout)
        return sum(found.score for found in grid(lexicon, board, scoring, filters))

    return score


def _unknown(scoring: str) -> QueryError:
    return QueryError(f"scoring must be one of {', '.join(_POINTS)}, not {quoted(scoring)}")
