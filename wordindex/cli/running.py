"""Runs a command line, and turns however it ends into an exit status."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` would import enum
import gc
import os
import sys

from wordindex.cli import console, dispatch
from wordindex.cli.asking import Asker
from wordindex.cli.current import open_index
from wordindex.cli.declarations import Call, Query
from wordindex.errors import WordIndexError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex import Index

NOT_COMPILED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "not-compiled.txt")
"""An install that failed to compile the kernels leaves the cause here."""


def run_command(words: list[str] | None) -> int:
    """Without `words`, this is the process's own command line, and its last work."""
    try:
        console.prepare()
        status = _status_of(sys.argv[1:] if words is None else words)
        if words is None and _has_nothing_to_finish():
            sys.stderr.flush()
            # Taking Python's modules apart would be a twentieth of the process's time.
            os._exit(status)
        return status
    except KeyboardInterrupt:
        # It came while the last output or a message was waiting, so neither may wait again.
        console.abandon(sys.stdout)
        console.abandon(sys.stderr)
        return console.INTERRUPTED
    finally:
        if words is None:
            # Nothing could catch a later Ctrl-C, so let it end the process without a traceback.
            if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
                _signal.signal(_signal.SIGINT, _signal.SIG_DFL)
            gc.freeze()  # a last collection would be a tenth of the process's time


def _has_nothing_to_finish() -> bool:
    """No exit handler, thread, profiler or debugger waits for the interpreter to end."""
    return sys.modules.keys().isdisjoint(("atexit", "threading")) and not (
        sys.getprofile() or sys.gettrace() or sys.flags.inspect
    )


def _status_of(words: list[str]) -> int:
    try:
        status = attempt(words)
        with console.Settled(status):
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        console.abandon(sys.stderr)
        status = console.INTERRUPTED
    except console.ClosedPipeError as closed:
        status = closed.status
    except OSError as error:
        status = console.FOUND if console.is_closed_pipe(error) else console.FAILED
        if status == console.FAILED:
            console.complain(f"cannot read input or write output: {error.strerror or error}")
    except Exception as error:
        console.complain(f"a fault in wordindex itself stopped it; please report: {error!r}")
        status = console.FAILED
    try:
        sys.stdout.flush()
    except OSError:
        console.abandon(sys.stdout)
    return status


def attempt(words: list[str], shell_index: Index | None = None, place: str = "") -> int:
    """Run one command line, and turn its errors into a message, after `place`, and a status."""
    try:
        call = parse(words)
        if isinstance(call, int):
            return call
        if shell_index is None and "quiet" not in call.options and os.path.exists(NOT_COMPILED):
            from wordindex.cli.slow_install import tell_when_slow

            tell_when_slow(NOT_COMPILED)
        return run(call, shell_index)
    except WordIndexError as error:
        console.complain(f"{place}{error}")
    except MemoryError:
        console.complain(f"{place}there is not enough memory for that")
    return console.FAILED


def parse(words: list[str]) -> Call | int:
    words = dispatch.prepared(words)
    if call := dispatch.parse(words):
        return call
    from wordindex.cli import typer_app

    return typer_app.parse(words)


def run(call: Call, shell_index: Index | None) -> int:
    def index(named: str | None = call.options.get("index")) -> Index:
        return open_index(named) if shell_index is None or named is not None else shell_index

    if not isinstance(call.command, Query):
        return int(call.command.run(call, index))
    asker = Asker(call.command, call, index())
    if "-" in call.arguments:
        from wordindex.cli.batch import answer_lines

        return answer_lines(asker)
    arguments = call.arguments
    if call.command.spaced and len(arguments) > len(call.command.arguments):
        from wordindex.cli.spaced_letters import joined

        arguments = joined(call, asker.index)
    return console.FOUND if asker.show(asker.ask(arguments)) else console.NOT_FOUND
