"""Figures: as a table in the manual, as a JSON file, and set against an earlier run's."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

TOLERANCE = 0.05


def _scaled(scales: dict[str, float], value: float) -> str:
    """In the largest unit that it reaches, to three digits or more."""
    name = next((name for name in scales if value >= scales[name]), [*scales][-1])
    amount = value / scales[name]
    return f"{amount:,.0f} {name}" if amount >= 100 else f"{amount:.3g} {name}"


UNITS = {
    "seconds": partial(_scaled, {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}),
    "bytes": partial(_scaled, {"MB": 1e6, "KB": 1e3}),
    "share": "{:.1%}".format,
    "mean": "{:.3f}".format,
    "rate": "{:.1%}".format,
    "chance": "{:.2%}".format,
    "count": "{:,.0f}".format,
}


class Figure(NamedTuple):
    """One row. Less is better, unless the unit is a share. A nameless baseline is not shown."""

    work: str
    ours: float
    baseline: str = ""
    theirs: float | None = None
    unit: str = "seconds"

    def cells(self) -> list[str]:
        show = UNITS[self.unit]
        if not self.baseline:
            return [self.work, show(self.ours), "", ""]
        return [self.work, show(self.ours), f"{self.baseline}: {show(self.theirs)}", self.ratio()]

    def ratio(self) -> str:
        ratio = self.ours / self.theirs
        if self.unit == "seconds" and ratio <= 0.5:
            return f"{1 / ratio:.1f}x as fast"
        return f"{ratio:.2f}x" if self.unit in ("seconds", "bytes", "chance") else ""


Results = dict[str, list[Figure]]


def table(figures: Iterable[Figure]) -> str:
    return _markdown(["Work", "wordindex", "Beside", "Ratio"], map(Figure.cells, figures))


def _markdown(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    heading, *lines = (f"| {' | '.join(cells)} |" for cells in (headings, *rows))
    return "\n".join([heading, "|---" * len(headings) + "|", *lines])


def replace_table(page: Path, group: str, text: str) -> None:
    """Put the text between `<!-- GROUP -->` and `<!-- /GROUP -->`."""
    between = re.compile(f"(?<=<!-- {group} -->\n).*?(?=<!-- /{group} -->)", re.DOTALL)
    written, count = between.subn(lambda _: f"{text}\n", page.read_text("utf-8"))
    if count != 1:
        raise ValueError(f"{page} needs one pair of markers for {group}, and has {count}")
    page.write_text(written, "utf-8")


def save(path: Path, setup: str, results: Results) -> None:
    groups = {group: [figure._asdict() for figure in found] for group, found in results.items()}
    path.write_text(json.dumps({"setup": setup, "groups": groups}, indent=1), "utf-8")


def load(path: Path) -> Results:
    groups = json.loads(path.read_text("utf-8"))["groups"]
    return {group: [Figure(**fields) for fields in found] for group, found in groups.items()}


def compare(old: Results, new: Results) -> tuple[str, int]:
    """A report of each figure's change, and how many are worse by more than the tolerance."""
    before, after = _by_name(old), _by_name(new)
    rows, worse = [], 0
    for name in before | after:
        if name not in before or name not in after:
            rows.append([name, "", "", "", "", "only before" if name in before else "only after"])
            continue
        first, second = before[name], after[name]
        own = change = second.ours / first.ours - 1 if first.ours else second.ours
        # A machine's speed drifts between runs, and the baseline's time drifts with it.
        if first.unit == "seconds" and first.theirs and second.theirs:
            change = (second.ours / second.theirs) / (first.ours / first.theirs) - 1
        is_worse = (-change if first.unit == "share" else change) > TOLERANCE
        worse += is_worse
        shown = [UNITS[first.unit](figure.ours) for figure in (first, second)]
        rows.append([name, *shown, f"{own:+.1%}", f"{change:+.1%}", "WORSE" if is_worse else ""])
    report = _markdown(["Work", "Before", "After", "Change", "Less the drift", ""], rows)
    return f"{report}\n\nOver {TOLERANCE:.0%} worse: {worse}", worse


def _by_name(results: Results) -> dict[str, Figure]:
    return {
        f"{group}: {figure.work}" + (figure.baseline and f" ({figure.baseline})"): figure
        for group, found in results.items()
        for figure in found
    }
