"""Choosing the rules to apply, from a trial on a sample of the stems."""

from collections.abc import Sequence
from contextlib import suppress

from wordindex.read.formats.hunspell.budget import TooManyFormsError, check_size
from wordindex.read.formats.hunspell.dic_file import Stem
from wordindex.read.formats.hunspell.expanding import Expander
from wordindex.read.formats.hunspell.grammar import Grammar, Rule

SAMPLE = 1000
# An estimate may be this much too high. The exact count decides for a list so near the limit.
MARGIN = 1.25
APOSTROPHES = frozenset("'\u2019")
# Elisions are kept while they are fewer than this, or than all the other forms.
FEW_ELISIONS = 100_000


def chosen_expander(stems: Sequence[Stem], grammar: Grammar) -> tuple[Expander, Rule | None]:
    """The expander, and one of the elisions if it leaves those out as too many.

    Raises `TooManyFormsError` if the sample shows that there would be.
    """
    plain = Expander(grammar, (rule for rule in grammar.rules if not is_elision(rule)))
    count = estimate(stems, plain)
    elision = next(filter(is_elision, grammar.rules), None)
    if elision is None:
        return plain, None
    whole = Expander(grammar, grammar.rules)
    with suppress(TooManyFormsError):
        if estimate(stems, whole) - count <= max(count, FEW_ELISIONS):
            return whole, None
    return plain, elision


def is_elision(rule: Rule) -> bool:
    """French and Italian write l'eau and dell'acqua as prefixes, on most of their words."""
    return not rule.is_suffix and not APOSTROPHES.isdisjoint(rule.add)


def estimate(stems: Sequence[Stem], expander: Expander) -> int:
    step = max(1, len(stems) // SAMPLE)
    total = largest = count = 0
    for stem in stems[::step]:
        forms = len(expander.forms(stem.text, stem.flags))
        total, largest = total + forms, max(largest, forms)
        # One stem may be unlike any other, so the largest stands only for itself.
        count = (total - largest) * step + largest
        check_size(count / MARGIN)
    return count
