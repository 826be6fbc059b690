"""The computer player: the words that it knows at each level, and how hard it tries."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from wordindex.base import MAX_LETTERS, quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.endgame import solve
from wordindex.games.scrabble.move import Move
from wordindex.games.scrabble.position import Position
from wordindex.games.scrabble.search import Search
from wordindex.games.scrabble.simulation import Budget, simulate
from wordindex.search.sieve import ADULT, COMMON, OFFENSIVE, Sieve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.base.deadline import Progress
    from wordindex.lexicon import Lexicon


class _Casual(NamedTuple):
    top: int
    """How many of the commonest words it knows."""
    longest: int
    """Its longest word, where an index has no ranks to tell which are easy."""
    effort: float
    """The share that it aims for of the highest score that its words allow."""


_CASUAL = {1: _Casual(3_000, 4, 0.5), 2: _Casual(10_000, 5, 0.65), 3: _Casual(30_000, 7, 0.85)}
DEFAULT_LEVEL, _HIGHEST_SCORE, FULL_STRENGTH = 3, 4, 5
_ROLLOUTS = 4_000
_ENDGAME_NODES = 1_000_000
"""Work is counted and not timed, so that a game is the same on any machine."""


def require_level(level: int) -> int:
    if type(level) is not int or not 1 <= level <= FULL_STRENGTH:
        raise QueryError(f"the level must be from 1 to {FULL_STRENGTH}, not {quoted(level)}")
    return level


def choose_move(
    lexicon: Lexicon, now: Position, level: int, timeout: float | None, progress: Progress | None
) -> Move:
    """It is given no bag, and drops the other rack. One position always gives one move."""
    rack = bytes(sorted(now._rack or b""))
    view = Position(now._rules, now._squares, rack, b"", now._scores, now._scoreless)
    hide = [tag for tag in (OFFENSIVE, ADULT) if lexicon.tag_counts.get(tag)]
    if casual := _CASUAL.get(require_level(level)):
        only = COMMON if lexicon.tag_counts.get(COMMON) else None
        top = casual.top if lexicon.weighted else None
        search = Search(lexicon, only, hide, top, timeout, progress)
        longest = MAX_LETTERS if top else casual.longest
        knows = _vocabulary(search, Sieve(lexicon, only, hide, top), longest)
        return _modest_move(search, view, knows, casual.effort) or _without_a_word(search, view)
    search = Search(lexicon, None, hide, None, timeout, progress)
    if level == _HIGHEST_SCORE:
        return next(iter(search.moves(view, "score", None, 1)), None) or _without_a_word(
            search, view
        )
    return _strongest_move(search, view)


def _vocabulary(search: Search, sieve: Sieve, longest: int) -> Callable[[str], bool]:
    """A search keeps only the main word to the ranks, and this is for the cross-words too."""
    lexicon, deadline = search.lexicon, search.deadline

    @cache
    def knows(word: str) -> bool:
        letters = lexicon.folding.letters(word)
        return len(letters) <= longest and bool(
            sieve.keep(lexicon.spell([letters], deadline), deadline)
        )

    return knows


def _modest_move(
    search: Search, view: Position, knows: Callable[[str], bool], effort: float
) -> Move | None:
    """Near its aim, a move of more tiles is better, as short words soon close the board."""
    best, least, aim = None, 0.0, 0.0
    for move in search.deadline.each(search.moves(view, "score", None, None)):
        if best and aim - move.score - view._rules.rack_size >= least:
            break
        miss = abs(move.score - aim) - len(move._spent)
        if (not best or miss < least) and all(map(knows, move.words)):
            aim = aim if best else move.score * effort
            best, least = move, abs(move.score - aim) - len(move._spent)
    return best


def _without_a_word(search: Search, view: Position) -> Move:
    """The best exchange, or else a pass."""
    moves = search.deadline.each(search.moves(view, "equity", None, None))
    return next((move for move in moves if move._exchanged), Move(view))


def _strongest_move(search: Search, view: Position) -> Move:
    if not view._in_bag():
        return solve(search, view, threads=1, nodes=_ENDGAME_NODES).moves[0]
    budget = Budget("simulation", _ROLLOUTS, None, view._fields(), None)
    return simulate(search, view, None, 1, budget)[0]
