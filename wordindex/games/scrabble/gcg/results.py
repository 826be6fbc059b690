"""What a review gives."""

from __future__ import annotations

from wordindex.base.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.position import Position


class Turn(Record):
    """A play, an exchange or a pass. `score` and `total` are as the file records them.

    `lost` is None where the file does not give the whole rack, or the tiles exchanged.
    """

    __slots__ = (
        "line",
        "player",
        "position",
        "played",
        "move",
        "score",
        "total",
        "withdrawn",
        "unknown",
        "best",
        "lost",
        "missed_bingo",
        "adjustments",
        "note",
    )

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
        self.missed_bingo: Move | None = None
        self.adjustments: tuple[tuple[int, str, int], ...] = ()
        """Points given or taken before the next turn: the player, the cause and the points."""
        self.note = ""


class Review(Record):
    """Each pair is in the order of `players`. `position` is the one that the file ends in.

    `lexicon` is the word list that the file says the game was played with, or None.
    """

    __slots__ = (
        "players",
        "scores",
        "lost",
        "missed_bingos",
        "turns",
        "position",
        "warnings",
        "lexicon",
    )

    def __init__(
        self,
        players: tuple[str, str],
        scores: tuple[int, int],
        turns: tuple[Turn, ...],
        position: Position,
        warnings: tuple[str, ...],
        lexicon: str | None = None,
    ) -> None:
        each = [[turn for turn in turns if turn.player == player] for player in (0, 1)]
        self.players = players
        self.scores = scores
        self.lost = tuple(sum((turn.lost or 0.0 for turn in own), 0.0) for own in each)
        self.missed_bingos = tuple(sum(bool(turn.missed_bingo) for turn in own) for own in each)
        self.turns = turns
        self.position = position
        self.warnings = warnings
        self.lexicon = lexicon
