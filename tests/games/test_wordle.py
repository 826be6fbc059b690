"""Wordle: a word is possible if, as the answer, it would have given these marks."""

import random
from collections import Counter
from itertools import product

import brute
import pytest
from hypothesis import strategies as st
from strategies import case_of, filters, in_every_alphabet, keywords, words

import wordindex


@st.composite
def games(draw, case):
    """Guesses with the marks that some answer gave, or now and then any marks; and the length."""
    answer = case.model.letters[draw(words(case))]
    letters = st.sampled_from([*answer, *case.model.alphabet[:5], "ж"])
    any_marks = st.text("gy-", min_size=len(answer), max_size=len(answer))
    guesses = []
    for _ in range(draw(st.integers(0, 3))):
        guess = [draw(letters) for _ in answer]
        marks = brute.marks(guess, answer) if draw(st.integers(0, 5)) < 5 else draw(any_marks)
        guesses.append((" ".join(guess), marks))
    return guesses, len(answer)


def suggestions(model, guesses, length, hard=False, chosen=None):
    answers, chosen = model.wordle(guesses, length), chosen or {}
    rated = {}
    for word in model.keep(model.wordle([], length), chosen) if answers else ():
        letters = model.letters[word]
        if hard and not all(brute.hard_mode_allows(letters, model.tiles(g), m) for g, m in guesses):
            continue
        groups = Counter(brute.marks(letters, model.letters[answer]) for answer in answers)
        left = sum(size * size for size in groups.values()) / len(answers)
        rated[word] = wordindex.Suggestion(word, left, word in answers)
    points = {word: each.possible / 10**6 - each.expected for word, each in rated.items()}
    return [rated[word] for word in model.listed(rated, chosen, "score", points)]


@in_every_alphabet
def test_possible_words(case, draw):
    (guesses, length), chosen = draw(games(case)), draw(filters(case))
    expected = case.model.listed(case.model.wordle(guesses, length), chosen, "common")
    assert case.index.wordle(guesses, length=length, **keywords(chosen)) == expected


@in_every_alphabet
def test_suggestions(case, draw):
    (guesses, length), hard, chosen = draw(games(case)), draw(st.booleans()), draw(filters(case))
    found = case.index.wordle_suggest(guesses, hard=hard, length=length, **keywords(chosen))
    assert found == suggestions(case.model, guesses, length, hard, chosen)


@pytest.mark.parametrize("length", [1, 2, 5, 6, 7, 8, 39])
def test_suggestions_among_many_answers(length):
    chance = random.Random(length)
    case = case_of({"".join(chance.choices("abet", k=length)) for _ in range(70)}, profile="words")
    assert case.index.wordle_suggest([], length=length) == suggestions(case.model, [], length)


@pytest.mark.parametrize("length", [21, 35, 39])
def test_long_marks_stay_apart(length):
    """All greens but the last are, as a number, one less than a yellow in the last place alone."""
    words = ["a" * (length - 1) + "b", "a" * length, "b" + "c" * (length - 1)]
    case = case_of(words, profile="words")
    assert case.index.wordle_suggest([], length=length) == suggestions(case.model, [], length)


def test_every_mark_of_a_guess_with_repeats():
    case = case_of(["".join(letters) for letters in product("abe", repeat=4)])
    for guess, marks in product(("aaba", "abba"), map("".join, product("gy-", repeat=4))):
        assert case.index.wordle([(guess, marks)]) == case.model.wordle([(guess, marks)], 4)


def test_marks_worked_out_on_paper(make_index):
    index = make_index(["abide", "erase", "steal", "crepe", "cat"])
    marks = {"abide": "--y-y", "erase": "y-yy-", "steal": "g-g--", "crepe": "-ygy-"}
    for answer, given in marks.items():
        assert index.wordle([("SPEED", given.upper())]) == [answer]
    assert index.wordle([]) == sorted(marks)


@pytest.mark.parametrize("query", ["wordle", "wordle_suggest"])
@pytest.mark.parametrize(
    ("guesses", "cause"),
    [
        ([("crane", "-y-")], "5 letters but 3 marks"),
        ([("crane", "-x--g")], "'x' .* no mark"),
        ([("crane", "-----"), ("cat", "---")], "one length"),
        ([("", "")], "no guess"),
        (["crane:-y--g"], "pair"),
        (("crane", "-y--g"), "pair"),
        (None, "pair"),
        ([("crane", None)], "must be a str"),
    ],
)
def test_bad_guesses(make_index, query, guesses, cause):
    with pytest.raises(wordindex.QueryError, match=cause):
        getattr(make_index(["cat"]), query)(guesses)


def test_bad_lengths(make_index):
    index = make_index(["cat"])
    assert index.wordle([], length=10**30) == []
    with pytest.raises(wordindex.QueryError, match="one length"):
        index.wordle([("cat", "ggg")], length=4)
    with pytest.raises(wordindex.QueryError, match="up to 39"):
        index.wordle_suggest([], length=40)
