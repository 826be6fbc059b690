"""`read_words`: each list is opened, unpacked, decoded and parsed."""

import os
import re
from contextlib import ExitStack
from dataclasses import replace
from typing import BinaryIO, Protocol, runtime_checkable

from wordindex.errors import WordListError
from wordindex.read.decode.encodings import REPLACEMENT, codec_name, decode
from wordindex.read.decode.tidying import tidied, visible
from wordindex.read.entries import Entries, Source, WordList
from wordindex.read.formats import FORMATS
from wordindex.read.formats.hunspell import Affixes
from wordindex.read.formats.wanted import Wanted
from wordindex.read.formats.wordnet.database import database_in
from wordindex.read.formats.wordnet.to_entries import read_wordnet
from wordindex.read.limits import check_words
from wordindex.read.notes import Notes, printable, quoted
from wordindex.read.parse.parser import WITH_COLUMNS, Parser
from wordindex.read.refusals import AFFIXES, refuse_text
from wordindex.read.repeats.sequences import each
from wordindex.read.unpack.opening import failures_named, load

STDIN = "standard input"
ESCAPE = "\\u"
DAMAGED = re.compile(r"[\ufffd\ud800-\udfff]")
SURROGATE = re.compile(r"[\ud800-\udfff]")

Given = str | os.PathLike[str] | BinaryIO


@runtime_checkable
class OpenIndex(Protocol):
    """An `Index`, which this layer may not import."""

    def _as_entries(self, *, definitions: bool) -> Entries: ...


def read_words(
    *lists: str | os.PathLike[str] | BinaryIO | OpenIndex,
    format: str | None = None,
    column: str | int | None = None,
    encoding: str | None = None,
    definitions: bool | None = None,
    definition_column: str | int | None = None,
    stems: bool = False,
) -> WordList:
    """Read word lists, each a path, a binary file or an open index, to give to `build`.

    Archives are unpacked, and the format and encoding of each list are detected unless given.
    `column` picks the words of a table, by header name or by number from 1, and "FILE:COLUMN" does
    so for one list. The entries come as written, and the result's `sources` say how each list was
    read and what was left out.

    `definitions` keeps the text beside each word, and `definition_column` names its column. An
    index keeps its definitions unless it is False.

    A path may also be the folder of a WordNet database.

    A Hunspell dictionary gives the forms that its `.aff` describes, or with `stems` its stems.

    Raises `WordListError`, whose message names the list, the cause and the remedy.
    """
    if not lists:
        raise WordListError("No word list was given. Name at least one file.")
    format = checked_format(format, column, definition_column)
    column, encoding = checked_column(column, "--column"), checked_encoding(encoding)
    definition_column = checked_column(definition_column, "--definition-column")
    wanted = Wanted(bool(definitions) or definition_column is not None, definition_column)
    parts: list[Entries] = []
    for given in lists:
        name = "The index" if isinstance(given, OpenIndex) else name_of(given)
        try:
            if isinstance(given, OpenIndex):
                parts.append(given._as_entries(definitions=definitions is not False))
            else:
                file, own_column = with_own_column(given)
                if own_column and format not in (None, *WITH_COLUMNS):
                    raise WordListError(f"names a column, but --format {format} has none.")
                chosen = own_column or column
                parts.append(read_list(file, name, format, chosen, encoding, wanted, stems))
            check_words(sum(len(part.words) for part in parts))
        except WordListError as error:
            raise WordListError(f"{name} {error}") from error.__cause__
        except MemoryError:
            raise WordListError(f"{name} does not fit in memory. Shorten the list.") from None
    return WordList(parts)


def with_own_column(given: Given) -> tuple[Given, str | int | None]:
    """`words.js:ANSWERS` is a file and its column, unless a file has that whole name."""
    if isinstance(given, str) and not os.path.lexists(given):
        path, _, column = given.rpartition(":")
        if column.strip() and os.path.isfile(path):
            return path, checked_column(column, "names no column: that")
    return given, None


def checked_format(format: str | None, column: object, definition_column: object) -> str | None:
    if format is None:
        return None
    name = str(format).lower()
    if name not in FORMATS:
        raise WordListError(f"--format is one of {', '.join(FORMATS)}; not {quoted(name)}.")
    for option, value in ("--column", column), ("--definition-column", definition_column):
        if value is not None and name not in WITH_COLUMNS:
            raise WordListError(f"--format {name} has no columns. Leave out {option} or --format.")
    return name


def checked_column(column: str | int | None, option: str) -> str | int | None:
    if isinstance(column, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", column):
        column = int(column)
    if column is None or (type(column) is int and column > 0):
        return column
    if isinstance(column, str) and column.strip():
        return column
    raise WordListError(f"{option} is a header's name or a number from 1, not {column!r:.40}.")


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
            "read_words takes paths and binary files, or open indexes, one an argument, "
            f"not {type(given).__name__}."
        )
    name = getattr(given, "name", None)
    return printable(name) if name and isinstance(name, str) and name != "<stdin>" else STDIN


def read_list(
    given: Given,
    name: str,
    format: str | None,
    column: str | int | None,
    encoding: str | None,
    wanted: Wanted,
    stems: bool,
) -> Entries:
    if (
        isinstance(given, str | os.PathLike)
        and os.path.isdir(given)
        and (database := database_in(os.fsdecode(given)))
    ):
        source = Source(name, "wordnet", "utf-8", has_definitions=True)
        return replace(read_wordnet(database, wanted.keep), source=source)
    with ExitStack() as stack, failures_named():
        file = load(given, name, stack)
        if file.suffix == ".aff" and format is None:
            raise WordListError(AFFIXES)
        affixes = Affixes(file.affixes, bool(stems), encoding)
        parser = Parser(format, column, wanted, file.suffix, affixes, Notes(name))
        data = file.data
    decoded = decode(data, encoding, parser.affixes.encoding, parser.notes)
    del file, data  # a large list's bytes need not outlive its text
    text = tidied(decoded.text)
    refuse_text(text)
    format, entries = parser.parse(text)
    return finished(
        entries, format, decoded.encoding, decoded.guessed, hints_in(text), parser.notes
    )


def hints_in(text: str) -> set[str]:
    """The signs that some words may need a closer look."""
    # The search for one character is far quicker than that for two.
    return {hint for hint in (ESCAPE, REPLACEMENT) if hint[0] in text and hint in text}


def finished(
    entries: Entries, format: str, encoding: str, guessed: bool, hints: set[str], notes: Notes
) -> Entries:
    escaped = format in ("json", "jsonl") and ESCAPE in hints
    if escaped:
        entries = entries.with_words(list(map(visible, entries.words)))
    if escaped or REPLACEMENT in hints or encoding == "utf-7":
        entries = without_damaged(entries, encoding, notes)
        if entries.definitions:
            entries = replace(entries, definitions=each(encodable, entries.definitions))
    skipped = tuple(sorted(notes.skipped, key=lambda skipped: skipped.line or 0))
    source = Source(
        notes.name,
        format,
        encoding,
        encoding_guessed=guessed,
        warnings=tuple(notes.warnings),
        skipped=skipped,
        has_definitions=notes.has_definitions,
    )
    return replace(entries, source=source)


def encodable(text: str | None) -> str | None:
    """An escape can give half a character, which UTF-8 cannot hold."""
    return text and SURROGATE.sub(REPLACEMENT, text)


def without_damaged(entries: Entries, encoding: str, notes: Notes) -> Entries:
    """`entries` without the words that lost a character, here or in an earlier conversion."""
    words = entries.words
    sound = [not DAMAGED.search(word) for word in words]
    if all(sound):
        return entries
    first = sound.index(False)
    example = DAMAGED.sub("?", words[first])
    lines = entries.lines
    left = entries.keep(sound)
    count = len(entries.words) - len(left.words)
    notes.skip("undecodable characters", example, lines[first] if lines else None, count)
    notes.warn(
        f"Words with characters that are not valid {encoding} are skipped. "
        "If the list is in another encoding, name it with --encoding."
    )
    return left
