"""Whole processes: their output, wall time and peak memory."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType

from .errors import BenchmarkError
from .probes import peak_memory
from .timing import typical_times


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str | Path]
    stdin: Path = Path(os.devnull)
    statuses: tuple[int, ...] = (0,)
    variables: dict[str, str] = field(default_factory=dict)

    def run(self) -> bytes:
        """Read the output through a pipe: some programs do less when it is discarded."""
        environment = {**os.environ, **self.variables} if self.variables else None
        with self.stdin.open("rb") as stdin:
            done = subprocess.run(self.arguments, stdin=stdin, capture_output=True, env=environment)
        if done.returncode not in self.statuses:
            line = shlex.join(map(str, self.arguments))
            message = done.stderr.decode(errors="replace").strip()
            raise BenchmarkError(f"`{line}` exited with {done.returncode}: {message}")
        return done.stdout

    def lines(self) -> list[str]:
        return self.run().decode().splitlines()

    def usage(self) -> Usage:
        launcher = [sys.executable, "-I", "-S", peak_memory.__file__]
        elapsed, peak = replace(self, arguments=[*launcher, *self.arguments]).run().split()
        return Usage(float(elapsed), int(peak))


def wordindex_command(*arguments: str | Path) -> Command:
    return Command([Path(sys.executable).with_name("wordindex"), *arguments])


def script(module: ModuleType, *arguments: str | Path) -> Command:
    """Run a module of the benchmark as a script of its own."""
    return Command([sys.executable, str(module.__file__), *arguments])


def process_times(commands: Sequence[Command], rounds: int) -> list[float]:
    """Each command's typical wall time, after one run that warms the page cache."""
    for command in commands:
        command.run()
    return typical_times([command.run for command in commands], rounds)
