"""Letter grids. `grid_score` sweeps a small board of single letters, and `grid` traces it."""

import random
import re
from itertools import permutations, product

import brute
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import ALPHABETS, case_of, filters, in_every_alphabet, keywords

import wordindex

SCORINGS = st.sampled_from(("boggle", "wordhunt"))


def boards(cells, longest_side=4):
    def of_size(size):
        row = st.lists(cells, min_size=size[1], max_size=size[1])
        return st.lists(row, min_size=size[0], max_size=size[0])

    return st.tuples(st.integers(1, longest_side), st.integers(2, longest_side)).flatmap(of_size)


def spaced(rows):
    return "".join(" ".join(row) + "/" for row in rows)


def assert_right(case, rows, scoring="boggle", chosen=None):
    """Gives the board's score."""
    model, board, chosen = case.model, spaced(rows), chosen or {}
    points = model.grid(rows, scoring)
    expected = model.listed(points, {"min_length": 3} | chosen, "length", points)
    found = case.index.grid(board, scoring=scoring, **keywords(chosen))
    assert [(each.word, each.score) for each in found] == [(w, points[w]) for w in expected]
    cells = model.cells(rows)
    assert all(brute.path_spells(each.path, model.letters[each.word], cells) for each in found)
    assert case.index.grid_score(board, scoring=scoring) == sum(points.values())
    return sum(points.values())


@in_every_alphabet
def test_grid(case, draw):
    single = [cell for cell in case.alphabet.common if " " not in cell]
    cells = st.sampled_from([*single * 4, single[0] + single[1], single[1] + "ж", "ж", "."])
    rows = draw(boards(cells))
    for _ in range(draw(st.integers(0, 2))):
        draw(st.sampled_from(rows))[draw(st.integers(0, len(rows[0]) - 1))] = "?"
    assert_right(case, rows, draw(SCORINGS), draw(filters(case)))


@pytest.fixture(scope="module", params=["ascii", "31-letters", "32-letters", "63-letters"])
def crowded(request):
    alphabet, chance = ALPHABETS[request.param], random.Random(1)
    words = ["".join(chance.choices("abeqt", k=chance.randint(1, 9))) for _ in range(150)]
    return case_of([*words, alphabet.rare or "a"], alphabet)


@given(boards(st.sampled_from("abeqt"), 9), SCORINGS, st.none() | st.integers(0, 6))
def test_sweeping_and_tracing_agree(crowded, rows, scoring, shortest):
    rows, options = rows[: 24 // len(rows[0])], {"scoring": scoring, "min_length": shortest}
    expected = sum(each.score for each in crowded.index.grid(spaced(rows), **options))
    plain = "/".join(map("".join, rows)) + "/" * (len(rows) == 1)
    assert crowded.index.grid_score(plain, **options) == expected


@pytest.fixture(
    scope="module", params=[{}, {"lang": "tr"}, {"punctuation": "keep"}, {"punctuation": "strip"}]
)
def typed_on(request, tmp_path_factory):
    """Any other reading of a board is likely to score differently here."""
    chance, path = random.Random(3), tmp_path_factory.mktemp("typed") / "words.widx"
    words = ["".join(chance.choices("abiı", k=chance.randint(1, 5))) for _ in range(300)]
    wordindex.build([*words, "a,b", "a.b"], path, **request.param)
    with wordindex.open(path) as index:
        yield index


@st.composite
def typed_boards(draw):
    rows = draw(boards(st.sampled_from("aabbiAABI.z")))
    gap = draw(st.sampled_from(["", "", " ", ",", ", ", "\t"]))
    between = draw(st.sampled_from(["", "/", " / ", "\n", "\r\n", " ", ","]))
    text = between.join(map(gap.join, rows))
    for _ in range(draw(st.integers(0, 2))):
        place = draw(st.sampled_from([0, len(text)]) | st.integers(0, len(text)))
        text = text[:place] + draw(st.sampled_from("/\n ,a-")) + text[place:]
    return text


@given(typed_boards() | st.text("aB./\n ,", max_size=12))
def test_the_sweep_reads_a_board_as_grid_does(typed_on, board):
    try:
        expected = sum(each.score for each in typed_on.grid(board, min_length=1))
    except wordindex.QueryError as error:
        with pytest.raises(wordindex.QueryError, match=re.escape(str(error))):
            typed_on.grid_score(board, min_length=1)
    else:
        assert typed_on.grid_score(board, min_length=1) == expected


@pytest.mark.parametrize("shape", [(8, 8), (2, 8), (8, 2), (9, 7), (32, 32)])
def test_boards_at_the_edge_of_each_kernel(shape):
    chance, letters = random.Random(2), "abcdefghijklmnop"
    rows = [chance.choices(letters, k=shape[1]) for _ in range(shape[0])]
    words = ["".join(rows[-1][-3:]), "".join(row[-1] for row in rows[-4:]), "".join(rows[0][:7])]
    case = case_of([*words, letters, *("".join(chance.choices(letters, k=3)) for _ in range(20))])
    assert case.index.grid_score("/".join(map("".join, rows))) == assert_right(case, rows) > 0


@pytest.mark.parametrize("name", ["ascii", "63-letters"])
@pytest.mark.parametrize("longest", [9, 10, 11, 12, 13, 25])
def test_long_words_that_differ_only_near_the_start(name, longest):
    snake = "abcdefghijklmnopqrstuvwxy"
    rows = [list(snake[n : n + 5][:: -1 if n % 2 else 1]) for n in range(0, 25, 5)]
    words = [snake[:size] for size in range(3, longest + 1)] + [snake[::-1][:longest]]
    words += [word.replace("ef", "fe") for word in words] + [ALPHABETS[name].rare or "a"]
    case = case_of(words)
    expected = assert_right(case, rows, "wordhunt")
    assert case.index.grid_score("/".join(map("".join, rows)), scoring="wordhunt") == expected


def test_a_word_of_100_letters():
    case = case_of(["ab" * 50, "ab" * 49 + "a", "ab" * 25])
    assert assert_right(case, [["ab" * 25, "ab" * 24], ["a", "b"]], "wordhunt") == 96_600
    assert assert_right(case, [["ab" * 60, "ab" * 50]]) == 11


def test_more_words_than_the_first_table_holds(make_index):
    words = ["".join(letters) for letters in product("abcdefgh", repeat=4)]
    index = make_index(words)
    assert [each.word for each in index.grid("??/??")] == words
    assert index.grid_score("??/??") == 4096


def test_more_long_words_than_the_first_notes_hold():
    cells = ["a" * 24, "b" * 24, "c" * 24, "?"]
    orders = ["".join(order) for order in permutations(cells)]
    case = case_of([order.replace("?", letter) for order in orders for letter in "defghijk"])
    assert assert_right(case, [cells[:2], cells[2:]]) == 24 * 8 * 11


def test_more_paths_than_the_sweep_holds(make_index):
    assert make_index(["aaa", "aaaaaa"]).grid_score("a" * 25) == 4


@pytest.mark.parametrize(
    "board", ["ca/ts", "cats", "CA/TS/", "c a t s", "c a/t s", " ca / ts ", "ca\r\nts\r\n"]
)
def test_ways_to_write_a_board(make_index, board):
    index = make_index(["cats", "at"])
    assert index.grid(board) == [wordindex.GridWord("cats", 1, ((0, 0), (0, 1), (1, 0), (1, 1)))]
    assert index.grid_score(board) == 1


@pytest.mark.parametrize(("board", "expected"), [("a./bc", 1), ("a?/bc", 3)])
def test_a_hole_and_a_blank_mean_the_same_where_words_have_those_signs(make_index, board, expected):
    index = make_index(["abc", "a.b", "a?c"], punctuation="keep")
    assert index.grid_score(board) == len(index.grid(board)) == expected


@pytest.mark.parametrize("query", ["grid", "grid_score"])
@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("", "empty"),
        ("//", "empty"),
        ("cat", "square, and 3 cells"),
        ("cat/ca/cat", "row 2 .* 2 cells"),
        ("ca//ta", "row 2 .* 0 cells"),
        ("/ca/ta", "row 1 has 0"),
        ("cat cat cats", "/ between its rows"),
        ("c a?/t a", "mixes"),
        ("a" * 33 + "/", "32x32"),
        ("a" * 100_000, "32x32"),
        ("???/???", "limit is 5"),
        (["ca", "ta"], "must be a str"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_boards(make_index, query, board, cause):
    with pytest.raises(wordindex.QueryError, match=cause):
        getattr(make_index(["cat"]), query)(board)


@pytest.mark.parametrize("query", ["grid", "grid_score"])
def test_bad_options(make_index, query):
    ask = getattr(make_index(["cat"]), query)
    with pytest.raises(wordindex.QueryError, match="boggle, wordhunt"):
        ask("cata", scoring="scrabble")
    with pytest.raises(wordindex.QueryError, match="min_length"):
        ask("cata", min_length=-1)


def test_the_cells_of_a_board(make_index):
    assert make_index(["cat"]).grid_cells("C A t/Qu . ?") == (("c", "a", "t"), ("qu", "", "?"))
