"""Timing in turns, so that a change in the machine's load falls on every side alike."""

import gc
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import geometric_mean, median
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


def typical(samples: Sequence[Sequence[float]]) -> list[float]:
    """Each side's median time, once every round is scaled to the machine's median speed.

    For two sides, the ratio is the median of the rounds' ratios. Each side's own median or best
    might come from a moment when the machine was quicker than the other side ever found it.
    """
    paces = [geometric_mean(times) for times in zip(*samples, strict=True)]
    shares = ([time / pace for time, pace in zip(side, paces, strict=True)] for side in samples)
    return [median(side) * median(paces) for side in shares]


def typical_times(works: Sequence[Callable[[], object]], rounds: int) -> list[float]:
    return typical(interleave([partial(seconds, work) for work in works], rounds))


def race(work: str, sides: Sequence[Callable[[], object]], rounds: int = 5) -> list[float]:
    """Each side's typical time, after a first run that warms it and checks its answer."""
    expected = sides[0]()
    for side in sides[1:]:
        require_same(work, expected, side())
    return typical_times(sides, rounds)


def race_queries(
    work: str, sides: Sequence[Callable[[T], object]], queries: Sequence[T], rounds: int = 5
) -> list[float]:
    """Each side's mean time a query, in its typical round."""
    passes = [partial(answer_each, side, queries) for side in sides]
    return [taken / len(queries) for taken in race(work, passes, rounds)]


def answer_each(answer: Callable[[T], object], queries: Sequence[T]) -> list[object]:
    return [answer(query) for query in queries]
