"""Ctrl-C at any moment that our code can see gives status 130 and no traceback."""

import signal
import subprocess
import sys

import pytest

import wordindex

SCRIPT = "from wordindex.cli import main; sys.exit(main())"
MODULE = "import runpy; runpy.run_module('wordindex', run_name='__main__')"
HOOK = """
import os
left = {}
def before_each_module(event, given):
    global left
    path = getattr(given[0], "co_filename", "") if event == "exec" else ""
    _, ours, name = path.replace(os.sep, "/").rpartition("wordindex/")
    if ours and name not in {}:
        left -= 1
        if left == -1:
            raise KeyboardInterrupt
sys.addaudithook(before_each_module)
"""
STREAM = """
class Stream:
    left = {2}
    def {1}(self, *text):
        self.left -= 1
        if self.left >= 0:
            raise KeyboardInterrupt
    def __getattr__(self, name):
        return getattr(sys.__{0}__, name)
sys.{0} = Stream()
"""


@pytest.fixture
def launch(tmp_path, monkeypatch):
    wordindex.build(["at", "cat"], tmp_path / "x.widx")
    monkeypatch.setenv("WORDINDEX_INDEX", "x.widx")

    def run_code(code, words=""):
        command = [sys.executable, "-c", f"import sys\n{code}", *words.split()]
        return subprocess.run(command, cwd=tmp_path, input="", capture_output=True, text=True)

    return run_code


@pytest.mark.parametrize(
    ("start", "before_our_code"),
    [
        (SCRIPT, ["__init__.py", "cli/__init__.py"]),
        (MODULE, ["__init__.py", "__main__.py"]),
    ],
    ids=["script", "module"],
)
def test_during_imports(launch, start, before_our_code):
    for moment in (0, 1, 2, 10, 15):
        done = launch(HOOK.format(moment, before_our_code) + start, "hunt cat")
        assert (done.returncode, done.stderr) == (130, "")


def test_the_entry_point_imports_nothing_else(launch):
    done = launch("old = {*sys.modules}; import wordindex.cli; print(*{*sys.modules} - old)")
    assert sorted(done.stdout.split()) == ["wordindex", "wordindex.cli"]


def test_a_name_is_looked_up_once():
    assert wordindex.open is vars(wordindex)["open"]


@pytest.mark.parametrize(
    ("stream", "method", "times", "words"),
    [
        ("stdout", "flush", 1, "hunt cat"),
        ("stdout", "flush", 2, "hunt cat"),
        ("stderr", "write", 1, "match ["),
        ("stdout", "write", 1, "--version"),
    ],
)
def test_while_writing(launch, stream, method, times, words):
    done = launch(STREAM.format(stream, method, times) + SCRIPT, words)
    assert (done.returncode, done.stderr) == (130, "")


def test_while_reporting_a_fault(launch):
    fault = "import wordindex; wordindex.Index.hunt = None\n"
    done = launch(fault + STREAM.format("stderr", "write", 1) + SCRIPT, "hunt cat")
    assert (done.returncode, done.stderr) == (130, "")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_while_python_exits(launch):
    late = (
        "import atexit, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "atexit.register(signal.raise_signal, signal.SIGINT)\n"
    )
    done = launch(late + SCRIPT, "check at")
    assert (done.stdout, done.stderr, done.returncode) == ("at\tvalid\n", "", -signal.SIGINT)
