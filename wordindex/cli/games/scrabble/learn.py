"""`learn`: leave values for an index and rules, by self-play."""

from __future__ import annotations

import json
import sys

from wordindex.cli import FOUND, tell
from wordindex.cli.declarations import FLAG, INDEX, NUMBER, RULES, TEXT, TIMEOUT, Command, Option
from wordindex.cli.games import seconds
from wordindex.cli.terminal.progress import ProgressLine
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.current import Opener
    from wordindex.cli.declarations import Call


def learn(call: Call, open_index: Opener) -> int:
    path = call.options.get("output", "-")
    if path == "-":
        raise QueryError("learn writes a file; name it with -o, as in -o mine.leaves")
    timeout = seconds(call.options["timeout"]) if "timeout" in call.options else None
    index, line = open_index(), ProgressLine()
    try:
        index.learn_leaves(
            path,
            **call.given("rules", "games", "seed"),
            timeout=timeout,
            progress=line if sys.stderr.isatty() else None,
        )
    finally:
        line.clear()
    if "json" in call.options:
        print(json.dumps({"leaves": path}))
    else:
        tell(f"Wrote {path}. Give it to `moves --by equity` or `review` with --leaves.")
    return FOUND


LEARN = Command(
    "learn",
    "Learn what kept tiles are worth, for `moves --by equity`.\n\n"
    "The computer plays itself with this index and these rules, for a minute or two.",
    ["-o mine.leaves", "--rules pl -i polish.widx -o pl.leaves --games 20000 --seed 1"],
    [
        Option("-o --output", TEXT, "The file to write.", metavar="FILE"),
        RULES,
        Option("--games", NUMBER, "How many games to play; the default is 50,000."),
        Option("--seed", TEXT, "The same seed gives the same file.", metavar="TEXT"),
        TIMEOUT,
        Option("--json", FLAG, "Print the name of the file, as JSON."),
        INDEX,
    ],
    learn,
)
