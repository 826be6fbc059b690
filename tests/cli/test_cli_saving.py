"""`judge --save` keeps a game's board in its file."""

import os
import threading

import pytest
from test_cli_terminal import EMPTY_BOARD

import wordindex


@pytest.fixture
def index(tmp_path, monkeypatch):
    wordindex.build(["cat", "cats", "so"], tmp_path / "few.widx")
    monkeypatch.setenv("WORDINDEX_INDEX", "few.widx")
    with wordindex.open(tmp_path / "few.widx") as opened:
        yield opened


def test_a_game_is_started_and_goes_on(index, run, tmp_path):
    board, position = tmp_path / "game.txt", index.position()
    for move in ("8G CaT", "J8 SO"):
        assert run("judge", "game.txt", move, "--save").stdout.startswith("legal")
        position = index.play(position, move)
        assert index.position(board).rows == position.rows
    assert " 8 . . . . . . C a T S . . . . ." in board.read_text().splitlines()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_comments_are_kept(index, run, tmp_path, encoding):
    board = tmp_path / "game.txt"
    board.write_text("\n".join([*["." * 15] * 15, "# Zoë | 0"]), encoding=encoding)
    assert run("judge", "game.txt", "8G CAT", "--save").returncode == 0
    assert board.read_text("utf-8").startswith("# Zoë | 0\n   A B C")


def test_tiles_of_several_letters_are_read_back(run, tmp_path):
    options = {"lang": "es", "fold_accents": True, "digraphs": ["ch", "ll", "rr"]}
    wordindex.build(["chollo"], tmp_path / "es.widx", **options)
    run("judge", "game.txt", "H7 [CH]O[ll]O", "--save", "-i", "es.widx")
    with wordindex.open(tmp_path / "es.widx") as index:
        column = [row[7] for row in index.position(tmp_path / "game.txt").rows]
    assert column[6:10] == ["CH", "O", "ll", "O"]


@pytest.mark.parametrize("move", ["8G TAC", "1A CAT", "pass"])
def test_a_move_that_places_nothing_writes_nothing(index, run, tmp_path, move):
    assert run("judge", "game.txt", move, "--save").returncode == (move != "pass")
    assert not (tmp_path / "game.txt").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{EMPTY_BOARD} CAT/ 12/40 0\n", "would lose what else game.txt holds"),
        ("".join(f"{n:>2}|{'. ' * 15}| Ann\n" for n in range(1, 16)), "would lose"),
        ("my shopping\nlist\n", "2 rows, not 15"),
    ],
)
def test_a_file_that_holds_more_than_a_board_is_left_alone(index, run, tmp_path, text, cause):
    (tmp_path / "game.txt").write_text(text)
    done = run("judge", "game.txt", "8G CAT", "--save")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert (tmp_path / "game.txt").read_text() == text


@pytest.mark.parametrize("words", [(EMPTY_BOARD, "8G CAT"), ("game.txt", "-"), ("a.cgp", "8G CAT")])
def test_it_needs_a_text_file_and_one_move(index, run, tmp_path, words):
    done = run("judge", *words, "--save", input="8G CAT\n")
    assert done.returncode == 2
    assert [path.name for path in tmp_path.glob("*.[tc]??")] == []


def test_a_read_only_board_is_left_alone(index, run, tmp_path):
    board, text = tmp_path / "game.txt", ("." * 15 + "\n") * 15
    board.write_text(text)
    board.chmod(0o444)
    done = run("judge", "game.txt", "8G CAT", "--save")
    assert (done.returncode, board.read_text()) == (2, text)
    assert "read-only" in done.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_pipe_is_not_read_again(index, run, tmp_path):
    os.mkfifo(board := tmp_path / "game.txt")
    threading.Thread(target=board.write_text, args=[("." * 15 + "\n") * 15], daemon=True).start()
    done = run("judge", "game.txt", "8G CAT", "--save")
    assert done.returncode == 2
    assert "no ordinary file" in done.stderr


def test_a_board_that_could_not_be_read_back_is_not_written(index, run, tmp_path):
    done = run("judge", "game.txt", "8G cat", "--rack", "???", "--save")
    assert done.returncode == 2
    assert "cannot be read" in done.stderr
    assert not (tmp_path / "game.txt").exists()
