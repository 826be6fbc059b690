"""The limits on size, checked before the memory is spent."""

from wordindex.base import MAX_WORDS as MAX_WORDS
from wordindex.errors import WordListError

MAX_BYTES = 1 << 30
MAX_AFFIX_BYTES = 1 << 24
# Empty lines and further columns are no words, but they cost memory too.
LINES_PER_WORD = 2
CELLS_PER_WORD = 5


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise WordListError("holds more than 1 GiB of text, which is the limit. Shorten the list.")


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        raise WordListError(
            f"goes past the limit of {MAX_WORDS / 1e6:g} million words. Shorten the list."
        )


def check_lines(count: int) -> None:
    check_words(count // LINES_PER_WORD)


def check_cells(count: int) -> None:
    check_words(count // CELLS_PER_WORD)
