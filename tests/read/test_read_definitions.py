"""The text beside each word, and an open index as a list."""

import io
import json

import pytest

from wordindex.base import MAGIC
from wordindex.errors import WordListError
from wordindex.read.entries import Entries, Source, entries_of
from wordindex.read.reader import read_words


def read(text, **options):
    [entries] = entries_of(read_words(io.BytesIO(text.encode()), **options))
    return entries


def defined(text, **options):
    entries = read(text, definitions=True, **options)
    return list(zip(entries.words, entries.definitions, strict=True))


LAYOUTS = [
    "cat\t{}\ndog\t{}\n",
    "cat: {}\ndog: {}\n",
    "cat - {}\ndog - {}\n",
    "cat — {}\ndog — {}\n",
    "cat = {}\ndog = {}\n",
    "CAT {}\nDOG {}\n",
    "word,definition\ncat,{}\ndog,{}\n",
    "word\tpos\tcount\tMeaning\ncat\tn\t9\t{}\ndog\tn\t4\t{}\n",
    "cat\tn.\t{}\ndog\tn.\t{}\n",
]
TEXTS = [
    "a small pet [n -S]",
    "a small, furry pet; see: lion",
    '"meow" is what it says, or "purr"',
    "a \x1b[31mred\x1b[0m pet \\n",
    "a pet with the sign # on it",
    "a small pet\twith a tab",
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("text", TEXTS)
def test_a_definition_is_kept_as_written(layout, text):
    listed = layout.format(text, "a pet that barks") + "".join(
        layout.splitlines()[-1].format(f"the {word} of a farm").replace("dog", word)
        .replace("DOG", word.upper()) + "\n"
        for word in ("hen", "pig")
    )  # fmt: skip
    found = [(word.lower(), meaning) for word, meaning in defined(listed)]
    assert found[:2] == [("cat", text), ("dog", "a pet that barks")]
    assert "comment" not in str(read(listed, definitions=True).source.skipped)
    plain = read(listed)
    assert plain.definitions is None
    assert plain.source.has_definitions


@pytest.mark.parametrize(
    "text",
    [
        "cat: a small pet\nox # to do\ndog: a loyal pet\n",
        'clue,answer\n"a small pet",cat\n,ox\nno word here,\na loyal pet,dog\n',
        "word,def,example\ncat,a small pet,I fed it\nox,,\n\ufffdx,a b,c\ndog,a loyal pet,It ran\n",
        '{"cat": "a small pet", "ox": null, "dog": "a loyal pet"}',
        '{"cat": ["a small pet"], "ox": [], "dog": ["a loyal pet"]}',
        '{"cat": {"gloss": "a small pet"}, "ox": {}, "dog": {"gloss": "a loyal pet"}}',
        '{"cat": [{"def": "a small pet"}], "ox": [], "dog": [{"def": "a loyal pet"}]}',
        '[["cat", "a small pet"], ["ox"], ["dog", "a loyal pet"]]',
        '{"word": "cat", "senses": ["a small pet"]}\n{"word": "ox"}\n'
        '{"word": "dog", "senses": ["a loyal pet"]}\n',
    ],
)
def test_definitions_stay_beside_their_words(text):
    assert defined(text) == [("cat", "a small pet"), ("ox", None), ("dog", "a loyal pet")]
    assert read(text).source.has_definitions


def test_quoted_cells():
    text = 'word,definition,count\ncat,"says ""meow"", often",3\ndog,"two\nlines",4\n'
    assert defined(text) == [("cat", 'says "meow", often'), ("dog", "two\nlines")]


def test_json_senses_are_joined_and_can_be_encoded():
    text = json.dumps({"cat": ["a pet", "a jazz fan"], "dog": ["half \ud800 of it"]})
    assert defined(text) == [("cat", "a pet / a jazz fan"), ("dog", "half \ufffd of it")]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\n",
        "cat 12\ndog 7\n",
        "ice cream;50\ndog;40\n",
        "cat\tnoun\nrun\tverb\n",
        "cat noun\nrun verb\nbig adj\n",
        "cat\tNN\t5\ndog\tNN\t4\nran\tVBD\t3\nrun\tVB\t3\n",
        "word,category\ncat,pet\noak,tree\n",
        "word,definition\ncat,\ndog,\n",
        '{"cat": 3, "dog": 4}',
        '["cat", "dog"]',
    ],
)
def test_a_list_without_definitions_is_simply_read(text):
    entries = read(text, definitions=True)
    assert entries == read(text)
    assert entries.definitions is None
    assert not entries.source.has_definitions


@pytest.mark.parametrize("column", ["French", "french", 2, "2"])
def test_definition_column(column):
    entries = read("English,French\ncat,chat\ndog,chien\n", definition_column=column)
    assert (entries.words, entries.definitions) == (["cat", "dog"], ["chat", "chien"])


def test_definition_column_does_not_cut_a_line_at_its_spaces():
    assert defined("CAT a small pet\nDOG a pet\n", definition_column=2)[0] == ("CAT", "a small pet")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"definition_column": "gloss"}, "its columns are 'word', 'short', 'long'. --definition-c"),
        (
            {"definition_column": 4},
            "its columns are 'word', 'short', 'long'. --definition-column takes",
        ),
        ({"definition_column": 0}, "--definition-column is a header's name"),
        ({"definition_column": 1, "column": 1}, "no definitions in column 1"),
        ({"definition_column": 2, "format": "lines"}, "Leave out --definition-column"),
        ({"definitions": True}, "text in several columns"),
    ],
)
def test_bad_definition_column(options, message):
    with pytest.raises(WordListError, match=message):
        read(
            "word,short,long\ncat,a small pet,one that purrs\ndog,a big pet,it may bark\n",
            **options,
        )


def test_an_open_index_gives_its_own_entries():
    class StandIn:
        def _as_entries(self, *, definitions):
            meanings = ["a pet"] if definitions else None
            return Entries(["cat"], definitions=meanings, source=Source("a.widx", "index", "utf-8"))

    words = read_words(StandIn(), io.BytesIO(b"dog\n"))
    assert (list(words), words.sources[0].name) == (["cat", "dog"], "a.widx")
    assert entries_of(words)[0].definitions == ["a pet"]
    assert entries_of(read_words(StandIn(), definitions=False))[0].definitions is None


def test_an_index_file_must_be_opened_first():
    with pytest.raises(WordListError, match=r"wordindex\.open and pass that"):
        read_words(io.BytesIO(MAGIC + bytes(64)))
