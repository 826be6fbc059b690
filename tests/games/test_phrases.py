"""Phrase anagrams."""

from itertools import islice, product
from string import ascii_lowercase

import pytest
from hypothesis import strategies as st
from strategies import filters, in_every_alphabet, keywords

import wordindex

FOR_EACH_WORD = ["min_length", "max_length", "require", "without", "pattern"]


@st.composite
def jumbles(draw, case):
    """The letters of a few short words, some of them blanks."""
    short = sorted(case.model.letters.values(), key=len)[:40]
    some = draw(st.lists(st.sampled_from(short), min_size=1, max_size=3))
    letters = [letter for word in some for letter in word][:7]
    blanks = draw(st.sampled_from((0, 0, 1, 2)))
    return " ".join(letters[blanks:]) + "?" * blanks


def multisets(phrases):
    return sorted(tuple(sorted(phrase)) for phrase in phrases)


@in_every_alphabet
def test_each_phrase_comes_once_in_order(case, draw):
    model, text, most = case.model, draw(jumbles(case)), draw(st.integers(1, 4))
    chosen = draw(filters(case, FOR_EACH_WORD))
    expected = sorted(model.phrases(text, most, model.keep(model.words, chosen)))
    options = {"max_words": most, **keywords(chosen)}
    found = {
        sort: list(case.index.phrases(text, sort=sort, **options))
        for sort in (None, "length", "alpha", "score", "common")
    }
    assert all(multisets(phrases) == expected for phrases in found.values())
    assert case.index.count_phrases(text, **options) == len(expected)

    alphabetical = [list(map(model.words.index, phrase)) for phrase in found["alpha"]]
    assert alphabetical == sorted(map(sorted, alphabetical))
    longest = [max(len(model.letters[word]) for word in phrase) for phrase in found[None]]
    assert longest == sorted(longest, reverse=True)
    rarest = [min(map(model.weights.get, phrase)) for phrase in found["common"]]
    assert rarest == sorted(rarest, reverse=True)

    limit = draw(st.integers(1, 5))
    assert list(case.index.phrases(text, limit=limit, **options)) == found[None][:limit]
    assert case.index.count_phrases(text, limit=limit, **options) == min(limit, len(expected))


@in_every_alphabet
def test_an_included_word(case, draw):
    model, text, most = case.model, draw(jumbles(case)), draw(st.integers(1, 3))
    every = model.phrases(text, most, model.words)
    for word in sorted({word for phrase in every for word in phrase if " " not in word})[:3]:
        found = list(case.index.phrases(text, max_words=most, include=word))
        assert multisets(found) == sorted(phrase for phrase in every if word in phrase)
        assert all(phrase[0] == word for phrase in found)
        assert case.index.count_phrases(text, max_words=most, include=[word]) == len(found)


def test_a_pasted_name(make_index):
    index = make_index(["old", "west", "action", "no"])
    assert list(index.phrases("Clint East-wood, ’.", max_words=3)) == [("action", "west", "old")]
    assert list(index.phrases("noon")) == [("no", "no")]
    assert list(index.phrases("noon", max_words=10**30)) == [("no", "no")]
    found = index.phrases("Clint Eastwood", max_words=3, include="Stew old")
    assert list(found) == [("stew", "old", "action")]


def test_limits_across_batches(make_index):
    index = make_index(map("".join, product("abcde", repeat=2)))
    every = list(index.phrases("????"))
    assert len(every) == 25 * 26 // 2
    for limit in (255, 256, 257, 1000):
        assert list(index.phrases("????", limit=limit)) == every[:limit]


def test_an_endless_search_is_lazy(make_index):
    index = make_index([*ascii_lowercase, *map("".join, product(ascii_lowercase, repeat=2))])
    options = {"letters": ascii_lowercase * 2, "max_words": 52}
    assert len(set(islice(index.phrases(**options), 300))) == 300
    assert index.count_phrases(**options, limit=300) == 300


def test_the_most_letters(make_index):
    index = make_index(["a", "b" * 30])
    assert list(index.phrases("a" * 60, max_words=60)) == [("a",) * 60]
    assert list(index.phrases("b" * 59 + "?")) == [("b" * 30,) * 2]


@pytest.mark.parametrize("query", ["phrases", "count_phrases"])
@pytest.mark.parametrize(
    ("letters", "options", "cause"),
    [
        ("a" * 60 + "?", {}, "limit is 60"),
        ("-!", {}, "needs some letters"),
        ("cat", {"max_words": 0}, "one word at least"),
        ("cat", {"max_words": -1}, "whole number"),
        ("cat", {"include": "dog"}, "'dog' cannot be included"),
        ("cat?", {"include": "c?"}, "'c\\?' cannot be included"),
        ("cat", {"include": "-"}, "'-' cannot be included"),
        ("cat", {"include": "c a t"}, "3 words are included"),
        ("cat", {"include": [3]}, "must be a str"),
        ("cat", {"include": 3}, "must be a str"),
    ],
)
def test_bad_input_is_refused_before_the_first_phrase(make_index, query, letters, options, cause):
    with pytest.raises(wordindex.QueryError, match=cause):
        getattr(make_index(["cat"]), query)(letters, **options)
