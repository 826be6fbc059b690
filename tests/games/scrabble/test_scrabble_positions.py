"""CGP strings, drawn boards and racks."""

import pytest
from scrabble_brute import EMPTY, cgp_with

import wordindex

BOARD = cgp_with({1: "A13Z", 8: "7CaT5", 15: "Q14"})
ROWS = ["A.............Z", *["." * 15] * 6, ".......CaT.....", *["." * 15] * 6, "Q" + "." * 14]
HEADING = "ABCDEFGHIJKLMNO"
DRAWINGS = {
    "packed": ROWS,
    "spaced": [" ".join(row) for row in ROWS],
    "labelled": [
        "   " + " ".join(HEADING),
        *(f"{number:2} {' '.join(row)}" for number, row in enumerate(ROWS, 1)),
    ],
    "labelled all round": [
        HEADING.lower(),
        *(f"{number:02}{row}{number}" for number, row in enumerate(ROWS, 1)),
        HEADING.lower(),
    ],
    "boxed": ["# A game", "+---+", *(f"|{'|'.join(row)}|" for row in ROWS), "+---+", ""],
    "ruled": [line for row in ROWS for line in (row, "+ - + - +")],
    "dashes under a heading": [HEADING, *(row.replace(".", "-") for row in ROWS)],
    "dashes in a box": ["=" * 15, *(row.replace(".", "-") for row in ROWS), "=" * 15],
    "titled": ["Ann v Bob", "Round 2", "", *ROWS],
    "tabs and dots": ["\t" + "\t".join(row) + "\t" for row in ROWS],
    "a spreadsheet": ["\t".join(row).replace(".", "") for row in ROWS],
    "premiums": [row.replace("....", "='\"-") for row in ROWS],
}


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(["cat", "cats"])


@pytest.mark.parametrize("rest", ["S?", "S?/", "s?/XYZ 10/20", "S?/ 0/0 0 lex CSW21; ld english;"])
def test_trailing_cgp_fields_are_optional(index, rest):
    position = index.position(f"{BOARD} {rest}")
    assert (position.cgp.partition("?/")[0], position.rack) == (f"{BOARD} S", ("S", "?"))
    assert position.rows[7][6:11] == ("", "C", "a", "T", "")
    assert {position} == {index.position(f"cgp {position}\n")}


def test_shared_positions_round_trip(index, data_file):
    for line in data_file("positions.tsv").read_text().splitlines()[1:]:
        assert line.startswith(index.position(line.split("\t")[0]).cgp)


def test_a_rack_may_be_unknown_empty_or_replaced(index):
    assert index.position(BOARD).rack is None
    assert index.position(f"{BOARD} /ABC").rack is None
    assert index.position(BOARD, rack="").rack == ()
    assert index.position(f"{BOARD} ABC/", rack="x ?").rack == ("X", "?")
    with pytest.raises(wordindex.QueryError, match="no rack"):
        index.moves(BOARD)


@pytest.mark.parametrize("rack", ["CHÑ?", "chn\u0303?", "Chñ?", "[Ch]Ñ ?", ["Ch", "ñ", "?"]])
def test_case_means_nothing_on_a_rack(index, rack):
    assert index.position(rack=rack, rules="es").rack == ("CH", "Ñ", "?")


def test_digraph_tiles(index):
    cgp = cgp_with({8: "7[CH]CH[ll]4"}) + " LL[RR]/ 0/0 0 etl 1; ld spanish;"
    position = index.position(cgp, rules="es")
    assert position.rows[7][7:11] == ("CH", "C", "H", "ll")
    assert (position.rack, position.cgp) == (("L", "L", "RR"), cgp)
    drawn = "\n".join(" ".join(tile or "." for tile in row) for row in position.rows)
    assert index.position(drawn, rack="L L RR", rules="es") == position


@pytest.mark.parametrize("style", DRAWINGS)
def test_drawn_boards(index, style):
    assert index.position("\n".join(DRAWINGS[style])).cgp == f"{BOARD} / 0/0 0"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("lines", [DRAWINGS["labelled"], [BOARD]], ids=["drawn", "cgp"])
def test_board_files(index, tmp_path, lines, encoding, newline):
    text = newline.join([*lines, ""])
    (tmp_path / "board").write_bytes(text.encode(encoding))
    assert index.position(tmp_path / "board").cgp == f"{BOARD} / 0/0 0"
    assert index.position("\ufeff" + text).cgp == f"{BOARD} / 0/0 0"


def test_a_row_that_looks_like_a_heading(index, tmp_path):
    (tmp_path / "r.toml").write_text('board = [". .", ". .", ". ."]')
    for text in ("..\nAB\n..", "AB\n..\nAB\n.."):
        assert index.position(text, rules=tmp_path / "r.toml").cgp.startswith("2/AB/2 ")


def drawn_with(number, row):
    return "\n".join([*ROWS[: number - 1], row, *ROWS[number:]])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "empty"),
        ("15/15", "needs 15 rows, and has 2"),
        ("board.txt", "board file that exists"),
        (cgp_with({3: "14"}), "row 3 .* 14 squares, not 15"),
        (cgp_with({15: "15AB"}), "row 15 .* 17 squares, not 15"),
        (cgp_with({2: "9" * 30 + "A"}), "row 2 "),
        (cgp_with({4: "7Ñ7"}), "row 4 has 'Ñ', which is no tile in the en rules"),
        (cgp_with({4: "7[CH]7"}), "row 4 has 'CH'"),
        (cgp_with({4: "7[A7"}), r"row 4 has '\['"),
        (cgp_with({4: "7?7"}), r"row 4 has '\?'"),
        (f"{EMPTY} ABCDEFGH/", "8 tiles; the rules allow 7"),
        (f"{EMPTY} AB/ 1O/20 0", "'1O' for a score"),
        (f"{EMPTY} AB/ {'9' * 20}/2 0", "for a score"),
        (f"{EMPTY} AB3/", "the rack has '3'"),
        (f"{EMPTY} [AB/", "the rack has a .* never closed"),
        (drawn_with(5, "..."), "row 5 .* 3 squares, not 15"),
        (drawn_with(6, "É" + "." * 14), "row 6 has 'É'"),
        ("\n".join(ROWS[1:]), "14 rows, not 15"),
        ("\n".join([HEADING, *ROWS[1:]]), "14 rows, not 15"),
        ("\n".join(["Game with Grandma", *ROWS]), "if 'Game with Grandma' is a title"),
        ("\n".join(",".join(row) for row in ROWS[:9]), "9 rows, not 15; a spreadsheet"),
        ("\n".join(ROWS * 2), "30 rows, not 15"),
        ("\n".join(ROWS).lower(), "lower case"),
        (b"15/15", "not bytes"),
    ],
)
def test_a_bad_position(index, source, message):
    with pytest.raises(wordindex.QueryError, match=message):
        index.position(source)


@pytest.mark.parametrize("rack", [7, b"ABC", ["A", None]])
def test_a_rack_of_the_wrong_type(index, rack):
    with pytest.raises(wordindex.QueryError, match="a rack is a str"):
        index.position(rack=rack)


@pytest.mark.parametrize(
    ("name", "message"),
    [("gone", "cannot read"), ("a\0b", "cannot read"), ("latin", "UTF-8"), ("big", "too large")],
)
def test_a_bad_board_file(index, tmp_path, name, message):
    (tmp_path / "latin").write_bytes(b"\xd1\n..")
    (tmp_path / "big").write_bytes(b"." * 100_000)
    with pytest.raises(wordindex.QueryError, match=message):
        index.position(tmp_path / name)


def test_the_command_reads_a_file_and_names_a_bad_row(run, tmp_path):
    wordindex.build(["cats"], tmp_path / "a.widx")
    (tmp_path / "good.txt").write_text("\n".join(ROWS))
    (tmp_path / "bad.txt").write_text(drawn_with(5, "..."))
    good, bad = (run("moves", "-i", "a.widx", f"{n}.txt", "--rack", "s") for n in ("good", "bad"))
    assert (good.returncode, good.stdout) == (0, "8H (CaT)S\t5\n")
    assert (bad.returncode, bad.stdout, bad.stderr.count("\n")) == (2, "", 1)
    assert "row 5" in bad.stderr


def test_where_accents_are_folded_a_tile_may_be_typed_with_one(make_index):
    index = make_index(["été", "tête"], lang="fr", fold_accents=True)
    assert index.position(rack="ÉtéS?").rack == ("E", "T", "E", "S", "?")
    assert index.judge(None, "8G ÉTé", rack="ET?").move.notation == "8G ETe"
    assert index.position(rack="ÑÁ", rules="es").rack == ("Ñ", "A")
    with pytest.raises(wordindex.QueryError, match=r"'É', which is no tile in the en rules$"):
        index.position(rack="É", rules="en")


def test_a_sign_on_the_rack_is_told_how_a_blank_is_written(make_index):
    with pytest.raises(wordindex.QueryError, match=r"'_', which is no tile .*; a blank is \?"):
        make_index(["at"]).position(rack="AT_")


def test_a_numbered_board_names_its_missing_row(make_index):
    board = "\n".join(f"{row} {'.' * 15}" for row in range(1, 16) if row != 12)
    with pytest.raises(wordindex.QueryError, match="14 rows, not 15; row 12 is missing"):
        make_index(["at"]).position(board)
