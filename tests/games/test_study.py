"""Codewords, phrases of given lengths, and the order by probability, each beside brute force."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from hypothesis import strategies as st
from strategies import in_every_alphabet, tiles, words

import wordindex


def fits(pattern, letters, known=()):
    if not pattern:
        return not letters
    sign, rest = pattern[0], pattern[1:]
    if sign == "*":
        return any(fits(rest, letters[start:], known) for start in range(len(letters) + 1))
    if not letters:
        return False
    if sign in "012":
        pairs = {*known, (sign, letters[0])}
        one_to_one = len(pairs) == len(dict(pairs)) == len({letter for _, letter in pairs})
        return one_to_one and fits(rest, letters[1:], pairs)
    return sign in ("?", letters[0]) and fits(rest, letters[1:], known)


def codeword(case, draw, letters):
    if "2" in case.model.alphabet:
        pattern = [letter.replace("2", "?") for letter in letters]
    else:
        pattern = [draw(st.sampled_from([letter, *"?012"])) for letter in letters]
    for _ in range(draw(st.sampled_from((0, 0, 1, 3)))):
        pattern[draw(st.integers(0, len(pattern) - 1))] = "*"
    return pattern


@in_every_alphabet
def test_digits_are_unknown_letters(case, draw):
    letters = case.model.letters
    pattern = codeword(case, draw, letters[draw(words(case))])
    expected = [word for word in case.model.words if fits(pattern, letters[word])]
    assert case.index.match(" ".join(pattern), sort="alpha") == expected
    assert case.index.complete("", pattern=" ".join(pattern), sort="alpha") == expected


def test_digits_stand_for_themselves_where_they_are_letters(make_index):
    assert make_index(["banana", "bonobo", "papaya"]).match("12?2?2") == [
        *("banana", "bonobo", "papaya")
    ]
    assert make_index(["b2b", "bob"], punctuation="keep").match("b2b") == ["b2b"]
    with pytest.raises(wordindex.QueryError, match=r"at most 5 \*"):
        make_index(["a"]).match("*1" * 6)


@in_every_alphabet
def test_phrases_of_given_lengths(case, draw):
    letters = case.model.letters
    short = [word for word in case.model.words if len(letters[word]) < 5] or case.model.words[:1]
    chosen = draw(st.lists(st.sampled_from(short), min_size=1, max_size=2))
    whole = [letter for word in chosen for letter in letters[word]]
    lengths, blanks = [len(letters[word]) for word in chosen], draw(st.integers(0, 1))
    pattern = draw(st.sampled_from((None, codeword(case, draw, whole))))
    places = [[w for w in case.model.words if len(letters[w]) == length] for length in lengths]
    expected = [
        phrase
        for phrase in product(*places)
        if Counter(spelt := [x for word in phrase for x in letters[word]])
        >= Counter(whole[blanks:])
        and (pattern is None or fits(pattern, spelt))
    ]
    rack = " ".join(["?"] * blanks + whole[blanks:])
    options = {"lengths": lengths, "pattern": pattern and " ".join(pattern)}
    assert list(case.index.phrases(rack, **options)) == expected
    assert case.index.count_phrases(rack, **options) == len(expected)
    assert list(case.index.phrases(rack, limit=2, **options)) == expected[:2]
    assert sorted(case.index.phrases(rack, sort="common", **options)) == sorted(expected)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--lengths 3,5", "add up to 8, but there are 9 letters"),
        ("--lengths 9,0", "each length must be from 1"),
        ("--lengths five", "such as 3,5"),
        ("--lengths 5,4 --words 2", "leave out --words"),
        ("--lengths 5,4 --include room", "in the pattern"),
    ],
)
def test_lengths_that_cannot_be(run, make_index, options, said):
    path = make_index(["dirty", "room", "moor"]).info().path
    found = run("anagram", "dormitory", "-i", path, "--lengths", "(5-4)", "--match", "d* r???")
    assert found.stdout == "dirty room\n"
    refused = run("anagram", "dormitory", "-i", path, *options.split())
    assert refused.returncode == 2
    assert said in refused.stderr


def chance(letters):
    """Every way to leave out up to two tiles, for blanks to stand for."""
    bag, needs = Counter(wordindex.read_rules().bag), Counter(letters)
    ways = sum(
        comb(bag["?"], len(letters) - sum(drawn))
        * prod(comb(bag[letter.upper()], count) for letter, count in zip(needs, drawn, strict=True))
        for drawn in product(*(range(count + 1) for count in needs.values()))
    )
    return Fraction(ways, comb(bag.total(), len(letters)))


@in_every_alphabet
def test_the_order_by_probability(case, draw):
    rack, letters = draw(tiles(case, blanks=2)), case.model.letters
    found = case.index.rack(rack, sort="alpha")
    found.sort(key=lambda word: sorted(case.index.letters(word)))
    # No letter but a to z has an English tile, whatever its capital is.
    found.sort(key=lambda word: -chance([x if x.isascii() else "§" for x in letters[word]]))
    assert case.index.rack(rack, sort="probability", rules="en") == found


def test_probability_goes_by_the_rules_and_a_limit_keeps_the_first(make_index):
    index = make_index(["wzy", "fgh", *map("".join, product("aeiqstz", repeat=4))])
    assert index.rack("wzyfgh", sort="probability") == ["fgh", "wzy"]
    assert index.rack("wzyfgh", sort="probability", rules="pl") == ["wzy", "fgh"]
    ranked = sorted(index.match("????"), key=lambda word: (-chance(word), sorted(word)))
    assert index.match("????", sort="probability", limit=60) == ranked[:60]


def test_a_terminal_shows_each_set_whole_by_its_alphagram_with_hooks(make_index, screen, run):
    # A and I are equally likely, so in alphabetical order the two sets would mingle.
    words = ["ate", "eat", "tea", "tie", "eit", "at", "beat", "heat", "teas", "zzz"]
    path = make_index(words, tags={"offensive": ["heat"]}).info().path
    query = "match", "???", "--sort", "probability", "-i", path
    assert run(*query).stdout.split() == ["ate", "eat", "tea", "eit", "tie", "zzz"]
    lines = re.sub("\x1b.*?m", "", screen(*query)).splitlines()
    assert lines[:4] == ["  AET     ate·", "       b ·eat", "          tea  s", "  EIT     eit"]
    assert lines[-1].startswith("1 offensive held back")
    short = screen(*query, height=10)
    assert "tea" in short and "eit" not in short and "3 more" in short
