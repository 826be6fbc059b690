"""Reads a move as people and other engines write it, and says whether it is legal and its score.

It shares no code with the move generator, so each is a check on the other.
"""

from __future__ import annotations

from wordindex.base import Record, few_items, query_text, quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.equipment import premium, require_fit
from wordindex.games.scrabble.move import Move, square_name
from wordindex.games.scrabble.position import read_position
from wordindex.search.spelling import check
from wordindex.tiles.tile_set import AS_BLANK, ON_A_RACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.move import Square
    from wordindex.games.scrabble.position import Position, PositionSource, Rack
    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import RulesChoice
    from wordindex.tiles.tile_set import TileSet

    Triples = Iterable[tuple[int, int, str]]
    AnyMove = Move | str | Triples
    Written = list[tuple[int, bool]]
    """Each tile of a written move (0 for a dot), and whether it is said to be there already."""

_DIGITS = "0123456789"
_MAX_DIGITS = 10


class Verdict(Record):
    """`reason` says why a move is not legal. `move` is the legal move, ready for `Index.play`."""

    __slots__ = ("legal", "score", "words", "reason", "move")

    def __init__(self, words: tuple[str, ...], reason: str | None, move: Move | None) -> None:
        self.legal = move is not None
        self.score = move.score if move else 0
        self.words = words
        self.reason = reason
        self.move = move

    def __bool__(self) -> bool:
        return self.legal


class _IllegalError(Exception):
    pass


def judge(
    lexicon: Lexicon,
    source: PositionSource,
    move: AnyMove,
    rack: Rack | None,
    rules: RulesChoice,
    save: bool,
    timeout: float | None,
) -> Verdict:
    """With `save`, the source is a board file, and a legal move is put in it."""
    deadline, file = lexicon.within(timeout), None
    if save:
        from wordindex.games.scrabble.diagram import BoardFile

        file = BoardFile(source)
    position = read_position(lexicon, file.source if file else source, rack, rules)
    verdict = _verdict(lexicon, position, move, deadline)
    if file and verdict.move and verdict.move._placed:
        file.save(verdict.move._placed, position._rules, lexicon)
    return verdict


def legal_move(given: AnyMove, verdict: Verdict) -> Move:
    """The move that was judged. An illegal one raises."""
    if verdict.move is None:
        raise _not_legal(given, verdict.reason)
    return verdict.move


def _not_legal(given: AnyMove, reason: object) -> QueryError:
    written = str(given) if isinstance(given, Move) else given
    return QueryError(f"the move {quoted(written)} is not legal: {reason}")


def _verdict(lexicon: Lexicon, position: Position, given: AnyMove, deadline: Deadline) -> Verdict:
    require_fit(lexicon, position._rules)
    given, stated = given.notation if isinstance(given, Move) else given, None
    if isinstance(given, str):
        given, stated = _split_score(query_text("a move", given))
    words: tuple[str, ...] = ()
    try:
        move = _scored(position, given)
        words = move.words
        if invalid := invalid_words(lexicon, move, deadline):
            raise _IllegalError(f"invalid word{'s' * (len(invalid) > 1)}: {', '.join(invalid)}")
        if stated is not None and stated != move.score:
            raise _IllegalError(f"wrong score: it scores {move.score}, not {stated}")
    except _IllegalError as reason:
        return Verdict(words, str(reason), None)
    return Verdict(words, None, move)


def scored_move(position: Position, notation: str) -> Move:
    """A move that is legal in all but perhaps its words. Any other raises."""
    try:
        return _scored(position, notation)
    except _IllegalError as reason:
        raise _not_legal(notation, reason) from None


def _scored(position: Position, given: str | Triples) -> Move:
    move = _make(position, given)
    if move._placed:
        _check_connected(move)
    _check_rack(move)
    _check_bag(move)
    move.score = _score(move)
    return move


def _make(position: Position, given: str | Triples) -> Move:
    tiles = position._rules.tiles
    if not isinstance(given, str):
        return _place(position, *_in_line(position, _read_triples(given, tiles)))
    if (exchanged := _read_exchange(given, position)) is not None:
        return Move(position, exchanged)
    return _place(position, *_read_placement(given, tiles))


def _in_line(position: Position, tiles: dict[Square, int]) -> tuple[Square, bool, Written]:
    """Loose tiles as a written move, with a dot for each square between them."""
    if not tiles:
        raise _IllegalError("it places no tile")
    _check_on_board(position, tiles)
    rows, columns = (sorted(set(numbers)) for numbers in zip(*tiles, strict=True))
    if len(rows) > 1 and len(columns) > 1:
        raise _IllegalError("not in a line: the tiles must share a row or a column")
    line = [
        tiles.get((row, column), 0)
        for row in range(rows[0], rows[-1] + 1)
        for column in range(columns[0], columns[-1] + 1)
    ]
    return (rows[0], columns[0]), len(rows) > 1, [(tile, not tile) for tile in line]


def _check_on_board(position: Position, squares: Iterable[Square]) -> None:
    rows, columns = len(position._rules.board), position._rules.columns
    if not all(0 <= row < rows and 0 <= column < columns for row, column in squares):
        raise _IllegalError(f"off the board: it has {rows} rows and {columns} columns")


def _place(position: Position, start: Square, down: bool, written: Written) -> Move:
    name = position._rules.tiles.name
    squares = [
        (start[0] + step * down, start[1] + step * (not down)) for step in range(len(written))
    ]
    _check_on_board(position, squares)
    placed = {}
    for square, (tile, said_there) in zip(squares, written, strict=True):
        there = position._tile(*square)
        if there and tile and there % AS_BLANK != tile % AS_BLANK:
            raise _IllegalError(
                f"a clash: {square_name(square)} holds {name(there)}, not {name(tile)}"
            )
        if not there and said_there:
            raise _IllegalError(f"a gap: {square_name(square)} is empty")
        if not there:
            placed[square] = tile
    if not placed:
        raise _IllegalError("it places no tile")
    row, column = next(iter(placed))
    if len(placed) == 1:
        down = not (position._tile(row, column - 1) or position._tile(row, column + 1))
    return Move(position, bytes(placed.values()), row * position._rules.columns + column, down)


def _check_connected(move: Move) -> None:
    position = move._position
    if any(position._squares):
        if all(square in move._placed for run in move._runs() for square in run):
            raise _IllegalError("not connected: it touches no tile on the board")
    elif position._rules.start not in move._placed:
        start = square_name(position._rules.start)
        raise _IllegalError(f"not connected: the first move must cover the centre square, {start}")
    elif len(move._placed) == 1:
        raise _IllegalError("it makes no word: the first move needs two tiles or more")


def _check_rack(move: Move) -> None:
    rules, rack = move._position._rules, move._position._rack
    used = move._spent.translate(ON_A_RACK)
    if rack is not None:
        left = list(rack)
        for tile, needed in zip(move._spent, used, strict=True):
            if needed not in left:
                name = rules.tiles.name(tile)
                lack = name if needed == tile else f"a blank for {name} (lower case means a blank)"
                raise _IllegalError(f"not on the rack: {lack}")
            left.remove(needed)
    elif len(used) > rules.rack_size:
        raise _IllegalError(f"not on the rack: it holds only {rules.rack_size} tiles")
    elif used.count(0) > rules.counts[0]:
        raise _IllegalError("not on the rack: too many blanks (lower case means a blank)")


def _check_bag(move: Move) -> None:
    if move._exchanged:
        left = move._position._in_bag()
        needed = max(move._position._rules.bag_to_exchange, len(move._exchanged))
        if left < needed:
            raise _IllegalError(f"too few in the bag: it has {left}, and this needs {needed}")


def invalid_words(lexicon: Lexicon, move: Move, deadline: Deadline) -> list[str]:
    tiles, letters = move._position._rules.tiles, lexicon.folding.letters
    words = move.words
    known_words = check(lexicon, words, deadline)
    return [
        "".join(tiles.name(tile % AS_BLANK) for tile in run.values())
        for run, word, known in zip(move._runs(), words, known_words, strict=True)
        # Where CH is a tile, a C beside an H spells nothing.
        if not known or letters(word) != "".join(letters(tiles.letters(n)) for n in run.values())
    ]


def _score(move: Move) -> int:
    rules = move._position._rules
    total = rules.bonus if len(move._placed) == rules.rack_size else 0
    for run in move._runs():
        points, factor = 0, 1
        for (row, column), tile in run.items():
            square = rules.board[row][column] if (row, column) in move._placed else "."
            points += rules.tiles.value(tile) * premium(square, "L")
            factor *= premium(square, "W")
        total += points * factor
    return total


def _split_score(text: str) -> tuple[str, int | None]:
    """The move, and the score that follows it, as in `8H CATS +6`."""
    *move, last = text.rsplit(None, 1) or [""]
    digits = last.removeprefix("+")
    if move and digits.isdecimal() and len(digits) <= _MAX_DIGITS:
        return move[0].strip(), int(digits)
    return text.strip(), None


def _read_exchange(text: str, position: Position) -> bytes | None:
    """The tiles of `-ABC`, none for a pass, and None for any other kind of move."""
    if text.lower() == "pass":
        return b""
    if not text.startswith("-"):
        return None
    tiles, where = position._rules.tiles, f"the move {quoted(text)}"
    joined = bytes(map(tiles.on_rack, tiles.split(text[1:], where, join=True, any_case=True)))
    pieces = list(tiles.split(text[1:], where, join=False))
    if len(pieces) > len(joined) and all(piece in tiles.numbers for piece in set(pieces) - {"?"}):
        # Where LL is a tile, -LL is two Ls unless the rack lacks them.
        apart, rack = bytes(map(tiles.on_rack, pieces)), position._rack
        if rack is None or all(apart.count(tile) <= rack.count(tile) for tile in apart):
            return apart
    return joined


def _read_placement(text: str, tiles: TileSet) -> tuple[Square, bool, Written]:
    """`8D WORD` or `8d.WORD`: the first square, whether the move goes down, and its tiles."""
    name = (*text.split(None, 1), "")[0].partition(".")[0]
    word = text[len(name) + 1 :]
    down = name[:1] not in _DIGITS
    column, row = (name[:1], name[1:]) if down else (name[-1:], name[:-1])
    sound = name.isascii() and column.isalpha() and row.isdigit() and len(row) < 4
    if not sound or not word:
        raise QueryError(
            f"cannot read the move {quoted(text)}; write 8D WORD across, or D8 WORD down"
        )
    where = f"the move {quoted(text)}"
    written = []
    inside = False
    for piece in tiles.split(word, where, join=True):
        if piece == (")" if inside else "("):
            inside = not inside
        else:
            written.append((0, True) if piece == "." else (tiles.number(piece, where), inside))
    if inside:
        raise QueryError(f"{where} has a ( that is never closed")
    return (int(row) - 1, ord(column.upper()) - ord("A")), down, written


def _read_triples(triples: Triples, tiles: TileSet) -> dict[Square, int]:
    """Each tile by its square."""
    wanted = "a move is a str, a Move, or (row, column, tile) triples"
    if not hasattr(triples, "__iter__"):
        raise QueryError(f"{wanted}, not {type(triples).__name__}")
    placed = {}
    for triple in few_items("tiles in the move", triples):
        match triple:
            case (int(row), int(column), str(name)):
                if (row, column) in placed:
                    raise QueryError("the move has two tiles on one square")
                placed[row, column] = tiles.number(query_text("a tile", name), "the move")
            case _:
                raise QueryError(f"{wanted}, and this has {quoted(triple)}")
    return placed
