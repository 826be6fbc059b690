"""`review`: GCG as other programs write it, sound and broken."""

import os
from pathlib import Path

import pytest

import wordindex
from wordindex.base.deadline import Deadline
from wordindex.games.scrabble.gcg import pragmas_for, read_game, rules_of
from wordindex.tiles.rules import Rules, choose_rules
from wordindex.tiles.shipped import SHIPPED

WORDS = ["at", "ta", "cat", "cats", "sat", "tea", "retains", "retinas", "dog"]
PLAYERS = "#player1 ann Ann Lee\n#player2 bob Bob\n"
CAT = f"{PLAYERS}>ann: ACTUUVV 8G CAT +10 10\n"
PASSES = PLAYERS + ">ann: AQ - +0 0\n>bob: ?Z - +0 0\n" * 3


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(WORDS, tags={"common": ["at", "cat", "cats"]})


def test_each_turn_beside_the_best(index):
    review = index.review(f"{CAT}>bob: AEINRST 8G ...S +6 6\n", by="equity")
    first, second = review.turns
    assert (review.players, review.scores) == (("Ann Lee", "Bob"), (10, 6))
    assert (second.line, second.player, second.played, second.total) == (4, 1, "8G (CAT)S", 6)
    ranked = index.moves(second.position, by="equity")
    played = next(move for move in ranked if move == second.move)
    assert second.best == second.missed_bingo == ranked[0]
    assert second.lost == pytest.approx(ranked[0].equity - played.equity)
    assert (review.lost, review.missed_bingos) == ((first.lost, second.lost), (0, 1))
    assert index.review(
        f"{CAT}>bob: AEINRST 8G ...S +6 6\n", only="common", by="equity"
    ).missed_bingos == (0, 0)


def test_a_bingo_that_is_not_the_best_move_is_missed_too(index, tmp_path):
    (tmp_path / "leaves.csv").write_text("EINRS,100\n")
    review = index.review(
        f"{PLAYERS}>ann: AEINRST 8G AT +4 4", leaves=tmp_path / "leaves.csv", by="equity"
    )
    turn = review.turns[0]
    assert (turn.best, turn.missed_bingo) == (turn.move, index.moves(turn.position)[0])


def test_an_unknown_word_is_marked_and_stays(index):
    review = index.review(f"{CAT}>bob: AEIOOUX 9H XU +20 20\n>ann: S 8G CATS +6 16", by="equity")
    assert [turn.unknown for turn in review.turns] == [(), ("XU", "AX", "TU"), ()]
    assert review.position.rows[8][7:9] == ("X", "U")


def test_a_withdrawn_play_leaves_the_board_and_counts_as_a_pass(index):
    phony = f"{PLAYERS}>ann: AEINRST 8B TRAINES +66 66\n>ann: AEINRST --  -66 0\n"
    review = index.review(f"{phony}>bob: ACT 8G CAT +10 10", by="equity")
    turn, passed = (
        review.turns[0],
        index.review(f"{PLAYERS}>ann: AEINRST - +0 0", by="equity").turns[0],
    )
    assert (turn.withdrawn, turn.lost, review.missed_bingos) == (True, passed.lost, (1, 0))
    assert (review.scores, review.warnings) == ((0, 10), ())


def test_a_partial_rack_loses_nothing_known(index):
    turns = index.review(f"{PLAYERS}>ann: ACT 8G AT +4 4\n>bob: _ 8F C.. +5 5", by="equity").turns
    assert (turns[0].best.score, turns[0].lost) == (10, None)
    assert (turns[1].position.rack, turns[1].best, turns[1].move.score) == (None, None, 5)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (PLAYERS, (0, 0)),
        (f"{CAT}>ann:  (challenge) +5 15", (15, 0)),
        (f"{CAT}>ann: UNKNOWN (challenge) +5 15", (15, 0)),
        (f"{CAT}>bob: DOG (time) -10 -10\n>ann: (time) +-20 -10", (-10, -10)),
        (f"{CAT}>bob: DOG -3 +0 0\n>ann: UU -0 +0 10\n>bob: DOG? -?D +0 0", (10, 0)),
        (f"{CAT}#rack2 _\n#incomplete\n#lexicon CSW21", (10, 0)),
        (f"{PASSES}>ann: AQ (AQ) -11 -11\n>bob: ?Z (?Z) +-10 -10", (-11, -10)),
        (f"{CAT}>bob: AT 9G AT +10 10  CA, AT", (10, 10)),
        (f"{CAT}>bob: AT 9G AT +10 CA, AT\n>bob: -- -10\n>ann: -3 +0\n>ann: (time) -1", (9, 0)),
        (f"{CAT}>bob: (challenge) -5 -5\n>bob: (time) -10 -15\n>bob: S 8G CATS +6 -9", (10, -9)),
        (f"{PLAYERS}>bob: ?CT H7 CaT +8 8", (0, 8)),
        ("\ufeff" + CAT.replace("\n", "\r\n"), (10, 0)),
    ],
)
def test_sound_games(index, text, scores):
    review = index.review(text, by="equity")
    assert (review.scores, review.warnings) == (scores, ())


def test_notes_stay_text(index):
    review = index.review(
        f"{CAT}#note <b>\x1b[31m\x85a\nmore\n\n#- still\n#note again\n", by="equity"
    )
    assert review.turns[0].note == "<b>\x1b[31m\x85a\nmore\n\nstill\nagain"


@pytest.mark.parametrize(
    ("header", "encoding"),
    [
        ("", "latin-1"),
        ("", "utf-8"),
        ("", "utf-16"),
        ("#character-encoding ISO-8859-1\n", "latin-1"),
    ],
)
def test_encodings(index, tmp_path, header, encoding):
    (tmp_path / "game.gcg").write_text(header + CAT.replace("Bob", "Zoë"), encoding)
    assert index.review(tmp_path / "game.gcg", by="equity").players == ("Ann Lee", "Zoë")


@pytest.mark.parametrize(
    ("text", "warning", "scores"),
    [
        (CAT.replace("+10 10", "+12 12"), "line 3: the score of 8G CAT is 10, not 12", (12, 0)),
        (CAT.replace("+10 10", "+10 11"), "line 3: the total is 10, not 11", (11, 0)),
        (f"{CAT}>ann: S 8G CATS +6 16", "line 4: 'ann' moves twice in a row", (16, 0)),
        (
            f"{CAT}>ann: (Q) +20 30",
            "line 4: the tiles left are counted before the game has ended",
            (30, 0),
        ),
        (f"{CAT}>ann: ACT -- -9 1", "line 4: the score taken back is -10, not -9", (1, 0)),
        (f"{PASSES}>ann: AQ (AQ) -9 -9", "line 9: the score for (AQ) is -11, not -9", (-9, 0)),
    ],
)
def test_a_recorded_score_is_kept_and_reported(index, text, warning, scores):
    review = index.review(text, by="equity")
    assert (review.warnings, review.scores) == ((warning,), scores)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("game.gcg", "give a file as a pathlib.Path"),
        (Path("no such.gcg"), "cannot read the game no such.gcg"),
        (7, "not int"),
        (b"#" * (2**20 + 1), "too large"),
        (b"#character-encoding UTF-8\n#player1 \xe9", "line 2: it is not UTF-8"),
        (b"#character-encoding KOI8-R", "line 1: the encoding 'KOI8-R'"),
        ("#player1 ann", "no #player2 line"),
        (f"{PLAYERS}#player3 cy", "line 3: a game has #player1 and #player2"),
        (f"{PLAYERS}#player1 cy", "line 3: there is already a #player1"),
        (f"{PLAYERS}#game-type wordsmog", "line 3: only a classic game"),
        (f"{PLAYERS}#tile-distribution ../x.toml", "line 3: no rules are known as '../x.toml'"),
        (f"{PLAYERS}#board-layout round", "line 3: the en rules do not have the board"),
        (f"{PLAYERS}#board-layout standard15\n#tile-distribution wwf", "line 3: the wwf rules do"),
        (f"{PLAYERS}#game-type classic_super\n#tile-distribution french", "line 3: the fr rules"),
        (f"{PLAYERS}>ann: A (time) -10 -10", "line 3: .* comes before any move"),
        (">ann: AT 8G AT +4 4", "line 1: a move comes before the #player1"),
        (f"{PASSES}>ann: AQ (AQ) -11\n>bob: S - +0 0", "line 10: .* after the end"),
        (f"{PLAYERS}#lexicon FRA20", "line 3: the lexicon 'FRA20' is French"),
        (f"{CAT}>bob: S 8G CATS", "line 4: cannot read"),
        (f"{CAT}hello", "line 4: a line of GCG starts with # or >"),
        (f"{CAT}>cy: S - +0 0", "line 4: no #player line names 'cy'"),
        (f"{CAT}>bob: S CATS +6 6", "line 4: cannot read"),
        (f"{CAT}>bob: S 8G CATS six 6", "line 4: 'six' is not a score"),
        (f"{CAT}>bob: AT 1A AT +6 6", "line 4: .* not connected"),
        (f"{CAT}>bob: S -- -10 -10", "line 4: a withdrawal must follow a play"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_broken_games(index, text, cause):
    with pytest.raises(wordindex.QueryError, match=cause):
        index.review(text, by="equity")


def test_real_games_review_to_their_totals(index):
    folder = os.environ.get("WORDINDEX_TEST_GAMES")
    if not folder:
        pytest.skip("WORDINDEX_TEST_GAMES does not name MAGPIE-DATA's testdata/gcgs")
    starts = ("success", "incomplete", "name_", "no_challenge", "out", "vs_", "utf8", "phony_with")
    starts += ("exchange_with", "muzaks", "oops", "partially", "resynchronized")
    paths = [path for path in Path(folder).glob("*.gcg") if path.name.startswith(starts)]
    assert paths
    for path in paths:
        lines = [line.split() for line in path.read_bytes().splitlines() if line.strip()]
        names = [fields[1] for fields in sorted(lines) if fields[0].startswith(b"#player")]
        last = {fields[0][1:-1]: fields[-1] for fields in lines if fields[0].startswith(b">")}
        review = index.review(path, by="equity")
        assert review.scores == tuple(int(last.get(name, 0)) for name in names), path
        assert review.warnings == (), path


@pytest.mark.parametrize(
    ("pragma", "name"),
    [
        ("#tile-distribution Italian", "it"),
        ("#tile-distribution it", "it"),
        ("#tile-distribution WWF", "wwf"),
        ("#board-layout wwf", "wwf"),
        ("#board-layout CrosswordGame", "en"),
        ("#board-layout SuperCrosswordGame", "super"),
        ("#game-type classic_super", "super"),
    ],
)
def test_a_file_names_its_rules_as_cgp_does(index, pragma, name):
    assert index.review(PLAYERS + pragma, by="equity").position.rules.name == name


@pytest.mark.parametrize("name", SHIPPED)
def test_all_shipped_rules_are_read_back_from_their_lines(name):
    rules = choose_rules(name, None)
    game = read_game("\n".join([PLAYERS, *pragmas_for(rules)]), Deadline("a test"))
    assert rules_of(game, None, None) is rules


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ("AEINRTU 8G CATS +6", "not on the rack: S"),
        ("AEINRS! 8G CATS +6", "the rack has '!'"),
        ("AEINRSTU 8G CATS +6", "has 8 tiles"),
        ("CCINRST 8G CATS +6", "too many of C"),
        ("AEINRST -Q +0", "not on the rack: Q"),
    ],
)
def test_a_wrong_rack_leaves_only_its_turn_unrated(index, turn, cause):
    review = index.review(f"{CAT}>bob: {turn}\n>ann: AEINRST - +0", by="equity")
    _, slip, after = review.turns
    assert (slip.position.rack, slip.best, slip.lost) == (None, None, None)
    assert review.scores == (10, slip.total) == (10, int(turn[-1]))
    assert after.lost is not None
    (warning,) = review.warnings
    assert warning.startswith("line 4: ")
    assert cause in warning


def test_players_with_one_nickname_take_turns(index):
    game = f"{PASSES}>bob: (time) -3 -3\n>ann: AQ (AQ) -11 -11\n>bob: ?Z (?Z) -10 -13"
    for text in game, f"{CAT}>bob: S 8G CATS +6\n>bob: S -- -6\n>ann: - +0":
        assert index.review(text.replace("bob", "ann"), by="equity") == index.review(
            text, by="equity"
        )


def test_the_next_rack_and_the_lexicon(index):
    review = index.review(f"#incomplete DOG\n#lexicon CSW21\n{CAT}", by="equity")
    assert (review.position.rack, review.lexicon) == (("D", "O", "G"), "CSW21")
    assert index.review(CAT, by="equity").lexicon is None


@pytest.mark.parametrize("header", ["", "#character-encoding ISO-8859-1\n"])
def test_a_name_from_windows(index, header):
    name = "O\N{RIGHT SINGLE QUOTATION MARK}Neil"
    assert (
        index.review((header + CAT.replace("Bob", name)).encode("cp1252"), by="equity").players[1]
        == name
    )


def test_the_big_board_has_the_name_that_other_programs_read(index):
    assert "#board-layout SuperCrosswordGame\n" in index.game(rules="super").gcg


def test_a_game_under_other_rules_is_not_taken_for_an_english_one(index):
    rules = Rules("own", {"bonus": 5})
    text = index.game(rules=rules).gcg
    assert index.review(text, rules=rules, by="equity").position.rules.bonus == 5
    with pytest.raises(wordindex.QueryError, match="'custom'; give --rules"):
        index.review(text, by="equity")


def test_a_name_pasted_from_a_web_page(index):
    assert index.review(CAT.replace(" Lee", "\xa0Lee"), by="equity").players[0] == "Ann Lee"
