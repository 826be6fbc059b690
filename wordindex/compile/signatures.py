"""The msgpack map from sorted letters to words, and the tree of letter sets that leads into it."""

from array import array
from bisect import bisect_left
from collections import deque

import msgpack

from wordindex.compile.signature_kernel import group_by_signature, sort_keys
from wordindex.errors import WordListError
from wordindex.file import container

# Reading this many words in a row costs less than another level of the tree.
_LEAF_WORDS = 16
_MAP_32 = b"\xdf"
_MAX_OFFSET = 2**32 - 1


def signature_sections(letters: list[str], spellings: list[str]) -> dict[str, bytes]:
    """Both lists run parallel, in alphabetical order."""
    keys = sort_keys(letters)
    order = sorted(range(len(keys)), key=keys.__getitem__)
    keys, spellings = [keys[n] for n in order], [spellings[n] for n in order]
    del order

    packer = msgpack.Packer()
    records = bytearray(_MAP_32 + bytes(4))
    nodes = array("I")
    count, next_child = 0, 1
    pending = deque([("", range(len(keys)))])
    while pending:
        letter_set, span = pending.popleft()
        children = _children(keys, letter_set, span)
        nodes.extend((ord(letter_set[-1:] or "\0"), next_child, len(records)))
        pending += children
        next_child += len(children)
        own_stop = children[0][1].start if children else span.stop
        entries = group_by_signature(keys, spellings, span.start, own_stop)
        records += packer.pack(entries)[len(packer.pack_map_header(len(entries))) :]
        count += len(entries)
        if len(records) > _MAX_OFFSET:
            raise WordListError("the words need over 4 GiB; use --profile check, or fewer words")
    nodes.extend((0, next_child, len(records)))
    records[1:5] = count.to_bytes(4, "big")
    return {container.LETTER_SETS: nodes.tobytes(), container.SIGNATURES: bytes(records)}


def _children(keys: list[str], letter_set: str, span: range) -> list[tuple[str, range]]:
    """The sets with one more letter. Words of exactly this set come first, and stay."""
    if len(span) <= _LEAF_WORDS:
        return []
    children = []
    start = bisect_left(keys, letter_set + "\1", span.start, span.stop)
    while start < span.stop:
        letter = keys[start][len(letter_set)]
        stop = bisect_left(keys, letter_set + chr(ord(letter) + 1), start, span.stop)
        children.append((letter_set + letter, range(start, stop)))
        start = stop
    return children
