"""Files that hold more than one list, or more than words, and names that are no files."""

import json
import os

import pytest

from wordindex import WordListError, read_words

GUESSES = [f"aa{letter}" for letter in "abcdefghij"]
ANSWERS = [f"{letter}at" for letter in "bcefhmoprstv"]


@pytest.fixture
def write(tmp_path):
    def written(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return str(tmp_path / name)

    return written


def warnings_of(*lists):
    return [warning for source in read_words(*lists).sources for warning in source.warnings]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("w.js", 'const easy = ["cat", "dog"], hard = ["lynx"];'),
        ("w.json", '{"easy": ["cat", "dog"], "hard": ["lynx"]}'),
        ("w.csv", "easy,hard\ncat,lynx\ndog,\n"),
    ],
)
def test_each_list_may_name_its_own_column(name, text, write):
    path, plain = write(name, text), write("plain.txt", "emu\n")
    assert list(read_words(f"{path}:hard", plain, f"{path}:easy")) == ["lynx", "emu", "cat", "dog"]
    assert list(read_words(f"{path}:hard", path, column="easy")) == ["lynx", "cat", "dog"]


def test_a_column_after_a_colon_is_checked(write):
    path = write("w.csv", "word,hard\ncat,lynx\n")
    assert list(read_words(f"{path}:2")) == ["lynx"]
    for column, cause in ("odd", "no column named 'odd'"), ("0", "from 1"), ("", "does not exist"):
        with pytest.raises(WordListError, match=cause):
            read_words(f"{path}:{column}")
    with pytest.raises(WordListError, match="--format lines has none"):
        read_words(f"{path}:2", format="lines")


@pytest.mark.skipif(os.name == "nt", reason="no file's name has a colon")
def test_a_file_with_a_colon_in_its_name_is_that_file(write):
    write("w", "cat,dog\n")
    assert list(read_words(write("w:2", "emu\n"))) == ["emu"]


def test_a_second_json_list_is_not_dropped_in_silence(write):
    path = write("w.json", json.dumps({"answers": ANSWERS, "guesses": GUESSES}))
    (warning,) = warnings_of(path)
    assert "under 'answers' are taken, and none under 'guesses'" in warning
    assert not warnings_of(f"{path}:answers", f"{path}:guesses")
    assert not warnings_of(write("w.json", json.dumps({"words": ANSWERS, "authors": ["Ann"]})))


def test_numbers_of_unknown_meaning_are_not_taken_for_counts_in_silence(write):
    rows = "cat,1\nsphinx,5\ndog,1\n"
    (warning,) = warnings_of(write("w.csv", "word,difficulty\n" + rows))
    assert "'difficulty' is taken for counts" in warning
    assert not warnings_of(write("w.csv", "word,count\n" + rows), write("bare.csv", rows))


@pytest.mark.parametrize(("count", "warned"), [("inf", True), ("#N/A", False), ("", False)])
def test_only_a_count_that_is_missing_is_0_in_silence(count, warned, write):
    path = write("w.csv", f"word,count\ncat,{count}\ndog,5\nemu,70\n")
    assert any("taken as 0" in warning for warning in warnings_of(path)) == warned


def test_hunspell_rules_are_no_list(write):
    with pytest.raises(WordListError, match=r"Name only the \.dic"):
        read_words(write("en.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n"))


@pytest.mark.parametrize(
    ("name", "remedy"),
    [("@builtin", "wordindex.open"), ("built-in", "@builtin"), ("https://x.invalid/w", "save the")],
)
def test_a_name_that_is_no_file_gets_its_own_remedy(name, remedy):
    with pytest.raises(WordListError, match=remedy):
        read_words(name)


@pytest.mark.parametrize("form", ["{}", '{{"version": 1, "words": {}}}'])
def test_a_key_whose_value_is_false_is_pointed_out(form, write):
    path = write("w.json", form.format('{"cat": true, "darn": false, "dog": true}'))
    assert list(read_words(path)) == ["cat", "darn", "dog"]
    (warning,) = warnings_of(path)
    assert "even if its value is false, as with 'darn'." in warning
    for value in "true", "0", "null":
        assert not warnings_of(write("w.json", form.format(f'{{"cat": 1, "darn": {value}}}')))
