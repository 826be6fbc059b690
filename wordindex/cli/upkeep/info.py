"""`info`: what an index holds, and how it was built."""

from __future__ import annotations

import json

from wordindex.cli.answers import fields_of
from wordindex.cli.console import FOUND, plural, printable, wrapped
from wordindex.cli.declarations import INDEX, JSON, Command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.cli.current import Opener
    from wordindex.cli.declarations import Call

_LETTERS_SHOWN = 80


def info(call: Call, open_index: Opener) -> int:
    about = open_index(*call.arguments).info()
    if "json" in call.options:
        print(json.dumps(fields_of(about, *about.__slots__)))
        return FOUND
    letters = " ".join(about.alphabet[:_LETTERS_SHOWN]) + " ..." * (
        len(about.alphabet) > _LETTERS_SHOWN
    )
    options = {
        f"--lang {about.lang}": about.lang,
        "--fold-accents": about.fold_accents,
        f"--digraphs {','.join(about.digraphs)}": about.digraphs,
        f"--keep-letters {','.join(about.keep_letters)}": about.keep_letters,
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
        "tags": ", ".join(f"{name} ({count:,})" for name, count in about.tags.items()),
        "defined": plural(about.definitions, "word") if about.definitions else None,
        "letters": f"{len(about.alphabet):,}: {letters}",
        "profile": about.profile
        + (", but it has no word graph; building it again may add one" if lacks_graph else ""),
        "options": " ".join(option for option, used in options.items() if used) or "none",
        "size": f"{about.size:,} bytes, format {about.format_version}",
        "kernels": about.kernels,
        "notice": about.notice,
    }
    for label, value in rows.items():
        if value:
            print(wrapped(f"{label + ':':<9}{printable(value)}", hanging=9))
        if label == "size":
            for name, size in about.sections.items():
                print(f"{'':<9}{printable(name):<18}{size:>13,}{size / about.size:>6.0%}")
    return FOUND


COMMAND = Command(
    "info [FILE]",
    "What an index holds, and how it was built.",
    ["-i words.widx"],
    [JSON, INDEX],
    info,
)
