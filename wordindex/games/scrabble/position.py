"""A board and a rack, from a CGP string or from text that looks like the board."""

from __future__ import annotations

import os
from itertools import groupby

from wordindex import games
from wordindex.base.arguments import query_text
from wordindex.games.scrabble.cgp_kernel import read_cgp, read_rack
from wordindex.games.scrabble.fit import rules_for
from wordindex.tiles.rules import Rules, choose_rules
from wordindex.tiles.tile_set import composed

TYPE_CHECKING = False
if TYPE_CHECKING:
    import wordindex.games.scrabble.drawn_board
    import wordindex.games.scrabble.opcodes  # noqa: F401
    from wordindex.games.scrabble.cgp_kernel import Rack
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import RulesChoice, Ruleset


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
        position = _read_position(source, choice, lexicon)
    return position if rack is None else position._with_rack(read_rack(rack, position._rules))


def _read_afresh(position: Position, rules: Ruleset) -> Position:
    read = Position(*read_cgp(position._fields(), rules, True))
    return read._with_rack(b"") if position._rack == b"" else read


def _read_position(
    source: str | os.PathLike[str] | None, choice: RulesChoice, lexicon: Lexicon
) -> Position:
    """None is the empty board. A path is a file that holds a CGP string or a drawn board.

    With no `choice` of rules, the position may call for other tiles or another board.
    """
    if source is None:
        rules = rules_for(lexicon, choice)
        return Position(rules, bytes(len(rules.board) * len(rules.board[0])), None)
    path = None
    if not isinstance(source, str):
        path, (source, _) = source, games.scrabble.drawn_board.read_text(source)
    whole = composed(query_text("a position", source)).removeprefix("\ufeff")
    text = whole.strip()
    # A spreadsheet's empty rows may be tabs alone.
    if "\n" in text or "\r" in text or ("\t" in whole and len(whole.splitlines()) > 2):
        return read_drawing(whole, path, choice, lexicon)
    return Position(*read_cgp(text, rules_for(lexicon, choice), choice is not None))


def read_drawing(
    text: str, path: os.PathLike[str] | None, choice: RulesChoice, lexicon: Lexicon
) -> Position:
    drawn = games.scrabble.drawn_board
    if choice is None and (name := drawn.recorded_rules(text)):
        rules = drawn.rules_named(name, path)
    else:
        rules = rules_for(lexicon, choice)
        if choice is None and not drawn.is_board_of(text, rules):
            larger = games.scrabble.opcodes.obey("", rules, False, super_size=True)
            rules = larger if drawn.is_board_of(text, larger) else rules
    return Position(rules, drawn.read_drawn_board(text, rules), drawn.rack_beside(text, rules))
