"""A damaged index gives the right answer or an error, and `verify` always objects."""

import random
import sys
from collections import Counter
from pathlib import Path

import pytest
from every_query import QUERIES, WORDS, answers, many_words
from places import GOLDEN

import wordindex
from wordindex.lexicon.container import BLOCK

SAMPLES = ["full", "compact-full", "compact-respelt", "compact-grouped"]


def judge(data, expected):
    """How many queries were answered, and how many refused. A wrong answer fails the test."""
    try:
        index = wordindex.open(data)
    except wordindex.IndexFileError:
        return Counter(unopened=1)
    outcomes = Counter()
    for name, query in QUERIES.items():
        try:
            assert query(index) == expected[name], name
            outcomes["answered"] += 1
        except wordindex.IndexFileError:
            outcomes["refused"] += 1
    with pytest.raises(wordindex.IndexFileError, match="damaged"):
        index.verify()
    return outcomes


def changed(data, at, masks):
    copy = bytearray(data)
    for place, mask in enumerate(masks, at):
        copy[place] ^= mask
    return copy


@pytest.mark.parametrize("name", SAMPLES)
def test_an_index_cut_at_any_length_does_not_open(name):
    data = (GOLDEN / f"{name}.widx").read_bytes()
    for length in range(len(data)):
        with pytest.raises(wordindex.IndexFileError, match="truncated" if length else "empty"):
            wordindex.open(data[:length])
    with pytest.raises(wordindex.IndexFileError, match="grown"):
        wordindex.open(data + b"\0")


@pytest.mark.parametrize("name", ["full", "compact-full"])
def test_a_flip_anywhere_is_noticed(name):
    """The body is under one checksum, so a sample of it shows as much as every byte would."""
    data = (GOLDEN / f"{name}.widx").read_bytes()
    expected = answers(wordindex.open(data))
    outcomes = Counter()
    body = int.from_bytes(data[16:24], "little")
    for at in (
        *range(body + 1),
        *random.Random(0).sample(range(body, len(data)), 100),
        len(data) - 1,
    ):
        outcomes += judge(changed(data, at, [1 << at % 8]), expected)
    assert outcomes["unopened"] == body
    assert outcomes["refused"] > 0


@pytest.mark.parametrize("name", SAMPLES)
def test_a_flip_of_any_bit_before_the_body_stops_it_opening(name):
    data = (GOLDEN / f"{name}.widx").read_bytes()
    for bit in range(8 * int.from_bytes(data[16:24], "little")):
        with pytest.raises(wordindex.IndexFileError):
            wordindex.open(changed(data, bit // 8, [1 << bit % 8]))


@pytest.mark.parametrize("letters", ["acdeinorst", "acdeéinorst"], ids=["plain", "respelt"])
def test_damage_in_each_block_is_noticed(letters, make_index):
    index = make_index(many_words(4000, letters), fold_accents=True)
    data, expected = Path(index.info().path).read_bytes(), answers(index)
    starts = range(int.from_bytes(data[16:24], "little"), len(data), BLOCK)
    chance, outcomes = random.Random(0), Counter()
    for start in starts:
        size = min(BLOCK, len(data) - start)
        # With a whole block spoilt, any query that read it unchecked would go wrong.
        outcomes += judge(changed(data, start, chance.randbytes(size)), expected)
        outcomes += judge(changed(data, start + chance.choice([0, size - 1]), [1]), expected)
    print(f"{len(starts)} blocks: {outcomes}")
    assert len(starts) > 10
    assert outcomes["answered"] > outcomes["refused"] > 0


def test_damage_in_each_block_of_a_compact_index_is_noticed(make_index):
    index = make_index(many_words(12_000, "acdeéinorst"), profile="compact", fold_accents=True)
    data, expected = Path(index.info().path).read_bytes(), answers(index)
    starts, outcomes = range(int.from_bytes(data[16:24], "little"), len(data), BLOCK), Counter()
    for start in starts:
        outcomes += judge(changed(data, min(start + BLOCK, len(data)) - 1, [1]), expected)
    assert len(starts) > 2
    assert min(outcomes["answered"], outcomes["refused"]) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows may refuse to write a mapped file")
def test_verify_notices_a_file_changed_in_place(make_index):
    index, other = make_index([*WORDS, "tat"]), make_index([*WORDS, "tat"], lang="en")
    path = Path(index.info().path)
    data = path.read_bytes()
    assert len(data) == other.info().size
    index.verify()
    for new in (changed(data, len(data) - 1, [1]), Path(other.info().path).read_bytes()):
        with path.open("r+b") as file:
            file.write(new)
        with pytest.raises(wordindex.IndexFileError, match="overwritten"):
            index.verify()


def test_the_command_names_the_damage_and_the_remedy(run, tmp_path):
    data = (GOLDEN / "full.widx").read_bytes()
    (tmp_path / "bad.widx").write_bytes(changed(data, 5000, [4]))
    for command in (["verify"], ["hunt", "tea"]):
        result = run(*command, "-i", "bad.widx")
        assert (result.returncode, result.stdout) == (2, "")
        assert result.stderr.startswith("wordindex: bad.widx is damaged (block 0 has checksum ")
        assert "wordindex build" in result.stderr
