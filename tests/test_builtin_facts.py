"""The built-in list's ranks and tags, in queries and as a source for other indexes."""

import pytest

import wordindex


@pytest.fixture(scope="module")
def cache(tmp_path_factory, compiled):
    if not compiled:
        pytest.skip("interpreted kernels take too long over the whole list")
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def english(cache, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    return wordindex.open()


def test_everyday_words_come_first(english):
    found = english.complete("th", limit=5)
    assert found[0] == "the"
    assert {"that", "this"} <= set(found)
    assert english.suggest("recieve")[0] == "receive"
    assert english.wordle_suggest([("chain", "gggg-")], limit=1)[0].word == "chair"


def test_a_plain_list_gains_ranks_and_tags(english, run, tmp_path):
    rude = english.complete("", only="offensive", limit=1)[0]
    (tmp_path / "plain.txt").write_text(f"{rude}\nzzyzxq\nchair\nthe\n")
    assert run("build", "plain.txt", "--annotate", "@builtin", "-o", "a.widx").returncode == 0
    index = wordindex.open(tmp_path / "a.widx")
    assert [index.entry(word).rank for word in ("the", "chair", "zzyzxq", rude)] == [1, 2, 3, 3]
    assert index.complete("", only="common") == ["the", "chair"]
    assert index.complete("", only="offensive") == [rude]


def test_an_index_for_a_game(english, run, tmp_path):
    options = "--hide", "offensive", "--max", 4, "--profile", "compact"
    assert run("build", "@builtin", *options, "-o", "game.widx").returncode == 0
    game = wordindex.open(tmp_path / "game.widx")
    assert game.complete("") == english.complete("", hide="offensive", max_length=4)
    assert game.complete("", only="common") == english.complete("", only="common", max_length=4)


def test_a_maker_is_told_which_notices_to_ship(english, run, tmp_path):
    (tmp_path / "plain.txt").write_text("chair\n")
    told = run("build", "plain.txt", "--annotate", "@builtin", "-o", "a.widx").stderr
    folder = told.partition("add SCOWL-NOTICE.txt and SOURCES-NOTICE.txt from ")[2].strip()
    assert (tmp_path / folder / "SCOWL-NOTICE.txt").is_file()
    assert "must ship SCOWL-NOTICE.txt" in run("web", "site", "-i", "a.widx").stderr
    assert "NOTICE" not in run("build", "plain.txt", "-o", "a.widx").stderr
