"""Replacing a file all at once, so that its readers see the old one or the new one, whole."""

import contextlib
import os
import re
import sys
import time
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from wordindex.errors import IndexFileError
from wordindex.file.container import MAGIC

SUFFIX = ".widx"
_WINDOWS_PAUSES = (0.01, 0.05, 0.2, 0.5)


def check_destination(path: str) -> None:
    """Refuse early, before a long build, a path that cannot or should not take an index."""
    with _explained(path):
        folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        raise _unwritable(path, f"there is no folder {folder}")
    if not os.access(folder, os.W_OK):
        raise _unwritable(path, "its folder is read-only")
    if not os.path.exists(path) and os.path.basename(path):
        return
    if not os.path.isfile(path):
        raise _unwritable(path, "it is a folder or a device, not a file")
    if not path.endswith(SUFFIX):
        with _explained(path), open(path, "rb") as file:
            start = file.read(len(MAGIC))
        if not MAGIC.startswith(start):
            raise _unwritable(path, "it exists and is no index. Remove it, or choose another name")


def save(path: str, pieces: Iterable[bytes | bytearray]) -> None:
    """Write a temporary file beside `path`, and rename it once it is safely on the disk."""
    with _explained(path):
        folder, name = os.path.split(os.path.realpath(path))
        stem = f".{name[:50]}."
        _sweep(folder, stem)
        with _temporary(folder, stem) as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform == "win32":
                file.close()  # Windows renames no open file
            _rename(file.name, os.path.join(folder, name))


def _rename(source: str, target: str) -> None:
    """On Windows a virus scanner or another build may hold either file open for a moment."""
    for pause in _WINDOWS_PAUSES if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            return os.replace(source, target)
        time.sleep(pause)
    return os.replace(source, target)


@contextlib.contextmanager
def _temporary(folder: str, stem: str) -> Iterator[BinaryIO]:
    while True:
        path = os.path.join(folder, f"{stem}{os.urandom(6).hex()}.tmp")
        try:
            with open(path, "xb") as file:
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
