"""The shipped rules, rules files, and how rules fit an index."""

import subprocess
import sys
from importlib.resources import files

import pytest
from scrabble_brute import EMPTY

import wordindex
from wordindex.tiles.shipped import SHIPPED

# Each tile's value and count, from MAGPIE-DATA's letter distributions, and for Spanish from wolges.
PUBLISHED = {
    "en": "?0x2 A1x9 B3x2 C3x2 D2x4 E1x12 F4x2 G2x3 H4x2 I1x9 J8x1 K5x1 L1x4 M3x2 N1x6 O1x8 P3x2 "
    "Q10x1 R1x6 S1x4 T1x6 U1x4 V4x2 W4x2 X8x1 Y4x2 Z10x1",
    "fr": "?0x2 A1x9 B3x2 C3x2 D2x3 E1x15 F4x2 G2x2 H4x2 I1x8 J8x1 K10x1 L1x5 M2x3 N1x6 O1x6 "
    "P3x2 Q8x1 R1x6 S1x6 T1x6 U1x6 V4x2 W10x1 X10x1 Y10x1 Z10x1",
    "de": "?0x2 A1x5 Ä6x1 B3x2 C4x2 D1x4 E1x15 F4x2 G2x3 H2x4 I1x6 J6x1 K4x2 L2x3 M3x4 N1x9 O2x3 "
    "Ö8x1 P4x1 Q10x1 R1x6 S1x7 T1x6 U1x6 Ü6x1 V6x1 W3x1 X8x1 Y10x1 Z3x1",
    "pl": "?0x2 A1x9 Ą5x1 B3x2 C2x3 Ć6x1 D2x3 E1x7 Ę5x1 F5x1 G3x2 H3x2 I1x8 J3x2 K2x3 L2x3 Ł3x2 "
    "M2x3 N1x5 Ń7x1 O1x6 Ó5x1 P2x3 R1x4 S1x4 Ś5x1 T2x3 U3x2 W1x4 Y2x4 Z1x5 Ź9x1 Ż5x1",
    "es": "?0x2 A1x12 B3x2 C3x4 CH5x1 D2x5 E1x12 F4x1 G2x2 H4x2 I1x6 J8x1 L1x4 LL8x1 M3x2 N1x5 "
    "Ñ8x1 O1x9 P3x2 Q5x1 R1x5 RR8x1 S1x6 T1x4 U1x5 V4x1 X8x1 Y4x1 Z10x1",
}
CATALAN = {"lang": "ca", "fold_accents": True, "digraphs": "ny,qu"}
SPANISH = {"lang": "es", "fold_accents": True, "digraphs": "ch,ll,rr"}


@pytest.fixture
def rules_from(tmp_path):
    def read(text):
        (tmp_path / "own.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return wordindex.read_rules(tmp_path / "own.toml")

    return read


@pytest.mark.parametrize("name", PUBLISHED)
def test_shipped_tiles_are_the_published_ones(name):
    rules = wordindex.read_rules(name.upper())
    tiles = {f"{tile}{rules.values.get(tile, 0)}x{rules.bag.count(tile)}" for tile in rules.bag}
    assert tiles == set(PUBLISHED[name].split())
    assert (rules.rack_size, rules.bonus, rules.start) == (7, 50, (7, 7))
    assert rules.board == tuple(zip(*rules.board, strict=True)) == rules.board[::-1]


BAG_SIZES = {
    "wwf": 104,
    "super": 200,
    "nl": 102,
    "ca": 100,
    "it": 120,
    "pt": 120,
    "sv": 100,
    "ru": 104,
    "tr": 100,
}


@pytest.mark.parametrize("name", BAG_SIZES)
def test_each_bag_has_its_published_size_and_each_board_is_symmetric(name):
    rules = wordindex.read_rules(name)
    assert len(rules.bag) == BAG_SIZES[name]
    assert rules.board == tuple(zip(*rules.board, strict=True)) == rules.board[::-1]


def test_where_folding_is_only_advised_an_index_may_keep_its_accents(make_index):
    index = make_index(["café", "fach"], lang="de")
    assert {move.words[0] for move in index.moves(None, rack="CAFEH")} == {"fach"}


def test_a_language_without_tiles_says_so(make_index, run, tmp_path):
    greek = make_index(["και"], lang="el")
    for start in (greek.game, lambda: greek.learn_leaves(tmp_path / "el.leaves")):
        with pytest.raises(wordindex.QueryError, match="no Scrabble tiles for el"):
            start()
    with pytest.raises(wordindex.QueryError, match="no Scrabble tiles for el"):
        greek.moves(None, rack="ΚΑΙ")
    assert greek.rack("και", scored=True)[0].score == 3
    wordindex.build(["že", "ne"], tmp_path / "a.widx", lang="cs")
    done = run("judge", "-i", "a.widx", EMPTY, "8H NE")
    assert (done.returncode, "no Scrabble tiles for cs" in done.stderr) == (2, True)
    with pytest.raises(wordindex.QueryError, match="no Scrabble tiles for el"):
        greek.review("#player1 a\n#player2 b")
    assert not run("judge", "-i", "a.widx", EMPTY, "8H NE", "--rules", "en").stderr


def test_a_catalan_index_without_digraphs_is_not_given_english_tiles(make_index):
    with pytest.raises(wordindex.QueryError, match="--lang ca --fold-accents --digraphs"):
        make_index(["casa", "cafè", "que"], lang="ca").judge(None, "8H CASA")
    assert make_index(["casa"], **CATALAN).judge(None, "8H CASA").score == 10


def test_the_frozen_rules_equal_the_toml_files():
    """If not, run scripts/freeze_rules.py."""
    paths = (files("wordindex") / "data" / "rules").iterdir()
    parsed = {path.stem: wordindex.read_rules(path) for path in paths}
    assert parsed == {name: wordindex.read_rules(name) for name in SHIPPED}


@pytest.mark.parametrize("query", [("moves", f"{EMPTY} AT/"), ("rack", "at", "--json")])
def test_shipped_rules_need_no_toml_parser(tmp_path, query):
    wordindex.build(["at"], tmp_path / "a.widx")
    script = "import atexit, runpy, sys"
    script += "; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script += "; runpy.run_module('wordindex', run_name='__main__')"
    command = [sys.executable, "-c", script, *query, "-i", "a.widx"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0
    assert "wordindex.tiles.shipped" in done.stderr
    assert "tomllib" not in done.stderr


def test_what_a_file_leaves_out_is_english(rules_from):
    rules, english = rules_from("\ufeffbonus = 35\r\n"), wordindex.read_rules()
    assert (rules.bonus, rules.bag, rules.board) == (35, english.bag, english.board)
    assert rules != english


def test_every_key(rules_from):
    rules = rules_from(
        'rack_size = 3\nbonus = 0\nblanks = 1\nstart = "1c"\nlang = "fr"\nfold_accents = true\n'
        'board = """\n. 2l .\n3W . .\n"""\n[tiles]\na = 0\nQU = { value = 9, count = 2 }'
    )
    assert (rules.rack_size, rules.bonus, rules.start) == (3, 0, (0, 2))
    assert rules.board == ((".", "2L", "."), ("3W", ".", "."))
    assert (rules.values, rules.bag) == ({"A": 0, "QU": 9}, ("A", "QU", "QU", "?"))
    assert rules_from('board = [". . . .", ". . . ."]').start == (1, 2)


def test_a_file_may_be_utf_16(rules_from):
    assert rules_from("bonus = 35".encode("utf-16")).bonus == 35


@pytest.mark.parametrize("lang", ["tr", "TR", "tr-TR"])
@pytest.mark.parametrize("keys", ["İI", "iı"])
def test_turkish_has_two_letters_i(make_index, rules_from, lang, keys):
    rules = rules_from(f'lang = "{lang}"\n[tiles]\nT = 1\n"{keys[0]}" = 1\n"{keys[1]}" = 2')
    assert rules.values == {"T": 1, "İ": 1, "I": 2}
    moves = make_index(["it", "tı"], lang="tr").moves(None, rack="ti", rules=rules)
    assert sorted(map(str, moves)) == ["8G İT", "8H İT"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bonus =", "not TOML"),
        (b"# \xff", "UTF-8"),
        pytest.param("#" * 2**21, "over 1 MiB", id="huge"),
        ("bonsu = 1", "'bonsu' is no key"),
        ("bonus = -1", "bonus must"),
        ("bonus = true", "bonus must"),
        ("rack_size = 17", "rack_size must be a whole number from 1 to 16"),
        ("bag_to_exchange = 0", "bag_to_exchange must"),
        ("blanks = 1.5", "blanks must"),
        ("lang = 5", "lang must"),
        ('lang = "Turkish"', "lang must"),
        ('fold_accents = "yes"', "fold_accents must"),
        ("board = 15", "board must"),
        ('board = ""', "board must"),
        (f'board = "{". " * 27}"', "board must have from 1 to 26"),
        ('board = [". .", "."]', "board row 2 has 1 squares"),
        ('board = [". .", ". TW"]', "board row 2 has 'TW'"),
        (f'board = "{"9W " * 9}"', "board .* overflow"),
        ('start = "16A"', "start must"),
        ('start = "8H"\nboard = ". ."', "start must"),
        ("tiles = 3", "tiles must"),
        ("[tiles]", "tiles must"),
        ('tiles."?" = 0', r"tiles\.\? .*blanks"),
        ("tiles.A = 1001", "tiles.A must"),
        ("tiles.A = { count = 1 }", "tiles.A must"),
        ("tiles.A = { value = 1, cuont = 1 }", "tiles.A must"),
        ("tiles.A = { value = 1, count = -1 }", "tiles.A.count must"),
        ("tiles = { A = 1, B = 1, a = 2 }", "tiles.A and tiles.a name the same letter"),
    ],
)
def test_a_broken_file_names_the_key(rules_from, text, message):
    with pytest.raises(wordindex.QueryError, match=f"own.toml.*{message}"):
        rules_from(text)


def test_unknown_rules_list_the_shipped_ones(run, tmp_path):
    wordindex.build(["at"], tmp_path / "a.widx")
    done = run("moves", "-i", "a.widx", f"{EMPTY} AT/", "--rules", "klingon")
    assert (done.returncode, done.stdout) == (2, "")
    assert "klingon" in done.stderr
    assert "de, en, es, fr, it" in done.stderr


@pytest.mark.parametrize(
    ("rules", "options", "remedy"),
    [
        ("fr", {"lang": "fr"}, "--lang fr --fold-accents"),
        ("es", {"lang": "es"}, "--lang es --fold-accents --digraphs ch,ll,rr"),
        ("es", SPANISH | {"digraphs": "ch"}, "--digraphs ch,ll,rr"),
        ("es", SPANISH | {"fold_accents": False}, "--fold-accents --digraphs ch,ll,rr"),
        ("es", SPANISH | {"lang": None}, "--lang es --fold-accents --digraphs ch,ll,rr"),
        ("pl", {"fold_accents": True}, "LIST --lang pl"),
        ("en", {"digraphs": "ch"}, "LIST --lang en"),
    ],
)
def test_an_index_that_does_not_fit_is_refused(make_index, rules, options, remedy):
    index = make_index(["été", "año", "chal"], **options)
    with pytest.raises(wordindex.QueryError, match=f"{remedy}$"):
        index.moves(None, rack="ETE", rules=rules)
    with pytest.raises(wordindex.QueryError, match=f"{remedy}$"):
        index.judge(None, "8H ETE", rules=rules)


def test_accented_tiles_under_folding_ask_for_a_language(make_index, rules_from):
    rules = rules_from('fold_accents = true\ntiles = { A = 1, N = 1, "Ñ" = 8 }')
    with pytest.raises(wordindex.QueryError, match="--lang CODE --fold-accents"):
        make_index(["ña"], fold_accents=True).moves(None, rack="ÑA", rules=rules)


def test_words_with_no_tiles_are_never_played(make_index):
    moves = make_index(["né", "no"]).moves(None, rack="??")
    assert sorted(map(str, moves)) == ["8G no", "8H no"]


@pytest.mark.parametrize(
    ("options", "word", "tiles", "points"),
    [
        ({}, "quiz", "QUIZ", 22),
        ({"lang": "nl", "fold_accents": True}, "ideeën", "IDEEEN", 7),
        ({"lang": "nl"}, "ĳs", "IJS", 7),
        ({"lang": "de", "fold_accents": True}, "café", "CAFE", 10),
        ({"lang": "de", "fold_accents": True}, "größe", "GRÖSSE", 14),
        (CATALAN, "cèl·la", "CEL·LA", 14),
        (CATALAN, "quinyà", "QUINYA", 20),
        ({"lang": "it", "fold_accents": True}, "città", "CITTA", 8),
        ({"lang": "pt", "fold_accents": True}, "ação", "AÇAO", 6),
        ({"lang": "sv", "fold_accents": True}, "idéö", "IDEÖ", 7),
        ({"lang": "ru"}, "ёжик", "ЁЖИК", 11),
        ({"lang": "tr", "fold_accents": True}, "kâğıt", "KAĞIT", 13),
        ({"lang": "fr", "fold_accents": True}, "képi", "KEPI", 15),
        ({"lang": "de"}, "größe", "GRÖSSE", 14),
        ({"lang": "pl"}, "żółć", "ŻÓŁĆ", 19),
        (SPANISH, "chillón", "CHILLON", 16),
    ],
)
def test_rack_and_moves_score_by_the_language(make_index, options, word, tiles, points):
    index = make_index([word], **options)
    assert [(each.word, each.score) for each in index.rack(tiles, scored=True)] == [(word, points)]
    rules = index.position().rules
    assert sum(rules.values[tile] for *_, tile in index.moves(None, rack=tiles)[0].tiles) == points


def test_rack_under_chosen_rules(make_index, rules_from):
    index = make_index(["way", "ça", "retains"])
    assert index.rack("way", scored=True, rules="fr")[0].score == 21
    assert index.rack("wa?", scored=True, rules="fr")[0].score == 11
    assert index.rack("ça", scored=True, rules="fr")[0].score == 4
    assert index.rack("ça", scored=True, rules="en")[0].score == 2
    assert index.rack("retain?", scored=True)[0].score == 56
    assert index.rack("way", scored=True, rules=rules_from("rack_size = 3"))[0].score == 59
