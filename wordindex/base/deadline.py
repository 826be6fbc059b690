"""When a call must stop: at its timeout, or once its index is closed.

Whatever grows with the index or with the answer is done a few milliseconds at a time, with a
`check` in between. That is also where Python lets other threads run, and raises after Ctrl-C.
"""

from __future__ import annotations

from itertools import chain, islice
from time import monotonic

from wordindex.base.arguments import quoted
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

    def seconds_left(self) -> float | None:
        return max(0.0, self._end - monotonic()) if self.timed else None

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
        return chain.from_iterable(self.batches(items, stage))

    def sort(
        self, items: list[str], key: Callable[[str], Any] | None = None, reverse: bool = False
    ) -> list[str]:
        """Like `sorted`, but it may reuse the list. Only a sort by key can be reversed."""
        if len(items) <= _SORTED_AT_ONCE.get(key, BATCH):
            items.sort(key=key, reverse=reverse)
            return items
        from wordindex.base.sorting import sort_by_key, sort_in_runs

        if key:
            return sort_by_key(items, key, reverse, self.report)
        return sort_in_runs(items, self.report)
