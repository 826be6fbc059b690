"""Replacing a file all at once, so that its readers see the old one or the new one, whole."""

import contextlib
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, NamedTuple

from wordindex.errors import IndexFileError
from wordindex.file.permissions import inherit
from wordindex.file.recognising import BYTES_NEEDED, is_index

_WINDOWS_PAUSES = (0.01, 0.05, 0.2, 0.5)
_NO_FILE = "it is a folder or a device, not a file"


class Kind(NamedTuple):
    """The files that a new one may replace, known by their first bytes and their path."""

    name: str
    recognise: Callable[[bytes, str], bool]


_INDEX = Kind("index", is_index)


def check_destination(path: str, kind: Kind = _INDEX) -> None:
    """Refuse early, before a long build, a path that cannot or should not take the file."""
    with _explained(path):
        target = os.path.realpath(path)
        folder = os.path.dirname(target)
        if not os.path.isdir(folder):
            raise _unwritable(path, f"there is no folder {folder}")
        if not os.path.basename(path) or (os.path.exists(path) and not os.path.isfile(path)):
            raise _unwritable(path, _NO_FILE)
        if not os.access(folder, os.W_OK):
            raise _unwritable(path, "its folder is read-only")
        _spare_other_files(path, target, kind)
        _spare_read_only(path, target)


def save(
    path: str, pieces: Iterable[bytes | bytearray], *, ours: bool = False, kind: Kind = _INDEX
) -> None:
    """Write a temporary file beside `path`, and rename it once it is safely on the disk.

    It replaces only a file of its kind, unless the path is `ours`: one that wordindex keeps.
    """
    with _explained(path):
        target = os.path.realpath(path)
        folder, name = os.path.split(target)
        stem = f".{name[:50]}."
        _sweep(folder, stem)
        # A replacement is private until it has the old file's permissions.
        with _temporary(folder, stem, 0o600 if os.path.exists(target) else 0o666) as file:
            file.writelines(pieces)
            file.flush()
            inherit(file.fileno(), target)
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # Windows renames no open file
            if not ours:
                _spare_other_files(path, target, kind)  # one may have come since the build began
            _spare_read_only(path, target)
            _rename(file.name, target)


def _spare_read_only(path: str, target: str) -> None:
    """Renaming needs no right to the file itself. The mode counts too, as root may write to any."""
    if os.path.exists(target) and not (
        os.access(target, os.W_OK) and os.stat(target).st_mode & 0o222
    ):
        raise _unwritable(path, "it is read-only. Make it writable, or choose another name")


def _spare_other_files(path: str, target: str, kind: Kind) -> None:
    """`target` is what would be replaced: `path` with its links followed."""
    try:
        if not stat.S_ISREG(os.stat(target).st_mode):
            raise _unwritable(path, _NO_FILE)
        with open(target, "rb") as file:
            start = file.read(BYTES_NEEDED)
    except FileNotFoundError:
        return
    if not kind.recognise(start, target):
        what = f"it leads to {target}, which" if os.path.islink(path) else "it exists and"
        raise _unwritable(path, f"{what} is no {kind.name}. Remove it, or choose another name")


def _rename(source: str, target: str) -> None:
    """On Windows a virus scanner or another build may hold either file open for a moment."""
    for pause in _WINDOWS_PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


@contextlib.contextmanager
def _temporary(folder: str, stem: str, mode: int) -> Iterator[BinaryIO]:
    while True:
        path = os.path.join(folder, f"{stem}{os.urandom(6).hex()}.tmp")
        try:
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                _lock(file, writing=True)
                # Another build's sweep can take the file in the moment before it is locked.
                if os.path.exists(path):
                    yield file
                    return
        finally:
            with contextlib.suppress(OSError):
                os.unlink(path)


def _sweep(folder: str, stem: str) -> None:
    """Remove what killed builds left. A live build holds its file locked, or on Windows open."""
    leftover = re.compile(re.escape(stem) + r"[0-9a-f]{12}\.tmp")
    with contextlib.suppress(OSError):
        for name in filter(leftover.fullmatch, os.listdir(folder)):
            path = os.path.join(folder, name)
            with contextlib.suppress(OSError), open(path, "rb") as file:
                if sys.platform == "win32":
                    file.close()
                if _lock(file, writing=False):
                    os.unlink(path)


def _lock(file: BinaryIO, writing: bool) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            # A sweep's file is open for reading, which NFS allows only a shared lock.
            fcntl.flock(file, fcntl.LOCK_EX if writing else fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError:
            return False
    return True


@contextlib.contextmanager
def _explained(path: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # the second for a name that no file can have
        cause = getattr(error, "strerror", None) or str(error)
        if sys.platform == "win32" and isinstance(error, PermissionError):
            cause += ". Close any program that has it open"
        raise _unwritable(path, cause) from error


def _unwritable(path: str, cause: str) -> IndexFileError:
    return IndexFileError(f"cannot write {path}: {cause}")
