"""`suggest` beside symspellpy, on real typos."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from importlib.util import find_spec

import wordindex

from . import inputs
from .errors import UnavailableError, require_same
from .report import Row, at_least_share, row, times_faster
from .timing import answer_each, interleave, seconds, typical
from .workspace import Workspace

JUDGED, TIMED = 3000, 500


def real_typos(words: set[str]) -> dict[str, str]:
    """codespell's typos that are no word, and have one correction, which is."""
    text = (files("codespell_lib") / "data" / "dictionary.txt").read_text("utf-8")
    pairs = [
        (typo, meant)
        for typo, meant in (line.split("->") for line in text.splitlines())
        if meant in words and typo not in words and typo.isascii() and typo.isalpha()
    ]
    return dict(inputs.generator("typos").sample(pairs, JUDGED))


def load_symspell(words: set[str]) -> Callable[[str], list[str]]:
    """With its own counts, from which the built-in list's ranks come."""
    from symspellpy import SymSpell, Verbosity

    text = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    counts = dict(map(str.split, text.splitlines()))
    speller = SymSpell(max_dictionary_edit_distance=2)
    for word in sorted(words):
        speller.create_dictionary_entry(word, int(counts.get(word, 1)))
    return lambda text: [found.term for found in speller.lookup(text, Verbosity.ALL)]


def against_symspell(_: Workspace) -> Iterator[Row]:
    if not (find_spec("symspellpy") and find_spec("codespell_lib")):
        raise UnavailableError("`symspellpy` and `codespell` are not both installed")
    with wordindex.open() as index:
        words = set(index.complete("", hide="offensive"))
        typos, sides = real_typos(words), [index.suggest, load_symspell(words)]
        ours, base = (
            sum(side(typo)[:1] == [meant] for typo, meant in typos.items()) / len(typos)
            for side in sides
        )
        work = f"first suggestion right, {len(typos):,} typos"
        yield row(work, ours, "symspellpy", base, at_least_share(0.91), "{:.1%}".format)
        work, timed = "`index.suggest`, all within two edits", list(typos)[:TIMED]
        require_same(work, *([set(side(typo)) for typo in timed] for side in sides))
        passes = [partial(seconds, partial(answer_each, side, timed)) for side in sides]
        ours, base = (taken / len(timed) for taken in typical(interleave(passes, 5)))
        yield row(work, ours, "symspellpy, loaded", base, times_faster(2))


MEASUREMENTS = {"`suggest`": against_symspell}
