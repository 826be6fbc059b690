"""`review`, piped, as JSON and on a terminal."""

import json
import subprocess
import sys

import pytest
from test_cli_terminal import small_index, start  # noqa: F401

import wordindex
from wordindex.cli.terminal.style import width_of

REVIEW = "review", "--by", "equity"
GAME = """#player1 ann Ann\x1b[2J\tLee
#player2 bob Bob
>ann: ACTUUVV 8G CAT +10 10
>bob: AEINRST 8G ...T +7 7
#note oops
>bob: AEINRST -- -7 0
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    wordindex.build(["cat", "cats", "retains"], tmp_path / "few.widx")
    monkeypatch.setenv("WORDINDEX_INDEX", "few.widx")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.gcg").write_text(GAME)
    tiles = " ".join(wordindex.read_rules().values)
    (tmp_path / "flat.leaves").write_text(f"wordindex leaves 1\ntiles {tiles}\nvowels\n")


def review(*words, text=""):
    command = [sys.executable, "-m", "wordindex", *REVIEW, "--leaves", "flat.leaves", *words]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def test_piped():
    done = review("game.gcg")
    assert done.stdout.splitlines() == [
        "1\tAnn\\x1b[2J\\tLee\tACTUUVV\t8G CAT\t10\t10\t8G CAT\t10\t0.0\t",
        "2\tBob\tAEINRST\t8G (CAT)T\t7\t7\tJ2 RETAINS\t67\t67.0\tnot in the index: CATT; "
        "missed bingo: J2 RETAINS 67; withdrawal: Bob -7",
        "total\tAnn\\x1b[2J\\tLee\t10\t0.0\t0",
        "total\tBob\t0\t67.0\t1",
    ]
    warning = "warning: game.gcg, line 4: the score of 8G (CAT)T is 6, not 7\n"
    assert (done.returncode, done.stderr) == (0, warning)


def test_json():
    answer = json.loads(review("game.gcg", "--json").stdout)
    assert (answer["scores"], len(answer["warnings"])) == ([10, 0], 1)
    assert answer["results"][1] == {"player": "Bob", "score": 0, "lost": 67, "missed_bingos": 1}
    turn = answer["turns"][1]
    assert turn["best"] == {"move": "J2 RETAINS", "score": 67, "equity": 67}
    assert (turn["unknown"], turn["withdrawn"], turn["note"]) == (["CATT"], True, "oops")


def test_a_batch_names_files_and_goes_on_after_a_bad_one():
    done = review("-", text="flat.leaves\ngame.gcg\n")
    assert (done.returncode, done.stdout.count("game.gcg\t")) == (2, 4)
    assert "flat.leaves, line 1: a line of GCG starts with" in done.stderr


@pytest.mark.parametrize("width", [40, 60, 80])
def test_on_a_terminal(start, width):  # noqa: F811
    text = start(
        *REVIEW, "game.gcg", "--leaves", "flat.leaves", "-i", "few.widx", width=width
    ).read()
    assert "lost 67.0 in 1 turn, missed 1 bingo" in " ".join(text.split())
    assert "Lost is how far" in text
    assert "Ann\\x1b[2J" in text
    assert all(width_of(line) <= width for line in text.splitlines())


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+1", "@SUM(1)", '"=1+1"'])
def test_no_piped_cell_is_a_formula(tmp_path, name):
    (tmp_path / "game.gcg").write_text(f"#player1 a {name}\n#player2 b\n>a: QUUVVWW -QV +0 0")
    turn, total, _ = (line.split("\t") for line in review("game.gcg").stdout.splitlines())
    assert (turn[1], total[1], turn[3], turn[6][:2]) == (f"'{name}", f"'{name}", " -QV", " -")
    assert wordindex.open("few.widx").judge(None, turn[3], rack=turn[2]).legal


def test_the_lexicon_is_shown(tmp_path, start):  # noqa: F811
    (tmp_path / "game.gcg").write_text(f"#lexicon CSW21\n{GAME}")
    assert "played with CSW21" in review("game.gcg").stderr
    assert json.loads(review("game.gcg", "--json").stdout)["lexicon"] == "CSW21"
    assert "played with CSW21" in start(*REVIEW, "game.gcg", "-i", "few.widx").read()


@pytest.mark.parametrize("word", ["retains", "cats"])
def test_a_terminal_masks_an_offensive_best_move(tmp_path, start, word):  # noqa: F811
    wordindex.build(["cat", "cats", "retains"], "few.widx", tags={"offensive": ["cat", word]})
    text = start(*REVIEW, "game.gcg", "-i", "few.widx").read()
    assert (text.count("J2 ****"), "RETAINS" in text, "8G CAT" in text) == (2, False, True)
    assert "hides 1 move" in text
    assert review("game.gcg", "-i", "few.widx").stdout.count("J2 RETAINS") == 2


def test_by_simulation_it_has_the_chance_of_winning(run, screen, monkeypatch, tmp_path):
    (tmp_path / "game.gcg").write_text(GAME.partition("...T")[0] + "...S +6 6")
    monkeypatch.setattr("wordindex.games.scrabble.review._ROLLOUTS_A_TURN", 200)
    turns = json.loads(run("review", "game.gcg", "--json").stdout)["turns"]
    rows = [line.split("\t") for line in run("review", "game.gcg").stdout.splitlines()]
    assert [list(map(float, row[10:])) for row in rows[:2]] == [
        [turn["win"], turn["win_lost"]] for turn in turns
    ]
    assert (turns[1]["best"]["move"], turns[1]["lost"] > 30) == ("J2 RETAINS", True)
    text = screen("review", "game.gcg", width=60)
    assert all(part in text for part in ("Win", "the best move wins", "turn by turn", "█"))
