"""Plays a recorded game on a board, and sets each turn beside the best move that there was."""

from __future__ import annotations

from copy import copy

from wordindex.base import Record, quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble import gcg
from wordindex.games.scrabble.equipment import require_fit
from wordindex.games.scrabble.judge import invalid_words, scored_move
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.move import Move
from wordindex.games.scrabble.odds import odds_for
from wordindex.games.scrabble.position import Position, read_rack
from wordindex.games.scrabble.simulation import Budget, losses
from wordindex.tiles.rules import ENDINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.gcg import Event, Source, Transcript
    from wordindex.games.scrabble.leave_file import LeavesChoice
    from wordindex.games.scrabble.search import Search
    from wordindex.tiles.rules import Rules, RulesChoice

_ROLLOUTS_A_TURN = 6000
_FIRST_LOOK = 8
"""How many of the highest moves are searched for a bingo, before more are."""


class Turn(Record):
    """A play, an exchange or a pass. `score` and `total` are as the file records them.

    `lost` is None where the file does not give the whole rack, or the tiles exchanged. By
    simulation, `win` is the player's chance after the turn, and `win_lost` what the move gave up.
    """

    __slots__ = (
        "line", "player", "position", "played", "move", "score", "total", "withdrawn", "unknown",
        "best", "lost", "win", "win_lost", "missed_bingo", "adjustments", "note",
    )  # fmt: skip

    def __init__(
        self, line: int, player: int, position: Position, played: str, move: Move | None
    ) -> None:
        self.line = line
        self.player = player
        self.position = position
        self.played = played
        self.move = move
        self.score = self.total = 0
        self.withdrawn = False
        self.unknown: tuple[str, ...] = ()
        self.best: Move | None = None
        self.lost: float | None = None
        self.win: float | None = None
        self.win_lost: float | None = None
        self.missed_bingo: Move | None = None
        self.adjustments: tuple[tuple[int, str, int], ...] = ()
        """Points given or taken before the next turn: the player, the cause and the points."""
        self.note = ""


class Review(Record):
    """Each pair is in the order of `players`. `position` is the one that the file ends in.

    `lexicon` is the word list that the file says the game was played with, or None.
    """

    __slots__ = (
        "players", "scores", "lost", "missed_bingos", "turns", "position", "warnings", "lexicon",
    )  # fmt: skip

    def __init__(self, game: Transcript, replay: Replay) -> None:
        each = [[turn for turn in replay.turns if turn.player == player] for player in (0, 1)]
        self.players = game.players[0], game.players[1]
        self.scores = replay.totals[0], replay.totals[1]
        self.lost = tuple(sum((turn.lost or 0.0 for turn in own), 0.0) for own in each)
        self.missed_bingos = tuple(sum(bool(turn.missed_bingo) for turn in own) for own in each)
        self.turns = tuple(replay.turns)
        self.position = replay.last_position()
        self.warnings = tuple(replay.warnings)
        self.lexicon = game.pragmas.get("#lexicon", (0, ""))[1] or None


def review(
    search: Search, source: Source, choice: RulesChoice, leaves: LeavesChoice, by: str
) -> Review:
    if by not in ("simulation", "equity"):
        raise QueryError(f"by must be simulation or equity, not {quoted(by)}")
    game = gcg.read_game(source, search.deadline)
    rules = gcg.rules_of(game, choice, search.lexicon)
    require_fit(search.lexicon, rules)
    replay = Replay(game, rules, search.deadline)
    choose_leaves(leaves, rules)  # a bad choice is refused even if no turn needs it
    for done, (turn, held) in enumerate(zip(replay.turns, replay.rack_sizes, strict=True)):
        part = _reporting(search, done / len(replay.turns))
        _assess(part, turn, held, leaves)
        if by == "simulation":
            _look_ahead(part, turn, leaves)
    if by == "simulation" and replay.has_ended() and (last := replay.turns[-1]).lost is None:
        lead = replay.totals[last.player] - replay.totals[1 - last.player]
        last.win = (lead > 0) + (lead == 0) / 2
    return Review(game, replay)


def _reporting(search: Search, share: float) -> Search:
    """The same search, whose stages all report how far the review has come."""
    search.deadline.report("reviewing", share)
    part = copy(search)
    part.deadline = search.lexicon.within(
        None, lambda *_: search.deadline.report("reviewing", share)
    )
    return part


def _assess(search: Search, turn: Turn, held: int, choice: LeavesChoice) -> None:
    """`held` is the number of tiles that the player had, of which the file may give fewer."""
    position, move = turn.position, turn.move
    if move:
        turn.unknown = tuple(invalid_words(search.lexicon, move, search.deadline))
    if not position._rack or not held:
        return
    if len(position._rack) < held:
        # No leave is known, so only scores can be compared.
        turn.best = next(iter(search.moves(position, "score", None, 1)), None)
        return
    turn.best = best = search.moves(position, "equity", choice, 1)[0]
    if move:
        leaves = choose_leaves(choice, position._rules)
        move.equity = search.equity(move, leaves)
        made = search.equity(Move(position), leaves) if turn.withdrawn else move.equity
        # A word that the index or a filter lacks can beat the best.
        turn.lost = max((best.equity or 0.0) - made, 0.0)
        if move.equity == best.equity and not (turn.unknown or turn.withdrawn):
            turn.best = move
    if held == position._rules.rack_size and (turn.withdrawn or not move or not _is_bingo(move)):
        turn.missed_bingo = best if _is_bingo(best) else _best_bingo(search, position)


def _look_ahead(search: Search, turn: Turn, choice: LeavesChoice) -> None:
    """Rate again what `_assess` could rate. For other turns, the chance goes by the scores."""
    position, move = turn.position, turn.move
    in_bag = position._in_bag()
    if move is None or turn.lost is None or not (in_bag or position.unseen):
        lead = position._scores[0] - position._scores[1] + turn.score * (not turn.withdrawn)
        placed = len(move._placed) if move and not turn.withdrawn else 0
        turn.win = odds_for(search, position._rules).chance(lead, max(in_bag - placed, 1))
        return
    if turn.withdrawn:
        move = Move(position)
        move.equity = search.equity(move, choose_leaves(choice, position._rules))
    budget = Budget("simulation", _ROLLOUTS_A_TURN, None, position._fields(), None)
    best, turn.lost, turn.win_lost = losses(search, move, choice, budget)
    turn.win = move.win
    if not (turn.lost or turn.win_lost or turn.unknown or turn.withdrawn):
        turn.best = move
    elif best != turn.move:  # a word that the index lacks is never named the best
        turn.best = best


def _best_bingo(search: Search, position: Position) -> Move | None:
    """A bingo scores at least the bonus, so the search ends at the first move below that."""
    limit = _FIRST_LOOK
    while True:
        moves = search.moves(position, "score", None, limit)
        for move in search.deadline.each(moves):
            if _is_bingo(move):
                return move
        if len(moves) < limit or moves[-1].score < position._rules.bonus:
            return None
        limit *= _FIRST_LOOK


def _is_bingo(move: Move) -> bool:
    return len(move._placed) == move._position._rules.rack_size


class Replay:
    """A file's events, played on a board. A play that does not fit the board raises.

    A slip that leaves the board sure, in a rack or a sum, is a warning.
    """

    def __init__(self, game: Transcript, rules: Rules, deadline: Deadline) -> None:
        self._game, self._rules = game, rules
        self._squares = bytes(len(rules.board) * rules.columns)
        self._held = [rules.rack_size] * 2
        """How many tiles each player has, which a partial rack does not tell."""
        self._scoreless = 0
        self._last_racks = [b"", b""]
        self._counted: set[int] = set()
        """The players who have had their points for the tiles left."""
        self._notes: list[list[str]] = []
        self._both_pay = any(e.kind == gcg.TILES_LEFT and e.points < 0 for e in game.events)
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

    def has_ended(self) -> bool:
        return bool(self._counted) or 0 in self._held

    def _next_player(self) -> int:
        return 1 - self.turns[-1].player if self.turns else 0

    def _position(self, player: int, rack: bytes, other_rack: bytes = b"") -> Position:
        scores = self.totals[player], self.totals[1 - player]
        rules, squares = self._rules, self._squares
        return Position(rules, squares, rack or None, other_rack, scores, self._scoreless)

    def _take(self, event: Event) -> None:
        player = self._whose(event) if event.player is None else event.player
        if event.kind == gcg.RACK:
            self._last_racks[player] = self._rack(event, player) or self._last_racks[player]
        else:
            if event.kind == gcg.MOVE:
                self._move(event, player)
            else:
                self._adjust(event, player)
            self.totals[player] += event.points
            if event.total is not None:
                self._compare(event, "total", event.total, self.totals[player])
                self.totals[player] = event.total
            if event.kind == gcg.MOVE:
                self.turns[-1].total = self.totals[player]
        if self._notes:
            self._notes[-1] += event.note

    def _whose(self, event: Event) -> int:
        """Where no nickname tells: the players take turns, and other points go by the total."""
        waiting = self._next_player()
        if event.kind in (gcg.MOVE, gcg.RACK):
            return waiting
        pays = event.kind == gcg.TILES_LEFT and event.points < 0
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
            self._squares = move._board_after()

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
        if event.kind == gcg.WITHDRAWAL:
            if not (turn.move and turn.move._placed) or turn.withdrawn or turn.player != player:
                who = self._who(player)
                raise QueryError(f"a withdrawal must follow a play by the same player, {who}")
            self._compare(event, "score taken back", event.points, -turn.score)
            turn.withdrawn = True
            self._squares, self._scoreless = turn.position._squares, turn.position._scoreless + 1
            self._held[player] = self.rack_sizes[-1]
        elif event.kind == gcg.TILES_LEFT:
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
        try:
            return read_rack(text, self._rules, join=False)
        except QueryError:
            return read_rack(text, self._rules)

    def _unplayed(self, rack: bytes) -> bytes:
        """The rack, if the rules have all its tiles as well as those on the board."""
        rules, unseen = self._rules, self._position(0, rack)._unseen()
        for tile in rack:
            if unseen[tile] < 0:
                raise QueryError(
                    f"the rack and the board have too many of {rules.tiles.name(tile)}; "
                    f"the {rules.name} rules have {rules.counts[tile]}"
                )
        return rack

    def _who(self, player: int) -> str:
        return quoted(self._game.nicknames[player])
