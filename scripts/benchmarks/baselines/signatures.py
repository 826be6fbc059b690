"""Racks answered from a dict of sorted letters."""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from string import ascii_lowercase


def build(words: Iterable[str]) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for word in words:
        table.setdefault("".join(sorted(word)), []).append(word)
    return table


def rack(table: dict[str, list[str]], tiles: str) -> list[str]:
    letters = sorted(tiles.replace("?", ""))
    subsets = {
        "".join(subset)
        for size in range(len(letters) + 1)
        for subset in combinations(letters, size)
    }
    keys = set(subsets)
    for blanks in range(1, tiles.count("?") + 1):
        for fill in map("".join, combinations_with_replacement(ascii_lowercase, blanks)):
            keys.update(["".join(sorted(subset + fill)) for subset in subsets])
    found = sorted([word for key in keys if key in table for word in table[key]])
    found.sort(key=len, reverse=True)
    return found
