"""Text is UTF-8, or what its mark or --encoding says. Nothing is guessed."""

import io

import pytest

from wordindex import WordListError, read_words

WORDS = ["żuk", "кот", "猫", "ਘਰ"]
TEXT = "\r\n".join(WORDS)


def read(data, **options):
    return list(read_words(io.BytesIO(data), **options))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("named", [None, "cp1252"])
def test_a_byte_order_mark_decides(encoding, named):
    assert read(("\ufeff" + TEXT).encode(encoding), encoding=named) == WORDS


@pytest.mark.parametrize(
    ("encoding", "text", "line"),
    [
        ("iso8859-16", "mare\nștiu\nțară", 2),
        ("mac-roman", "tea\rcafé\rété", 2),
        ("koi8-r", "кот\nдом", 1),
        ("shift-jis", "ねこ\nいぬ", 1),
        ("utf-16-le", "cat\ndog", 1),
        ("utf-16-be", "кот\nдом", 1),
        ("utf-32-le", "cat\ndog", 1),
    ],
)
def test_other_text_needs_its_encoding_named(encoding, text, line):
    with pytest.raises(WordListError, match=rf"at line {line}\b.*--encoding"):
        read(text.encode(encoding))
    assert read(text.encode(encoding), encoding=encoding) == text.split()


def test_one_bad_byte_far_down_is_found():
    with pytest.raises(WordListError, match="not valid utf-8 at line 100,001"):
        read("żuk\n".encode() * 100_000 + b"sj\xf6\n")


def test_a_word_that_an_earlier_conversion_damaged_is_skipped():
    words = read_words(io.BytesIO("żuk\nb\ufffdt\n".encode()))
    assert (list(words), words.sources[0].skipped[0].line) == (["żuk"], 2)


@pytest.mark.parametrize("encoding", ["klingon", "base64"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(WordListError, match="unknown"):
        read(b"cat", encoding=encoding)
