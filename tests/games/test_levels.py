"""Every level is a true crossword of its own tiles' words, and levels get harder."""

import re
from itertools import permutations
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordindex import QueryError


def check(index, level):
    squares = index.grid_cells("/".join(level.rows))
    assert max(len(squares), len(squares[0])) <= 10
    lines = (
        " ".join(each or "." for each in line) for line in (*squares, *zip(*squares, strict=True))
    )
    runs = [run.split() for line in lines for run in line.split(".")]
    words = sorted("".join(run) for run in runs if len(run) > 1)
    assert (
        words == sorted(set(map(index.key, level.answers))) == sorted(map(index.key, level.answers))
    )

    left = {(y, x) for y, row in enumerate(squares) for x, each in enumerate(row) if each}
    reached = [left.pop()]
    for y, x in reached:
        near = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
        reached += near
        left -= near
    assert not left

    rude = [tag for tag in ("offensive", "adult") if index.info().tags.get(tag)]
    assert sorted(level.answers + level.bonus) == sorted(index.rack(level.query, hide=rude))
    assert set(level.answers) & set(index.anagram(level.query))
    assert level.query not in words


def test_the_built_in_list(builtin):
    levels = builtin.levels(200, seed="a")
    for level in levels:
        check(builtin, level)
    tiles = ["".join(sorted(level.query)) for level in levels]
    assert len(set(tiles)) == 200
    assert not {each.replace("s", "", 1) for each in tiles if "s" in each} & set(tiles)
    steps = [(len(level.query), len(level.answers)) for level in levels]
    assert steps == sorted(steps)
    assert {size for size, _ in steps} == {3, 4, 5, 6, 7}
    ranks = [max(builtin.entry(word).rank for word in level.answers) for level in levels]
    assert fmean(ranks[:30]) < fmean(ranks[-30:])
    assert builtin.levels(5, seed=1) == builtin.levels(5, seed="1") != builtin.levels(5, seed=2)
    assert [len(level.query) for level in builtin.levels(2)] == [3, 7]
    assert [len(level.query) for level in builtin.levels(2, min_length=4, max_length=6)] == [4, 6]


@given(st.sets(st.text("bcds", min_size=3, max_size=7), min_size=1, max_size=40), st.integers(0, 9))
def test_it_makes_as_many_as_it_says(make_index, words, seed):
    index = make_index(words)
    possible = {
        "".join(sorted(word))
        for word in words
        if len(index.rack(word)) > 1 and not words.issuperset(map("".join, permutations(word)))
    }
    with pytest.raises(QueryError, match=f"can make {len(possible)} level"):
        index.levels(len(possible) + 1, seed=seed)
    for n in {len(possible), len(possible) // 2} - {0}:
        levels = index.levels(n, seed=seed)
        assert (
            len({"".join(sorted(level.query)) for level in levels} & possible) == n == len(levels)
        )
        for level in levels:
            check(index, level)


def test_digraphs_and_accents(make_index):
    words = ["chacal", "cacha", "chal", "cal", "ala", "alá", "acá", "hache", "eché", "che", "leche"]
    index = make_index([*words, "hache", "hacha", "chah"], digraphs="ch", fold_accents=True)
    with pytest.raises(QueryError, match="can make") as refusal:
        index.levels(99)
    for seed in range(5):
        for level in index.levels(int(re.search(r"make (\d+)", str(refusal.value))[1]), seed=seed):
            check(index, level)


def test_no_rude_word_shows(make_index):
    words = ["planet", "plane", "plant", "late", "tale", "ant", "pelt", "lept", "let", "pet"]
    index = make_index(words, tags={"adult": ["ant"], "offensive": ["lept"]})
    with pytest.raises(QueryError, match="can make 2 levels"):
        index.levels(3)
    for seed in range(20):
        for level in index.levels(2, seed=seed):
            check(index, level)
            assert "plant" not in level.answers
            assert not re.search("ant|tna|lept|tpel", level.query * 2)


@pytest.mark.parametrize("n", [0, -1, "3", 2.5, None, 10**30])
def test_a_bad_number(make_index, n):
    with pytest.raises(QueryError, match="level"):
        make_index(["tea", "eat"]).levels(n)


def test_a_crossword_shows_no_rude_word_that_the_index_lacks(make_index):
    index = make_index(["grape", "pager", "page", "gear", "reap"])
    (level,) = index.levels(1, seed=1)
    assert "pager" in level.answers
    assert "grape" in level.bonus
