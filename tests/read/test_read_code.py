"""The words of a JavaScript, TypeScript or Python file are the strings of its lists."""

import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordindex.errors import WordListError
from wordindex.read.entries import entries_of
from wordindex.read.reader import read_words

PETS = ["cat", "dog", "emu"]
SCRIPTS = [
    'const words = ["cat", "dog", "emu"];\nexport default words;\n',
    "export default ['cat', \"dog\", `emu`,]",
    "'use strict';\nmodule.exports = [\n  'cat', // it's \"a\" pet\n  /* 'ox', */ 'dog',\n'emu'\n]",
    'import a from "./b";\nexport const W: string[] = ["cat", "dog", "emu"] as const',
    'export const W: Set<string> = new Set<string>(["cat", "dog", "emu"]);',
    'var f = require("fs");\nconst W = Object.freeze(["cat", "dog", "emu"]);\nf(W["length"])',
    '/** Pets. */\nvar a=["cat"],b=[...a,"dog","emu"];',
    'module.exports = { name: "pets", size: 3, words: ["cat", "dog", "emu"] };',
    'export default { easy: ["cat", "dog"], hard: ["emu"] }',
    'const W = ["cat", "dog", "emu"];\nconst CONFIG = { tries: 6, mode: "hard" };',
    'const W = ["cat", "dog", "emu", `${a}s`].map(w => w.replace(/["\'(]/g, ""));',
    'const W = "cat dog emu".split(" ");',
    'const W = ("cat,d" + "og,emu").split(",");',
    "const W = `\ncat\ndog\nemu\n`.trim().split(/\\r?\\n/);",
    "export default `cat\ndog\nemu`;",
    'const W = ["cat", "dog", "emu"], KEYS = ["q", "w"], SAYINGS = ["Well done", "So close"];',
    'var W = new Array("cat", "dog", "emu");',
    'function words() {\n  return ["cat", "dog", "emu"];\n}',
    'const W = [{ word: "cat", hint: "a small pet" }, { word: "dog" }, { word: "emu" }];',
    'const W = ["\\x63at", "d\\u006fg", "\\u{65}mu", "\\ud800"];',
    'const W = JSON.parse(\'["cat","dog","emu"]\');',
    "const W = ['cat', 'dog', 'emu'];\nconst A = () => (<b id={'x'}>Don't {go}</b>)",
]
PYTHON = [
    "['cat', 'dog', 'emu']",
    "('cat', 'dog', 'emu')",
    "{'cat', 'dog', 'emu'}",
    '["cat", "dog", "emu",]',
    '"""It\'s"""\n__all__ = ["W"]\nW: list[str] = [u"cat",  # "ox"\n r"dog", "emu"]',
    'from typing import Final\nW: Final = frozenset({"cat", "dog", "emu"})\n',
    'W = ("cat", "dog", "emu")\nif __name__ == "__main__":\n    print("my pets", W)\n',
    'W = "cat dog emu".split()',
    "W = set('''\ncat dog\nemu\n'''.split())",
    'W = ("cat dog "\n     "emu").split()',
    'W = """cat\ndog\nemu""".splitlines()',
    'W = ["\\143at", "d\\N{LATIN SMALL LETTER O}g", "\\U00000065mu"]',
    'W = ["cat", "dog", "emu"]\nmiddle = W[len(W) // 2]',
]


def read(text, name="words.txt", **options):
    stream = io.BytesIO(text.encode())
    stream.name = name
    [entries] = entries_of(read_words(stream, **options))
    return entries


@pytest.mark.parametrize(
    ("text", "name"), [*((t, "w.ts") for t in SCRIPTS), *((t, "w.py") for t in PYTHON)]
)
def test_the_words_are_the_strings_of_the_lists(text, name):
    for entries in read(text), read(text, name), read(text, format="code"):
        assert (entries.words, entries.source.format) == (PETS, "code")
    assert read(text, name, format="words").words == PETS


@pytest.mark.parametrize(
    "text", ["W = {'cat': 9, 'dog': 7, 'emu': 5}", "W = [('cat', 9), ('dog', 7), ('emu', 5)]"]
)
def test_numbers_beside_the_words_are_weights(text):
    assert (read(text).words, read(text).weights) == (PETS, [9, 7, 5])


def test_several_lists_are_named_and_one_can_be_chosen():
    text = 'const answers: string[] = ["cat"]\nconst guesses = new Set([\n"dog",\n"emu"])'
    assert read(text).words == PETS
    assert "'answers', 'guesses'" in read(text).source.warnings[0]
    assert read(text, column="guesses").words == ["dog", "emu"]


@pytest.mark.parametrize(
    "text", ["const\nlet\nimport\n", "let go = release it\ncat = a pet\n", 'cat = "a pet"\n']
)
def test_a_list_with_keywords_is_no_code(text):
    assert read(text).source.format != "code"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('const w = [\n"cat", "dog"', r"\[ on line 1 that is never closed"),
        ('const w = [\n"cat", "dog]\n', "string on line 2"),
        ('import w from "./words.txt";\nexport default w;', "no list of strings"),
        ("const w = " + "[" * 500 + "'cat'", "too deeply"),
        ("const w = ['cat', 'dog'\n'emu']", "lacks a comma after 'dog' on line 1"),
    ],
)
def test_broken_code_is_refused(text, message):
    with pytest.raises(WordListError, match=message):
        read(text, "w.js")


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    st.lists(st.text("ab é𐐨'\"`\\/#*[]{},$").map("x{}x".format), min_size=1, max_size=8),
    st.sampled_from([repr, ascii, json.dumps]),
    st.sampled_from([", ", ",\n", ", /* 'a' */ ", ", // it's ]\n"]),
    st.sampled_from(["const w = [%s];", "export default new Set([%s,])", "w: list[str] = [%s]"]),
)
def test_any_words_come_back(words, literal, comma, frame):
    assert read(frame % comma.join(map(literal, words))).words == words
