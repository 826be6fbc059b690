"""When a call must stop: at its timeout, or once its index is closed.

Whatever grows with the index or with the answer is done a few milliseconds at a time, with a
`check` in between. That is also where Python lets other threads run, and raises after Ctrl-C.
"""

from __future__ import annotations

import os
from time import monotonic

from wordindex.base import quoted
from wordindex.errors import IndexFileError, QueryError, QueryTimeoutError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any, TypeVar

    Item = TypeVar("Item")
    Progress = Callable[[str, float], object]

BATCH = 1024
"""Items between checks. The slowest work on one, scoring a folded word, takes some 10 µs."""
_SORTED_AT_ONCE: dict[object, int] = {None: 16_384, len: 65_536}
"""With no key, or one as quick as length, this many words sort in 5 to 10 ms."""
_A_CENTURY = 3_155_760_000


class Deadline:
    """An index has one with no time limit, and `within` makes one for a call that has its own."""

    __slots__ = ("closed", "_index", "_name", "_timeout", "_end", "_progress")

    def __init__(self, index_name: str) -> None:
        self.closed = False
        self._index: Deadline | None = None
        self._name = index_name
        self._timeout: float | None = None
        self._end = 0.0
        self._progress: Progress | None = None

    def within(self, timeout: float | None, progress: Progress | None = None) -> Deadline:
        if timeout is None and progress is None:
            return self
        if progress is not None and not callable(progress):
            raise QueryError(f"progress must be a function, not {quoted(progress)}")
        call = Deadline(self._name)
        call._index = self
        if timeout is not None:
            if (
                isinstance(timeout, bool)
                or not isinstance(timeout, int | float)
                or not timeout >= 0
            ):
                raise QueryError(f"timeout must be seconds, 0 or more, not {quoted(timeout)}")
            call._timeout, call._end = timeout, monotonic() + min(timeout, _A_CENTURY)
        call._progress = progress
        call.check()
        return call

    @property
    def timed(self) -> bool:
        return self._timeout is not None

    def untimed(self) -> Deadline:
        """The index's own, which only `close` ends."""
        return self._index or self

    def check(self) -> None:
        if (self._index or self).closed:
            raise IndexFileError(f"{self._name} is closed; open it again to use it")
        if self._timeout is not None and monotonic() >= self._end:
            raise QueryTimeoutError(f"the search timed out after {self._timeout:g} s")

    def report(self, stage: str, done: float) -> None:
        """Check, and tell the caller the share of this stage that is done."""
        self.check()
        if self._progress:
            self._progress(stage, done)

    def batches(self, items: Iterable[Item], stage: str) -> Iterator[list[Item]]:
        from itertools import islice

        total = len(items) if isinstance(items, list) else 0
        rest, done = iter(items), 0
        while batch := list(islice(rest, BATCH)):
            if done:
                self.report(stage, done / total if total else 0.0)
            yield batch
            done += BATCH

    def each(self, items: Iterable[Item], stage: str = "listing") -> Iterable[Item]:
        """The items, with a check after every batch."""
        if type(items) is list and len(items) < 2 * BATCH:
            return items
        from itertools import chain

        return chain.from_iterable(self.batches(items, stage))

    def sort(
        self, items: list[str], key: Callable[[str], Any] | None = None, reverse: bool = False
    ) -> list[str]:
        """Like `sorted`, but it may reuse the list. Only a sort by key can be reversed."""
        if len(items) <= _SORTED_AT_ONCE.get(key, BATCH):
            items.sort(key=key, reverse=reverse)
            return items
        if key:
            return sort_by_key(items, key, reverse, self.report)
        return sort_in_runs(items, self.report)


# `list.sort` holds the GIL until it is done, so a long list is sorted in steps.
RUN = 16_384
"""This many words in random order sort in about 5 ms."""
_STAGE = "sorting"


def sort_by_key(
    words: list[str], key: Callable[[str], Any], reverse: bool, report: Progress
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


def sort_in_runs(items: list[Any], report: Progress) -> list[Any]:
    """A sample sort. Runs are sorted apart, cut at the same values, and merged piece by piece."""
    runs = []
    for start in range(0, len(items), RUN):
        runs.append(sorted(items[start : start + RUN]))
        report(_STAGE, start / len(items) / 2)
    if len(runs) < 2:
        return runs[0] if runs else []
    from bisect import bisect_left
    from itertools import chain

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


_SECONDS_A_CHECK = 0.005


class Job:
    def __init__(self) -> None:
        from threading import Event

        self.done = Event()
        self.result: Any = None
        self.error: BaseException | None = None

    def run(self, make: Callable[[Deadline], Any], deadline: Deadline) -> None:
        try:
            self.result = make(deadline)
        except BaseException as error:
            self.error = error
        self.done.set()


def wait_for(
    jobs: dict[object, Job], name: object, make: Callable[[Deadline], Any], deadline: Deadline
) -> Any:
    """What `make` gives, from a thread that goes on if this call times out.

    Otherwise each timeout would throw the work away, and short ones would never get an answer.
    """
    from threading import Thread

    key, new = (name, os.getpid()), Job()  # a fork inherits the job, but not its thread
    job = jobs.setdefault(key, new)
    if job is new:
        try:
            Thread(target=job.run, args=(make, deadline.untimed()), daemon=True).start()
        except RuntimeError:  # no thread can be had
            job.run(make, deadline)
    while not job.done.wait(_SECONDS_A_CHECK):
        deadline.report("preparing", 0.0)
    jobs.pop(key, None)
    if job.error:
        raise job.error
    return job.result
