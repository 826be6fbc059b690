"""The lists in JavaScript, TypeScript or Python. Pygments finds the tokens, and nothing is run."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple

from wordindex.errors import WordListError
from wordindex.read import limits
from wordindex.read.documents import body_start, holds_words, parse_json, read_value
from wordindex.read.entries import Entries
from wordindex.read.notes import Notes, listed, printable
from wordindex.read.options import Options
from wordindex.read.text import most

SCRIPT_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".tsx")
# A first statement that no list of words and definitions starts with.
STATEMENT = re.compile(
    r"""(?x)(?:\s*+(?:/\*(?s:.*?)\*/|//.*+))*+\s*+(?:
        ["']use\ strict | \"\"\"[^"] | '''[^'] | \(\s*["'].*?["'],
        | export\s+(?:default|const|let|var)\b | function\s+\w+\( | def\s+\w+\(
        | from\s+[\w.]+\s+import\s | import\s.*(?:["';{]|\n\s*(?:import\s|\w+\s*=))
        | (?:const|let|var)\s+[\w$]+[^=\n]*=\s*(?:["'`\[({\d]|new\s|[\w.]+\()
        | [\w$][\w$ .:\[\]<>]*=\s*(?:[\w.<> \[\]]*?[\[({]\s*(?:["'`\[({\#]|//|\w+:)
            | \"\"\" | ''' | ["'].*\.split)
    )"""
)
SCRIPT_SIGN = re.compile(
    r"(?m)^\s*(?:(?:const|let|var|export|function)\s|module\.|//|/\*)|;\s*$|, /[*/]"
)
BEFORE_LISTS = ("default", "return", "Array", "of", "asList", "listOf", "setOf", "arrayOf")
CLOSERS = {"[": "]", "(": ")", "{": "}"}
MAX_DEPTH = 50
LITERALS = {"true": True, "false": False, "null": None, "none": None}
UNKNOWN = object()
"""The value of an expression that only running the program would tell."""


class Token(NamedTuple):
    kind: str  # string, number, name or sign
    text: str
    line: int


@dataclass
class Brackets:
    text: str  # the opening one
    line: int
    items: list["Token | Brackets"] = field(default_factory=list)
    kind = "brackets"


Items = list[Token | Brackets]


def is_code(text: str, suffix: str) -> bool:
    if suffix in (*SCRIPT_SUFFIXES, ".py"):
        return any(quote in text for quote in "\"'`")
    start = body_start(text)
    return bool(STATEMENT.match(text[start : start + 8192]))


def read_code(text: str, suffix: str, options: Options, notes: Notes) -> Entries:
    limits.check_cells(text.count(","))
    is_script = suffix in SCRIPT_SUFFIXES or (suffix != ".py" and bool(SCRIPT_SIGN.search(text)))
    program = _nested(_tokens(text, is_script))
    found = [(name, value) for name, value in _literals(program, "") if value]
    if chosen := [(name, value) for name, value in found if name == options.column]:
        options = replace(options, column=None)
    else:
        # Objects, letters and sentences beside a list of words are settings and messages.
        arrays = [(name, value) for name, value in found if isinstance(value, list)]
        chosen = [pair for pair in arrays if holds_words(pair[1])] or arrays or found
        if len(chosen) < len(found):
            first = next(name for name, value in found if (name, value) not in chosen)
            notes.skip("value beside the list", first, None, len(found) - len(chosen))
    names = list(dict.fromkeys(name for name, _ in chosen))
    if not chosen:
        return read_value(_lone_string(program), options, notes)
    if isinstance(options.column, str) and all(isinstance(value[0], str) for _, value in chosen):
        raise WordListError(f"has no list named {options.column!r:.40}: it has {listed(names)}.")
    if len(names) > 1:
        notes.warn(f"All the lists are taken: {listed(names)}. --column NAME takes one.")
    joined = [item for _, value in chosen for item in value]
    return read_value(joined if isinstance(chosen[0][1], list) else tuple(joined), options, notes)


def _tokens(text: str, is_script: bool) -> Iterator[Token]:
    # Pygments takes as long to import as a small list does to build.
    from pygments import token
    from pygments.lexers.javascript import JavascriptLexer
    from pygments.lexers.python import PythonLexer

    kinds = {token.String.Regex: "sign", token.String: "string", token.Number: "number"}
    kinds |= {token.Name: "name", token.Keyword: "name", token.Comment: "", token.Text: ""}
    known: dict[Any, str] = {}

    def kind_of(found: tuple[int, Any, str]) -> str:
        if found[1] not in known:
            known[found[1]] = next((kinds[each] for each in kinds if found[1] in each), "sign")
        return known[found[1]]

    lexer = JavascriptLexer() if is_script else PythonLexer()
    line = 1
    for kind, run in groupby(lexer.get_tokens_unprocessed(text + "\n"), kind_of):
        pieces = (piece for _, _, piece in run)
        # A string comes in pieces, and brackets may come together.
        for piece in ["".join(pieces)] if kind == "string" else pieces:
            if kind and piece:
                yield Token(kind, piece, line)
            line += piece.count("\n")


def _nested(tokens: Iterator[Token]) -> Items:
    opened = [Brackets("", 1)]
    for token in tokens:
        if token.kind == "sign" and token.text in CLOSERS:
            opened[-1].items.append(inner := Brackets(token.text, token.line))
            opened.append(inner)
            if len(opened) > MAX_DEPTH:
                raise WordListError("is source code that is nested too deeply for a word list.")
        elif token.kind == "sign" and token.text == CLOSERS.get(opened[-1].text):
            opened.pop()
        else:
            opened[-1].items.append(token)
    if unclosed := [each for each in opened[1:] if each.text == "["]:
        raise WordListError(
            f"is source code with a [ on line {unclosed[0].line:,} that is never closed. Mend it."
        )
    return opened[0].items


def _literals(items: Items, name: str) -> Iterator[tuple[str, Any]]:
    """The arrays, objects and split strings of a program, each with the name that it is given."""
    is_typed = False
    for at, item in enumerate(items):
        before = items[at - 1] if at else Token("sign", "", 0)
        if item.kind == "sign" and item.text in (":", "="):
            if not (is_typed and item.text == "=" and before.line == item.line):
                name = before.text.strip("\"'")
            is_typed = item.text == ":"
        elif name == "__all__":
            continue
        elif (parts := _split(items, at)) is not None:
            yield name, parts
        elif isinstance(item, Brackets):
            follows_value = before.kind in ("name", "brackets") and before.line == item.line
            is_call = follows_value and before.text not in BEFORE_LISTS
            value = UNKNOWN if is_call and item.text != "{" else _value([item])
            if before.text == "parse" and isinstance(text := _value(item.items), str):
                yield name, parse_json(text, by_line=False)[0]
            elif _is_whole_list(value):
                yield name, value
            else:
                yield from _literals(item.items, name)


def _is_whole_list(value: Any) -> bool:
    """An object that holds lists is not, as each of those has its own name."""
    if isinstance(value, tuple):
        values = [inner for _, inner in value]
        return most(lambda inner: inner is not None, values) and not any(map(holds_words, values))
    return isinstance(value, list) and any(isinstance(item, str | list | tuple) for item in value)


def _split(items: Items, at: int) -> list[str] | None:
    """The parts of the text at `at`, if `.split` is called on it."""
    if at + 1 == len(items) or items[at + 1].text != "." or items[at].kind == "name":
        return None
    calls = items[at + 1 : at + 10]
    names = [item.text for item in calls]
    method = next((n for n, name in enumerate(names) if name in ("split", "splitlines")), None)
    if method is None or not isinstance(text := _value([items[at]]), str):
        return None
    arguments = calls[method + 1] if method + 1 < len(calls) else None
    separator = _value(arguments.items) if isinstance(arguments, Brackets) else None
    if names[method] == "splitlines":
        separator = "\n"
    return text.split(separator) if separator and isinstance(separator, str) else _words_in(text)


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def _lone_string(program: Items) -> list[str]:
    """In a file with no list, a string of words that is assigned or exported is one."""
    for at, item in enumerate(program[1:]):
        text = _value([item]) if program[at].text in ("=", "default") else None
        if isinstance(text, str) and len(words := _words_in(text)) > 1:
            return words
    raise WordListError("is source code with no list of strings. Name the file that has the words.")


def _value(items: Items) -> Any:
    """What an expression stands for, as JSON would have it."""
    if len(items) > 1:
        if items[0].text == "-" and len(items) == 2 and items[1].kind == "number":
            return -number if isinstance(number := _value(items[1:]), int | float) else UNKNOWN
        texts = [_value([item]) for item in items if item.text != "+"]
        return "".join(texts) if all(isinstance(text, str) for text in texts) else UNKNOWN
    if not items:
        return UNKNOWN
    [item] = items
    if isinstance(item, Brackets):
        return _collection(item)
    if item.kind in ("string", "number"):
        return _constant(item.text)
    return LITERALS.get(item.text.lower(), UNKNOWN)


def _collection(brackets: Brackets) -> Any:
    runs = groupby(brackets.items, lambda item: item.text == ",")
    elements = [list(run) for is_comma, run in runs if not is_comma]
    if brackets.text == "(" and not any(item.text == "," for item in brackets.items):
        return _value(brackets.items)
    pairs = [each for each in elements if len(each) > 2 and each[1].text == ":"]
    if brackets.text == "{" and pairs:
        return tuple(map(_pair, pairs))
    for each in elements:
        if brackets.text == "[" and each[0].kind == "sign" and each[0].text in "\"'":
            raise WordListError(f"has a string on line {each[0].line:,} that is never closed.")
        if len(each) > 1 and all(item.kind == "string" and " " not in item.text for item in each):
            raise WordListError(
                f"lacks a comma after {printable(each[0].text[:40])} on line {each[0].line:,}."
            )
    values = [value for value in map(_value, elements) if value is not UNKNOWN]
    return values if values else UNKNOWN


def _pair(items: Items) -> tuple[str, Any]:
    key, value = _value(items[:1]), _value(items[2:])
    return key if isinstance(key, str) else items[0].text, None if value is UNKNOWN else value


def _constant(source: str) -> Any:
    if source[0] in "\"'`" and source[-1] == source[0] and len(source) > 1:
        inner = source[1:-1]
        if "\\" not in inner and source[0] not in inner and "${" not in inner:
            return inner
    if source[0] == "`" and "${" not in source:
        source = '"""' + source[1:-1].replace("\\`", "`").replace('"', r"\x22") + '"""'
    # The one escape that JavaScript has and Python lacks.
    source = re.sub(r"\\u\{(\w{1,6})\}", lambda match: rf"\U{match[1]:0>8}", source)
    try:
        with warnings.catch_warnings(action="ignore"):  # of escapes such as \/
            value = ast.literal_eval(source)
    except (SyntaxError, ValueError):
        return UNKNOWN
    if isinstance(value, str):  # JavaScript writes some characters as two halves
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return value if isinstance(value, int | float) else UNKNOWN
