"""`read_words`: each list is opened, unpacked, decoded and parsed."""

import os
import re
import stat
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import compress
from typing import BinaryIO

from wordindex.errors import WordListError
from wordindex.read.decoding import REPLACEMENT, codec_name, decode, tidied, visible
from wordindex.read.formats import FORMATS
from wordindex.read.hunspell import Affixes
from wordindex.read.limits import check_bytes, check_words
from wordindex.read.lists import Entries, Source, WordList
from wordindex.read.notes import Notes, printable, quoted
from wordindex.read.parsing import WITH_COLUMNS, Parser
from wordindex.read.refusals import refuse_text
from wordindex.read.unpacking import MAX_AFFIX_BYTES, Layer, Unpacked, affix_name, spool, unpack

STDIN = "standard input"
DAMAGED = re.compile(r"[\ufffd\ud800-\udfff]")


def read_words(
    *lists: str | os.PathLike[str] | BinaryIO,
    format: str | None = None,
    column: str | int | None = None,
    encoding: str | None = None,
) -> WordList:
    """Read word lists, each a path or a file open in binary mode, to give to `build`.

    Archives are unpacked, and the format and encoding of each list are detected unless given.
    `column` picks the words of a table, by header name or by number from 1. The entries come as
    written, and the result's `sources` say how each list was read and what was left out.

    Raises `WordListError`, whose message names the list, the cause and the remedy.
    """
    if not lists:
        raise WordListError("No word list was given. Name at least one file.")
    options = checked_format(format, column), checked_column(column), checked_encoding(encoding)
    parts: list[Entries] = []
    for given in lists:
        name = name_of(given)
        try:
            parts.append(read_list(given, name, *options))
            check_words(sum(len(part.words) for part in parts))
        except WordListError as error:
            raise WordListError(f"{name} {error}") from error.__cause__
        except MemoryError:
            raise WordListError(f"{name} does not fit in memory. Shorten the list.") from None
    return WordList(parts)


def checked_format(format: str | None, column: str | int | None) -> str | None:
    if format is None:
        return None
    name = str(format).lower()
    if name not in FORMATS:
        raise WordListError(f"--format is one of {', '.join(FORMATS)}; not {quoted(name)}.")
    if column is not None and name not in WITH_COLUMNS:
        raise WordListError(f"--format {name} has no columns. Leave out --column or --format.")
    return name


def checked_column(column: str | int | None) -> str | int | None:
    if isinstance(column, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", column):
        column = int(column)
    if column is None or (type(column) is int and column > 0):
        return column
    if isinstance(column, str) and column.strip():
        return column
    raise WordListError(f"--column is a header's name or a number from 1, not {column!r}.")


def checked_encoding(encoding: str | None) -> str | None:
    if encoding is None:
        return None
    if name := codec_name(str(encoding)):
        return name
    raise WordListError(
        f"--encoding {quoted(str(encoding))} is unknown. Try utf-8, utf-16, cp1252 or the like."
    )


def name_of(given: object) -> str:
    if isinstance(given, str | os.PathLike):
        return printable(os.fsdecode(given)) or "''"
    if not hasattr(given, "read"):
        raise WordListError(
            f"read_words takes paths and binary files, one an argument, not {type(given).__name__}."
        )
    name = getattr(given, "name", None)
    return printable(name) if name and isinstance(name, str) and name != "<stdin>" else STDIN


def read_list(
    given: str | os.PathLike[str] | BinaryIO,
    name: str,
    format: str | None,
    column: str | int | None,
    encoding: str | None,
) -> Entries:
    notes = Notes(name)
    file = load(given, name)
    affixes = Affixes(file.affixes)
    parser = Parser(format, column, file.suffix, affixes, notes)
    decoded = decode(file.data, encoding, affixes.encoding, notes)
    del file  # a large list's bytes need not outlive its text
    text = tidied(decoded.text)
    refuse_text(text)
    format, entries = parser.parse(text)
    escaped = format in ("json", "jsonl") and "\\u" in text
    if escaped:
        entries = replace(entries, words=list(map(visible, entries.words)))
    if escaped or REPLACEMENT in text or decoded.encoding == "utf-7":
        entries = without_damaged(entries, decoded.encoding, notes)
    skipped = tuple(sorted(notes.skipped.values(), key=lambda skipped: skipped.line or 0))
    source = Source(name, format, decoded.encoding, decoded.guessed, tuple(notes.warnings), skipped)
    return replace(entries, source=source)


def load(given: str | os.PathLike[str] | BinaryIO, name: str) -> Unpacked:
    try:
        with ExitStack() as stack:
            if isinstance(given, str | os.PathLike):
                return unpack(open_path(os.fsdecode(given), stack))
            return unpack(Layer(spool(given, stack), name))
    except FileNotFoundError as error:
        raise WordListError("does not exist. Check the path.") from error
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise WordListError(f"cannot be read: {printable(cause)}.") from error


def open_path(path: str, stack: ExitStack) -> Layer:
    if os.path.isdir(path):
        raise WordListError("is a directory. Name the lists inside it.")
    file = stack.enter_context(open(path, "rb"))  # noqa: SIM115
    status = os.fstat(file.fileno())
    check_bytes(status.st_size)
    stream = file if stat.S_ISREG(status.st_mode) else spool(file, stack)
    return Layer(stream, path, affixes_beside(path))


def affixes_beside(path: str) -> bytes:
    if beside := affix_name(path):
        with suppress(OSError), open(beside, "rb") as file:
            return file.read(MAX_AFFIX_BYTES)
    return b""


def without_damaged(entries: Entries, encoding: str, notes: Notes) -> Entries:
    """`entries` without the words that lost a character, here or in an earlier conversion."""
    sound = [not DAMAGED.search(word) for word in entries.words]
    if all(sound):
        return entries
    first = sound.index(False)
    example = DAMAGED.sub("?", entries.words[first])
    line = entries.lines[first] if entries.lines else None
    notes.skip("undecodable characters", example, line, sound.count(False))
    notes.warn(
        f"Words with characters that are not valid {encoding} are skipped. "
        "If the list is in another encoding, name it with --encoding."
    )
    weights: Sequence[float] | None = entries.weights and list(compress(entries.weights, sound))
    lines = entries.lines and list(compress(entries.lines, sound))
    return Entries(list(compress(entries.words, sound)), weights, lines)
