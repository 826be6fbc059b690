"""The files of a WordNet database, as wndb(5WN) and cntlist(5WN) lay them out."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from wordindex.errors import WordListError
from wordindex.read.limits import check_bytes
from wordindex.read.notes import printable, quoted

T = TypeVar("T")

PARTS = ("noun", "verb", "adj", "adv")
# A sense key gives its part of speech as a digit, and has two for adjectives.
PART_OF_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
COUNTS_FILE = "cntlist.rev"
# Lemma, part of speech, two counts before the pointers, and two after them.
FIXED_INDEX_FIELDS = 6
MEND = "Install or download the database again."


class Lemma(NamedTuple):
    word: str
    senses_in_use: int
    synsets: list[str]  # by offset, the most used first


Synset = tuple[str, str, str]
"""Its words in their own case, each between bars; its pointers; and its gloss."""


@dataclass(frozen=True)
class Database:
    folder: str

    def has(self, name: str) -> bool:
        return os.path.isfile(os.path.join(self.folder, name))

    @property
    def parts(self) -> list[str]:
        return [part for part in PARTS if self.has(f"index.{part}") or self.has(f"data.{part}")]

    def lemmas(self, part: str) -> Iterator[tuple[int, Lemma]]:
        """Each with its line."""
        return self._records(f"index.{part}", lemma_of)

    def synsets(self, part: str) -> dict[str, Synset]:
        # Found by the offset that each line states, which holds even if line ends were converted.
        return dict(record for _, record in self._records(f"data.{part}", synset_of))

    def exceptions(self, part: str) -> dict[str, list[str]]:
        """The bases of each irregular form."""
        bases: dict[str, list[str]] = {}
        if self.has(name := f"{part}.exc"):
            for _, (form, its_bases) in self._records(name, exception_of):
                bases.setdefault(form, []).extend(its_bases)
        return bases

    def uses(self) -> Counter[tuple[str, str]]:
        """How often each word came as each part of speech in WordNet's tagged texts."""
        uses: Counter[tuple[str, str]] = Counter()
        if self.has(COUNTS_FILE):
            for _, (key, count) in self._records(COUNTS_FILE, count_of):
                uses[key] += count
        return uses

    def _records(self, name: str, parse: Callable[[str], T]) -> Iterator[tuple[int, T]]:
        for number, line in enumerate(self._text(name).split("\n"), 1):
            # The licence at the top of a file is indented.
            if line and not line[0].isspace():
                try:
                    yield number, parse(line)
                except (ValueError, LookupError):
                    raise broken(name, number, quoted(line)) from None

    def _text(self, name: str) -> str:
        try:
            with open(os.path.join(self.folder, name), "rb") as file:
                check_bytes(os.fstat(file.fileno()).st_size)
                data = file.read()
            return data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise broken(name, data.count(b"\n", 0, error.start) + 1, "not UTF-8") from None
        except OSError as error:
            cause = printable(error.strerror or str(error))
            raise WordListError(
                f"is a WordNet database whose {name} cannot be read: {cause}. {MEND}"
            ) from error


def database_in(path: str) -> Database | None:
    """The database in this folder or in its `dict`, where WordNet's own archive has it."""
    for database in Database(path), Database(os.path.join(path, "dict")):
        if database.parts:
            return database
    return None


def broken(name: str, line: int, cause: str) -> WordListError:
    return WordListError(
        f"is a WordNet database whose {name} is broken at line {line:,} ({cause}). {MEND}"
    )


def spaced(word: str) -> str:
    return word.replace("_", " ")


def lemma_of(line: str) -> Lemma:
    fields = line.split()
    start = FIXED_INDEX_FIELDS + int(fields[3])
    if not 0 < int(fields[2]) == len(fields) - start:
        raise ValueError
    return Lemma(spaced(fields[0]), int(fields[start - 1]), fields[start:])


def synset_of(line: str) -> tuple[str, Synset]:
    head, gloss = line.split("|", 1)
    offset, _, _, count, rest = head.split(" ", 4)
    size = 2 * int(count, 16)
    fields = rest.split(" ", size)
    if not offset.isdecimal() or len(fields) <= size:
        raise ValueError
    # An adjective may have its position after it, as in "galore(ip)".
    words = spaced("|".join(fields[:size:2])).replace("(", "|(")
    return offset, (f"|{words}|", fields[size], gloss)


def exception_of(line: str) -> tuple[str, list[str]]:
    form, base, *others = map(spaced, line.split())
    return form, [base, *others]


def count_of(line: str) -> tuple[tuple[str, str], int]:
    key, _, count = line.split()
    word, sense = key.rsplit("%", 1)
    return (spaced(word), PART_OF_DIGIT[sense[0]]), int(count)
