"""Letter grids: words traced through touching cells, as in Boggle and the Word Hunt phone game."""

from __future__ import annotations

from struct import pack

from wordindex.errors import QueryError
from wordindex.fold.folding import BLANK, MAX_LETTERS
from wordindex.query.board import MAX_SIDE, read_board
from wordindex.query.filters import Filters, whole_number
from wordindex.query.grid_kernel import Tracer
from wordindex.query.results import GridWord

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.mapped.lexicon import Lexicon

    Path = tuple[tuple[int, int], ...]

SHORTEST = 3
_LENGTHS = range(MAX_LETTERS + 1)
_POINTS = {
    "boggle": [(0, 0, 0, 1, 1, 2, 3, 5, 11)[min(length, 8)] for length in _LENGTHS],
    "wordhunt": [0, 0, 0, 100, 400, 800, *(400 * length - 1000 for length in _LENGTHS[6:])],
}
_PACKED_POINTS = {name: pack(f"{len(points)}I", *points) for name, points in _POINTS.items()}


def grid(lexicon: Lexicon, board: str, scoring: str, filters: Filters) -> list[GridWord]:
    lexicon.require("full", "grid")
    _check_scoring(scoring)
    points = _POINTS[scoring]
    shortest = SHORTEST if filters.min_length is None else filters.shortest
    if lexicon.has_graph:
        paths = _tracer(lexicon, board).paths(shortest, filters.longest)
    else:
        rows = read_board(board, lexicon.folding)
        paths = _paths_by_prefix(lexicon, rows, range(shortest, filters.longest + 1))
    letters_of = lexicon.letters_of
    words = lexicon.spell(sorted(paths))
    words = filters.select(words, "length", lambda word: points[len(letters_of(word))])
    found = zip(words, words if lexicon.plain else map(letters_of, words), strict=True)
    return [GridWord(word, points[len(letters)], paths[letters]) for word, letters in found]


def grid_score(lexicon: Lexicon, board: str, scoring: str, min_length: int | None) -> int:
    # The graph knows keys, so words that share one must be counted from the list.
    if not lexicon.has_graph or lexicon.word_count != lexicon.key_count:
        filters = Filters(lexicon, min_length=min_length)
        return sum(found.score for found in grid(lexicon, board, scoring, filters))
    if scoring not in _PACKED_POINTS:
        _check_scoring(scoring)
    shortest = SHORTEST if min_length is None else whole_number("min_length", min_length)
    return _tracer(lexicon, board).score(_PACKED_POINTS[scoring], shortest)


def _check_scoring(scoring: str) -> None:
    if scoring not in _POINTS:
        raise QueryError(f"scoring must be one of {', '.join(_POINTS)}, not {scoring!r}")


def _tracer(lexicon: Lexicon, board: str) -> Tracer:
    tracer = Tracer(lexicon.graph)
    simple = type(board) is str and lexicon.folding.lowers_ascii and not lexicon.folding.digraphs
    if not (simple and tracer.lay_simple_board(board, MAX_SIDE)):
        tracer.lay_board(read_board(board, lexicon.folding), BLANK, lexicon.graph.every_letter)
    return tracer


def _paths_by_prefix(lexicon: Lexicon, rows: list[list[str]], lengths: range) -> dict[str, Path]:
    """The slow way, for an alphabet that is too large for the graph."""
    words, folding = lexicon.words, lexicon.folding
    cells = {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    paths: dict[str, Path] = {}

    def enter(here: tuple[int, int], before: str, path: Path) -> None:
        path += (here,)
        for cell in lexicon.alphabet if cells[here] == BLANK else (cells[here],):
            letters = before + cell
            key = folding.decode(letters)
            if next(words.starting(key), None) is None:
                continue
            if len(letters) in lengths and words.holds(key) and folding.encode(key) == letters:
                paths.setdefault(letters, path)
            for down in (-1, 0, 1):
                for across in (-1, 0, 1):
                    there = here[0] + down, here[1] + across
                    if there in cells and there not in path:
                        enter(there, letters, path)

    for start in cells:
        enter(start, "", ())
    return paths
