"""The game in docs/example, installed and frozen as docs/shipping.md says."""

import io
import os
import runpy
import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parent.parent / "docs" / "example"
SEED = "1"
GUESSES = "GARDEN\n?\ngarden\nnard\ntea\nzzz\n\n"
TRANSCRIPT = """\
Find 25 words in E G A R D N. ? hints; an empty line gives up.
garden: 8 points
Try da____
garden: found already
nard: 5 bonus points
tea: not in these tiles
zzz: not in the word list
"""
# A second frozen program, for all that the game does not use.
EVERYTHING = """
import multiprocessing, pathlib, sys
import every_query, wordindex

if __name__ == "__main__":
    multiprocessing.freeze_support()
    text = "\\n".join([*every_query.WORDS, "café", "été", "côté", "déjà"])
    pathlib.Path("list.txt").write_bytes(text.encode("utf-16"))
    pathlib.Path("rules.toml").write_text("bonus = 35")
    wordindex.build(wordindex.read_words("list.txt"), "list.widx", fold_accents=True)
    index = wordindex.open("list.widx")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(ascii(pool.apply_async(every_query.answers, [index]).get(120)))
    print(ascii(list(index)), index.info().kernels, wordindex.read_rules("rules.toml").bonus)
    print(wordindex.open().anagram("listen"), "typer" in sys.modules)
"""


def output(*command, input="", **options):
    result = subprocess.run(command, input=input, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The game, installed in a folder of its own from a copy that is then removed."""
    pytest.importorskip("hatchling")
    source = shutil.copytree(EXAMPLE, tmp_path / "source")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    output(sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path / "site", source)
    shutil.rmtree(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "site"


@pytest.fixture
def freeze(compiled, tmp_path, monkeypatch):
    pytest.importorskip("PyInstaller")
    if not compiled or "wordindex.freezing" not in str(entry_points(group="pyinstaller40")):
        pytest.skip("freezing is tested on the installed, compiled package")
    monkeypatch.setenv("PYINSTALLER_CONFIG_DIR", str(tmp_path / "pyinstaller"))

    def frozen(script, *flags):
        output(sys.executable, "-m", "PyInstaller", "--name", "app", *flags, script, cwd=tmp_path)
        monkeypatch.delenv("PYTHONPATH")
        return tmp_path / "dist" / "app" / "app"

    return frozen


def test_the_committed_index_is_what_its_script_builds(tmp_path):
    copy = shutil.copytree(EXAMPLE, tmp_path / "copy", ignore=shutil.ignore_patterns("*.widx"))
    output(sys.executable, copy / "make_index.py")
    built, committed = (folder / "wordgame" / "words.widx" for folder in (copy, EXAMPLE))
    assert built.read_bytes() == committed.read_bytes()


@pytest.mark.parametrize(
    ("lang", "words", "typed"),
    [("tr", ["ışık"], "IŞIK"), ("es", ["entere", "enteré"], "entere"), ("es", ["café"], "CAFE")],
)
def test_the_game_takes_a_guess_as_the_index_folds_it(
    lang, words, typed, make_index, monkeypatch, capsys
):
    index = make_index(words, lang=lang, fold_accents=True, tags={"common": words[-1:]})
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    play = runpy.run_path(str(EXAMPLE / "wordgame" / "game.py"))["play"]
    play(index, index.puzzle("rack", seed=SEED))
    assert capsys.readouterr().out.endswith("Missed: none\n")


def test_the_game_installs_and_plays(installed):
    game = sys.executable, "-m", "wordgame"
    played = output(*game, SEED, input=GUESSES)
    assert played.startswith(TRANSCRIPT + "Score: 13. ")
    missed = played.partition("Missed: ")[2].replace(", ", "\n")
    assert output(*game, SEED, input="garden\n" + missed).endswith("Missed: none\n")
    assert "Score: 0. " in output(*game)


def test_the_game_plays_frozen(freeze, installed):
    expected = output(sys.executable, "-m", "wordgame", SEED, input=GUESSES)
    app = freeze(installed / "wordgame" / "__main__.py", "--collect-data", "wordgame")
    shutil.rmtree(installed)
    assert output(app, SEED, input=GUESSES) == expected


def test_the_whole_library_works_frozen(freeze, tmp_path):
    shutil.copy(Path(__file__).with_name("every_query.py"), tmp_path)
    (tmp_path / "everything.py").write_text(EVERYTHING, encoding="utf-8")
    found = output(freeze("everything.py"), cwd=tmp_path)
    assert "'silent'" in found
    assert found.endswith(" False\n")
    assert found == output(sys.executable, "everything.py", cwd=tmp_path)
