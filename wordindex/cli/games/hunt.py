"""`hunt`: words made of some letters, each usable any number of times."""

from __future__ import annotations

from wordindex.cli.answers import Answer, Scored, Words
from wordindex.cli.declarations import (
    LISTING,
    Query,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.asking import Asker


class Hunted(Scored):
    signs = (",", "; for a blank use rack, and for a pattern match")
    mark_means = "uses every letter"


def ask(asker: Asker, letters: str) -> Answer:
    results = asker.index.hunt(letters, scored=asker.shows_points, **asker.filters)
    return (Hunted if asker.shows_points else Words)(letters, results)


COMMAND = Query(
    "hunt LETTERS",
    "Words made of these letters, each usable any number of times.\n\n"
    "For the Word Hunt in iMessage, which has a board, use `grid`.",
    ["maine", "maine --min 7"],
    LISTING,
    ask,
)
