"""What a measurement is given: the lists, their indexes, the peers, and fair ways to time."""

import csv
import gc
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean, median
from time import perf_counter
from types import ModuleType
from typing import Any, TypeVar

import wordindex

from .commands import BenchmarkError, Command, wordindex_command
from .figures import Figure

WORDS_ALPHA = "words_alpha.txt"
ENABLE1 = "enable1.txt"
ENABLE2K = "enable2k.txt"
# A race goes on until it has had both.
LEAST_ROUNDS, LEAST_SECONDS = 3, 3.0

T = TypeVar("T")
Work = Callable[[], Any]
Ask = Callable[[Any], Any]


class UnavailableError(Exception):
    """A list or a peer is absent, so the measurement is skipped."""


@dataclass(frozen=True)
class Bench:
    folder: Path
    data: Path | None
    peers: Path | None
    quick: bool
    pairs: int | None = None

    def data_file(self, name: str) -> Path:
        return _find(self.data, name, "--data")

    def words(self, name: str) -> list[str]:
        return sorted(self.data_file(name).read_text("utf-8").split())

    def records(self, name: str) -> list[dict[str, str]]:
        with self.data_file(name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def positions(self) -> list[str]:
        return [record["cgp"] for record in self.records("positions.tsv")]

    def peer(self, name: str) -> Path:
        return _find(self.peers, name, "--peers")

    def peer_package(self, name: str, folder: str = "python") -> ModuleType:
        """Peers are kept out of the Python under test, where they could slow its start."""
        sys.path.append(str(self.peer(folder)))
        try:
            return import_module(name)
        except ModuleNotFoundError as error:
            raise UnavailableError(f"{error} in --peers") from None
        finally:
            sys.path.pop()

    def index_path(self, source: Path, profile: str = "full") -> Path:
        return self.folder / f"{source.stem}-{profile}.widx"

    def build_command(self, source: Path, profile: str = "full") -> Command:
        output = self.index_path(source, profile)
        return wordindex_command("build", source, "-o", output, "--quiet", "--profile", profile)

    def index(self, name: str, profile: str = "full") -> Path:
        """The index of a list in the data folder, built on first use."""
        source = self.data_file(name)
        if not (path := self.index_path(source, profile)).exists():
            self.build_command(source, profile).run()
        return path

    def open(self, name: str, profile: str = "full") -> wordindex.Index:
        return wordindex.open(self.index(name, profile))

    def turns(self, *samplers: Callable[[], T]) -> list[list[T]]:
        """Each side's samples. They take turns, so a change in the load falls on all alike."""
        samples: list[list[T]] = [[] for _ in samplers]
        order = list(zip(samplers, samples, strict=True))
        rounds, end = (1, 0) if self.quick else (LEAST_ROUNDS, perf_counter() + LEAST_SECONDS)
        while len(samples[0]) < rounds or perf_counter() < end:
            for sampler, taken in order:
                taken.append(sampler())
            order.reverse()
        return samples

    def times(self, *works: Work, count: int = 1) -> list[float]:
        """Each work's typical time, for one of the `count` things that it does."""
        return self.own_times(*(partial(seconds, work) for work in works), count=count)

    def own_times(self, *clocked: Callable[[], float], count: int = 1) -> list[float]:
        """The same, for works that return the seconds that they took."""
        return [taken / count for taken in typical(self.turns(*clocked))]

    def race(
        self, work: str, ours: Work, baseline: str, theirs: Work, count: int = 1, form: Ask = list
    ) -> Figure:
        """A first run warms each side, and their answers must agree once put in that `form`."""
        require_same(work, form(ours()), form(theirs()))
        our_time, their_time = self.times(ours, theirs, count=count)
        return Figure(work, our_time, baseline, their_time)

    def race_queries(
        self, work: str, ours: Ask, baseline: str, theirs: Ask, queries: Sequence, form: Ask = list
    ) -> Figure:
        """The mean time a query."""
        our_pass, their_pass = each(ours, queries), each(theirs, queries)
        return self.race(work, our_pass, baseline, their_pass, len(queries), form)

    def alone(self, work: str, ours: Ask, queries: Sequence) -> Figure:
        """The mean time a query. A fixed sort takes turns with it, to gauge the machine's speed."""
        our_pass = each(ours, queries)
        our_pass()
        our_time, gauge = self.times(our_pass, lambda: sorted(map(str, range(50_000))))
        return Figure(work, our_time / len(queries), theirs=gauge)


def each(ask: Ask, queries: Sequence) -> Work:
    return lambda: [ask(query) for query in queries]


def seconds(work: Work) -> float:
    """Time one call. The collector is off, or the baselines' big tries would slow every side."""
    gc.disable()
    try:
        start = perf_counter()
        _answer = work()  # held, so that freeing it is not timed
        return perf_counter() - start
    finally:
        gc.enable()


def typical(samples: Sequence[Sequence[float]]) -> list[float]:
    """Each side's median time, once every round is scaled to the machine's median speed.

    For two sides, the ratio is the median of the rounds' ratios. Each side's own median or best
    might come from a moment when the machine was quicker than the other side ever found it.
    """
    paces = [geometric_mean(times) for times in zip(*samples, strict=True)]
    shares = ([time / pace for time, pace in zip(side, paces, strict=True)] for side in samples)
    return [median(side) * median(paces) for side in shares]


def require_same(work: str, ours: object, theirs: object) -> None:
    """Stop the run unless both sides gave the same answer: a wrong answer has no speed."""
    if ours != theirs:
        raise BenchmarkError(f"{work}: the answers differ{_difference(ours, theirs)}")


def _difference(ours: object, theirs: object) -> str:
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        return f": {ours!r:.200} against {theirs!r:.200}"
    for place, (mine, other) in enumerate(zip(ours, theirs, strict=False)):
        if mine != other:
            return f", at item {place}{_difference(mine, other)}"
    return f": {len(ours):,} items against {len(theirs):,}"


def _find(folder: Path | None, name: str, option: str) -> Path:
    if folder is None or not (folder / name).exists():
        raise UnavailableError(f"no {name} in {option}")
    return folder / name


def system_file(path: str) -> Path:
    if not os.path.exists(path):
        raise UnavailableError(f"no {path}")
    return Path(path)


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise UnavailableError(f"{name} is not installed")
    return path


@contextmanager
def isolated_folder() -> Iterator[Path]:
    """Work in a temporary folder, with the user's current index and cache out of reach."""
    with tempfile.TemporaryDirectory(prefix="wordindex-benchmark-") as name, chdir(name):
        for kind in ("CONFIG", "CACHE", "STATE"):
            os.environ[f"XDG_{kind}_HOME"] = os.path.join(name, kind.lower())
        # Unbuffered output would slow the baseline scripts many times over.
        for variable in ("WORDINDEX_INDEX", "PYTHONUNBUFFERED"):
            os.environ.pop(variable, None)
        yield Path(name)
