"""`use`: sets the current index, or says which it is."""

from __future__ import annotations

import os

from wordindex.cli.console import FOUND, plural, printable, tell
from wordindex.cli.current import (
    BUILTIN,
    BUILTIN_NAME,
    VARIABLE,
    current_path,
    open_named,
    set_current,
)
from wordindex.cli.declarations import FLAG, Command, Option
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.current import Opener
    from wordindex.cli.declarations import Call


def chosen_index(call: Call) -> str:
    if call.arguments and "builtin" in call.options:
        raise QueryError("use takes a file or --builtin, not both")
    return call.arguments[0] if call.arguments else BUILTIN


def use(call: Call, _: Opener) -> int:
    if (name := chosen_index(call)) != BUILTIN:
        with open_named(name) as index:
            index.verify()
            set_current(name)
            tell(f"The current index is {name}, with {plural(len(index), 'word')}.")
    elif call.arguments or "builtin" in call.options:
        set_current(None)
        tell(f"The current index is the {BUILTIN_NAME} list.")
    else:
        print(printable(os.environ.get(VARIABLE) or current_path() or BUILTIN_NAME))
    return FOUND


COMMAND = Command(
    "use [FILE]",
    "Switch to another index, or say which is in use.",
    ["build/words.widx", "--builtin"],
    [Option("--builtin", FLAG, "Go back to the built-in English list.")],
    use,
)
