"""Opening a path or a stream, with errors that say what to do."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO

from wordindex.errors import WordListError
from wordindex.read.limits import MAX_AFFIX_BYTES, check_bytes
from wordindex.read.notes import printable
from wordindex.read.unpack.archives import Layer, Unpacked, affix_name, unpack
from wordindex.read.unpack.streams import spool


@contextmanager
def failures_named() -> Iterator[None]:
    try:
        yield
    except WordListError:
        raise
    except FileNotFoundError as error:
        raise WordListError(f"does not exist. {remedy_for(str(error.filename))}") from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise WordListError(f"cannot be read: {printable(cause)}.") from error


def remedy_for(missing: str) -> str:
    if missing.lower().startswith(("http:/", "https:/")):
        return "wordindex downloads nothing: save the list, and name that file."
    if missing.lower().lstrip("@").replace("-", "") == "builtin":
        return "The built-in list is @builtin in a command, and wordindex.open() in Python."
    return "Check the path."


def load(given: str | os.PathLike[str] | BinaryIO, name: str, stack: ExitStack) -> Unpacked:
    if isinstance(given, str | os.PathLike):
        return unpack(open_path(os.fsdecode(given), stack), stack)
    return unpack(Layer(spool(given, stack), name), stack)


def open_path(path: str, stack: ExitStack) -> Layer:
    if os.path.isdir(path):
        raise WordListError("is a directory. Name the lists inside it.")
    file = stack.enter_context(open(path, "rb"))  # noqa: SIM115
    status = os.fstat(file.fileno())
    check_bytes(status.st_size)
    stream = file if stat.S_ISREG(status.st_mode) else spool(file, stack)
    return Layer(stream, path, affixes_beside(path))


def affixes_beside(path: str) -> bytes | None:
    if (beside := affix_name(path)) and os.path.isfile(beside):
        with suppress(OSError), open(beside, "rb") as file:
            return file.read(MAX_AFFIX_BYTES)
    return None
