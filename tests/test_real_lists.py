"""Published answers on real lists, and Debian's lists built with no options."""

from collections import Counter
from pathlib import Path

import pytest

import wordindex

MAINE = "amninia anaemia anamnia animine emmenia enamine manienie mannaia meminna miminae minaean"
GRIDS = {"str/eae/dlp": 545, "pers/latg/sine/ters": 3625, "ligdr/manes/ietil/dsrac/sepes": 10406}


@pytest.fixture(scope="module")
def enable(data_file, make_index, compiled):
    """`enable(letters)` is ENABLE2K. Interpreted, it has only the words that the letters spell."""
    path = data_file("enable2k.txt")
    if compiled:
        whole = make_index(wordindex.read_words(path))
        return lambda letters: whole
    words = path.read_text(encoding="ascii").split()

    def part(letters):
        allowed, stock = set(letters), Counter(letters)
        return make_index(w for w in words if allowed.issuperset(w) and Counter(w) <= stock)

    return part


@pytest.mark.parametrize("profile", ["full", "compact"])
def test_hunt_maine(data_file, make_index, compiled, profile):
    if profile == "compact" and not compiled:
        pytest.skip("too slow to interpret")
    words = wordindex.read_words(data_file("words_alpha.txt"))
    index = make_index(words, profile=profile if compiled else "words")
    assert len(index) == 370_099
    assert len(index.hunt("maine")) == 208
    assert index.hunt("maine", min_length=7, sort="alpha") == sorted(MAINE.split())


def test_a_rack_with_a_blank(data_file, make_index):
    words = wordindex.read_words(data_file("enable2k.txt"))
    index = make_index(words, profile="words", max_length=8)
    assert len(index.rack("retain?", min_length=7)) == 54


def test_spelling_bee(enable):
    index = enable("raegint" * 9)
    found, hints = index.bee("raegint", scored=True), index.bee_hints("raegint")
    assert (len(found), sum(each.score for each in found)) == (538, 3906)
    assert (hints.words, hints.score) == (538, 3906)


@pytest.mark.parametrize(
    ("letters", "most", "count"),
    [("dormitory", 2, 14), ("astronomers", 3, 8872), ("clinteastwoodmovie", 3, 19_806)],
)
def test_phrases(enable, letters, most, count):
    found = list(enable(letters).phrases(letters, max_words=most))
    assert len(found) == len({tuple(sorted(phrase)) for phrase in found}) == count


@pytest.mark.parametrize(("board", "score"), GRIDS.items())
def test_grids(enable, board, score):
    index = enable(board)
    found = index.grid(board)
    assert index.grid_score(board) == sum(each.score for each in found) == score
    assert score != 3625 or len(found) == 1045


@pytest.mark.parametrize(
    ("name", "encoding", "typed", "word"),
    [
        ("dict/american-english", "utf-8", "ÉCLAIR", "éclair"),
        ("dict/american-english-insane", "utf-8", "Zyzzyva", "zyzzyva"),
        ("dict/ngerman", "utf-8", "STRASSE", "straße"),
        ("dict/french", "utf-8", "CO\u0302TÉ", "côté"),
        ("dict/spanish", "utf-8", "NIÑO", "niño"),
        ("dict/swedish", "latin-1", "SMÖRGÅS", "smörgås"),
        ("hunspell/en_US.dic", "utf-8", "Puzzle", "puzzle"),
    ],
)
def test_debian_lists(make_index, compiled, name, encoding, typed, word):
    path = Path("/usr/share", name)
    if not compiled or not path.exists():
        pytest.skip(f"needs compiled kernels and {path}")
    lines = path.read_text(encoding=encoding).splitlines()
    stems = (line.partition("/")[0].strip().lower() for line in lines)
    expected = set(filter(str.isalpha, stems))
    small = len(expected) < 150_000
    index = make_index(
        wordindex.read_words(path, encoding=encoding, stems=True),
        **{} if small else {"profile": "check"},
    )
    assert len(index) == len(expected)
    assert set(index) == expected
    assert word in index.complete(typed)
    assert not small or word in index.anagram(typed)
