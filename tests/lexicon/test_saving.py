"""Whatever happens to a build, the old index or the new one is whole."""

import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from every_query import WORDS, answers, many_words

import wordindex
from wordindex.base import saving

NEW = ["new", "words"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "out").mkdir()
    wordindex.build(WORDS, tmp_path / "out" / "words.widx")
    return tmp_path / "out" / "words.widx"


def words_in(path):
    with wordindex.open(path.read_bytes()) as index:
        index.verify()
        return list(index)


def leftovers(path):
    return [name for name in os.listdir(path.parent) if name != path.name]


@posix_only
def test_a_killed_build_leaves_the_old_index(path):
    code = (
        "import os, sys, wordindex; os.fsync = lambda file: os.kill(os.getpid(), 9); "
        "wordindex.build(['new'], sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-P", "-c", code, path]).returncode == -9
    assert words_in(path) == sorted(WORDS)


@posix_only
@pytest.mark.parametrize("room", [0, 100, 4096])
def test_a_full_disk(room, path, run):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    result = run("build", "-", "-o", path, input="new\nwords\n", preexec_fn=limit, env=environment)
    assert result.returncode == 2
    assert result.stderr == f"wordindex: cannot write {path}: {os.strerror(errno.EFBIG)}\n"
    assert (words_in(path), leftovers(path)) == (sorted(WORDS), [])


@pytest.mark.parametrize("step", ["fsync", "replace"])
@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), wordindex.IndexFileError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_late_failure(step, failure, raised, path, monkeypatch):
    def fail(*arguments):
        raise failure

    monkeypatch.setattr(os, step, fail)
    with pytest.raises(raised):
        wordindex.build(NEW, path)
    assert (words_in(path), leftovers(path)) == (sorted(WORDS), [])


def test_a_build_spares_the_temporary_file_of_a_live_one(path):
    data = path.read_bytes()

    def pieces():
        yield data[:100]
        wordindex.build(NEW, path)
        assert (words_in(path), len(leftovers(path))) == (NEW, 1)
        yield data[100:]

    saving.save(str(path), pieces())
    assert (words_in(path), leftovers(path)) == (sorted(WORDS), [])


@posix_only
def test_two_processes_build_at_once(path):
    code = "import sys, wordindex\nfor _ in range(20): wordindex.build(sys.argv[2:], sys.argv[1])"
    lists = [NEW, ["other"]]
    builds = [subprocess.Popen([sys.executable, "-P", "-c", code, path, *each]) for each in lists]
    while any(build.poll() is None for build in builds):
        assert words_in(path) in [sorted(WORDS), *lists]
    assert [build.wait() for build in builds] == [0, 0]
    assert words_in(path) in lists
    assert leftovers(path) == []


@posix_only
def test_readers_go_on_while_their_file_is_replaced(path):
    wordindex.build(many_words(1000), path)
    expected, done = answers(wordindex.open(path.read_bytes())), threading.Event()
    busy, idle = wordindex.open(path), wordindex.open(path)

    def read():
        while not done.is_set():
            assert answers(busy) == expected

    with ThreadPoolExecutor(1) as pool:
        reader = pool.submit(read)
        try:
            for _ in range(5):
                wordindex.build(NEW, path)
        finally:
            done.set()
        reader.result()
    assert answers(idle) == expected
    assert words_in(path) == NEW


@posix_only
def test_a_link_is_followed_and_the_umask_obeyed(path, tmp_path):
    (link := tmp_path / "link.widx").symlink_to(path)
    wordindex.build(NEW, link)
    (tmp_path / "ordinary").touch()
    assert link.is_symlink()
    assert words_in(path) == NEW
    assert path.stat().st_mode == (tmp_path / "ordinary").stat().st_mode


@pytest.mark.parametrize("name", ["", "missing/x.widx", "list.txt", "a\0b", "a\0/b", "x" * 300])
def test_a_path_that_cannot_take_an_index(name, tmp_path):
    (tmp_path / "list.txt").write_bytes(b"precious\n")
    with pytest.raises(wordindex.IndexFileError, match="cannot write"):
        wordindex.build(NEW, tmp_path / name)
    assert {file.read_bytes() for file in tmp_path.iterdir()} == {b"precious\n"}
