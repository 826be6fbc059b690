"""A named format is literal, and a guess that could be wrong, or a great loss, is warned of."""

import io
import json
from itertools import product

import pytest
from wordindex.compile.doubts import unusable_text_warning

import wordindex
from wordindex.read.entries import entries_of

UNSORTED = ["".join(letters) for letters in product("zam", "eoi", "tpbd")]


def read(text, **options):
    [entries] = entries_of(wordindex.read_words(io.BytesIO(text.encode()), **options))
    return entries


def warnings(text, **options):
    return " ".join(read(text, **options).source.warnings)


@pytest.mark.parametrize(
    ("format", "text", "first"),
    [
        ("lines", "a bird in the hand\ncat\ndog\nemu\n", "a bird in the hand"),
        ("lines", "Play On Words\n\ncat\ndog\nemu\n", "Play On Words"),
        ("words", "red green blue pink\ncat\ndog\nemu\n", "red"),
        ("crossword", "a bird in the hand\ncat;5\ndog;6\n", "a bird in the hand"),
        ("counts", "a few words 2024\ncat 5\ndog 6\n", "a few words"),
        ("csv", "Pets of 2024\n\nword,count\ncat,5\ndog,6\n", "cat"),
    ],
)
def test_a_named_format_has_no_title_but_over_a_header(format, text, first):
    assert read(text, format=format).words[0] == first


def test_a_likely_title_that_is_kept_is_warned_of():
    assert "If it is a title" in warnings("My word list\ncat\ndog\n", format="lines")


@pytest.mark.parametrize("line", ["{0}\t{1}", "{0} {1}", "{0},{1}", "{1}\t{0}"])
@pytest.mark.parametrize("count", [3, 36])
def test_dice_rolls_are_no_weights(line, count):
    rolls = map("".join, product("123456", repeat=5))
    entries = read("\n".join(map(line.format, rolls, UNSORTED[:count])))
    assert (entries.words, entries.weights) == (UNSORTED[:count], None)


@pytest.mark.parametrize("mark", "- ")
def test_dice_may_be_parted(mark):
    rolls = map(mark.join, product("123456", repeat=4))
    entries = read("\n".join(map("{} {}".format, rolls, UNSORTED)))
    assert (entries.words, entries.weights) == (UNSORTED, None)


def test_a_signed_dice_list():
    entries = read(
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n11111\tzoo\n11112\tant\n\n"
        "-----BEGIN PGP SIGNATURE-----\nVersion: 2\n\nabcd\n-----END PGP SIGNATURE-----\n"
    )
    assert (entries.words, entries.weights) == (["zoo", "ant"], None)


def test_counts_may_look_like_dice():
    assert read("the\t6543\nof\t4321\nto\t2111\n").weights == [6543, 4321, 2111]
    assert read("11111 a\n11112 b\n", format="counts").weights == [11111, 11112]


@pytest.mark.parametrize(
    "text",
    [
        "Salt Lake City\nNew York City\nRio de Janeiro\nSan Luis Obispo\n",
        "Salt Lake City\n",
        "piece of cake\njack of all trades\nbolt of lightning\n",
        "area 51\ncatch 22\nroute 66\n",
        "cat\narea 51\ndog\ncatch 22\n",
        "7 up\n50 cent\n12 monkeys\n",
    ],
)
def test_phrases_are_not_split_in_silence(text):
    assert "--format lines" in warnings(text)
    entries = read(text, format="lines")
    assert (entries.words, entries.source.warnings) == (text.splitlines(), ())


@pytest.mark.parametrize(
    "text",
    [
        "ant bee cat\ndog emu fox\n",
        "word count\ncat 9\ndog 70\n",
        "the 23135851162\nof 13151942776\n",
        "a 90\nb 80\nc 70\nd 9\ne 9\nf 1\n",
        "# my list\ncat\ndog\n",
        "cat\t" + "a small pet " * 30 + "\ndog\ta loyal pet\n",
    ],
)
def test_what_is_plain_needs_no_warning(text):
    assert warnings(text) == ""


def test_most_of_the_text_unread():
    assert "Most of the text" in warnings(" ".join(UNSORTED) + "\ncat\ndog\nemu\n")
    assert "Most of the text" in warnings("".join(f"#{word}\n" for word in UNSORTED) + "cat\n")
    text = json.dumps({"words": ["cat"], "more": UNSORTED})
    assert "Most of the text" in warnings(text)
    assert warnings(text, column="words") == ""


@pytest.mark.parametrize(
    ("text", "options", "warned"),
    [
        ("ice cream\nhot dog\ntea\n", {}, True),
        (",".join(UNSORTED) + "\ncat\ndog\nemu\n", {}, True),
        ("ice cream\nhot dog\ntea\nr2\n", {"punctuation": "strip"}, False),
        ("cat\ndog\nhorse\nit's\n", {"min_length": 5}, False),
        ("cat\ndog\nemu\n", {"exclude": ["cat", "dog"]}, False),
    ],
)
def test_most_of_the_text_unusable(tmp_path, text, options, warned):
    words = wordindex.read_words(io.BytesIO(text.encode()), format="lines")
    report = wordindex.build(words, tmp_path / "w.widx", **options)
    assert bool(unusable_text_warning(entries_of(words), report.skipped)) == warned


@pytest.mark.parametrize(
    "text", [";;; # notes\n;;; \nace  EY1 S\nah  AA1\n", "ace /eɪs/\nah /ɑː/\n"]
)
def test_pronunciations_are_no_words(text):
    assert read(text).words == ["ace", "ah"]


def test_one_single_word_shows_that_the_others_are_phrases():
    words = ["ice cream", "hot dog", "apple pie", "tea", "fish cake", "green bean"]
    assert read("\n".join(words)).words == words
    assert "one entry each" in warnings("\n".join(words))
