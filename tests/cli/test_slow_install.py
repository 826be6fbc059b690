"""The notice that an install could not compile its kernels."""

import pytest
from places import GOLDEN

from wordindex.cli import dispatch

QUERY = ["check", "tea", "-i", str(GOLDEN / "tiny.widx")]


@pytest.fixture
def note(tmp_path, monkeypatch):
    """Every step is slow."""
    path = tmp_path / "not-compiled.txt"
    monkeypatch.setattr(dispatch, "NOT_COMPILED", str(path))
    monkeypatch.setattr(dispatch, "SLOW_SECONDS", -1)
    return path


def test_it_is_given_once_with_its_cause(note, capsys):
    note.write_text("gcc is missing\n")
    assert dispatch.attempt(QUERY) == 0
    first = capsys.readouterr()
    assert "could not compile" in first.err
    assert "gcc is missing" in first.err
    assert dispatch.attempt(QUERY) == 0
    assert capsys.readouterr() == (first.out, "")


def test_an_install_with_no_note_says_nothing(note, capsys):
    assert (dispatch.attempt(QUERY), capsys.readouterr().err) == (0, "")


def test_a_quiet_build_says_nothing(note, tmp_path, capsys):
    note.write_text("gcc is missing\n")
    words = ["build", str(GOLDEN / "puzzle_words.txt"), "-o", str(tmp_path / "x.widx"), "--quiet"]
    assert (dispatch.attempt(words), capsys.readouterr().err) == (0, "")
