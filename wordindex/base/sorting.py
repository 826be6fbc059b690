"""Sorts of long lists that pause to report, so that a deadline can stop them.

`list.sort` holds the GIL until it is done.
"""

from __future__ import annotations

from bisect import bisect_left
from itertools import chain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Report = Callable[[str, float], object]

BATCH = 1024
"""The slowest key, a folded word's score, takes some 10 µs."""
RUN = 16_384
"""This many words in random order sort in about 5 ms."""
_STAGE = "sorting"


def sort_by_key(
    words: list[str], key: Callable[[str], Any], reverse: bool, report: Report
) -> list[str]:
    """Stable: words are dealt into a group for each key, and only the keys are sorted."""
    groups: dict[Any, list[str]] = {}
    for start in range(0, len(words), BATCH):
        for word in words[start : start + BATCH]:
            if (value := key(word)) in groups:
                groups[value].append(word)
            else:
                groups[value] = [word]
        report(_STAGE, start / len(words))
    keys = sort_in_runs(list(groups), report)
    if reverse:
        keys.reverse()
    ordered: list[str] = []
    for start in range(0, len(keys), BATCH):
        for each in keys[start : start + BATCH]:
            ordered += groups.pop(each)
        report(_STAGE, 1.0)
    return ordered


def sort_in_runs(items: list[Any], report: Report) -> list[Any]:
    """A sample sort. Runs are sorted apart, cut at the same values, and merged piece by piece."""
    runs = []
    for start in range(0, len(items), RUN):
        runs.append(sorted(items[start : start + RUN]))
        report(_STAGE, start / len(items) / 2)
    if len(runs) < 2:
        return runs[0] if runs else []
    step = max(1, RUN // len(runs))
    samples = sorted(chain.from_iterable(run[step::step] for run in runs))
    merged: list[Any] = []
    starts = [0] * len(runs)
    for cut in (*samples[len(runs) :: len(runs)], None):
        stops = [len(run) if cut is None else bisect_left(run, cut) for run in runs]
        pieces = (run[start:stop] for run, start, stop in zip(runs, starts, stops, strict=True))
        merged += sorted(chain.from_iterable(pieces))
        starts = stops
        report(_STAGE, (1 + len(merged) / len(items)) / 2)
    return merged
