"""Finding the words in JSON, or in a value that source code spells out.

An object is held as a tuple of pairs, so that a repeated key is not lost.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from wordindex.errors import WordListError
from wordindex.read import headers, limits
from wordindex.read.entries import Entries
from wordindex.read.notes import Notes, listed
from wordindex.read.numbers import is_number
from wordindex.read.options import Options
from wordindex.read.tables import MOST_COLUMNS, Table, headed, is_all_words, read_table
from wordindex.read.text import Lines, most, sample, visible

Pairs = Sequence[tuple[str, Any]]

MAX_DEPTH = 8
TOO_DEEP = "is JSON nested too deeply for a word list. Give an array of words."
# The keys under which a document has its list.
LIST_NAMES = headers.names(
    "words wordlist dictionary vocabulary entries terms data items list results frequencies"
)
LEADING_COMMENTS = re.compile(r"(?:\s*+(?:#|//)[^\n]*+)*+")
# Not "[Animals]" above a list, or "[cat, dog]".
OPENING = re.compile(r"\s*+[\[{]\s*+(?:[\[\]{}(\"'`#/]|[\d-].*?,|null\b|\w+\s*:|$)")
SURROGATE = re.compile(r"[\ud800-\udfff]")
DECODER = json.JSONDecoder(object_pairs_hook=tuple, strict=False)


def body_start(text: str) -> int:
    match = LEADING_COMMENTS.match(text)
    return match.end() if match else 0


def looks_like_json(text: str) -> bool:
    return bool(OPENING.match(text, body_start(text)))


def parse_json(text: str, by_line: bool) -> tuple[Any, Sequence[int] | None]:
    """The document; or for JSON Lines a list of the values, and the lines that they are on."""
    start = body_start(text)
    text = "\n" * text.count("\n", 0, start) + text[start:]
    containers = text.count("[") + text.count("{")
    limits.check_words(text.count(",") if containers == 1 else containers - 1)
    limits.check_cells(text.count(","))
    first = 1
    try:
        if not by_line:
            try:
                return DECODER.decode(text), None
            except json.JSONDecodeError as error:
                if error.msg != "Extra data" or error.lineno == 1:
                    raise
        lines, values = Lines.of(text), []
        for line, first in zip(lines.texts, lines.numbers, strict=True):  # noqa: B007
            values.append(DECODER.decode(line))
        return values, lines.numbers
    except json.JSONDecodeError as error:
        line_number = first + error.lineno - 1
        raise WordListError(
            f"is malformed JSON at line {line_number:,} ({error.msg}). Mend it, or name a --format."
        ) from error
    except (RecursionError, ValueError):  # the latter is for a number of thousands of digits
        raise WordListError(TOO_DEEP) from None


def read_value(
    value: Any, options: Options, notes: Notes, lines: Sequence[int] | None = None
) -> Entries:
    """Each turn either reads a table, or goes one level down towards it."""
    for _ in range(MAX_DEPTH):
        if isinstance(value, list):
            found = _in_array(value, lines, options, notes)
        elif isinstance(value, tuple):
            key = options.column
            if isinstance(key, str) and _is_container(inner := dict(value).get(key)):
                value, options = inner, replace(options, column=None)
                continue
            found = _in_object(value, options, notes)
        else:
            raise WordListError("is JSON, but no array or object. Name another --format.")
        if isinstance(found, Entries):
            return found
        value, lines = found, None
        if options.column == 2:  # it chose an object's values, and no column of theirs
            options = replace(options, column=None)
    raise WordListError(TOO_DEEP)


def _in_array(items: list[Any], lines: Sequence[int] | None, options: Options, notes: Notes) -> Any:
    if objects := [item for item in items if isinstance(item, tuple)]:
        keys = list(dict.fromkeys(key for pairs in objects for key, _ in pairs))
        if len(keys) == sum(map(len, objects)) and len(objects) > 1:  # [{"cat": 3}, {"dog": 4}]
            return tuple(chain.from_iterable(objects))
        if key := _list_key(objects[0], options):  # [{"theme": "pets", "words": [...]}, ...]
            groups = _flattened([dict(pairs).get(key, []) for pairs in objects])
            return read_value(groups, replace(options, column=None), notes)
        return _read_records(items, keys, lines, options, notes)
    arrays = [item for item in sample(items) if isinstance(item, list)]
    if any(array and all(map(_is_container, array)) for array in arrays):
        return _flattened(items)
    rows = [_cells(item, notes) for item in items]
    if not arrays:
        return read_table(Table(rows, lines), replace(options, column=options.column or 1), notes)
    table = headed(Table(rows, lines), options, False, notes)
    if not options.column and not options.definition_column and is_all_words(table):
        return _flattened(items)
    return read_table(table, options, notes)


def _read_records(
    items: list[Any], keys: list[str], lines: Sequence[int] | None, options: Options, notes: Notes
) -> Entries:
    keys = keys[:MOST_COLUMNS]
    words_at = headers.best_named(keys, range(len(keys)), headers.WORD) or 0
    rows = [
        list(map(_cell, map(dict(item).get, keys)))
        if isinstance(item, tuple)
        else [""] * words_at + _cells(item, notes)
        for item in items
    ]
    return read_table(Table(rows, lines, keys), options, notes)


def _in_object(pairs: Pairs, options: Options, notes: Notes) -> Any:
    """Its keys are the words, unless it holds a list of them."""
    values = [value for _, value in pairs]
    word = dict(pairs).get("word")
    if len(pairs) > 1 and isinstance(word, str) and all(headers.is_known(k) for k, _ in pairs):
        return [pairs]
    if options.column != 1 and (lists := _lists_in(pairs)):
        if options.column == 2 or all(_is_group(key, value) for key, value in pairs):
            inner = [value for _, value in lists]
            return _flattened(inner) if isinstance(inner[0], list) else tuple(chain(*inner))
        key, value = _main_list(lists)
        if others := [other for other, _ in pairs if other != key]:
            notes.skip("JSON key beside the list", others[0], None, len(others))
        return value
    if most(lambda value: isinstance(value, tuple), values):
        return _read_keyed_records(pairs, options, notes)
    if all(key.isdecimal() for key, _ in pairs) and not options.column:
        return values
    if any(value is False for value in values) and not options.column:
        denied = [key for key, value in pairs if value is False]
        raise WordListError(
            f"has keys whose value is false ({listed(denied, 3)}). Remove them, or take every key "
            "with --column 1."
        )
    table = Table([[_cell(key), _cell(value)] for key, value in pairs], header=["key", "value"])
    return read_table(table, replace(options, column=options.column or 1), notes)


def _read_keyed_records(pairs: Pairs, options: Options, notes: Notes) -> Entries:
    """{"cat": {"count": 3}}. The key is the word, unless it is a number or a field is named so."""
    records = [(*(value if isinstance(value, tuple) else ()), ("id", key)) for key, value in pairs]
    keys = list(dict.fromkeys(["id", *(key for record in records for key, _ in record)]))
    numbered = all(key.isdecimal() for key, _ in pairs)
    if not (options.column or numbered or "word" in map(str.lower, keys)):
        options = replace(options, column=1)
    return _read_records(records, keys, None, options, notes)


def _lists_in(pairs: Pairs) -> Pairs:
    """The values that may be the list, as against those that say something of their key."""
    objects = [value for _, value in pairs if isinstance(value, tuple)]
    if len(objects) > 1 and most(lambda pair: isinstance(pair[1], tuple), pairs):
        # Entries of a dictionary have their fields in common, and none of those is the list.
        fields = [key for inner in sample(objects) for key, _ in inner]
        if len(set(fields)) < len(fields) and not any(map(_list_key, sample(objects))):
            return []
    inner = [(key, value) for key, value in pairs if _is_container(value)]

    def is_list(key: str, value: Any) -> bool:
        """One of phrases or sentences is known by its length, its name, or by being alone."""
        long, named, alone = len(value) > len(pairs), key in LIST_NAMES, len(inner) == 1
        return holds_words(value) or (long + named + alone > 1 and not _is_record(value))

    lists = [pair for pair in inner if is_list(*pair)]
    # Among many definitions, a few are one word long.
    described = 2 * len(lists) < len(inner) and all(len(value) < len(pairs) for _, value in lists)
    if not lists or described:
        return []
    # Beside a list of words, one of phrases is a list too.
    keys = {key for key, _ in lists}
    return [(key, value) for key, value in inner if key in keys or _holds_phrases(value)]


def _holds_phrases(value: Any) -> bool:
    return most(lambda item: isinstance(item, str) and len(item) > 1 and item.count(" ") < 3, value)


def holds_words(value: Any) -> bool:
    """Whether an array or an object has words in it, and not numbers, letters or sentences."""
    if isinstance(value, tuple):
        return bool(value) and not _is_record(value)

    def is_entry(item: Any) -> bool:
        if isinstance(item, tuple):
            return any(headers.heads_words(key) and key != "text" for key, _ in item)
        if isinstance(item, list):
            return any(isinstance(cell, str) for cell in item)
        return isinstance(item, str) and len(item) > 1 and " " not in item.strip()

    return isinstance(value, list) and most(is_entry, [item for item in value if item is not None])


def _main_list(lists: Pairs) -> tuple[str, Any]:
    """The longest, if it is named as the list or has all the words of the others."""
    key, longest = max(lists, key=lambda pair: len(pair[1]))
    named = [pair for pair in lists if "".join(headers.parts(pair[0])) in LIST_NAMES]
    others = [value for other, value in lists if other != key]
    if len(named) == 1 and (named[0][0] == key or isinstance(longest, tuple)):
        return named[0]
    words = {item for item in longest if isinstance(item, str)}
    if all(isinstance(item, str) and item in words for item in chain(*others)):
        return key, longest
    raise WordListError(
        f"is JSON with several lists ({listed([key for key, _ in lists])}). Give --column the key "
        "of one, 2 for them all, or 1 for the keys themselves."
    )


def _list_key(pairs: Pairs, options: Options = Options()) -> str | None:  # noqa: B008
    """The field of a record that is itself a list of words."""
    if any(key.lower() == "word" for key, _ in pairs) and not options.column:
        return None
    names = [options.column] if options.column else ["words", "answers", "dictionary"]
    return next(
        (k for k, v in pairs if k in names and isinstance(v, list) and holds_words(v)), None
    )


def _is_record(value: Any) -> bool:
    """Whether an object describes one word, as {"count": 3} does."""
    described = isinstance(value, tuple) and most(lambda pair: headers.is_known(pair[0]), value)
    return described and not _list_key(value)


def _is_group(key: str, value: Any) -> bool:
    """Whether `key` files these words by number, first letters or sorted letters."""
    if not _is_container(value):
        return False
    words = [item[0] if isinstance(value, tuple) else item for item in sample(value)]
    words, key = [word.lower() for word in words if isinstance(word, str)], key.lower()
    return key.isdecimal() or (
        (bool(words) or not value)
        and all(
            (len(key) <= 2 and word.startswith(key)) or sorted(word) == list(key) for word in words
        )
    )


def _is_container(value: object) -> bool:
    return isinstance(value, list | tuple)


def _flattened(items: Sequence[Any]) -> list[Any]:
    return [inner for item in items for inner in (item if isinstance(item, list) else [item])]


def _cells(item: object, notes: Notes) -> list[str]:
    if isinstance(item, list):
        return list(map(_cell, item))
    if isinstance(item, str):
        return [_cell(item)]
    notes.skip("JSON value that is not a string", json.dumps(item), None)
    return []


def _cell(value: object, depth: int = MAX_DEPTH) -> str:
    """A value as a table would hold it. An array or an object gives the definitions in it."""
    if isinstance(value, str):
        # An escape can give half a character, which UTF-8 cannot hold.
        return value if value.isprintable() else SURROGATE.sub("\ufffd", visible(value))
    if isinstance(value, list) and depth:
        texts = (_cell(item, depth - 1) for item in value if isinstance(item, str | list | tuple))
        return " / ".join(filter(None, map(str.strip, texts)))
    if isinstance(value, tuple) and depth:
        keys = [key for key, _ in value]
        at = headers.best_named(keys, range(len(keys)), (*headers.DEFINITION, "text"))
        return "" if at is None else _cell(value[at][1], depth - 1)
    if isinstance(value, bool) or not isinstance(value, int | float):
        return ""
    # With an exponent, 1.234 cannot be taken for thousands.
    return f"{value}e0" if isinstance(value, float) and is_number(f"{value}e0") else str(value)
