"""Keeping a Scrabble board through a game, and going over the game afterwards."""

import re

import pytest
from test_cli_terminal import small_index, start  # noqa: F401

import wordindex
from wordindex.cli.shell.line_editor import completions

# Seven tiles, so that two racks of two leave three in the bag.
RULES = 'rack_size = 2\nboard = [". . . . ."]\nblanks = 1\n[tiles]\n' + "".join(
    f"{tile} = {{ value = 1, count = 2 }}\n" for tile in "ATM"
)


@pytest.fixture
def show(start):  # noqa: F811
    return lambda *words: start(*words).read().splitlines()


@pytest.mark.parametrize(("rules", "side"), [("en", 15), ("super", 21)])
def test_a_missing_board_is_offered_empty(show, run, tmp_path, rules, side):
    query = ["moves", "board.txt", "--rack", "AT", "--rules", rules]
    lines = show(*query)
    assert "No such file" in lines[0]
    assert len(run(*query).stderr.splitlines()) == 1
    (tmp_path / "board.txt").write_text("\n".join(lines[-side - 1 :]))
    assert run(*query).stdout == run("moves", *query[2:]).stdout != ""


def test_the_rows_that_judge_draws_are_a_board(show, run, tmp_path, monkeypatch):
    monkeypatch.delenv("NO_COLOR")
    (tmp_path / "board.txt").write_text(("." * 15 + "\n") * 15)
    rows = show("judge", "board.txt", "H7 NaME")[1:16]
    (tmp_path / "board.txt").write_text(re.sub(r"\x1b\[[\d;]+m", "", "\n".join(rows)))
    assert run("judge", "board.txt", "8H (A)T").stdout == "legal\t1\tat\n"


@pytest.mark.parametrize(
    ("position", "unseen"),
    [
        ("5 AT/", []),
        ("2A2 AT/", ["Unseen, 2 of them in the bag: T M M ?"]),
        ("1AtM1 AT/", ["Unseen, with the bag empty: T M"]),
        ("AAAT1 MT/", []),
    ],
)
def test_the_last_tiles_are_tracked(show, tmp_path, position, unseen):
    (tmp_path / "tiny.toml").write_text(RULES)
    lines = show("moves", position, "--rules", "tiny.toml")
    assert [line for line in lines if line.startswith("Unseen")] == unseen


def test_one_move_is_the_best_move(show):
    assert show("moves", "--rack", "AT", "--limit", "1")[-1].startswith("the best move, ")


def test_a_review_of_partial_racks_offers_only_higher_scores(show, tmp_path):
    turns = [">a: AT 8G AT +4 4", ">b: AT - +0 0", ">a: EMN - +0 4", ">b: EMNQBCD - +0 0"]
    (tmp_path / "game.gcg").write_text("\n".join(["#player1 a A", "#player2 b B", *turns]))
    lines = show("review", "game.gcg", "--by", "equity")
    assert lines[1].split() == ["1", "A", "AT", "8G", "AT", "4", "4"]
    assert "(A)" in lines[3]
    assert lines[-2].endswith("; 1 turn not rated")


def test_words_of_one_score_have_it_once(show):
    assert show("anagram", "mea?", "--sort", "alpha")[:2] == [
        "4 letters  2 words, 5 points each",
        "  meaN   Name",
    ]


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("moves bo", ["board.txt "]),
        ("review ", ["board.txt ", "lists/"]),
        ("rack abc -i li", ["lists/"]),
        ("use lists/", ["lists/bo.widx "]),
        ("use nowhere/", []),
        ("check bo", ["bob"]),
        ("moves board.txt --by e", ["equity "]),
        ("moves board.txt --ra", ["--rack "]),
    ],
)
def test_tab_offers_files_where_one_is_due(tmp_path, monkeypatch, line, offers):
    (folder := tmp_path / "club" / "lists").mkdir(parents=True)
    monkeypatch.chdir(folder.parent)
    for name in ("board.txt", "both words.txt", ".hidden"):
        (folder.parent / name).touch()
    wordindex.build(["bob"], folder / "bo.widx")
    *before, text = line.split(" ")
    with wordindex.open(folder / "bo.widx") as index:
        assert completions(index, [], before, text) == offers
