"""Fixtures for all tests. They run against whichever `wordindex` Python imports.

`scripts/test` runs them twice: on the source tree (interpreted) and on the installed wheel.
"""

import contextlib
import io
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import wordindex
from wordindex.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("WORDINDEX_TEST_EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test reads or writes the user's own settings, and child processes import this package."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("PYTHONPATH", str(Path(wordindex.__file__).parent.parent))
    for name in ("WORDINDEX_INDEX", "NO_COLOR", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def make_index(tmp_path_factory):
    """`make_index(words, **build_options)` gives an open index."""
    folder, numbers = tmp_path_factory.mktemp("indexes"), itertools.count()

    def make(words, **options):
        path = folder / f"{next(numbers)}.widx"
        wordindex.build(words, path, **options)
        return wordindex.open(path)

    return make


@pytest.fixture(scope="session")
def builtin(tmp_path_factory, compiled):
    if not compiled:
        pytest.skip("too slow to build with interpreted kernels")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        return wordindex.open()


@pytest.fixture(scope="session")
def compiled(make_index):
    return make_index(["a"]).info().kernels == "compiled"


@pytest.fixture(scope="session")
def data_file():
    """`data_file(name)` gives a file in WORDINDEX_TEST_DATA, or skips the test."""

    def find(name):
        folder = os.environ.get("WORDINDEX_TEST_DATA")
        if not folder or not Path(folder, name).exists():
            pytest.skip(f"WORDINDEX_TEST_DATA does not hold {name}")
        return Path(folder, name)

    return find


@pytest.fixture
def run(tmp_path):
    """`run("hunt", "maine", input="...")` runs the command in the test's own folder.

    It runs in this process, unless it is given options of `subprocess.run`.
    """

    def run_command(*words, input="", **options):
        words = list(map(str, words))
        if options:
            command = [sys.executable, "-m", "wordindex", *words]
            options = {"cwd": tmp_path, "encoding": "utf-8", "timeout": 300} | options
            return subprocess.run(command, input=input, capture_output=True, **options)
        typed = input.encode() if isinstance(input, str) else input
        streams = [io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (typed, b"", b"")]
        status = _main_with(words, tmp_path, *streams)
        return subprocess.CompletedProcess(words, status, *map(_text_of, streams[1:]))

    return run_command


class _Window(io.TextIOWrapper):
    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.fixture
def screen(tmp_path):
    """`screen("hunt", "maine", width=40)` gives all that the command writes to a terminal."""

    def text(*words, width=80, height=24):
        window = _Window(io.BytesIO(), "utf-8", newline="\n")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((width, height)))
            _main_with(list(map(str, words)), tmp_path, sys.stdin, window, window)
        return _text_of(window)

    return text


def _main_with(words, folder, *streams):
    with pytest.MonkeyPatch.context() as patch, contextlib.chdir(folder):
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            patch.setattr(sys, name, stream)
        return main(words)


def _text_of(stream):
    stream.seek(0)
    return stream.read()
