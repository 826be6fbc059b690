"""The computer player, moves as people type them, and a game that is undone, saved and resumed."""

import pickle
from itertools import product

import pytest

from wordindex import IndexFileError, QueryError, WordIndexError
from wordindex.games.scrabble.position import Position
from wordindex.games.scrabble.typed_move import read_move

BOARD = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"
SHORT = ["".join(word) for size in (2, 3) for word in product("aeinorst", repeat=size)]


@pytest.fixture(scope="module")
def index(make_index):
    return make_index([*SHORT, "cat", "cats", "scat", "tests", "pass", "seasons"])


@pytest.fixture(scope="module")
def ranked(make_index):
    """Words with an O are rare, those with an N offensive, and those with an R adult."""
    filler = {"".join(word): 5 for word in product("bcdfghjk", repeat=4)}
    words = {word: 1 if "o" in word else 9 for word in SHORT} | filler
    tags = {"offensive": [w for w in SHORT if "n" in w], "adult": [w for w in SHORT if "r" in w]}
    return make_index(words, tags=tags)


def played(index, turns, level=4, **options):
    game = index.game(**options)
    while len(game.moves) < turns and not game.over:
        game.play(game.computer_move(level=level))
    return game


def state(game):
    return game.to_dict(), game.gcg, game._bag.tiles


def words_of(index, level):
    games = (played(index, 10, level, seed=seed) for seed in range(3))
    return {word for game in games for move in game.moves for word in move.words}


def test_a_child_knows_only_the_commonest_words_across_and_down(ranked):
    assert "o" in "".join(words_of(ranked, 4))
    assert set("".join(words_of(ranked, 1))) - set("bcdfghjk") == set("aeist")


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_no_level_makes_an_offensive_or_adult_word(ranked, level, little_thought):
    letters = "".join(words_of(ranked, level))
    assert letters and not set("nr") & set(letters)


@pytest.fixture
def little_thought(monkeypatch):
    monkeypatch.setattr("wordindex.games.scrabble.opponent._ROLLOUTS", 8)
    monkeypatch.setattr("wordindex.games.scrabble.opponent._ENDGAME_NODES", 50)


def test_without_ranks_the_low_levels_keep_to_short_words(make_index):
    index = make_index(["".join(word) for size in (2, 5) for word in product("aeit", repeat=size)])
    assert {len(word) for word in words_of(index, 1)} == {2}
    assert {len(word) for word in words_of(index, 4)} == {2, 5}


@pytest.mark.parametrize(("level", "effort"), [(1, 0.5), (2, 0.65), (3, 0.85)])
def test_a_modest_move_is_the_nearest_to_its_aim(make_index, level, effort):
    index = make_index(SHORT)
    game = played(index, 2, seed=1)
    moves = index.moves(game.position)

    def miss(move):
        return abs(move.score - effort * moves[0].score) - len(move.tiles)

    assert miss(game.computer_move(level=level)) == min(map(miss, moves))


@pytest.mark.parametrize("level", [1, 4, 5])
def test_the_computer_sees_neither_the_other_rack_nor_the_bag(index, level, little_thought):
    game = played(index, 3, seed=1)
    move, now, bag = game.computer_move(level=level), game.position, game._bag
    other, bag.tiles = bag.tiles[:7], (bag.tiles[7:] + now._other_rack)[::-1]
    game._position = Position(now._rules, now._squares, now._rack[::-1], other, now._scores)
    assert game.computer_move(level=level) == move
    assert not move._position._other_rack and len(game.moves) == 3


@pytest.mark.parametrize("seed", range(3))
def test_full_strength_solves_the_endgame_in_decent_words(ranked, tmp_path, seed):
    rules = tmp_path / "small.toml"
    tiles = (f"{tile} = {{ value = {value}, count = 1 }}" for value, tile in enumerate("AENRST", 1))
    rules.write_text("\n".join(["rack_size = 3", "blanks = 0", "[tiles]", *tiles]))
    game = ranked.game(rules=rules, seed=seed)
    best = ranked.endgame(game.position, hide=["offensive", "adult"], threads=1)
    assert game.computer_move(level=5) == best.moves[0]
    assert not set("nr") & set("".join(best.moves[0].words))


def test_with_no_word_it_exchanges_and_the_game_ends(make_index):
    game = played(make_index(["zzzzz"]), 99, 1, seed=1)
    assert [len(move.notation) > 1 and not move.tiles for move in game.moves] == [True] * 6
    with pytest.raises(QueryError, match="the game is over"):
        game.computer_move()


@pytest.mark.parametrize("level", [0, 6, "3", True, 2.0, []])
def test_a_bad_level(index, level):
    with pytest.raises(QueryError, match="the level must be from 1 to 5"):
        index.game().computer_move(level=level)


def typed(index, text, rack="AEPSST?"):
    return read_move(index.position(BOARD, rack=rack), text, index.judge).notation


@pytest.mark.parametrize(
    ("meant", "texts"),
    [
        (
            "8G (CAT)S",
            ["8G CATS", "8g cats", "8g Cats", "8g (cat)s", "8G ...S", "cats 8g", "8g.cats"],
        ),
        ("8G (CAT)S", ["g8 cats across", " 8g,  c a t s +6", "8j s", "8G CATS 99"]),
        ("8G (CAT)s", ["8G CATs", "8G (CAT)s"]),
        ("J5 PASS", ["pass j5"]),
        ("I8 (T)oE", ["i8 toe", "I8 TOE", "I8 Toe", "I8 (T)oE"]),
        ("-AP?", ["exchange pa?", "-ap?", "SWAP P, A, ?", "exchange -pa?"]),
        ("-", ["pass", "PASS", "-"]),
    ],
)
def test_moves_as_people_type_them(index, meant, texts):
    assert [typed(index, text) for text in texts] == [meant] * len(texts)


def test_a_blank_goes_where_it_scores_most(index):
    # Of the two, the S that also makes CATS counts twice.
    assert typed(index, "j5 pass", "APS?") == "J5 PAsS"
    assert typed(index, "j5 pass", "AP??") == "J5 PAss"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cats", "give the first square and the word, as in 8H WORD across"),
        ("8g", "give a word too"),
        ("5j pass", "To play it down, type J5 PASS"),
        ("8g catp", "invalid word: CATP"),
        ("i8 tzz", "not on the rack: Z"),
        ("1a tea", "not connected"),
        ("99z tea", "off the board"),
        ("8g c@ts", "'@', which is no tile"),
        ("8g (cats", "never closed"),
        ("exchange", "name the tiles"),
        ("exchange zz", "not on the rack: Z"),
    ],
)
def test_a_mistyped_move_is_explained(index, text, cause):
    with pytest.raises(QueryError, match=cause):
        typed(index, text)


def test_tiles_of_two_letters_in_any_case(make_index):
    index = make_index(["chal"], lang="es", fold_accents=True, digraphs=["ch", "ll", "rr"])
    position = index.position(rack="[CH]A?")
    for text in ("8h chal", "8H CHAL", "8h Chal", "8h [ch]al"):
        assert read_move(position, text, index.judge).notation == "8H [CH]Al"


@pytest.mark.parametrize(("rules", "turns"), [("en", 0), ("en", 5), ("wwf", 6), ("en", 999)])
def test_a_resumed_game_goes_on_as_it_would_have(index, make_index, tmp_path, rules, turns):
    game, path = index.game(rules=rules, seed="a b&=é"), tmp_path / "game.gcg"
    game.level, game.players = 2, ("Ann Lee", "Bob")
    while len(game.moves) < turns and not game.over:
        swap = f"-{''.join(game.position.rack[:3])}"
        game.play(swap if len(game.moves) == 2 else game.computer_move(level=4))
    game.save(path)
    path.write_text(path.read_text("utf-8").replace("\n", "\r\n"), "utf-16")
    for resumed in (index.game(resume=path), make_index(["other"]).game(resume=path)):
        assert (state(resumed), resumed.level) == (state(game), 2)
    game.save(path)
    assert state(pickle.loads(pickle.dumps(game))) == state(game)


def test_undo_restores_everything_even_after_the_end(index):
    game, states = index.game(seed=3), []
    while not game.over:
        states.append(state(game))
        game.play(game.computer_move(level=4))
    while states:
        assert game.moves[-1] is game.undo()
        assert state(game) == states.pop()
    with pytest.raises(QueryError, match="no move to undo"):
        game.undo()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("#id wordindex", "#id io.woogles", "was not saved by"),
        ("seed=1", "seed=2", "line 6: the rack is not the one that was dealt"),
        ("level=3", "level=9", "line 3: the level"),
        ("#rack", "#note mine\n#rack", "line 8: saving the game again would lose this line"),
        ("#player1", "#title mine\n#player1", "line 4: saving the game again"),
    ],
)
def test_any_other_file_is_neither_resumed_nor_replaced(index, tmp_path, old, new, cause):
    game, path = played(index, 2, seed=1), tmp_path / "game.gcg"
    game.save(path)
    path.write_text(text := path.read_text().replace(old, new))
    with pytest.raises(QueryError, match=cause):
        index.game(resume=path)
    with pytest.raises(IndexFileError, match="choose another name"):
        game.save(path)
    assert path.read_text() == text


@pytest.mark.parametrize("options", [{"rules": "wwf"}, {"seed": 2}])
def test_a_game_is_resumed_only_as_it_was_dealt(index, tmp_path, options):
    index.game(seed=1).save(tmp_path / "game.gcg")
    with pytest.raises(WordIndexError, match=r"not played by the wwf rules|another seed"):
        index.game(resume=tmp_path / "game.gcg", **options)
