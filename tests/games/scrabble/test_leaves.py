"""Leave values: their files, the shipped ones and the estimate."""

import os
import pickle
import tracemalloc
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scrabble_leaves import value, value_in

import wordindex
from wordindex.games.scrabble import leave_file
from wordindex.games.scrabble.leave_file import MAX_BYTES, choose_leaves, parse_leaves, write_terms
from wordindex.games.scrabble.leaves import estimate, find_vowels
from wordindex.games.scrabble.move_kernel import hashed
from wordindex.tiles.rules import LEARNT, Rules, choose_rules
from wordindex.tiles.shipped import SHIPPED

EN, ES = choose_rules("en", None), choose_rules("es", None)
SMALL = Rules("small", {"tiles": [["A", 1, 9], ["CH", 4, 3], ["Ñ", 2, 3]]})
HEAD = "wordindex leaves 1\ntiles ? A CH Ñ\nvowels A\n"


def tiles(text, rules=EN):
    return bytes(sorted(map(rules.tiles.on_rack, rules.tiles.split(text, "", join=False))))


def parse(text, rules=SMALL):
    return parse_leaves(text, "the leaves f", rules)


def test_a_leave_is_the_sum_of_its_terms():
    terms = "tile A 1 2 4 # why\npair ch A 0.5\ntile ? 20 10 5\nbalance 4 1 -100\nbalance 0 0 .25"
    leaves = parse(HEAD + terms)
    worth = {"": 0, "A": 1000, "AAAA": 11_000, "AAAA[CH]?": -68_500, "??": 30_250, "Ñ": 0}
    assert {text: value(leaves, tiles(text, SMALL)) for text in worth} == worth


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_survives_an_editor(tmp_path, encoding):
    text = "\ufeff" + (HEAD + "tile Ñ 3 0 0\n").replace("\n", "\r\n").replace("Ñ", "N\u0303")
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert value(choose_leaves(tmp_path / "f", SMALL), b"\3") == 3000


def test_a_file_in_a_code_page_names_its_line(tmp_path):
    (tmp_path / "f").write_bytes("A,1\nÑ,2".encode("cp1252"))
    with pytest.raises(wordindex.QueryError, match="line 2: it is not Unicode text"):
        choose_leaves(tmp_path / "f", SMALL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("wordindex leaves 2\n", "line 1: its version is '2'"),
        ("wordindex leaves 1\nvowels A", "line 2: the file ends with no `tiles` line"),
        ("wordindex leaves 1\ntiles A CH\n", "line 2: it lacks Ñ, of the small rules"),
        ("wordindex leaves 1\n\ntiles A B\n", "line 3: 'B' is no tile in the small rules"),
        ("wordindex leaves 1\nvowels ?\n", "line 2: a blank is not a vowel"),
        (HEAD + "tile A 1 2", "line 4: its form must be `tile TILE FIRST SECOND LATER`"),
        (HEAD + "tile A 1 2 x", "line 4: 'x' is not a number"),
        (HEAD + "tile A 1 2 nan", "line 4: 'nan' is not from -1,000 to 1,000"),
        (HEAD + "\ntile A 1 2 300", "line 5: with terms so large"),
        (HEAD + "pair A A 1", "line 4: a pair is of different tiles"),
        (HEAD + "pair A CH 1\npair CH A 2", "line 5: it repeats line 4"),
        (HEAD + "balance 17 0 1", "line 4: vowels and consonants are counted from 0 to 16"),
        (HEAD + "\x1b[2J", r"line 4: it starts with '\x1b[2J'"),
        ("", "line 1: the file has no leaves"),
        ("hello", "line 1: 'hello' is not leave,value, and a file from `learn` starts"),
        ("A,1\nAA,1,2", "line 2: 'AA,1,2' is not leave,value"),
        ("A,1\nAB,1", "line 2: 'B' is no tile"),
        ("A\n1,?,2", "line 1: 'A' is not leave,value"),
        ("A,1\nA\x01,1", r"line 2: '\x01' is no tile"),
        ("A,1\n[CH,1", "line 2: the leave has a [ that is never closed"),
        ("A?,1\n?A,1", "line 2: the leave '?A' was given before"),
        ("A,1\n?,1000.1", "line 2: '1000.1' is not from"),
        ("A,1\n?,inf", "line 2: 'inf' is not from"),
        ("A,1\n?,nan", "line 2: 'nan' is not from"),
        ("A" * 17 + ",1", "line 1: the leave has 17 tiles"),
        pytest.param("A," + "0" * 200_000, "line 1: field larger", id="endless"),
    ],
)
def test_a_broken_file_names_its_line(text, message):
    with pytest.raises(wordindex.QueryError) as caught:
        parse(text)
    assert str(caught.value).startswith(f"the leaves f, {message}")


@given(
    st.dictionaries(
        st.lists(st.integers(0, 28), min_size=1, max_size=6).map(sorted).map(bytes),
        st.integers(-1_000_000, 1_000_000),
        min_size=1,
    ),
    st.sampled_from(["", "leave,value\n", "\n"]),
    st.builds(Random, st.integers()),
)
def test_a_table_in_any_order(table, header, chance):
    lines = [
        "".join(map(ES.tiles.write, chance.sample(leave, len(leave)))) + f",{units / 1000:f}\n"
        for leave, units in table.items()
    ]
    leaves = parse(header + "".join(lines), ES)
    assert {leave: value(leaves, leave) for leave in table} == table
    assert value(leaves, b"\1" * 7) == value(choose_leaves(None, ES), b"\1" * 7) < 0
    assert value(leaves, b"") == 0


any_leaves = st.lists(st.integers(0, 63), min_size=1, max_size=16).map(sorted).map(bytes)


@given(st.dictionaries(any_leaves, st.integers(-1_000_000, 1_000_000)), st.lists(any_leaves))
def test_a_hash_table_is_its_dict(values, others):
    values[b"\x3f" * 16] = -7
    table, shorter = hashed(values), [leave[1:] for leave in values if leave[1:]]
    for leave in [*values, *others, *shorter]:
        assert value_in(table, leave) == values.get(leave, 0)


def test_no_two_leaves_share_a_key():
    leaves = [
        bytes(leave)
        for size in range(1, 6)
        for leave in combinations_with_replacement((0, 1, 2, 3, 4, 62, 63), size)
    ]
    table = hashed({leave: number for number, leave in enumerate(leaves)})
    assert [value_in(table, leave) for leave in leaves] == list(range(len(leaves)))


def test_a_changed_file_is_read_again(tmp_path):
    path = tmp_path / "leaves.csv"
    path.write_text("A,1")
    first = choose_leaves(path, EN)
    assert choose_leaves(str(path), EN) is first
    path.write_text("A,2.5")
    assert (value(first, b"\1"), value(choose_leaves(path, EN), b"\1")) == (1000, 2500)


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("nowhere", "cannot read the leaves nowhere: No such file"),
        ("a\0", "cannot read the leaves"),
        (os.curdir, "cannot read the leaves"),
        (3, "a name or a path, not int"),
        ("ES", "line 5: 'CH' is no tile in the en rules"),
    ],
)
def test_a_bad_choice(choice, message):
    with pytest.raises(wordindex.QueryError, match=message):
        choose_leaves(choice, EN)


def test_every_shipped_file_is_offered():
    folder = Path(leave_file._FOLDER)
    assert sorted(path.stem for path in folder.glob("*.leaves")) == sorted(LEARNT)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_values_of_shipped_rules(name):
    rules = choose_rules(name, None)
    leaves = choose_leaves(None, pickle.loads(pickle.dumps(rules)))
    assert (leaves.terms == estimate(rules).terms) == (name not in LEARNT)
    assert leaves.vowels == find_vowels(rules)
    assert value(leaves, b"\0") > 10_000 > value(leaves, b"\1") > value(leaves, b"\1" * 4)
    assert parse(write_terms(leaves, rules, ["a\nb"]), rules).terms == (leaves.terms)


@pytest.mark.parametrize("rules", [EN, choose_rules("super", None)], ids=["learnt", "estimated"])
def test_what_players_know(rules):
    best_first = ["?ERS", "ERT", "UU", "IIIU"], ["QU", "Q"], ["AET", "BCV"]
    for leaves in best_first:
        values = [value(choose_leaves(None, rules), tiles(leave)) for leave in leaves]
        assert values == sorted(values, reverse=True)


def test_changed_rules_get_an_estimate_unless_values_are_named():
    changed = Rules("own", {"bonus": 10})
    assert choose_leaves(None, changed).terms == estimate(changed).terms
    assert choose_leaves("en", changed).terms == choose_leaves(None, EN).terms


@pytest.mark.parametrize(
    ("name", "vowels"),
    [
        ("en", "AEIOU"),
        ("ca", "AEIOU"),
        ("de", "AÄEIOÖUÜ"),
        ("pl", "AĄEĘIOÓUY"),
        ("sv", "AEIOUYÅÄÖ"),
        ("tr", "AEIİOÖUÜ"),
        ("ru", "АЕЁИОУЫЭЮЯ"),
    ],
)
def test_vowels(name, vowels):
    rules = choose_rules(name, None)
    found = {name for tile, name in enumerate(rules.tiles.upper) if find_vowels(rules) >> tile & 1}
    assert found == set(vowels) & rules.values.keys()


@given(st.integers(0, 1000), st.integers(0, 100_000), st.lists(st.integers(0, 2), max_size=16))
def test_an_estimate_stays_within_bounds(points, bonus, leave):
    facts = {"tiles": [["A", points, 1000], ["B", 0, 0]], "bonus": bonus, "rack_size": 16}
    assert abs(value(choose_leaves(None, Rules("", facts)), bytes(sorted(leave)))) <= 1_000_000


def test_an_oversize_file_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.csv", "wb") as file:
        file.truncate(MAX_BYTES + 1)
    tracemalloc.start()
    try:
        with pytest.raises(wordindex.QueryError, match="over 256 MiB"):
            choose_leaves(tmp_path / "huge.csv", EN)
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("text", ["leave;value\nA;-1,5\n;", "A\t-1.5\t\n", "A,-1.5,\n,,"])
def test_a_table_from_a_spreadsheet(text):
    assert value(parse(text), b"\1") == -1500
