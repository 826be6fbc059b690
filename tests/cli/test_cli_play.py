"""`play`, from piped lines and at a terminal."""

import io
import re
import sys
from itertools import product
from pathlib import Path

import pytest

import wordindex

SEED = "--seed", "1"


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(["".join(word) for size in (2, 3) for word in product("aeiot", repeat=size)])


@pytest.fixture(autouse=True)
def current(index, monkeypatch):
    monkeypatch.setenv("WORDINDEX_INDEX", str(index.info().path))
    monkeypatch.setattr("wordindex.games.scrabble.opponent._ROLLOUTS", 8)


@pytest.fixture
def first(index):
    """A first move, in lower case."""
    return index.game(seed=1).computer_move().notation.lower()


@pytest.fixture
def sit(screen, monkeypatch):
    """Each screen of a game at a terminal. A line that is an exception is raised at the prompt."""

    def screens(lines, *options, **size):
        lines, keyboard = iter([*lines, EOFError]), io.StringIO()
        keyboard.isatty = lambda: True

        def prompt(_):
            if isinstance(line := next(lines), str):
                return line
            raise line

        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr("builtins.input", prompt)
        monkeypatch.setattr("wordindex.cli.dispatch.abandon", lambda _: None)
        text = screen("play", *SEED, *options, **size)
        return re.sub("\x1b\\[[0-9;]*m", "", text).split("\x1b[H\x1b[J")[1:]

    return screens


def test_a_game_in_two_sittings_is_the_game_in_one(run, tmp_path, first):
    run("play", *SEED, "--level", 2, "--save", "one.gcg", input=f"{first}\npass\npass\n")
    run("play", *SEED, "--level", 2, "--save", "two.gcg", input=f"{first}\nquit\npass\n")
    done = run("play", "--save", "two.gcg", input="hint\nshuffle\npass\npass\npass\nundo")
    assert (tmp_path / "one.gcg").read_text() == (tmp_path / "two.gcg").read_text()
    assert (tmp_path / "one.gcg").read_text().count(">Computer") == 3
    assert done.returncode == 0 and "Hint: " in done.stdout and "\x1b" not in done.stdout


def test_a_mistake_costs_no_turn(run, index, tmp_path):
    lines = b"8h zzzz\nwhat\nundo\nsave\nexchange\n\xff\n\n"
    done = run("play", *SEED, "--save", "game.gcg", input=lines)
    assert done.stderr.count("wordindex: ") == 5 and "not on the rack: Z" in done.stderr
    assert (done.returncode, index.game(resume=tmp_path / "game.gcg").moves) == (0, ())


def test_the_end_brings_a_review(run, make_index, monkeypatch):
    monkeypatch.setattr("wordindex.games.scrabble.review._ROLLOUTS_A_TURN", 20)
    done = run("play", *SEED, "-i", make_index(["zzzzz"]).info().path, input="pass\n" * 3)
    assert re.search(r"The computer exchanged \d\.", done.stdout)
    assert "Tiles left count" in done.stdout and "\ntotal\tComputer\t" in done.stdout


@pytest.mark.parametrize("text", ["my notes", "#player1 a a\n#player2 b b\n"])
def test_another_file_is_left_alone(run, tmp_path, text):
    (tmp_path / "mine.gcg").write_text(text)
    done = run("play", "--save", "mine.gcg", input="pass\n")
    assert (done.returncode, done.stdout) == (2, "") and "The file is unchanged" in done.stderr
    assert "exists already" in run("play", input="save mine.gcg\n").stderr
    assert (tmp_path / "mine.gcg").read_text() == text


@pytest.mark.parametrize("options", [("--level", 0), ("--level", 6), ("--save", "no/game.gcg")])
def test_bad_options_are_refused_before_the_game(run, options):
    done = run("play", *options)
    assert (done.returncode, done.stdout) == (2, "")


def test_every_screen_fits_and_hides_the_other_rack(sit, index, first):
    screens = sit(["help", "hint", "8h zzz", first, "shuffle", "undo"], "--save", "game.gcg")
    for lines in map(str.splitlines, screens[:-1]):
        assert len(lines) < 24 and max(map(len, lines)) <= 80
    assert "Unseen: 93, with 86 in the bag" in screens[0]
    assert re.findall("[A-Z?]", screens[0].splitlines()[17]) == sorted(
        index.game(seed=1).racks[0], key=lambda tile: (tile == "?", tile)
    )
    assert screens[-1].splitlines()[:18] == screens[0].splitlines()[:18]


@pytest.mark.parametrize("ending", [KeyboardInterrupt, EOFError, "quit"])
def test_leaving_a_terminal_loses_no_game(sit, index, first, ending):
    path = sit([first, ending])[-1].split("--save ")[1].strip()
    assert len(index.game(resume=Path(path)).moves) == 2


def test_ctrl_c_while_the_computer_thinks(run, sit, index, tmp_path, first, monkeypatch):
    def interrupted(game):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(wordindex.Game, "computer_move", interrupted)
        sit([first], "--save", "game.gcg")
    assert len(index.game(resume=tmp_path / "game.gcg").moves) == 1
    assert "The computer played" in run("play", "--save", "game.gcg").stdout
