"""A large list of repeats gives what it would if it were read whole, in little memory."""

import gzip
import io
import json
import pickle
import random
import tracemalloc
from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordindex
from wordindex.errors import WordListError
from wordindex.read import limits
from wordindex.read.decode import piecewise
from wordindex.read.formats import FORMATS, word_rows
from wordindex.read.lists import entries_of
from wordindex.read.repeats import collapsing, packed_ints
from wordindex.read.repeats.estimating import Survey
from wordindex.read.repeats.sequences import Repeats


@contextmanager
def reading(streamed):
    """Every list is streamed in tiny pieces, or none is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Survey, "finds_repeats", streamed)
        patch.setattr(collapsing, "MANY_ITEMS", 8 if streamed else 1 << 40)
        if streamed:
            patch.setattr(packed_ints, "BLOCK", 64)
            patch.setattr(piecewise, "PIECE", 101)
            patch.setattr(piecewise, "TAIL", 13)
            patch.setattr(collapsing, "BATCH", 50)
            patch.setattr(word_rows, "BATCH", 50)
            patch.setattr(word_rows, "PIECE", 23)
        yield


def outcome(data, path, **options):
    """All that can be seen of reading and building a list."""
    try:
        words = wordindex.read_words(io.BytesIO(data), **options)
        [entries] = entries_of(words)
        seen = [len(words), list(words), words.sources]
        seen += [list(entries.weights or ()), list(entries.lines or ())]
        path.unlink(missing_ok=True)
        report = wordindex.build(words, path, profile="check", exclude=["emu"])
    except WordListError as error:
        return str(error)
    return seen, report, path.read_bytes()


def check_same(data, path, **options):
    with reading(streamed=False):
        expected = outcome(data, path, **options)
    with reading(streamed=True):
        assert outcome(data, path, **options) == expected


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("repeats") / "words.widx"


WORDS = [
    "cat",
    "Cat",
    "dog",
    "emu",
    "żółw",
    "café",
    "it's",
    "ice cream",
    "b2b",
    "ca\ufffdt",
    "word",
]
NUMBERS = ["1", "7", "0.1", "-2", "1,000", "1.234", "1e3", "many", ""]
ROWS = [
    *(
        "{w}",
        " {w} ",
        '"{w}",',
        "- {w}",
        "{w} # a pet",
        "{w}/SM",
        "{w} {v} {w} ox",
        "{w},{v},ox,yak",
    ),
    *("{w} {n}", "{n} {w}", "{w}\t{n}", "{w},{n}", "{w};{n}", '"{w}","{n}"', "| {w} | {n} |"),
    *("{w}: a kind of {v}", "OX a {w} [n -S]", '"{w},\nor so",{v},{n}'),
    *('"{w}"', '{{"word": "{w}", "count": "{n}"}}', '["{w}", 2.5]'),
]
STRAYS = [
    *(
        "",
        " ",
        "# note",
        "word,count",
        "Word\tCount",
        "word",
        "My word list",
        "=====",
        "sep=;",
        "3",
    ),
    *(
        "|---|---|",
        ",4",
        "Total,21",
        '"',
        "null",
        "[Animals]",
        "\u200b",
        "\x1a",
        "```",
        '"\\ud800"',
    ),
]
OPTIONS = [{}] * 14 + [{"column": 2}, {"column": "word"}, *({"format": name} for name in FORMATS)]
ENCODINGS = ["utf-8"] * 5 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1250", "gb18030"]


def shuffled(draw, items):
    """Few enough to be sampled whole, or too many."""
    size = draw(st.sampled_from([3, 40, 2500]))
    return random.Random(draw(st.integers(0, 9))).choices(items, k=size)


@st.composite
def texts(draw):
    row, word = draw(st.sampled_from(ROWS)), st.sampled_from(WORDS)
    line = st.builds(row.format, w=word, v=word, n=st.sampled_from(NUMBERS))
    strays = st.lists(st.sampled_from(STRAYS), max_size=2)
    body = shuffled(draw, draw(st.lists(line, min_size=1, max_size=6)) * 4 + draw(strays))
    end = draw(st.sampled_from(["\n", "\n", "\r\n", "\r", "\r\r\n", "\n\n"]))
    return end.join([*draw(strays), *body, *draw(strays)])


@settings(max_examples=4 * settings().max_examples)
@given(texts(), st.sampled_from(OPTIONS), st.sampled_from(ENCODINGS), st.integers(0, 5))
def test_streamed_lines_are_read_as_the_whole_is(path, text, options, encoding, twist):
    data = text.encode(encoding, "replace")
    if twist == 4:
        options = options | {"encoding": encoding}
    check_same(data + b"\ncaf\xe9" * (twist == 5), path, **options)


ITEMS = [
    [*WORDS, 'a",', "\ud800", None, 1, 1.0, True],
    [{"word": word, "count": count} for word in ("cat", "a},") for count in (1, 0.1, True)],
    [["word", "count"], ["cat", 2], ["dog", 0.1], ["ox", [1], [2]], "emu", []],
]


@given(st.data(), st.sampled_from(ITEMS), st.sampled_from([None, 1]), st.sampled_from(OPTIONS[12:]))
def test_a_streamed_json_array_is_read_as_the_whole_is(path, data, kind, indent, options):
    items = shuffled(data.draw, data.draw(st.lists(st.sampled_from(kind), min_size=1)))
    opening = data.draw(st.sampled_from(["", "// pets\n"]))
    ending = data.draw(st.sampled_from(["]", "]", "]\n", ",]", "", "]\n[]"]))
    check_same((opening + json.dumps(items, indent=indent)[:-1] + ending).encode(), path, **options)


@given(
    st.data(),
    st.sampled_from([" ", ",", ", ", "\t", ";"]),
    st.sampled_from(["", "\n", "\n\n", " # pets", "\nox", " [", " ox" * 3000]),
    st.sampled_from(OPTIONS[8:]),
)
def test_a_streamed_row_of_words_is_read_as_the_whole_is(path, data, space, ending, options):
    words = shuffled(data.draw, data.draw(st.lists(st.sampled_from(WORDS), min_size=1)))
    check_same((space.join(words * 2) + ending).encode(), path, **options)


@given(st.lists(st.sampled_from([*WORDS, " cat ", "", "a\nb"]), min_size=1), st.integers(1, 30))
def test_collapsed_words_build_as_a_list_does(path, words, times):
    found = []
    for streamed in (False, True):
        with reading(streamed):
            path.unlink(missing_ok=True)
            report = wordindex.build(iter(["ox", *words * times]), path, exclude=words[:1] * 60)
        found.append((report, path.read_bytes()))
    assert found[0] == found[1]


def test_repeats_are_counted_and_placed(path):
    text = "word,count\n" + "cat,0.1\n# note\nb2b,1\ndog,2\n" * 30_000 + "Total,93000\n"
    words = wordindex.read_words(io.BytesIO(text.encode()))
    [entries] = entries_of(words)
    assert isinstance(entries.words, Repeats)
    assert len(words) == 90_000
    assert list(pickle.loads(pickle.dumps(words))) == ["cat", "b2b", "dog"] * 30_000
    report = wordindex.build(words, path)
    assert (report.words, report.merged) == (2, 59_998)
    assert [(each.reason, each.count, each.line) for each in report.skipped] == [
        ("header", 1, 1),
        ("comment", 30_000, 3),
        ("total row", 1, 120_002),
        ("with digits", 30_000, 4),
    ]
    wordindex.build({"cat": 3000.0, "dog": 60_000}, path.with_name("sums.widx"))
    assert path.read_bytes() == path.with_name("sums.widx").read_bytes()


@pytest.mark.parametrize("unit", [b"cat\n", b"cat ", b"cat,1\n", b'"cat"\n'])
def test_repeats_count_towards_the_limit(unit, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 100_000)
    assert len(wordindex.read_words(io.BytesIO(unit * 100_000))) == 100_000
    with pytest.raises(WordListError, match="million words"):
        wordindex.read_words(io.BytesIO(unit * 100_001))


def test_a_list_without_repeats_is_not_collapsed():
    text = "".join(f"w{number:x}\r\n\r\n" for number in range(100_000))
    for encoding in ("utf-8", "utf-16"):
        [entries] = entries_of(wordindex.read_words(io.BytesIO(text.encode(encoding))))
        assert isinstance(entries.words, list)


MANY = 400_000
LARGE = {
    "gzip": lambda: gzip.compress(b"cat\n" * MANY),
    "UTF-16": lambda: ("cat\r\nżółw\r\n" * (MANY // 2)).encode("utf-16"),
    "counts": lambda: b"cat 1\ndog 2\n" * (MANY // 2),
    "quoted CSV": lambda: b"word,count\n" + b'"cat",1\n' * MANY,
    "JSON Lines": lambda: b'{"word": "cat"}\n' * MANY,
    "JSON": lambda: json.dumps(["cat"] * MANY).encode(),
    "rows": lambda: b"ant bee cat dog\n" * (MANY // 4),
    "one row": lambda: b"cat " * MANY,
}


@pytest.mark.parametrize("kind", [*LARGE, "generator"])
def test_memory_follows_the_distinct_words(kind, path, monkeypatch):
    monkeypatch.setattr(piecewise, "PIECE", 1 << 14)
    monkeypatch.setattr(collapsing, "MANY_ITEMS", 1 << 10)
    wordindex.build(["cat"], path)
    stream = io.BytesIO(LARGE[kind]()) if kind in LARGE else None
    tracemalloc.start()
    try:
        words = wordindex.read_words(stream) if stream else ("CAT".lower() for _ in range(MANY))
        report = wordindex.build(words, path)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert report.words + report.merged == MANY
    assert peak < 12 << 20  # a string for each entry would take twice this
