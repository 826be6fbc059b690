"""A compact index answers as a full one does, and builds what it lacks when that is needed."""

import pickle
import random
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import pytest
from every_query import BOARD, answers, many_words
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import (
    ALPHABETS,
    EXAMPLES,
    case_of,
    filters,
    keywords,
    patterns,
    texts,
    tiles,
    words,
    written,
)

import wordindex
from wordindex.lexicon import graphs
from wordindex.lexicon.columns import patch_between, patched


@lru_cache
def twins(name, seed):
    alphabet, chance = ALPHABETS[name], random.Random(seed)
    listed = ["".join(chance.choices(alphabet.common, k=chance.randint(1, 6))) for _ in range(200)]
    listed += [alphabet.rare[start : start + 9] for start in range(0, len(alphabet.rare), 9)]
    weights = {word: chance.randint(0, (0, 3, 70_000)[seed]) for word in listed}
    return case_of(weights, alphabet), case_of(weights, alphabet, "compact").index


def rules_for(case, folder):
    letters = sorted({each for text in case.alphabet.common for each in case.index.letters(text)})
    letters = [each for each in letters if each.isalpha()]
    lines = [f'"{letter}" = {value}' for value, letter in enumerate(letters, 1)]
    lang = case.index.info().lang
    (path := folder / "rules.toml").write_text(
        f'lang = "{lang or "xx"}"\n[tiles]\n' + "\n".join(lines), "utf-8"
    )
    return wordindex.read_rules(path)


def outcome(index, ask):
    try:
        return ask(index)
    except wordindex.QueryError as error:
        return str(error)


@pytest.mark.parametrize("name", ALPHABETS)
@settings(max_examples=EXAMPLES)
@given(seed=st.integers(0, 2), data=st.data())
def test_every_query_agrees_with_the_full_profile(name, seed, data, tmp_path):
    case, compact = twins(name, seed)
    draw = data.draw
    chosen, word, text = keywords(draw(filters(case))), draw(words(case)), draw(texts(case))
    letters, rack, pattern = draw(tiles(case)), draw(tiles(case, 2)), written(draw(patterns(case)))
    cells = st.sampled_from([*(each for each in case.alphabet.common if " " not in each), "?"])
    board = "{} {}/{} {}".format(*draw(st.lists(cells, min_size=4, max_size=4)))
    clue = [(word, "-" * len(compact.letters(word)))]
    rules = rules_for(case, tmp_path)
    hand = draw(st.lists(st.sampled_from([*rules.values, "?"]), min_size=2, max_size=3))

    def two_turns(index):
        first = list(index.moves(None, rack=hand, rules=rules))
        after = index.play(None, first[0], rules=rules) if first else None
        second = index.moves(after, rack=hand, rules=rules)
        return first, list(second), index.count_moves(after, rack=hand, rules=rules)

    for ask in (
        list,
        lambda index: [word in index, text in index, index.has_prefix(text)],
        lambda index: index.check([word, text] * 110),
        lambda index: (index.entry(word), index.entry(text), index.word_at(len(word))),
        lambda index: index.complete(text[:1], **chosen),
        lambda index: index.complete(text, limit=3),
        lambda index: index.match(pattern, **chosen),
        lambda index: index.hunt(letters, scored=True, **chosen),
        lambda index: (index.bee(letters, **chosen), repr(index.bee_hints(letters))),
        lambda index: index.rack(rack, scored=True, **chosen),
        lambda index: (index.anagram(word), index.anagram(rack, **chosen)),
        lambda index: list(index.phrases(letters, **{"limit": 50} | chosen)),
        lambda index: (index.wordle(clue, **chosen), index.wordle_suggest(clue, **chosen)),
        lambda index: (index.grid(board, **chosen), index.grid_score(board)),
        two_turns,
    ):
        assert outcome(compact, ask) == outcome(case.index, ask)


@pytest.fixture(scope="module")
def path(make_index):
    return Path(make_index(many_words(1000), profile="compact").info().path)


def test_it_opens_from_all_that_open_takes(path, make_index, tmp_path):
    expected = answers(make_index(many_words(1000)))
    with zipfile.ZipFile(tmp_path / "app.zip", "w") as archive:
        archive.write(path, "words.widx")
    data = path.read_bytes()
    member = zipfile.Path(tmp_path / "app.zip", "words.widx")
    for source in (path, str(path), data, memoryview(b"\0" + data)[1:], member):
        index = wordindex.open(source)
        assert answers(index) == answers(pickle.loads(pickle.dumps(index))) == expected
        index.verify()


def test_info_says_where_the_bytes_go(path, run):
    about = wordindex.open(path).info()
    assert (about.profile, about.format_version, about.has_graph) == ("compact", 4, True)
    assert sum(about.sections.values()) == about.size == path.stat().st_size
    assert (
        f"{about.sections['word-weights']:,}" in run("info", path).stdout.split("word-weights")[1]
    )


def test_a_graph_that_a_timeout_left_unfinished_is_not_begun_again(path):
    index, may_finish, build = wordindex.open(path), threading.Event(), graphs.build_graph
    index.hunt("tea")

    def slow_build(*arguments):
        may_finish.wait(60)
        return build(*arguments)

    with patch.object(graphs, "build_graph", side_effect=slow_build) as builder:
        for _ in range(3):
            with pytest.raises(wordindex.QueryTimeoutError):
                index.moves(BOARD, timeout=0.1)
        may_finish.set()
        assert index.moves(BOARD) == index.moves(BOARD, timeout=60) != []
    assert builder.call_count == 1


@pytest.mark.parametrize("timeout", [None, 60])
def test_threads_race_to_build(path, timeout):
    index = wordindex.open(path)
    with ThreadPoolExecutor(4) as pool:
        counts = set(pool.map(lambda _: index.count_moves(BOARD, timeout=timeout), range(8)))
    assert counts == {len(index.moves(BOARD))}


def test_only_moves_needs_a_gaddag(path):
    index = wordindex.open(path)
    with patch.object(graphs, "build_graph", side_effect=AssertionError):
        assert index.match("*st") and index.judge(BOARD, "8G CATS") and index.grid("cat/tse")


def test_rules_that_no_word_fits_give_no_move(make_index):
    assert make_index(["яма"], profile="compact").moves(BOARD) == []


def test_a_word_of_too_many_characters_is_refused(make_index):
    options = {"digraphs": "abcdef", "profile": "compact"}
    assert list(make_index(["abcdef" * 83], **options)) == ["abcdef" * 83]
    with pytest.raises(wordindex.WordListError, match="over 500 characters"):
        make_index(["abcdef" * 84], **options)


@given(st.text("aeéßs -\u0301ᾳ", max_size=8), st.text("aes", max_size=8))
def test_a_patch_gives_any_spelling_from_any_key(spelling, other_key):
    def fold(text):
        return text.casefold().replace("é", "e").replace(" ", "")

    for key in (fold(spelling), other_key):
        assert patched(key, patch_between(key, spelling, fold)) == spelling
