"""Warnings about builds that work, but not as they were meant to."""

import pytest

import wordindex


@pytest.fixture
def warnings(tmp_path):
    return lambda words, **options: wordindex.build(words, tmp_path / "x.widx", **options).warnings


@pytest.mark.parametrize("words", [["zut", "zùt"], ["zùt"]])
def test_an_excluded_word_that_is_still_accepted_is_named(words, warnings, tmp_path):
    (warning,) = warnings([*words, "chat"], fold_accents=True, exclude=["Zut"])
    assert warning.endswith("To refuse 'zut', also exclude 'zùt'")
    assert not warnings([*words, "chat"], fold_accents=True, exclude=["Zut", "zùt"])
    assert "zut" not in wordindex.open(tmp_path / "x.widx")


def test_a_block_list_that_blocks_nothing_is_pointed_out(warnings):
    assert warnings(["cat"], exclude=["block.txt"]) == (
        "--exclude left out no word; it was given 'block.txt'",
    )
    assert warnings(["cat", "war", "dog"], exclude=["dog", "war*"]) == (
        "--exclude takes whole words, so 'war*' leaves out nothing",
    )
    assert not warnings(["cat", "dog"], exclude=["dog", "emu"])
    assert not warnings(["cat"], exclude=[""])


def test_answers_that_the_index_lacks_are_counted(warnings):
    (warning,) = warnings(["crane"], tags={"answers": iter(["Crane", "slate", "audit"])})
    assert "lacks 2 of the words for the tag 'answers', such as 'audit'" in warning
    with pytest.raises(wordindex.WordListError, match="A tag adds no words"):
        warnings(["crane"], tags={"answers": ["slate"]})


def test_words_left_out_on_purpose_are_no_lacking_answers(warnings):
    words = ["crane", "slate"]
    assert not warnings(words, tags={"answers": words}, exclude=["slate"])
    assert not warnings(words, tags={"answers": words, "used": ["slate"]}, hide="used")
    assert not warnings(["crane"], tags={"common": words})


@pytest.mark.parametrize(
    ("word", "options"),
    [
        ("cat", {"min_length": 5}),
        ("slates", {"max_length": 5}),
        ("Paris", {"skip_capitalized": True}),
        ("x-ray", {}),
    ],
)
def test_an_answer_that_could_not_be_added_is_not_lacking(word, options, warnings):
    words = ["crane", "slate", "audit", word]
    assert not warnings(words, tags={"answers": words}, **options)


@pytest.mark.parametrize("profile", ["full", "compact"])
def test_a_list_may_be_free_of_offensive_words(profile, warnings, tmp_path):
    assert warnings(["cat"], tags={"offensive": ["darn"]}, profile=profile) == (
        "no word is tagged 'offensive', as the index has none from that tag's list",
    )
    with wordindex.open(tmp_path / "x.widx") as index:
        assert index.complete("", hide="offensive") == ["cat"]
    assert not warnings(["cat", "darn"], tags={"offensive": ["darn"]}, hide="offensive")


def test_definitions_that_were_never_read_name_the_call_that_reads_them(warnings, tmp_path):
    (tmp_path / "pets.csv").write_text("word,definition\ncat,a small pet\n")
    (warning,) = warnings(wordindex.read_words(tmp_path / "pets.csv"), definitions=True)
    assert warning.endswith("read_words(definitions=True) keeps them")
