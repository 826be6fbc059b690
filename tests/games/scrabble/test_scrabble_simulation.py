"""`moves` and `review` by simulation, in a game small enough to reason about."""

import pickle
from itertools import product

import pytest

import wordindex
from wordindex.tiles.rules import Rules

# Only X can go before or after AB, onto the corner's premium.
WORDS = ["ab", "xab", "abx", "ba", *map("".join, product("cd", repeat=2)), "ac", "bd"]
FACTS = {
    "tiles": [["A", 1, 6], ["B", 1, 6], ["C", 2, 4], ["D", 2, 4], ["X", 8, 14]],
    "blanks": 0,
    "rack_size": 2,
    "bonus": 0,
    "board": [". . . . .", ". . . . .", "9W . . . .", ". . . . .", ". . . . ."],
    "start": [2, 2],
}
RULES = Rules("small", FACTS)
EMPTY = "5/5/5/5/5"
QUICK = {"by": "simulation", "rules": RULES, "rollouts": 400, "seed": 1}


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(WORDS, tags={"bad": ["ba"]})


@pytest.fixture(autouse=True)
def short_reviews(monkeypatch):
    monkeypatch.setattr("wordindex.games.scrabble.review._ROLLOUTS_A_TURN", 400)


def rated(moves):
    return [(move.notation, move.win) for move in moves]


def test_it_sees_what_a_move_opens(index):
    moves = index.moves(f"{EMPTY} AB/", **QUICK)
    wins, equities = dict(rated(moves)), {move.notation: move.equity for move in moves}
    assert equities["3B AB"] == equities["3C AB"]
    assert wins["3B AB"] < wins["3C AB"] - 0.03
    assert moves[-1].win >= 0 and list(wins.values()) == sorted(wins.values(), reverse=True)
    assert pickle.loads(pickle.dumps(moves[0])).win == moves[0].to_dict()["win"] <= 1


def test_the_threads_and_the_other_rack_change_nothing(index):
    alone = rated(index.moves(f"{EMPTY} AB/", threads=1, **QUICK))
    assert rated(index.moves(f"{EMPTY} AB/XX", threads=3, **QUICK)) == alone
    assert rated(index.moves(f"{EMPTY} AB/", limit=2, **QUICK)) == alone[:2]
    assert rated(index.moves(f"{EMPTY} AB/", **QUICK | {"seed": 2})) != alone


def test_the_chance_follows_the_scores(index):
    scores = "0/900", "0/20", "0/0", "20/0", "900/0"
    wins = [index.moves(f"{EMPTY} AB/ {each}", **QUICK)[0].win for each in scores]
    assert wins == sorted(set(wins)) and (round(wins[0], 2), round(wins[-1], 2)) == (0, 1)


def test_filters_and_small_budgets(index):
    assert not any("ba" in move.words for move in index.moves(f"{EMPTY} AB/", hide="bad", **QUICK))
    for budget in ({"rollouts": 1}, {"rollouts": None, "seconds": 0}):
        assert index.moves(f"{EMPTY} AB/", **QUICK | budget)[0].win is not None


def test_an_empty_bag_is_solved(index):
    rules = Rules("few", FACTS | {"tiles": [["A", 1, 1], ["B", 1, 1], ["X", 8, 1], ["C", 2, 1]]})
    position = index.position(f"{EMPTY} AB/ 0/21", rules=rules)
    best = index.moves(position, by="simulation", rollouts=200)[0]
    assert (best.equity, best.win) == (index.endgame(position).spread, 1) == (22, 1)


@pytest.mark.parametrize(
    "options, message",
    [
        ({"by": "equity"}, "only used by simulation"),
        ({"rollouts": 0}, "rollouts must be"),
        ({"threads": 1.5}, "threads must be"),
        ({"seconds": 1}, "not both"),
        ({"rollouts": None, "seconds": float("nan")}, "seconds must be"),
    ],
)
def test_bad_options(index, options, message):
    with pytest.raises(wordindex.QueryError, match=message):
        index.moves(f"{EMPTY} AB/", **QUICK | options)


def test_it_keeps_to_a_timeout_and_to_close(make_index):
    index, endless = make_index([*WORDS, "dx"]), QUICK | {"rollouts": 10**12}
    with pytest.raises(wordindex.QueryTimeoutError):
        index.moves(f"{EMPTY} AB/", timeout=0.05, **endless)
    with pytest.raises(wordindex.IndexFileError, match="closed"):
        index.moves(f"{EMPTY} AB/", progress=lambda *_: index.close(), **endless)


def test_the_command(index, run, screen):
    asked = "moves", "--rack", "AB", "-i", index.info().path, "--rollouts", "30", "--seed", "1"
    best = index.moves(None, rack="AB", by="simulation", rollouts=30, seed=1)[0]
    cells = run(*asked, "--by", "simulation").stdout.split("\n")[0].split("\t")
    assert (cells[0], cells[3]) == (best.notation, f"{best.win:.4f}")
    assert f"{best.win:.1%}" in screen(*asked, "--by", "simulation")
    assert "--rollouts needs --by simulation" in run(*asked).stderr


@pytest.mark.parametrize("move, is_a_mistake", [("3B AB", True), ("3C AB", False)])
def test_a_review_blames_only_a_clear_loss(index, move, is_a_mistake):
    game, stages = f"#player1 a a\n#player2 b b\n>a: AB {move} +2 2\n>b: -1 +0 0", set()
    review = index.review(game, rules=RULES, progress=lambda stage, _: stages.add(stage))
    first, unrated = review.turns
    assert (first.lost > 0, first.win_lost > 0, first.best != first.move) == (is_a_mistake,) * 3
    assert unrated.lost is None and 0 < unrated.win < 0.5
    assert (review, stages) == (index.review(game, rules=RULES), {"reviewing"})
    assert index.review(game, rules=RULES, by="equity").turns[0].win is None
