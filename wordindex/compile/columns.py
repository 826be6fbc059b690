"""What is kept by word id: the columns, and the definitions."""

import zlib
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain
from operator import eq
from typing import Any

from wordindex.compile.choosing import Vocabulary
from wordindex.errors import WordListError
from wordindex.file import container
from wordindex.file.columns import column_bytes
from wordindex.fold import Folding, patch_between

Parts = dict[str, bytes]


def weight_and_spelling_columns(vocabulary: Vocabulary, folding: Folding) -> Parts:
    keys, parts = vocabulary.keys, {}
    if weights := vocabulary.weight_levels():
        parts[container.WORD_WEIGHTS] = column_bytes(weights)
    if keys is not vocabulary.spellings:
        fold = cache(folding.key)
        pairs = zip(keys, vocabulary.spellings, strict=True)
        patches = ["" if key == word else patch_between(key, word, fold) for key, word in pairs]
        parts[container.WORD_PATCHES], parts[container.PATCHES] = _numbered(patches)
        if 1 in (repeats := bytes(map(eq, keys, ["", *keys]))):
            parts[container.WORD_REPEATS] = repeats
    return parts


def tag_columns(vocabulary: Vocabulary) -> tuple[Parts, dict[str, Any]]:
    """Also gives what the table of contents says of them."""
    if not vocabulary.tag_names:
        return {}, {}
    tags = vocabulary.entries.tags or [()] * len(vocabulary.keys)
    column, sets = _numbered(list(map(" ".join, tags)))
    counts = Counter(chain.from_iterable(tags))
    facts = {"tags": {name: counts[name] for name in sorted(vocabulary.tag_names)}}
    return {container.WORD_TAGS: column, container.TAG_SETS: sets}, facts


def _numbered(lines: Sequence[str]) -> tuple[bytes, bytes]:
    """A column of each line's number, and the distinct lines. Line 0 is empty."""
    numbers = {"": 0}
    column = [numbers.setdefault(line, len(numbers)) for line in lines]
    return column_bytes(column), "\n".join(numbers).encode()


def deflated(parts: Parts) -> tuple[Parts, dict[str, Any]]:
    if max(map(len, parts.values())) > container.MAX_INFLATED:
        raise WordListError("the list is too large for this profile. Use --profile full")
    sizes = {name: len(part) for name, part in parts.items()}
    return {name: zlib.compress(part, 9) for name, part in parts.items()}, {"inflated": sizes}


def definition_sections(vocabulary: Vocabulary) -> tuple[Parts, dict[str, Any]]:
    definitions = vocabulary.entries.definitions or ()
    if not (count := sum(map(bool, definitions))):
        return {}, {}
    blocks = []
    for start in range(0, len(definitions), container.WORDS_A_BLOCK):
        texts = [text or "" for text in definitions[start : start + container.WORDS_A_BLOCK]]
        data = container.BETWEEN_DEFINITIONS.join(text.encode(errors="replace") for text in texts)
        if len(data) >= container.MAX_INFLATED:
            raise WordListError(
                f"the definitions near {vocabulary.spellings[start]!r} are too long"
            )
        blocks.append(zlib.compress(data, 9) if any(texts) else b"")
    offsets = array("I", accumulate(map(len, blocks), initial=0))
    sections = {
        container.DEFINITION_OFFSETS: offsets.tobytes(),
        container.DEFINITIONS: b"".join(blocks),
    }
    return sections, {"defined": count}
