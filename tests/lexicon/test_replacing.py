"""A build replaces an index and nothing else. It keeps who may read the file."""

import io
import os
import random
import struct
import sys
import tarfile
import zipfile

import pytest
from every_query import WORDS, many_words

import wordindex
from wordindex.base import saving
from wordindex.cli.dispatch import attempt

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "x.widx"
    wordindex.build(many_words(1000), path)
    return path.read_bytes()


@pytest.fixture
def path(tmp_path):
    wordindex.build(WORDS, tmp_path / "words.widx")
    return tmp_path / "words.widx"


def zipped(data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("x.widx", data)
    return buffer.getvalue()


def tarred(data):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        (member := tarfile.TarInfo("x.widx")).size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def replaced(path, data):
    path.write_bytes(data)
    try:
        wordindex.build(["new"], path)
    except wordindex.IndexFileError as error:
        assert ("is no index" in str(error), path.read_bytes()) == (True, data)
        return False
    return list(wordindex.open(path.read_bytes())) == ["new"]


@pytest.mark.parametrize("name", ["doc.widx", "doc.txt", "doc"])
def test_somebodys_file_is_spared(name, sound, tmp_path):
    files = [
        b"precious\n",
        b"x",
        b"\n",
        b"WIDX\r\nnotes",
        b"\tWIDX\r\nnotes",
        "précieux".encode("utf-16"),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\x89HDF\r\n\x1a\n" + bytes(99),
        b"%PDF-1.7\n",
        b"\0\0\0\x18ftypmp42",
        bytes(32768) + b"\1CD001",
        random.Random(0).randbytes(5000),
        zipped(sound),
        tarred(sound),
    ]
    assert [data[:20] for data in files if replaced(tmp_path / name, data)] == []
    assert os.listdir(tmp_path) == [name]


@pytest.mark.parametrize("name", ["x.widx", "x.bin"])
def test_a_damaged_index_is_replaced(name, sound, tmp_path):
    files = [
        *(sound[:size] for size in (0, 1, 7, 8, 20, 40, 1000)),
        *(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in range(5, 48)),
        sound.replace(b"\r\n", b"\n"),
    ]
    assert [data[:50] for data in files if not replaced(tmp_path / name, data)] == []


@posix_only
@pytest.mark.parametrize("name", ["link.widx", "notes.txt/.", "missing/../notes.txt", "loop.widx"])
@pytest.mark.parametrize("data", [b"precious\n", bytes(512) + b"precious"], ids=["text", "zeros"])
def test_no_other_way_to_a_file_overwrites_it(name, data, tmp_path):
    (tmp_path / "notes.txt").write_bytes(data)
    (tmp_path / "link.widx").symlink_to("notes.txt")
    (tmp_path / "loop.widx").symlink_to("loop.widx")
    with pytest.raises(wordindex.IndexFileError, match="cannot write"):
        wordindex.build(["new"], f"{tmp_path}/{name}")
    assert (tmp_path / "link.widx").read_bytes() == data
    assert (tmp_path / "loop.widx").is_symlink()


@pytest.mark.parametrize("output", [[], ["-o", "build/pets.widx"]])
def test_the_command_refuses_before_it_reads(output, run, tmp_path):
    (tmp_path / "build").mkdir()
    (tmp_path / "build" / "pets.widx").write_text("precious")
    done = run("build", "pets.txt", *output)
    assert (done.returncode, "is no index" in done.stderr) == (2, True)
    assert (tmp_path / "build" / "pets.widx").read_text() == "precious"


def test_a_file_that_comes_during_the_build_is_spared(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: (tmp_path / "x.widx").write_text("precious"))
    with pytest.raises(wordindex.IndexFileError, match="is no index"):
        wordindex.build(["new"], tmp_path / "x.widx")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666], ids=oct)
def test_a_rebuild_keeps_the_mode_and_shows_nobody_more(mode, path, tmp_path):
    path.chmod(mode)
    (link := tmp_path / "link.widx").symlink_to(path)

    def pieces():
        (temporary,) = tmp_path.glob(".*.tmp")
        assert temporary.stat().st_mode & 0o777 == mode
        yield path.read_bytes()

    saving.save(str(link), pieces())
    wordindex.build(["new"], link)
    assert (path.stat().st_mode & 0o777, link.is_symlink()) == (mode, True)


@posix_only
def test_a_rebuild_keeps_the_owner_and_group(path):
    try:
        os.chown(path, 1234, 5678)
    except OSError:
        pytest.skip("needs the right to give a file away")
    wordindex.build(["new"], path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


def test_a_rebuild_keeps_an_access_list(path):
    # The owner and user 1234 may read, and the group may not.
    entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    acl = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    try:
        os.setxattr(path, "system.posix_acl_access", acl)
    except (AttributeError, OSError):
        pytest.skip("needs POSIX access lists")
    wordindex.build(["new"], path)
    assert os.getxattr(path, "system.posix_acl_access") == acl


def test_a_read_only_index_is_refused(path):
    path.chmod(0o444)
    with pytest.raises(wordindex.IndexFileError, match="it is read-only"):
        wordindex.build(["new"], path)
    assert list(wordindex.open(path)) == sorted(WORDS)


def test_a_build_says_what_it_replaced(run, tmp_path):
    for language, words in ("en", "cat\ndog\n"), ("fr", "chat\n"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "words.txt").write_text(words)
    assert "replaced" not in run("build", "en/words.txt", "--lang", "en").stderr
    assert (
        "It replaced an index of 2 words (language en, tags)" in run("build", "fr/words.txt").stderr
    )


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_command_lets_go_of_an_index_before_it_replaces_it(path, monkeypatch):
    """Windows could not replace it otherwise."""
    wordindex.build({"cat": 2, "dog": 1}, path, tags={"pet": ["cat"]}, definitions={"cat": "a pet"})
    held, replace = [], os.replace

    def watched(source, target):
        with open("/proc/self/maps") as maps:
            links = [os.path.realpath(each) for each in os.scandir("/proc/self/fd")]
            held.append(str(path) in maps.read() or str(path) in links)
        replace(source, target)

    monkeypatch.setattr(os, "replace", watched)
    assert attempt(["build", str(path), "--annotate", str(path), "-o", str(path), "-q"]) == 0
    assert held == [False]


def test_a_rebuild_keeps_definitions(path, run, tmp_path):
    def meaning():
        return wordindex.open(path.read_bytes()).entry("cat").definition

    wordindex.build(["cat"], path, definitions={"cat": "a pet"})
    (tmp_path / "more.txt").write_text("dog\n")
    assert run("build", path, "more.txt", "-o", path, "-q").stderr == ""
    assert meaning() == "a pet"
    for given in lambda index: index, wordindex.read_words:
        wordindex.build(given(wordindex.open(path.read_bytes())), path)
        assert meaning() == "a pet"
        other = tmp_path / "bare.widx"
        wordindex.build(given(wordindex.open(path.read_bytes())), other, definitions=False)
        assert wordindex.open(other).info().definitions == 0
    assert run("build", path, "--no-definitions", "-o", path, "-q").stderr == ""
    assert meaning() is None
