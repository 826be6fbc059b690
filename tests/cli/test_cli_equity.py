"""`moves --by equity`, piped and on a terminal."""

import json

import pytest
from test_cli_screens import assert_fits
from test_cli_terminal import EMPTY_BOARD, small_index, start  # noqa: F401

import wordindex

WORDS = ["dui", "id", "lid", "at", "sat", "tas"]
POOR_RACK = f"{EMPTY_BOARD} DIIIILU/"
# A bag of six tiles is empty once the racks are drawn.
TINY_RULES = 'rack_size = 3\nboard = [". . . . ."]\nblanks = 0\n[tiles]\n' + "".join(
    f"{tile} = {{ value = {value}, count = 2 }}\n" for tile, value in zip("ATV", "124", strict=True)
)
TABLE = ("--leaves", "leaves.csv")
BY_TABLE = ("--by", "equity", *TABLE)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    wordindex.build(WORDS, tmp_path / "few.widx")
    monkeypatch.setenv("WORDINDEX_INDEX", "few.widx")
    (tmp_path / "leaves.csv").write_text("DL,20.5\nIIIL,-30\nIIIU,-31\nIIILU,2.25\n")
    (tmp_path / "tiny.toml").write_text(TINY_RULES)


@pytest.fixture
def show(start):  # noqa: F811
    return lambda *words, index="few.widx": start("moves", *words, "-i", index).read().splitlines()


def test_equity_is_a_third_column(run):
    done = run("moves", POOR_RACK, *BY_TABLE, "--limit", "3")
    best, *rest = done.stdout.splitlines()
    assert best == "-IIIIU\t0\t20.500"
    assert sorted(rest) == ["8G ID\t6\t8.250", "8H ID\t6\t8.250"]
    assert (done.stderr, done.returncode) == ("", 0)


def test_by_score_is_the_default(run):
    by_score = run("moves", POOR_RACK, "--by", "score").stdout
    assert by_score == run("moves", POOR_RACK).stdout
    assert {line.count("\t") for line in by_score.splitlines()} == {1}


def test_an_exchange_in_json(run):
    exchange, play = json.loads(run("moves", POOR_RACK, *BY_TABLE, "--json").stdout)["results"][:2]
    assert exchange == {
        "move": "-IIIIU",
        "word": None,
        "score": 0,
        "words": [],
        "tiles": [],
        "leave": ["D", "L"],
        "equity": 20.5,
    }
    assert (play["word"], play["equity"]) == ("id", 8.25)


def test_the_count_includes_exchanges(run):
    plays = int(run("moves", POOR_RACK, "--count").stdout)
    every = run("moves", POOR_RACK, *BY_TABLE, "--limit", "0").stdout.splitlines()
    count = int(run("moves", POOR_RACK, *BY_TABLE, "--count").stdout)
    assert count == len(every) == plays + 2 * 5 * 2 * 2 - 1


def test_a_pass_when_there_is_nothing_else(run, show):
    stuck = ("TAT2 VV/", "--rules", "tiny.toml")
    done = run("moves", *stuck, "--by", "equity")
    assert (done.stdout, done.returncode) == ("-\t0\t-26.000\n", 0)
    screen = "\n".join(show(*stuck, "--by", "equity"))
    assert "-26.0   pass  -  leaves VV" in screen
    assert "equity" not in "".join(show(*stuck))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (TABLE, "needs --by equity"),
        (("--by", "score", *TABLE), "needs --by equity"),
        (("--by", "luck"), "equity"),
        (("--by", "equity", "--leaves", "absent.csv"), "absent.csv"),
        (("--by", "equity", "--leaves", "absent.csv", "--count"), "absent.csv"),
    ],
)
def test_bad_options_are_refused(run, options, cause):
    done = run("moves", POOR_RACK, *options)
    assert (done.stdout, done.returncode) == ("", 2)
    assert cause in done.stderr


def test_an_estimate_is_noted_once_in_a_batch(run):
    done = run("moves", "-", "--rules", "tiny.toml", "--by", "equity", input="5 ATV/\n5 AAT/\n")
    assert done.returncode == 0
    assert done.stderr.count("learn") == len(done.stderr.splitlines()) == 1
    assert run("moves", "5 ATV/", "--rules", "tiny.toml").stderr == ""
    assert run("moves", POOR_RACK, "--by", "equity").stderr == ""


def test_a_screen_by_equity(show):
    lines = show(POOR_RACK, *BY_TABLE)
    assert_fits(lines, (80, 24))
    assert [line[:2] for line in lines[1:16]] == [f"{row:>2}" for row in range(1, 16)]
    assert lines[0].endswith("equity  score")
    assert lines[1].split()[-5:] == ["20.5", "exch.", "-IIIIU", "leaves", "DL"]
    assert "(" not in lines[8]


def test_a_screen_by_score_names_a_better_move(show, run):
    best = run("moves", POOR_RACK, "--by", "equity").stdout.split("\t")[0]
    lines = show(POOR_RACK)
    assert_fits(lines, (80, 24))
    assert [line[:2] for line in lines[1:16]] == [f"{row:>2}" for row in range(1, 16)]
    assert lines[-2].startswith(f"Best by equity: {best}, an exchange, ")


def test_no_other_move_is_named_when_the_highest_score_is_as_good(show):
    lines = show("5 AT/", "--rules", "tiny.toml")
    assert "1C AT  all tiles" in "".join(lines)
    assert "equity" not in "".join(lines)


def test_an_offensive_word_is_not_advised(show, tmp_path):
    words = ["at", "retains"]
    wordindex.build(words, tmp_path / "rude.widx", tags={"offensive": ["retains"]})
    screen = "".join(show(f"{EMPTY_BOARD} RETAINS/", index="rude.widx"))
    assert "8H AT" in screen
    assert "RETAINS" not in screen


def test_a_first_move_needs_no_board(run, make_index):
    path = make_index(["at"]).info().path
    assert run("moves", "--rack", "TA", "--limit", "1", "-i", path).stdout == "8H AT\t4\n"
    assert "the position is empty" in run("moves", "-i", path).stderr
