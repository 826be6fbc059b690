"""What programs are written against. A change here breaks them."""

import json
import os
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from every_query import WORDS
from places import GOLDEN
from public_surface import public, results, small_index, surface

import wordindex


def test_all_that_was_released_is_still_there(tmp_path):
    """Mend the code and not the list. To add to the list, see public_surface.py."""
    now = surface(tmp_path)
    broken = []
    for line in (GOLDEN / "public_surface.txt").read_text("utf-8").splitlines():
        name, _, facts = line.partition(": ")
        if name not in now:
            broken.append(f"{name} is gone")
        elif lost := [fact for fact in facts.split(", ") if fact not in now[name]]:
            broken.append(f"{name} has lost {', '.join(lost)}. It has {', '.join(now[name])}")
    assert not broken, "\n".join(broken)


def test_the_exported_names():
    assert wordindex.__all__ == public(wordindex)
    assert [getattr(wordindex, name).__name__ for name in wordindex.__all__] == wordindex.__all__
    assert not hasattr(wordindex, "solve")


def test_results_become_json(tmp_path):
    _, report, index = small_index(tmp_path)
    made = results(report, index) | {"Game": index.game()}
    for result in made.values():
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict() != {}
    assert made["Verdict"].to_dict()["move"] == {
        "notation": "8G (CAT)S",
        "score": 6,
        "equity": None,
        "win": None,
        "words": ["cats"],
        "tiles": [[7, 9, "S"]],
        "leave": ["A", "E", "T"],
    }


def test_results_pickle(tmp_path):
    made = results(*small_index(tmp_path)[1:])
    assert pickle.loads(pickle.dumps(made)) == made


def test_the_library_is_silent_and_leaves_the_command_line_alone(tmp_path):
    (tmp_path / "list.txt").write_bytes("\n".join([*WORDS, "café", "no-no"]).encode("utf-16"))
    (tmp_path / "every_query.py").write_bytes(
        Path(__file__).with_name("every_query.py").read_bytes()
    )
    code = """
import sys, every_query, wordindex
from wordindex import *
build(read_words("list.txt"), "list.widx")
every_query.answers(open("list.widx"))
unwanted = ("typer", "click", "rich", "Cython", "wordindex.cli")
assert not sys.modules.keys() & unwanted
"""
    command = [sys.executable, "-W", "error", "-c", code]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    assert not (tmp_path / "config").exists()


def test_the_library_ignores_the_current_index(run, tmp_path, monkeypatch):
    wordindex.build(["chosen"], tmp_path / "chosen.widx")
    assert run("use", "chosen.widx").returncode == 0
    monkeypatch.setenv("WORDINDEX_INDEX", str(tmp_path / "chosen.widx"))
    wordindex.build(["builtin"], tmp_path / "english.widx")
    monkeypatch.setattr("wordindex.builtin.SHIPPED", str(tmp_path / "english.widx"))
    assert list(wordindex.open()) == ["builtin"]


def test_every_kernel_runs_in_the_mode_asked_for(make_index):
    mode = make_index(WORDS).info().kernels
    assert mode == (os.environ.get("WORDINDEX_KERNELS") or mode)
    source = Path(__file__).parent.parent
    for path in set(source.glob("wordindex/**/*.pxd")) - {source / "wordindex/base/machine.pxd"}:
        name = ".".join(path.relative_to(source).with_suffix("").parts)
        assert import_module(name).__file__.endswith(".py") == (mode == "interpreted"), name
