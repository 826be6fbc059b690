"""Fits an answer to the terminal: its fixed lines stay, and its listings take the rows left."""

from __future__ import annotations

from wordindex.cli.terminal.style import YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from wordindex.cli.terminal.style import Style


class Listing(str):
    """Holds the place of some results among a drawing's lines, until their room is known.

    `lay_out` gives the lines for the first so many of `results`, which are best first. `total`
    also counts those that are not on offer.
    """

    results: Sequence[Any]
    lay_out: Callable[[Sequence[Any]], list[str]]
    total: int

    def most_that_fit(self, room: int, style: Style) -> int:
        """Never none: where even one result overflows, as many as take no more rows than it."""

        def rows(count: int) -> int:
            return style.rows(self.lay_out(self.results[:count]))

        low, high = min(1, len(self.results)), len(self.results)
        room = max(room, rows(low))
        if rows(high) <= room:
            return high
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if rows(middle) <= room else (low, middle)
        return low


def in_full(lines: list[str]) -> list[str]:
    return [
        each
        for line in lines
        for each in (line.lay_out(line.results) if isinstance(line, Listing) else [line])
    ]


def fitted(lines: list[str], room: int, style: Style, held_back: int) -> list[str]:
    """The lines within so many rows, and then a line about whatever was left out."""
    listings = [line for line in lines if isinstance(line, Listing)]
    if all(len(listing.results) == listing.total for listing in listings):
        everything = in_full(lines) + left_out(0, held_back, style)
        if not listings or style.rows(everything) <= room:
            return everything
    total = sum(listing.total for listing in listings)
    fixed = [line for line in lines if not isinstance(line, Listing)]
    room -= style.rows(fixed + left_out(total, held_back, style))
    shown, waiting, more = [], len(listings), 0
    for line in lines:
        if not isinstance(line, Listing):
            shown.append(line)
            continue
        count = line.most_that_fit(room // waiting, style)
        part = line.lay_out(line.results[:count])
        shown += part
        room, waiting, more = room - style.rows(part), waiting - 1, more + line.total - count
    return shown + left_out(more, held_back, style)


def left_out(more: int, held_back: int, style: Style, at_least: str = "") -> list[str]:
    """The last line, if some results found no room or are offensive."""
    held = f"{at_least}{held_back:,} offensive held back"
    if more:
        line = f"{at_least}{more:,} more; --limit 0 shows them all" + f". {held}" * (held_back > 0)
    else:
        line = f"{held}; --only offensive shows them"
    return style.wrap(style.paint(line, YELLOW)) if more or held_back else []
