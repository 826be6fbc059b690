"""A game for two: the bag, the racks, the scores and the end."""

from __future__ import annotations

from wordindex.base import dict_of
from wordindex.errors import QueryError
from wordindex.games import scrabble
from wordindex.games.dice import Dice, seed_text
from wordindex.games.scrabble.equipment import require_fit, rules_for
from wordindex.games.scrabble.gcg import MOVE, RACK, TILES_LEFT, write_game
from wordindex.games.scrabble.judge import legal_move, scored_move
from wordindex.games.scrabble.move import NOWHERE, Move
from wordindex.games.scrabble.opponent import DEFAULT_LEVEL, choose_move, require_level
from wordindex.games.scrabble.position import Position, read_rack
from wordindex.tiles.rules import ENDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Callable
    from typing import Any

    import wordindex.games.scrabble.saved_game
    import wordindex.games.scrabble.typed_move  # noqa: F401
    from wordindex.base.deadline import Progress
    from wordindex.games.scrabble.gcg import Event, Source, Transcript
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

    __slots__ = (
        "level", "players", "_judge", "_lexicon", "_stamp", "_seed", "_bag", "_position", "_moves",
        "_endings", "_over",
    )  # fmt: skip

    def __init__(
        self,
        current_lexicon: Callable[[], Lexicon],
        judge: Callable[[Position, AnyMove], Verdict],
        choice: RulesChoice,
        seed: str | int | None,
        resume: Source | None,
    ) -> None:
        """It keeps the index's methods and not the lexicon, so that it pickles as an index does."""
        lexicon = current_lexicon()
        lexicon.deadline.check()
        saved = None if resume is None else scrabble.saved_game.SavedGame(resume, lexicon.deadline)
        rules = saved.rules(choice, lexicon) if saved else rules_for(lexicon, choice)
        require_fit(lexicon, rules)
        if len(rules.bag) < 2 * rules.rack_size:
            raise QueryError(
                f"the {rules.name} rules have {len(rules.bag)} tiles, too few for two racks of "
                f"{rules.rack_size}; give each tile a count"
            )
        self._judge, self._lexicon, self._stamp = judge, current_lexicon, lexicon.stamp
        self._seed = saved.seed if saved and seed is None else seed_text(seed)
        self.level = saved.level if saved else DEFAULT_LEVEL
        """The computer's, where `computer_move` is given none."""
        self.players = "Player 1", "Player 2"
        self._deal(rules)
        if saved:
            if self._seed != saved.seed:
                raise QueryError(f"{saved.transcript.name} is a game with another seed")
            self._replay(saved.transcript)

    def _deal(self, rules: Rules) -> None:
        self._bag = bag = Bag(rules, self._seed)
        board = bytes(len(rules.board) * rules.columns)
        racks = bag.draw(rules.rack_size), bag.draw(rules.rack_size)
        self._position = Position(rules, board, *racks)
        self._moves: list[Move] = []
        self._endings: list[tuple[int, bytes, bytes, int]] = []
        """For tiles left at the end: a player, that player's rack, the tiles and the points."""
        self._over = False

    def _replay(self, game: Transcript) -> None:
        """Its words stand, even if the index has lost them since."""
        self.players = game.players[0], game.players[1]
        for event in game.events:
            if event.kind == RACK or (event.kind == TILES_LEFT and self._over):
                continue
            try:
                self._repeat(event)
            except QueryError as error:
                raise game.error(event.line, error) from None

    def _repeat(self, event: Event) -> None:
        position, rules = self._position, self._position._rules
        if event.kind != MOVE or self._over or event.player == 1 - self.player:
            raise QueryError("this cannot come next in the game")
        if sorted(read_rack(event.rack, rules, join=False)) != sorted(position._rack or b""):
            raise QueryError("the rack is not the one that was dealt")
        move = scored_move(position, event.action)
        if move.score != event.points:
            raise QueryError(f"{move} scores {move.score} by these rules, not {event.points}")
        self._make(move)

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
        return self._written()

    def _written(self, *pragmas: str) -> str:
        return write_game(self._moves, self._endings, self._position, self.players, *pragmas)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write GCG for `Index.game(resume=)`, all at once. Only this game's file is replaced."""
        text = self._written(scrabble.saved_game.id_line(self._seed, require_level(self.level)))
        scrabble.saved_game.save_game(path, text, self._seed, self._lexicon().deadline)

    def read_move(self, text: str) -> Move:
        """The move that a person means by "h8 word" or "exchange qv". An illegal one raises."""
        return scrabble.typed_move.read_move(self._open_position(), text, self._judge)

    def computer_move(
        self,
        *,
        level: int | None = None,
        timeout: float | None = None,
        progress: Progress | None = None,
    ) -> Move:
        """What the computer would do for the player to move, at a level from 1 to 5. `play` it."""
        level = self.level if level is None else level
        return choose_move(self._lexicon(), self._open_position(), level, timeout, progress)

    def _open_position(self) -> Position:
        if self._over:
            raise QueryError("the game is over")
        return self._position

    def undo(self) -> Move:
        """Take back the last move, and put the tiles that it drew back where they were."""
        if not self._moves:
            raise QueryError("there is no move to undo")
        *earlier, last = self._moves
        self._deal(self._position._rules)
        for move in earlier:
            self._make(move)
        return last

    def play(self, move: AnyMove) -> Move:
        """Make a move and draw tiles. An illegal move raises, and changes nothing."""
        position = self._open_position()
        if not (
            type(move) is Move and move._position is position and move._found_in is self._stamp
        ):
            move = legal_move(move, self._judge(position, move))
        self._make(move)
        return move

    def _make(self, move: Move) -> None:
        position = self._position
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
