"""Building: the options, the report and the refusals."""

import random
from decimal import Decimal
from fractions import Fraction

import pytest
from strategies import PROFILES

import wordindex

MESSY = ["cat", "Cat", "Paris", "it's", "ice cream", "b2b", "ca$h", "123", "", "a\0b", "x" * 101]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "words.widx"


def listed(path, **filters):
    with wordindex.open(path) as index:
        return index.complete("", **filters)


def read(path, text, name="list.txt"):
    path.with_name(name).write_text(text, encoding="utf-8")
    return wordindex.read_words(path.with_name(name))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["cat", "paris"]),
        ({"punctuation": "strip"}, ["cat", "icecream", "its", "paris"]),
        ({"punctuation": "keep"}, ["b2b", "ca$h", "cat", "ice cream", "it's", "paris"]),
        ({"skip_capitalized": True}, ["cat"]),
        ({"min_length": 4}, ["paris"]),
        ({"max_length": 4}, ["cat"]),
        ({"min_length": 0, "max_length": 500}, ["cat", "paris"]),
        ({"max_length": 2, "digraphs": ["at"]}, ["cat"]),
        ({"min_length": 4, "max_length": 4, "punctuation": "keep"}, ["ca$h", "it's"]),
        ({"exclude": {" CAT ", "dog"}}, ["paris"]),
        ({"exclude": iter(["it’s", "cat"]), "punctuation": "strip"}, ["icecream", "paris"]),
        ({"exclude": None, "digraphs": None}, ["cat", "paris"]),
    ],
)
def test_options_choose_the_words_and_every_entry_is_accounted_for(path, options, expected):
    report = wordindex.build(iter(MESSY), path, **options)
    assert listed(path) == expected
    assert report.words == len(expected)
    assert report.words + report.merged + sum(each.count for each in report.skipped) == len(MESSY)


def test_the_report(path):
    report = wordindex.build([*MESSY, "a\nb", "a\ud800", "a\ufffd"], path)
    assert (report.path, report.size) == (str(path), path.stat().st_size)
    assert (report.words, report.merged, report.sources) == (2, 1, ())
    assert [warning[:28] for warning in report.warnings] == ["most of the text is left out"]
    assert [(each.reason, each.count, each.example, each.line) for each in report.skipped] == [
        ("with punctuation or spaces", 2, "it's", None),
        ("with digits", 1, "b2b", None),
        ("with symbols", 1, "ca$h", None),
        ("without letters", 2, "123", None),
        ("with unprintable characters", 4, "a\0b", None),
        ("longer than 100 letters", 1, "x" * 40, None),
    ]


def test_the_report_gives_the_line_of_each_example(path):
    words = read(path, "cat\n\ndog\nRome\nox\nit's\nemu\nhe's\n")
    exclude = read(path, "EMU\n", "exclude.txt")
    report = wordindex.build(words, path, min_length=3, skip_capitalized=True, exclude=exclude)
    assert [(each.reason, each.count, each.example, each.line) for each in report.skipped] == [
        ("capitalized", 1, "Rome", 4),
        ("shorter than 3", 1, "ox", 5),
        ("with punctuation or spaces", 2, "it's", 6),
        ("excluded", 1, "emu", 7),
    ]
    assert report.sources == words.sources
    assert {each.source for each in report.skipped} == {words.sources[0].name}


def test_excluding_a_word_keeps_those_that_fold_alike(path):
    words = ["côte", "côté", "maße", "masse"]
    wordindex.build(words, path, fold_accents=True, exclude=["CO\u0302TE", "MASSE"])
    assert listed(path) == ["côté", "maße"]


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({"a": 3, "b": 2, "B": 2}, "b a"),
        ({"a": 1, "b": 0.75, " b ": 0.5, "c": -1}, "b a c"),
        ({"a": 2**70, "b": 2**70, "B": 1}, "b a"),
        ({"a": Fraction(1, 3), "b": Decimal("0.5")}, "b a"),
        ({"a": -1e308, "A": -1e308, "b": 0, "c": 1e308, "C": 1e308}, "c b a"),
        ({"a": 10**400, "A": 0.5, "b": 10**401}, "b a"),
        ({"masse": 2, "maße": 2, "mast": 3}, "mast masse maße"),
        ({"masse": 1, "maße": 4, "mast": 3}, "maße mast masse"),
    ],
)
def test_weights_of_one_word_add_up(path, weights, expected):
    wordindex.build(weights, path)
    assert listed(path) == expected.split()
    assert listed(path, limit=2) == expected.split()[:2]


@pytest.mark.parametrize("profile", PROFILES)
def test_the_order_of_the_list_does_not_change_the_file(path, profile):
    weights = {"ab": 0.1, "AB": 0.2, "aB": 0.3, "côte": 0.6, "côté": 2, "chat": 1, "x1": 4}
    files = set()
    for seed in range(6):
        shuffled = dict(random.Random(seed).sample(list(weights.items()), len(weights)))
        wordindex.build(shuffled, path, profile=profile, fold_accents=True, digraphs="ch")
        files.add(path.read_bytes())
    assert len(files) == 1


def test_the_index_records_its_options(make_index):
    options = {
        "profile": "words",
        "fold_accents": True,
        "digraphs": ("ch", "ll"),
        "punctuation": "strip",
        "skip_capitalized": True,
        "min_length": 2,
        "max_length": 9,
    }
    info = make_index({"chal": 1, "sal": 2}, lang="ES-mx", **options).info()
    assert {name: getattr(info, name) for name in options} == options
    assert (info.lang, info.words, info.weighted, info.has_graph) == ("es", 2, True, False)


@pytest.mark.parametrize("size", [63, 64, 5000])
def test_the_graph_takes_any_alphabet(path, size):
    report = wordindex.build([chr(0x4E00 + n) for n in range(size)], path)
    about = wordindex.open(path).info()
    assert (report.warnings, about.has_graph) == ((), True)


@pytest.mark.parametrize("profile", PROFILES)
def test_progress_rises_to_one_and_nothing_is_printed(path, profile, capfd):
    calls = []
    wordindex.build(MESSY, path, profile=profile, progress=lambda *call: calls.append(call))
    stages, shares = zip(*calls, strict=True)
    assert len(set(stages)) == len(stages) > 2
    assert (shares[0], shares[-1]) == (0, 1) and list(shares) == sorted(shares)
    assert capfd.readouterr() == ("", "")


def test_a_build_stopped_by_its_callback_leaves_the_earlier_index(path):
    def stop(stage, done):
        if done > 0.9:
            raise KeyboardInterrupt

    wordindex.build(["old"], path)
    with pytest.raises(KeyboardInterrupt):
        wordindex.build(["new"], path, progress=stop)
    assert listed(path) == ["old"]


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("words.txt", {}, "read_words"),
        (b"cat\n", {}, "read_words"),
        (["cat"], {"exclude": "bad.txt"}, "read_words"),
        (None, {}, "expected words"),
        ([], {}, "no usable words"),
        (["123", "4"], {}, "no usable words .* 2 without letters, as '123'"),
        (["cat"], {"exclude": ["cat"]}, "1 excluded"),
        (["cat", 3], {}, "must be a str"),
        ([("cat", 3)], {}, "must be a str"),
        ({"cat": "3"}, {}, "weight of 'cat'"),
        ({"cat": None}, {}, "finite"),
        ({"cat": float("nan")}, {}, "finite"),
        ({"cat": float("inf")}, {}, "finite"),
        ({"cat": Decimal("sNaN")}, {}, "finite"),
        (["cat"], {"profile": "tiny"}, "profile must be one of"),
        (["cat"], {"punctuation": "drop"}, "skip, strip, keep"),
        (["cat"], {"min_length": -1}, "whole number"),
        (["cat"], {"max_length": "3"}, "whole number"),
        (["cat"], {"min_length": 4, "max_length": 3}, "above the maximum"),
        (["cat"], {"lang": "turkish"}, "no language code"),
        (["cat"], {"lang": 3}, "no language code"),
        (["cat"], {"digraphs": "c"}, "two letters or more"),
        (["cat"], {"digraphs": ["c1"]}, "two letters or more"),
        (["cat"], {"digraphs": [3]}, "two letters or more"),
        (["cat"], {"digraphs": ["a" * n for n in range(2, 300)]}, "limit is 256"),
    ],
)
def test_bad_arguments_write_nothing(path, words, options, cause):
    with pytest.raises(wordindex.WordListError, match=cause):
        wordindex.build(words, path, **options)
    assert not path.exists()


def test_a_path_given_as_the_words_names_the_reader(path):
    with pytest.raises(wordindex.WordListError, match="read_words"):
        wordindex.build(path.with_name("words.txt"), path)
