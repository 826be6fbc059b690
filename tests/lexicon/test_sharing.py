"""One index among threads and processes."""

import multiprocessing
import os
import pickle
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
from every_query import QUERIES, WORDS, answers, many_words

import wordindex

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="an open index stays put")


@pytest.fixture(scope="module")
def original(make_index):
    return make_index(many_words(1000))


@pytest.fixture(scope="module")
def expected(original):
    return answers(original)


@pytest.fixture
def path(original, tmp_path):
    (tmp_path / "words.widx").write_bytes(Path(original.info().path).read_bytes())
    return tmp_path / "words.widx"


@pytest.fixture
def eager_switching():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


def test_a_spawned_process_gets_a_pickled_index(path, expected):
    indexes = [wordindex.open(path), wordindex.open(path.read_bytes())]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(answers, indexes)) == [expected, expected]


def test_a_pickle_holds_the_path_and_works_from_another_folder(path, monkeypatch, expected):
    monkeypatch.chdir(path.parent)
    index = wordindex.open(path.name)
    monkeypatch.chdir(path.parent.parent)
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        pickled = pickle.dumps(index, protocol)
        assert len(pickled) < 1000
        assert pickle.loads(pickled).info() == index.info()
    pickle.loads(pickled).close()
    assert answers(index) == expected


@not_on_windows
@pytest.mark.parametrize(
    ("change", "said"),
    [(os.unlink, "no index at"), (lambda path: wordindex.build(WORDS, path), "been replaced")],
    ids=["deleted", "replaced"],
)
def test_a_pickle_never_gives_another_index(change, said, path, expected):
    index = wordindex.open(path)
    before = pickle.dumps(index)
    change(path)
    assert answers(pickle.loads(pickle.dumps(index))) == expected
    with pytest.raises(wordindex.IndexFileError, match=said):
        pickle.loads(before)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_while_another_thread_queries(path, expected):
    index, done = wordindex.open(path), threading.Event()

    def in_child():
        assert answers(index) == expected
        index.close()

    def keep_busy():
        while not done.is_set():
            assert answers(index) == expected

    children = [multiprocessing.get_context("fork").Process(target=in_child) for _ in range(3)]
    with ThreadPoolExecutor(1) as pool:
        busy = pool.submit(keep_busy)
        for child in children:
            child.start()
        done.set()
        busy.result()
    for child in children:
        child.join(60)
        child.kill()
    assert [child.exitcode for child in children] == [0, 0, 0]
    assert answers(index) == expected


def test_threads_race_for_each_first_use(path, expected, eager_switching):
    start = threading.Barrier(4)

    def ask(query, index):
        start.wait()
        return query(index)

    with ThreadPoolExecutor(4) as pool:
        for name, query in QUERIES.items():
            index = wordindex.open(path)
            assert list(pool.map(ask, [query] * 4, [index] * 4)) == [expected[name]] * 4


@pytest.mark.parametrize("name", QUERIES)
def test_closing_during_queries(name, path, expected, eager_switching):
    index, answered = wordindex.open(path), threading.Semaphore(0)

    def ask_until_closed():
        try:
            while QUERIES[name](index) == expected[name]:
                answered.release()
        except wordindex.IndexFileError as error:
            return str(error)
        return "a wrong answer"

    with ThreadPoolExecutor(3) as pool:
        askers = [pool.submit(ask_until_closed) for _ in range(3)]
        answered.acquire(timeout=60)
        index.close()
    assert all("is closed" in asker.result() for asker in askers)
