"""Reading a stream's bytes within the size limits."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO

from wordindex.errors import WordListError
from wordindex.read import limits
from wordindex.read.refusals import HEAD

# Up to this size bytes are kept as they come. More is measured first and then read again.
KEPT_BYTES = 1 << 26
# A pipe's bytes go to a temporary file past this size.
SPOOLED_BYTES = 1 << 24


def spool(stream: IO[bytes], stack: ExitStack) -> IO[bytes]:
    """A copy of `stream` that can seek, as a pipe cannot."""
    copy = stack.enter_context(SpooledTemporaryFile(SPOOLED_BYTES))  # noqa: SIM115
    for chunk in chunks(stream):
        copy.write(chunk)
    copy.seek(0)
    return copy


def chunks(stream: IO[bytes]) -> Iterator[bytes]:
    size = 0
    while chunk := stream.read(limits.CHUNK):
        if not isinstance(chunk, bytes):
            raise WordListError("is open as text. Open it in binary mode ('rb').")
        size += len(chunk)
        limits.check_bytes(size)
        yield chunk


def peek(stream: IO[bytes]) -> bytes:
    head = stream.read(HEAD)
    stream.seek(0)
    return head


def measure(stream: IO[bytes]) -> None:
    for _ in chunks(stream):
        pass
    stream.seek(0)


def read_within_limits(stream: IO[bytes], head: bytes) -> bytes:
    kept: list[bytes] | None = []
    size = line_ends = 0
    for chunk in chunks(stream):
        size += len(chunk)
        if size > KEPT_BYTES:
            line_ends += chunk.count(b"\n")
            limits.check_line_ends(line_ends)
        if size > KEPT_BYTES:
            kept = None
        elif kept is not None:
            kept.append(chunk)
    return read_again(stream) if kept is None else b"".join(kept)


def read_again(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    data = stream.read()
    limits.check_bytes(len(data))
    return data
