"""A move as a player types it at the board: in any case, and with the blanks left unsaid."""

from __future__ import annotations

import re
from collections import Counter
from itertools import combinations

from wordindex.base import query_text, quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.move import square_name
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from wordindex.games.scrabble.judge import Verdict
    from wordindex.games.scrabble.move import Move, Square
    from wordindex.games.scrabble.position import Position

_SQUARE = re.compile(
    r"(?<!\S)(?:([0-9]{1,2})([a-z])|([a-z])([0-9]{1,2}))(?:[.,:]|\s|$)", re.A | re.I
)
_EXCHANGE = re.compile(r"(?:(?:exchange|exch|swap)\b|-)(.*)", re.I | re.S)
_SCORE = re.compile(r"\s\+?[0-9]+$")
_DOWN = {"across": False, "down": True}


def read_move(position: Position, text: str, judge: Callable[[Position, str], Verdict]) -> Move:
    """The legal move that the text means. Any other raises, with the reason."""
    text = query_text("a move", text).strip()
    if not (found := _SQUARE.search(text)):
        return _legal(judge(position, _without_a_square(position, text)))
    square = int(found[1] or found[4]) - 1, ord((found[2] or found[3]).upper()) - ord("A")
    parts = _SCORE.sub("", f"{text[: found.start()]} {text[found.end() :]}").split()
    down = bool(found[3])
    if len(parts) > 1 and parts[-1].lower() in _DOWN:
        down = _DOWN[parts.pop().lower()]
    if not parts:
        raise QueryError(f"give a word too, as in: {square_name(square, down)} WORD")

    def best(down: bool) -> Verdict:
        readings = _readings(position, square, down, " ".join(parts))
        verdicts = (judge(position, reading) for reading in readings)
        return max(verdicts, key=lambda verdict: (verdict.legal, verdict.score))

    verdict = best(down)
    if not verdict and (turned := best(not down).move):
        way = "across" if down else "down"
        raise QueryError(f"{verdict.reason}. To play it {way}, type {turned.notation}")
    return _legal(verdict)


def _legal(verdict: Verdict) -> Move:
    if verdict.move is None:
        raise QueryError(verdict.reason)
    return verdict.move


def _without_a_square(position: Position, text: str) -> str:
    """The notation of a pass or an exchange."""
    if text.lower() in ("pass", "-"):
        return "-"
    if not (exchange := _EXCHANGE.fullmatch(text)):
        across, down = (square_name(position._rules.start, down) for down in (False, True))
        raise QueryError(
            f"cannot read {quoted(text)}; give the first square and the word, as in "
            f"{across} WORD across or {down} WORD down"
        )
    if not (tiles := exchange[1].replace(",", " ").strip().removeprefix("-")):
        raise QueryError("name the tiles to put back, as in: exchange QVV")
    return f"-{tiles}"


def _readings(position: Position, square: Square, down: bool, word: str) -> Iterator[str]:
    """The move in notation, once for each way in which the blanks could stand in it."""
    tiles, rack = position._rules.tiles, position._rack or b""
    pieces: list[str] = []
    new: dict[int, int] = {}
    """Each tile for an empty square, by its place among the pieces."""
    row, column = square
    for piece in tiles.split(word, "the word", join=True, any_case=True):
        if piece not in ("(", ")"):
            if piece != ".":
                tile = tiles.numbers.get(piece.lower()) if piece.istitle() and piece[1:] else None
                tile = tile or tiles.number(piece, "the word")
                if not position._tile(row, column):
                    new[len(pieces)] = tile
                piece = tiles.write(tile)
            row, column = row + down, column + (not down)
        pieces.append(piece)
    for blanks in _blanks(new, rack, word):
        for place, tile in new.items():
            pieces[place] = tiles.write(tile % AS_BLANK + AS_BLANK * (place in blanks))
        yield f"{square_name(square, down)} {''.join(pieces)}"


def _blanks(new: dict[int, int], rack: bytes, word: str) -> list[tuple[int, ...]]:
    """Where the blanks may go: as a mix of cases says, or else on letters that the rack lacks."""
    letters = {place: tile % AS_BLANK for place, tile in new.items()}

    def lacking(blanks: tuple[int, ...]) -> int:
        needed = Counter(letter for place, letter in letters.items() if place not in blanks)
        return (needed - Counter(rack)).total()

    said = tuple(place for place, tile in new.items() if tile > AS_BLANK)
    # A phone's keyboard gives a capital to the first letter, which says nothing of the others.
    mixed = not (word.islower() or (word.istitle() and "(" not in word))
    if mixed and len(said) <= rack.count(0) and not lacking(said):
        return [said]
    if lacking(()) > rack.count(0) or len(new) > len(rack):
        return [()]
    return [each for each in combinations(new, lacking(())) if not lacking(each)]
