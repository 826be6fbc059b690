"""`endgame` against a plain minimax, and its limits and refusals."""

import json
import threading
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scrabble_brute import Game

import wordindex
from wordindex.games.scrabble import endgame, simulation
from wordindex.games.scrabble.search import Search

LETTERS = ["A", "B", "C"]
MOST_POSITIONS = 150
"""For the minimax, which is slow."""


@st.composite
def endgames(draw):
    """A small board, two racks, and rules whose bag is just those tiles. No word has a Z."""
    rng = draw(st.randoms(use_true_random=True))
    rows, columns, rack_size = rng.randint(1, 4), rng.randint(2, 5), rng.randint(2, 4)
    sizes = [2, 2, 2, 3, 3, 4]
    words = {tuple(rng.choices(LETTERS, k=rng.choice(sizes))) for _ in range(rng.randint(2, 12))}
    pool = [*LETTERS * 3, "Z", "?"]
    first, second = (rng.choices(pool, k=rng.randint(1, min(rack_size, most))) for most in (4, 3))
    game = Game(
        words=words,
        values={tile: rng.choice([0, 1, 1, 2, 5, 10]) for tile in [*LETTERS, "Z"]},
        premiums=[rng.choices([".", ".", ".", "2L", "3L", "3W"], k=columns) for _ in range(rows)],
        start=(rng.randrange(rows), rng.randrange(columns)),
        rack_size=rack_size,
        bonus=rng.choice([0, 7]),
        rack=first,
    )
    density = rng.choice([0, 0.15, 0.3])
    for square in game.squares():
        if rng.random() < density:
            game.board[square] = rng.choice([*LETTERS * 4, "a", "b"])
    return game, second, rng.choice(["tournament", "wwf"])


def rules_text(game, other, ending):
    bag = game.needs(game.board) + Counter(game.rack + other)
    tiles = (
        f'"{tile}" = {{ value = {value}, count = {bag[tile]} }}\n'
        for tile, value in game.values.items()
    )
    head = game.toml().partition("[tiles]")[0]
    return f'ending = "{ending}"\nblanks = {bag["?"]}\n{head}[tiles]\n{"".join(tiles)}'


def face(game, rack):
    return sum(game.values.get(tile, 0) for tile in rack)


def after(game, tiles):
    placed = {(row, column): tile for row, column, tile in tiles}
    leave = Counter(game.rack) - game.needs(placed)
    return game.board | placed, tuple(sorted(leave.elements()))


def minimax(game, other, stalled=1):
    """The value of each first move, where a pass is ()."""

    @cache
    def values(board, own, other, passed):
        assume(values.cache_info().misses < MOST_POSITIONS)
        now = replace(game, board=dict(board), rack=list(own))
        stuck = stalled * (face(game, other) - face(game, own))
        found = {(): stuck if passed else -best(board, other, own, 1)}
        for tiles, score in now.moves().items():
            squares, leave = after(now, tiles)
            rest = -best(frozenset(squares.items()), other, leave, 0) if leave else None
            found[tiles] = score + (2 * face(game, other) if rest is None else rest)
        return found

    def best(*state):
        return max(values(*state).values())

    return values(frozenset(game.board.items()), tuple(game.rack), tuple(other), 0)


def replayed(game, other, moves):
    """The spread of a line, which must be legal and end the game."""
    spread, sign = 0, 1
    for turn, move in enumerate(moves, 1):
        assert move.score == (game.moves()[move.tiles] if move.tiles else 0)
        board, leave = after(game, move.tiles)
        spread += sign * move.score
        over = not leave or (turn > 1 and not move.tiles and not moves[turn - 2].tiles)
        assert over == (turn == len(moves))
        if over:
            gain = face(game, other) - face(game, leave) if leave else 2 * face(game, other)
            return spread + sign * gain
        game, other, sign = replace(game, board=board, rack=list(other)), leave, -sign
    return None


@pytest.fixture(scope="module")
def set_up(make_index, tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "rules.toml"

    def index_and_position(game, other, ending, hidden=()):
        path.write_text(rules_text(game, other, ending), encoding="utf-8")
        words = ["".join(word) for word in sorted({*game.words, *hidden})]
        tags = {"rude": ["".join(word) for word in hidden]} if hidden else {}
        index = make_index(words, tags=tags)
        return index, index.position(game.cgp(), rules=path)

    return index_and_position


@given(endgames())
def test_the_solver_is_a_plain_minimax(set_up, case):
    game, other, ending = case
    index, position = set_up(*case)
    values, solved = minimax(game, other), index.endgame(position, threads=1)
    assert solved.exact
    assert solved.spread == max(values.values()) == values[solved.moves[0].tiles]
    assert replayed(game, other, solved.moves) == solved.spread

    hurried = index.endgame(position, seconds=0)
    assert replayed(game, other, hurried.moves) == hurried.spread
    assert not hurried.exact or hurried.spread == solved.spread

    if ending == "wwf":  # but for `endgame` itself, the scores stand after passes
        values = minimax(game, other, stalled=0)
    moves = [*index.moves(position, limit=3), index.judge(position, "-").move]
    search = Search(index._lexicon, None, None, None, None, None)
    proved = [(values[move.tiles], True) for move in moves]
    assert endgame.spreads(search, position, moves) == proved


@given(endgames())
def test_hidden_words_are_played_by_neither_side(set_up, case):
    game, other, ending = case
    hidden = sorted(game.words)[::2]
    index, position = set_up(game, other, ending, hidden)
    values = minimax(replace(game, words=game.words - set(hidden)), other)
    assert index.endgame(position, hide="rude").spread == max(values.values())


# Both sides have many short words and no way out, so a proof is far beyond any limit here.
LONG = (
    Game(
        words={tuple(word) for word in ("AA", "AB", "BA", "BC", "CA", "CB", "ABA", "CAB")},
        values={"A": 1, "B": 3, "C": 4, "Z": 10},
        premiums=[
            ["." if (row + column) % 3 else "3L" for column in range(11)] for row in range(11)
        ],
        start=(2, 2),
        rack_size=12,
        bonus=0,
        rack=list("AAAAABBBCCCZ"),
        board={(2, 2): "A", (2, 3): "B"},
    ),
    list("AAAABBBBCCCZ"),
    "tournament",
)


def test_threads_and_a_full_cache_change_no_spread(set_up, monkeypatch):
    index, position = set_up(replace(LONG[0], rack=list("ABZ")), list("ACC"), "tournament")
    alone = index.endgame(position, threads=1, seconds=60)
    monkeypatch.setattr(endgame, "_NODES_ALONE", 0)
    monkeypatch.setattr(endgame, "_SLOTS", 64)
    monkeypatch.setattr(endgame, "_FIRST_BUCKETS", 4)
    monkeypatch.setattr(endgame, "_BUCKETS", 64)
    shared = index.endgame(position, threads=3, seconds=60)
    assert (shared.spread, shared.exact) == (alone.spread, True)


def test_a_search_that_runs_out_gives_its_best_line(set_up):
    index, position = set_up(*LONG)
    seen, threads = [], threading.active_count()
    found = index.endgame(position, seconds=0.3, watch=seen.append)
    assert not found.exact
    assert replayed(*LONG[:2], found.moves) == found.spread
    assert seen[-1:] in ([], [found])
    assert json.loads(json.dumps(found.to_dict()))["spread"] == found.spread
    assert threading.active_count() == threads


def test_a_limit_of_nodes_gives_the_same_line_each_time(set_up):
    index, position = set_up(*LONG)
    search = Search(index._lexicon, None, None, None, None, None)
    lines = [endgame.solve(search, position, threads=1, nodes=200).moves for _ in range(2)]
    assert lines[0] == lines[1]


def test_a_timeout_or_an_interruption_ends_every_thread(set_up, monkeypatch):
    monkeypatch.setattr(endgame, "_NODES_ALONE", 0)
    index, position = set_up(*LONG)
    threads = threading.active_count()
    with pytest.raises(wordindex.QueryTimeoutError):
        index.endgame(position, timeout=0.2, threads=2)

    def interrupt(stage, done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        index.endgame(position, progress=interrupt, threads=2)
    assert threading.active_count() == threads


def test_an_interruption_as_a_thread_starts_ends_it_too(set_up, monkeypatch):
    started = []

    class Interrupted(threading.Thread):
        def start(self):
            super().start()
            started.append(self)
            raise KeyboardInterrupt

    monkeypatch.setattr(endgame, "_NODES_ALONE", 0)
    monkeypatch.setattr(endgame, "Thread", Interrupted)
    index, position = set_up(*LONG)
    with pytest.raises(KeyboardInterrupt):
        index.endgame(position, threads=2)
    assert [thread.is_alive() for thread in started] == [False]


def test_a_simulation_lets_the_scores_stand_where_the_rules_do(set_up):
    game = replace(LONG[0], words={("A", "A", "A", "A")}, rack=["Z"])
    for ending, win in (("tournament", 0), ("wwf", 1)):
        index, position = set_up(game, ["B"], ending)
        moves = index.moves(f"{game.cgp()} 12/10", rules=position.rules, by="simulation")
        assert [move.win for move in moves] == [win]


def test_a_small_loss_that_is_not_proved_is_no_mistake(set_up, monkeypatch):
    index, position = set_up(*LONG)
    search, move = Search(index._lexicon, None, None, None, None, None), index.moves(position)[-1]
    best = endgame.Endgame((index.moves(position)[0],), 20, False)
    monkeypatch.setattr(simulation, "solve", lambda *_: best)
    budget = simulation.Budget("simulation", 10, None, None, 1)
    for spread, lost in ((19.5, 0), (-80, 100)):
        monkeypatch.setattr(simulation, "spreads", lambda *_, gain=spread: [(gain, False)])
        assert simulation.losses(search, move, None, budget)[1] == lost


def test_the_sixth_scoreless_turn_ends_the_game(set_up):
    game = replace(LONG[0], rack=["Z"])
    index, position = set_up(game, ["A"], "tournament")
    assert index.endgame(position).spread < -20
    last = index.endgame(f"{game.cgp()} 10/10 5", rules=position.rules)
    assert ([str(move) for move in last.moves], last.spread) == (["-"], 1 - 10)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rack": "A"}, "no endgame: 23 tiles are unseen, so the bag still has 11"),
        ({"rack": "ZZZ"}, "hold 3 of Z, where the rules have 2"),
        ({"rack": ""}, "no rack"),
        ({"seconds": -1}, "seconds must be"),
        ({"threads": "2"}, "threads must be"),
        ({"threads": 0}, "threads must be a whole number, 1 or more"),
    ],
)
def test_a_refusal_names_its_cause(set_up, change, cause):
    index, position = set_up(*LONG)
    with pytest.raises(wordindex.QueryError, match=cause):
        index.endgame(position, **change)


def test_an_opponents_rack_must_be_the_unseen_tiles(set_up):
    index, position = set_up(replace(LONG[0], rack=["Z"]), ["A"], "tournament")
    with pytest.raises(wordindex.QueryError, match="given as B, but the tiles not in sight are A"):
        index.endgame(position.cgp.split()[0] + " Z/B", rules=position.rules)
