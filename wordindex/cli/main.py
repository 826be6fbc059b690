"""The `wordindex` command."""

from __future__ import annotations

import gc
import sys

from wordindex.cli import console, dispatch
from wordindex.cli.current import open_index
from wordindex.errors import WordIndexError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.index import Index


def main(words: list[str] | None = None) -> int:
    console.prepare()
    try:
        status = attempt(sys.argv[1:] if words is None else words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return console.INTERRUPTED
    except OSError as error:
        console.abandon_output()
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == 22):
            return console.FOUND
        console.complain(f"cannot read input or write output: {error.strerror or error}")
        return console.FAILED
    except Exception as error:
        console.complain(f"a fault in wordindex itself stopped it; please report: {error!r}")
        return console.FAILED
    if words is None:
        gc.freeze()  # the process is ending, and a last collection would be a tenth of its time
    return status


def attempt(words: list[str], shell_index: Index | None = None) -> int:
    """Run one command line, and turn its errors into a message and an exit status."""
    try:
        call = parse(words)
        return call if isinstance(call, int) else run(call, shell_index)
    except WordIndexError as error:
        console.complain(error)
    except MemoryError:
        console.complain("there is not enough memory for that")
    return console.FAILED


def parse(words: list[str]) -> dispatch.Call | int:
    words = dispatch.command_first(words)
    if call := dispatch.parse(words):
        return call
    from wordindex.cli import typer_app

    return typer_app.parse(words)


def run(call: dispatch.Call, shell_index: Index | None) -> int:
    name, chosen = call.command.name, call.options.get("index")
    if name == "build":
        from wordindex.cli.building import build

        return build(call)
    if name == "use":
        from wordindex.cli.upkeep import use

        return use(call)
    if not call.command.query and call.arguments:
        chosen = call.arguments[0]
    index = open_index(chosen) if shell_index is None or chosen is not None else shell_index
    if call.command.query:
        from wordindex.cli.asking import answer

        return answer(call, index)
    if name == "shell":
        from wordindex.cli.shell import run_shell

        return run_shell(index, attempt)
    from wordindex.cli.upkeep import info, verify

    return info(call, index) if name == "info" else verify(index)
