"""Which column of a table says how common each word is, and what it says."""

from itertools import pairwise

from wordindex.read.formats.tables.table import NO_VALUE, Table
from wordindex.read.notes import Notes, quoted
from wordindex.read.recognise import column_names
from wordindex.read.recognise.dice import are_rolls, note_rolls
from wordindex.read.repeats.sequences import count_of
from wordindex.read.text.numbers import as_weights, parse_numbers, ranks_as_weights
from wordindex.read.text.sampling import is_alphabetical

# After the word, a short run of 1, 2, 3 is more likely counts than numbering.
LONG_RUN = 10
# Before the word, where numbering usually stands, a short run is enough.
SHORT_RUN = 3
# Numbering goes up by one, except where rows were deleted or the sample jumps.
CONSECUTIVE_SHARE = 0.9
# No row number is longer, and converting a huge number is slow.
MAX_DIGITS = 19
# Headers that say only that a column holds numbers. The values of a JSON object are "value".
PLAIN_NAMES = ("", "#", "n", "number", "value")
# These weigh 0 without a warning, which infinity should not.
NO_COUNT = NO_VALUE - {"inf"}


def weights_of(table: Table, words_at: int, notes: Notes) -> list[float] | None:
    """A weight for each distinct row."""
    numeric = [at for at in table.numeric if at != words_at]
    ranks = [at for at in numeric if table.is_named(at, column_names.RANK)]
    others = [at for at in numeric if at not in ranks and not is_irrelevant(table, at)]
    named = column_names.best_named(table.header, others, column_names.WEIGHT)
    if named is not None:
        return as_weights(values(table, named, notes))
    if ranks:
        return ranks_as_weights(values(table, ranks[0], notes))
    if table.named_format in ("counts", "crossword") and len(others) == 1:
        return as_weights(values(table, others[0], notes))
    if rolls := [at for at in others if are_rolls(table.samples[at])]:
        note_rolls(table.samples[rolls[0]][0], notes)
        others = [at for at in others if at not in rolls]
    counts = [at for at in others if not is_numbering(table, at, words_at, len(others) == 1)]
    counts.sort(key=lambda at: are_years(table.samples[at]))
    if len(counts) > 1:
        notes.warn(f"Several columns hold numbers; the weights are from column {counts[0] + 1}.")
    elif counts and has_own_name(table, counts[0]):
        notes.warn(
            f"The column {quoted(table.header[counts[0]])} is taken for counts, so a higher number "
            "makes a word commoner. If that is right, name it 'count'; if not, remove it."
        )
    if counts:
        return as_weights(values(table, counts[0], notes))
    if others and not is_alphabetical(table.samples[words_at]):
        notes.warn("The entries are numbered, and the first is taken to be the commonest.")
        return ranks_as_weights(values(table, others[0], notes))
    return None


def has_own_name(table: Table, at: int) -> bool:
    """Such as `difficulty`, which is no measure of how common a word is."""
    return at < len(table.header) and table.header[at].lower() not in PLAIN_NAMES


def is_irrelevant(table: Table, at: int) -> bool:
    if at < len(table.header) and table.header[at] in ("", "#"):
        return at == 0
    if table.is_named(at, column_names.OTHER):
        last = column_names.parts(table.header[at])[-1]
        return last in column_names.OTHER or table.is_named(at, ("letters", "syllables"))
    return False


def is_numbering(table: Table, at: int, words_at: int, alone: bool) -> bool:
    """Whether a column only numbers the rows. `alone` says that no other could be the weights."""
    cells = [cell.rstrip(".):") for cell in table.samples[at]]
    if not cells or not all(cell.isdecimal() and len(cell) <= MAX_DIGITS for cell in cells):
        return False
    if at < words_at and table.samples[at][0].endswith((".", ")")):
        return True
    steps = [int(after) - int(this) for this, after in pairwise(cells)]
    if min(steps, default=1) <= 0:
        return False
    # Numbers that rise with the alphabet are codes, even with gaps.
    coded = len(cells) >= LONG_RUN and is_alphabetical(table.samples[words_at])
    if coded or (at < words_at and not alone):
        return True
    enough = len(cells) >= (SHORT_RUN if at < words_at else LONG_RUN)
    return enough and int(cells[0]) <= 1 and steps.count(1) >= CONSECUTIVE_SHARE * len(steps)


def are_years(cells: list[str]) -> bool:
    return all(len(cell) == 4 and "1400" <= cell <= "2100" for cell in cells)


def values(table: Table, at: int, notes: Notes) -> list[float | None]:
    cells = table.column(at)
    numbers = parse_numbers(cells, notes)
    if None not in numbers:
        return numbers
    missing = (row for row, number in enumerate(numbers) if number is None)
    if unread := [row for row in missing if cells[row].lower() not in NO_COUNT]:
        where = f" on line {line:,}" if (line := table.first_lines()[unread[0]]) else ""
        notes.warn(
            f"Counts that are no numbers are taken as 0: {count_of(table.rows, unread):,}, "
            f"such as {quoted(cells[unread[0]])}{where}."
        )
    return numbers
