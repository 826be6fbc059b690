"""Learning leave values: the regression against an obvious one, and `learn` as users meet it."""

import json
import os
import sys
import threading
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scrabble_leaves import terms_of, value

import wordindex
from wordindex.base.deadline import Deadline
from wordindex.games.scrabble.learning import fit, terms_to_learn
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.leaves import TERMS, Leaves, within_reach
from wordindex.games.scrabble.regression_kernel import SHIFT, STAGES, Sums
from wordindex.tiles.rules import Rules, choose_rules

# No word has a V.
WORDS = ["at", "ta", "aa", "tat", "tata", "att", "acha", "chat", "tach", "cha"]
RULES = """rack_size = 3
bonus = 10
blanks = 1
board = [". . . . .", ". . . . .", ". . 2W . .", ". . . . .", ". . . . ."]
[tiles]
A = { value = 1, count = 7 }
T = { value = 2, count = 5 }
CH = { value = 3, count = 2 }
V = { value = 4, count = 2 }
"""
FIVE = Rules("five", {"tiles": [["A", 1, 9], ["B", 1, 9], ["C", 1, 9]], "rack_size": 5})
A_IS_A_VOWEL = 0b10


@pytest.fixture
def index(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tiny.toml").write_text(RULES)
    wordindex.build(WORDS, "few.widx", digraphs="ch")
    return wordindex.open("few.widx")


def learn(index, path="out.leaves", **options):
    index.learn_leaves(path, **{"rules": "tiny.toml", "games": 12, "seed": 1} | options)
    with open(path, encoding="utf-8") as file:
        return file.read()


@given(
    st.lists(
        st.tuples(
            st.integers(0, 5),
            st.integers(-SHIFT, 2**31 - 1),
            st.lists(st.integers(0, 3), min_size=5, max_size=5),
        ),
        max_size=STAGES + 3,
    ),
    st.builds(Random, st.integers()),
)
def test_the_sums_are_those_of_every_sample(turns, chance):
    terms = terms_to_learn(FIVE)
    sums = Sums(terms, A_IS_A_VOWEL, 5)
    sums.add_game([number for kept, equity, rack in turns for number in (kept, equity, *rack)])
    vector = [chance.randint(-(2**20), 2**20) for _ in range(STAGES + len(terms))]
    right, products = [0] * len(vector), [0] * len(vector)
    for turn, (kept, equity, rack) in enumerate(turns):
        for size in [*range(kept, 5), *[kept] * (kept < 5)]:
            sample = [
                STAGES + terms.index(t) for t in terms_of(rack[:size], A_IS_A_VOWEL) if t in terms
            ]
            sample.append(min(turn, STAGES - 1))
            for unknown in sample:
                right[unknown] += equity + SHIFT
                products[unknown] += sum(vector[other] for other in sample)
    packed = b"".join(n.to_bytes(4, sys.byteorder, signed=True) for n in vector)
    assert (sums.right_side(), sums.times(packed)) == (right, products)


def test_the_fit_finds_values_that_were_planted():
    def worth(leave):
        return 9000 * leave.count(0) - 4000 * leave.count(2) + 3000 * ({1, 3} <= set(leave))

    terms = terms_to_learn(FIVE)
    sums = Sums(terms, A_IS_A_VOWEL, 5)
    racks = [rack for rack in product(range(4), repeat=4) if rack.count(0) <= 2]
    chance = Random(1)
    for rack in racks * 25:
        sums.add_game([4, 30_000 + worth(rack), *rack, chance.randrange(4)])
    points = fit(sums, terms, bytes(4 * TERMS), Deadline(""))
    leaves = Leaves(within_reach(points, FIVE), A_IS_A_VOWEL)
    errors = [value(leaves, bytes(sorted(rack))) - worth(rack) for rack in racks]
    assert max(errors) - min(errors) < 3000 < max(map(worth, racks)) / 5


def test_it_learns_that_a_tile_in_no_word_is_bad(index):
    text = learn(index, games=60)
    assert "# Made by: wordindex learn --rules tiny.toml --games 60 --seed 1\n" in text
    assert "# From: few.widx, with 10 words\n" in text
    blank, a, t, _, v = (
        value(choose_leaves("out.leaves", choose_rules("tiny.toml", None)), bytes([tile]))
        for tile in range(5)
    )
    assert v < -2000 < min(blank, a, t)


def test_a_seed_gives_one_file_on_any_number_of_cores(index, monkeypatch):
    texts = set()
    for cores, seed in ((1, 1), (5, "1"), (None, 1)):
        monkeypatch.setattr(os, "cpu_count", lambda cores=cores: cores)
        texts.add(learn(index, seed=seed))
    assert len(texts) == 1
    assert learn(index, seed=2).partition("tiles")[2] != texts.pop().partition("tiles")[2]


def test_a_file_names_the_seed_that_was_drawn(index):
    text = learn(index, seed=None)
    assert learn(index, seed=text.partition("--seed ")[2].split()[0]) == text


def test_progress_rises_to_the_end(index):
    shares = []
    learn(index, progress=lambda stage, done: shares.append(done))
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] == 1


@pytest.mark.parametrize("how", ["Ctrl-C", "close", "timeout"])
def test_stopping_leaves_the_old_file_and_no_thread(index, tmp_path, how):
    def interrupt(stage, done):
        raise KeyboardInterrupt

    options, error = {
        "Ctrl-C": ({"progress": interrupt}, KeyboardInterrupt),
        "close": ({"progress": lambda *_: index.close()}, wordindex.IndexFileError),
        "timeout": ({"timeout": 0.05}, wordindex.QueryTimeoutError),
    }[how]
    old, files, running = learn(index), set(os.listdir()), set(threading.enumerate())
    with pytest.raises(error):
        learn(index, games=10_000_000, **options)
    assert (tmp_path / "out.leaves").read_text() == old
    assert set(os.listdir()) == files
    assert set(threading.enumerate()) <= running


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"path": "tiny.toml"}, "it exists and is no untouched file"),
        ({"path": "few.widx"}, "it exists and is no untouched file"),
        ({"path": "no/out.leaves"}, "there is no folder"),
        ({"path": "."}, "it is a folder"),
        ({"path": 3}, "not int"),
        ({"games": 0}, "games must be from 1 to 10,000,000"),
        ({"games": "9"}, "games must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"seed": "a" * 30_000}, "the limit is 20,000"),
    ],
)
def test_it_refuses_before_any_game(index, options, message):
    with pytest.raises(wordindex.WordIndexError, match=message):
        learn(index, progress=lambda *_: pytest.fail("a game was played"), **options)


@pytest.mark.parametrize("ending", ["tournament", "wwf"])
def test_nothing_to_learn(index, make_index, tmp_path, ending):
    (tmp_path / "tiny.toml").write_text(f'ending = "{ending}"\n{RULES}')
    with pytest.raises(wordindex.QueryError, match="no player ever scored"):
        learn(make_index(["dog"], digraphs="ch"), games=2)
    (tmp_path / "tiny.toml").write_text("[tiles]\nA = 1\nT = 1\nCH = 2")
    with pytest.raises(wordindex.QueryError, match="5 tiles, so none is left to draw"):
        learn(index)


def test_the_command(index, run, tmp_path):
    words = "learn", "-i", "few.widx", "--rules", "tiny.toml", "--games", "12", "--seed", "1"
    done = run(*words, "-o", "mine.leaves", "--json")
    assert (json.loads(done.stdout), done.returncode) == ({"leaves": "mine.leaves"}, 0)
    assert (tmp_path / "mine.leaves").read_text() == learn(index)
    done = run(*words)
    assert (done.returncode, "name it with -o" in done.stderr) == (2, True)


EDITS = {
    "a value": lambda text: text.replace("tile A ", "tile A 1 2 3 #"),
    "a note at the end": lambda text: text + "# mine\n",
    "no checksum, as in release 1.1.0": lambda text: text.rpartition("\n#")[0],
    "by hand": lambda _: "wordindex leaves 1\ntiles ? A T CH V\nvowels A\n",
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_file_is_read_but_never_replaced(index, tmp_path, edit):
    path, edited = tmp_path / "out.leaves", EDITS[edit](learn(index)).encode()
    with pytest.raises(wordindex.IndexFileError, match="no untouched file"):
        learn(index, progress=lambda *_: path.write_bytes(edited))
    with pytest.raises(wordindex.IndexFileError, match="no untouched file"):
        learn(index, progress=lambda *_: pytest.fail("a game was played"))
    assert path.read_bytes() == edited
    assert index.moves(None, rack="AT", rules="tiny.toml", by="equity", leaves=path)


def test_a_file_is_replaced_only_for_the_same_rules(index, tmp_path):
    (tmp_path / "out.leaves").touch()
    (tmp_path / "same.toml").write_text(RULES)
    assert learn(index) != (last := learn(index, rules="same.toml", seed=2))
    (tmp_path / "same.toml").write_text(RULES.replace("bonus = 10", "bonus = 11"))
    with pytest.raises(wordindex.IndexFileError, match=r"wrote for the same\.toml rules"):
        learn(index, rules="same.toml")
    assert (tmp_path / "out.leaves").read_text() == last
