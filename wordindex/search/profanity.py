"""Which words of a language are `offensive` or `adult`.

A language's rules are few beside a list's words, so each rule is looked up among the sorted words,
and not each word among the rules. scripts/derive_profanity.py makes them.
"""

from __future__ import annotations

import os
import zlib
from bisect import bisect_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterable, Iterator, Sequence

    Rules = Sequence[tuple[str, str]]
    """A pattern is `word`, `start*` or `*part*`. The last that matches a word gives its tag."""

_INNOCENT = "innocent"
_LISTS = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "profanity")
_GZIP = 16 + zlib.MAX_WBITS


def rules_of(language: str) -> Rules:
    """Empty if there is no list for the language."""
    # As `pkgutil.get_data` does. To import that, or `gzip`, takes longer than a puzzle.
    path = os.path.join(_LISTS, f"{language}.tsv.gz")
    try:
        packed = __spec__.loader.get_data(path)  # type: ignore[union-attr]
    except (OSError, ValueError):  # a damaged index can name any language
        return []
    fields = zlib.decompress(packed, _GZIP).decode().split()
    return list(zip(fields[::2], fields[1::2], strict=True))


def roots_of(language: str, tags: Container[str]) -> list[str]:
    """The words and parts of words that would be read as having one of the tags."""
    return [pattern.strip("*") for pattern, tag in rules_of(language) if tag in tags]


def profanity_among(words: Iterable[str], language: str) -> dict[str, str]:
    """The tag of each of these lower-case words that has one."""
    ordered = sorted(words)
    found = profanity_in(ordered, ordered, str, language)
    return {ordered[place]: tag for place, tag in found.items()}


def profanity_in(
    spellings: Sequence[str], keys: Sequence[str], fold: Callable[[str], str], language: str
) -> dict[int, str]:
    """The tags by place. `keys` are sorted, and are what `fold` makes of the spellings."""
    found = tags_by_rules(rules_of(language), spellings, keys, fold)
    return {place: tag for place, tag in found.items() if tag != _INNOCENT}


def tags_by_rules(
    rules: Rules, spellings: Sequence[str], keys: Sequence[str], fold: Callable[[str], str]
) -> dict[int, str]:
    """Keys only lead to the words. Their spellings decide, as coño folds to the innocent cono."""
    roots = "\n".join(pattern for pattern, _ in rules).replace("*", "")
    found: dict[int, str] = {}
    has_parts = any(pattern[0] == "*" for pattern, _ in rules)
    text = "\n".join(spellings) + "\n" if has_parts else ""
    for (pattern, tag), key in zip(rules, fold(roots).split("\n"), strict=False):
        if pattern[0] == "*":
            wanted = [(word, fold(word)) for word in _lines_with(pattern.strip("*"), text)]
        else:
            wanted = [(pattern.removesuffix("*"), key)]
        fits = str.startswith if pattern[-1] == "*" else str.__eq__
        for word, start in wanted:
            place = bisect_left(keys, start)
            while place < len(keys) and fits(keys[place], start):
                if fits(spellings[place], word):
                    found[place] = tag
                place += 1
    return found


def _lines_with(part: str, text: str) -> Iterator[str]:
    end = 0
    while (at := text.find(part, end)) >= 0:
        end = text.index("\n", at)
        yield text[text.rfind("\n", 0, at) + 1 : end]
