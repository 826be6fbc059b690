"""A game for two: the bag, the racks, the scores and the end."""

from __future__ import annotations

from wordindex.base import dict_of
from wordindex.errors import QueryError
from wordindex.games.dice import Dice, seed_text
from wordindex.games.scrabble.equipment import require_fit, rules_for
from wordindex.games.scrabble.gcg import write_game
from wordindex.games.scrabble.judge import legal_move
from wordindex.games.scrabble.move import NOWHERE, Move
from wordindex.games.scrabble.position import Position
from wordindex.tiles.rules import ENDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordindex.games.scrabble.judge import AnyMove, Verdict
    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import Rules, RulesChoice

_THROW = 1 << 64
_SPENT = 1 << 32
"""With fewer values than this left in a throw, some places would be measurably likelier."""


class Bag:
    """`tiles` are drawn from the front, so games of one seed draw alike until an exchange."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self._dice = Dice(seed)
        self.tiles = self._shuffled(rules.full_bag)

    def draw(self, count: int) -> bytes:
        drawn, self.tiles = self.tiles[:count], self.tiles[count:]
        return drawn

    def put_back(self, tiles: bytes) -> None:
        for tile in sorted(tiles):
            place = self._dice.below(len(self.tiles) + 1)
            self.tiles = self.tiles[:place] + bytes([tile]) + self.tiles[place:]

    def _shuffled(self, tiles: bytes) -> bytes:
        """A throw is slow, so each one places several tiles."""
        order: list[int] = []
        throw = values = 0
        for places, tile in enumerate(tiles, 1):
            if values < _SPENT:
                throw, values = self._dice.below(_THROW), _THROW
            order.insert(throw % places, tile)
            throw //= places
            values //= places
        return bytes(order)


class Game:
    """What `Index.game` gives. The players are 0, who starts, and 1."""

    __slots__ = ("_judge", "_stamp", "_bag", "_position", "_moves", "_endings", "_over")

    def __init__(
        self,
        lexicon: Lexicon,
        judge: Callable[[Position, AnyMove], Verdict],
        choice: RulesChoice,
        seed: str | int | None,
    ) -> None:
        """It keeps the index's `judge` and not the lexicon, so that it pickles as an index does."""
        lexicon.deadline.check()
        rules = rules_for(lexicon, choice)
        require_fit(lexicon, rules)
        if len(rules.bag) < 2 * rules.rack_size:
            raise QueryError(
                f"the {rules.name} rules have {len(rules.bag)} tiles, too few for two racks of "
                f"{rules.rack_size}; give each tile a count"
            )
        self._judge, self._stamp = judge, lexicon.stamp
        self._bag = bag = Bag(rules, seed_text(seed))
        board = bytes(len(rules.board) * rules.columns)
        racks = bag.draw(rules.rack_size), bag.draw(rules.rack_size)
        self._position = Position(rules, board, *racks)
        self._moves: list[Move] = []
        self._endings: list[tuple[int, bytes, bytes, int]] = []
        """For tiles left at the end: a player, that player's rack, the tiles and the points."""
        self._over = False

    def to_dict(self) -> dict[str, Any]:
        return dict_of(self, "position", "player", "scores", "racks", "bag", "moves", "over")

    @property
    def position(self) -> Position:
        """The board, with the rack of the player to move."""
        return self._position

    @property
    def player(self) -> int:
        """Whose turn it is."""
        return len(self._moves) % 2

    @property
    def over(self) -> bool:
        return self._over

    @property
    def scores(self) -> tuple[int, int]:
        """Once the game is over, they include the tiles that were left."""
        own, other = self._position._scores
        return (other, own) if self.player else (own, other)

    @property
    def racks(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        position, name = self._position, self._position._rules.tiles.name
        own, other = tuple(map(name, position._rack or b"")), tuple(map(name, position._other_rack))
        return (other, own) if self.player else (own, other)

    @property
    def bag(self) -> tuple[str, ...]:
        """The tiles not yet drawn, sorted so as not to tell which comes next."""
        return tuple(map(self._position._rules.tiles.name, sorted(self._bag.tiles)))

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves so far."""
        return tuple(self._moves)

    @property
    def gcg(self) -> str:
        """The game so far, as the text of a GCG file."""
        return write_game(self._moves, self._endings, self._position)

    def play(self, move: AnyMove) -> Move:
        """Make a move and draw tiles. An illegal move raises, and changes nothing."""
        position = self._position
        if self._over:
            raise QueryError("the game is over")
        if not (
            type(move) is Move and move._position is position and move._found_in is self._stamp
        ):
            move = legal_move(move, self._judge(position, move))
        rules, squares = position._rules, move._board_after()
        rack = move._leave() + self._bag.draw(len(move._spent))
        if move._first == NOWHERE:
            self._bag.put_back(move._spent)
        own, other = position._scores
        scoreless = 0 if move.score else position._scoreless + 1
        self._position = Position(
            rules, squares, position._other_rack, rack, (other, own + move.score), scoreless
        )
        self._moves.append(move)
        if not rack or ENDINGS[rules.ending].has_stalled(scoreless, self._position._scores):
            self._end()
        return move

    def _end(self) -> None:
        """Count the tiles left, first for a player who went out."""
        last, rules = self._position, self._position._rules
        rack, other_rack = last._rack or b"", last._other_rack
        left, other_left = (
            sum(map(rules.tiles.value, each)) if each else None for each in (rack, other_rack)
        )
        points = ENDINGS[rules.ending].points
        gain, other_gain = points(left, other_left), points(other_left, left)
        endings = [
            (self.player, rack, rack, gain),
            (1 - self.player, other_rack, other_rack or rack, other_gain),
        ]
        self._endings = endings if other_rack else endings[::-1]
        scores = last._scores[0] + gain, last._scores[1] + other_gain
        self._position = Position(rules, last._squares, rack, other_rack, scores, last._scoreless)
        self._over = True

    def __repr__(self) -> str:
        state = "over" if self._over else f"player {self.player} to move"
        return f"<Game {self.scores[0]} to {self.scores[1]}, {state}>"
