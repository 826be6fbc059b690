"""The built-in English index, its cache, and the user's base."""

import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from places import GOLDEN

import wordindex
from wordindex import base, builtin
from wordindex.base import saving
from wordindex.compile import builder

PACKAGE = Path(wordindex.__file__).parent
TINY = (GOLDEN / "tiny.widx").read_bytes()


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """Where a wheel has the index. Nothing is there, as in a checkout."""
    monkeypatch.setattr(builtin, "SHIPPED", str(tmp_path / "english.widx"))
    return tmp_path / "english.widx"


@pytest.fixture
def cached(tmp_path):
    return tmp_path / "cache" / "wordindex" / f"english-{wordindex.__version__}.widx"


@pytest.fixture
def compiles(monkeypatch):
    """Puts a tiny index in the place of the real one, and notes each time that it is made."""
    calls = []
    monkeypatch.setattr(builder, "english_index", lambda: calls.append(1) or [TINY])
    return calls


@pytest.fixture
def real_list(compiled, tmp_path, monkeypatch):
    """Child processes get a copy of the package that must compile the list."""
    if not compiled:
        pytest.skip("interpreted kernels take too long over the whole list")
    skipped = shutil.ignore_patterns("english.widx")
    shutil.copytree(PACKAGE, tmp_path / "site" / "wordindex", ignore=skipped)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))


def test_the_shipped_index_needs_no_cache(shipped, cached, compiles):
    shipped.write_bytes(TINY)
    index = pickle.loads(pickle.dumps(wordindex.open()))
    assert list(index) == ["at", "eat", "tea"]
    assert (index.info().name, index.info().path) == ("built-in English", str(shipped))
    assert (compiles, cached.parent.exists()) == ([], False)


def test_a_shipped_index_that_does_not_open_is_compiled(shipped, cached, compiles):
    shipped.write_bytes(TINY[:1000])
    assert wordindex.open().info().path == str(cached)


def test_deeper_damage_to_the_shipped_index_asks_for_an_install(shipped):
    shipped.write_bytes(TINY[:-1] + b"?")
    with pytest.raises(wordindex.IndexFileError, match="Install wordindex again"):
        wordindex.open().hunt("tea")


def test_the_shipped_index_is_what_the_list_compiles_to(compiled):
    path = PACKAGE / "data" / "english.widx"
    if not (compiled and path.exists()):
        pytest.skip("only a compiled wheel has the index and can make it quickly")
    assert path.read_bytes() == b"".join(builder.english_index())


def test_it_is_compiled_once_and_silently(cached, compiles, capfd):
    assert list(wordindex.open()) == list(wordindex.open()) == ["at", "eat", "tea"]
    assert (len(compiles), cached.read_bytes()) == (1, TINY)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("data", [b"", TINY[:1000], b"junk", TINY[:50] + b"?" + TINY[51:]], ids=len)
def test_a_cache_that_does_not_open_is_replaced(data, cached, compiles):
    cached.parent.mkdir(parents=True)
    cached.write_bytes(data)
    assert "tea" in wordindex.open()
    assert cached.read_bytes() == TINY


def test_deeper_damage_names_the_file_to_delete(cached, compiles):
    cached.parent.mkdir(parents=True)
    cached.write_bytes(TINY[:-1] + b"?")
    for index in (wordindex.open(), pickle.loads(pickle.dumps(wordindex.open()))):
        with pytest.raises(wordindex.IndexFileError) as caught:
            index.hunt("tea")
        assert f"Delete {cached}, and it will be compiled again" in str(caught.value)


def test_a_rival_that_saved_first_is_no_failure(cached, compiles, monkeypatch):
    def beaten(path, pieces, ours):
        cached.write_bytes(TINY)
        raise wordindex.IndexFileError("Windows replaces no file that is open")

    monkeypatch.setattr(saving, "save", beaten)
    assert wordindex.open().info().path == str(cached)


def test_a_user_with_no_home_gets_no_stray_folder(compiles, tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(os.path, "expanduser", lambda path: path)
    monkeypatch.chdir(tmp_path)
    assert "tea" in pickle.loads(pickle.dumps(wordindex.open()))
    assert os.listdir() == []


def test_two_processes_compile_it_at_once(real_list, cached, run):
    command = [sys.executable, "-P", "-m", "wordindex", "anagram", "listen"]
    both = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    for process in both:
        assert "silent" in process.communicate()[0].split()
    assert os.listdir(cached.parent) == [cached.name]
    later = run("verify")
    assert (later.returncode, later.stderr) == (0, "")


def test_a_cache_that_cannot_be_written(real_list, tmp_path, run):
    (tmp_path / "cache").write_text("a file, where a folder should be")
    result = run("check", "hello")
    assert (result.returncode, result.stdout) == (0, "hello\tvalid\n")
    assert "Compiling the built-in English list" in result.stderr
    assert "cannot be written" in result.stderr


@pytest.mark.parametrize(
    ("platform", "config", "cache"),
    [
        ("linux", ".config", ".cache"),
        ("darwin", "Library/Application Support", "Library/Caches"),
        ("win32", "Roaming", ""),
    ],
)
def test_the_folders_follow_the_platform(platform, config, cache, tmp_path, monkeypatch):
    monkeypatch.setattr(base, "sys", SimpleNamespace(platform=platform))
    assert Path(base.cache_folder()) == tmp_path / "cache" / "wordindex"
    monkeypatch.setattr(os.path, "expanduser", lambda path: str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", "relative, and so ignored")
    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", "")
    assert Path(base.config_folder()) == tmp_path / config / "wordindex"
    assert Path(base.cache_folder()) == tmp_path / cache / "wordindex"
