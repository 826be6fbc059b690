"""One query as a whole process, against a Python that does nothing."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import wordindex

from .errors import require_same
from .processes import Command, process_times, wordindex_command
from .report import Row, Target, at_most, row, time_under
from .timing import seconds, typical
from .workspace import Workspace

FLOOR = Command([sys.executable, "-c", "pass"])
FLOOR_NAME = "`python -c pass`"
ROUNDS = 41
# The `wordindex` scripts that pip writes, so that no row depends on which pip installed this one.
CURRENT_PIP = """\
import sys
from wordindex.cli import main
if __name__ == '__main__':
    sys.argv[0] = sys.argv[0].removesuffix('.exe')
    sys.exit(main())
"""
PIP_23 = r"""import re
import sys
from wordindex.cli import main
if __name__ == '__main__':
    sys.argv[0] = re.sub(r'(-script\.pyw|\.exe)?$', '', sys.argv[0])
    sys.exit(main())
"""


def launched(launcher: str, *arguments: str) -> Command:
    path = Path(tempfile.mkdtemp(dir=Path.cwd()), "wordindex")
    path.write_text(f"#!{sys.executable}\n{launcher}", encoding="utf-8")
    path.chmod(0o755)
    return Command([path, *arguments])


def query_command(index: Path, *arguments: str, launcher: str = CURRENT_PIP) -> Command:
    """The query as a user types it: finding the current index is part of its time."""
    wordindex_command("use", index).run()
    return launched(launcher, *arguments)


def against_floor(work: str, command: Command, target: Target) -> Row:
    ours, floor = process_times([command, FLOOR], ROUNDS)
    return row(work, ours, FLOOR_NAME, floor, target)


def startup_row(title: str, command: Command, factor: float) -> Row:
    return against_floor(f"`wordindex {title}`, whole process", command, at_most(factor))


def first_and_later(command: Command, folder: Path) -> list[float]:
    """A first query has a user with no cache and no settings, and the later one follows it."""

    def as_new_user() -> list[float]:
        home = tempfile.mkdtemp(dir=folder)
        folders = {f"XDG_{kind}_HOME": home for kind in ("CACHE", "CONFIG", "STATE")}
        theirs = replace(command, variables=command.variables | folders)
        return [seconds(theirs.run), seconds(theirs.run)]

    return typical(list(zip(*(as_new_user() for _ in range(11)), strict=True)))


def first_query(space: Workspace) -> Iterator[Row]:
    command = launched(CURRENT_PIP, "hunt", "maine", "-i", "@builtin")
    first, later = first_and_later(command, space.folder)
    yield row("the first query after installing", first, "a later query", later, at_most(3))

    site, kernels = space.folder / "no-compiler", (f"*{end}" for end in EXTENSION_SUFFIXES)
    package = Path(wordindex.__file__).parent
    shutil.copytree(package, site / "wordindex", ignore=shutil.ignore_patterns(*kernels))
    interpreted = replace(command, variables={"PYTHONPATH": str(site)})
    first, later = first_and_later(interpreted, space.folder)
    require_same("the first query", interpreted.lines(), command.lines())
    yield row("the same, with no compiler", first, "a later query", later, time_under(1000))
