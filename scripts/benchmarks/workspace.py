"""Where a run finds its lists and peers, and keeps the indexes that it builds."""

import csv
import os
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .errors import UnavailableError
from .processes import Command, wordindex_command

WORDS_ALPHA = "words_alpha.txt"
ENABLE1 = "enable1.txt"
ENABLE2K = "enable2k.txt"


class Position(NamedTuple):
    """A Scrabble position with its known answers."""

    cgp: str
    move_count: int
    best_score: int
    score_sum: int


@dataclass(frozen=True)
class Workspace:
    folder: Path
    data: Path | None
    peers: Path | None
    polish: Path

    def data_file(self, name: str) -> Path:
        if self.data is None or not (self.data / name).is_file():
            raise UnavailableError(f"no {name} in `--data`")
        return self.data / name

    def peer_file(self, pattern: str) -> Path:
        found = sorted(self.peers.glob(pattern)) if self.peers else []
        if not found:
            raise UnavailableError(f"no `{pattern}` in `--peers`")
        return found[0]

    def words(self, name: str) -> list[str]:
        return sorted(self.data_file(name).read_text(encoding="utf-8").split())

    def positions(self) -> list[Position]:
        with self.data_file("positions.tsv").open(encoding="utf-8", newline="") as file:
            return [
                Position(r["cgp"], int(r["n_moves"]), int(r["best_score"]), int(r["sum_scores"]))
                for r in csv.DictReader(file, delimiter="\t")
            ]

    def index(self, name: str, profile: str = "full") -> Path:
        """The index of a list in the data folder, built on first use."""
        source = self.data_file(name)
        path = self.index_path(source, profile)
        if not path.exists():
            self.build_command(source, profile).run()
        return path

    def index_path(self, source: Path, profile: str = "full") -> Path:
        return self.folder / f"{source.stem}-{profile}.widx"

    def build_command(self, source: Path, profile: str = "full") -> Command:
        output = self.index_path(source, profile)
        return wordindex_command("build", source, "-o", output, "--quiet", "--profile", profile)


@contextmanager
def isolated_folder() -> Iterator[Path]:
    """Work in a temporary folder, with the user's current index and cache out of reach."""
    with tempfile.TemporaryDirectory(prefix="wordindex-benchmark-") as name, chdir(name):
        folder = Path(name)
        os.environ["XDG_CONFIG_HOME"] = str(folder / "config")
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        # Unbuffered output would slow the baseline scripts many times over.
        for variable in ("WORDINDEX_INDEX", "PYTHONUNBUFFERED"):
            os.environ.pop(variable, None)
        yield folder
