"""The built-in English index. A wheel has it ready; a checkout or a frozen app compiles it once."""

from __future__ import annotations

import os

import wordindex
from wordindex.base import cache_folder
from wordindex.errors import IndexFileError
from wordindex.lexicon.opening import from_bytes, from_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Progress
    from wordindex.lexicon.container import Container

NAME = "built-in English"
SHIPPED = os.path.join(os.path.dirname(__file__), "data", "english.widx")


def open_builtin(progress: Progress | None = None) -> Container:
    try:
        return from_path(SHIPPED, NAME, "Install wordindex again.")
    except IndexFileError:
        return _from_cache(progress)


def _from_cache(progress: Progress | None) -> Container:
    path = os.path.join(cache_folder(), f"english-{wordindex.__version__}.widx")
    remedy = f"Delete {path}, and it will be compiled again."
    try:
        return from_path(path, NAME, remedy)
    except IndexFileError:
        if progress:
            progress("compiling the built-in list", 0.0)
    from contextlib import suppress

    from wordindex.base.saving import save
    from wordindex.compile.builder import english_index

    pieces = english_index()
    # Saving fails on Windows if another process got there first, and its file will do as well.
    with suppress(OSError, IndexFileError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        save(path, pieces, ours=True)
    try:
        return from_path(path, NAME, remedy)
    except IndexFileError:
        return from_bytes(b"".join(pieces), NAME)
