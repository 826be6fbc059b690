"""`web`: writes a folder with the index, its JavaScript reader and a solver page."""

from __future__ import annotations

import json
import os

from wordindex.cli.console import FOUND, plural, tell
from wordindex.cli.declarations import FLAG, INDEX, TEXT, Command, Option
from wordindex.errors import IndexFileError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.current import Opener
    from wordindex.cli.declarations import Call


def web(call: Call, open_index: Opener) -> int:
    (folder,) = call.arguments
    if folder == "-":
        raise IndexFileError("web writes a folder, which cannot go to standard output; name one")
    index = open_index()
    files = index.write_web(folder, **call.given("title"))
    if "json" in call.options:
        print(json.dumps({"folder": folder, "words": len(index), "files": files}))
    else:
        tell(f"Wrote {folder}, with {plural(len(index), 'word')} from {index.info().name}.")
        tell(f"Open {os.path.join(folder, 'index.html')} in a browser, or import wordindex.js.")
        licences = ", ".join(name for name in files if name.endswith(".txt"))
        tell(f"A game that uses these files must ship {licences}.")
    return FOUND


COMMAND = Command(
    "web FOLDER",
    "Write a web folder: a solver page, and the index for JavaScript.",
    ["site", "site -i words.widx"],
    [
        Option("--title", TEXT, "The solver page's title.", metavar="TEXT"),
        Option("--json", FLAG, "Print the names of the files, as JSON."),
        INDEX,
    ],
    web,
)
