"""A reader of compact indexes that follows docs/format.md, with only struct, zlib and msgpack."""

import random
import re
import struct
import zlib
from pathlib import Path

import msgpack
import pytest
from golden.lists import FOLDER, LISTS
from places import ROOT

import wordindex

PAGE = ROOT.joinpath("docs", "format.md").read_text(encoding="utf-8")
EDGES = ("edge-labels", "edge-kinds", "edge-popular", "edge-distances")
UNACCENTED = str.maketrans({"ô": "o", "é": "e", "ß": "ss"})


def varints(data):
    numbers, number, size = [], 0, 0
    for byte in data:
        number |= (byte & 0x7F) << 7 * size
        size += 1
        assert size <= 4
        if byte < 0x80:
            numbers.append(number)
            number = size = 0
    assert size == 0
    return numbers


def patched(key, patch):
    spelling, place = "", 0
    for step in patch:
        if step != "\2":
            spelling += key[place] if step == "\1" else step
        place += step in "\1\2"
    return spelling + key[place:]


class Reader:
    def __init__(self, data):
        magic, version, order, size, start, total, checksum = struct.unpack_from("<8sHHIQQI", data)
        self.contents = msgpack.unpackb(data[36 : 36 + size])
        assert (magic, order, total) == (b"\x89WIDX\r\n\x1a", 0xFEFF, len(data))
        assert version <= 4
        assert zlib.crc32(data[:32] + data[36:start]) == checksum
        body = data[start:]
        found = [zlib.crc32(body[at : at + 16384]) for at in range(0, len(body), 16384)]
        assert list(struct.unpack_from(f"<{len(found)}I", data, (36 + size + 7) // 8 * 8)) == found
        places = self.contents["sections"]
        assert all(at % 8 == 0 for at in [start, *(at for at, _ in places.values())])
        self.sections = {
            name: zlib.decompress(body[at : at + n])
            for name, (at, n) in places.items()
            if not name.startswith("definition")
        }
        assert {name: len(got) for name, got in self.sections.items()} == self.contents["inflated"]

    def characters(self):
        digraphs = dict(enumerate(self.contents["folding"]["digraphs"], 0xE000))
        return sorted(set(self.contents["alphabet"].translate(digraphs)))

    def nodes(self):
        """Each node's edges, as (character, a key ends, next node), and the stack after it."""
        labels, kinds, picks, distances = rows = [iter(varints(self.sections[n])) for n in EDGES]
        popular, characters = varints(self.sections["popular-nodes"]), self.characters()
        stack = []
        for number in range(1, self.contents["nodes"] + 1):
            edges, stacked, last = [], [], False
            while not last:
                label, kind, target = next(labels), next(kinds), 0
                last, ends = label & 1, bool(label & 2)
                if kind == 1:
                    stacked.append(len(edges))
                elif kind == 2:
                    target = popular[next(picks)]
                elif kind == 3:
                    target = number - next(distances)
                else:
                    assert (kind, ends) == (0, True)
                assert 0 < target < number or kind < 2
                assert not edges or edges[-1][0] < characters[label >> 2]
                edges.append([characters[label >> 2], ends, target])
            for place in reversed(stacked):
                edges[place][2] = stack.pop()
            stack.append(number)
            yield edges, stack
        assert stack == [self.contents["nodes"]]
        assert not any(list(row) for row in rows)

    def keys(self):
        below = [[]]
        for edges, _ in self.nodes():
            below.append(
                [first + rest for first, ends, to in edges for rest in [""] * ends + below[to]]
            )
        assert len(below[-1]) == self.contents["keys"]
        return below[-1]

    def column(self, name):
        count = self.contents["words"]
        planes = self.sections.get(name, bytes(count))
        assert len(planes) / count in (1, 2, 3, 4)
        return [int.from_bytes(planes[at::count], "little") for at in range(count)]

    def words(self):
        """By id: the key, the spelling, and the place of the weight."""
        keys, key = iter(self.keys()), None
        patches = self.sections.get("patches", b"").decode().split("\n")
        assert patches[0] == ""
        columns = map(self.column, ("word-repeats", "word-patches", "word-weights"))
        for repeats, line, level in zip(*columns, strict=True):
            key = key if repeats else next(keys)
            yield key, patched(key, patches[line]), level
        assert next(keys, None) is None


def agree(reader, index, given):
    """The reader finds what was given, under the ids that wordindex has for it."""
    weights = given if isinstance(given, dict) else dict.fromkeys(given, 0)
    weights = {word.lower().replace("-", ""): weight for word, weight in weights.items()}
    levels = {weight: place for place, weight in enumerate(sorted(set(weights.values())))}
    folding = reader.contents["folding"]
    table = UNACCENTED | str.maketrans(folding.get("variants", {}))
    table |= {ord(letter): letter for letter in folding.get("keep_letters", "")}
    expected = sorted((word.translate(table), word, levels[weights[word]]) for word in weights)
    assert list(reader.words()) == expected
    for number, (_, word, _) in enumerate(expected):
        assert (index.word_at(number), index.entry(word).id) == (word, number)


@pytest.mark.parametrize("name", [name for name in LISTS if name.startswith("compact-")])
def test_a_golden_index_reads_from_the_page(name):
    data = (FOLDER / f"{name}.widx").read_bytes()
    reader = Reader(data)
    agree(reader, wordindex.open(data), LISTS[name][0])
    assert ("groups" in reader.contents) == (len(reader.characters()) > 63)


def test_a_large_index_reads_from_the_page(make_index):
    chance, words = random.Random(0), {}
    han = [chr(0x4E00 + n) for n in range(400)]
    for _ in range(3000):
        stem = chance.choice(han) + "".join(chance.choices("eéoôßst", k=chance.randint(1, 7)))
        for ending in chance.choice([[""], ["", "s"], ["er", "ers", "ér"], ["ing", "ed"]]):
            words[stem + ending] = chance.randrange(5000)
    index = make_index(words, profile="compact", fold_accents=True)
    reader = Reader(Path(index.info().path).read_bytes())
    agree(reader, index, words)
    assert len(reader.characters()) > 400
    assert set(reader.sections["edge-kinds"]) == {0, 1, 2, 3}
    assert any(reader.column("word-repeats"))
    assert min(max(reader.column("word-weights")), max(reader.column("word-patches"))) > 255


def test_the_example_shows_the_real_graph():
    reader = Reader((FOLDER / "compact-tiny.widx").read_bytes())
    rows = re.findall(r"^\| \d \| ([^|]+) \| ([\d ]+) \| ([\d ]+) \| ([\d ]+) \|$", PAGE, re.M)
    drawn, labels, kinds, stacks = zip(*rows, strict=True)
    assert list(zip(drawn, stacks, strict=True)) == [
        (
            ", ".join(first + "*" * ends + (f" → {to}" if to else "") for first, ends, to in edges),
            " ".join(map(str, stack)),
        )
        for edges, stack in reader.nodes()
    ]
    assert {name: varints(data) for name, data in reader.sections.items()} == {
        "edge-labels": [*map(int, " ".join(labels).split())],
        "edge-kinds": [*map(int, " ".join(kinds).split())],
        "edge-distances": [1],
        "edge-popular": [],
        "popular-nodes": [],
    }
