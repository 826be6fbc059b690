"""The move search holds little, can be stopped, and trusts no size that it is given."""

from itertools import product

import pytest
from capped import run_capped
from every_query import BOARD, WORDS

import wordindex
from wordindex.games.scrabble.equipment import equipment_for
from wordindex.games.scrabble.move_kernel import MoveGenerator
from wordindex.tiles.rules import Rules

OPEN_BOARD = "15/1E5A5E1/15/15/4R5N4/15/15/1I5T5S1/15/15/4E5A4/15/15/1S5E5D1/15 AES????/"


@pytest.fixture(scope="module")
def crowded(make_index):
    return make_index(["".join(word) for size in (2, 3, 4) for word in product("aez", repeat=size)])


def test_every_limit_gives_the_start_of_the_whole_list(crowded):
    position = crowded.position(OPEN_BOARD, rack="AZ??")
    every = crowded.moves(position)
    # Enough that those past the limit are dropped several times on the way.
    assert crowded.count_moves(position) == len(every) > 10_000
    for limit in (1, 2, 200, 201, 2048, 2049, len(every) - 1, len(every) + 1):
        assert crowded.moves(position, limit=limit) == every[:limit]


def test_many_ties_are_dropped_in_order(crowded):
    worthless = Rules("own", {"tiles": [[tile, 0, 9] for tile in wordindex.read_rules().values]})
    position = crowded.position(OPEN_BOARD, rack="????", rules=worthless)
    every = crowded.moves(position)
    assert len(every) > 4096 and every[0].score == 0
    assert crowded.moves(position, limit=300) == every[:300]


def count_and_limit(index):
    assert index.count_moves(OPEN_BOARD) > 3_000_000
    assert len(index.moves(OPEN_BOARD, limit=201)) == 201
    assert len(index.moves(OPEN_BOARD, limit=100_000)) == 100_000
    for search in (index.moves, index.count_moves):
        with pytest.raises(wordindex.QueryTimeoutError):
            search(OPEN_BOARD, timeout=0.001)


def test_millions_of_moves_are_counted_and_limited_in_little_memory(
    make_index, data_file, compiled
):
    if not compiled:
        pytest.skip("too slow to interpret")
    run_capped(count_and_limit, make_index(wordindex.read_words(data_file("enable1.txt"))))


@pytest.mark.parametrize("method", ["moves", "count_moves"])
def test_a_search_is_stopped_on_its_way(make_index, method):
    """Each word of 15 letters can be played with its blanks in thousands of ways."""
    index = make_index(["".join(start) + "a" * 5 for start in product("ae", repeat=10)])
    rules = Rules("own", {"rack_size": 16})
    with pytest.raises(ZeroDivisionError):
        search = getattr(index, method)
        search(None, rack="AAAAAAEE" + "?" * 8, rules=rules, progress=lambda *_: 1 / 0)


def test_rules_cannot_be_changed(make_index):
    position = make_index(WORDS).position(BOARD)
    with pytest.raises(AttributeError, match="write a rules file"):
        position.rules.rack_size = 60
    with pytest.raises(TypeError):
        position.rules.values["T"] = 2
    with pytest.raises(AttributeError):
        position.rules = wordindex.read_rules("de")


def test_a_position_given_other_rules_is_read_afresh(make_index, tmp_path):
    index = make_index(WORDS)
    (tmp_path / "small.toml").write_text('board = """\n. . .\n. . .\n. . ."""')
    position = index.position("3/3/3 TEA/", rules=tmp_path / "small.toml")
    with pytest.raises(wordindex.QueryError, match="needs 15 rows, and has 3"):
        index.moves(position, rules="en")
    position = index.position(BOARD)
    assert index.moves(position, rules="de") == index.moves(BOARD, rules="de") != index.moves(BOARD)


@pytest.mark.parametrize(("squares", "rack"), [(9, 7), (226, 7), (225, 59)])
def test_the_kernel_checks_sizes_itself(make_index, squares, rack):
    lexicon = make_index(WORDS)._lexicon
    equipment = equipment_for(lexicon, wordindex.read_rules(), lexicon.deadline)
    generator = MoveGenerator(equipment, lexicon.deadline)
    with pytest.raises(ValueError, match=r"expected .* got"):
        generator.set_position(bytes(squares), bytes(rack), lexicon.deadline)
