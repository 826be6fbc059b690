"""The commands that look after an index: use, info and verify."""

from __future__ import annotations

import json
import os

import wordindex
from wordindex.builtin import NAME
from wordindex.cli.console import FOUND, plural, printable, tell
from wordindex.cli.current import VARIABLE, current_path, set_current
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.dispatch import Call
    from wordindex.index import Index

_LETTERS_SHOWN = 80


def use(call: Call) -> int:
    if call.arguments and "builtin" in call.options:
        raise QueryError("use takes a file or --builtin, not both")
    if call.arguments:
        with wordindex.open(call.arguments[0]) as index:
            index.verify()
            set_current(call.arguments[0])
            tell(f"The current index is {call.arguments[0]}, with {plural(len(index), 'word')}.")
    elif "builtin" in call.options:
        set_current(None)
        tell(f"The current index is the {NAME} list.")
    else:
        print(printable(os.environ.get(VARIABLE) or current_path() or NAME))
    return FOUND


def info(call: Call, index: Index) -> int:
    about = index.info()
    if "json" in call.options:
        print(json.dumps(dict(about._fields())))
        return FOUND
    letters = " ".join(about.alphabet[:_LETTERS_SHOWN]) + " ..." * (
        len(about.alphabet) > _LETTERS_SHOWN
    )
    options = {
        f"--lang {about.lang}": about.lang,
        "--fold-accents": about.fold_accents,
        f"--digraphs {','.join(about.digraphs)}": about.digraphs,
        f"--punctuation {about.punctuation}": about.punctuation != "skip",
        "--skip-capitalized": about.skip_capitalized,
        f"--min {about.min_length}": about.min_length,
        f"--max {about.max_length}": about.max_length,
    }
    lacks_graph = about.profile == "full" and not about.has_graph
    rows = {
        "index": about.name,
        "file": about.path if about.path != about.name else None,
        "words": f"{about.words:,}" + (", with weights" if about.weighted else ""),
        "letters": f"{len(about.alphabet):,}: {letters}",
        "profile": about.profile
        + (", but the list does not fit a word graph" if lacks_graph else ""),
        "options": " ".join(option for option, used in options.items() if used) or "none",
        "size": f"{about.size:,} bytes, format {about.format_version}",
        "kernels": about.kernels,
    }
    for label, value in rows.items():
        if value:
            print(f"{label + ':':<9}{printable(value)}")
    return FOUND


def verify(index: Index) -> int:
    index.verify()
    about = index.info()
    print(f"{printable(about.name)}: ok, all {about.size:,} bytes are sound")
    return FOUND
