"""What the web folder holds: the reader as an npm package, the index, the page and licences."""

import hashlib
import html
import json
import os
import re
from base64 import b64encode
from collections.abc import Iterable
from importlib.resources import files

import rjsmin

import wordindex
from wordindex.compile.builder import compact_bytes
from wordindex.errors import IndexFileError, QueryError
from wordindex.lexicon import Lexicon
from wordindex.lexicon.info import IndexInfo
from wordindex.web.destination import Folder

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
        **modules_in("reader"),
        "wordindex.d.ts": _source("reader", "wordindex.d.ts"),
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


def modules_in(folder: str) -> dict[str, str]:
    """Each module's name and text, without its comments, which would double the download."""
    names = sorted(file.name for file in (files("wordindex.web") / folder).iterdir())
    # A hint for bundlers is marked with a ! so that it stays, but they know it only without.
    return {
        name: rjsmin.jsmin(_source(folder, name), keep_bang_comments=True).replace("/*!", "/*")
        for name in names
        if name.endswith(".js")
    }


def _source(folder: str, name: str) -> str:
    return (files("wordindex.web") / folder / name).read_text("utf-8")


def render_page(index: bytes, title: str, licences: Iterable[str] = (), notice: str = "") -> str:
    """The solver page for a compact index, as one file that has its own licences."""
    modules = {
        f"/{folder}/{name}": text
        for folder in ("page", "reader")
        for name, text in modules_in(folder).items()
    }
    loader, style = modules.pop("/page/loader.js"), _source("page", "page.css")
    parts = {
        "policy": f"default-src 'none'; script-src {_digest(loader)} blob:; worker-src blob:; "
        f"style-src {_digest(style)}; img-src data:; base-uri 'none'; form-action 'none'",
        "title": html.escape(title),
        "licences": html.escape("\n\n".join(licences), quote=False),
        "notice": html.escape(notice),
        "style": style,
        "index": b64encode(index).decode(),
        # So that no module's text can end the element that holds it.
        "modules": json.dumps(modules).replace("<", "\\u003c"),
        "loader": loader,
    }
    # One pass, so that a title cannot name another part.
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _source("page", "template.html"))


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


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
