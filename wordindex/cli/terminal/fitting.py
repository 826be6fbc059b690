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


def fitted(lines: list[str], room: int, style: Style, offensive: int) -> list[str]:
    """The lines within so many rows, and then a line about whatever was left out.

    `offensive` counts the results that were not on offer for that reason.
    """
    listings = [line for line in lines if isinstance(line, Listing)]
    if all(len(listing.results) == listing.total for listing in listings):
        everything = in_full(lines)
        if not listings or style.rows(everything) <= room:
            return everything
    total = sum(listing.total for listing in listings)
    fixed = [line for line in lines if not isinstance(line, Listing)]
    longest = more_line(f"{total:,} {'offensive' if offensive else 'more'}", style)
    room -= style.rows([*fixed, longest])
    shown, waiting, more = [], len(listings), 0
    for line in lines:
        if not isinstance(line, Listing):
            shown.append(line)
            continue
        count = line.most_that_fit(room // waiting, style)
        part = line.lay_out(line.results[:count])
        shown += part
        room, waiting, more = room - style.rows(part), waiting - 1, more + line.total - count
    why = "offensive" if more == offensive else "more"
    return [*shown, more_line(f"{more:,} {why}", style)] if more else shown


def more_line(how_many: str, style: Style) -> str:
    return style.paint(f"{how_many}; --limit 0 shows them all", YELLOW)
