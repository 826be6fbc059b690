"""The one sense that stands for a lemma in each part of speech."""

import re
from typing import NamedTuple

from wordindex.read.formats.wordnet.database import Database, broken
from wordindex.read.notes import quoted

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
