"""A seed gives the same puzzle on every machine and in every profile.

A change that moves these values, be it to the search, to which words are fair or to the English
rude words, changes publishers' puzzles. Make it only on purpose, and say so in the changelog.
"""

from itertools import permutations, product
from pathlib import Path
from zlib import crc32

import pytest

import wordindex

LISTED = Path(__file__).parent.parent.joinpath("golden", "puzzle_words.txt").read_text("utf-8")
WORDS = LISTED.split()
TAGS = {"common": [word for n, word in enumerate(WORDS) if n % 5], "offensive": ["rat", "tin"]}
LISTS = {
    "plain": {"exclude": ["café"]},
    "tagged": {"tags": TAGS},
    "folded": {"tags": TAGS, "fold_accents": True, "digraphs": ["st"]},
}
# The list, the kind and the options; then the query, and the numbers of answers and bonus words.
GOLDEN = [
    ("plain", "hunt", {"seed": "2030-01-31"}, ("pltae", 19, 0)),
    ("plain", "rack", {"seed": "2030-01-31"}, ("tepnair", 40, 0)),
    ("plain", "bee", {"seed": "2030-01-31"}, ("alsnpte", 23, 0)),
    ("plain", "wordle", {"seed": "2030-01-31"}, ("steam", 1, 0)),
    (
        "plain",
        "grid",
        {"seed": 7, "min_words": 20, "max_words": 22},
        ("ttan/sgee/nest/rpae", 21, 0),
    ),
    ("plain", "rack", {"seed": "é", "size": 5, "max_words": 8}, ("rceas", 5, 0)),
    ("plain", "grid", {"seed": 1, "size": 3, "min_length": 4}, ("sre/tag/end", 17, 0)),
    ("tagged", "hunt", {"seed": "2030-01-31"}, ("plaet", 14, 5)),
    ("tagged", "rack", {"seed": "2030-01-31"}, ("astpnle", 37, 9)),
    ("tagged", "bee", {"seed": "2030-01-31"}, ("asntlpe", 20, 3)),
    ("tagged", "wordle", {"seed": "2030-01-31"}, ("point", 1, 0)),
    (
        "tagged",
        "grid",
        {"seed": 7, "min_words": 20, "max_words": 22},
        ("nata/taen/lrnr/esre", 21, 1),
    ),
    ("tagged", "rack", {"seed": "é", "size": 5, "max_words": 8}, ("prnti", 1, 1)),
    ("tagged", "grid", {"seed": 1, "size": 3, "min_length": 4}, ("nap/ret/asg", 15, 1)),
    ("folded", "hunt", {"seed": "2030-01-31"}, ("plaet", 14, 5)),
    ("folded", "rack", {"seed": "2030-01-31"}, ("a s t p n l e", 35, 8)),
    ("folded", "bee", {"seed": "2030-01-31"}, ("asltnpe", 19, 3)),
    ("folded", "wordle", {"seed": "2030-01-31"}, ("point", 1, 0)),
    (
        "folded",
        "grid",
        {"seed": 7, "min_words": 20, "max_words": 22},
        ("ttoa/tnea/eape/eser", 20, 4),
    ),
    ("folded", "rack", {"seed": "é", "size": 5, "max_words": 8}, ("prnti", 1, 1)),
    ("folded", "grid", {"seed": 1, "size": 3, "min_length": 4}, ("nstn/reo/tad", 11, 0)),
]
# Where a search gives up is part of what a seed gives.
NEAREST = {"plain": 135, "tagged": 102, "folded": 108}


@pytest.fixture(scope="module", params=["full", "compact"])
def indexes(request, make_index):
    return {name: make_index(WORDS, profile=request.param, **how) for name, how in LISTS.items()}


@pytest.mark.parametrize(("name", "kind", "options", "expected"), GOLDEN)
def test_golden_puzzles(indexes, name, kind, options, expected):
    puzzle = indexes[name].puzzle(kind, **options)
    assert (puzzle.query, len(puzzle.answers), len(puzzle.bonus)) == expected


@pytest.mark.parametrize("name", NEAREST)
def test_a_search_always_gives_up_at_the_same_place(indexes, name, compiled):
    if not compiled:
        pytest.skip("all of a search's work is slow to interpret")
    with pytest.raises(wordindex.QueryError, match=f"the nearest had {NEAREST[name]}\\."):
        indexes[name].puzzle("grid", seed="far", size=12, min_words=1000)


def long_index(make_index, one_uncommon_in):
    """Made-up words with weights, enough of them to have shares and little-known ones."""
    strings = ["".join(letters) for n in (4, 5) for letters in product("abdeilmnrsu", repeat=n)]
    weights = {word: crc32(word.encode()) % 1000 for word in strings}
    kept = {word: weight for word, weight in weights.items() if weight % 5 == 0}
    common = [word for word in kept if crc32(word.encode()) % one_uncommon_in]
    return make_index(kept, tags={"common": common}, auto_tags=False)


def month(index, kind, options):
    """The first query, and a checksum of all."""
    seeds = [f"2030-01-{day:02}" for day in range(1, 27)] + [0, 1, -1, "day 9", "no number"]
    queries = [index.puzzle(kind, seed=seed, **options).query for seed in seeds]
    return queries[0], crc32(" ".join(queries).encode())


# The share of words that are not common, the kind and the options; then what `month` gives.
MONTHS = [
    (7, "hunt", {"size": 4, "min_words": 1}, ("bdli", 0xB4236C35)),
    (7, "hunt", {"size": 4}, ("mubi", 0x99DF6456)),
    (7, "rack", {"size": 5, "min_words": 15}, ("aaliu", 0x12002EFC)),
    (7, "bee", {"size": 4, "min_words": 150, "max_words": 160}, ("lnsi", 0x11B301D2)),
    (7, "wordle", {}, ("rsrer", 0x773BD8ED)),
    (2, "wordle", {}, ("rulam", 0xD721A331)),
    (2, "wordle", {"pattern": "bad*"}, ("badlr", 0x3B063F07)),
    (2, "bee", {"size": 3}, ("bul", 0xB122F8C4)),
]


def test_months_on_a_long_list(make_index, compiled):
    if not compiled:
        pytest.skip("a long list is slow to build and search when interpreted")
    indexes = {share: long_index(make_index, share) for share in (2, 7)}
    found = [month(indexes[share], kind, options) for share, kind, options, _ in MONTHS]
    assert found == [expected for *_, expected in MONTHS]


def test_a_bee_with_far_too_many_answers_tries_only_its_rarest_letter(indexes):
    options = {"size": 6, "max_words": 5, "min_length": 4}
    queries = [indexes["plain"].puzzle("bee", seed=seed, **options).query for seed in range(8)]
    assert " ".join(queries) == "reaitp itarpe itprae peiatr rpteia rietpa rpitea rateip"


def test_letters_that_always_spell_a_word_are_shuffled_so_many_times(make_index):
    index = make_index(["".join(order) for order in permutations("abc")])
    assert [index.puzzle("rack", seed=seed).query for seed in range(4)] == [
        "cba",
        "acb",
        "cba",
        "cab",
    ]


def test_a_grid_starts_again_after_so_many_vain_changes(indexes, compiled):
    if not compiled:
        pytest.skip("several climbs are slow to interpret")
    puzzles = [indexes["plain"].puzzle("grid", seed=n, size=3, min_words=56) for n in range(3)]
    assert [puzzle.query for puzzle in puzzles] == ["nts/eae/plr", "ser/tap/nel", "mer/lat/pen"]


def test_the_words_that_may_be_a_wordle(make_index):
    fair = {"chess", "crane", "focus", "speed"}
    unfair = {"baked", "boats", "boxes", "chaos", "freed", "menus", "shred", "tries", "upped"}
    index = make_index([*fair, *unfair, "bake", "boat", "free", "menu"])
    assert {index.puzzle("wordle", seed=seed).query for seed in range(100)} == fair
