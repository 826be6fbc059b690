"""The results on a screen: words grouped by length, and cut to the rows that the rest leaves."""

from __future__ import annotations

from wordindex.cli import plural
from wordindex.cli.terminal.style import BOLD, CYAN, DIM, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from wordindex.cli.terminal.selection import Listed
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


class Groups:
    """Words by length, longest first: under headings, or more tightly as a table.

    `words` are all of the answer's, for headings to count. `cell` draws one, with its points.
    """

    def __init__(
        self,
        style: Style,
        cell: Callable[[Listed, bool], str],
        length: Callable[[str], int],
        words: list[str],
        keep_order: bool,
    ) -> None:
        self._style, self._cell, self._length = style, cell, length
        self._keep_order = keep_order
        self._totals: dict[int, int] = {}
        for each in map(length, words):
            self._totals[each] = self._totals.get(each, 0) + 1

    def headed(self, shown: Sequence[Listed]) -> list[str]:
        paint, lines = self._style.paint, []
        for length, points, cells in self._groups(shown):
            total = self._totals[length]
            note = f"{len(cells):,} of " * (len(cells) < total) + plural(total, "word")
            if points:
                note += f", {plural(points, 'point')}" + " each" * (len(cells) > 1)
            lines.append(paint(plural(length, "letter"), BOLD, CYAN) + paint(f"  {note}", DIM))
            lines += self._style.columns(cells)
        return [*lines, ""] if lines else []

    def table(self, shown: Sequence[Listed]) -> list[str]:
        paint, groups = self._style.paint, list(self._groups(shown))
        scored = any(points for _, points, _ in groups)
        head = "len" + "  pts" * scored
        lines = [paint(head, DIM)]
        for length, points, cells in groups:
            first, *rest = self._style.columns(cells, indent=len(head) + 2)
            label = paint(f"{length:>3}", BOLD, CYAN) + paint(f"{points or '':>5}" * scored, DIM)
            lines += [label + first[len(head) :], *rest]
        return [*lines, ""] if groups else []

    def _groups(self, shown: Sequence[Listed]) -> Iterator[tuple[int, int, list[str]]]:
        """Each length, the points that its words share or 0, and its cells with any others."""
        groups: dict[int, list[Listed]] = {}
        for each in shown:
            groups.setdefault(self._length(each.word), []).append(each)
        for length, group in sorted(groups.items(), reverse=True):
            if not self._keep_order:
                group.sort(key=lambda each: (not each.marked, each.rare))
            usual = [each for each in group if not each.marked] or group
            scores = {each.score for each in usual}
            cells = [self._cell(each, scores != {each.score}) for each in group]
            yield length, min(scores) if len(scores) == 1 else 0, cells
