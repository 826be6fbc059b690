"""The rows of a table become entries."""

from array import array
from itertools import compress

from wordindex.read.columns import word_column
from wordindex.read.lines import unquoted
from wordindex.read.lists import Entries
from wordindex.read.notes import Notes
from wordindex.read.numbers import parse_numbers
from wordindex.read.tables import Table, shown
from wordindex.read.weights import weights_of

TOTALS = ("total", "totals", "sum", "grand total", "summe", "gesamt")


def read_table(table: Table, column: str | int | None, notes: Notes) -> Entries:
    at = word_column(table, column)
    words = table.column(at)
    if dropped := rows_to_drop(table, words, at, notes):
        kept = [row not in dropped for row in range(len(words))]
        numbers = array("I", compress(table.numbers, kept)) if table.numbers else None
        table = Table(list(compress(table.rows, kept)), numbers, table.header)
        words = list(compress(words, kept))
    weights = weights_of(table, at, notes) if any(table.samples[at : at + 1]) else None
    return Entries(words, weights, table.numbers)


def rows_to_drop(table: Table, words: list[str], at: int, notes: Notes) -> set[int]:
    reasons = dict.fromkeys(places(words, ""), "row without a word")
    for row in places(words, table.header[at]) if table.header[at:] else ():
        if len(table.header) > 1 and list(map(unquoted, table.rows[row])) == table.header:
            reasons[row] = "header"
    if words and words[-1].lower().rstrip(":") in TOTALS and ends_in_sum(table):
        reasons[len(words) - 1] = "total row"
    for row, reason in sorted(reasons.items()):
        if example := shown(table.rows[row]):
            notes.skip(reason, example, table.line(row))
    return set(reasons)


def places(words: list[str], wanted: str) -> list[int]:
    return [at for at, word in enumerate(words) if word == wanted] if wanted in words else []


def ends_in_sum(table: Table) -> bool:
    """Whether the last row adds up the others, which the word "total" would not."""
    for at in table.numeric:
        *above, last = parse_numbers(table.column(at), Notes(""))
        if last and len(above) > 1 and abs(sum(filter(None, above)) - last) < 1e-6 * last:
            return True
    return False
