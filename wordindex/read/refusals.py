"""Files that are no word lists, known by how they start."""

import re
from collections.abc import Collection

from wordindex.errors import WordListError
from wordindex.file.container import MAGIC

SPREADSHEET = "is a spreadsheet. Save it as CSV, and give that file."
DOCUMENT = "is a word processor's document. Save it as plain text, and give that file."
BINARY = "is a binary file, not a word list. If it is text, name its encoding with --encoding."
AFFIXES = "holds a Hunspell dictionary's rules. Name only the .dic, and keep this file beside it."
EMPTY = "is empty. Give a list that holds words."

SIGNATURES = (
    (
        re.escape(MAGIC),
        "is an index, not a word list. Open it with wordindex.open and pass that, "
        "or query it with --index.",
    ),
    (rb"%PDF-\d", "is a PDF. Copy its words into a plain text file, and give that."),
    (
        rb"\xd0\xcf\x11\xe0",
        "is an Excel spreadsheet or a Word document. Save it as CSV or plain text, and give that.",
    ),
    (rb"SQLite format 3\0", "is a binary SQLite database. Export its words as CSV."),
    (
        rb"7z\xbc\xaf\x27\x1c|Rar!\x1a\x07|\x28\xb5\x2f\xfd|\x04\x22\x4d\x18|\x1f\x9d",
        "is a kind of archive that wordindex cannot open. Unpack it first.",
    ),
    (rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a", "is a binary file (an image), not a word list."),
)

# Matched after decoding, since these come in any encoding.
OPENINGS = (
    (r"\{\\rtf", "is an RTF document. Save it as plain text, and give that file."),
    (
        r"version https://(git-lfs|hawser)\.github\.com/spec",
        "is a Git LFS pointer, not the list itself. Run `git lfs pull`, or download the raw file.",
    ),
    (r"<\?xml.*urn:schemas-microsoft-com:office:spreadsheet", SPREADSHEET),
    (
        r"(<(\?xml|!--)[^>]*>\s*)*+<(!doctype\s+html|(html|head|body|meta|div|table|script)[\s>])",
        "is a web page (HTML), not a word list. Download the raw file instead.",
    ),
    (r"<\?xml|<!doctype|<(\w+)[\s>].*</\w+>", "is XML. Export its words as plain text or CSV."),
)

HEAD = 8192
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\x7f]")


def refuse_signature(head: bytes) -> None:
    for signature, cause in SIGNATURES:
        if re.match(signature, head):
            raise WordListError(cause)


def refuse_office_zip(members: Collection[str]) -> None:
    if "xl/workbook.xml" in members or "xl/workbook.bin" in members:
        raise WordListError(SPREADSHEET)
    if "word/document.xml" in members:
        raise WordListError(DOCUMENT)
    if {"mimetype", "content.xml"} <= set(members) or "Index/Document.iwa" in members:
        raise WordListError("is a spreadsheet or a document. Save it as CSV or plain text.")


def looks_binary(head: str) -> bool:
    """Text may hold a stray control character, but not one in every fifty."""
    controls = len(CONTROLS.findall(head))
    return controls * 50 > len(head) and (controls > 1 or "\0" in head)


def refuse_text(text: str) -> None:
    if not text or text.isspace():
        raise WordListError(EMPTY)
    head = text[:HEAD].lstrip()
    if looks_binary(head):
        raise WordListError(BINARY)
    for opening, cause in OPENINGS:
        if re.match(opening, head, re.IGNORECASE | re.DOTALL):
            raise WordListError(cause)
