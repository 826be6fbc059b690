"""Every legal move of a position, best first."""

from __future__ import annotations

from wordindex import tiles
from wordindex.base.arguments import quoted, whole_number
from wordindex.errors import QueryError
from wordindex.games import scrabble
from wordindex.games.scrabble.layout import layout_for
from wordindex.games.scrabble.move import Move
from wordindex.games.scrabble.move_kernel import MoveGenerator
from wordindex.games.scrabble.record_kernel import Moves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    import wordindex.games.scrabble.equity
    import wordindex.games.scrabble.vocabulary
    import wordindex.tiles.leaves  # noqa: F401
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.position import Position
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.sieve import Sieve
    from wordindex.tiles.leaves import Leaves, LeavesChoice


class Search:
    """One position, ready for one search."""

    def __init__(
        self,
        lexicon: Lexicon,
        position: Position,
        by: str,
        choice: LeavesChoice,
        sieve: Sieve | None,
        deadline: Deadline,
    ) -> None:
        if position._rack is None:
            raise QueryError("the position has no rack; add one after the board, or give --rack")
        leaves = _leaves_for(by, choice, position)
        self._position, self._leaves, self._deadline = position, leaves, deadline
        self._stamp = lexicon.stamp
        self._layout = layout = layout_for(lexicon, position._rules, deadline)
        try:
            self._generator: MoveGenerator = layout.idle.pop()
        except IndexError:
            self._generator = MoveGenerator(layout, deadline)
        self._generator.set_position(position._squares, position._rack, deadline)
        if leaves:
            scrabble.equity.rank_by_equity(self._generator, position, leaves)
        if sieve and sieve.drops_keys:
            vocabulary_for = scrabble.vocabulary.vocabulary_for
            self._generator.keep_to_words(*vocabulary_for(lexicon, layout, sieve, deadline))
            if crossing := sieve.hiding():
                _, flags = vocabulary_for(lexicon, layout, crossing, deadline)
                self._generator.keep_cross_words_to(flags)

    def moves(self, limit: int | None) -> Sequence[Move]:
        position, leaves = self._position, self._leaves
        limit = whole_number("limit", limit)
        try:
            records, stride, order, floor = self._generator.best(limit)
        except OverflowError:
            raise QueryError("these rules give scores too large to rank by equity") from None
        self._finish()
        if leaves and not order:
            a_pass = Move(position)
            a_pass.equity = scrabble.equity.equity_of(a_pass, leaves)
            return [a_pass]
        base = floor if leaves else None
        return Moves(position, self._layout, records, stride, order, base, self._stamp)

    def count(self) -> int:
        count = self._generator.count()
        self._finish()
        return max(count, 1) if self._leaves else count

    def _finish(self) -> None:
        self._generator.rest()
        self._layout.idle.append(self._generator)
        self._deadline.check()


def _leaves_for(by: str, choice: LeavesChoice, position: Position) -> Leaves | None:
    if by == "equity":
        return tiles.leaves.choose_leaves(choice, position._rules)
    if by != "score":
        raise QueryError(f"by must be score or equity, not {quoted(by)}")
    if choice is not None:
        raise QueryError("leave values are only used when ranking by equity")
    return None
