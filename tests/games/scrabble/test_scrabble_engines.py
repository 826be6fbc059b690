"""Positions and moves as other engines write them."""

import pickle

import pytest
from scrabble_brute import EMPTY, cgp_with

import wordindex
from wordindex.tiles.rules import Rules
from wordindex.tiles.shipped import SHIPPED

CAT = cgp_with({8: "7CaT5"})
BIG = "/".join(["21"] * 21)


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(["at", "cat", "cats", "sat", "scats", "retains"])


@pytest.mark.parametrize(
    ("opcodes", "score"),
    [
        ("lex CSW21; cr double; lm 8h CAT; mcnz 6;", 66),
        ("bb 35;", 51),
        ("-lex CSW21 -bb 0", 16),
        ("var classic; bdn standard15; ld English", 66),
        ("bdn wwf;", 64),
        ("ld wwf;", 51),
        ("ld dutch; bdn CrosswordGame;", 72),
    ],
)
def test_opcodes_change_the_score(index, opcodes, score):
    position = index.position(f"{EMPTY} AEINRST/ 0/0 0 {opcodes}")
    assert index.judge(position, "8H RETAINS").score == score
    assert score in {move.score for move in index.moves(position)}
    assert index.judge(position.cgp, "8H RETAINS").score == score


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("0/0 0 var wordsmog;", "'var wordsmog'"),
        ("0/0 0 ld klingon;", "'ld klingon'"),
        ("0/0 0 lex FRA20;", "'FRA20' is French, and the tiles of the en rules are not"),
        ("0/0 0 -lex nsf23", "'nsf23' is Norwegian"),
        ("0/0 0 lex CSW21; ld german;", "'CSW21' is English"),
        ("0/0 0 -bdn round", "'bdn round'"),
        ("0/0 0 bdn SuperCrosswordGame;", "needs 21 rows"),
        ("0/0 0 bb -5;", "opcode bb"),
        ("0/0 0 etl 0;", "opcode etl"),
    ],
)
def test_what_cannot_be_obeyed_is_named(index, rest, message):
    with pytest.raises(wordindex.QueryError, match=message):
        index.position(f"{EMPTY} A/ {rest}")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("A/B 1/2 -1", "A/B 1/2 0"),
        ("A/******* 1/2 3", "A/ 1/2 3"),
        ("A/ABCDEFGHI 1/2 3", "A/ 1/2 3"),
    ],
    ids=lambda text: text[:20],
)
def test_loose_fields_after_the_rack(index, written, read):
    assert index.position(f"{CAT} {written}").cgp == f"{CAT} {read}"


def test_chosen_rules_keep_their_tiles_and_board(index):
    rules = index.position(f"{EMPTY} A/ 0/0 0 ld klingon; bb 9;", rules="wwf").rules
    assert (rules.name, rules.bonus, len(rules.bag)) == ("wwf", 9, 104)


def test_a_big_board_finds_its_rules(index, make_index):
    big = wordindex.read_rules("super")
    assert index.position(BIG).rules == index.position("\n".join(["." * 21] * 21)).rules == big
    assert index.judge(BIG, "11K CAT").score == 10
    french = make_index(["le"], lang="fr").position(BIG).rules
    assert (french.board, french.values["K"]) == (big.board, 10)


@pytest.mark.parametrize("name", SHIPPED)
def test_cgp_carries_the_shipped_rules(index, name):
    position = index.position(rack="?", rules=name)
    assert index.position(position.cgp) == position


def test_cgp_never_passes_other_tiles_off_as_english(index):
    rules = Rules("own", {"tiles": [["A", 5, 100]]})
    position = index.position(rack="A", rules=rules)
    assert index.position(position.cgp, rules=rules) == position
    with pytest.raises(wordindex.QueryError, match="'ld custom'"):
        index.position(position.cgp)


def test_racks_scores_and_scoreless_turns_are_kept(index):
    text = f"{CAT} SAT/Q? -5/20 3"
    assert index.position(text).cgp == pickle.loads(pickle.dumps(index.position(text))).cgp == text
    assert index.position(text, rack="E").cgp == f"{CAT} E/Q? -5/20 3"
    assert index.position(index.position(text), rules="fr").cgp == f"{text} ld french;"
    assert index.play(text, "8K S").cgp == f"{cgp_with({8: '7CaTS4'})} AT/Q? 0/20 0"
    assert index.play(text, "-TA").cgp == f"{CAT} S/Q? -5/20 4"


def printed(position, square, last):
    """A board as an engine prints it, by how it writes a square and how a row ends."""
    marks = {".": " ", "2L": "'", "3L": '"', "4L": "^", "2W": "-", "3W": "=", "4W": "~"}
    side = len(position.rows)
    lines = [
        "Ann Lee: Turn 2",
        f"   {' '.join('ABCDEFGHIJKLMNOPQRSTU'[:side])}   -> Ann Lee       ?AST   12",
        f"   {'--' * side}     Bo            EEIO   5",
    ]
    for number, (row, premiums) in enumerate(zip(position.rows, position.rules.board, strict=True)):
        text = "".join(
            square(tile or marks[kind]) for tile, kind in zip(row, premiums, strict=True)
        )
        lines.append(f"{number + 1:2}|{text[:last]}| best 8H CAT | 10")
    return "\n".join([*lines, "   " + "--" * side])


@pytest.mark.parametrize(
    ("square", "last"), [("{} ".format, -1), ("{:2}".format, None)], ids=["quackle", "macondo"]
)
@pytest.mark.parametrize(
    ("board", "rules"),
    [
        (cgp_with({2: "A13Z", 8: "7CaT5"}), None),
        (BIG.replace("21", "1AT18", 1), None),
        (cgp_with({8: "7[CH]E[ll]5", 9: "[RR]3[CH]10"}), "es"),
    ],
)
def test_printed_boards(index, square, last, board, rules):
    position = index.position(board, rack="?AST", rules=rules)
    assert index.position(printed(position, square, last), rules=rules) == position


@pytest.mark.parametrize(
    "move", ["8h.CATS", "8h....S", "8H CATS +5", "8H CATS\t5", [(7, 10, "S")], ([7, 10, "S"],)]
)
def test_other_ways_to_write_a_move(index, move):
    assert index.judge(f"{CAT} / 0/0 0", move).move.notation == "8H (CaT)S"


def test_every_move_can_be_given_by_its_tiles(index):
    moves = index.moves(CAT, rack="SSAT")
    assert "8G S(CaT)S" in map(str, moves)
    assert [index.judge(CAT, reversed(move.tiles)).move for move in moves] == list(moves)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8H CATS +6", "wrong score: it scores 5, not 6"),
        ([], "it places no tile"),
        ([(7, 10, "S"), (8, 11, "A")], "not in a line"),
        ([(7, 10, "S"), (9, 10, "T")], "a gap: 9K"),
        ([(7, -1, "S")], "off the board"),
        ([(7, 10, "S"), (7, 10**30, "S")], "off the board"),
        ([(7, 7, "S")], "a clash"),
        ("-SS", "not on the rack: S"),
        ("-?", "not on the rack: ?"),
    ],
)
def test_reasons(index, move, reason):
    assert index.judge(CAT, move, rack="SAT").reason.startswith(reason)


@pytest.mark.parametrize(
    "move", [[(7, 10)], [("7", 10, "S")], [(7, 10, "SS")], [(7, 10, "S")] * 2, b"8K S", "-3"]
)
def test_moves_that_cannot_be_read(index, move):
    with pytest.raises(wordindex.QueryError):
        index.judge(CAT, move)


@pytest.mark.parametrize(
    ("text", "notation", "leave"), [("-?s", "-S?", "AT"), ("-", "-", "SAT?"), ("pass", "-", "SAT?")]
)
def test_exchanges_and_the_pass(index, text, notation, leave):
    verdict = index.judge(CAT, text, rack="SAT?")
    move = verdict.move
    assert (verdict.score, verdict.words, move.tiles, move.equity) == (0, (), (), None)
    assert (move.notation, move.leave) == (notation, tuple(leave))
    assert move == pickle.loads(pickle.dumps(move)) == index.judge(CAT, move).move
    assert move != index.judge(CAT, "-A").move


@pytest.mark.parametrize(
    ("rules", "in_bag", "move", "legal"),
    [
        ("en", 7, "-A", True),
        ("en", 6, "-A", False),
        ("en", 0, "-", True),
        ("es", 1, "-A", True),
        ("wwf", 2, "-AB", True),
        ("wwf", 2, "-ABC", False),
    ],
)
def test_an_exchange_needs_tiles_in_the_bag(make_index, rules, in_bag, move, legal):
    index = make_index(["a"], digraphs="ch,ll,rr" * (rules == "es") or ())
    squares = ("A" * (len(wordindex.read_rules(rules).bag) - 14 - in_bag)).ljust(225, ".")
    board = "/".join(squares[at : at + 15] for at in range(0, 225, 15))
    assert index.judge(board, move, rack="ABCDEFG", rules=rules).legal == legal


def test_an_exchange_of_two_tiles_that_spell_a_third(make_index):
    index = make_index(["che"], lang="es", fold_accents=True, digraphs="ch,ll,rr")
    assert index.judge(None, "-LL", rack="L L LL").move.leave == ("LL",)
    assert index.judge(None, "-LL", rack="L LL").move.notation == "-[LL]"


def test_a_batch_finds_each_form_of_move(run, tmp_path):
    wordindex.build(["cats"], tmp_path / "a.widx")
    moves = {"8H CATS": 5, "8h.CATS": 5, "8H CATS +5": 5, "8h.CATS +5": 5, "-S": 0, "-": 0}
    lines = "".join(f"{CAT} S/ 0/0 0 {move}\n" for move in moves)
    done = run("judge", "-i", "a.widx", "-", input=lines)
    answers = [line.split("\t")[1:3] for line in done.stdout.splitlines() if line]
    assert answers == [["legal", str(score)] for score in moves.values()]


def test_a_lexicon_that_fits_the_tiles_or_is_unknown_passes(index, make_index):
    for opcodes in "lex NWL23;", "lex FRANK1;", "lex FRA20; ld french;":
        assert index.position(f"{EMPTY} A/ 0/0 0 {opcodes}").rack == ("A",)
    assert make_index(["le"], lang="fr").position(f"{EMPTY} A/ 0/0 0 lex FRA20;").rules.name == "fr"


def test_catalan_tiles_need_no_brackets(index):
    text = "15/" * 7 + "{}" + "/15" * 7 + " {} 0/0 0 ld catalan;"
    position = index.position(text.format("QU3Ll·l7[NY]ny", "NYNL·LQU?/QU"))
    assert position.cgp == text.format("[QU]3L[l·l]7[NY][ny]", "[NY]N[L·L][QU]?/[QU]")
