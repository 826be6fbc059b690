"""`-` in place of the argument: each line of standard input is a query, answered as it arrives."""

from __future__ import annotations

import sys

from wordindex.cli.console import FAILED, FOUND, NOT_FOUND, ClosedPipeError, Settled, cell, complain
from wordindex.cli.input_lines import TOO_LONG, Overlong, arrivals
from wordindex.errors import QueryError, QueryTimeoutError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from wordindex.cli.asking import Asker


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
        elif in_bulk and (text.isascii() or _is_text(text)):
            output, found = in_bulk(asker, text, lines)
            with Settled(outcome := FOUND if found else NOT_FOUND):
                sys.stdout.write(output)
                sys.stdout.flush()
            yield outcome
        else:
            yield from (_answer(asker, line, n) for n, line in enumerate(lines, number + 1))
        number += len(lines)


def _is_text(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True


def _answer(asker: Asker, line: str, number: int) -> int:
    prefix = "" if asker.query.checks_each else f"{cell(line)}\t"
    try:
        if not _is_text(line):
            raise QueryError("it is not UTF-8 text")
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
            from wordindex.cli.json_output import write_error

            write_error(line, number, error)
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
