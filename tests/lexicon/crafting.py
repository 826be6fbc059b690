"""Compact indexes that lie under true checksums, for the tests and for scripts/fuzz."""

import copy
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgpack
from every_query import QUERIES, WORDS
from places import GOLDEN

import wordindex
from wordindex.lexicon import container

_ACCENTED = ["cät", "tést", "séat", "seß", "sess"]
BASES = {
    "plain": (WORDS, {}),
    "weighted": (WORDS, {}),
    "respelt": ([*WORDS, *_ACCENTED], {"fold_accents": True}),
    "digraphs": ([*WORDS, *_ACCENTED, "chat"], {"digraphs": "ch,st", "fold_accents": True}),
    "grouped": ([*WORDS, *(chr(0x4E00 + n) + "at" for n in range(70))], {}),
}
ABSENT = object()
ODD_VALUES = [
    *(ABSENT, None, True, False, 0, 1, 2, -1, 1000, 20_000_000, 2**27, 2**32, 2**64 - 1, 1.5),
    *("", "a", "tsa", "full", "words", "check", "keep", "strip", "tr", "\0", "x" * 2000, b"acest"),
    *("ACEST", "?[\\]^", " acest", "acest\ue000\ue005", "aces\U0010ffff", "ßàáâã", "abcest"),
    *([], [""], ["a"], [1], [[]], ["ea", "ea"], ["at", "te"], ["\ue000a"], ["CH", "st"], [b"ch"]),
    *(["ch", "s" * 2000], ["ch", "st", "ca"], [a + b for a in "acest" for b in "acest"] * 300),
    *({}, {"a": 1}, {b"a": [0, 0]}, [0, 2**63], [-8, 8], [0, 0], [8, 8]),
]
ODD_CHARACTERS = "\0\1\2\n ?*.[\\-'AZabcehstzßé\u0301\u00adİı\ue000\ue001\ue002\ufffd一\U0010ffff"


def split(data):
    """The table of contents, and the sections as they are stored."""
    contents = msgpack.unpackb(data[36 : 36 + int.from_bytes(data[12:16], "little")])
    body = data[int.from_bytes(data[16:24], "little") :]
    return contents, {name: body[at : at + n] for name, (at, n) in contents.pop("sections").items()}


@cache
def _built(base):
    words, options = BASES[base]
    given = words if base == "plain" else {word: n % 7 for n, word in enumerate(words)}
    with tempfile.TemporaryDirectory() as folder:
        wordindex.build(given, Path(folder, "base.widx"), profile="compact", **options)
        return split(Path(folder, "base.widx").read_bytes())


@cache
def _format_1():
    return [
        section
        for name in ("respelt", "grouped")
        for section in split((GOLDEN / f"{name}.widx").read_bytes())[1].items()
    ]


class Draft:
    """A sound index, taken apart. Each edit takes any two numbers below 2**16."""

    def __init__(self, base):
        self.contents, self.sections = copy.deepcopy(_built(base))

    def pack(self):
        return b"".join(container.pack(self.contents, self.sections))

    def put(self, name, data):
        self.sections[name] = zlib.compress(data, 1)
        if isinstance(self.contents.get("inflated"), dict):
            self.contents["inflated"][name] = len(data)

    def slots(self):
        """Where each value of the table of contents is, or could be."""
        maps = [self.contents, *(got for got in self.contents.values() if isinstance(got, dict))]
        return [(self.contents, "groups"), *((each, key) for each in maps for key in each)]

    def set_value(self, where, which):
        slots = self.slots()
        holder, key = slots[where % len(slots)]
        holder[key] = value = ODD_VALUES[which % len(ODD_VALUES)]
        if value is ABSENT:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(value)

    def nudge_count(self, where, by):
        if counts := [(each, key) for each, key in self.slots() if type(each.get(key)) is int]:
            holder, key = counts[where % len(counts)]
            holder[key] = min(holder[key] + by % 5 - 2, 2**64 - 1)

    def swap_letter(self, where, which):
        """The alphabet stays in order, so that the graph unpacks and spells other keys."""
        key = "groups" if where & 1 and "groups" in self.contents else "alphabet"
        if isinstance(text := self.contents.get(key), str) and text:
            kept = set(text) - {text[where // 2 % (len(text) + 1) :][:1]}
            self.contents[key] = "".join(sorted({*kept, _odd_character(which)}))

    def set_byte(self, where, value):
        self._splice(where, 1, bytes([value % 256]))

    def set_small_byte(self, where, value):
        self._splice(where, 1, bytes([value % 8]))

    def insert_bytes(self, where, value):
        self._splice(where, 0, bytes([value % 256]) * (1 + value // 256 % 5))

    def cut_bytes(self, where, count):
        self._splice(where, 1 + count % 40, b"")

    def edit_patch(self, where, which):
        self._splice(where, which // 256 % 2, _odd_character(which).encode(), "patches")

    def add_column(self, which, value):
        name = ("word-weights", "word-patches", "word-repeats")[which % 3]
        if type(words := self.contents.get("words")) is int and 0 < words < 1000:
            self.put(name, bytes([value % 256]) * words * (which // 3 % 6))

    def drop_section(self, which, _):
        if self.sections:
            del self.sections[list(self.sections)[which % len(self.sections)]]

    def add_format_1_section(self, which, _):
        name, data = _format_1()[which % len(_format_1())]
        self.sections[name] = data

    def _splice(self, where, removed, added, name=None):
        where, which = divmod(where, len(self.sections) or 1)
        with suppress(LookupError, zlib.error):  # an earlier edit took it, or it is of format 1
            name = name or list(self.sections)[which]
            data = zlib.decompress(self.sections[name])
            at = where % (len(data) + 1)
            self.put(name, data[:at] + added + data[at + removed :])


def _odd_character(which):
    return ODD_CHARACTERS[which % len(ODD_CHARACTERS)]


EDITS = [
    *(Draft.set_value, Draft.nudge_count, Draft.swap_letter, Draft.set_byte, Draft.set_small_byte),
    *(Draft.insert_bytes, Draft.cut_bytes, Draft.edit_patch, Draft.add_column, Draft.drop_section),
    Draft.add_format_1_section,
]


def ask_everything(data):
    """The names of the queries that found the file unsound. Only wordindex's own errors pass."""
    try:
        index = wordindex.open(data)
    except wordindex.IndexFileError:
        return set(QUERIES)
    refused = set()
    for name, query in QUERIES.items():
        try:
            query(index)
        except wordindex.IndexFileError:
            refused.add(name)
        except wordindex.WordIndexError:
            pass  # as from a sound index of other letters, which cannot play CATS
        except IndexError:
            if name != "word_at" or len(index) > 3:
                raise
    return refused
