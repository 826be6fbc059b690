"""The outside of an index file: header, table of contents, checksums and sections.

    header | table of contents (msgpack) | padding | one CRC-32 for each block | padding | sections

The header's checksum covers all that comes before the sections, so every byte is under one.
"""

from __future__ import annotations

import os
import sys
import zlib
from zlib import crc32

from wordindex.base.limits import MAX_WORDS
from wordindex.errors import IndexFileError
from wordindex.file.contents import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, Literal

    from wordindex.base.deadline import Deadline
    from wordindex.file.watch import Watch

_NAME_IN_MAGIC = b"\x89WIDX"
MAGIC = _NAME_IN_MAGIC + b"\r\n\x1a"
VERSION = 3
"""The latest. A file states the lowest version that can hold it."""
BYTE_ORDER = 0xFEFF
BLOCK_BITS = 14
BLOCK = 1 << BLOCK_BITS
_CHECKED_AT_ONCE = 1 << 20
# After the magic: version, byte order, size of the contents, start of the sections, size of the
# file. Importing `struct` for them would slow every start.
_FIELD_SIZES = (2, 2, 4, 8, 8)
_HEADER_SIZE = len(MAGIC) + sum(_FIELD_SIZES)
_CHECKSUM_SIZE = 4
_CONTENTS_START = _HEADER_SIZE + _CHECKSUM_SIZE

WORDS = "words"
WEIGHTS = "weights"
SPELLINGS = "spellings"
SPELLING_IDS = "spelling-ids"
SPELLING_OFFSETS = "spelling-offsets"
TOP_COMPLETIONS = "leaders"
CROWDED_PREFIXES = "leader-prefixes"
SIGNATURES = "signatures"
LETTER_SETS = "letter-sets"
GRAPH = "graph"
GROUPED_GRAPH = "grouped-graph"
PACKED_GRAPH = ("edge-labels", "edge-kinds", "edge-popular", "edge-distances", "popular-nodes")
WORD_WEIGHTS = "word-weights"
WORD_PATCHES = "word-patches"
WORD_REPEATS = "word-repeats"
PATCHES = "patches"
WORD_TAGS = "word-tags"
TAG_SETS = "tag-sets"
DEFINITIONS = "definitions"
DEFINITION_OFFSETS = "definition-offsets"
GRAPH_COUNTS = "graph-counts"
WORDS_A_BLOCK = 256
"""Definitions are deflated for this many words at a time, with a byte between that UTF-8 lacks."""
BETWEEN_DEFINITIONS = b"\xff"
MAX_INFLATED = 1 << 27
"""Bytes in a deflated section."""

FROM_BUILTIN = "from_builtin"
"""In the table of contents: the index drew on the built-in list, whose notices then apply."""
PROFILES = ("full", "compact", "words", "check")
COMPLETIONS_KEPT = 20
WEIGHT_TYPES: dict[int, Literal["B", "H", "I"]] = {1: "B", 2: "H", 4: "I"}

# What the table of contents may hold: a value's types, or the same again for a map's values.
_NIL = type(None)
_TYPES: dict[str, Any] = {
    "profile": (str,),
    "words": (int,),
    "keys": (int,),
    "alphabet": (str,),
    "tags": (dict,),
    "defined": (int,),
    "folding": {
        "dotless_i": (bool,),
        "accents": (str, _NIL),
        "punctuation": (str,),
        "digraphs": (list,),
        "keep_letters": (str,),
        "variants": (dict,),
    },
    "options": {"lang": (str, _NIL)},
}
# A query would trust these, so a compact index may not have them.
_FORMAT_1_SECTIONS = (WEIGHTS, SPELLINGS, GRAPH, GROUPED_GRAPH)
_LONGEST_VARIANT = 4


def lowest_version(contents: Mapping[str, Any]) -> int:
    folding = contents.get("folding", ())
    if "keep_letters" in folding or "variants" in folding:
        return 3
    return 2 if contents.get("profile") == "compact" else 1


def pack(
    contents: Mapping[str, Any], sections: Mapping[str, bytes], version: int = 1
) -> list[bytes | bytearray]:
    """The pieces of an index file, in order."""
    import msgpack

    _require_little_endian()
    body = bytearray()
    places = {}
    for name, section in sections.items():
        places[name] = [len(body), len(section)]
        body += section
        body += _padding(len(body))
    view = memoryview(body)
    table = msgpack.packb({**contents, "sections": places})
    front = table + _padding(_CONTENTS_START + len(table))
    front += b"".join(_little(crc32(view[n : n + BLOCK])) for n in range(0, len(body), BLOCK))
    front += _padding(_CONTENTS_START + len(front))
    start = _CONTENTS_START + len(front)
    fields = version, BYTE_ORDER, len(table), start, start + len(body)
    header = MAGIC + b"".join(map(_little, fields, _FIELD_SIZES))
    return [header, _little(crc32(front, crc32(header))), front, body]


def _little(number: int, size: int = _CHECKSUM_SIZE) -> bytes:
    return number.to_bytes(size, "little")


def _header_fields(data: memoryview) -> list[int]:
    fields, at = [], len(MAGIC)
    for size in _FIELD_SIZES:
        fields.append(int.from_bytes(data[at : at + size], "little"))
        at += size
    return fields


def _padding(size: int) -> bytes:
    return bytes(-size % 8)


def _has_types(value: object, types: Any) -> bool:
    if not isinstance(types, dict):
        return type(value) in types
    return isinstance(value, dict) and all(
        _has_types(value[key], types[key]) for key in types if key in value
    )


def _is_variant(char: object, usual: object) -> bool:
    """ASCII queries skip these rules, and a line feed would split a list that is folded whole."""
    return (
        type(char) is str
        and len(char) == 1
        and not char.isascii()
        and type(usual) is str
        and 0 < len(usual) <= _LONGEST_VARIANT
        and usual.isprintable()
    )


def _require_little_endian() -> None:
    if sys.byteorder != "little":
        raise IndexFileError("wordindex needs a little-endian machine")


class Container:
    """An index file's bytes. No part of a section is handed on before its checksum has held."""

    watch: Watch | None = None
    """Of a file that is mapped, and so can change under its readers."""

    def __init__(self, data: memoryview, name: str, remedy: str, path: str | None = None) -> None:
        _require_little_endian()
        self.data = data
        self.name = name
        self.path = path
        self.remedy = remedy
        self.version, table_size, start = self._read_header()
        self.fingerprint = int.from_bytes(data[_HEADER_SIZE:_CONTENTS_START], "little")
        if crc32(data[_CONTENTS_START:start], crc32(data[:_HEADER_SIZE])) != self.fingerprint:
            raise self.damaged("its header fails its checksum")
        self.body = data[start:]
        self.checked = bytearray(-(-len(self.body) // BLOCK))
        """One flag for each block of the body: whether its checksum has held."""
        table_end = _CONTENTS_START + table_size
        self._checksums = data[table_end + len(_padding(table_end)) : start]
        try:
            self.contents: dict[str, Any] = unpack(bytes(data[_CONTENTS_START:table_end]))
            self._places = {
                name: range(offset, offset + size)
                for name, (offset, size) in self.contents["sections"].items()
            }
        except (ValueError, TypeError, KeyError, AttributeError):
            raise self.damaged("its table of contents cannot be read") from None
        if len(self._checksums) < 4 * len(self.checked) or not all(
            0 <= place.start <= place.stop <= len(self.body) and place.start % 8 == 0
            for place in self._places.values()
        ):
            raise self.damaged("its table of contents does not fit it")
        if not self._makes_sense():
            raise self.damaged("its table of contents makes no sense")

    def _makes_sense(self) -> bool:
        """Judges the values that are there. One that is missing is for its reader to notice."""
        contents = self.contents
        if not _has_types(contents, _TYPES):
            return False
        tags, folding = contents.get("tags", {}), contents.get("folding", {})
        texts = *self._places, *tags, *folding.get("digraphs", ())
        compact = contents.get("profile") == "compact"
        return (
            all(type(text) is str for text in texts)
            and 0 <= contents.get("keys", 0) <= contents.get("words", 0)
            and (not compact or contents.get("words", 0) <= MAX_WORDS)
            # Otherwise a file of format 2 could reach format 1's readers, which trust their bytes.
            and self.version == lowest_version(contents)
            and not (compact and any(name in self for name in _FORMAT_1_SECTIONS))
            and all(_is_variant(*rule) for rule in folding.get("variants", {}).items())
            and all(type(count) is int for count in tags.values())
        )

    def _read_header(self) -> tuple[int, int, int]:
        data = self.data
        if not MAGIC.startswith(data[: len(MAGIC)]):
            if data[: len(_NAME_IN_MAGIC)] == _NAME_IN_MAGIC:
                raise self.damaged("its first bytes have changed; was it copied as text?")
            raise IndexFileError(
                f"{self.name} is not a wordindex index. If it is a word list, compile it first: "
                f"wordindex build {self.name if self.path else 'LIST'}"
            )
        if len(data) < _CONTENTS_START:
            raise self.damaged("it is truncated" if data else "it is empty")
        version, order, table_size, start, size = _header_fields(data)
        if version > VERSION:
            raise IndexFileError(
                f"{self.name} is from a newer release: its format is {version}, and this release "
                f"reads up to {VERSION}. Upgrade wordindex, or rebuild the index."
            )
        if size != len(data):
            fault = "it is truncated" if len(data) < size else "it has grown"
            raise self.damaged(f"{fault}: expected {size:,} bytes, found {len(data):,}")
        sound = version and order == BYTE_ORDER and _CONTENTS_START + table_size <= start <= size
        if not sound or start % 8:
            raise self.damaged("its header makes no sense")
        return version, table_size, start

    def require_unchanged(self) -> None:
        """Blocks are checked only once, and to read past a map's cut end kills the process."""
        watch = self.watch
        if watch is None or not watch.is_stale():
            return
        # Renaming or touching the file makes it stale too, so its bytes decide.
        stamp = watch.stamp_now()
        if os.fstat(watch.descriptor).st_size != len(self.data):
            raise self._overwritten()
        try:
            self.verify()
        except IndexFileError:
            raise self._overwritten() from None
        watch.stamp = stamp

    def _overwritten(self) -> IndexFileError:
        return IndexFileError(
            f"{self.name} was overwritten while it was open. Open it again; to update an index "
            "that is in use, rename the new file over it"
        )

    def __contains__(self, section: str) -> bool:
        return section in self._places

    def sizes(self) -> dict[str, int]:
        """The bytes of each section, after those of all else in the file."""
        sizes = {name: len(place) for name, place in self._places.items()}
        return {"header": len(self.data) - sum(sizes.values()), **sizes}

    def inflated(self, name: str) -> bytes:
        """A section that may be deflated, and must then have the size that the contents state."""
        sizes = self.contents.get("inflated")
        if sizes is None and self.contents.get("profile") != "compact":
            return bytes(self.section(name))
        size = sizes.get(name) if isinstance(sizes, dict) else None
        if type(size) is not int or not 0 <= size <= MAX_INFLATED:
            raise self.damaged(f"its {name} section has no sound size")
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(self.section(name), size + 1)
        except zlib.error as error:
            raise self.damaged(f"its {name} section does not inflate: {error}") from None
        if len(data) != size or not inflater.eof:
            raise self.damaged(f"its {name} section does not inflate to {size:,} bytes")
        return data

    def piece(self, name: str, start: int, stop: int) -> memoryview:
        """Some bytes of a section, checked without the rest."""
        place = self.place(name)[start:stop]
        if len(place) != stop - start:
            raise self.damaged(f"its {name} section is too short")
        self.check(place.start, place.stop)
        return self.body[place.start : place.stop]

    def place(self, section: str) -> range:
        """Where a section lies in the body. Whoever reads it there calls `check` first."""
        if section not in self._places:
            raise self.damaged(f"it has no {section} section")
        return self._places[section]

    def section(
        self, name: str, size: int | None = None, deadline: Deadline | None = None
    ) -> memoryview:
        """A section, or its first `size` bytes, checked."""
        place = self.place(name)[:size]
        for start in place[::_CHECKED_AT_ONCE]:
            self.check(start, min(start + _CHECKED_AT_ONCE, place.stop))
            if deadline:
                deadline.check()
        return self.body[place.start : place.stop]

    def check(self, start: int, stop: int) -> None:
        """Check the blocks that hold these bytes of the body, each once in the file's life."""
        last = (stop - 1) >> BLOCK_BITS
        block = self.checked.find(0, start >> BLOCK_BITS, last + 1)
        while block >= 0:
            self._check_block(block)
            block = self.checked.find(0, block + 1, last + 1)

    def verify(self) -> None:
        """Check every byte afresh."""
        again = Container(self.data, self.name, self.remedy, self.path)
        if again.fingerprint != self.fingerprint:
            raise self._overwritten()
        again.check(0, len(again.body))

    def _check_block(self, block: int) -> None:
        found = crc32(self.body[block * BLOCK : (block + 1) * BLOCK])
        expected = int.from_bytes(self._checksums[4 * block : 4 * block + 4], "little")
        if found != expected:
            raise self.damaged(f"block {block} has checksum {found:08x}, expected {expected:08x}")
        self.checked[block] = 1

    def damaged(self, how: str) -> IndexFileError:
        return IndexFileError(f"{self.name} is damaged ({how}). {self.remedy}")
