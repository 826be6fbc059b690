"""Fills a table of leave values, and asks it for one leave. `leave_hash.py` has its layout."""

from __future__ import annotations

from math import comb

from wordindex.base.machine import cells_of, low_half
from wordindex.base.steps import require_size
from wordindex.tiles.leave_hash import (
    FIRST_SLOT,
    RAISED_BY,
    SLOT,
    VALUE,
    longer_key,
    slot_of,
    slots_in,
    value_of_key,
)
from wordindex.tiles.leave_terms import COUNTS, KINDS
from wordindex.tiles.tile_set import MAX_RACK


def hashed(values: dict[bytes, int]) -> bytes:
    """Each leave has tile numbers in rising order."""
    slots = 2 * len(values) + 1
    buffer = bytearray(4 * (FIRST_SLOT + SLOT * slots))
    table = cells_of(buffer)
    for step in range(MAX_RACK * KINDS):
        size, tile = step // KINDS, step % KINDS
        _write(table, 2 * step, comb(tile + size, size + 1) * COUNTS + 1)
    for leave, value in values.items():
        key = _key(table, leave)
        slot = slot_of(table, slots, key)
        _write(table, slot, key)
        table[slot + VALUE] = value + RAISED_BY
    return bytes(buffer)


def value_in(table: bytes, leave: bytes, otherwise: int = 0) -> int:
    slots = slots_in(table)
    return value_of_key(cells_of(table), slots, _key(cells_of(table), leave), otherwise)


def _key(table: memoryview, leave: bytes) -> int:
    require_size("a leave", len(leave), 1, MAX_RACK)
    key = 0
    for size in range(len(leave)):
        require_size("a tile", leave[size], 0, KINDS - 1)
        key = longer_key(table, key, size, leave[size])
    return key


def _write(table: memoryview, cell: int, number: int) -> int:
    table[cell], table[cell + 1] = low_half(number), number >> 32
    return 0
