"""Tell the spellings that only Americans use from those that only the British use."""

import re
from collections.abc import Collection

from .forms import bases
from .sources import KNOWN_SIZE, LARGEST_SIZE, Scowl

US, UK = "us", "uk"
# Model-labelled: SCOWL gives these to one side, but the other writes them every day too.
_SHARED = """
acknowledgement adaptor adze ambience amidst amongst axe battleaxe briar catalogue chaperone
dreamt flyer glycerine hanky likeable mum mynah nitroglycerine okayed omelette oversized pickaxe
poleaxe saleable sizeable slyer slyest unbeknown unshakeable whiskey whisky
"""
SHARED = frozenset(_SHARED.split())
IZE = re.compile(r"(?<=...[iy])s(?=(e[ds]?|ers?|ing|ations?|ational|able)$)")
LIGATURE = re.compile(r"(?<=h)ae(?=m)|(?<=p)ae(?=d)|(?<=f)oe(?=t)")
OUR = re.compile(r"(?<=..)our")


def sides(words: Collection[str], scowl: Scowl) -> dict[str, str]:
    """Oxford writes -ize too, but a player takes realize for American and realise for British."""
    american = scowl.spelt("american")
    british = scowl.spelt("british", "british_z")
    variants = scowl.spelt("british_variant_1", "british_variant_2")
    british |= variants - scowl.spelt("variant_1", "variant_2")
    both = scowl.spelt("english")
    accepted_in_britain = scowl.spelt("british", "british_variant_1")
    side = dict.fromkeys(american - accepted_in_britain - both, US)
    side |= dict.fromkeys(british - american - both, UK)
    side |= _by_analogy(words, side, scowl)
    return {
        word: side[word]
        for word in words
        if word in side and SHARED.isdisjoint([word, *bases(word)])
    }


def _by_analogy(words: Collection[str], side: dict[str, str], scowl: Scowl) -> dict[str, str]:
    """For the pairs that SCOWL has not sorted, being variants, rare or new: aerosolise, foetus."""
    our_stems = tuple(word for word in side if side[word] == UK and word.endswith("our"))
    found = {}
    for word in words:
        if word in side or scowl.standard.get(word, LARGEST_SIZE) <= KNOWN_SIZE:
            continue
        twin = OUR.sub("or", word) if any(map(word.__contains__, our_stems)) else word
        twin = LIGATURE.sub("e", IZE.sub("z", twin))
        if twin != word and twin in words:
            found[word] = UK
            if not scowl.is_familiar(twin):
                found[twin] = US
    return found
