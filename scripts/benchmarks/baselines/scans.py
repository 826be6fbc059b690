"""Queries answered by one pass over an alphabetical list in memory."""

import re
from collections.abc import Sequence


def hunt(words: Sequence[str], letters: str) -> list[str]:
    return sorted(filter(set(letters).issuperset, words), key=len, reverse=True)


def bee(words: Sequence[str], letters: str) -> list[str]:
    return [word for word in hunt(words, letters) if len(word) >= 4 and letters[0] in word]


def rack(words: Sequence[str], tiles: str) -> list[str]:
    longest, blanks = len(tiles), tiles.count("?")
    found = [word for word in words if len(word) <= longest and _spells(tiles, blanks, word)]
    found.sort(key=len, reverse=True)
    return found


def _spells(tiles: str, blanks: int, word: str) -> bool:
    for letter in word:
        if letter in tiles:
            tiles = tiles.replace(letter, "", 1)
        elif blanks:
            blanks -= 1
        else:
            return False
    return True


def expression(pattern: str) -> re.Pattern[str]:
    """A wordindex pattern as a regular expression that matches one whole line."""
    body = pattern.replace("?", ".").replace("*", ".*").replace("[^", "[^\n")
    return re.compile(f"^{body}$", re.MULTILINE)


def match(words: Sequence[str], compiled: re.Pattern[str]) -> list[str]:
    return list(filter(compiled.match, words))
