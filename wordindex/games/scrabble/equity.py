"""Equity: a move's score plus the worth of its leave. With an empty bag, tiles are only points."""

from __future__ import annotations

from _operator import sub

from wordindex.games.scrabble.subracks import STUCK_WITH_TILES
from wordindex.tiles.leave_terms import UNITS_A_POINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.move_kernel import MoveGenerator
    from wordindex.games.scrabble.position import Position
    from wordindex.tiles.leaves import Leaves


def rank_by_equity(generator: MoveGenerator, position: Position, leaves: Leaves) -> None:
    in_bag = position._in_bag()
    exchanges = in_bag if in_bag >= position._rules.bag_to_exchange else 0
    if not in_bag:
        generator.value_at_the_end(_unseen_points(position))
    else:
        generator.value_by_terms(leaves.terms, leaves.vowels, exchanges)
        if leaves.table:
            generator.value_by_table(leaves.table)


def equity_of(move: Move, leaves: Leaves) -> float:
    """What the generator would give this move."""
    position, leave = move._position, move._leave()
    if position._in_bag():
        worth = leaves.value(bytes(sorted(leave)))
    elif leave:
        lost = 2 * sum(map(position._rules.tiles.value, leave)) + STUCK_WITH_TILES
        worth = -lost * UNITS_A_POINT
    else:
        worth = 2 * _unseen_points(position) * UNITS_A_POINT
    return (move.score * UNITS_A_POINT + worth) / UNITS_A_POINT


def _unseen_points(position: Position) -> int:
    """The value of the tiles that are neither on the board nor on the rack."""
    rules, seen = position._rules, position._squares.replace(b"\0", b"") + (position._rack or b"")
    unseen = map(sub, rules.counts, map(seen.count, range(len(rules.counts))))
    return sum(
        value * count for value, count in zip(rules.tiles.values, unseen, strict=True) if count > 0
    )
