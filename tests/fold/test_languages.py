"""One letter with two codes is one letter, by rules that the index records."""

import tempfile
from pathlib import Path
from unicodedata import name, normalize

import msgpack
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

import wordindex
from wordindex.fold.languages import LANGUAGES
from wordindex.lexicon import container

KEEP, STRIP = {"punctuation": "keep"}, {"punctuation": "strip"}
CEDILLAS, COMMAS = "\u015ftiin\u0163e", "\u0219tiin\u021be"
MODIFIER = "сім\u02bcя"


def folded(lang):
    return {"lang": lang, "fold_accents": True}


# The word in the list, the same in other codes, the options, and its letters.
TWINS = [
    ("wĳn", "wijn", {}, "w i j n"),
    ("wijn", "WĲN", {"lang": "nl"}, "w i j n"),
    ("wijn", "wĳn", {"digraphs": "ĳ"}, "w ij n"),
    (CEDILLAS, COMMAS, {}, " ".join(COMMAS)),
    (COMMAS, CEDILLAS.upper(), {"lang": "ro"}, " ".join(COMMAS)),
    (CEDILLAS, normalize("NFD", COMMAS), folded("ro"), " ".join(COMMAS)),
    (MODIFIER, "сім’я", {}, "с і м ' я"),
    (MODIFIER, "сім'я", KEEP, "с і м ' я"),
    ("сім'я", MODIFIER, {"lang": "uk", **KEEP}, "с і м ' я"),
    ("сімя", MODIFIER, {"lang": "uk", **STRIP}, "с і м я"),
    ("לחם", "לחמ", folded("he"), "ל ח מ"),
    ("\u06a9\u06ccف", "\u0643\u064aف", folded("fa"), "\u06a9 \u06cc ف"),
    ("أ\u0643\u0649", "إ\u06a9\u06cc", folded("ar"), "ا \u0643 \u064a"),
    ("けしゴム", "ケシごむ", folded("ja"), "け し ご む"),
    ("đậu", "ĐẤU", folded("vi"), "đ â u"),
    ("cel·la", "CEĿLA", {"lang": "ca"}, "c e l·l a"),
    ("ceŀla", "cel·la", {"lang": "ca", **STRIP}, "c e l·l a"),
    ("cel·la", "ceŀla", {"digraphs": "L·L", **KEEP}, "c e l·l a"),
    ("größe", "GRÖẞE", {"keep_letters": "ß"}, "g r ö ß e"),
    ("cañón", "CAÑON", {"keep_letters": ["Ñ"], "fold_accents": True}, "c a ñ o n"),
    ("wĳn", "WĲN", {"lang": "nl", "keep_letters": "ĳ"}, "w ĳ n"),
]


@pytest.mark.parametrize("profile", ["full", "compact"])
@pytest.mark.parametrize(("word", "typed", "options", "letters"), TWINS)
def test_either_code_finds_the_word(make_index, profile, word, typed, options, letters):
    index, letters = make_index([word], profile=profile, **options), tuple(letters.split())
    for text in (word, typed):
        assert index.letters(text) == letters
        assert text in index and all(index.check([text] * 300))
        assert index.entry(text).word == word
        for query in (index.complete, index.match, index.rack, index.anagram, index.suggest):
            assert query(text) == [word]
        assert index.hunt(text, min_length=1) == [word]
        assert index.wordle([(text, "g" * len(letters))]) == [word]
        assert [found.word for found in index.grid(text + "/", min_length=1)] == [word]


@pytest.mark.parametrize(
    ("word", "other", "options"),
    [
        ("לחם", "לחמ", {"lang": "he"}),
        ("לחם", "לחמ", {"fold_accents": True}),
        ("ゴム", "ごむ", {"lang": "ja"}),
        ("ゴム", "こむ", folded("ja")),
        ("đá", "da", folded("vi")),
        ("cấm", "cam", folded("vi")),
        ("\u015fu", "\u0219u", {"lang": "tr"}),
        ("cel·la", "cella", {"lang": "ca", **STRIP}),
        ("maße", "masse", {"keep_letters": "ß", "fold_accents": True}),
        ("לחם", "לחמ", {**folded("he"), "keep_letters": "ם"}),
        (MODIFIER, "сім'я", {"keep_letters": "\u02bc", **KEEP}),
    ],
)
def test_letters_that_stay_apart(make_index, word, other, options):
    assert make_index([word], **options).check([word, other]) == [True, False]


def test_the_rules_that_go_by_unicode_names():
    for final, usual in LANGUAGES["he"].folded.items():
        assert name(final).replace("FINAL ", "") == name(usual) != name(final)
    for katakana, hiragana in LANGUAGES["ja"].folded.items():
        names = [list(map(name, normalize("NFD", kana))) for kana in (katakana, hiragana)]
        assert names[0][0].replace("KATAKANA", "HIRAGANA") == names[1][0]
        assert names[0][1:] == names[1][1:]


def test_stripping_takes_the_modifier_apostrophe_from_the_spelling(make_index):
    assert list(make_index([MODIFIER, "сім'я"], **STRIP)) == ["сімя"]


def test_only_the_dot_of_a_geminate_l_is_part_of_a_letter(make_index):
    assert list(make_index(["cel·la", "a·b", "l'il·lús"], lang="ca")) == ["cel·la"]


@pytest.mark.parametrize(
    ("word", "options", "tiles", "rack", "board"),
    [
        ("\u015fa", {"lang": "ro"}, "\u0218 A", "\u015eA", "\u015eA1"),
        ("\u0219a", {"lang": "ro"}, "\u015e A", "\u0219a", "\u0218A1"),
        ("לחם", folded("he"), "ל ח מ", "םלח", "לחם"),
        ("ゴム", folded("ja"), "ご む", "ムゴ", "ゴム1"),
        ("ĳs", {"digraphs": "ij"}, "IJ S", "ĲS", "ĲS1"),
        ("ĳs", {}, "I J S", "ĲS", "IJS"),
        ("el·la", {"lang": "ca"}, "E L L·L A", "AEL·L", "E[ĿL]A"),
        ("aß", {"keep_letters": "ß"}, "A ẞ", "aß", "Aẞ1"),
    ],
)
def test_either_code_names_a_tile(make_index, tmp_path, word, options, tiles, rack, board):
    rules = tmp_path / "rules.toml"
    values = "".join(f'"{tile}" = 1\n' for tile in tiles.split())
    rules.write_text(f'board = ". . ."\nstart = "1A"\n[tiles]\n{values}', "utf-8")
    index = make_index([word], **options)
    [move] = index.moves(None, rack=rack, rules=rules)
    assert index.key(move.words[0]) == index.key(word)
    assert index.key("".join(index.position(board, rules=rules).rows[0])) == index.key(word)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["ijs", "\u015fu", "don't"], KEEP),
        (["кіт"], {"lang": "uk"}),
        ([CEDILLAS], {"fold_accents": True}),
        (["לחם"], {"lang": "he"}),
    ],
)
def test_a_list_that_needs_no_rule_gets_none(make_index, words, options):
    assert not make_index(words, **options)._lexicon.folding.variants


def refolded(index, **folding):
    """The bytes of an index with other settings for folding. None leaves one out."""
    data = Path(index.info().path).read_bytes()
    file = container.Container(memoryview(data), "index", "")
    contents = dict(file.contents)
    contents["folding"] |= folding
    for key in [key for key, value in folding.items() if value is None]:
        del contents["folding"][key]
    sections = {each: bytes(file.section(each)) for each in contents.pop("sections")}
    return b"".join(container.pack(contents, sections))


def test_an_index_without_the_rules_folds_as_it_was_built(make_index):
    as_released = make_index(["wĳn"], lang="nl", keep_letters="ĳ")
    old = wordindex.open(refolded(as_released, keep_letters=None))
    assert old.check(["wĳn", "wijn"]) == make_index(old).check(["wĳn", "wijn"]) == [True, False]
    assert "wijn" in make_index(old, lang="nl")


def test_a_rebuild_keeps_the_rules(make_index):
    index = make_index(["größe", MODIFIER], keep_letters="ß", **STRIP)
    for options in ({}, {"fold_accents": True}, {"lang": "de"}):
        again = make_index(index, **options)
        assert again.info().keep_letters == ("ß",)
        assert again.check(["größe", "grösse", MODIFIER]) == [True, False, True]


@pytest.mark.parametrize(
    "folding",
    [
        {"keep_letters": 1},
        *({"variants": {"ĳ": usual}} for usual in (1, "", "\n", "ijijij")),
        *({"variants": bad} for bad in ([], {"a": "b"}, {"ĳĳ": "b"}, {b"\xff": "b"})),
    ],
)
def test_unsound_rules_are_refused(make_index, folding):
    with pytest.raises(wordindex.IndexFileError, match="makes no sense"):
        wordindex.open(refolded(make_index(["ĳs"]), **folding))


def test_the_rules_are_data_in_the_table_of_contents(make_index):
    data = Path(make_index(["ijs"], lang="nl", keep_letters="ẞ, ñ").info().path).read_bytes()
    folding = msgpack.unpackb(data[36 : 36 + int.from_bytes(data[12:16], "little")])["folding"]
    assert (folding["keep_letters"], folding["variants"]) == ("ßñ", {"ĳ": "ij"})


@pytest.mark.parametrize("letters", ["1", "-", "İ", 5, [None, 1], "ß" * 100_000], ids=range(6))
def test_only_letters_can_be_kept(make_index, letters):
    with pytest.raises(wordindex.WordListError, match="keep"):
        make_index(["a"], keep_letters=letters)


def test_an_unknown_language_warns(tmp_path):
    [warning] = wordindex.build(["a"], tmp_path / "a.widx", lang="xx_YY").warnings
    assert warning.startswith("--lang xx changes nothing")
    for lang in LANGUAGES:
        assert wordindex.build(["a"], tmp_path / "a.widx", lang=lang).warnings == ()


# For each set of options, what each character is in a key.
KEYS = [
    ({"lang": "nl"}, {"ĳ": "ij", "Ĳ": "ij", "i": "i", "j": "j", "ß": "ss", "s": "s"}),
    (folded("ro"), {"\u015f": "\u0219", "\u0218": "\u0219", "s": "s", "é": "e", "e": "e"}),
    (folded("he"), {"ם": "מ", "מ": "מ", "ך": "כ", "כ": "כ"}),
    (folded("ja"), {"カ": "か", "か": "か", "ガ": "が", "が": "が", "ー": "ー"}),
    (folded("vi"), {"ậ": "â", "Â": "â", "á": "a", "a": "a", "đ": "đ", "d": "d"}),
    ({"keep_letters": "ß"}, {"ß": "ß", "ẞ": "ß", "s": "s", "ſ": "s"}),
]


@seed(14)
@settings(max_examples=60)
@given(st.data(), st.sampled_from(KEYS), st.sampled_from(["full", "compact"]))
def test_queries_agree_with_folding_by_hand(data, case, profile):
    options, table = case
    texts = st.text("".join(table), min_size=1, max_size=3)
    words, typed = data.draw(st.lists(texts, min_size=1, max_size=12)), data.draw(texts)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "any.widx")
        wordindex.build(words, path, profile=profile, **options)
        index = wordindex.open(path.read_bytes())
    keys = {word.lower(): "".join(map(table.get, word)) for word in words}
    key = "".join(map(table.get, typed))
    assert index.key(typed * 300) == key * 300
    assert (typed in index) == (key in keys.values())
    for found, fits in (
        (index.complete(typed), lambda other: other.startswith(key)),
        (index.match("*" + typed), lambda other: other.endswith(key)),
        (index.anagram(typed), lambda other: sorted(other) == sorted(key)),
        (index.hunt(typed, min_length=1), lambda other: set(other) <= set(key)),
    ):
        assert sorted(found) == sorted(word for word in keys if fits(keys[word]))
