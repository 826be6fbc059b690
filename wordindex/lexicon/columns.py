"""A *column* has a number for each word, by id. Whatever an index knows of a word is in one.

It is stored as byte planes, every number's lowest byte first, since like bytes deflate better. In
the column of spellings, a number names a *patch*, which turns a key into the spelling. A language
needs few, as many words share each.

This module is compiled, as a first query may need a pass over a whole column.
"""

from __future__ import annotations

from wordindex.base.machine import bytes_of, new_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordindex.lexicon.container import Container

WIDEST = 4
BYTE_VALUES = 256
_COPY, _SKIP = "\1", "\2"
"""In a patch, these take and drop the key's next character. Any other stands for itself."""


def column_bytes(numbers: Sequence[int]) -> bytes:
    from array import array

    whole = array("I", numbers).tobytes()
    planes = max(1, (max(numbers).bit_length() + 7) // 8)
    return b"".join([whole[plane::WIDEST] for plane in range(planes)])


def read_column(file: Container, name: str, words: int) -> Sequence[int]:
    data = file.inflated(name)
    planes, rest = divmod(len(data), words)
    if rest or not 1 <= planes <= WIDEST:
        raise file.damaged(f"its {name} section does not have a number for each word")
    if planes == 1:
        return data
    width = 2 if planes == 2 else WIDEST
    whole = bytearray(width * words)
    for plane in range(planes):
        whole[plane::width] = bytearray(data[plane * words : (plane + 1) * words])
    return memoryview(whole).cast("H" if width == 2 else "I")


def tally(column: Sequence[int]) -> dict[int, int]:
    """How often each number comes."""
    if not isinstance(column, bytes):
        from collections import Counter

        return Counter(column)
    memory: list[object] = []
    counts, data = new_cells(memory, BYTE_VALUES), bytes_of(column)
    size = len(column)
    for place in range(size):
        counts[data[place]] += 1
    return {value: counts[value] for value in range(BYTE_VALUES) if counts[value]}


def places_of_ones(column: bytes) -> list[int]:
    data = bytes_of(column)
    return [place for place in range(len(column)) if data[place] == 1]


def patch_between(key: str, spelling: str, fold: Callable[[str], str]) -> str:
    patch, at = "", 0
    for place in range(len(spelling)):
        char = spelling[place : place + 1]
        if key.startswith(char, at):
            patch, at = patch + _COPY, at + 1
            continue
        folded = fold(char)
        if not key.startswith(folded, at):  # it folds only together with its neighbours
            return patch + _SKIP * (len(key) - at) + spelling[place:]
        patch, at = patch + _SKIP * len(folded) + char, at + len(folded)
    return (patch + _SKIP * (len(key) - at)).rstrip(_COPY)


def patched(key: str, patch: str) -> str:
    """What is left of the key follows the patch."""
    spelling, at = "", 0
    for char in patch:
        if char > _SKIP:
            spelling += char
        else:
            spelling += key[at : at + (char == _COPY)]
            at += 1
    return spelling + key[at:]
