"""Chance that is the same on every machine and every Python: SplitMix64, seeded with text."""

from __future__ import annotations

from wordindex.base import MAX_TEXT, query_text
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol, TypeVar

    Item = TypeVar("Item", covariant=True)

    class Items(Protocol[Item]):
        def __len__(self) -> int: ...
        def __getitem__(self, place: int, /) -> Item: ...


_MASK = (1 << 64) - 1


def seed_text(seed: str | int | None) -> str:
    """A number is the same seed as its digits, which is how the command line gives it."""
    if seed is None:
        from os import urandom

        return urandom(8).hex()
    if isinstance(seed, str):
        return query_text("the seed", seed)
    if not isinstance(seed, int) or isinstance(seed, bool):
        raise QueryError(f"the seed must be a str or an int, not {type(seed).__name__}")
    if seed.bit_length() > MAX_TEXT:
        raise QueryError(f"the seed has {seed.bit_length():,} bits; the limit is {MAX_TEXT:,}")
    return f"{seed:d}"


class Dice:
    def __init__(self, seed: str) -> None:
        self._state = 0
        for character in seed:
            self._state ^= ord(character)
            self._state = self.below(1 << 64)

    def below(self, bound: int) -> int:
        bits = self._state = self._state + 0x9E3779B97F4A7C15 & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return (bits ^ bits >> 31) * bound >> 64

    def choice(self, items: Items[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Items[Item]) -> Iterator[Item]:
        """A Fisher-Yates shuffle that costs only as much of it as is read."""
        moved: dict[int, int] = {}
        for last in reversed(range(len(items))):
            place = self.below(last + 1)
            yield items[moved.get(place, place)]
            moved[place] = moved.get(last, last)
