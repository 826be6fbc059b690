"""Reads a CGP string: the board, the racks, the scores, the scoreless turns and the opcodes."""

from __future__ import annotations

from wordindex import games
from wordindex.base.arguments import few_items, query_text, quoted
from wordindex.base.machine import bytes_of
from wordindex.errors import QueryError
from wordindex.tiles.rules import SUPER_SIDE
from wordindex.tiles.tile_set import NO_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    import wordindex.games.scrabble.opcodes  # noqa: F401
    from wordindex.tiles.rules import Ruleset
    from wordindex.tiles.tile_set import TileSet

    Rack = str | Iterable[str]

ZERO = ord("0")
NINE = ord("9")
ASCII = 128
ANY_TOO_LONG = 100_000
_most_count = 10**12


def read_cgp(
    text: str, rules: Ruleset, chosen: bool
) -> tuple[Ruleset, bytes, bytes | None, bytes, tuple[int, int], int]:
    """What makes a `Position`. Unless the rules were `chosen`, the text may call for others."""
    fields = text.removeprefix("cgp ").split(None, 2)
    if not fields:
        raise QueryError("the position is empty; give a CGP string or a board file")
    fields += "", ""
    board, racks = fields[0], fields[1]
    scores, scoreless, opcodes = _read_counts(fields[2])
    lines = board.split("/")
    if opcodes or len(lines) == SUPER_SIDE:
        rules = games.scrabble.opcodes.obey(opcodes, rules, chosen, len(lines) == SUPER_SIDE)
    squares = _read_squares(board, lines, len(rules.board), rules.columns, rules.tiles)
    hands = racks.split("/", 2)
    rack = _read_cgp_rack(hands[0], rules) if hands[0] else None
    other_rack = _read_other_rack(hands[1], rules) if len(hands) > 1 and hands[1] else b""
    return rules, squares, rack, other_rack, scores, scoreless


def _read_squares(field: str, lines: list[str], rows: int, columns: int, tiles: TileSet) -> bytes:
    """A number stands for so many empty squares."""
    if len(lines) != rows:
        error = QueryError(
            f"the position {field[:40]!r} needs {rows} rows, and has {len(lines)}. "
            "Give a CGP string, with / between rows, or a board file that exists"
        )
        # A traceback shows a note, and the command line does not.
        error.add_note("In Python, give a board file as a Path.")
        raise error
    if tiles.brackets_optional:
        lines = [_bracketed(line, tiles) for line in lines]
    board = bytearray(rows * columns)
    squares, ascii_tiles = bytes_of(board), bytes_of(tiles.ascii_board)
    for row in range(rows):
        length = _read_row(lines[row], row, columns, squares, ascii_tiles, tiles)
        if length != columns:
            raise QueryError(
                f"row {row + 1} of the position ({lines[row][:40]!r}) has {length} squares, "
                f"not {columns}"
            )
    return bytes(board)


def _bracketed(line: str, tiles: TileSet) -> str:
    pieces = tiles.split(line, "the position", True)
    return "".join([f"[{piece}]" if len(piece) > 1 else piece for piece in pieces])


def _read_row(
    line: str, row: int, columns: int, squares: memoryview, ascii_tiles: memoryview, tiles: TileSet
) -> int:
    """Fill in as much of the row as fits, and give the number of squares that the line has."""
    column = empty = place = 0
    while place < len(line):
        sign = line[place]
        place += 1
        if ZERO <= ord(sign) <= NINE:
            empty = min(10 * empty + ord(sign) - ZERO, ANY_TOO_LONG)
            continue
        tile = ascii_tiles[ord(sign)] if ord(sign) < ASCII else 0
        if not tile and sign != ".":
            name = line[place - 1 : place]
            if sign == "[" and line.find("]", place) >= 0:
                name = line[place : line.find("]", place)]
                place += len(name) + 1
            tile = tiles.numbers.get(name) or tiles.number(name, f"row {row + 1}")
        column += empty
        if column < columns:
            squares[row * columns + column] = tile
        column, empty = column + 1, 0
    return column + empty


def _read_counts(text: str) -> tuple[tuple[int, int], int, str]:
    """The scores and the scoreless turns, either of which may be left out, and what follows."""
    scores, scoreless = (0, 0), 0
    field, rest = _first_field(text)
    if "/" in field:
        counts = field.split("/")
        scores, text = (_count(counts[0]), _count(counts[1])), rest
        field, rest = _first_field(text)
    if field.lstrip("-")[:1].isdigit():
        scoreless, text = max(_count(field), 0), rest
    return scores, scoreless, text


def _first_field(text: str) -> tuple[str, str]:
    fields = text.split(None, 1)
    return fields[0] if fields else "", fields[1] if len(fields) > 1 else ""


def _count(field: str) -> int:
    """One that is left out is 0."""
    try:
        count = int(field or "0")
        if abs(count) <= _most_count:
            return count
    except ValueError:
        pass
    raise QueryError(f"the position has {quoted(field)} for a score or a count of turns")


def _read_other_rack(names: str, rules: Ruleset) -> bytes:
    """It may be masked, as by *******, so one that cannot be read is unknown."""
    try:
        return _read_cgp_rack(names, rules)
    except QueryError:
        return b""


def _read_cgp_rack(names: str, rules: Ruleset) -> bytes:
    if names.isascii() and len(names) <= rules.rack_size:
        numbers = names.encode().translate(rules.tiles.ascii_rack)
        if NO_TILE not in numbers:
            return numbers
    # In CGP a bare CH is a C and an H, where those are tiles.
    return read_rack(names, rules, rules.tiles.brackets_optional)


def _spaced(rack: Iterable[str]) -> str:
    tiles = few_items("tiles on the rack", rack) if hasattr(rack, "__iter__") else None
    if tiles is None or not all(isinstance(tile, str) for tile in tiles):
        raise QueryError(f"a rack is a str or a list of str, not {quoted(rack)}")
    return " ".join(query_text("the rack", tile) for tile in tiles)


def read_rack(rack: Rack, rules: Ruleset, join: bool = True) -> bytes:
    tiles = rules.tiles
    names = query_text("the rack", rack if isinstance(rack, str) else _spaced(rack))
    numbers = bytes(map(tiles.on_rack, tiles.split(names, "the rack", join, any_case=True)))
    if len(numbers) > rules.rack_size:
        raise QueryError(
            f"the rack {quoted(names)} has {len(numbers)} tiles; the rules allow {rules.rack_size}"
        )
    return numbers
