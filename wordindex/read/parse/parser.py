"""Text becomes entries, by the format given or else the one detected."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordindex.errors import WordListError
from wordindex.read.entries import Entries
from wordindex.read.formats.code.detecting import language_of
from wordindex.read.formats.code.finding import Finder
from wordindex.read.formats.code.to_entries import bare_lists, found_in, read_code
from wordindex.read.formats.code.tokens import Language
from wordindex.read.formats.definitions import read_definitions
from wordindex.read.formats.hunspell import Affixes, is_hunspell, read_hunspell
from wordindex.read.formats.json import syntax as json_syntax
from wordindex.read.formats.json.to_entries import JsonReader
from wordindex.read.formats.one_per_line import read_lines
from wordindex.read.formats.tables import splitting
from wordindex.read.formats.tables.header_row import headed, is_word_header
from wordindex.read.formats.tables.table import Table
from wordindex.read.formats.tables.to_entries import read_table
from wordindex.read.formats.tables.word_column import is_all_words
from wordindex.read.formats.wanted import Wanted
from wordindex.read.formats.word_rows import read_rows_of_words
from wordindex.read.losses import warn_of_unread_text
from wordindex.read.notes import Notes, quoted
from wordindex.read.recognise.dice import without_parted_rolls
from wordindex.read.recognise.list_format import SEPARATORS, Layout, best_separator, detect, glances
from wordindex.read.recognise.markup import (
    note_end_comments,
    without_assignment,
    without_comments,
    without_end_comments,
    without_markup,
    without_signature,
)
from wordindex.read.recognise.titles import (
    warn_of_kept_title,
    without_title,
    without_title_over_header,
)
from wordindex.read.repeats.sequences import total
from wordindex.read.text.numbered_lines import Lines, filled_lines
from wordindex.read.text.scanning import SPACES, holds_any, marks_in

TABLES = ("counts", "csv", "tsv", "crossword")
WITH_COLUMNS = (*TABLES, "json", "jsonl", "code")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
EXCEL_SEPARATOR = re.compile(r'"?sep=([^\w"])"?[,;\t]*$', re.IGNORECASE)


@dataclass(frozen=True)
class Parser:
    """Reads one list. Each `parse` method gives the format that it read, and the entries."""

    format: str | None
    column: str | int | None
    wanted: Wanted
    suffix: str
    affixes: Affixes
    notes: Notes

    def parse(self, text: str) -> tuple[str, Entries]:
        if self.takes_for_json(text):
            return self.parse_json(text)
        if language := self.code_language(text):
            return self.parse_code(found_in(text, language))
        if self.format:
            text = without_assignment(text, self.notes)
        marks = marks_in(text)
        return self.parse_filled(filled_lines(text, marks), marks)

    def takes_for_json(self, text: str) -> bool:
        if self.format:
            return self.format in ("json", "jsonl")
        return json_syntax.looks_like_json(text)

    def code_language(self, text: str) -> Language | None:
        """`words` asks for every word, and the words of a program are in its strings."""
        if self.format == "code":
            return language_of(text, self.suffix) or Language.EITHER
        if self.format not in (None, "words"):
            return None
        return language_of(text, self.suffix)

    def parse_json(self, text: str) -> tuple[str, Entries]:
        try:
            value, lines = json_syntax.parse(text, self.format == "jsonl", self.notes)
        except WordListError:
            if self.format is None and (finder := bare_lists(text, self.suffix)):
                return self.parse_code(finder)
            raise
        numbers = lines.numbers if lines else None
        return "jsonl" if lines else "json", self.read_json(value, numbers)

    def parse_code(self, finder: Finder) -> tuple[str, Entries]:
        entries = read_code(finder, JsonReader(self.column, self.wanted, self.notes))
        return self.format or "code", self.weighed(entries)

    def weighed(self, entries: Entries) -> Entries:
        if self.notes.lost:
            size = total(entries.words, map(len, entries.words))
            warn_of_unread_text(self.notes, size, entries)
        return entries

    def parse_filled(self, lines: Lines, marks: str) -> tuple[str, Entries]:
        whole = lines
        lines = without_comments(without_signature(lines, self.notes), marks, self.notes)
        if self.format == "hunspell" or (self.may_detect and is_hunspell(lines, self.suffix)):
            return "hunspell", read_hunspell(lines, self.affixes, self.notes)
        format, entries = self.parse_uncommented(lines, marks)
        if lost := self.notes.lost.total():
            warn_of_unread_text(self.notes, whole.size() - lost, entries)
        return format, entries

    def parse_uncommented(self, lines: Lines, marks: str) -> tuple[str, Entries]:
        may_be_table = lines.texts and self.format in (None, *TABLES)
        if may_be_table and (match := EXCEL_SEPARATOR.match(lines.texts[0])):
            lines = lines.without_first(1, "header", self.notes)
            return self.parse_table(lines, lines, Layout("csv", match[1]))
        lines = self.untitled(lines)
        if self.may_detect:
            lines = without_parted_rolls(lines, self.notes)
        written = without_markup(lines, marks, self.notes)
        # What looks like a comment may turn out to be part of a definition: "the sign # in music".
        lines = without_end_comments(written, marks, Notes("") if self.wanted.keep else self.notes)
        format, entries = self.parse_entries(lines, written, marks)
        if self.wanted.keep and lines is not written:
            note_end_comments(written, entries, self.notes)
        return format, entries

    def untitled(self, lines: Lines) -> Lines:
        if self.format is None:
            return without_title(lines, self.notes)
        if self.format in TABLES:
            lines = without_title_over_header(lines, self.notes)
        warn_of_kept_title(lines, self.notes)
        return lines

    def parse_entries(self, lines: Lines, written: Lines, marks: str) -> tuple[str, Entries]:
        """`written` is `lines` with the comments after entries still on."""
        layout = self.layout(lines, marks)
        if (
            layout.doubt
            and self.may_detect
            and not (layout.format == "definitions" and self.wanted.keep)
        ):
            self.notes.warn(layout.doubt)
        if layout.format in TABLES:
            return self.parse_table(lines, written, layout)
        if layout.format == "words":
            return "words", read_rows_of_words(lines)
        if layout.format == "definitions":
            return "definitions", read_definitions(lines, written, self.wanted.keep, self.notes)
        return self.parse_lines(lines, marks)

    @property
    def has_columns(self) -> bool:
        return self.column is not None or self.wanted.column is not None

    @property
    def may_detect(self) -> bool:
        return self.format is None and not self.has_columns

    @property
    def expects_header(self) -> bool:
        told = self.format in ("csv", "tsv") or self.has_columns
        return told or self.suffix in TABLE_SUFFIXES

    def layout(self, lines: Lines, marks: str) -> Layout:
        if self.format == "counts":
            return Layout("counts")
        if self.format in ("tsv", "crossword"):
            return Layout(self.format, "\t" if self.format == "tsv" else ";")
        if self.format == "csv":
            return Layout("csv", best_separator(glances(lines.texts)) or ",")
        if self.format:
            return Layout(self.format)
        if self.has_columns:
            # Split at its spaces, a definition would be cut to one word.
            pairs = (
                self.wanted.keep and self.column in (None, 1) and self.wanted.column in (None, 2)
            )
            return layout_with_columns(lines, pairs, self.wanted.column)
        return detect(lines) if holds_any(marks, SPACES + SEPARATORS) else Layout("lines")

    def read_json(self, value: object, numbers: Sequence[int] | None) -> Entries:
        return self.weighed(JsonReader(self.column, self.wanted, self.notes).read(value, numbers))

    def parse_lines(self, lines: Lines, marks: str) -> tuple[str, Entries]:
        first = lines.texts[0] if lines.texts and self.may_detect else ""
        if self.expects_header and is_word_header(first):
            return "csv", read_lines(lines.without_first(1, "header", self.notes), marks)
        if first.strip('"').lower() in ("word", "words"):
            self.notes.warn(
                f"The first line, {quoted(first)}, is kept as a word. "
                "If it is a header, give --format csv."
            )
        return "lines", read_lines(lines, marks)

    def parse_table(self, lines: Lines, written: Lines, layout: Layout) -> tuple[str, Entries]:
        if not lines.texts:
            return layout.format, Entries([])
        separator = layout.separator
        table = splitting.separated(lines, separator) if separator else splitting.spaced(lines)
        if self.may_detect and len(table.rows) == 1 and is_all_words(table):
            return "words", read_rows_of_words(lines)
        table = replace(
            table, separator=separator or " ", written=written, named_format=self.format
        )
        table = headed(table, (self.column, self.wanted.column), self.expects_header, self.notes)
        if self.may_detect and separator not in (None, ":", "=") and is_all_words(table):
            return "words", read_rows_of_words(last_lines(lines, table))
        paired = separator in (":", "=") and not table.numeric and self.wanted.column is None
        first_column = self.format == "crossword" or paired
        entries = read_table(
            table, self.column or (1 if first_column else None), self.wanted, self.notes
        )
        return self.format or format_name(table, layout), entries


def layout_with_columns(lines: Lines, may_be_pairs: bool, asked: str | int | None) -> Layout:
    """--column says that the list is a table, and only the separator is in doubt."""
    try:
        layout = detect(lines)
    except WordListError:
        layout = Layout("words")
    if layout.format in TABLES or (layout.format == "definitions" and may_be_pairs):
        return layout
    if layout.format == "definitions" and asked is not None:
        raise WordListError(
            "has only two columns, 1 for the word and 2 for its definition. "
            "Give --definitions, and name no column."
        )
    if layout.format == "lines":
        return Layout("csv", best_separator(glances(lines.texts)) or ",")
    return Layout("counts")


def last_lines(lines: Lines, table: Table) -> Lines:
    """The lines from the table's first row on, which leaves its titles out."""
    return lines.starting_at(lines.numbers.index(table.line(0)))


def format_name(table: Table, layout: Layout) -> str:
    """The name that a person would give to a table that was detected."""
    if table.header or len(table.samples) != 2:
        return layout.format
    if layout.separator == ";" and table.numeric == [1]:
        return "crossword"
    if layout.separator in ("\t", ":", "="):
        return "counts" if table.numeric else "definitions"
    return layout.format
