"""Read each source into plain sets and dictionaries."""

import json
import re
import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

EVERYDAY_SIZE, FAMILIAR_SIZE, KNOWN_SIZE, RARE_SIZE, LARGEST_SIZE = 40, 50, 60, 70, 80
STANDARD_SPELLINGS = ("english", "american", "british", "british_z")
PLAIN_WORD = re.compile(r"[a-z]+")
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")


class Scowl(NamedTuple):
    """A table maps a word to the smallest size class that holds it: 10 is the most familiar."""

    words: dict[str, int]
    standard: dict[str, int]  # The words in their preferred American or British spelling.
    abbreviations: dict[str, int]
    names: dict[str, int]  # In lower case.
    spellings: dict[str, dict[str, int]]  # The words of `american`, `british` and so on.

    def spelt(self, *spellings: str) -> set[str]:
        return set().union(*(self.spellings[spelling] for spelling in spellings))

    def is_familiar(self, word: str) -> bool:
        return self.words.get(word, LARGEST_SIZE) <= KNOWN_SIZE


class Usage(NamedTuple):
    """How often each word occurs in a billion, whatever its case."""

    web: dict[str, float]
    speech: dict[str, float]
    capitalised: set[str]  # More often than not, in speech.


def read_scowl(folder: Path) -> Scowl:
    scowl = Scowl({}, {}, {}, {}, defaultdict(dict))
    for path in sorted(folder.glob("*-*.[0-9][0-9]"), key=lambda path: path.suffix):
        spelling, kind = path.stem.split("-", 1)
        size = int(path.suffix[1:])
        if size > LARGEST_SIZE:
            break
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", path.read_text("utf-8")))
        if kind == "words":
            tables = [scowl.words, scowl.spellings[spelling]]
            tables += [scowl.standard] * (spelling in STANDARD_SPELLINGS)
        elif kind == "abbreviations":
            tables = [scowl.abbreviations]
        elif kind in ("upper", "proper-names"):
            tables, text = [scowl.names], text.lower()
        else:
            continue
        for word in filter(PLAIN_WORD.fullmatch, text.split()):
            for table in tables:
                table.setdefault(word, size)
    return scowl


def read_usage(symspell: Path, subtlex: Path) -> Usage:
    lines = symspell.read_text("utf-8-sig").splitlines()
    web = {word: int(count) for word, count in map(str.split, lines)}
    spoken = json.loads(subtlex.read_text("utf-8"))
    speech = {entry["word"].lower(): entry["count"] for entry in spoken}
    capitalised = {entry["word"].lower() for entry in spoken if not entry["word"].islower()}
    return Usage(_in_a_billion(web), _in_a_billion(speech), capitalised)


def _in_a_billion(counts: dict[str, int]) -> dict[str, float]:
    total = sum(counts.values())
    return {word: count * 1e9 / total for word, count in counts.items()}


def read_plain_words(path: Path) -> set[str]:
    return set(filter(PLAIN_WORD.fullmatch, path.read_text("utf-8").splitlines()))


def read_wordnet(folder: Path) -> dict[str, set[str]]:
    """Map each lower-case lemma to its parts of speech."""
    parts: dict[str, set[str]] = defaultdict(set)
    for part in PARTS_OF_SPEECH:
        for line in (folder / f"data.{part}").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                fields = line.split()
                for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    parts[lemma.partition("(")[0]].add(part)
    return {word: found for word, found in parts.items() if word.islower()}


def read_easy_words(path: Path) -> set[str]:
    """The Dale-Chall list, of words that four in five American children know at ten."""
    return set(re.findall(r"^  '([a-z]+)'", path.read_text("utf-8"), re.MULTILINE))


def read_labelled(path: Path) -> set[str]:
    return set(PLAIN_WORD.findall(re.sub(r"#.*", "", path.read_text("utf-8"))))
