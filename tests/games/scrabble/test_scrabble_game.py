"""`Game`: its tiles, its scores, its end, and the GCG that it writes."""

import pickle
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex

WORDS = ["".join(word) for size in (2, 3) for word in product("aet", repeat=size)][::2]
SMALL = '''rack_size = 3
bonus = 10
blanks = 1
board = """
3W .  .  .  2L
.  .  2L .  .
.  .  2W .  .
.  3L .  .  .
2L .  .  .  2W
"""
[tiles]
A = { value = 1, count = 5 }
E = { value = 2, count = 4 }
T = { value = 3, count = 4 }
'''


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(WORDS)


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "small.toml"
    path.write_text(SMALL)
    return wordindex.read_rules(path)


def state(game):
    return game.position.cgp, game.racks, game.bag, game.scores, game.player, game.over, game.gcg


def points(rack, rules):
    return sum(rules.values.get(tile, 0) for tile in rack)


def best(index, game):
    return index.moves(game.position, by="equity", limit=1)[0]


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6), choices=st.randoms(use_true_random=True))
def test_a_game_keeps_its_tiles_and_reviews_to_its_scores(index, rules, seed, choices):
    game, judged = index.game(rules=rules, seed=seed), index.game(rules=rules, seed=seed)
    scores = [0, 0]
    while not game.over:
        assert game.position.rack == game.racks[game.player]
        move = choices.choice(index.moves(game.position, by="equity"))
        scores[game.player] += game.play(move).score
        judged.play(choices.choice([move.notation, move.tiles or move.notation, move]))
        assert state(judged) == state(game)
        board = [
            tile if tile.isupper() else "?" for row in game.position.rows for tile in row if tile
        ]
        assert Counter([*board, *game.bag, *game.racks[0], *game.racks[1]]) == Counter(rules.bag)
        assert not game.bag or {len(rack) for rack in game.racks} == {3}
    for player, rack in enumerate(game.racks):
        if all(game.racks):
            scores[player] -= points(rack, rules)
        else:
            scores[1 - player] += 2 * points(rack, rules)
    review = index.review(game.gcg, rules=rules, by="equity")
    assert game.scores == review.scores == tuple(scores)
    assert (review.warnings, tuple(turn.move for turn in review.turns)) == ((), game.moves)


def test_the_best_moves_lose_nothing_and_go_out(index, rules):
    went_out = 0
    for seed in range(5):
        game = index.game(rules=rules, seed=seed)
        while not game.over:
            game.play(best(index, game))
        went_out += not all(game.racks)
        assert index.review(game.gcg, rules=rules, by="equity").lost == (0, 0)
    assert went_out


def test_six_scoreless_turns_end_it(index):
    game = index.game(seed=1)
    for turn in range(6):
        assert not game.over
        game.play("-" if turn % 3 else f"-{game.position.rack[0]}")
    english = wordindex.read_rules()
    assert (game.over, game.scores) == (True, tuple(-points(r, english) for r in game.racks))
    assert index.review(game.gcg, by="equity").scores == game.scores
    with pytest.raises(wordindex.QueryError, match="the game is over"):
        game.play("-")


@pytest.mark.parametrize("move", ["8H ZZZ", "1A AT", "-ZZ", "nonsense", [(0, 0, "A")], None, 7])
def test_an_illegal_move_changes_nothing(index, move):
    game = index.game(seed=1)
    before = state(game)
    with pytest.raises(wordindex.QueryError):
        game.play(move)
    assert state(game) == before


def test_no_exchange_from_a_short_bag(index, rules):
    game = index.game(rules=rules, seed=0)
    while len(game.bag) >= rules.rack_size:
        game.play(index.moves(game.position, limit=1)[0])
    with pytest.raises(wordindex.QueryError, match="bag"):
        game.play(f"-{game.position.rack[0]}")


def test_only_its_own_index_s_moves_for_this_position_go_unjudged(index, rules, make_index):
    game = index.game(rules=rules, seed=0)
    stranger = make_index(["".join(w) for w in product("aet", repeat=2) if "".join(w) not in WORDS])
    with pytest.raises(wordindex.QueryError, match="invalid word"):
        game.play(stranger.moves(game.position)[0])
    judge, game._judge = game._judge, None
    move = game.play(index.moves(game.position)[0])
    game._judge = judge
    with pytest.raises(wordindex.QueryError, match="not legal"):
        game.play(move)


def test_a_seed_deals_the_same_tiles_everywhere(index):
    game = index.game(seed=1)
    assert ["".join(rack) for rack in game.racks] == ["EIVNDEO", "NLONGRN"]
    game.play("-" + "".join(game.racks[0]))
    assert "".join(game.racks[0]) == "TZOQMIM"
    assert index.game(seed="1").racks == index.game(seed=1).racks != index.game(seed=2).racks
    assert index.game().racks != index.game().racks


def test_every_tile_is_as_likely_to_be_dealt(index, rules):
    dealt = Counter(index.game(rules=rules, seed=seed).racks[0][0] for seed in range(1400))
    assert all(abs(dealt[tile] - 100 * count) < 60 for tile, count in Counter(rules.bag).items())


def test_a_pickled_game_goes_on_alike(index):
    game = index.game(seed=3)
    game.play(f"-{game.position.rack[0]}")
    copy = pickle.loads(pickle.dumps(game))
    for each in game, copy:
        each.play("-" + "".join(each.position.rack))
    assert state(copy) == state(game)


def test_too_few_tiles(index, tmp_path):
    (tmp_path / "few.toml").write_text("[tiles]\nA = 1\nT = 1")
    with pytest.raises(wordindex.QueryError, match="4 tiles, too few for two racks of 7"):
        index.game(rules=tmp_path / "few.toml")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("es", {"lang": "es", "fold_accents": True, "digraphs": ["ch", "ll", "rr"]}),
        ("pl", {"lang": "pl"}),
        ("tr", {"lang": "tr"}),
        ("super", {}),
        ("wwf", {}),
    ],
)
def test_the_gcg_names_its_rules(make_index, name, options):
    tiles = wordindex.read_rules(name).values
    index = make_index([word for tile in tiles for word in (f"{tile}A", f"A{tile}")], **options)
    game = index.game(rules=name, seed=name)
    for _ in range(4):
        game.play(best(index, game))
    review = index.review(game.gcg.encode(), by="equity")
    assert (review.position.rules.name, review.position.rows) == (name, game.position.rows)
    assert sorted(review.position.rack) == sorted(game.position.rack)
    assert (review.scores, review.warnings) == (game.scores, ())


def test_words_with_friends_moves_the_value_of_the_tiles_left(index, tmp_path):
    (tmp_path / "rules.toml").write_text(f'ending = "wwf"\n{SMALL}')
    rules, went_out = wordindex.read_rules(tmp_path / "rules.toml"), 0
    for seed in range(5):
        game, scores = index.game(rules=rules, seed=seed), [0, 0]
        while not game.over:
            scores[game.player] += game.play(best(index, game)).score
        if not all(game.racks):
            went_out += 1
            gain = points(game.racks[1], rules) - points(game.racks[0], rules)
            scores = [scores[0] + gain, scores[1] - gain]
        review = index.review(game.gcg, rules=rules, by="equity")
        assert (game.scores, review.scores, review.warnings) == (tuple(scores), game.scores, ())
    assert went_out


def test_three_scoreless_turns_end_words_with_friends_once_someone_has_scored(make_index):
    index = make_index(["".join(pair) for pair in product("aeiounrst", repeat=2)])
    game = index.game(rules="wwf", seed=1)
    for _ in range(8):
        game.play("-")
    score = game.play(index.moves(game.position)[0]).score
    for _ in range(3):
        assert not game.over
        game.play("-")
    assert (game.over, game.scores, index.review(game.gcg, by="equity").scores) == (
        True,
        (score, 0),
        (score, 0),
    )


def test_a_rules_file_need_not_give_the_ending(tmp_path):
    shipped = (Path(wordindex.__file__).parent / "data/rules/wwf.toml").read_text()
    (path := tmp_path / "rules.toml").write_text(shipped.replace('ending = "wwf"', ""))
    rules = wordindex.read_rules(path)
    assert (rules.ending, rules.has_leaves) == ("tournament", True)
    path.write_text('ending = "sudden"')
    with pytest.raises(wordindex.QueryError, match='ending must be "tournament" or "wwf"'):
        wordindex.read_rules(path)
