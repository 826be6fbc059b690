"""The folder of a WordNet database: its lemmas, and a definition for each and for its forms.

The files are laid out as wndb(5WN) and cntlist(5WN) say. One sense stands for a lemma in each part
of speech, and inflected forms find their bases by the lists and rules of morphy(7WN).
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from wordindex.errors import WordListError
from wordindex.read.entries import Entries, Wishes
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

# A quotation after punctuation, or one that ends the gloss or comes before another, is an example.
EXAMPLES = re.compile(r'(?:[;:,]\s*(?:e\.g\.,?\s*)?"(?![^()]*\))|;\s*"|\s"[^"]*\s[^"]*"(?=;|$)).*')
WORD = re.compile(r"[^\W\d_]+")
USAGE = re.compile(r";u (\d+) n")
RUDE_USAGES = ("|disparagement|", "|ethnic slur|", "|obscenity|")
# Some senses have no pointer to those, and say so themselves: "a disparaging term for ...".
RUDE_GLOSS = re.compile(
    r"(?:offensive|obscene|vulgar|derogatory|disparaging|pejorative|contemptuous)\)? "
    r"(?:terms?|names?|slang|reference) (?:for|of|to)|\(ethnic slur\)|term of abuse"
)

LABELS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
HISSING = tuple((end + "es", end) for end in ("s", "x", "z", "ch", "sh"))
# An ending, and what the base has in its place. Morphy takes "es" off any verb, which would make
# "james" a form of "jam".
RULES = {
    "noun": (("s", ""), *HISSING, ("men", "man"), ("ies", "y"), ("sful", "ful")),
    "verb": (
        *(("s", ""), *HISSING, ("oes", "o"), ("ies", "y")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ),
    "adj": (("er", "e"), ("er", ""), ("est", "e"), ("est", "")),
    "adv": (),
}
ENDINGS = {part: tuple(ending for ending, _ in rules) for part, rules in RULES.items()}
# "us" is no plural of "u"...
SHORTEST_BASE = 2
# ...nor "its" of "IT", though "mondays" is of "Monday".
SHORTEST_NAME = 4
# "leaves" has two that a player might mean. Any more are curiosities.
MOST_BASES = 2

# "eyes" is a lemma for "opinion". With a singular this many times as used, it is a plural too.
PLURAL_USE_RATIO = 10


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
    if not os.path.isdir(path):
        return None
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


class Sense(NamedTuple):
    gloss: str
    ordinary: bool  # written in small letters, so no proper name or abbreviation
    uses: int  # of the lemma as this part of speech


Senses = dict[str, dict[str, Sense]]
"""By part of speech, and then by lemma."""


Candidates = dict[str, dict[str, list[tuple[Sense, bool]]]]
"""Every sense, the most used first, and whether WordNet marks it as abusive or obscene."""


def read_senses(database: Database) -> Candidates:
    uses = database.uses()
    synsets = {part: database.synsets(part) for part in database.parts}
    labels = {
        offset
        for offset, (words, _, _) in synsets.get("noun", {}).items()
        if words.startswith(RUDE_USAGES)
    }
    candidates: Candidates = {}
    for part in database.parts:
        candidates[part] = {}
        glosses = {
            offset: (words, text := without_examples(gloss), _is_rude(pointers, text, labels))
            for offset, (words, pointers, gloss) in synsets[part].items()
        }
        for line, (word, senses_in_use, offsets) in database.lemmas(part):
            try:
                meant = [glosses[offset] for offset in offsets]
            except KeyError as error:
                cause = f"data.{part} has no synset {quoted(error.args[0])}"
                raise broken(f"index.{part}", line, cause) from None
            count = uses.get((word, part), senses_in_use)
            candidates[part][word] = [
                (Sense(gloss, f"|{word}|" in words, count), rude) for words, gloss, rude in meant
            ]
    return candidates


def _is_rude(pointers: str, gloss: str, labels: set[str]) -> bool:
    return not labels.isdisjoint(USAGE.findall(pointers)) or bool(RUDE_GLOSS.search(gloss))


def chosen_senses(candidates: Candidates, offensive: frozenset[str] | None) -> Senses:
    """Given the offensive words, it passes over senses that are rude or whose gloss has one."""
    senses: Senses = {}
    for part, lemmas in candidates.items():
        senses[part] = chosen = {}
        for word, own in lemmas.items():
            fit = (
                sense
                for sense, rude in sorted(own, key=lambda each: not each[0].ordinary)
                if offensive is None or not (rude or has_any(sense.gloss, offensive))
            )
            if sense := next(fit, None):
                chosen[word] = sense
    return senses


def has_any(text: str, words: frozenset[str]) -> bool:
    return not words.isdisjoint(WORD.findall(text.lower()))


def without_examples(gloss: str) -> str:
    gloss = gloss.strip()
    if '"' in gloss:
        gloss = EXAMPLES.sub("", gloss)
    if gloss.count('"') == 1 and gloss.endswith('"'):  # an example that lost its opening quote
        gloss = gloss.rsplit(";", 1)[0].rstrip('"')
    return gloss.rstrip(";:, ")


class Base(NamedTuple):
    word: str
    part: str
    sense: Sense
    irregular: bool


@dataclass(frozen=True, repr=False)
class Forms:
    """Called with an inflected form, gives its base's meaning."""

    senses: Senses
    exceptions: dict[str, dict[str, list[str]]]
    unnamed: frozenset[str]
    """Bases that a meaning must not spell out."""

    def __call__(self, form: str) -> str | None:
        return "; ".join(map(self.meaning, self.bases(form.lower()))) or None

    def meaning(self, base: Base) -> str:
        if has_any(base.word, self.unnamed):
            return f"{LABELS[base.part]} {base.sense.gloss}"
        return f"{'plural' if base.part == 'noun' else 'form'} of {base.word}: {base.sense.gloss}"

    def bases(self, form: str) -> list[Base]:
        """The likeliest first, each as its most used part of speech."""
        found = [base for part in self.senses for base in self._bases_as(part, form)]
        if len(found) < 2:
            return found
        found = [base for base in found if base.sense.ordinary] or found
        found.sort(key=lambda base: (-base.sense.uses, not base.irregular))
        best = {found[0].word: found[0]}
        for base in found:
            if base.irregular or base.sense.uses:
                best.setdefault(base.word, base)
        return list(best.values())[:MOST_BASES]

    def _bases_as(self, part: str, form: str) -> list[Base]:
        senses = self.senses[part]
        # A form listed as its own base only looks inflected.
        if listed := self.exceptions[part].get(form):
            words = [word for word in listed if word != form and word in senses]
            return [Base(word, part, senses[word], True) for word in words]
        if not form.endswith(ENDINGS[part]):
            return []
        found = [
            Base(word, part, senses[word], False)
            for ending, base_ending in RULES[part]
            if form.endswith(ending)
            and (word := form.removesuffix(ending) + base_ending) in senses
            and self._takes(part, word, ending)
        ]
        return [max(found, key=lambda base: base.sense.uses)] if found else []

    def _takes(self, part: str, word: str, ending: str) -> bool:
        if len(word) < (SHORTEST_BASE if self.senses[part][word].ordinary else SHORTEST_NAME):
            return False
        if ending == "s":
            return not word.endswith("s")
        # "tapping" is listed, so "taping" is of "tape". Yet "traveling" is of "travel".
        doubles = word in self.exceptions[part].get(word + word[-1] + ending, ())
        return not (doubles and word + "e" in self.senses[part])


def read_wordnet(database: Database, definitions: bool) -> Entries:
    if not definitions:
        lemmas = chain.from_iterable(map(database.lemmas, database.parts))
        return Entries(in_order({lemma.word for _, lemma in lemmas}))
    candidates = read_senses(database)
    words = in_order(set(chain.from_iterable(candidates.values())))
    exceptions = {part: database.exceptions(part) for part in candidates}
    return Entries(words, for_build=partial(defined, candidates, exceptions))


def defined(
    candidates: Candidates,
    exceptions: dict[str, dict[str, list[str]]],
    entries: Entries,
    wishes: Wishes,
) -> Entries:
    """Which senses may be shown depends on the words that the build holds to be offensive."""
    senses = (
        sense for lemmas in candidates.values() for own in lemmas.values() for sense, _ in own
    )
    glosses = "\n".join({sense.gloss for sense in senses})
    offensive = wishes.offensive(set(WORD.findall(glosses.lower())))
    decent = Forms(chosen_senses(candidates, offensive), exceptions, offensive)
    frank = Forms(chosen_senses(candidates, None), exceptions, frozenset())

    def forms_for(word: str) -> Forms:
        return frank if word.lower() in offensive else decent

    meanings = [definition_of(word, forms_for(word)) for word in entries.words]
    return replace(entries, definitions=meanings, define_form=lambda form: forms_for(form)(form))


def in_order(words: set[str]) -> list[str]:
    if not words:
        raise WordListError(f"is a WordNet database whose index files hold no words. {MEND}")
    return sorted(words)


def definition_of(word: str, forms: Forms) -> str | None:
    own = [(part, senses[word]) for part, senses in forms.senses.items() if word in senses]
    own.sort(key=lambda each: -each[1].uses)
    bases = [base for base in forms.bases(word) if base.sense.ordinary]
    ordinary = [(part, sense) for part, sense in own if sense.ordinary]
    if bases and not ordinary:  # to a player, "aids" is a plural and no abbreviation
        return "; ".join(map(forms.meaning, bases))
    meanings = [f"{LABELS[part]} {sense.gloss}" for part, sense in ordinary or own if sense.gloss]
    uses = sum(sense.uses for _, sense in ordinary)
    meanings += [forms.meaning(base) for base in bases if is_worth_naming(base, uses)]
    return "; ".join(meanings) or None


def is_worth_naming(base: Base, own_uses: int) -> bool:
    """Beside a word's own meaning. Most regular endings there are chance, as in "number"."""
    common_plural = base.part == "noun" and base.sense.uses >= PLURAL_USE_RATIO * max(own_uses, 1)
    return base.irregular or common_plural
