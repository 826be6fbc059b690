"""Each turn of a recorded game, beside the best move that there was."""

from __future__ import annotations

from wordindex.games.scrabble.equity import equity_of
from wordindex.games.scrabble.fit import require_fit
from wordindex.games.scrabble.gcg.reading import read_game
from wordindex.games.scrabble.gcg.replaying import Replay
from wordindex.games.scrabble.gcg.results import Review
from wordindex.games.scrabble.gcg.rule_names import rules_for
from wordindex.games.scrabble.judge import invalid_words
from wordindex.games.scrabble.move import Move
from wordindex.games.scrabble.moves import Search
from wordindex.tiles.leaves import choose_leaves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.gcg.reading import Source
    from wordindex.games.scrabble.gcg.results import Turn
    from wordindex.games.scrabble.position import Position
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.sieve import Sieve
    from wordindex.tiles.leaves import LeavesChoice
    from wordindex.tiles.rules import RulesChoice, Ruleset

_FIRST_LOOK = 8
"""How many of the highest moves are searched for a bingo, before more are."""


def review(
    lexicon: Lexicon,
    source: Source,
    choice: RulesChoice,
    leaves: LeavesChoice,
    sieve: Sieve | None,
    deadline: Deadline,
) -> Review:
    game = read_game(source, deadline)
    rules = rules_for(game, choice, lexicon.language)
    require_fit(lexicon, rules, "review")
    replay = Replay(game, rules, deadline)
    critic = _Critic(lexicon, rules, leaves, sieve, deadline)
    for done, (turn, held) in enumerate(zip(replay.turns, replay.rack_sizes, strict=True)):
        deadline.report("reviewing", done / len(replay.turns))
        critic.assess(turn, held)
    return Review(
        (game.players[0], game.players[1]),
        (replay.totals[0], replay.totals[1]),
        tuple(replay.turns),
        replay.last_position(),
        tuple(replay.warnings),
        game.pragmas.get("#lexicon", (0, ""))[1] or None,
    )


class _Critic:
    def __init__(
        self,
        lexicon: Lexicon,
        rules: Ruleset,
        choice: LeavesChoice,
        sieve: Sieve | None,
        deadline: Deadline,
    ) -> None:
        self._lexicon, self._rules, self._sieve, self._deadline = lexicon, rules, sieve, deadline
        self._choice, self._leaves = choice, choose_leaves(choice, rules)

    def assess(self, turn: Turn, held: int) -> None:
        """`held` is the number of tiles that the player had, of which the file may give fewer."""
        position, move = turn.position, turn.move
        if move:
            turn.unknown = tuple(invalid_words(self._lexicon, move, self._deadline))
        if not position._rack or not held:
            return
        if len(position._rack) < held:
            # No leave is known, so only scores can be compared.
            turn.best = next(iter(self._moves(position, "score", 1)), None)
            return
        turn.best = best = self._moves(position, "equity", 1)[0]
        if move:
            move.equity = equity_of(move, self._leaves)
            made = Move(position) if turn.withdrawn else move
            # A word that the index or a filter lacks can beat the best.
            turn.lost = max(equity_of(best, self._leaves) - equity_of(made, self._leaves), 0.0)
            if move.equity == best.equity and not (turn.unknown or turn.withdrawn):
                turn.best = move
        if held == self._rules.rack_size and (turn.withdrawn or not move or not _is_bingo(move)):
            turn.missed_bingo = best if _is_bingo(best) else self._best_bingo(position)

    def _best_bingo(self, position: Position) -> Move | None:
        """A bingo scores at least the bonus, so the search ends at the first move below that."""
        limit = _FIRST_LOOK
        while True:
            moves = self._moves(position, "score", limit)
            for move in self._deadline.each(moves):
                if _is_bingo(move):
                    return move
            if len(moves) < limit or moves[-1].score < self._rules.bonus:
                return None
            limit *= _FIRST_LOOK

    def _moves(self, position: Position, by: str, limit: int) -> Sequence[Move]:
        choice = self._choice if by == "equity" else None
        return Search(self._lexicon, position, by, choice, self._sieve, self._deadline).moves(limit)


def _is_bingo(move: Move) -> bool:
    return len(move._placed) == move._position._rules.rack_size
