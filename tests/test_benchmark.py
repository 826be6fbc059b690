"""The benchmark's bookkeeping: the tables that it writes, and its comparison of two runs."""

import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module("benchmarks.figures")


def test_each_group_has_its_table_in_the_manual():
    groups = [path.stem for path in ROOT.glob("scripts/benchmarks/groups/[a-z]*.py")]
    page = (ROOT / "docs" / "benchmarks.md").read_text("utf-8")
    assert sorted(re.findall(r"<!-- (\w+) -->\n\| Work", page)) == sorted(groups)


def test_writing_replaces_only_the_groups_table(figures, tmp_path):
    page = tmp_path / "page.md"
    page.write_text("<!-- a -->\nold\n<!-- /a -->\n<!-- b -->\nkept\n<!-- /b -->\n")
    figures.replace_table(page, "a", figures.table([figures.Figure("x", 0.002, "peer", 0.008)]))
    assert page.read_text().splitlines()[3:] == [
        "| x | 2 ms | peer: 8 ms | 4.0x as fast |",
        *("<!-- /a -->", "<!-- b -->", "kept", "<!-- /b -->"),
    ]


@pytest.mark.parametrize(
    ("unit", "ours", "theirs", "worse"),
    [
        ("seconds", 1.04, 1, 0),
        ("seconds", 1.06, 1, 1),
        ("seconds", 1.3, 1.3, 0),  # the machine was slower
        ("bytes", 1.3, 1.3, 1),
        ("share", 0.9, 1, 1),
        ("share", 1.1, 1, 0),
    ],
)
def test_comparing_two_saved_runs(figures, tmp_path, unit, ours, theirs, worse):
    paths = tmp_path / "old.json", tmp_path / "new.json"
    figures.save(paths[0], "", {"group": [figures.Figure("x", 1, "peer", 1, unit)]})
    figures.save(paths[1], "", {"group": [figures.Figure("x", ours, "peer", theirs, unit)]})
    assert figures.compare(*map(figures.load, paths))[1] == worse
