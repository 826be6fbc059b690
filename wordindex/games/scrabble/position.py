"""A board and a rack, from a CGP string or from text that looks like the board."""

from __future__ import annotations

import os
from itertools import groupby

from wordindex import games
from wordindex.base.arguments import few_items, query_text, quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.cgp_kernel import read_squares
from wordindex.games.scrabble.fit import rules_for
from wordindex.tiles.rules import SUPER_SIDE, Rules, choose_rules
from wordindex.tiles.tile_set import NO_TILE, composed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    import wordindex.games.scrabble.opcodes  # noqa: F401
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import RulesChoice, Ruleset

    Rack = str | Iterable[str]

_MAX_COUNT = 10**12


class Position:
    """A board, and the rack of the player to move if that is known."""

    __slots__ = (
        "_squares",
        "_rack",
        "_other_rack",
        "_scores",
        "_scoreless",
        "_rules",
        "_shown_rules",
    )

    def __init__(
        self,
        rules: Ruleset,
        squares: bytes,
        rack: bytes | None,
        other_rack: bytes = b"",
        scores: tuple[int, int] = (0, 0),
        scoreless: int = 0,
    ) -> None:
        """The mover's score is first. `scoreless` counts the latest turns that scored nothing."""
        self._rules = rules
        self._squares = squares
        self._rack = rack
        self._other_rack = other_rack
        self._scores = scores
        self._scoreless = scoreless
        self._shown_rules: Rules | None = None

    @property
    def rules(self) -> Rules:
        """If these are changed or replaced, queries read the position afresh by the new ones."""
        if self._shown_rules is None:
            self._shown_rules = Rules(self._rules)
        return self._shown_rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._shown_rules = rules

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """Each square's tile, a blank in lower case, or "" where it is empty."""
        name = self._rules.tiles.name
        return tuple(tuple(name(tile) if tile else "" for tile in row) for row in self._rows())

    @property
    def rack(self) -> tuple[str, ...] | None:
        """The rack's tiles, with "?" for a blank."""
        return None if self._rack is None else tuple(map(self._rules.tiles.name, self._rack))

    @property
    def cgp(self) -> str:
        """The board, the racks, the scores, the scoreless turns, and opcodes for the rules."""
        return self._fields() + games.scrabble.opcodes.opcodes_for(self._rules)

    def _fields(self) -> str:
        write = self._rules.tiles.write
        board = "/".join(
            "".join(
                "".join(map(write, run)) if filled else str(len(list(run)))
                for filled, run in groupby(row, bool)
            )
            for row in self._rows()
        )
        racks = ("".join(map(write, rack)) for rack in (self._rack or b"", self._other_rack))
        return f"{board} {'/'.join(racks)} {self._scores[0]}/{self._scores[1]} {self._scoreless}"

    def _with_rack(self, rack: bytes | None) -> Position:
        return Position(
            self._rules, self._squares, rack, self._other_rack, self._scores, self._scoreless
        )

    def _after(self, squares: bytes, rack: bytes | None, score: int) -> Position:
        """The same player's view after a move."""
        own, other = self._scores
        scoreless = 0 if score else self._scoreless + 1
        return Position(
            self._rules, squares, rack, self._other_rack, (own + score, other), scoreless
        )

    def _in_bag(self) -> int:
        """The opponent is taken to hold a full rack, and so is a mover whose rack is unknown."""
        rules, squares = self._rules, self._squares
        held = rules.rack_size if self._rack is None else len(self._rack)
        left = len(rules.bag) - len(squares) + squares.count(0) - held - rules.rack_size
        return max(left, 0)

    def _rows(self) -> list[bytes]:
        width = len(self._rules.board[0])
        return [self._squares[at : at + width] for at in range(0, len(self._squares), width)]

    def _tile(self, row: int, column: int) -> int:
        """0 for an empty square, and for one off the board."""
        board = self._rules.board
        inside = 0 <= row < len(board) and 0 <= column < len(board[0])
        return self._squares[row * len(board[0]) + column] if inside else 0

    def _identity(self) -> tuple[bytes, bytes, Ruleset]:
        """What decides the moves. CGP cannot tell an empty rack from an unknown one."""
        return self._squares, self._rack or b"", self._rules

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return self.cgp

    def __repr__(self) -> str:
        return f"<Position {self.cgp}>"


def make_position(
    source: Position | str | os.PathLike[str] | None,
    rack: Rack | None,
    choice: RulesChoice,
    lexicon: Lexicon,
) -> Position:
    if isinstance(source, Position):
        choice = source._shown_rules if choice is None else choice
        rules = source._rules if choice is None else choose_rules(choice, None)
        position = source if rules is source._rules else _read_afresh(source, rules)
    else:
        rules = rules_for(lexicon, choice)
        position = _read_position(source, rules, chosen=choice is not None)
    return position if rack is None else position._with_rack(_read_rack(rack, position._rules))


def _read_afresh(position: Position, rules: Ruleset) -> Position:
    read = _read_cgp(position._fields(), rules, chosen=True)
    return read._with_rack(b"") if position._rack == b"" else read


def _read_position(source: str | os.PathLike[str] | None, rules: Ruleset, chosen: bool) -> Position:
    """None is the empty board. A path is a file that holds a CGP string or a drawn board.

    Unless the rules were `chosen`, the position may call for other tiles or another board.
    """
    if source is None:
        return Position(rules, bytes(len(rules.board) * len(rules.board[0])), None)
    if not isinstance(source, str):
        from wordindex.games.scrabble.drawn_board import read_text

        source = read_text(source)
    text = composed(query_text("a position", source)).removeprefix("\ufeff").strip()
    if "\n" in text or "\r" in text:
        return _read_drawing(text, rules, chosen)
    return _read_cgp(text, rules, chosen)


def _read_drawing(text: str, rules: Ruleset, chosen: bool) -> Position:
    from wordindex.games.scrabble.drawn_board import has_side, rack_beside, read_drawn_board

    if not chosen and not has_side(text, len(rules.board)) and has_side(text, SUPER_SIDE):
        rules = games.scrabble.opcodes.obey("", rules, chosen, super_size=True)
    return Position(rules, read_drawn_board(text, rules), rack_beside(text, rules))


def _read_cgp(text: str, rules: Ruleset, chosen: bool) -> Position:
    fields = text.removeprefix("cgp ").split(None, 2)
    if not fields:
        raise QueryError("the position is empty; give a CGP string or a board file")
    board, racks, rest = (*fields, "", "")[:3]
    scores, scoreless, opcodes = ((0, 0), 0, "") if rest in ("", "0/0 0") else _read_counts(rest)
    super_size = board.count("/") == SUPER_SIDE - 1
    if opcodes or super_size:
        rules = games.scrabble.opcodes.obey(opcodes, rules, chosen, super_size)
    squares = read_squares(board, len(rules.board), len(rules.board[0]), rules.tiles)
    own, _, others = racks.partition("/")
    rack = _read_cgp_rack(own, rules) if own else None
    other_rack = _read_other_rack(others.partition("/")[0], rules) if others else b""
    return Position(rules, squares, rack, other_rack, scores, scoreless)


def _read_counts(text: str) -> tuple[tuple[int, int], int, str]:
    """The scores and the scoreless turns, either of which may be left out, and what follows.

    They decide no move, so one that cannot be read is 0 and no error.
    """
    scores, scoreless = (0, 0), 0
    field, rest = (*text.split(None, 1), "")[:2]
    if "/" in field:
        own, other = field.split("/")[:2]
        scores, text = (_count(own), _count(other)), rest
        field, rest = (*text.split(None, 1), "", "")[:2]
    if field.lstrip("-")[:1].isdigit():
        scoreless, text = max(_count(field), 0), rest
    return scores, scoreless, text


def _count(field: str) -> int:
    try:
        count = int(field)
    except ValueError:
        return 0
    return count if abs(count) <= _MAX_COUNT else 0


def _read_other_rack(names: str, rules: Ruleset) -> bytes:
    """It decides no move either, so one that cannot be read is unknown."""
    try:
        return _read_cgp_rack(names, rules)
    except QueryError:
        return b""


def _read_cgp_rack(names: str, rules: Ruleset) -> bytes:
    if names.isascii() and len(names) <= rules.rack_size:
        numbers = names.encode().translate(rules.tiles.ascii_rack)
        if NO_TILE not in numbers:
            return numbers
    # In CGP a tile of several letters is always in brackets, so CH is a C and an H.
    return _read_rack(names, rules, join=False)


def _spaced(rack: Iterable[str]) -> str:
    tiles = few_items("tiles on the rack", rack) if hasattr(rack, "__iter__") else None
    if tiles is None or not all(isinstance(tile, str) for tile in tiles):
        raise QueryError(f"a rack is a str or a list of str, not {quoted(rack)}")
    return " ".join(query_text("the rack", tile) for tile in tiles)


def _read_rack(rack: Rack, rules: Ruleset, join: bool = True) -> bytes:
    tiles = rules.tiles
    names = query_text("the rack", rack if isinstance(rack, str) else _spaced(rack))
    numbers = bytes(map(tiles.on_rack, tiles.split(names, "the rack", join, any_case=True)))
    if len(numbers) > rules.rack_size:
        raise QueryError(
            f"the rack {quoted(names)} has {len(numbers)} tiles; the rules allow {rules.rack_size}"
        )
    return numbers
