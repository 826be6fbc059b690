"""The manual's examples run, and print what it says.

A page's `python` and `console` blocks run in order, in an empty folder, on the built-in index. A
block after `<!-- file: NAME -->` is saved under that name first.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import wordindex
from wordindex.cli.declarations import all_commands

COMMANDS = all_commands()
ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
EXAMPLES = [page for page in PAGES if re.search("```(python|console)", page.read_text("utf-8"))]


@pytest.fixture(scope="module")
def shared_cache(tmp_path_factory, compiled):
    if not compiled or sys.platform == "win32":
        pytest.skip("the examples need a POSIX shell, and the built-in list is slow to interpret")
    return tmp_path_factory.mktemp("cache")


def run_console(block):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, expected = example.partition("\n")
        script = f'wordindex() {{ "{sys.executable}" -m wordindex "$@"; }}; {command}'
        done = subprocess.run(["sh", "-c", script], capture_output=True, encoding="utf-8")
        assert done.returncode < 2, done.stderr
        assert done.stdout.rstrip("\n") == expected.rstrip("\n"), command


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: page.name)
def test_examples(page, shared_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(shared_cache))
    monkeypatch.chdir(tmp_path)
    namespace = {}
    for name, language, block in BLOCK.findall(page.read_text("utf-8")):
        if name:
            Path(name).write_text(block, encoding="utf-8")
        elif language == "python":
            exec(compile(block, page.name, "exec"), namespace)
        elif language == "console":
            run_console(block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not os.path.exists(page.parent / link)] == []


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_anchors_lead_to_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]*)\)", page.read_text("utf-8"))
    assert [
        f"{name}#{anchor}"
        for name, anchor in links
        if anchor not in anchors_of(page.parent / (name or page.name))
    ] == []


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_each_game_in_the_readme_finds_something(shared_cache, run, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(shared_cache))
    blocks = BLOCK.findall((ROOT / "docs" / "scrabble.md").read_text("utf-8"))
    board = next(block for name, _, block in blocks if name == "board.txt")
    (tmp_path / "board.txt").write_text(board, encoding="utf-8")
    commands = re.findall(r"\| `wordindex (.*)` \|$", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert commands
    assert [each for each in commands if run(*shlex.split(each)).returncode] == []


def test_every_command_option_and_export_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    flags = {option.flags[-1] for command in COMMANDS.values() for option in command.options}
    methods = [name for name in vars(wordindex.Index) if not name.startswith("_")]
    names = [*COMMANDS, *flags, *wordindex.__all__, *methods]
    assert [name for name in names if name not in manual] == []
