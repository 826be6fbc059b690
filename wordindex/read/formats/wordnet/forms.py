"""From an inflected form to its base words, by the lists and rules of morphy(7WN)."""

from dataclasses import dataclass
from typing import NamedTuple

from wordindex.read.formats.wordnet.senses import Sense, Senses, has_any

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
