"""The line that a long search shows on a terminal, and takes away again."""

from __future__ import annotations

import os
import sys
from time import monotonic

_QUIET_SECONDS = 1.0
_SECONDS_A_FRAME = 0.1
_BAR_WIDTH = 20


class ProgressLine:
    """Give it to a search as its `progress`."""

    def __init__(self) -> None:
        self._width = 0
        self.start()

    def start(self) -> None:
        self.stage = ""
        """Shown in place of the search's own name for what it is doing."""
        self._started = self._shown = monotonic()
        self._due = self._started + _QUIET_SECONDS

    def __call__(self, stage: str, done: float) -> None:
        if (now := monotonic()) < self._due:
            return
        self._shown, self._due = now, now + _SECONDS_A_FRAME
        bar = ("#" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
        facts = f"{int(100 * done)}%, {now - self._started:.0f} s; Ctrl-C stops it"
        # A line that wrapped could not be written over.
        room, stage = _columns() - 1, self.stage or stage
        if len(line := f"{stage} [{bar}] {facts}") > room:
            line = f"{stage} {facts}"[:room]
        self._width = max(self._width, len(line))
        _write(f"\r{line:<{self._width}}")

    def hurry(self) -> None:
        """For a search that has something to show."""
        self._due = min(self._due, self._shown + _SECONDS_A_FRAME)

    def clear(self) -> None:
        """Make way for output, and keep quiet for a while after it."""
        self._due = monotonic() + _QUIET_SECONDS
        if self._width:
            _write(f"\r{'':<{self._width}}\r")
            self._width = 0


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or 80
    except (OSError, ValueError):
        return 80


def _write(text: str) -> None:
    sys.stderr.write(text)
    sys.stderr.flush()
