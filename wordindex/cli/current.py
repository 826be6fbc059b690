"""Which index a command asks: -i, else WORDINDEX_INDEX, else the current one, else the built-in."""

from __future__ import annotations

import os

import wordindex
from wordindex.base import cache_folder, config_folder
from wordindex.cli import tell
from wordindex.errors import IndexFileError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex import Index

    Opener = Callable[..., Index]
    """Opens the index that a command is to use, or the file that it is given."""

VARIABLE = "WORDINDEX_INDEX"
BUILTIN_NAME = "built-in English"
BUILTIN = "@builtin"
"""Stands for the built-in list wherever the command takes an index."""
OTHER_LIST = "`wordindex use FILE` switches to another"


def open_index(named: str | None) -> Index:
    if (os.environ.get(VARIABLE) if named is None else named) == BUILTIN:
        return open_builtin()
    if named is not None:
        return open_named(named)
    if path := os.environ.get(VARIABLE):
        remedy = f"{VARIABLE} names it. Make it with wordindex build, or unset that to use another."
    elif path := current_path():
        remedy = (
            "It is the current index. Make it again with wordindex build, or choose another with "
            "wordindex use FILE or wordindex use --builtin."
        )
    else:
        return open_builtin()
    if not os.path.exists(path):
        raise IndexFileError(f"there is no index at {path}.\n{remedy}")
    return wordindex.open(path)


def open_named(name: str) -> Index:
    """People name an index as the last line of an answer does, without its folder."""
    if not os.path.lexists(name):
        file = f"{name.removesuffix('.widx')}.widx"
        near = [path for path in (file, os.path.join("build", file)) if os.path.isfile(path)]
        if near or name.lower() in ("builtin", "built-in", BUILTIN_NAME.lower()):
            meant = near[0] if near else BUILTIN
            raise IndexFileError(f"there is no index at {name}. Did you mean {meant}?")
    return wordindex.open(name)


def open_builtin() -> Index:
    def progress(stage: str, done: float) -> None:
        if not done:
            tell("Compiling the built-in English list, for this first use.")
        compiled.append(done)

    compiled: list[float] = []
    index = wordindex.open(progress=progress)
    if compiled and index.info().path is None:
        tell(f"{cache_folder()} cannot be written, so that will be done again next time.")
    return index


def _pointer() -> str:
    return os.path.join(config_folder(), "current")


def current_path() -> str | None:
    try:
        with open(_pointer(), "rb") as file:
            return os.fsdecode(file.read().rstrip(b"\r\n"))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "it is not text"
        raise IndexFileError(f"cannot read which index is current: {_pointer()}: {cause}") from None


def set_current(path: str | None) -> None:
    """None goes back to the built-in list."""
    from wordindex.base.saving import save

    try:
        if path is not None:
            os.makedirs(config_folder(), exist_ok=True)
            save(_pointer(), [os.fsencode(os.path.abspath(path)), b"\n"], ours=True)
        elif os.path.lexists(_pointer()):
            os.unlink(_pointer())
    except (OSError, IndexFileError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        raise IndexFileError(
            f"the current index is unchanged ({cause}). Use -i or {VARIABLE} instead."
        ) from None
    if os.environ.get(VARIABLE):
        tell(f"warning: {VARIABLE} is set, and queries will go on using the index that it names")
