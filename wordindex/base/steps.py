"""How a kernel keeps to its deadline without slowing down.

It counts steps. After some thousands it reads the clock, which needs no GIL, and only every few
milliseconds does it take the GIL and ask the deadline.

Compiled kernels have this module pasted in, with the types of `steps.pxi`. A loop over one of its
generators is written out in place.
"""

from __future__ import annotations

from wordindex.base.machine import STEPS_A_POLL, microseconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.base.deadline import Deadline

MICROSECONDS_A_CHECK = 10_000


class Stepper:
    """A kernel sets `done` and `whole` to say how far it has come."""

    def keep_to(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.steps_left = STEPS_A_POLL
        self.last_check = self.done = 0
        self.whole = 1


def count_step(stepper: Stepper) -> int:
    stepper.steps_left -= 1
    return poll(stepper) if stepper.steps_left < 0 else 0


def stretch(stepper: Stepper, start: int, stop: int) -> int:
    """Count the steps from `start` to `stop` at once, but one poll's at most. Gives their end."""
    stop = min(stop, start + STEPS_A_POLL)
    stepper.steps_left -= stop - start
    if stepper.steps_left < 0:
        poll(stepper)
    return stop


def counted_range(stepper: Stepper, start: int, stop: int) -> Iterator[int]:
    """A range that counts its steps in bulk, for a loop that `count_step` would slow down."""
    while start < stop:
        end = stretch(stepper, start, stop)
        for place in range(start, end):  # noqa: UP028 - only a plain `yield` is compiled inline
            yield place
        start = end


def poll(stepper: Stepper) -> int:
    stepper.steps_left = STEPS_A_POLL
    if not stepper.last_check:  # so a short search never takes the GIL
        stepper.last_check = microseconds()
    elif microseconds() - stepper.last_check > MICROSECONDS_A_CHECK:
        _report(stepper)
        stepper.last_check = microseconds()
    return 0


def _report(stepper: Stepper) -> int:
    stepper.deadline.report("searching", float(stepper.done) / stepper.whole)
    return 0


def require_size(what: str, size: int, least: int, most: int) -> int:
    """A kernel's arrays are unchecked, so it trusts no caller with a size."""
    if not least <= size <= most:
        raise ValueError(f"{what}: expected {least} to {most}, got {size}")
    return 0
