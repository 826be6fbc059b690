"""`suggest` and `complete` with typos, against the table of optimal string alignment."""

from functools import cache
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st
from known_words import PROFILES, on_known_lists, sieves
from strategies import texts, words

import wordindex
from wordindex.games import typos_prices as prices
from wordindex.games.typos_kernel import LEAST, STEP, ZERO, Slips


def distances(typed, word):
    """From the typed letters to each prefix of the word. No letter is edited twice."""
    rows = [list(range(len(word) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(word, 1):
            ways = [rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other)]
            if i > 1 and j > 1 and (letter, typed[i - 2]) == (word[j - 2], other):
                ways.append(rows[-2][j - 2] + 1)
            row.append(min(ways))
        rows.append(row)
    return rows[-1]


@st.composite
def slips(draw, case):
    """A word, perhaps with two neighbours swapped, and with a stretch typed anew."""
    letters = list(case.model.letters[draw(words(case))])
    at = draw(st.integers(0, len(letters)))
    letters[at : at + 2] = letters[at : at + 2][::-1]
    at = draw(st.integers(0, len(letters)))
    letters[at : at + draw(st.integers(0, 1))] = draw(texts(case, 0, 2))
    return "".join(letters)


def near(case, text, most):
    typed, letters = case.model.split(text), case.model.letters
    return [word for word in letters if distances(typed, letters[word])[-1] <= most]


def completions(case, text, most):
    """Fewest edits first, then commonest."""
    model, typed = case.model, case.model.split(text)
    edits = {
        "".join(letters[:size]): count
        for letters in model.letters.values()
        for size, count in enumerate(distances(typed, letters))
    } | {model.key(text): 0}
    nearest = {
        word: min(edits.get(key[:size], most + 1) for size in range(len(key) + 1))
        for word, key in zip(model.words, map(model.key, model.words), strict=True)
    }
    found = [word for word in nearest if nearest[word] <= most]
    return sorted(found, key=lambda word: (nearest[word], -model.weights[word]))


@on_known_lists(*PROFILES)
def test_suggest(case, draw):
    text, most = draw(slips(case)), draw(st.sampled_from((2, 1, 3, 0, 10)))
    expected = case.kept(near(case, text, most), hide=["offensive"])
    found = case.index.suggest(text, distance=most)
    assert sorted(found) == sorted(expected)
    assert case.index.suggest(text, distance=most, sort="alpha") == expected
    assert case.index.suggest(text, distance=most, limit=2) == found[:2]
    if text in expected:
        assert found[0] == text


@on_known_lists(*PROFILES)
def test_suggest_with_filters(case, draw):
    text, sieve, longest = draw(slips(case)), draw(sieves(case)), draw(st.sampled_from((9, 4, 3)))
    hide = [*sieve.get("hide", ()), *{"offensive"} - set(sieve.get("only", ()))]
    fitting = [
        word for word in near(case, text, 2) if 2 <= len(case.model.letters[word]) <= longest
    ]
    found = case.index.suggest(text, min_length=2, max_length=longest, **sieve)
    assert sorted(found) == sorted(case.kept(fitting, **sieve | {"hide": hide}))


@on_known_lists(*PROFILES)
def test_complete(case, draw):
    text, most = draw(slips(case)), draw(st.sampled_from((1, 2, 0, 3)))
    expected, limit = completions(case, text, most), draw(st.sampled_from((1, 3, 20, 21)))
    assert case.index.complete(text, typos=most) == expected
    assert case.index.complete(text, typos=most, limit=limit) == expected[:limit]
    sieve = draw(sieves(case))
    found = case.index.complete(text, typos=most, limit=limit, **sieve)
    assert found == case.kept(expected, **sieve)[:limit]


def test_no_letter_is_edited_twice(make_index):
    index = make_index(["abc"])
    assert (index.suggest("ca"), index.suggest("ca", distance=3)) == ([], ["abc"])


@pytest.mark.parametrize("profile", PROFILES)
def test_the_longest_words(make_index, profile):
    word = "ab" * 50
    index = make_index([word], profile=profile)
    assert index.suggest(word + "z" * 10, distance=10) == [word]
    assert index.suggest(word[10:], distance=10) == [word]
    assert index.complete(word + "z" * 10, typos=10) == [word]
    for text in (word + "z" * 11, "a" * 1_000_000):
        assert index.suggest(text, distance=10) == index.complete(text, typos=10) == []


def test_offensive_words_are_suggested_only_when_asked_for(make_index):
    index = make_index(["darn", "dart"], tags={"offensive": ["darn"], "all": ["darn", "dart"]})
    assert index.suggest("darn") == index.suggest("darn", only="all") == ["dart"]
    assert index.suggest("dart", only="offensive") == ["darn"]


def test_an_offensive_spelling_does_not_stand_for_a_harmless_one(make_index):
    index = make_index({"coño": 9, "cono": 1}, fold_accents=True, tags={"offensive": ["coño"]})
    assert index.suggest("conp", distinct=True) == ["cono"]
    assert [each.word for each in index.wordle_suggest([], length=4, distinct=True)] == ["cono"]


def test_of_equal_slips_the_commoner_word_is_first(make_index):
    assert make_index({"бак": 1, "мак": 9}).suggest("рак") == ["мак", "бак"]
    assert make_index({"бак": 9, "мак": 1}).suggest("РАК") == ["бак", "мак"]


def price(table, one, two):
    symbols = [*ascii_lowercase, "other", " "]
    pair = [letter if letter in symbols else "other" for letter in (one, two)]
    row, column = map(symbols.index, "  " if one == two and "other" in pair else pair)
    return STEP * (int(getattr(prices, table)[row * len(symbols) + column], 36) - ZERO)


def in_context(role, text, place):
    earlier, before, letter, after, later = f"  {text}  "[place : place + 5]
    echo = getattr(prices, f"{role}_ECHO") * (letter in (earlier, later))
    return price(f"{role}_AFTER", before, letter) + price(f"{role}_BEFORE", letter, after) + echo


@given(st.text("aeiszжя", max_size=6), st.text("aeiszжя", min_size=1, max_size=6))
def test_the_cost_is_that_of_the_cheapest_edits(typed, meant):
    @cache
    def rest(i, j):
        got, wanted, edits = typed[i : i + 2], meant[j : j + 2], []
        if got:
            edits.append((in_context("ADDED", typed, i), 1, 0))
        if wanted:
            edits.append((in_context("DROPPED", meant, j), 0, 1))
        if got and wanted:
            context = in_context("WRONG", typed, i) + in_context("LOST", meant, j)
            edits.append((price("REPLACED", wanted[0], got[0]) + context, 1, 1))
        if len(got) == 2 and got == wanted[::-1]:
            edits.append((price("SWAPPED", *wanted), 2, 2))
        ways = [max(LEAST, cost) + rest(i + gets, j + wants) for cost, gets, wants in edits]
        if got and got[:1] == wanted[:1]:
            ways.append(rest(i + 1, j + 1))
        return min(ways, default=0)

    assert Slips().cost(typed, meant) == (
        rest(0, 0)
        + prices.FIRST_LETTER * (typed[:1] != meant[:1])
        + prices.LAST_LETTER * (typed[-1:] != meant[-1:])
        + prices.NO_ANAGRAM * (sorted(typed) != sorted(meant))
        + prices.MISSING * sum(letter not in typed for letter in meant)
        + prices.STRAY * sum(letter not in meant for letter in typed)
    )


@pytest.mark.parametrize(
    ("typo", "meant"),
    [("theif", "thief"), ("neice", "niece"), ("teh", "the"), ("definately", "definitely")],
)
def test_everyday_typos(builtin, typo, meant):
    assert builtin.suggest(typo, limit=1) == [meant]


@pytest.mark.parametrize(
    ("typo", "meant", "other"),
    [
        ("сотл", "стол", "сота"),
        ("клас", "класс", "квас"),
        ("домм", "дом", "дома"),
        ("мост", "мосты", "пост"),
        ("ecole", "école", "ecolo"),
    ],
)
def test_likely_slips_with_no_ranks_and_other_letters(make_index, typo, meant, other):
    assert make_index([meant, other]).suggest(typo) == [meant, other]


@pytest.mark.parametrize("edits", [11, 10**30, -1, 1.5, "1", 0.0, ""])
def test_bad_distances(make_index, edits):
    index = make_index(["cat"])
    with pytest.raises(wordindex.QueryError, match=r"distance (can be at most 10|must be a whole)"):
        index.suggest("cat", distance=edits)
    with pytest.raises(wordindex.QueryError, match=r"typos (can be at most 10|must be a whole)"):
        index.complete("cat", typos=edits)


@pytest.mark.parametrize("text", ["ca\0", "ca\ud800", "ca\ue000", "ca?", "ca\U0010ffff"])
def test_odd_characters_are_wrong_letters(make_index, text):
    assert make_index(["cat"]).suggest(text, distance=1) == ["cat"]
