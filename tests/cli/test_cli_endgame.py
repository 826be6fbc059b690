"""`endgame`, piped, as JSON and on a terminal."""

import json

import pytest
from every_query import ENDGAME

import wordindex

WORDS = ["aa", "ea", "acai", "auld", "sonly", "es", "lex", "ad"]


@pytest.fixture
def asked(tmp_path):
    wordindex.build(WORDS, tmp_path / "few.widx", tags={"offensive": ["acai"]})
    solved = wordindex.open(tmp_path / "few.widx").endgame(ENDGAME, threads=1)
    return solved, ("endgame", ENDGAME, "--threads", "1", "-i", tmp_path / "few.widx")


def test_piped_and_as_json(run, asked):
    solved, words = asked
    moves = [f"{move}\t{move.score}" for move in solved.moves]
    assert run(*words).stdout.splitlines() == [*moves, f"spread\t{solved.spread}\tproved"]
    answer = json.loads(run(*words, "--json").stdout)
    assert [move["move"] for move in answer["results"]] == list(map(str, solved.moves))
    assert (answer["spread"], answer["exact"]) == (solved.spread, True)


def test_a_terminal_shows_the_best_line_that_offends_nobody(run, screen, asked):
    solved, words = asked
    assert "acai" in [word for move in solved.moves for word in move.words]
    decent = json.loads(run(*words, "--hide", "offensive", "--json").stdout)
    text = screen(*words)
    assert "A(C)AI" not in text
    assert f"spread {decent['spread']:+}, proved, you lose by {48 - decent['spread']}" in text
    assert "The opponent holds E L N O S Y" in text
    assert "offensive" in text


@pytest.mark.parametrize(("ending", "named"), [("tournament", True), ("wwf", False)])
def test_no_winner_is_named_where_the_scores_would_stand(screen, asked, tmp_path, ending, named):
    rules = tmp_path / "stuck.toml"
    tiles = "A = 1\nE = 1\nQ = 10\nV = 4"
    rules.write_text(f'ending = "{ending}"\nblanks = 0\nboard = ". ."\n[tiles]\n{tiles}\n')
    text = screen("endgame", "EA Q/V 12/10", "--rules", rules, *asked[1][2:])
    assert "spread -6, proved" in text
    assert ("you lose by 4" in text) == named


def test_tiles_in_the_bag_are_an_error(run, asked):
    done = run(*asked[1], "--rack", "AAA")
    assert (done.returncode, done.stdout) == (2, "")
    assert "the bag still has 3" in done.stderr
