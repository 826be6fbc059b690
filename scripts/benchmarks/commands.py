"""Whole processes: their output, wall time and peak memory."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from .probes import peak_memory

WORDINDEX = Path(sys.executable).with_name("wordindex")


class BenchmarkError(Exception):
    """A command failed or two sides disagree, so the run stops."""


class Usage(NamedTuple):
    seconds: float
    peak_bytes: int


class Command:
    def __init__(
        self,
        *arguments: str | Path,
        stdin: Path = Path(os.devnull),
        status: int = 0,
        variables: dict[str, str] | None = None,
    ) -> None:
        self.arguments, self.stdin, self.status = arguments, stdin, status
        self.environment = variables and {**os.environ, **variables}

    def run(self, *launcher: str) -> bytes:
        """Read the output through a pipe: some programs do less when it is discarded."""
        arguments = [*launcher, *map(str, self.arguments)]
        with self.stdin.open("rb") as stdin:
            done = subprocess.run(arguments, stdin=stdin, capture_output=True, env=self.environment)
        if done.returncode != self.status:
            message = done.stderr.decode(errors="replace").strip()
            raise BenchmarkError(f"`{shlex.join(arguments)}` exited {done.returncode}: {message}")
        return done.stdout

    def lines(self) -> list[str]:
        return self.run().decode().splitlines()

    def usage(self) -> Usage:
        seconds, peak = self.run(sys.executable, "-I", "-S", peak_memory.__file__).split()
        return Usage(float(seconds), int(peak))


def wordindex_command(*arguments: str | Path, **options) -> Command:
    return Command(WORDINDEX, *arguments, **options)


def script(module: ModuleType, *arguments: str | Path, **options) -> Command:
    """A module of the benchmark, run as a script of its own."""
    return Command(sys.executable, "-P", module.__file__, *arguments, **options)
