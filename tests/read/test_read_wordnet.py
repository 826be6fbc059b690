"""The folder of a WordNet database. The glosses here are made up."""

import pickle
import re
from pathlib import Path

import pytest

from wordindex.errors import WordListError
from wordindex.read.entries import Wishes, entries_of
from wordindex.read.reader import read_words

REAL = Path("/usr/share/wordnet")
SYNSETS = {
    "noun": [
        ("CAT", "a scan"),
        ("cat", 'a purrer; "the cat sat"; "a cat"'),
        ("ice_cream", "a cold treat"),
        ("goose", "a honker"),
        ("saw", "a toothed tool"),
        ("CATS", "a show"),
        ("Oslo", "a city"),
        ("box", "a crate"),
    ],
    "verb": [("saw", "cut up"), ("see", "use the eyes"), ("tap", "knock"), ("tape", "record")],
    "adj": [("tall(a)", "high up"), ("Cat", "of a clan")],
}
EXCEPTIONS = {"noun": "geese goose\n", "verb": "saw see\ntapping tap\n"}


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "dict"
    folder.mkdir()
    for part, synsets in SYNSETS.items():
        data, offsets = "  1 A licence\n", {}
        for word, gloss in synsets:
            offset = f"{len(data):08}"
            offsets.setdefault(word.lower().removesuffix("(a)"), []).append(offset)
            data += f"{offset} 00 {part[0]} 01 {word} 0 000 | {gloss}  \n"
        index = "".join(
            f"{word} {part[0]} {len(own)} 1 @ {len(own)} 0 {' '.join(own)}  \n"
            for word, own in sorted(offsets.items())
        )
        (folder / f"data.{part}").write_text(data)
        (folder / f"index.{part}").write_text("  1 A licence\n" + index)
        (folder / f"{part}.exc").write_text(EXCEPTIONS.get(part, ""))
    (folder / "cntlist.rev").write_text("saw%2:35:00:: 1 4\nsaw%1:06:00:: 1 2\ntap%2:35:00:: 1 9\n")
    return folder


def meanings(path):
    read = pickle.loads(pickle.dumps(read_words(path, definitions=True)))
    [entries] = Wishes("skip", lambda words: frozenset()).applied_to(entries_of(read))
    return dict(zip(entries.words, entries.definitions, strict=True)), entries.define_form


def test_lemmas(folder):
    [entries] = entries_of(read_words(folder.parent))
    assert entries.words == list(meanings(folder)[0])
    assert "ice cream" in entries.words
    assert (entries.definitions, entries.define_form) == (None, None)
    assert (entries.source.format, entries.source.has_definitions) == ("wordnet", True)


def test_definitions(folder):
    found, _ = meanings(folder)
    assert found["cat"] == "n. a purrer"
    assert found["oslo"] == "n. a city"
    assert found["tall"] == "adj. high up"
    assert found["cats"] == "plural of cat: a purrer"
    assert found["saw"] == "v. cut up; n. a toothed tool; form of see: use the eyes"


def test_forms(folder):
    define = meanings(folder)[1]
    assert define("GEESE") == "plural of goose: a honker"
    assert define("boxes") == "plural of box: a crate"
    assert define("taping") == "form of tape: record"
    assert define("tapping") == "form of tap: knock"
    assert define("tallest") == "form of tall: high up"
    assert define("dogs") is define("") is None


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("index.noun", b"dog n 2 0 2 0 00000014"),
        ("index.noun", b"dog n 1 0 1 0 99999999"),
        ("data.verb", b"00000999 00 v"),
        ("data.verb", b"\xff"),
        ("noun.exc", b"mice"),
        ("cntlist.rev", b"cat 1 1"),
    ],
)
def test_a_broken_file_is_named_with_its_line(folder, name, line):
    data = (folder / name).read_bytes()
    (folder / name).write_bytes(data + line)
    with pytest.raises(
        WordListError, match=f"{name} is broken at line {len(data.splitlines()) + 1}"
    ):
        meanings(folder)


def test_a_missing_file_is_named(folder):
    (folder / "data.verb").unlink()
    with pytest.raises(WordListError, match=r"data\.verb cannot be read"):
        meanings(folder)


@pytest.mark.skipif(not (REAL / "data.noun").exists(), reason="needs Debian's wordnet-base")
def test_the_real_database():
    found, define = meanings(REAL)
    assert found["cat"].startswith("n. feline")
    assert "; form of see: " in found["saw"]
    assert sum(not text for text in found.values()) < len(found) / 200
    assert not any('; "' in (text or "") for text in found.values())
    forms = {"geese": "goose", "cats": "cat", "ran": "run", "is": "be", "was": "be", "has": "have"}
    for form, base in forms.items():
        assert (found.get(form) or define(form)).split(":")[0].endswith(f" of {base}")
    assert define("its") is None


def test_a_gloss_with_an_offensive_word_is_only_for_an_offensive_word(folder, make_index):
    source = read_words(folder, definitions=True)
    tags = {"offensive": ["honker", "crate", "box"]}
    index = make_index(["goose", "geese", "box", "boxes", "cat"], annotate=source, tags=tags)
    assert {word: index.entry(word).definition for word in index} == {
        "box": "n. a crate",
        "boxes": None,
        "cat": "n. a purrer",
        "geese": None,
        "goose": None,
    }
    assert make_index(source, tags=tags).entry("goose").definition is None


@pytest.mark.skipif(not (REAL / "data.noun").exists(), reason="needs Debian's wordnet-base")
def test_no_decent_word_is_defined_as_a_slur(make_index, builtin):
    offensive = set(builtin.complete("", only="offensive"))
    words = [*builtin.complete("", top=20_000), "taco", "tacos", "peter", "wetback"]
    index = make_index(words, annotate=read_words(REAL, definitions=True), profile="check")
    meanings = {word: index.entry(word).definition or "" for word in index}
    assert meanings["taco"].startswith("n. a tortilla")
    assert meanings["tacos"].startswith("plural of taco: a tortilla")
    assert meanings["peter"].startswith("n. disciple")
    assert "slur" in meanings.pop("wetback")
    for text in meanings.values():
        assert offensive.isdisjoint(re.findall("[a-z]+", text.lower()))
        assert not re.search("ethnic slur|(obscene|offensive) (term|name)", text)
