"""`ladder`, `boxed` and `hooks`, against trying every chain and every letter."""

import json
import random
from functools import lru_cache
from itertools import pairwise, product
from unittest.mock import patch

import pytest
from brute import Model
from hypothesis import given, settings
from hypothesis import strategies as st
from known_words import NAMES, PROFILES, Known, sieves
from strategies import ALPHABETS, texts, words

import wordindex
from wordindex.games import boxed as boxed_search
from wordindex.graph import builder


@pytest.fixture(scope="module")
def cases(make_index):
    """`cases(name, seed)` gives one list on each profile. Seed 1 has no weights, for ties."""

    @lru_cache
    def make(name, seed):
        alphabet, chance = ALPHABETS[name], random.Random(seed)
        lengths = chance.choices((1, 2, 3, 3, 3, 3, 4, 4, 5), k=110)
        listed = ["".join(chance.choices(alphabet.common, k=length)) for length in lengths]
        listed += [alphabet.rare[start : start + 9] for start in range(0, len(alphabet.rare), 9)]
        weights = {word: chance.randint(0, 9) * (seed != 1) for word in listed}
        shares = {"red": 0.8, "big": 0.7, "offensive": 0.15, "common": 0.6}
        tags = {tag: {w for w in weights if chance.random() < shares[tag]} for tag in shares}
        tags["common"] -= tags["offensive"]  # as a build does
        model = Model(weights, alphabet.folds, alphabet.options.get("digraphs", ()))
        source, options = listed if seed == 1 else weights, {"tags": tags, **alphabet.options}
        groups = 18 if alphabet.shares_bits else builder.MAX_GROUPS
        with patch.object(builder, "MAX_GROUPS", groups):
            indexes = [make_index(source, profile=profile, **options) for profile in PROFILES]
        return [Known(alphabet, model, index, tags, {}, seed != 1) for index in indexes]

    return make


def on_every_profile(test):
    """`test(case, draw)` gives a question and its right answer."""

    @pytest.mark.parametrize("name", [*NAMES, "turkish"])
    @settings(max_examples=settings().max_examples // 6)
    @given(st.integers(0, 1), st.data())
    def run(cases, name, seed, data):
        ask, expected = test(cases(name, seed)[0], data.draw)
        for case in cases(name, seed):
            assert ask(case.index) == expected

    return run


def allowed(case, draw):
    """Some filters, and the words that pass them."""
    sieve = draw(st.just({}) | sieves(case))
    longest = draw(st.sampled_from((9, 9, 4, 3)))
    kept = [word for word in case.model.words if len(case.model.letters[word]) <= longest]
    return sieve | ({"max_length": longest} if longest < 9 else {}), case.kept(kept, **sieve)


def familiarity(case):
    ranks = {word: case.rank(word) for word in case.model.words}
    places = {word: place for place, word in enumerate(case.model.words)}
    return lambda chain: (
        sum(word in case.tags["offensive"] for word in chain),
        sum(word not in case.tags["common"] for word in chain),
        sum(map(ranks.get, chain)),
        [places[word] for word in chain],
    )


@on_every_profile
def test_ladder(case, draw):
    letters, start = case.model.letters, draw(words(case))
    end = draw(st.sampled_from([w for w in letters if len(letters[w]) == len(letters[start])]))
    filters, steps = allowed(case, draw)
    if "offensive" not in (filters.get("only") or ()):
        steps = [word for word in steps if word not in case.tags["offensive"]]

    def touch(one, other):
        one, other = letters[one], letters[other]
        return len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1

    ladders, seen, done = [[start]], {letters[start]}, []
    while ladders and not done:
        done = [[*ladder, end] for ladder in ladders if touch(ladder[-1], end)]
        fresh = [word for word in steps if letters[word] not in seen]
        ladders = [[*way, word] for way in ladders for word in fresh if touch(way[-1], word)]
        seen |= {letters[ladder[-1]] for ladder in ladders}
    best = (
        [start] if letters[start] == letters[end] else min(done, key=familiarity(case), default=[])
    )
    return lambda index: index.ladder(start, end, **filters), best


@on_every_profile
def test_boxed(case, draw):
    letters = case.model.letters
    used = sorted({letter for each in letters.values() if len(each) < 6 for letter in each})
    box = draw(st.permutations(used))[: draw(st.sampled_from((9, 5, 4)))]
    side = {letter: min(n, draw(st.sampled_from((9, 9, 1)))) for n, letter in enumerate(box)}
    sides = [" ".join(x for x in box if side[x] == n) for n in sorted(set(side.values()))]
    filters, kept = allowed(case, draw)
    limit, sort = (
        draw(st.sampled_from((0, 1, 2, 5))),
        draw(st.sampled_from((None, "alpha", "length"))),
    )
    fitting = [
        word
        for word in kept
        if len(letters[word]) >= 3
        and set(letters[word]) <= set(box)
        and all(side[a] != side[b] for a, b in pairwise(letters[word]))
    ]
    chains, solutions = [(word,) for word in fitting], []
    for _ in range(3):
        if solutions := [c for c in chains if {x for w in c for x in letters[w]} == set(box)]:
            break
        chains = [(*c, w) for c in chains for w in fitting if letters[c[-1]][-1] == letters[w][0]]
    familiar = familiarity(case)
    orders = {
        None: familiar,
        "alpha": lambda chain: familiar(chain)[-1],
        "length": lambda chain: (-sum(len(letters[w]) for w in chain), familiar(chain)[-1]),
    }
    return (
        lambda index: index.boxed(sides, max_words=3, limit=limit, sort=sort, **filters),
        sorted(solutions, key=orders[sort])[: limit or None],
    )


@on_every_profile
def test_hooks(case, draw):
    text = draw(words(case) | texts(case, 1, 2))
    filters, kept = allowed(case, draw)
    stem, made = tuple(case.model.split(text)), [tuple(case.model.letters[w]) for w in kept]
    front = tuple(sorted({letters[0] for letters in made if letters[1:] == stem}))
    back = tuple(sorted({letters[-1] for letters in made if letters[:-1] == stem}))
    return lambda index: index.hooks(text, **filters), wordindex.Hooks(text, front, back)


@pytest.mark.parametrize("seed", range(6))
def test_long_solutions_under_a_limit_are_the_first_of_all(make_index, seed):
    chance, box = random.Random(seed), "abcdefghi"
    weights = {"".join(chance.sample(box, 3)): chance.randint(0, seed) for _ in range(45)}
    index = make_index(weights)
    chains = [(word,) for word in sorted(weights)]
    while not (solutions := [chain for chain in chains if len(set("".join(chain))) == len(box)]):
        chains = [(*chain, w) for chain in chains for w in sorted(weights) if chain[-1][-1] == w[0]]
    ranks = {word: index.entry(word).rank or 0 for word in weights}
    solutions.sort(key=lambda chain: sum(map(ranks.get, chain)))
    assert len(solutions[0]) >= 4
    for limit in (None, 1, 2, 7):
        assert index.boxed(list(box), limit=limit) == solutions[:limit]
    assert index.boxed(list(box), max_words=len(solutions[0]) - 1) == []


def test_a_box_may_have_more_letters_than_a_mask_has_bits(make_index):
    box = "".join(map(chr, range(0x4E00, 0x4E00 + 150)))
    solution = box[:60], box[59:100], box[99:]
    index = make_index([*solution, box[59:99], box[99:-1]])
    assert index.boxed([box[::2], box[1::2]]) == [solution]


def test_too_many_solutions_need_a_limit(make_index, monkeypatch):
    index = make_index(["".join(each) for each in product("abcd", repeat=3)])
    solutions = index.boxed("a/b/c/d")
    monkeypatch.setattr(boxed_search, "MAX_SOLUTIONS", 50)
    assert index.boxed("a/b/c/d", limit=50) == solutions[:50]
    with pytest.raises(wordindex.QueryError, match="more than 50 solutions of 2 words"):
        index.boxed("a/b/c/d")


@pytest.fixture(scope="module")
def small(make_index):
    listed = "cold cord card ward warm word worm scold colds adgj jbehk kcfil abc"
    return make_index(listed.split())


@pytest.mark.parametrize(
    "sides",
    [
        *("abc/def/ghi/jkl", "ABC DEF GHI JKL", "abc-def-ghi-jkl", "abc, def, ghi, jkl"),
        *("abcdefghijkl", "a b c d e f g h i j k l", "a b c, d e f, g h i, j k l"),
        *("a,b,c d,e,f g,h,i j,k,l", "a-b-c / d-e-f / g-h-i / j-k-l/", "abc\ndef\nghi\njkl\n"),
        ["abc", "def", "ghi", "jkl"],
    ],
)
def test_sides_as_people_type_them(small, sides):
    assert small.boxed(sides) == [("adgj", "jbehk", "kcfil")]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda index: index.boxed("abcde"), "two sides or more"),
        (lambda index: index.boxed("abc/dea"), "'a' is in the box twice"),
        (lambda index: index.boxed(" / "), "needs some letters"),
        (lambda index: index.boxed(7), "must be text or a list"),
        (lambda index: index.boxed(["abc", 7]), "must be a str"),
        (lambda index: index.boxed("a/b", max_words=0), "1 to 50 words"),
        (lambda index: index.ladder("cold", " "), "needs two words"),
        (lambda index: index.hooks(""), "needs some letters"),
    ],
)
def test_bad_input_is_named(small, ask, message):
    with pytest.raises(wordindex.QueryError, match=message):
        ask(small)


def test_a_ladders_ends_must_be_words_but_need_not_pass_the_filters(small):
    assert small.ladder("COLD", "warm", require="r") == ["cold", "cord", "card", "ward", "warm"]
    assert small.ladder("cold", "warm", without="a") == ["cold", "cord", "word", "worm", "warm"]
    assert small.ladder("cold", "colt") == small.ladder("cold", "colds") == []


def test_hooks_follow_a_sort_and_a_limit(make_index):
    index = make_index({"bat": 1, "cat": 9, "hat": 5, "ate": 2})
    assert index.hooks("AT", sort="common", limit=2) == wordindex.Hooks("at", ("c", "h"), ("e",))


def test_the_commands(small, run):
    def output(*words, input=""):
        done = run(*words, "-i", small.info().path, input=input)
        return done.returncode, done.stdout

    assert output("ladder", "cold", "card") == (0, "cold\ncord\ncard\n")
    assert output("ladder", "cold", "adgj") == (1, "")
    assert output("ladder", "cold") == (2, "")
    assert output("ladder", "-", "--count", input="cold warm\n") == (0, "cold warm\t5\n")
    assert output("ladder", "cold", "-", "--count", input="card\n") == (0, "card\t3\n")
    assert output("boxed", "abc", "def", "ghi", "jkl") == (0, "adgj jbehk kcfil\n")
    assert output("boxed", "abcdefghijkl", "--max-words", "2") == (1, "")
    results = json.loads(output("boxed", "abcdefghijkl", "--json")[1])["results"]
    assert results == [{"words": ["adgj", "jbehk", "kcfil"]}]
    assert output("hooks", "cold", "ord") == (0, "s\tcold\ts\ncw\tord\t\n")
    assert output("hooks", "-", input="cold\nwarm\n") == (1, "s\tcold\ts\n\twarm\t\n")


def test_a_ladder_never_steps_on_an_offensive_word(make_index):
    words = ["cat", "cot", "cog", "dog", "bat", "bag", "bog"]
    index = make_index(words, tags={"offensive": ["cot", "cat"]})
    assert index.ladder("cat", "cog") == ["cat", "bat", "bag", "bog", "cog"]
    assert index.ladder("cat", "cog", only="offensive") == ["cat", "cot", "cog"]
    assert make_index(words[:3], tags={"offensive": ["cot"]}).ladder("cat", "cog") == []
