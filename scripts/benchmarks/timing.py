"""Timing in turns, so that a change in the machine's load falls on every side alike."""

import gc
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from .errors import require_same

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Time one call. The collector is off, or the baselines' big tries would slow every side."""
    gc.disable()
    try:
        start = time.perf_counter()
        answer = work()
        return time.perf_counter() - start, answer
    finally:
        gc.enable()


def seconds(work: Callable[[], object]) -> float:
    return timed(work)[0]


def interleave(samplers: Sequence[Callable[[], T]], rounds: int) -> list[list[T]]:
    """Take one sample from each side a round, and reverse the order from round to round."""
    samples: list[list[T]] = [[] for _ in samplers]
    turns = list(zip(samplers, samples, strict=True))
    for _ in range(rounds):
        for sampler, taken in turns:
            taken.append(sampler())
        turns.reverse()
    return samples


def race(work: str, sides: Sequence[Callable[[], object]], rounds: int = 5) -> list[float]:
    """Each side's best time, after a first run that warms it and checks its answer."""
    expected = sides[0]()
    for side in sides[1:]:
        require_same(work, expected, side())
    return [min(taken) for taken in interleave([partial(seconds, s) for s in sides], rounds)]


def race_queries(
    work: str, sides: Sequence[Callable[[T], object]], queries: Sequence[T], rounds: int = 5
) -> list[float]:
    """Each side's mean time a query, in its best round."""
    passes = [partial(answer_each, side, queries) for side in sides]
    return [best / len(queries) for best in race(work, passes, rounds)]


def answer_each(answer: Callable[[T], object], queries: Sequence[T]) -> list[object]:
    return [answer(query) for query in queries]
