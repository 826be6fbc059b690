"""A dictionary's entries: all its forms, or only its stems."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import compress, repeat

from wordindex.errors import WordListError
from wordindex.read import limits
from wordindex.read.entries import Entries, Wishes
from wordindex.read.formats.hunspell.aff_file import Affixes
from wordindex.read.formats.hunspell.aff_parser import parse_affixes
from wordindex.read.formats.hunspell.budget import TooManyFormsError, TooMuchWorkError, check_size
from wordindex.read.formats.hunspell.converting import Converter
from wordindex.read.formats.hunspell.dic_file import Stem, entry_lines, read_stems
from wordindex.read.formats.hunspell.expanding import Expander
from wordindex.read.formats.hunspell.grammar import Grammar
from wordindex.read.formats.hunspell.planning import chosen_expander, estimate
from wordindex.read.notes import Notes, quoted
from wordindex.read.repeats.sequences import like
from wordindex.read.text.numbered_lines import Lines

NO_WORD = "stem that is no word by itself"


def read_hunspell(lines: Lines, affixes: Affixes, notes: Notes) -> Entries:
    lines = entry_lines(lines, notes)
    grammar = parse_affixes(affixes, notes)
    stems = read_stems(lines, grammar, notes)
    if affixes.stems_only:
        return stem_entries(lines, stems, grammar, notes)
    if affixes.data is None:
        notes.warn(
            "No .aff file was found, so this Hunspell dictionary gives only its stems: most "
            "plurals and other forms are missing. Put NAME.aff beside NAME.dic, or give --stems."
        )
    if makes_compounds(stems, grammar):
        notes.warn(
            "This dictionary also accepts compounds, which are not generated: "
            "only those that it lists are here."
        )
    if not grammar.rules:
        return stem_entries(lines, stems, grammar, notes)
    try:
        expander, elision = chosen_expander(stems, grammar)
        entries = form_entries(stems, grammar, expander, notes)
    except TooManyFormsError as error:
        raise WordListError(f"has forms that {too_many(error)}. --stems takes its stems.") from None
    if elision is None:
        return entries
    return replace(entries, for_build=partial(with_elisions, stems, grammar, elision.add))


def with_elisions(
    stems: Sequence[Stem], grammar: Grammar, example: str, entries: Entries, wishes: Wishes
) -> Entries:
    """They outnumber the other forms, and only a build that keeps punctuation can use them."""
    assert entries.source
    if wishes.punctuation != "keep":
        warning = (
            f"Forms that start with an elided word, such as {quoted(example)}, are left out. "
            "--punctuation keep keeps them."
        )
        source = replace(entries.source, warnings=(*entries.source.warnings, warning))
        return replace(entries, source=source)
    try:
        expander = Expander(grammar, grammar.rules)
        estimate(stems, expander)
        whole = form_entries(stems, grammar, expander, Notes(entries.source.name))
    except TooManyFormsError as error:
        raise WordListError(
            f"{entries.source.name} has elisions, such as those with {quoted(example)}, that "
            f"{too_many(error)}. Leave out --punctuation keep."
        ) from None
    return replace(whole, source=entries.source)


def too_many(error: TooManyFormsError) -> str:
    other = "take too long to make" if isinstance(error, TooMuchWorkError) else "1 GiB"
    return f"would pass the limit of {limits.MAX_WORDS / 1e6:g} million words, or {other}"


def makes_compounds(stems: Sequence[Stem], grammar: Grammar) -> bool:
    """Whether it does so of words. English has compound rules only for the likes of 21st."""
    used = {rule.passes for rule in grammar.rules}
    used.update(stem.flags for stem in stems if stem.text.isalpha())
    return not all(map(grammar.compounding.isdisjoint, used))


def form_entries(
    stems: Sequence[Stem], grammar: Grammar, expander: Expander, notes: Notes
) -> Entries:
    forbidden = forbidden_forms(stems, grammar, expander)
    words: list[str] = []
    numbers = array("I")
    barren = []
    characters = 0
    for stem in stems:
        allowed = grammar.forbidden.isdisjoint(stem.flags)
        forms = expander.forms(stem.text, stem.flags) if allowed else []
        if forbidden and not forbidden.isdisjoint(forms):
            forms = [form for form in forms if form not in forbidden]
        if not forms:
            barren.append(stem)
        words += forms
        numbers.extend(repeat(stem.line, len(forms)))
        characters += len("".join(forms))
        check_size(len(words), characters)
    note_skipped(barren, notes)
    Converter(grammar.conversions).convert_all(words)
    return Entries(words, lines=numbers)


def stem_entries(lines: Lines, stems: Sequence[Stem], grammar: Grammar, notes: Notes) -> Entries:
    # A stem that needs an affix is a word after all if one of them leaves it as it is.
    expander = Expander(grammar, (rule for rule in grammar.rules if rule.strip == rule.add))
    forbidden = forbidden_stems(stems, grammar)

    def is_word(stem: Stem) -> bool:
        if stem.text in forbidden or not grammar.forbidden.isdisjoint(stem.flags):
            return False
        if grammar.needs_affix.isdisjoint(stem.flags):
            return grammar.only_in_compound.isdisjoint(stem.flags)
        try:
            return bool(expander.forms(stem.text, stem.flags))
        except TooMuchWorkError:
            return False

    kept = list(map(is_word, stems))
    note_skipped([stem for stem, keep in zip(stems, kept, strict=True) if not keep], notes)
    words = [stem.text for stem in compress(stems, kept)]
    Converter(grammar.conversions).convert_all(words)
    lines = lines.where(kept)
    return Entries(like(lines.texts, words), lines=lines.numbers)


def forbidden_stems(stems: Sequence[Stem], grammar: Grammar) -> set[str]:
    """Where a stem is listed more than once, Hunspell goes by the first."""
    if not grammar.forbidden:
        return set()
    first = {stem.text: stem.flags for stem in reversed(stems)}
    return {text for text, flags in first.items() if not grammar.forbidden.isdisjoint(flags)}


def forbidden_forms(stems: Sequence[Stem], grammar: Grammar, expander: Expander) -> set[str]:
    """A forbidden stem takes its forms with it, but for those that are listed as words."""
    forms: set[str] = set()
    characters = 0
    for stem in stems:
        if not grammar.forbidden.isdisjoint(stem.flags):
            more = expander.forms(stem.text, stem.flags)
            forms.update(more)
            characters += len("".join(more))
            check_size(len(forms), characters)
    if forms:
        no_word = grammar.forbidden | grammar.needs_affix | grammar.only_in_compound
        forms.difference_update(stem.text for stem in stems if no_word.isdisjoint(stem.flags))
    return forms | forbidden_stems(stems, grammar)


def note_skipped(stems: Sequence[Stem], notes: Notes) -> None:
    if stems:
        notes.skip(NO_WORD, stems[0].text, stems[0].line, len(stems))
