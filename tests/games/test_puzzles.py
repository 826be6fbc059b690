"""Each puzzle is held to its own query."""

import random
import re
from datetime import date, timedelta
from functools import lru_cache
from itertools import combinations

import pytest
from every_query import WORDS
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import ALPHABETS, case_of

import wordindex
from wordindex.games.dice import Dice
from wordindex.games.puzzles import setter
from wordindex.games.puzzles.grid import _Climber
from wordindex.games.puzzles.setter import share_of
from wordindex.search import Filters

KINDS = ("hunt", "rack", "bee", "grid", "wordle")


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """Interpreted kernels would take seconds to give up."""
    monkeypatch.setattr(setter, "ALL_WORK", 30_000)


@lru_cache
def tagged_indexes(name):
    """One list in three profiles. Every word has a weight of its own."""
    alphabet, chance = ALPHABETS[name], random.Random(name)
    lengths = chance.choices((2, 3, 3, 4, 4, 4, 5, 6), k=160)
    words = ["".join(chance.choices(alphabet.common, k=length)) for length in lengths]
    words += [alphabet.rare[start : start + 9] for start in range(0, len(alphabet.rare), 9)]
    weights = {word: weight for weight, word in enumerate(words)}
    shares = {"common": 0.6, "offensive": 0.1, "red": 0.7}
    tags = {tag: [w for w in weights if chance.random() < share] for tag, share in shares.items()}
    options = alphabet.options | {"tags": tags}
    tagged = type(alphabet)(**vars(alphabet) | {"options": options})
    return [case_of(weights, tagged, profile).index for profile in ("full", "compact", "check")]


def solve(index, puzzle, **filters):
    if puzzle.kind == "wordle":
        greens = "g" * len(index.letters(puzzle.query))
        return index.wordle([(puzzle.query, greens)], **{"sort": "length"} | filters)
    found = getattr(index, puzzle.kind)(puzzle.query, **filters)
    return [getattr(each, "word", each) for each in found]


def attempt(index, kind, **options):
    try:
        return index.puzzle(kind, **options)
    except wordindex.QueryError as error:
        return str(error).partition(" in ")[0]


@pytest.mark.parametrize("name", ALPHABETS)
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=max(3, settings().max_examples // 40))
@given(st.integers(0, 10**6), st.data())
def test_a_puzzle_is_what_its_query_gives(name, kind, seed, data):
    index, *smaller = tagged_indexes(name)
    letter = ALPHABETS[name].common[0]
    choices = [{}, {"min_length": 4}, {"max_length": 4}, {"require": letter}, {"sort": "alpha"}]
    choices += [{"only": ["red"]}, {"top": 120}, {"sort": "score"}, {"pattern": "???*"}]
    filters = data.draw(st.sampled_from(choices))
    bounds = data.draw(st.sampled_from([{}, {"min_words": 1}, {"min_words": 3, "max_words": 12}]))
    size = {"grid": 3, "wordle": 4}.get(kind, 3 + (kind == "rack"))
    options = {"seed": seed, "size": size, **bounds, **filters}
    puzzle = attempt(index, kind, **options)
    assert attempt(smaller[seed % 2], kind, **options) == puzzle
    if isinstance(puzzle, str):
        assert bounds.get("max_words") or filters, puzzle
        assert "nearest had" in puzzle or "none was found" in puzzle
        return
    common = filters | {"only": ["common", *filters.get("only", ())]}
    answers = solve(index, puzzle, hide="offensive", distinct=True, **{"min_length": 3} | common)
    assert list(puzzle.answers) == answers
    everything = solve(index, puzzle, hide="offensive", **filters)
    assert list(puzzle.bonus) == [word for word in everything if word not in answers]
    assert bounds.get("min_words", 1) <= len(answers) <= bounds.get("max_words", 1000)
    if kind == "grid":
        assert [len(row) for row in index.grid_cells(puzzle.query)] == [size] * size
    elif kind == "wordle":
        assert (answers, len(index.letters(puzzle.query))) == ([puzzle.query], size)
    else:
        scored = getattr(index, kind)(puzzle.query, scored=True)
        assert any(each.all_letters and each.word in answers for each in scored)
        assert sum(len(index.letters(piece)) for piece in puzzle.query.split()) == size


@pytest.fixture(scope="module")
def small(make_index):
    return make_index(WORDS)


@pytest.mark.parametrize("kind", ["hunt", "rack", "grid"])
def test_the_defaults_work_on_a_tiny_list_without_tags(small, kind):
    puzzle = small.puzzle(kind, seed="a")
    assert (list(puzzle.answers), puzzle.bonus) == (
        solve(small, puzzle, min_length=3),
        tuple(solve(small, puzzle, max_length=2)),
    )
    assert puzzle.answers


def test_a_query_does_not_give_its_word_away(make_index):
    index = make_index(["east", "eats", "sate", "seat", "teas", "tweet"])
    racks = {index.puzzle("rack", seed=seed, size=4).query for seed in range(100)}
    hunts = {index.puzzle("hunt", seed=seed, size=3).query for seed in range(50)}
    assert (len(racks), racks & set(index)) == (24 - 5, set())
    assert hunts == {"tew", "wte", "wet", "etw", "ewt"}


def test_no_rude_word_is_in_plain_sight(make_index):
    index = make_index([*WORDS, "sat"], tags={"offensive": ["sat"], "adult": ["tea"]})
    for seed in range(15):
        rows = index.puzzle("grid", seed=seed, size=4, min_length=4).query.split("/")
        lines = [*rows, *map("".join, zip(*rows, strict=True))]
        lines.append(index.puzzle("rack", seed=seed, size=4).query)
        assert not re.search("sat|tas|tea|aet", " ".join(lines))


@pytest.mark.parametrize("size", [3, 9], ids=["swept", "traced"])
@pytest.mark.parametrize("name", ["ascii", "accents", "63-letters", "shared-bits"])
def test_a_climb_counts_the_answers_that_grid_gives(name, size):
    index, chance = tagged_indexes(name)[0], random.Random(size)
    climber = _Climber(setter.Setter(Filters(index._lexicon), "seed"), size, setter.Goal(1, None))
    board = chance.choices(ALPHABETS[name].common, k=size * size)
    answers = index.grid("".join(board), only="common", hide="offensive")
    assert climber._count(board) == len(answers) > 0


def test_a_grid_climbs_to_a_count_that_luck_would_not_give(make_index, monkeypatch):
    monkeypatch.setattr(setter, "ALL_WORK", 500_000)
    index = make_index(WORDS)
    for count in (1, 14):
        puzzle = index.puzzle("grid", seed=1, size=3, min_words=count, max_words=count)
        assert len(index.grid(puzzle.query)) == count


def test_a_grid_keeps_apart_letters_that_would_read_as_a_digraph(make_index):
    index = make_index(["cah", "hac", "ach", "chah", "hcha"], digraphs=["ch"])
    puzzles = [index.puzzle("grid", seed=seed, size=3, min_words=2) for seed in range(12)]
    assert any("c h" in puzzle.query for puzzle in puzzles)
    assert all(list(puzzle.answers) == solve(index, puzzle) for puzzle in puzzles)


def test_a_wordle_is_common_and_no_plain_plural(make_index):
    words = ["crane", "chess", "cats", "boat", "boats", "baked", "bake", "soare", "bitch"]
    common = [word for word in words if word != "soare"]
    tags = {"common": common, "offensive": ["bitch"]}
    index = make_index(words, tags=tags)
    assert {index.puzzle("wordle", seed=seed).query for seed in range(30)} == {"crane", "chess"}
    index = make_index(words, tags=tags | {"answers": ["soare", "boats"]})
    assert {index.puzzle("wordle", seed=seed).query for seed in range(10)} == {"soare"}
    assert index.puzzle("wordle", seed=1, size=4).answers in {("boat",), ("bake",)}


def test_a_wordle_is_no_plural_in_a_list_without_the_stems(make_index):
    index = make_index(["boats", "baked", "upped", "tries", "crane"])
    assert {index.puzzle("wordle", seed=seed).query for seed in range(20)} == {"crane"}
    with pytest.raises(wordindex.QueryError, match="of 5 letters without -s or -ed"):
        index.puzzle("wordle", pattern="*s")
    assert make_index(["mucho", "menos"], lang="es").puzzle("wordle", pattern="*s").query == "menos"


def test_only_fair_words_are_answers(make_index, monkeypatch):
    monkeypatch.setattr(setter, "WELL_KNOWN", 7)
    words = ["groan", "gran", "an", "nag", "ago", "roan", "rag", "nor", "oar", "argon"]
    tags = {"us": ["nag"], "uk": ["gran"], "adult": ["roan"], "offensive": ["rag"]}
    index = make_index({word: 99 - n for n, word in enumerate(words)}, tags=tags)

    def sorted_out(**filters):
        puzzle = index.puzzle("rack", size=5, sort="alpha", **filters)
        return " ".join(puzzle.answers), " ".join(puzzle.bonus)

    assert sorted_out() == ("ago groan", "an argon gran nag nor oar")
    assert sorted_out(hide="uk") == ("ago groan nag", "an argon nor oar")
    assert sorted_out(min_length=2)[0] == "ago an groan"
    assert sorted_out(top=9)[0] == "ago groan nor oar"
    with pytest.raises(wordindex.QueryError, match="--top N allows words past rank 7"):
        index.puzzle("wordle", pattern="a*")
    assert index.puzzle("wordle", size=3, only="offensive").query == "rag"


@pytest.mark.parametrize(
    ("lang", "words", "rude"), [(None, "sap asp spa pass", "ass"), ("fr", "duc luc dulu", "cul")]
)
def test_nor_is_a_rude_word_that_the_index_lacks(make_index, lang, words, rude):
    index = make_index(words.split(), lang=lang)
    for seed in range(10):
        rows = index.puzzle("grid", seed=seed, size=4, min_words=1).query.split("/")
        lines = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
        assert rude not in lines + " " + lines[::-1]


def test_no_rude_word_that_the_index_lacks_uses_all_the_tiles(make_index):
    index = make_index(["this", "hits", "spot"])
    for kind in ("hunt", "rack"):
        assert {index.puzzle(kind, seed=n, size=4).answers for n in range(9)} == {("spot",)}


def test_no_rude_word_uses_all_the_tiles(make_index):
    index = make_index(["plane", "stone", "notes"], tags={"adult": ["notes"]})
    for kind in ("hunt", "rack"):
        assert {index.puzzle(kind, seed=n, size=5).answers for n in range(9)} == {("plane",)}


@pytest.mark.parametrize("profile", ["full", "compact", "words"])
@pytest.mark.parametrize(
    ("few_words", "enough", "only_ranked"), [(4, 2, True), (4, 3, False), (5, 2, False)]
)
def test_words_that_a_frequency_list_lacks_are_little_known(
    few_words, enough, only_ranked, profile, make_index, monkeypatch
):
    """Unless the list is short, or hardly any word has a rank."""
    monkeypatch.setattr(setter, "WELL_KNOWN", few_words)
    monkeypatch.setattr(setter, "_ENOUGH_RANKED", enough)
    ranked, words = {"crane": 5, "moist": 4}, ["crane", "moist", "besom", "haply", "dryad"]
    index = make_index(words, annotate=ranked, profile=profile)
    secrets = {index.puzzle("wordle", seed=seed).query for seed in range(40)}
    assert secrets == set(ranked if only_ranked else words)


@pytest.mark.parametrize("start", [date(2030, 1, 1), date(2031, 8, 17), date(2099, 12, 31)])
@pytest.mark.parametrize("form", ["{:%Y-%m-%d}", "my game {:%Y-%m-%d}"])
def test_each_day_of_a_year_has_its_own_share(start, form):
    assert len({share_of(form.format(start + timedelta(day))) for day in range(365)}) == 365


def test_a_year_of_numbered_puzzles_has_no_repeat(make_index):
    words = ["".join(letters) for letters in combinations("bcfghjklmnpq", 4)]
    index = make_index(words, profile="words")
    for kind in ("wordle", "hunt"):
        puzzles = [index.puzzle(kind, seed=n, size=4, min_words=1) for n in range(900, 1265)]
        assert len({puzzle.answers for puzzle in puzzles}) == 365


def test_seeds(small):
    assert small.puzzle("grid", seed=12, min_words=1) == small.puzzle(
        "grid", seed="12", min_words=1
    )
    assert len({small.puzzle("grid", min_words=1).query for _ in range(4)}) > 1
    days = [f"2030-01-{day:02}" for day in range(1, 32)]
    assert len({small.puzzle("grid", seed=day, min_words=1).query for day in days}) == len(days)
    for odd in ("\ud800", "", "--", "9" * 5000, "1-2-3-4-5", "²"):
        assert small.puzzle("rack", seed=odd).answers


def test_an_index_gives_its_first_puzzle_again(make_index):
    index = make_index(WORDS, tags={"common": WORDS[2:]})
    options = {"seed": 1, "size": 3, "min_words": 99}
    assert attempt(index, "grid", **options) == attempt(index, "grid", **options)
    fresh = make_index(WORDS, tags={"common": WORDS[2:]})
    assert fresh.puzzle("grid", seed=2, require="c") == index.puzzle("grid", seed=2, require="c")


def test_the_dice_are_splitmix64():
    dice = Dice("")
    assert [dice.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@given(st.text(max_size=3), st.integers(0, 40))
def test_a_shuffle_has_each_item_once(seed, count):
    assert sorted(Dice(seed).shuffled(range(count))) == list(range(count))


@given(st.lists(st.sampled_from([b"\0", b"\1", b"\0" * 300, b"\1" * 256]), max_size=8))
def test_flagged_ids(pieces):
    flags = b"".join(pieces)
    ids = setter._FlaggedIds(flags)
    assert [ids[n] for n in range(len(ids))] == [id for id, flag in enumerate(flags) if flag]


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("sudoku", {}, "one of hunt, rack, bee, grid, wordle, not 'sudoku'"),
        (None, {}, "the kind must be a str"),
        (
            "rack",
            {"size": 4, "min_words": 50},
            "no rack with 50 or more answers; the nearest had 9",
        ),
        ("grid", {"size": 2, "min_words": 50, "max_words": 60}, "50 to 60 answers; the nearest"),
        ("wordle", {"size": 4, "min_words": 2}, "the nearest had 1"),
        ("bee", {}, "needs a word of 7 different letters, and none was found"),
        ("grid", {"require": "z"}, "of 3 to 16 letters that passes the filters"),
        ("grid", {"size": 2, "min_length": 5}, "at least 5 letters, and at most 4"),
        ("grid", {"size": 33}, "from 2 to 32"),
        ("rack", {"size": 0}, "size must be from 1 to 100"),
        ("rack", {"size": "4"}, "size must be a whole number"),
        ("rack", {"min_words": 5, "max_words": 4}, "runs backwards"),
        ("rack", {"max_words": 0}, "at least one answer"),
        ("rack", {"limit": 3}, "takes no limit"),
        ("rack", {"seed": 1.5}, "a str or an int, not float"),
        ("rack", {"seed": 10**5000}, "the limit is"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(small, kind, options, message):
    with pytest.raises(wordindex.QueryError, match=message):
        small.puzzle(kind, **options)


@pytest.mark.parametrize("profile", ["words", "check"])
def test_smaller_profiles(make_index, small, profile):
    index = make_index(WORDS, profile=profile)
    for kind in ("hunt", "rack", "bee", "grid", "wordle"):
        assert index.puzzle(kind, seed=1, size=4) == small.puzzle(kind, seed=1, size=4)


def test_a_search_keeps_to_its_timeout(small, monkeypatch):
    monkeypatch.setattr(setter, "ALL_WORK", 10**15)
    with pytest.raises(wordindex.QueryTimeoutError):
        small.puzzle("grid", min_words=1000, timeout=0.05)
