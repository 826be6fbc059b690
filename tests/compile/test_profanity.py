"""The tags `offensive` and `adult`, which a build gives unasked."""

from fnmatch import fnmatchcase

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordindex
from wordindex.fold import Folding
from wordindex.search.profanity import tags_by_rules

ENGLISH = "apple bread chair dance eagle field ghost house night river stone table water window"
FRENCH = "arbre chien cheval eau fleur fromage jardin lait livre maison oiseau pomme porte soleil"
# For each language: offensive words, adult words, and innocent lookalikes.
CASES = {
    "en": (
        "motherfuckers bullshitting shiksas wetback jewed spazzes",
        "porno semen raped rapist incest orgies damn crap turd peeing horniest anal pimps",
        "grape therapist class cocktail screw balls spade gay lesbian breast mishit snigger",
    ),
    "ca": ("putes collons", "cagarem fel·lació", "colla pixel"),
    "de": ("Arschlöcher Scheiße SCHEISSE", "vergewaltigte Pornos", "Marsch Vögeln Sextett"),
    "es": ("coño jodieron cabron", "ano cagaban", "cono año computa pollo"),
    "fr": ("enculées encule pédé", "pissaient éjaculation", "baiser concombre violet"),
    "it": ("stronzi incazzato", "stuprava pipì", "inculcare feci regina"),
    "nl": ("klootzakken geneukt", "verkrachting schĳten", "sekse kanker pot"),
    "pl": ("kurwami spierdalaj", "gwałciciela dupie", "jajko odbyty nadymać"),
    "pt": ("caralhos fodeu", "estuprador cocô", "coco comer anais"),
    "ru": ("пиздец заебал", "жопой изнасиловали", "хлеб рубля насилу"),
    "sv": ("fittan knullade", "våldtäkten bajs", "sex negera hård"),
    "tr": ("orospular siktir", "tecavüzü boktan", "sıkı sikke götür penisilin"),
}


def tagged(index):
    return [set(index.complete("", only=name)) for name in ("offensive", "adult")]


@pytest.mark.parametrize("fold_accents", [False, True])
@pytest.mark.parametrize("lang", CASES)
def test_each_language_has_its_words_tagged(make_index, lang, fold_accents):
    index = make_index(" ".join(CASES[lang]).split(), lang=lang, fold_accents=fold_accents)
    assert tagged(index) == [set(words.lower().split()) for words in CASES[lang][:2]]


ROOTS = st.text("abé", min_size=1, max_size=3)
PATTERNS = st.builds(str.format, st.sampled_from(["{}", "{}*", "*{}*"]), ROOTS)


@given(
    st.lists(st.tuples(PATTERNS, st.sampled_from("xyz")), max_size=5),
    st.sets(st.text("abeé", min_size=1, max_size=4), max_size=20),
)
def test_looking_rules_up_agrees_with_trying_each_on_every_word(rules, words):
    fold = Folding(accents="").key
    words = sorted(words, key=fold)
    expected = {
        place: tag
        for pattern, tag in rules
        for place, word in enumerate(words)
        if fnmatchcase(word, pattern)
    }
    assert tags_by_rules(rules, words, list(map(fold, words)), fold) == expected


@pytest.mark.parametrize(
    ("words", "options", "language", "said"),
    [
        (f"{ENGLISH} rape", [], "en", "Tagged 1 word adult\nTagged 0 words offensive\nWrote"),
        (f"{FRENCH} rape", [], None, "does not look English; give --lang"),
        (f"{FRENCH} rape", ["--lang", "fr"], "fr", "Tagged 0 words adult"),
        (f"{ENGLISH} rape", ["--lang", "fi"], None, "there is no list of them for fi"),
        (f"{ENGLISH} rape", ["--no-auto-tags"], None, "repeats\nWrote"),
    ],
)
def test_the_report_says_what_was_looked_for(run, tmp_path, words, options, language, said):
    (tmp_path / "words.txt").write_text("\n".join(words.split()))
    assert said in run("build", "words.txt", "-o", "a.widx", *options).stderr
    assert run("complete", "", "--hide", "adult", "-i", "a.widx").returncode == 2 * (not language)


def test_a_rebuild_tags_added_words_and_own_lists_add_to_them(make_index, tmp_path):
    words = [*ENGLISH.split(), "shit", "semen"]
    old = make_index(words, tags={"common": words})
    assert set(words) - set(old.complete("", only="common")) == {"shit"}
    (tmp_path / "more.txt").write_text("fucks\nporno\n")
    both = wordindex.read_words(old, tmp_path / "more.txt")
    new = make_index(both, tags={"offensive": ["ghost"], "adult": ["dance"]})
    assert tagged(new) == [{"shit", "fucks", "ghost"}, {"semen", "porno", "dance"}]
    assert "ghost" not in new.complete("", only="common")


def test_a_build_can_leave_them_out(tmp_path):
    words, path = ENGLISH.split(), tmp_path / "a.widx"
    report = wordindex.build([*words, "porno"], path, hide=["offensive", "adult"])
    assert (report.auto_tags, list(wordindex.open(path))) == ("en", words)
