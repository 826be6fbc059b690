"""The text files that a query may name: a board, rules, leave values or a game.

Each `name` is as a message calls the file, such as "the rules mini.toml".
"""

from __future__ import annotations

import os

from wordindex.base import quoted
from wordindex.errors import QueryError

_LONGEST_PATH_SHOWN = 260


def shown(path: str | os.PathLike[str]) -> str:
    """A path as a message gives it."""
    text = os.fsdecode(path)
    return text if len(text) <= _LONGEST_PATH_SHOWN and text.isprintable() else quoted(text)


def read_bytes(path: str | os.PathLike[str], name: str, limit: int, advice: str = "") -> bytes:
    """A file of over `limit` bytes is refused unread. `advice` is for one that cannot be opened."""
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            require_small(size, name, limit)
            data = file.read(-1 if size else limit + 1)  # a pipe has no size
    except (OSError, ValueError) as error:  # the second for a name that no file can have
        cause = getattr(error, "strerror", error)
        raise QueryError(f"cannot read {name}: {cause}{advice}") from None
    require_small(len(data), name, limit)
    return data


def require_small(size: int, name: str, limit: int) -> None:
    if size > limit:
        most = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise QueryError(f"cannot read {name}: it is too large, at over {most}")


def decode(data: bytes, name: str) -> tuple[str, str]:
    """The text and its encoding: UTF-8, or what a byte order mark says. The mark is dropped."""
    import webencodings

    try:
        text, encoding = webencodings.decode(data, webencodings.UTF8, "strict")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise line_error(name, line, "it is not Unicode text; save it as UTF-8") from None
    return text, encoding.codec_info.name


def line_error(name: str, line: int, cause: object) -> QueryError:
    return QueryError(f"{name}, line {line}: {cause}")


def lines_of(text: str) -> list[str]:
    """`splitlines` would also break at characters that a note may hold."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
