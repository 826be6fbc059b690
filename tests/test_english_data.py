"""The built-in list's data file, read without the code that loads it."""

import gzip
import os
import re
from importlib.resources import files
from pathlib import Path

import pytest

from wordindex.games.puzzles.setter import WELL_KNOWN
from wordindex.search.profanity import profanity_among

DATA = files("wordindex") / "data"


@pytest.fixture(scope="module")
def rows():
    text = gzip.decompress((DATA / "english.tsv.gz").read_bytes()).decode()
    return [line.split("\t") for line in text.splitlines()]


@pytest.fixture(scope="module")
def tags(rows):
    return {word: tag for word, _, tag in rows}


def real_lines(name):
    folder = os.environ.get("WORDINDEX_TEST_DATA")
    if not folder:
        pytest.skip("WORDINDEX_TEST_DATA is not set")
    return (Path(folder) / name).read_text("utf-8").splitlines()


def test_the_header_has_no_name_or_time():
    assert (DATA / "english.tsv.gz").read_bytes()[3:8] == bytes(5)


def test_rows_are_sorted_and_well_formed(rows, tags):
    assert [row[0] for row in rows] == sorted(tags)
    for word, weight, tag in rows:
        assert re.fullmatch("[a-z]+", word)
        assert 0 <= int(weight) <= 255
        assert re.fullmatch("(common)? ?(adult)? ?(us|uk)?|offensive( us| uk)?", tag)
        assert (weight == "0") == ("offensive" in tag)


def test_words_rank_by_frequency(rows):
    weights = {word: int(weight) for word, weight, _ in rows}
    ranked = sorted(weights, key=weights.get, reverse=True)
    assert ranked[0] == "the"
    assert len({weights[word] for word in ranked[:100]}) == 100
    assert {"that", "this"} <= set([word for word in ranked if word.startswith("th")][:5])
    assert weights["chair"] > weights["acari"]
    assert min(weights["realize"], weights["realise"]) > weights["saute"]


def test_puzzles_may_demand_everyday_words_only(rows):
    weights = {word: int(weight) for word, weight, _ in rows}
    least = sorted(weights.values(), reverse=True)[WELL_KNOWN - 1]
    everyday = ("spoons", "tidier", "otter", "walrus", "paw", "fox", "thorn")
    odd = ("nee", "lea", "ere", "tho", "ems", "hes", "mas", "mans", "piing", "hared")
    odd += ("peter", "roger", "jimmy", "wally", "lilly", "sarge", "sager", "gonna")
    assert tuple(word for word in everyday + odd if weights[word] >= least) == everyday
    assert weights["spoon"] > weights["incest"]


def test_the_rude_words_are_those_that_build_tags(tags):
    """If not, run scripts/derive_english.py."""
    rude = {word: tag for word in tags for tag in ("adult", "offensive") if tag in tags[word]}
    assert rude == profanity_among(tags, "en")


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        ("app max intro cafe bot melee saute email blog selfie emoji", "common"),
        ("barcode barcodes sudoku wifi mojito mojitos cyber acai orca", "common"),
        ("norovirus wingsuit wingsuits", ""),
        ("color colors theater traveled realize realizing gray", "common us"),
        ("colour colours theatre travelled realise tyre cheque foetus", "common uk"),
        ("tire check meter program axe flyer advertise surprise size hour", "common"),
        ("class assassin cocktail analysis gay black kill spice spices spicy raccoon", "common"),
        ("aa qi za acari kotow", ""),
        ("fuck fucked motherfucker shit shits cunt nigger faggot spic kike coon", "offensive"),
        ("slut sluts slutty sluttish octaroon", "offensive"),
        ("prick nude vomit slave queer panty sissy opium heroin suicide", "common adult"),
        ("kb lx lm mb kg mph vs kcal quizes http stdio foobar grecians", None),
    ],
)
def test_words_have_their_tags(tags, words, tag):
    assert {word: tags.get(word) for word in words.split()} == dict.fromkeys(words.split(), tag)


def test_lookalikes_are_not_offensive(tags):
    words = ("niggle", "snigger", "mishit", "shitake", "swank", "cocked", "peter", "inspissate")
    assert [word for word in words if "offensive" in tags[word]] == []


def test_every_source_has_its_notice():
    notice = (DATA / "SOURCES-NOTICE.txt").read_text("utf-8")
    for name in (
        "SCOWL",
        "Google",
        "SUBTLEX",
        "dale-chall",
        "cspell",
        "symspellpy",
        "WordNet",
        "word-list",
        "cuss",
    ):
        assert name in notice


def test_few_enable_words_are_missing(tags):
    assert len(set(real_lines("enable2k.txt")) - tags.keys()) <= 10


def test_common_words_agree_with_published_bees(tags):
    common = [(word, set(word)) for word, tag in tags.items() if "common" in tag and len(word) > 3]
    agreed = listed = 0
    for line in real_lines("bee_days.tsv")[1:]:
        letters, *answers = line.split()
        allowed = set(letters)
        found = {word for word, used in common if letters[0] in used and used <= allowed}
        agreed += len(found.intersection(answers))
        listed += len(found) + len(answers)
    assert 2 * agreed / listed >= 0.9
