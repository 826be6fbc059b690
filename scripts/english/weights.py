"""Weigh words from 1 to 255 by how familiar they are.

Familiarity is on the Zipf scale, the logarithm of a word's occurrences in a billion: the is near 7,
spoon near 4, and a word that half of us know near 1.5. Coarse steps keep an index small.
"""

import math
from collections.abc import Mapping

from .forms import lemmas, respellings
from .sources import KNOWN_SIZE, Scowl, Usage

# What a word that a source lacks is taken to have: about half of the least that it lists.
UNSEEN = 10
# Each source has words that are frequent only there, so the lower count has the greater say.
SAY_OF_LOWER = 2 / 3
# SCOWL's sizes come from dictionaries, so names and abbreviations do not swell them.
# For each size: what it adds, and the most that a word of that size is believed to have.
SIZES = {
    10: (0.3, math.inf),
    20: (0.3, math.inf),
    35: (0.1, 4.5),
    40: (0.0, 4.0),
    50: (-0.3, 3.3),
    55: (-0.4, 3.0),
    60: (-0.5, 2.8),
    70: (-0.8, 2.2),
    80: (-1.0, 1.8),
}
FIRST_SIZE = 10
# A short string is often a slip, an initial or a foreign word, and a long word explains itself.
BY_LENGTH = {1: -1.0, 2: -1.0, 3: -0.6, 4: -0.25, 5: -0.1}
# Where the counts are mostly a name's, the word has this much less, or twice that if it is short.
NAME = 0.8
# An inflection is nearly as well known as its lemma, if it is in use: spoons, but not hared.
INFLECTION, MOST_INHERITED = 0.3, 1.0
# A form that is this much rarer than its base is an oddity, counted from slips: hes, mans, flied.
# So is the plural of a two-letter word. Each keeps a third of what it has above the second figure.
ODD, ODDITY = 1.9, 1.8
# The least familiarity of a word that children know, and of one that is newer than the counts.
EASY, TODAY = 3.4, 2.7

DISTINCT = 120  # So many of the commonest words have a weight each.
# The lowest and highest weight of each class, the familiarity of its lowest, and steps to a unit.
RARE_SCALE = (1, 29, 0.0, 8)
COMMON_SCALE = (30, 255 - DISTINCT, 0.5, 20)


def familiarity(
    sizes: dict[str, int],
    scowl: Scowl,
    usage: Usage,
    parts: Mapping[str, set[str]],
    floors: Mapping[str, float],
    overrated: set[str],
) -> dict[str, float]:
    own = {
        word: max(_own_familiarity(word, sizes, scowl, usage), floors.get(word, 0))
        for word in sizes
    }
    found = own.copy()
    for word in sizes:
        if sizes[word] > KNOWN_SIZE or word in floors:
            continue
        stems = [*lemmas(word, parts), *([word[:-1]] if word.endswith("s") else [])]
        is_fragment = len(word) == 3 and word[:2] in stems and word[:2] in sizes
        if is_fragment or (word not in parts and _is_odd(word, stems, usage)):
            found[word] = min(own[word], ODDITY + (own[word] - ODDITY) / 3)
            continue
        for lemma in filter(own.__contains__, lemmas(word, parts)):
            inherited = min(own[lemma] - INFLECTION, own[word] + MOST_INHERITED)
            found[word] = max(found[word], inherited)
    oddities = found.keys() & {word + ending for word in overrated for ending in ("", "s")}
    return found | {word: min(found[word], ODDITY) for word in oddities}


def _is_odd(word: str, stems: list[str], usage: Usage) -> bool:
    """By both sources, as each lacks some forms: speech has few plurals of abstract nouns."""
    return bool(stems) and all(
        max(counts.get(stem, 0) for stem in stems) > 10**ODD * counts.get(word, UNSEEN)
        for counts in (usage.web, usage.speech)
    )


def _own_familiarity(word: str, sizes: dict[str, int], scowl: Scowl, usage: Usage) -> float:
    size, twins = sizes[word], []
    if size <= KNOWN_SIZE and len(word) > 3:
        # The sources each favour one side's spelling. Spellings of one word share a size.
        twins = [other for other in respellings(word) if sizes.get(other) == size]
        twins = [other for other in twins if not {word, other} <= scowl.spellings["english"].keys()]
    lower, higher = sorted(
        math.log10(max(UNSEEN, counts.get(word, 0), *(counts.get(twin, 0) / 2 for twin in twins)))
        for counts in (usage.web, usage.speech)
    )
    gain, most = SIZES[size]
    zipf = SAY_OF_LOWER * lower + (1 - SAY_OF_LOWER) * higher + gain
    if size > FIRST_SIZE:
        zipf, most = (value + BY_LENGTH.get(len(word), 0) for value in (zipf, most))
        if word in usage.capitalised and (word in scowl.names or word in scowl.abbreviations):
            zipf -= NAME if len(word) > 3 else 2 * NAME
    return min(zipf, most)


def weigh(zipfs: dict[str, float], common: set[str]) -> dict[str, int]:
    """Common words come first."""
    weights = {}
    for word, zipf in zipfs.items():
        lowest, highest, start, steps = COMMON_SCALE if word in common else RARE_SCALE
        weights[word] = min(highest, lowest + max(0, int((zipf - start) * steps)))
    ranked = sorted(common, key=lambda word: (-zipfs[word], word))
    return weights | {word: 255 - rank for rank, word in enumerate(ranked[:DISTINCT])}
