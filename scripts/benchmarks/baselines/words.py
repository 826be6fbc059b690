"""Hunts, racks and patterns, each by the structure that suits it best in memory."""

import re
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from string import ascii_lowercase

END = ""


class Trie:
    """Nested dicts. A letter leads to the next node, and END to the word that ends there."""

    def __init__(self, words: Iterable[str]) -> None:
        self.root: dict = {}
        for word in words:
            node = self.root
            for letter in word:
                node = node.setdefault(letter, {})
            node[END] = word

    def hunt(self, letters: str) -> list[str]:
        # Walking in alphabetical order leaves only the lengths to sort.
        ordered = sorted(set(letters))
        found: list[str] = []

        def walk(node: dict) -> None:
            if END in node:
                found.append(node[END])
            for letter in ordered:
                if letter in node:
                    walk(node[letter])

        walk(self.root)
        found.sort(key=len, reverse=True)
        return found


class Signatures:
    """A dict from sorted letters to their words."""

    def __init__(self, words: Iterable[str]) -> None:
        self.table: dict[str, list[str]] = {}
        for word in words:
            self.table.setdefault("".join(sorted(word)), []).append(word)

    def rack(self, tiles: str) -> list[str]:
        table, letters = self.table, sorted(tiles.replace("?", ""))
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


def expression(pattern: str) -> re.Pattern[str]:
    """A wordindex pattern as a regular expression that matches one whole line."""
    body = pattern.replace("?", ".").replace("*", ".*").replace("[^", "[^\n")
    return re.compile(f"^{body}$", re.MULTILINE)
