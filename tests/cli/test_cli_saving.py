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


def sheet(separator, cell=str, labels=True, empty=""):
    def draw(rows):
        rows = [[empty if tile == "." else tile for tile in row] for row in rows]
        if labels:
            numbered = ([str(number), *row] for number, row in enumerate(rows, 1))
            rows = [["My game", *[""] * 15], [""] * 16, ["", *"ABCDEFGHIJKLMNO"], *numbered]
        return [separator.join(map(cell, row)) for row in rows]

    return draw


LAYOUTS = {
    "packed": lambda rows: [*rows[:7], "# Zoe\u0308 | 0", *rows[7:], "", "# end"],
    "premiums": lambda rows: [
        " ".join("='\"-"[at % 4] if tile == "." else tile for at, tile in enumerate(row))
        for row in rows
    ],
    "dashes": lambda rows: ["=" * 15, *(row.replace(".", "-") for row in rows), "=" * 15],
    "titled": lambda rows: ["Ann v. Bob, 3 May", *rows],
    "labelled": lambda rows: [
        "1st game",
        *(f"{number:02}  {'  '.join(row)}  {number} " for number, row in enumerate(rows, 1)),
        "Ann to play",
    ],
    "boxed": lambda rows: ["+---+", *(f"|{'|'.join(row)}|" for row in rows), "+---+"],
    "tabs": sheet("\t"),
    "bare tabs": sheet("\t", labels=False),
    "cut tabs": lambda rows: [line.rstrip() for line in sheet("\t")(rows)],
    "a gap after the numbers": lambda rows: [
        line.replace(",", ",,", 1) for line in sheet(",")(rows)
    ],
    "commas": sheet(",", labels=False),
    "quoted": sheet(";", '"{}"'.format),
    "named premiums": sheet(",", empty="DL"),
    "quoted marks": sheet(",", lambda cell: '"' + cell.replace('"', '""') + '"', empty='"'),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [("", "utf-8", "\n"), ("\ufeff", "utf-8", "\r\n"), ("\ufeff", "utf-16-be", "\r")],
)
def test_only_the_new_tiles_change(index, tmp_path, layout, mark, encoding, line_end):
    def drawn(position):
        rows = ["".join(tile or "." for tile in row) for row in position.rows]
        return (mark + line_end.join(LAYOUTS[layout](rows))).encode(encoding)

    board = tmp_path / "game.txt"
    position = index.position("1AT12/" + "15/" * 13 + "12CAT")
    for move in ("1A C(AT)", "1D S", "D1 (S)o"):
        board.write_bytes(drawn(position))
        position = index.play(position, move)
        assert index.judge(board, move, save=True)
        assert board.read_bytes() == drawn(position)


def test_rules_are_recorded_once_and_then_used(run, tmp_path):
    wordindex.build(["quiz", "zeal"], tmp_path / "few.widx")
    board, judge = tmp_path / "game.txt", ("judge", "-i", "few.widx", "game.txt")
    run(*judge, "8H QUIZ", "--save", "--rules", "wwf")
    started = board.read_text()
    refused = run(*judge, "K8 ZEAL", "--save", "--rules", "en")
    assert (refused.returncode, board.read_text()) == (2, started)
    assert "a game by the wwf rules, not en" in refused.stderr
    assert run(*judge, "K8 ZEAL", "--rules", "en").stdout == "legal\t26\tzeal\n"
    assert run("moves", *judge[1:], "--rack", "AEL").stdout == "K8 (Z)EAL\t15\n"
    assert run(*judge, "K8 ZEAL", "--save").stdout == "legal\t15\tzeal\n"
    assert board.read_text().count("rules") == 1


def test_a_rules_file_moves_with_its_board(index, run, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/wwf").write_text('board = [". . .", ". 3W .", ". . ."]')
    run("judge", "a/game.txt", "2A CAT", "--save", "--rules", "a/wwf")
    board = (tmp_path / "a").rename(tmp_path / "b") / "game.txt"
    assert index.position(board).rules == wordindex.read_rules(tmp_path / "b/wwf")
    with pytest.raises(wordindex.QueryError, match="give those rules too"):
        index.position(board.read_text())
    (tmp_path / "b/wwf").unlink()
    with pytest.raises(wordindex.QueryError, match=r"game\.txt, cannot read the rules"):
        index.position(board)


def test_rules_that_no_name_gives_are_not_saved(index, tmp_path):
    rules = index.position(f"{'/'.join(['15'] * 15)} / 0/0 0 bb 1;").rules
    with pytest.raises(wordindex.QueryError, match="cannot record"):
        index.judge(tmp_path / "game.txt", "8G CAT", rules=rules, save=True)
    assert not (tmp_path / "game.txt").exists()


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
        (f"{EMPTY_BOARD} CAT/ 12/40 0\n", "racks and scores in game.txt out of date"),
        ("".join(f"{n:>2}|{'. ' * 15}| Ann\n" for n in range(1, 16)), "out of date"),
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
