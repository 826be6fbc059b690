"""Neither the exit status nor the work depends on whether anyone can be told."""

import os
import subprocess
import sys

import pytest

import wordindex

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
COMMAND = [sys.executable, "-m", "wordindex"]


@pytest.fixture(autouse=True)
def files(private_home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDINDEX_INDEX", "x.widx")
    wordindex.build(["at", "cat"], "x.widx")
    (tmp_path / "bad.widx").write_bytes((tmp_path / "x.widx").read_bytes()[:-1])
    (tmp_path / "pets.txt").write_text("cat\n")


def run_with(fault, streams, words, typed="", command=COMMAND):
    def spoil():
        if fault == "pipe":
            reader, writer = os.pipe()
            os.close(reader)
        elif fault == "full":
            writer = os.open("/dev/full", os.O_WRONLY)
        for stream in streams:
            os.close(stream) if fault == "closed" else os.dup2(writer, stream)

    return subprocess.run(
        [*command, *words.split()], input=typed, capture_output=True, text=True, preexec_fn=spoil
    )


@pytest.mark.parametrize("fault", ["closed", "pipe", "full"])
@pytest.mark.parametrize(
    ("words", "typed", "output", "status"),
    [
        ("verify bad.widx", "", "", 2),
        ("use x.widx", "", "", 0),
        ("hunt --nope", "", "", 2),
        ("match - --count", "[\na?\n", "[\terror\na?\t1\n", 2),
        ("shell", "hunt --nope\nmatch [\ncheck at\n", "at\tvalid\n", 2),
    ],
)
def test_lost_messages_change_nothing(fault, words, typed, output, status):
    done = run_with(fault, [2], words, typed)
    assert (done.stdout, done.returncode) == (output, status)


@pytest.mark.parametrize("fault", ["closed", "pipe", "full"])
def test_a_build_that_cannot_report_still_sets_the_current_index(fault, run, monkeypatch, tmp_path):
    monkeypatch.delenv("WORDINDEX_INDEX")
    assert run_with(fault, [1, 2], "build pets.txt").returncode == 0
    assert run("use").stdout == f"{tmp_path / 'build' / 'pets.widx'}\n"


def launcher(setup):
    return [sys.executable, "-c", f"import sys, wordindex.cli as m; {setup}; exit(m.main())"]


def test_a_progress_bar_that_cannot_be_drawn():
    command = launcher("sys.stderr.isatty = lambda: True")
    assert run_with("full", [2], "build pets.txt -o y.widx", command=command).returncode == 0
    assert list(wordindex.open("y.widx")) == ["cat"]


def test_the_first_use_notice_may_be_lost(monkeypatch):
    monkeypatch.delenv("WORDINDEX_INDEX")
    command = launcher(
        "import wordindex.compile.builder as e;"
        "e.english_index = lambda: [open('x.widx', 'rb').read()]"
    )
    done = run_with("pipe", [2], "check cat", command=command)
    assert (done.stdout, done.returncode) == ("cat\tvalid\n", 0)


@pytest.mark.parametrize(
    ("words", "typed", "status"),
    [
        pytest.param("check at " + "dog " * 5000, "", 1, id="long check"),
        pytest.param("shell", "x" * (2 << 20) + "\nat\n", 2, id="overlong line"),
        ("check dog", "", 1),
        ("check at", "", 0),
        ("hunt x --count", "", 1),
        ("check -", "at\ndog\n", 1),
        ("check - --json", "dog\n", 1),
        ("match -", "[\na?\n", 2),
        ("match - --json", "[\n", 2),
        ("match -", "a?\n", 0),
        ("verify bad.widx", "", 2),
        ("hunt --nope", "", 2),
        ("--help", "", 0),
        ("--version", "", 0),
    ],
)
def test_a_closed_pipe_keeps_the_status(words, typed, status):
    assert run_with("pipe", [1, 2], words, typed).returncode == status


@pytest.mark.parametrize("words", ["check at", "check -", "info", "--help", "shell"])
def test_lost_output_is_an_error_even_if_that_cannot_be_said(words):
    assert run_with("full", [1, 2], words, "at\n").returncode == 2


@pytest.mark.parametrize(("error", "status"), [("KeyboardInterrupt", 130), ("KeyError", 2)])
@pytest.mark.parametrize("fault", ["pipe", "full"])
def test_unwritten_output_does_not_fail_at_exit(error, status, fault):
    command = launcher(
        "import wordindex.cli.dispatch as r;"
        f"r.attempt = lambda words: (print('at'), iter(x for x in ()).throw({error}))"
    )
    done = run_with(fault, [1], "", command=command)
    assert (done.returncode, "Exception ignored" in done.stderr) == (status, False)
