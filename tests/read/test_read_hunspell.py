"""A Hunspell dictionary gives the forms that its .aff describes, and survives a bad one."""

import io
import re
import zipfile
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordindex.errors import WordListError
from wordindex.read import hunspell, inflection, limits
from wordindex.read.entries import Wishes, entries_of
from wordindex.read.reader import read_words

PLURAL = "SFX S Y 1;SFX S 0 s .;"
UN = "PFX U Y 1;PFX U 0 un .;"


def read(aff, dic, codec="utf-8", **options):
    """From an extension for LibreOffice. A semicolon ends a line of `aff`, a space one of `dic`."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("words/hyph_x.dic", "UTF-8\na1b\n")
        archive.writestr("words/x.aff", aff.replace(";", "\n").encode(codec, "surrogateescape"))
        archive.writestr("words/x.dic", "\n".join(["9", *dic.split()]).encode(codec))
    packed.seek(0)
    [entries] = entries_of(read_words(packed, **options))
    return entries


EXAMPLES = {
    "conditions": (
        "SFX S Y 3;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y;SFX S 0 s [^y]",
        "fly/S day/S cat/S",
        "fly flies day days cat cats",
    ),
    "a prefix's condition": ("PFX I Y 1;PFX I 0 im [mp].", "pure/I p/I apt/I", "pure impure p apt"),
    "signs in a condition": ("SFX S Y 1;SFX S 0 s (a+)*", "aa/S (a+)*/S", "aa (a+)* (a+)*s"),
    "no condition": ("SFX S Y 1;SFX S 0 s", "cat/S", "cat cats"),
    "cross product": (PLURAL + UN, "tie/SU", "tie ties untie unties"),
    "no cross product": (PLURAL + UN.replace("Y", "N"), "tie/SU", "tie ties untie"),
    "two suffixes": (PLURAL + "SFX R Y 1;SFX R 0 er/S .", "own/R", "own owner owners"),
    "a suffix names a prefix": (UN + "SFX A Y 1;SFX A 0 able/U .", "do/A", "do doable undoable"),
    "a prefix names a suffix": (PLURAL + "PFX U Y 1;PFX U 0 un/S .", "do/U", "do undo undos"),
    "two prefixes": (
        "COMPLEXPREFIXES;" + UN + PLURAL + "PFX R Y 1;PFX R t ret/U ti",
        "tie/RS",
        "tie ties retie reties unretie unreties",
    ),
    "rules that name themselves": ("SFX S Y 1;SFX S 0 s/S .", "a/S", "a as ass"),
    "long flags": ("FLAG long;SFX Ab Y 1;SFX Ab 0 s .", "cat/xyAb dog/xAby", "cat cats dog"),
    "numbers": ("FLAG num;SFX 12 Y 1;SFX 12 0 s .", "cat/3,12 dog/1,2", "cat cats dog"),
    "UTF-8 flags": ("SET UTF-8;FLAG UTF-8;SFX é Y 1;SFX é 0 s .", "cat/é dog/è", "cat cats dog"),
    "byte flags": ("SET UTF-8;AF 1;AF \udc85;SFX \udc85 Y 1;SFX \udc85 0 é .", "a/1", "a aé"),
    "aliases": (
        "AF 2;AF R # 1;AF S;AM 1;AM po:noun;" + PLURAL + "SFX R Y 1;SFX R 0 er/2 . 1",
        "own/1 cat/2",
        "own owner owners cat cats",
    ),
    "NEEDAFFIX": ("NEEDAFFIX !;" + PLURAL, "scissor/S!", "scissors"),
    "an empty affix": ("NEEDAFFIX !;SFX S Y 2;SFX S 0 0 .;SFX S 0 s .", "mur/S!", "mur murs"),
    "an affix that needs another": (
        "NEEDAFFIX !;" + PLURAL + UN + "SFX R Y 1;SFX R 0 er/S! .",
        "do/RU",
        "do undo doers undoer undoers",
    ),
    "CIRCUMFIX": (
        "CIRCUMFIX X;PFX G Y 1;PFX G 0 ge/X .;SFX T Y 2;SFX T 0 t/GX .;SFX T 0 e .",
        "sag/TG",
        "sag sage gesagt",
    ),
    "a forbidden form": ("FORBIDDENWORD !;" + PLURAL, "ox/S oxs/!", "ox"),
    "a forbidden stem": ("FORBIDDENWORD !;" + PLURAL, "teh/S! new/S! news", "news"),
    "ONLYINCOMPOUND": (
        "ONLYINCOMPOUND o;" + PLURAL + "SFX L Y 1;SFX L 0 en/o .",
        "cran/oS ox/L",
        "ox",
    ),
    "FULLSTRIP": ("FULLSTRIP;SFX P Y 1;SFX P go went go", "go/P", "go went"),
    "no FULLSTRIP": ("SFX P Y 1;SFX P go went go", "go/P forgo/P", "go forgo forwent"),
    "IGNORE": ("IGNORE ^~;SFX S Y 1;SFX S 0 ~s t", "ca^t~/S", "cat cats"),
    "OCONV": ("OCONV 3;OCONV ĳ ij;OCONV ĳs ice;OCONV _w v;" + PLURAL, "wĳw ĳ/S", "vijw ij ice"),
    "a few elisions": ("PFX L Y 1;PFX L 0 l' e", "eau/L", "eau l'eau"),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_forms(name):
    aff, dic, forms = EXAMPLES[name]
    entries = read(aff, dic)
    assert sorted(entries.words) == sorted(forms.split())
    assert not entries.source.warnings


@pytest.mark.parametrize("codec", ["koi8-r", "utf-8"])
def test_set_gives_the_encoding_unless_it_is_stale(codec):
    assert read("SET KOI8-R;SFX ы Y 1;SFX ы 0 ы т", "кот/ы", codec).words == ["кот", "коты"]


@pytest.mark.parametrize("names", [("x.dic", "x.aff"), ("X.DIC", "X.AFF")])
def test_the_aff_beside_the_dic(names, tmp_path):
    dic, aff = (tmp_path / name for name in names)
    dic.write_text("2\ncat/S po:noun\ndog/S\t1\n")
    alone = read_words(dic)
    assert list(alone) == ["cat", "dog"]
    assert "No .aff file" in alone.sources[0].warnings[0]
    assert not read_words(dic, stems=True).sources[0].warnings
    aff.write_bytes(b"\xef\xbb\xbfSFX S Y 1\r\nSFX S 0 s .\r\n")
    [entries] = entries_of(read_words(dic))
    assert (entries.words, list(entries.lines)) == (["cat", "cats", "dog", "dogs"], [2, 2, 3, 3])


def test_stems_are_mended_too():
    aff = "NEEDAFFIX !;FORBIDDENWORD *;IGNORE ~;OCONV 1;OCONV ĳ ij;SFX E Y 1;SFX E 0 0 .;" + PLURAL
    entries = read(aff, "mur/ES! scissor/S! teh/* w~ĳn/S", stems=True)
    assert entries.words == ["mur", "wijn"]
    skipped = entries.source.skipped[-1]
    assert (skipped.count, skipped.example, skipped.line) == (2, "scissor", 3)


@pytest.mark.parametrize("aff", ["COMPOUNDFLAG C", "COMPOUNDRULE 1;COMPOUNDRULE C*D"])
def test_compounds_of_words_are_warned_of(aff):
    assert "compounds" in read(aff, "haus/C boot/C").source.warnings[0]
    assert not read(aff, "first 1/C").source.warnings


@pytest.mark.parametrize(
    ("broken", "line"),
    [
        ("SFX B Y 1;SFX B 0", 2),
        ("SFX B Y 1;SFX B 0 s [ab", 2),
        ("SFX B Y 1;SFX B 0 " + "s" * 101, 2),
        ("SET UTF-8;SFX B Y 1;SFX B 0 \udcff", 3),
        ("SFX B Y 2;SFX B 0 s .", 1),
        ("SFX B Y many", 1),
        ("# a note;;PFX B 0 un .", 3),
        ("FLAG short", 1),
        ("SET base64", 1),
        ("NEEDAFFIX", 1),
        ("OCONV 1;OCONV a", 2),
    ],
)
def test_a_broken_line_is_reported_and_the_rest_is_used(broken, line):
    entries = read(f"{broken};{PLURAL}", "cat/S")
    assert entries.words == ["cat", "cats"]
    assert f"line {line} " in entries.source.warnings[0]


def test_an_unknown_alias_is_reported():
    entries = read("AF 1;AF S;" + PLURAL, "cat/1 dog/2")
    assert entries.words == ["cat", "cats", "dog"]
    assert "'dog/2', at line 3" in entries.source.warnings[0]


def self_naming(endings):
    return f"SFX S Y {len(endings)};" + "".join(f"SFX S 0 {ending}/S .;" for ending in endings)


@pytest.mark.parametrize("sample", [1, 1000])
def test_too_many_forms_are_refused(monkeypatch, sample):
    monkeypatch.setattr(limits, "MAX_WORDS", 200)
    monkeypatch.setattr(inflection, "STEPS_PER_WORD", 100)
    monkeypatch.setattr(hunspell, "SAMPLE", sample)
    with pytest.raises(WordListError, match=r"million words, or 1 GiB\. --stems takes"):
        read(self_naming("abcdefghij"), "x y/S z/S")
    assert read(self_naming("abcdefghij"), "x y/S z/S", stems=True).words == ["x", "y", "z"]


def test_work_that_makes_no_new_forms_is_bounded_too(monkeypatch):
    monkeypatch.setattr(inflection, "STEPS_PER_STEM", 1000)
    with pytest.raises(WordListError, match="too long to make"):
        read(self_naming("a" * 100), "x/S")


def test_elisions_that_would_swamp_the_words_need_kept_punctuation(monkeypatch):
    monkeypatch.setattr(hunspell, "FEW_ELISIONS", 0)
    aff = "PFX L Y 3;PFX L 0 l' .;PFX L 0 d' .;PFX L 0 qu' .;SFX M Y 1;SFX M 0 's ."
    entries = read(aff, "eau/LM presqu'île")
    [plain] = Wishes("strip", frozenset).applied_to([entries])
    assert plain.words == ["eau", "eau's", "presqu'île"]
    assert "elided" in plain.source.warnings[0]
    [whole] = Wishes("keep", frozenset).applied_to([entries])
    assert {"l'eau", "d'eau", "qu'eau", "eau"} <= set(whole.words)
    assert not whole.source.warnings
    monkeypatch.setattr(limits, "MAX_WORDS", 5)
    with pytest.raises(WordListError, match="has elisions, such as those with"):
        Wishes("keep", frozenset).applied_to([entries])


def flag_sets(flags):
    return st.sets(st.sampled_from(flags)).map(sorted).map("".join)


PIECES = st.text("ab", max_size=2)
CONDITIONS = st.lists(st.sampled_from([".", ".", "a", "[ab]", "[^a]"]), min_size=1, max_size=2)
RULE = st.tuples(st.sampled_from(["", "", "a", "ab"]), PIECES, CONDITIONS, flag_sets("PQST!X"))
CLASS = st.tuples(st.sampled_from("YYN"), st.lists(RULE, min_size=1, max_size=2))
KINDS = {"P": "PFX", "Q": "PFX", "S": "SFX", "T": "SFX"}


def brute_force(classes, stem, flags, full_strip, two_prefixes):
    """Tries every choice of affixes on the stem."""
    rules = [
        {"flag": flag, "cross": cross == "Y", "strip": strip, "add": add, "if": test, "to": passes}
        for flag, (cross, some) in classes.items()
        for strip, add, test, passes in some
    ]
    twofold = [r for r in rules if (KINDS[r["flag"]] == "PFX") == two_prefixes]
    chains = [(), *product(twofold), *product(twofold, twofold)]
    for chain, last in product(chains, [None, *(r for r in rules if r not in twofold)]):
        used = [*chain, last] if last else chain
        named = len(chain) < 2 or chain[1]["flag"] in chain[0]["to"]
        if chain and last:
            by_chain = last["flag"] in flags + "".join(r["to"] for r in chain)
            by_last = last["flag"] in flags and chain[0]["flag"] in last["to"]
            named &= (chain[0]["flag"] in flags and by_chain) or by_last
            named &= last["cross"] and chain[-1]["cross"]
            named &= chain[0]["cross"] or last["flag"] in chain[-1]["to"]
        elif used:
            named &= used[0]["flag"] in flags
        paired = any("X" in r["to"] for r in chain) == bool(last and "X" in last["to"])
        whole = any("!" not in r["to"] for r in used) if used else "!" not in flags
        word = stem if named and paired and whole else None
        for rule in used:
            word = word and applied(rule, word, full_strip)
        if word:
            yield word


def applied(rule, word, full_strip):
    strip, test = rule["strip"], "".join(rule["if"])
    if word == strip and not full_strip:
        return None
    if KINDS[rule["flag"]] == "PFX":
        fits = word.startswith(strip) and re.match(test, word)
        return fits and rule["add"] + word.removeprefix(strip)
    fits = word.endswith(strip) and re.search(test + "$", word)
    return fits and word.removesuffix(strip) + rule["add"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.fixed_dictionaries(dict.fromkeys(KINDS, CLASS)),
    st.text("ab", min_size=1, max_size=4),
    flag_sets("PQST!"),
    st.booleans(),
    st.booleans(),
)
def test_expansion_matches_brute_force(classes, stem, flags, full_strip, two_prefixes):
    aff = "NEEDAFFIX !;CIRCUMFIX X;" + "FULLSTRIP;" * full_strip + "COMPLEXPREFIXES;" * two_prefixes
    for flag, (cross, rules) in classes.items():
        aff += f"{KINDS[flag]} {flag} {cross} {len(rules)};"
        for strip, add, test, passes in rules:
            aff += f"{KINDS[flag]} {flag} {strip or 0} {add or 0}/{passes} {''.join(test)};"
    expected = set(brute_force(classes, stem, flags, full_strip, two_prefixes))
    assert sorted(read(aff, f"{stem}/{flags}").words) == sorted(expected)
