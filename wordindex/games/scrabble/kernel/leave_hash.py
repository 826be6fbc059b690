"""A table of leave values as flat cells, where the 127 leaves of a rack are found side by side.

A leave's *key* is its place among all leaves of its size, by the combinatorial number system, and
then that size. The table starts with what each tile adds to a key. Slots of a key and a value
follow, with linear probing.
"""

from __future__ import annotations

from wordindex.base.machine import cells_of, join, low_half, prefetch, scatter
from wordindex.base.steps import require_size
from wordindex.games.scrabble.leaves import COUNTS, KINDS
from wordindex.tiles.tile_set import MAX_RACK

FIRST_SLOT = 2 * MAX_RACK * KINDS
VALUE = 2
SLOT = 3
RAISED_BY = 1 << 30
"""Added to each value, as cells have no sign."""


def hashed(values: dict[bytes, int]) -> bytes:
    """Each leave has tile numbers in rising order."""
    from math import comb

    slots = 2 * len(values) + 1
    buffer = bytearray(4 * (FIRST_SLOT + SLOT * slots))
    table = cells_of(buffer)
    for step in range(MAX_RACK * KINDS):
        size, tile = step // KINDS, step % KINDS
        _write(table, 2 * step, comb(tile + size, size + 1) * COUNTS + 1)
    for leave, value in values.items():
        key = key_of(table, leave)
        slot = slot_of(table, slots, key)
        _write(table, slot, key)
        table[slot + VALUE] = value + RAISED_BY
    return bytes(buffer)


def key_of(table: memoryview, leave: bytes) -> int:
    require_size("a leave", len(leave), 1, MAX_RACK)
    key = 0
    for size in range(len(leave)):
        require_size("a tile", leave[size], 0, KINDS - 1)
        key = longer_key(table, key, size, leave[size])
    return key


def _write(table: memoryview, cell: int, number: int) -> int:
    table[cell], table[cell + 1] = low_half(number), number >> 32
    return 0


def slots_in(table: bytes) -> int:
    slots = (len(table) // 4 - FIRST_SLOT) // SLOT
    require_size("the table's slots", slots, 1, RAISED_BY)
    return slots


def longer_key(table: memoryview, key: int, size: int, tile: int) -> int:
    """From the key of `size` tiles, none of which is higher than this one. With none it is 0."""
    step = 2 * (size * KINDS + tile)
    return key + join(table[step], table[step + 1])


def fetch_value(table: memoryview, slots: int, key: int) -> int:
    prefetch(table, _home(slots, key))
    return 0


def slot_of(table: memoryview, slots: int, key: int) -> int:
    """The first cell of the key's slot, or of the empty one where it would go."""
    slot = _home(slots, key)
    while (there := join(table[slot], table[slot + 1])) and there != key:
        slot = FIRST_SLOT if slot == FIRST_SLOT + SLOT * (slots - 1) else slot + SLOT
    return slot


def value_of_key(table: memoryview, slots: int, key: int, otherwise: int) -> int:
    value = table[slot_of(table, slots, key) + VALUE]
    return value - RAISED_BY if value else otherwise


def _home(slots: int, key: int) -> int:
    return FIRST_SLOT + SLOT * (scatter(key) * slots >> 32)
