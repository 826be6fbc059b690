"""`-` in place of the argument: each line of standard input is a query, answered as it arrives."""

from __future__ import annotations

import io
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, getincrementaldecoder

from wordindex.cli import FAILED, FOUND, NOT_FOUND, ClosedPipeError, Settled, cell, complain
from wordindex.cli.games import CutShortError, json_encoder
from wordindex.errors import QueryError, QueryTimeoutError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.cli.games import Asker


TOO_LONG = "it is over 1 MiB long"
NOT_TEXT = "it is not UTF-8 text; save the input as UTF-8"
_LONGEST_LINE = 1 << 20
_CHUNK = 1 << 16
_QUOTED = 40


def answer_lines(asker: Asker) -> int:
    """Exits 2 if a line was bad. Otherwise a check needs all valid, and the rest any found."""
    if not asker.query.takes_batch(asker.call.arguments):
        raise QueryError("- stands for all of the query, and reads one from each line of input")
    outcomes: set[int] = set()
    try:
        for outcome in _outcomes(asker):
            outcomes.add(outcome)
    except ClosedPipeError as closed:
        raise ClosedPipeError(_status(asker, outcomes | {closed.status})) from None
    return _status(asker, outcomes)


def _status(asker: Asker, outcomes: set[int]) -> int:
    if FAILED in outcomes or asker.query.checks_each:
        return max(outcomes, default=FOUND)
    return min(outcomes, default=NOT_FOUND)


def _outcomes(asker: Asker) -> Iterator[int]:
    in_bulk = None if asker.json or asker.on_terminal else asker.query.in_bulk
    number = 0
    for text in arrivals():
        lines = text.split("\n")
        if isinstance(text, Overlong):
            yield _refuse(asker, text, number + 1, QueryError(TOO_LONG))
        elif in_bulk and is_text(text):
            output, found = in_bulk(asker, text, lines)
            with Settled(outcome := FOUND if found else NOT_FOUND):
                sys.stdout.write(output)
                sys.stdout.flush()
            yield outcome
        else:
            yield from (_answer(asker, line, n) for n, line in enumerate(lines, number + 1))
        number += len(lines)


def _answer(asker: Asker, line: str, number: int) -> int:
    prefix = "" if asker.query.checks_each else f"{cell(line)}\t"
    try:
        if not is_text(line):
            raise QueryError(NOT_TEXT)
        answer = asker.ask(asker.query.arguments_for(line, asker.call.arguments))
        answer.query = line
        outcome = FOUND if asker.show(answer, prefix) else NOT_FOUND
    except (QueryError, QueryTimeoutError) as error:
        return _refuse(asker, line, number, error)
    with Settled(outcome):
        _end_answer(asker)
    return outcome


def _refuse(asker: Asker, line: str, number: int, error: Exception) -> int:
    complain(f"line {number}: {error}")
    with Settled(FAILED):
        if asker.json:
            if not isinstance(error, CutShortError):
                print(json_encoder()({"query": line, "line": number, "error": str(error)}))
        elif _is_one_line(asker) and not sys.stdout.isatty():
            sys.stdout.write(f"{cell(line)}\terror\n")
        _end_answer(asker)
    return FAILED


def _is_one_line(asker: Asker) -> bool:
    return asker.query.checks_each or asker.counting or asker.json


def _end_answer(asker: Asker) -> None:
    if not _is_one_line(asker):
        sys.stdout.write("\n")
    sys.stdout.flush()


class Overlong(str):
    """The start of a line that is too long to keep."""


def arrivals() -> Iterator[str]:
    """The whole lines that have come so far, as one text, without ever waiting for more."""
    pending, skipping = "", False
    for text in _decoded():
        if skipping:
            _, newline, text = text.partition("\n")
            skipping = not newline
        text = pending + text
        # Only the first line can be longer than a chunk.
        first, newline, rest = text.partition("\n")
        if len(first.removesuffix("\r").encode()) > _LONGEST_LINE:
            yield Overlong(f"{first[:_QUOTED]}...")
            text, skipping = rest, not newline
        text, newline, pending = text.replace("\r\n", "\n").rpartition("\n")
        if newline:
            yield text
    if pending:
        yield pending.removesuffix("\r")


def is_text(text: str) -> bool:
    """Bytes that are not UTF-8 have become U+FFFD, and UTF-16 without its mark is full of NULs."""
    return "\ufffd" not in text and "\0" not in text


def _decoded() -> Iterator[str]:
    stdin = getattr(sys.stdin, "buffer", None)
    if not isinstance(stdin, io.BufferedIOBase):
        raise QueryError("standard input is closed")
    chunk = stdin.read1(_CHUNK)
    # A library's decoder waits for three bytes, so it would not answer a first line of one letter.
    encoding = "utf-16" if chunk.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    decode = getincrementaldecoder(encoding)("replace").decode
    while chunk:
        yield decode(chunk)
        chunk = stdin.read1(_CHUNK)
    yield decode(b"", True)
