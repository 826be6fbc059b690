"""Plays a file's events on a board.

A play that does not fit the board raises. A slip that leaves the board sure, in a rack or a sum,
is a warning.
"""

from __future__ import annotations

from collections import Counter

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.gcg import reading
from wordindex.games.scrabble.gcg.results import Turn
from wordindex.games.scrabble.judge import scored_move
from wordindex.games.scrabble.position import Position
from wordindex.tiles.rules import ENDINGS
from wordindex.tiles.tile_set import AS_BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.gcg.reading import Event, Transcript
    from wordindex.games.scrabble.move import Move
    from wordindex.tiles.rules import Ruleset


class Replay:
    def __init__(self, game: Transcript, rules: Ruleset, deadline: Deadline) -> None:
        self._game, self._rules = game, rules
        self._all_tiles = Counter(rules.full_bag)
        self._squares = bytes(len(rules.board) * len(rules.board[0]))
        self._held = [rules.rack_size] * 2
        """How many tiles each player has, which a partial rack does not tell."""
        self._scoreless = 0
        self._last_racks = [b"", b""]
        self._counted: set[int] = set()
        """The players who have had their points for the tiles left."""
        self._notes: list[list[str]] = []
        self._both_pay = any(e.kind == reading.TILES_LEFT and e.points < 0 for e in game.events)
        self.totals = [0, 0]
        self.turns: list[Turn] = []
        self.rack_sizes: list[int] = []
        """How many tiles the player had on each turn, or 0 if the other had gone out."""
        self.warnings: list[str] = []
        for event in filter(None, [*game.events, game.next_rack]):
            deadline.check()
            try:
                self._take(event)
            except QueryError as error:
                raise game.error(event.line, error) from None
        for turn, lines in zip(self.turns, self._notes, strict=True):
            turn.note = "\n".join(lines).strip()

    def last_position(self) -> Position:
        player = self._next_player()
        return self._position(player, self._last_racks[player], self._last_racks[1 - player])

    def _next_player(self) -> int:
        return 1 - self.turns[-1].player if self.turns else 0

    def _position(self, player: int, rack: bytes, other_rack: bytes = b"") -> Position:
        scores = self.totals[player], self.totals[1 - player]
        rules, squares = self._rules, self._squares
        return Position(rules, squares, rack or None, other_rack, scores, self._scoreless)

    def _take(self, event: Event) -> None:
        player = self._whose(event) if event.player is None else event.player
        if event.kind == reading.RACK:
            self._last_racks[player] = self._rack(event, player) or self._last_racks[player]
        else:
            if event.kind == reading.MOVE:
                self._move(event, player)
            else:
                self._adjust(event, player)
            self.totals[player] += event.points
            if event.total is not None:
                self._compare(event, "total", event.total, self.totals[player])
                self.totals[player] = event.total
            if event.kind == reading.MOVE:
                self.turns[-1].total = self.totals[player]
        if self._notes:
            self._notes[-1] += event.note

    def _whose(self, event: Event) -> int:
        """Where no nickname tells: the players take turns, and other points go by the total."""
        waiting = self._next_player()
        if event.kind in (reading.MOVE, reading.RACK):
            return waiting
        pays = event.kind == reading.TILES_LEFT and event.points < 0
        likely = waiting if pays and waiting not in self._counted else 1 - waiting
        fits = [total + event.points == event.total for total in self.totals]
        return fits.index(True) if sum(fits) == 1 else likely

    def _rack(self, event: Event, player: int) -> bytes:
        """The rack as noted, or none if the player cannot have held it."""
        try:
            rack = self._unplayed(self._tiles(event.rack))
            if 0 < self._held[player] < len(rack):
                raise QueryError(f"only {self._held[player]} tiles were left for the rack")
        except QueryError as error:
            self._warn(event, f"{error}, so the rack is ignored")
            return b""
        return rack

    def _move(self, event: Event, player: int) -> None:
        action = "-" if event.action == "-0" else event.action
        if self._counted:
            raise QueryError("a move comes after the end of the game")
        # Whoever fails in a challenge of the last play is recorded as passing.
        if 0 in self._held and action != "-":
            self._warn(event, "a move comes after a player has run out of tiles")
        if self.turns and self.turns[-1].player == player:
            self._warn(event, f"{self._who(player)} moves twice in a row")
        position, move = self._position(player, self._rack(event, player)), None
        if not (action[0] == "-" and action[1:].isdecimal()):
            position, move = self._made(event, position, action)
        turn = Turn(event.line, player, position, move.notation if move else action, move)
        turn.score = event.points
        self._compare(event, f"score of {turn.played}", event.points, move.score if move else 0)
        self.turns.append(turn)
        self.rack_sizes.append(0 if 0 in self._held else self._held[player])
        self._notes.append([])
        self._last_racks = [b"", b""]
        self._scoreless = 0 if event.points else self._scoreless + 1
        if move and move._placed:
            in_bag = len(self._rules.bag) - len(self._squares) + self._squares.count(0)
            short = len(move._placed) - (in_bag - sum(self._held))
            self._held[player] = max(self._held[player] - max(short, 0), 0)
            self._squares = move._after()._squares

    def _made(self, event: Event, position: Position, action: str) -> tuple[Position, Move | None]:
        """The position and the move. A rack that cannot make the move is dropped."""
        exchanges = action[0] == "-"
        try:
            notation = self._exchange(action[1:]) if exchanges else action
            return position, scored_move(position, notation)
        except QueryError as error:
            position = position._with_rack(None)
            move = None if exchanges else scored_move(position, action)
            self._warn(event, f"{error}, so the rack is ignored")
            return position, move

    def _exchange(self, text: str) -> str:
        """Where CH is a tile, spaces keep a C and an H apart."""
        tiles = self._rules.tiles
        gap = " " * any(len(name) > 1 for name in tiles.upper)
        return "-" + gap.join(map(tiles.write, self._tiles(text)))

    def _adjust(self, event: Event, player: int) -> None:
        if not self.turns:
            raise QueryError(f"{quoted(event.action)} comes before any move")
        turn = self.turns[-1]
        if event.kind == reading.WITHDRAWAL:
            if not (turn.move and turn.move._placed) or turn.withdrawn or turn.player != player:
                who = self._who(player)
                raise QueryError(f"a withdrawal must follow a play by the same player, {who}")
            self._compare(event, "score taken back", event.points, -turn.score)
            turn.withdrawn = True
            self._squares, self._scoreless = turn.position._squares, turn.position._scoreless + 1
            self._held[player] = self.rack_sizes[-1]
        elif event.kind == reading.TILES_LEFT:
            try:
                self._check_tiles_left(event, player)
            except QueryError as error:
                self._warn(event, error)
            self._counted.add(player)
        turn.adjustments += ((player, event.kind, event.points),)

    def _check_tiles_left(self, event: Event, player: int) -> None:
        """Under any rules, some scorers move the points across and others double them."""
        if player in self._counted:
            raise QueryError(f"{self._who(player)} already has points for tiles left")
        value = sum(map(self._rules.tiles.value, self._unplayed(self._tiles(event.action[1:-1]))))
        ending = ENDINGS["wwf" if self._both_pay and 0 in self._held else "tournament"]
        if not self._held[player]:
            ours = ending.points(None, value)
        elif event.points <= 0 and (self._scoreless or 0 in self._held):
            ours = ending.points(value, None if 0 in self._held else 0)
        else:
            raise QueryError("the tiles left are counted before the game has ended")
        self._compare(event, f"score for {event.action}", event.points, ours)

    def _compare(self, event: Event, what: str, recorded: int, ours: int) -> None:
        if recorded != ours:
            self._warn(event, f"the {what} is {ours}, not {recorded}")

    def _warn(self, event: Event, cause: object) -> None:
        self.warnings.append(f"line {event.line}: {cause}")

    def _tiles(self, text: str) -> bytes:
        """A bare CH is a C and an H, unless the rack can only be read with one tile for both."""
        tiles, most = self._rules.tiles, self._rules.rack_size
        pieces = list(tiles.split(text, "the rack", False))
        if len(pieces) > most or not all(each in tiles.numbers or each == "?" for each in pieces):
            pieces = list(tiles.split(text, "the rack", True, any_case=True))
        rack = bytes(map(tiles.on_rack, pieces))
        if len(rack) > most:
            raise QueryError(
                f"the rack {quoted(text)} has {len(rack)} tiles; the rules allow {most}"
            )
        return rack

    def _unplayed(self, rack: bytes) -> bytes:
        """The rack, if the rules have all its tiles as well as those on the board."""
        seen = Counter(0 if tile > AS_BLANK else tile for tile in self._squares if tile)
        for tile in rack:
            seen[tile] += 1
            if seen[tile] > (most := self._all_tiles[tile]):
                raise QueryError(
                    f"the rack and the board have too many of {self._rules.tiles.name(tile)}; "
                    f"the {self._rules.name} rules have {most}"
                )
        return rack

    def _who(self, player: int) -> str:
        return quoted(self._game.nicknames[player])
