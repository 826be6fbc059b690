"""Getting at an index's bytes, wherever an app keeps them.

Nothing here is ever closed by hand. A map goes when the last view of it does, so no thread or
iterator can be left reading memory that is gone.
"""

from __future__ import annotations

import mmap
import os
import stat

from wordindex.base.machine import file_stamp
from wordindex.errors import IndexFileError
from wordindex.lexicon.container import Container

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.resources.abc import Traversable
    from io import FileIO

    Source = str | os.PathLike[str] | bytes | bytearray | memoryview | Traversable

_REMEDY = "Build it again with wordindex build, or fetch a fresh copy."


class Watch:
    """Notices that a mapped file may have changed. Every call asks, so this module is compiled."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = -1
        self.descriptor = os.dup(descriptor)
        self.stamp = self.stamp_now()

    def stamp_now(self) -> int:
        return file_stamp(self.descriptor)

    def is_stale(self) -> bool:
        return file_stamp(self.descriptor) != self.stamp

    def __del__(self) -> None:
        if self.descriptor >= 0 and os is not None:  # modules go first as Python ends
            os.close(self.descriptor)


def from_source(source: Source) -> Container:
    if isinstance(source, (bytes, bytearray, memoryview)):
        return from_bytes(source, "the index given as bytes")
    if isinstance(source, (str, os.PathLike)):
        return from_path(os.fsdecode(source))
    if not hasattr(source, "read_bytes"):
        kind = type(source).__name__
        raise IndexFileError(f"an index opens from a path, bytes or a resource, not {kind}")
    try:
        data = source.read_bytes()
    except Exception as error:  # each kind of resource has errors of its own
        raise IndexFileError(f"cannot read the index {source}: {error}") from error
    return from_bytes(data, str(source))


def from_bytes(data: bytes | bytearray | memoryview, name: str) -> Container:
    # All but `bytes` are copied, as they may be unaligned, or change after they were checked.
    return Container(memoryview(bytes(data)), name, _REMEDY)


def from_path(path: str, name: str | None = None, remedy: str = _REMEDY) -> Container:
    try:
        with open(path, "rb", buffering=0) as file:
            watch = Watch(file.fileno())
            data = _bytes_of(file)
            opened = Container(memoryview(data), name or path, remedy, os.path.abspath(path))
            if isinstance(data, bytes):
                return opened
            if opened.compact:
                # It is small and unpacked anyway, and a copy needs no watching.
                return Container(memoryview(bytes(data)), opened.name, remedy, opened.path)
            opened.watch = watch
            return opened
    except FileNotFoundError:
        builtin = "For the built-in list, call wordindex.open() with no path."
        remedy = (
            builtin if path == "@builtin" else "Check the path, or make it with wordindex build."
        )
        raise IndexFileError(f"there is no index at {path}. {remedy}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise IndexFileError(f"cannot read the index {path}: {cause}") from error


def _bytes_of(file: FileIO) -> mmap.mmap | bytes:
    """A map where one can be had: not of a pipe or an empty file, nor on some shared folders."""
    mode = os.fstat(file.fileno()).st_mode
    if not stat.S_ISREG(mode):
        return file.read() if stat.S_ISFIFO(mode) else b""  # a device may never end
    try:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        return file.read()


def reopen(path: str, name: str, fingerprint: int, remedy: str) -> Container:
    """The very index that was once open at this path."""
    file = from_path(path, name, remedy)
    if file.fingerprint != fingerprint:
        raise IndexFileError(f"{path} has been replaced since this index was pickled")
    return file


def still_on_disk(file: Container) -> bool:
    try:
        return bool(
            file.path
            and os.path.isfile(file.path)
            and reopen(file.path, file.name, file.fingerprint, file.remedy)
        )
    except IndexFileError:
        return False
