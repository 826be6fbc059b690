"""Puts the solver page, its scripts and an index into one HTML file.

A page that is opened from disk can import no module, so each becomes a function in a plain
script. The reader's script serves twice: in the page, and as the start of the worker's.
"""

from __future__ import annotations

import base64
import hashlib
import html
import posixpath
import re
from collections.abc import Iterable
from importlib import resources

from wordindex.web.sources import reader_modules

IMPORT = re.compile(r'^(import|export)\s*\{([^}]*)\}\s*from\s*"([^"]+)";', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async function|function|class|const)[\s*]+([\w$]+))", re.M)
OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
READER = "reader/wordindex.js"


def render_page(
    index_bytes: bytes, title: str, licences: Iterable[str] = (), notice: str = ""
) -> str:
    """The whole solver page for a compact index. It travels alone, so it has the licences too."""
    files = {
        file.name: file.read_text(encoding="utf-8")
        for file in resources.files("wordindex.web").joinpath("page").iterdir()
        if file.name.endswith((".html", ".css", ".js"))
    }
    modules = {f"page/{name}": text for name, text in files.items()}
    modules |= {f"reader/{name}": text for name, text in reader_modules().items()}
    parts = {
        "title": html.escape(title),
        "licences": html.escape("\n\n".join(licences), quote=False),
        "notice": html.escape(notice),
        "style": files["page.css"],
        "index": base64.b64encode(index_bytes).decode("ascii"),
        "reader": "const linkedModules = {};\n" + _link(READER, modules, set()),
        "worker": _link("page/worker.js", modules, {READER}),
        "page": _link("page/main.js", modules, {READER}),
    }
    parts["policy"] = (
        f"default-src 'none'; script-src {_digest(parts['reader'])} {_digest(parts['page'])}; "
        f"style-src {_digest(parts['style'])}; worker-src blob:; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    # One pass, so that a title cannot name another part.
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], files["template.html"])


def _link(name: str, modules: dict[str, str], linked: set[str]) -> str:
    """A script that runs this module, after those of its imports that are not yet linked."""
    linked.add(name)
    scripts: list[str] = []
    exports: list[str] = []

    def take_import(found: re.Match[str]) -> str:
        source = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[3]))
        if source not in linked:
            scripts.append(_link(source, modules, linked))
        names = [item.split() for item in found[2].split(",") if item.strip()]
        if found[1] == "export":
            exports.extend(f'{item[-1]}: linkedModules["{source}"].{item[0]}' for item in names)
            return ""
        bindings = ", ".join(f"{item[0]}: {item[-1]}" for item in names)
        return f'const {{ {bindings} }} = linkedModules["{source}"];'

    def take_export(found: re.Match[str]) -> str:
        exports.append(found[2])
        return found[1]

    body = EXPORT.sub(take_export, IMPORT.sub(take_import, modules[name]))
    if left := OTHER_MODULE_SYNTAX.search(body):
        raise ValueError(f"{name} cannot be inlined: it has {left[0]!r}")
    # Either would derail the HTML parser, even in a string or a comment.
    body = re.sub(r"<(?=/script|!--)", r"\\x3C", body, flags=re.IGNORECASE)
    scripts.append(
        f'linkedModules["{name}"] = (() => {{\n"use strict";\n{body}\n'
        f"return {{ {', '.join(exports)} }};\n}})();\n"
    )
    return "".join(scripts)


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
