"""Removing what surrounds the entries: comments, bullets, table borders and source code."""

import re
from itertools import repeat

from wordindex.read.entries import Entries
from wordindex.read.notes import Notes
from wordindex.read.repeats.sequences import counts, distinct
from wordindex.read.text.cells import CELL_BREAK
from wordindex.read.text.numbered_lines import Lines
from wordindex.read.text.sampling import share, spread
from wordindex.read.text.scanning import holds_any

# "#,Word,Count" is a header, and ";50" a row without its word.
COMMENT = re.compile(r"\s*+(#(?![,;\t|]\"?[^\W\d])|//|/\*|;;+ (?!;)|(;+|%+|--|!) +[^\W\d])")

ASSIGNMENT = re.compile(r"[\w .:\[\]]{1,80}= *\[(?=\s*[\"'])")
SIGNATURE = "-----BEGIN PGP SIGNATURE-----"
BULLET = re.compile(r"\s*(?:[-*+•·–]\s+|•|\d+[.)](?=[^\W\d]))")
TABLE_BORDER = re.compile(r"\s*+[|+][ :]*+---[-:|+ ]*$")
END_COMMENT = re.compile(r"(?<=\S)\s++(?:#|//)(?:\s|[^\W\d]).*")


def without_comments(lines: Lines, marks: str, notes: Notes) -> Lines:
    marked = holds_any(marks, "#/") or (holds_any(marks, ";%-!") and " " in marks)
    return lines.without(COMMENT.match, "comment", notes) if marked else lines


def without_signature(lines: Lines, notes: Notes) -> Lines:
    """The inside of a message signed with PGP, as the first Diceware lists are."""
    if not lines.texts or lines.texts[0].strip() != "-----BEGIN PGP SIGNED MESSAGE-----":
        return lines
    hashed = len(lines) > 1 and lines.texts[1].startswith("Hash:")
    lines = lines.without_first(1 + hashed, "signature", notes)
    texts = [text.strip() for text in lines.distinct]
    if SIGNATURE not in texts:
        return lines
    signature = set(lines.distinct[texts.index(SIGNATURE) :])
    return lines.without(signature.__contains__, "signature", notes)


def without_assignment(text: str, notes: Notes) -> str:
    """The inside of an array copied from a program, such as `const words = ["cat", "dog"];`."""
    match = ASSIGNMENT.match(text)
    if not match or not (body := text.rstrip("; \t\n")).endswith("]") or body.count("=") > 1:
        return text
    notes.skip("title", match[0], 1)
    return body[match.end() : -1]


def without_markup(lines: Lines, marks: str, notes: Notes) -> Lines:
    """`lines` without bullets or the borders of a drawn table."""
    if "|" in marks and "---" in marks:
        lines = lines.without(TABLE_BORDER.match, "table border", notes)
    if share(BULLET.match, spread(lines.texts)) > 0.5:
        lines = lines.with_texts(
            line[match.end() :] if (match := BULLET.match(line)) else line
            for line in lines.distinct
        )
    return lines


def without_end_comments(lines: Lines, marks: str, notes: Notes) -> Lines:
    if holds_any(marks, "#/") and holds_any(marks, " \t"):
        found = lines.distinct, lines.first_numbers, counts(lines.texts)
        lines = lines.with_texts(map(uncommented, *found, repeat(notes)))
    return lines


def note_end_comments(written: Lines, entries: Entries, notes: Notes) -> None:
    """Report the comments after entries, but not those that were kept as part of a definition."""
    kept = dict(zip(entries.lines or (), distinct(entries.definitions or ()), strict=False))
    found = written.distinct, written.first_numbers, counts(written.texts)
    for line, number, count in zip(*found, strict=True):
        match = END_COMMENT.search(line)
        if match and match[0].strip(" \t,;|") not in (kept.get(number) or ""):
            uncommented(line, number, count, notes)


def uncommented(line: str, number: int, count: int, notes: Notes) -> str:
    if '"' in line or not (match := END_COMMENT.search(line)):
        return line
    if CELL_BREAK.search(match[0].strip()) and CELL_BREAK.search(line, 0, match.start() + 1):
        return line  # a cell that starts with #, and more cells after it
    notes.skip("comment after an entry", match[0].strip(), number, count)
    return line[: match.start()]
