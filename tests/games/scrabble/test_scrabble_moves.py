"""`moves` on full-size boards: known answers, limits, whole games and the extremes."""

import gzip
import json
import pickle
import random
import signal
import subprocess
import sys
import time
from collections import Counter, defaultdict
from itertools import product

import pytest
from scrabble_brute import EMPTY, Game, cgp_with

import wordindex

ENGLISH = """
aa ad ae ah ai an ar as at aw ax ay be bi by da de do ed eh el em en er es ex go ha he hi ho id if
in is it jo ka la li lo ma me mi mu my na ne no nu od oe of oh oi om on or os ow ox oy pa pe pi qi
re sh si so ta ti to uh um un up us ut we wo xi ya ye yo za ace act age ant are art ate cat cot cue
dog ear eat end era eve gin ice ion net nit not oat one ore rat red run sea set sit tan tea ten tie
toe van vie cats date east into line near note rain rate road seat tone train stone retain retains
"""
SPANISH = """
ad ah al ar as ay be ce da de di do eh el en es fe fu ge ha he id ir ja je la le lo me mi ne ni no
nu oh os pe pi re se si so su ta te ti tu un va ve xi ya yo za che ocho echa hacha chal chico leche
noche ella olla allí calle llave lleno erre arre carro perro torre año uña ñu niño caña día río más
casa cosa dato este luna mesa nada oído pero que rosa sal sol toro uno señora estación kilo
"""


@pytest.fixture(scope="module")
def english(make_index):
    return make_index(ENGLISH.split())


@pytest.fixture(scope="module")
def known(data_file):
    """Each shared position, with its moves as (notation, score)."""
    lines = data_file("positions.tsv").read_text().splitlines()[1:]
    moves = defaultdict(list)
    with gzip.open(data_file("all_moves.tsv.gz"), "rt") as file:
        for line in file.read().splitlines()[1:]:
            row, move, score = line.split("\t")
            moves[int(row)].append((move, int(score)))
    return [(line.split("\t")[0], moves[row]) for row, line in enumerate(lines)]


def placement(notation):
    square, word = notation.split()
    down = square[0].isalpha()
    row, column = (square[1:], square[0]) if down else (square[:-1], square[-1])
    row, column, tiles, there = int(row) - 1, ord(column) - 65, [], False
    for sign in word:
        if sign in "()":
            there = sign == "("
            continue
        if not there:
            tiles.append((row, column, sign))
        row, column = row + down, column + (not down)
    return tuple(tiles)


@pytest.fixture(scope="module", params=["full", "compact"])
def enable(request, known, compiled, data_file, make_index):
    """An index and its positions. Interpreted, a sample, with the words of their moves alone."""
    words = data_file("enable1.txt").read_text().split()
    if compiled:
        assert sum(len(moves) for _, moves in known) == 400_214
        return make_index(words, profile=request.param), known
    sample = [case for case in known[::12] if len(case[1]) < 3000]
    game = Game(set(), {}, [], (7, 7), 7, 50, [])
    needed, reader = set(words[::100]), make_index(["a"])
    for cgp, moves in sample:
        rows = reader.position(cgp).rows
        game.board = {(y, x): rows[y][x] for y, x in product(range(15), repeat=2) if rows[y][x]}
        for move, _ in moves:
            needed.update(game.formed({(y, x): tile for y, x, tile in placement(move)}))
    return make_index(needed, profile=request.param), sample


def test_the_moves_that_three_engines_agree_on(enable):
    index, cases = enable
    for cgp, expected in cases:
        found = sorted((move.tiles, move.score) for move in index.moves(cgp))
        assert found == sorted((placement(move), score) for move, score in expected), cgp


def test_a_limit_gives_the_start_of_the_full_list(enable, compiled):
    index, cases = enable
    for cgp, _ in cases if compiled else cases[::3]:
        moves = index.moves(cgp)
        for limit in (1, 2, 10, 199, 200, 201):
            assert index.moves(cgp, limit=limit) == moves[:limit], (cgp, limit)
        for limit in (0, 10**30):
            unlimited = index.moves(cgp, limit=limit)
            assert (len(unlimited), unlimited[-5:]) == (len(moves), moves[-5:])


def test_the_judge_scores_as_the_engines_do(enable):
    index, cases = enable
    for cgp, expected in cases:
        for move, score in expected[::100]:
            assert index.judge(cgp, move).score == score, (cgp, move)


def test_a_move_and_its_parts(english):
    position = cgp_with({8: "7CaT5"}, "SEAQ?")
    move = next(move for move in english.moves(position) if move.notation == "K8 SEAt")
    assert move.tiles == ((7, 10, "S"), (8, 10, "E"), (9, 10, "A"), (10, 10, "t"))
    assert (move.words, move.leave, move.score) == (("seat", "cats"), ("Q",), 11)
    assert (str(move), repr(move)) == ("K8 SEAt", "<Move K8 SEAt for 11>")


def test_each_placing_of_a_blank_is_a_move(make_index):
    moves = make_index(["pop"]).moves(f"{EMPTY} OP?/")
    assert sorted(map(str, moves)) == [f"8{at} {word}" for at in "FGH" for word in ("POp", "pOP")]


def test_ties_come_in_a_fixed_order_across_first(make_index):
    moves = make_index(["at", "ta"]).moves(cgp_with({8: "7A7"}, "T"))
    assert list(map(str, moves)) == ["8H (A)T", "8G T(A)", "H8 (A)T", "H7 T(A)"]


def test_moves_are_a_sequence_that_outlives_the_index(make_index):
    with make_index(ENGLISH.split()) as index:
        moves, none = index.moves(None, rack="RETAINS"), index.moves(None, rack="")
    listed = list(moves)
    assert (moves[0].score, moves[-1], moves[5:1:-2]) == (66, listed[-1], listed[5:1:-2])
    assert len(set(moves)) == len(moves)
    assert (list(none), bool(none), repr(none)) == ([], False, "<0 moves>")
    with pytest.raises(IndexError):
        moves[len(moves)]


def test_results_pickle(english, tmp_path):
    (tmp_path / "own.toml").write_text("bonus = 35")
    position = english.position(cgp_with({8: "7CaT5"}, "SEA?"), rules=tmp_path / "own.toml")
    (tmp_path / "own.toml").unlink()
    moves = english.moves(position)
    for thing in (position, position.rules, moves, moves[0], english.judge(position, moves[0])):
        assert pickle.loads(pickle.dumps(thing)) == thing
    copy = pickle.loads(pickle.dumps(moves[0]))
    assert (copy.notation, copy.leave) == (moves[0].notation, moves[0].leave)
    assert english.moves(pickle.loads(pickle.dumps(position))) == moves


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (ENGLISH, {"lang": "en"}),
        (SPANISH, {"lang": "es", "fold_accents": True, "digraphs": "ch,ll,rr"}),
    ],
    ids=["en", "es"],
)
def test_a_whole_game(make_index, words, options):
    index, rules = make_index(words.split(), **options), wordindex.read_rules(options["lang"])
    bag, racks, position, passes = list(rules.bag), [[], []], index.position(), 0
    rng = random.Random(5)
    rng.shuffle(bag)
    while passes < 40:
        rack = racks[0]
        while bag and len(rack) < rules.rack_size:
            rack.append(bag.pop())
        position = index.position(position, rack=rack)
        if moves := index.moves(position, limit=1):
            assert index.judge(position.cgp, moves[0].notation).score == moves[0].score
            assert all(word in index for word in moves[0].words)
            position = index.play(position, moves[0])
            rack, passes = list(position.rack), 0
        else:
            bag, rack, passes = rng.sample(bag + rack, len(bag + rack)), [], passes + 1
        racks = [racks[1], rack]
    played = ["?" if tile.islower() else tile for row in position.rows for tile in row if tile]
    assert Counter(played + bag + racks[0] + racks[1]) == Counter(rules.bag)
    assert len(played) > 40
    assert options["lang"] == "en" or {"CH", "LL", "RR"} & set(played)


def test_the_largest_board_and_rack(make_index, tmp_path):
    words = ["AB" * 13, "A" * 15 + "B", "AB", "BA"]
    board = {(25, x): "AB"[x % 2] for x in range(10)} | {(y, 25): "AB"[y % 2] for y in range(10)}
    premiums = [["2W" if x == y else "." for x in range(26)] for y in range(26)]
    rack = list("A" * 8 + "B" * 7 + "?")
    game = Game(set(map(tuple, words)), {"A": 1, "B": 3}, premiums, (25, 25), 16, 500, rack, board)
    (tmp_path / "big.toml").write_text(game.toml())
    index = make_index(words)
    position = index.position(game.cgp(), rules=tmp_path / "big.toml")
    moves = index.moves(position)
    full = [move for move in moves if len(move.tiles) == 16]
    assert Counter(move.notation.split()[0] for move in full) == {"26A": 8, "Z1": 8}
    assert moves[0].score == 2 * (13 + 12 * 3) + 500
    assert index.moves(position, limit=3) == moves[:3]
    for move in moves:
        assert move.score == game.score({(y, x): tile for y, x, tile in move.tiles})
        assert index.judge(position, move).move == move
    opening = index.moves(None, rack="A" * 15 + "B", rules=position.rules)
    assert sorted(map(str, opening)) == [f"26K {words[1]}", "26Y AB", "26Y BA"]


def test_a_blank_in_a_script_without_case(make_index, tmp_path):
    (tmp_path / "he.toml").write_text('[tiles]\n"א" = 1\n"ב" = 4', encoding="utf-8")
    index = make_index(["אב"])
    position = index.position(rack="?אב", rules=tmp_path / "he.toml")
    assert position.rack == ("?", "א", "ב")
    moves = index.moves(position)
    assert {move.notation: move.score for move in moves if "8H" in move.notation} == {
        "8H אב": 10,
        "8H [?א]ב": 8,
        "8H א[?ב]": 2,
    }
    for move in moves:
        assert index.judge(position, move).move == move
        after = index.play(position, move)
        assert index.moves(after.cgp, rules=after.rules) == index.moves(after)


@pytest.mark.parametrize("limit", [-1, 1.5, "3"])
def test_a_bad_limit(english, limit):
    with pytest.raises(wordindex.QueryError, match="limit"):
        english.moves(None, rack="AT", limit=limit)


@pytest.mark.parametrize("profile", ["words", "check"])
def test_an_index_without_a_graph_builds_one(make_index, profile):
    moves = make_index(["at"], profile=profile).moves(None, rack="AT")
    assert sorted(map(str, moves)) == ["8G AT", "8H AT"]


def test_the_command(run, tmp_path):
    wordindex.build(ENGLISH.split(), tmp_path / "en.widx")

    def moves(rack, *options):
        return run("moves", "-i", "en.widx", cgp_with({8: "7CAT5"}, rack), *options)

    every = moves("SEAT", "--limit", 0).stdout.splitlines()
    assert moves("SEAT").stdout.splitlines() == every[:10]
    assert moves("SEAT", "--count").stdout == f"{len(every)}\n"
    best = json.loads(moves("SEAT", "--json").stdout)["results"][0]
    assert f"{best['move']}\t{best['score']}" == every[0]
    stuck = moves("VV")
    assert (stuck.returncode, stuck.stdout) == (1, "")


SEVEN_BLANKS = """
import random, signal, sys, wordindex
signal.signal(signal.SIGINT, signal.default_int_handler)
rng = random.Random(1)
words = ["".join(rng.choices("abcdefgh", k=20)) for _ in range(int(sys.argv[1]))]
wordindex.build(words + [a + b for a in "abcdefgh" for b in "abcdefgh"], "long.widx")
index = wordindex.open("long.widx")
board = "/".join(["8A8B7C"] * 26)
position = index.position(board, rack="???????", rules="big.toml")
index.moves(position, rack="A")
print("ready", flush=True)
while True:
    index.moves(position)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_stops_a_search_under_way(tmp_path, compiled):
    """The words are too long to play, so the search is long and needs little memory."""
    (tmp_path / "big.toml").write_text(f"board = {['. ' * 26] * 26}")
    command = [sys.executable, "-c", SEVEN_BLANKS, str(40_000 if compiled else 200)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A signal that falls between two searches shows nothing, so try again.
    for _ in range(5):
        with subprocess.Popen(command, cwd=tmp_path, **pipes) as child:
            try:
                assert child.stdout.readline() == "ready\n"
                time.sleep(0.05)
                child.send_signal(signal.SIGINT)
                traceback = child.communicate(timeout=120)[1]
            finally:
                child.kill()
        assert "KeyboardInterrupt" in traceback
        if "_search" in traceback:
            break
    assert "_search" in traceback


@pytest.mark.parametrize("profile", ["full", "compact"])
def test_a_large_alphabet_changes_no_move(make_index, profile):
    han = [chr(0x4E00 + n) * 2 for n in range(300)]
    position = cgp_with({8: "7CAT5"}, "SEAT?")
    expected = make_index(ENGLISH.split()).moves(position)
    assert make_index([*ENGLISH.split(), *han], profile=profile).moves(position) == expected != []
