"""`-` in place of the argument: each line of standard input is a query, answered as it arrives."""

from __future__ import annotations

import io
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, getincrementaldecoder

from wordindex.cli.console import FAILED, FOUND, NOT_FOUND, complain
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.cli.asking import Asker

_CHUNK = 1 << 16
_LONGEST_LINE = 1 << 20


def answer_lines(asker: Asker) -> int:
    """Exits 2 if a line was bad. Otherwise a check needs all valid, and the rest any found."""
    name, arguments = asker.call.command.name, asker.call.arguments
    if arguments.count("-") > 1 or (len(arguments) > 1 and name != "judge"):
        raise QueryError("- stands for all of the query, and reads one from each line of input")
    in_bulk = name == "check" and not asker.json and not asker.on_terminal
    outcomes: set[int] = set()
    number = 0
    for text in _arrivals():
        lines = text.split("\n")
        if in_bulk and (text.isascii() or _is_text(text)):
            outcomes.add(_check_all(asker, text, lines))
        else:
            outcomes.update(_answer(asker, line, n) for n, line in enumerate(lines, number + 1))
        number += len(lines)
    if FAILED in outcomes or name == "check":
        return max(outcomes, default=FOUND)
    return min(outcomes, default=NOT_FOUND)


def _arrivals() -> Iterator[str]:
    """The whole lines that have come so far, as one text, without ever waiting for more."""
    stdin = getattr(sys.stdin, "buffer", None)
    if not isinstance(stdin, io.BufferedIOBase):
        raise QueryError("standard input is closed")
    chunk = stdin.read1(_CHUNK)
    if chunk.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # as PowerShell saves text
        decode = getincrementaldecoder("utf-16")("replace").decode
    else:
        decode = getincrementaldecoder("utf-8-sig")("surrogateescape").decode
    pending = ""
    while chunk:
        text, newline, pending = (pending + decode(chunk)).replace("\r\n", "\n").rpartition("\n")
        if newline:
            yield text
        if len(pending) > _LONGEST_LINE:
            raise QueryError("a line of standard input is over 1 MiB long; is it text?")
        chunk = stdin.read1(_CHUNK)
    if pending := pending + decode(b"", True):
        yield pending.removesuffix("\r")


def _is_text(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def _check_all(asker: Asker, text: str, words: list[str]) -> int:
    padded = " " in text or "\t" in text or "\r" in text or not text.isascii()
    valid = asker.index.check(map(str.strip, words) if padded else words)
    pieces = words * 2
    pieces[::2] = words
    pieces[1::2] = ["\tvalid\n" if each else "\tinvalid\n" for each in valid]
    sys.stdout.write("".join(pieces))
    sys.stdout.flush()
    return FOUND if all(valid) else NOT_FOUND


def _answer(asker: Asker, line: str, number: int) -> int:
    checking = asker.call.command.name == "check"
    one_line = checking or asker.counting
    try:
        if not _is_text(line):
            raise QueryError("it is not UTF-8 text")
        answer = asker.ask(_arguments(asker, line))
        answer.query = line
        outcome = FOUND if asker.show(answer, "" if checking else f"{line}\t") else NOT_FOUND
    except QueryError as error:
        outcome = FAILED
        complain(f"line {number}: {error}")
        if asker.json:
            from wordindex.cli.json_output import write_error

            write_error(line, number, error)
        elif one_line and not sys.stdout.isatty():
            sys.stdout.write(f"{line}\terror\n")
    if not one_line and not asker.json:
        sys.stdout.write("\n")
    sys.stdout.flush()
    return outcome


def _arguments(asker: Asker, line: str) -> list[str]:
    """A lone `judge -` reads a position and then a move, which is the line's last two words."""
    arguments = asker.call.arguments
    if asker.call.command.name == "judge" and len(arguments) == 1:
        return line.split("\t", 1) if "\t" in line else line.rsplit(None, 2) or [line]
    return [line if argument == "-" else argument for argument in arguments]
