"""What the web folder holds: the reader as an npm package, the index, the page and licences."""

import json
import os
import re
from importlib.resources import files

import wordindex
from wordindex.compile.builder import compact_bytes
from wordindex.errors import IndexFileError, QueryError
from wordindex.mapped.info import IndexInfo
from wordindex.mapped.lexicon import Lexicon
from wordindex.web.page_file import render_page
from wordindex.web.sources import reader_modules, reader_types
from wordindex.web.updating import Folder

_INDEX = "words.widx"
_LICENCE = "WORDINDEX-LICENSE.txt"
_NOTICES = ("SCOWL-NOTICE.txt", "SOURCES-NOTICE.txt")


def write_folder(lexicon: Lexicon, path: str | os.PathLike[str], title: str) -> list[str]:
    if not isinstance(title, str):
        raise QueryError(f"the title must be text, not {type(title).__name__}")
    folder = Folder(path)
    if not lexicon.compact and _is_same_file(lexicon.file.path, os.path.join(path, _INDEX)):
        raise IndexFileError(
            f"{lexicon.file.name} would be replaced by its compact copy. "
            "Move it out of the folder, or build it with --profile compact"
        )
    index = compact_bytes(lexicon)
    notice = IndexInfo(lexicon).notice or ""
    notices = _NOTICES if notice else ()
    licences = {
        name: (files("wordindex") / "data" / name).read_bytes() for name in (_LICENCE, *notices)
    }
    texts = {
        **reader_modules(),
        "wordindex.d.ts": reader_types(),
        "package.json": _package_json(),
        "index.html": render_page(
            index, title, [text.decode() for text in licences.values()], notice
        ),
    }
    contents = {name: text.encode(errors="replace") for name, text in texts.items()}
    contents |= {_INDEX: index, **licences}
    # Words that were copied out of the built-in list bear no mark, so earlier notices may apply.
    folder.update(contents, keep=_NOTICES)
    return sorted(contents)


def _is_same_file(one: str | None, other: str) -> bool:
    try:
        return one is not None and os.path.samefile(one, other)
    except (OSError, ValueError):
        return False


def _package_json() -> str:
    package = {
        "name": "wordindex",
        "version": semantic_version(wordindex.__version__),
        "description": "A word list, and a reader that answers word-game queries from it",
        "private": True,
        "type": "module",
        "types": "./wordindex.d.ts",
        "exports": {
            ".": {"types": "./wordindex.d.ts", "default": "./wordindex.js"},
            f"./{_INDEX}": f"./{_INDEX}",
            "./package.json": "./package.json",
        },
        "sideEffects": False,
    }
    return json.dumps(package, indent=2) + "\n"


def semantic_version(version: str) -> str:
    """Python's 1.2.0.dev3 is npm's 1.2.0-dev3."""
    return re.sub(r"^(\d+\.\d+\.\d+)\.?(?=[a-z])", r"\1-", version)
