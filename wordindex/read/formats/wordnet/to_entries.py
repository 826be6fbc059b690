"""A WordNet database's lemmas become entries."""

from dataclasses import replace
from functools import partial
from itertools import chain

from wordindex.errors import WordListError
from wordindex.read.entries import Entries, Wishes
from wordindex.read.formats.wordnet.database import MEND, Database
from wordindex.read.formats.wordnet.forms import LABELS, Base, Forms
from wordindex.read.formats.wordnet.senses import Candidates, chosen_senses, read_senses

# "eyes" is a lemma for "opinion". With a singular this many times as used, it is a plural too.
PLURAL_USE_RATIO = 10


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
    offensive = wishes.offensive()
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
