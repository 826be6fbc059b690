"""A leave's value, worked out plainly from its terms, to hold the move kernel to."""

from collections import Counter
from itertools import combinations

from wordindex.games.scrabble.kernel.leave_hash import key_of, slots_in, value_of_key
from wordindex.games.scrabble.leaves import BALANCES, COPIES, COUNTS, KINDS, PAIRS


def terms_of(leave, vowels):
    copies = [t * COPIES + min(n, 2) for t, count in Counter(leave).items() for n in range(count)]
    pairs = [PAIRS + low * KINDS + high for low, high in combinations(sorted(set(leave)), 2)]
    kept = [vowels >> tile & 1 for tile in leave if tile]
    return [*copies, *pairs, BALANCES + kept.count(1) * COUNTS + kept.count(0)]


def value_in(table, leave, otherwise=0):
    cells = memoryview(table).cast("I")
    return value_of_key(cells, slots_in(table), key_of(cells, bytes(sorted(leave))), otherwise)


def value(leaves, leave):
    if not leave:
        return 0
    terms = memoryview(leaves.terms).cast("i")
    total = sum(terms[term] for term in terms_of(leave, leaves.vowels))
    return value_in(leaves.table, leave, total) if leaves.table else total
