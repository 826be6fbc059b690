"""An index whose file is overwritten while it is open gives its old answers, or raises."""

import os
import shutil
import sys

import pytest
from every_query import QUERIES, WORDS, answers, many_words

import wordindex

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it cannot cut a mapped file")


def copy_another(path):
    wordindex.build(many_words(300, "bfghjkl"), other := path.with_name("other.widx"))
    shutil.copyfile(other, path)


def scribble(path):
    """The size and the header stay, and so does the time that `cp -p` would keep."""
    before = path.stat()
    with path.open("r+b") as file:
        file.seek(before.st_size // 8)
        file.write(b"\x55" * (before.st_size * 3 // 4))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "live.widx"


@pytest.mark.parametrize("change", [copy_another, scribble, lambda path: os.truncate(path, 0)])
@pytest.mark.parametrize("profile", ["full", "compact"])
@pytest.mark.parametrize("warm", [False, True])
def test_a_later_call_gives_the_old_answer_or_raises(path, change, profile, warm):
    wordindex.build(many_words(300), path, profile=profile)
    old = answers(wordindex.open(path.read_bytes()))
    index = wordindex.open(path)
    if warm:
        answers(index)
        assert all("tea" in index for _ in range(2000))
    change(path)
    raised = set()
    for name, query in QUERIES.items():
        try:
            assert query(index) == old[name], name
        except wordindex.IndexFileError as error:
            assert "was overwritten while it was open" in str(error)
            raised.add(name)
    assert "hunt" in raised if profile == "full" else not raised
    assert not (warm and raised & {"in", "grid_score"})


def test_an_iterator_stops_before_it_reads_on(path):
    wordindex.build(many_words(3000), path)
    words = iter(wordindex.open(path))
    next(words)
    os.truncate(path, 0)
    with pytest.raises(wordindex.IndexFileError, match="overwritten"):
        list(words)


def test_a_file_that_is_touched_renamed_or_removed_still_answers(path):
    wordindex.build(WORDS, path)
    index, moved = wordindex.open(path), path.with_name("moved.widx")
    for change in lambda: os.utime(path, (1, 1)), lambda: path.rename(moved), moved.unlink:
        change()
        assert index.anagram("tae") == ["ate", "eat", "tea"]
