"""What the caller says of the lists, checked once."""

import codecs
import re
from dataclasses import dataclass

from wordindex.errors import WordListError
from wordindex.read.notes import quoted

# The help repeats these names, as no query imports `read`.
TABLES = ("counts", "csv", "tsv", "crossword")
WITH_COLUMNS = (*TABLES, "json", "jsonl", "code")
FORMATS = ("lines", "words", "definitions", *TABLES, "json", "jsonl", "hunspell", "code")
NO_WEIGHTS = "none"
NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape")

Column = str | int | None
"""A header's name, or a number from 1."""


@dataclass(frozen=True)
class Options:
    format: str | None = None
    encoding: str | None = None
    column: Column = None
    weight_column: Column = None
    definition_column: Column = None
    definitions: bool = False
    stems: bool = False

    def checked(self) -> "Options":
        if self.format is None:
            return self
        if self.format not in FORMATS:
            names = ", ".join(FORMATS)
            raise WordListError(f"--format is one of {names}; not {quoted(self.format)}.")
        for option, column in self.columns.items():
            if self.format not in WITH_COLUMNS and column != NO_WEIGHTS:
                raise WordListError(
                    f"--format {self.format} has no columns. Leave out {option} or --format."
                )
        return self

    @property
    def columns(self) -> dict[str, str | int]:
        """Those that are named, by option."""
        columns = {
            "--column": self.column,
            "--weight-column": self.weight_column,
            "--definition-column": self.definition_column,
        }
        return {option: column for option, column in columns.items() if column is not None}


def checked_column(column: Column, option: str) -> Column:
    if isinstance(column, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", column):
        column = int(column)
    if column is None or (type(column) is int and column > 0):
        return column
    if isinstance(column, str) and column.strip():
        return column.strip()
    raise WordListError(f"{option} is a header's name or a number from 1, not {column!r:.40}.")


def checked_encoding(encoding: str | None) -> str | None:
    if encoding is None:
        return None
    if name := codec_name(str(encoding)):
        return name
    raise WordListError(
        f"--encoding {quoted(str(encoding))} is unknown. Try utf-8, utf-16, cp1252 or the like."
    )


def codec_name(encoding: str) -> str | None:
    try:
        name = codecs.lookup(encoding).name
        "".encode(name)  # fails for such codecs as base64
    except (LookupError, ValueError):
        return None
    return None if name in NOT_FOR_FILES else name
