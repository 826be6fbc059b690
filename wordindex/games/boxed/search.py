"""The solutions of fewest words: the box's words, then ever longer chains of them."""

from __future__ import annotations

from wordindex.base.arguments import quoted, whole_number
from wordindex.errors import QueryError
from wordindex.games.boxed.chain_kernel import MAX_CHAIN, ChainSearch
from wordindex.games.boxed.sides import read_sides
from wordindex.games.boxed.walk_kernel import BoxWalk
from wordindex.search.sieve import unfamiliarity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from wordindex.mapped.lexicon import Lexicon
    from wordindex.search.filters import Filters

SHORTEST = 3
USUAL_MAX_WORDS = 6
MAX_SOLUTIONS = 1_000_000


def boxed(
    lexicon: Lexicon, given: str | Iterable[str], max_words: int | None, filters: Filters
) -> list[tuple[str, ...]]:
    sides, deadline = read_sides(lexicon, given), filters.deadline
    most = USUAL_MAX_WORDS if max_words is None else whole_number("max_words", max_words)
    if not 1 <= most <= MAX_CHAIN:
        raise QueryError(f"a solution can have 1 to {MAX_CHAIN} words, not {quoted(max_words)}")
    box = "".join(sides)
    if not set(box).issubset(lexicon.alphabet):
        return []
    walk = BoxWalk(lexicon.graph(deadline), sides, deadline)
    found = walk.find(max(filters.shortest, SHORTEST), filters.longest)
    words = filters.keep(lexicon.spell(found, deadline))
    letters = words if lexicon.plain else list(map(lexicon.letters_of, deadline.each(words)))
    search = ChainSearch(words, letters, box, _cost(words, filters), deadline)
    for length in range(1, most + 1) if search.uses_every_letter() else ():
        try:
            if solutions := search.find(length, filters.limit, MAX_SOLUTIONS):
                return solutions
        except OverflowError:
            raise QueryError(
                f"there are more than {MAX_SOLUTIONS:,} solutions of {length} words; "
                "ask for fewer with a limit or a filter"
            ) from None
    deadline.check()
    return []


def _cost(words: list[str], filters: Filters) -> Callable[[str], int]:
    """Solutions come in the rising order of what their words cost."""
    if filters.sort in (None, "common"):
        return unfamiliarity(filters.lexicon)
    worth = filters.sort_key(filters.sort)
    if worth is None:
        return lambda word: 0
    worths = sorted(set(map(worth, filters.deadline.each(words))), reverse=True)
    if filters.sort == "probability":  # which is no thing to add up
        costs = {each: place for place, each in enumerate(worths)}
    else:
        costs = {each: round(worths[0] - each) for each in worths}
    return lambda word: costs[worth(word)]
