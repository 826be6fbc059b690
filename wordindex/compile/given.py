"""Whatever a caller gives as words becomes entries."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from wordindex.compile.annotating import OFFENSIVE
from wordindex.compile.english import english_entries
from wordindex.errors import WordListError
from wordindex.read.entries import Entries, WordList, entries_of
from wordindex.read.limits import MAX_WORDS
from wordindex.read.notes import quoted

Words = Iterable[str] | Mapping[str, float]


def lists_in(words: Words, definitions: bool = False) -> tuple[Entries, ...]:
    """`definitions` is for an index. A `WordList` has them if it was read with them."""
    if hasattr(words, "_as_entries"):
        return (words._as_entries(definitions=definitions),)
    if isinstance(words, WordList):
        return entries_of(words)
    if isinstance(words, str | bytes | bytearray | os.PathLike) or not isinstance(words, Iterable):
        raise WordListError(
            f"expected words, not a {type(words).__name__}; to compile a file, pass "
            "wordindex.read_words(path), and for the built-in list wordindex.open()"
        )
    given = _checked(words)
    weights = [_weight(word, words[word]) for word in given] if isinstance(words, Mapping) else None
    return (Entries(list(map(str.strip, given)), weights),)


def offensive_in(
    lists: Sequence[Entries], tag_lists: Mapping[str, Sequence[Entries]]
) -> frozenset[str]:
    """The words that a build's lists call offensive, and those that the built-in list does."""
    found = {word for entries in tag_lists.get(OFFENSIVE, ()) for word in entries.words}
    for entries in (*lists, english_entries()):
        tagged = zip(entries.words, entries.tags or (), strict=False)
        found.update(word for word, tags in tagged if OFFENSIVE in tags)
    return frozenset(map(str.lower, found))


def _checked(words: Iterable[str]) -> list[str]:
    given = list(islice(words, MAX_WORDS + 1))
    if len(given) > MAX_WORDS:
        raise WordListError(f"there are more than {MAX_WORDS:,} words, which is the limit")
    for word in given:
        if not isinstance(word, str):
            raise WordListError(f"a word must be a str, not {word!r:.40}")
    return given


def _weight(word: str, weight: Any) -> float:
    if isinstance(weight, int):
        return weight
    try:
        if math.isfinite(weight):
            return float(weight)
    except (TypeError, ValueError, OverflowError):
        pass
    raise WordListError(f"the weight of {quoted(word)} must be a finite number, not {weight!r:.40}")
