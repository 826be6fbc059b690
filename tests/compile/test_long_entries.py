"""One very long line is skipped and reported, and is never normalised."""

import io

import pytest

import wordindex
from wordindex.base import MAX_TEXT
from wordindex.fold import unicode
from wordindex.read.entries import entries_of

MARKS = "a" + "\u0301" * 20_000 + "\u0316" * 20_000


@pytest.fixture(autouse=True)
def nothing_long_is_normalised(monkeypatch):
    normalize = unicode.normalize

    def checked(form, text):
        assert max(map(len, text.split("\n"))) <= MAX_TEXT
        return normalize(form, text)

    monkeypatch.setattr(unicode, "normalize", checked)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "words.widx"


def read(text, **options):
    return wordindex.read_words(io.BytesIO(text.encode()), **options)


@pytest.mark.parametrize(
    ("given", "line"),
    [
        (list, None),
        (lambda words: dict.fromkeys(words, 1), None),
        (lambda w: read("\n".join(w)), 2),
    ],
)
def test_an_overlong_entry_is_too_long_whatever_it_holds(given, line, path):
    words = given(["café", MARKS, "1" * (MAX_TEXT + 1), "2" * MAX_TEXT, "x" * 101])
    report = wordindex.build(words, path, exclude=given(["ox", MARKS]))
    assert report.words == 1
    too_long, other = report.skipped
    assert (too_long.reason, too_long.count) == ("longer than 100 letters", 3)
    assert (too_long.example, too_long.line) == (MARKS[:40], line)
    assert (other.reason, other.count) == ("without letters", 1)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ([MARKS], {}),
        ({MARKS: "many"}, {}),
        (["cat"], {"digraphs": MARKS}),
        (["cat"], {"digraphs": ["ch", MARKS]}),
        *((["cat"], {name: MARKS}) for name in ("lang", "profile", "punctuation", "min_length")),
    ],
)
def test_an_error_quotes_only_the_start(words, options, path):
    with pytest.raises(wordindex.WordListError) as caught:
        wordindex.build(words, path, **options)
    assert len(str(caught.value)) < 200


def test_a_long_line_of_digit_groups_is_one_entry():
    long = "ox" + " 111" * 100_000 + " x"
    [entries] = entries_of(read("cat 1 000\ndog 2\n" * 20 + long, format="counts"))
    assert (entries.words[-1], entries.weights[:2]) == (long, [1000, 2])
