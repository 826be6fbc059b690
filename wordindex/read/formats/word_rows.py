"""The `words` format: many words on each line."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import repeat

from wordindex.read.decode.piecewise import PIECE, parts_of
from wordindex.read.entries import Entries
from wordindex.read.limits import check_cells, check_words
from wordindex.read.repeats.collapsing import BATCH
from wordindex.read.repeats.packed_ints import Packed
from wordindex.read.repeats.sequences import occurrences
from wordindex.read.text.cells import CELL_BREAK, WORD_BREAKS, all_unquoted
from wordindex.read.text.numbered_lines import Lines

WORD_BREAK = re.compile(rf"[\s{WORD_BREAKS}\[\]]+")
# The counts of these characters decide what separates the words of a row.
COUNTED_CHARACTERS = " [\t" + WORD_BREAKS


def read_rows_of_words(lines: Lines) -> Entries:
    breaks = breaks_for(partial(occurrences, lines.texts, "\n".join(lines.distinct)))

    def parts() -> Iterator[tuple[list[str], int]]:
        for line, number in zip(lines.texts, lines.numbers, strict=True):
            if len(line) <= PIECE:
                yield breaks.split(line), number
            else:
                pieces = (line[start : start + PIECE] for start in range(0, len(line), PIECE))
                yield from zip(parts_of(pieces, breaks), repeat(number))

    return read_parts(parts())


def breaks_for(count: Callable[[str], int]) -> re.Pattern[str]:
    """Where commas or tabs separate the words, a space stays inside its entry."""
    breaks = sum(map(count, "\t" + WORD_BREAKS))
    check_cells(breaks)
    return CELL_BREAK if 2 * breaks > count(" ") and not count("[") else WORD_BREAK


def read_parts(rows: Iterable[tuple[list[str], int]]) -> Entries:
    """`rows` has the parts of each line, or of some of it, and the line's number."""
    numbers = Packed()

    def batches() -> Iterator[list[str]]:
        words: list[str] = []
        lines: list[int] = []
        for parts, number in rows:
            words += filter(None, all_unquoted(parts))
            lines += [number] * (len(words) - len(lines))
            if len(words) >= BATCH:
                numbers.extend(lines)
                check_words(len(numbers))
                yield words
                words, lines = [], []
        numbers.extend(lines)
        yield words

    return Entries([word for batch in batches() for word in batch], lines=numbers)
