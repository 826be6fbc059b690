"""`puzzle`, `calendar`, `levels` and `marks`, piped and on a terminal."""

import json
import re

import pytest
from test_cli_terminal import Terminal

import wordindex

COMMON = ["planet", "plane", "plant", "plate", "petal", "late", "lane", "pant", "tan"]


@pytest.fixture(autouse=True)
def index(tmp_path, monkeypatch):
    wordindex.build([*COMMON, "platen"], tmp_path / "small.widx", tags={"common": COMMON})
    monkeypatch.setenv("WORDINDEX_INDEX", str(tmp_path / "small.widx"))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "1")
    return wordindex.open(tmp_path / "small.widx")


@pytest.fixture
def screen(tmp_path):
    def read(*words):
        terminal = Terminal(words, tmp_path)
        try:
            return terminal.read()
        finally:
            terminal.close()

    return read


def test_piped_it_gives_the_query_or_the_answers(run, index):
    puzzle = index.puzzle("rack", seed=7)
    assert run("puzzle", "rack", "--seed", 7).stdout == f"{puzzle.query}\n"
    assert run("puzzle", "rack", "--seed", 7, "--answers").stdout.split() == list(puzzle.answers)
    assert run("puzzle", "rack", "--seed", 7, "--count").stdout == "9\n"


def test_json_has_everything_and_a_seed_that_gives_it_again(run, index):
    (result,) = json.loads(run("puzzle", "rack", "--json").stdout)["results"]
    puzzle = index.puzzle("rack", seed=result.pop("seed"))
    assert result == {
        "kind": "rack",
        "query": puzzle.query,
        "answers": list(puzzle.answers),
        "bonus": ["platen"],
    }


@pytest.mark.parametrize(("words", "counts"), [("2", {2}), ("3-4", {3, 4}), ("8-", {8, 9})])
def test_ranges(run, words, counts):
    assert int(run("puzzle", "grid", "--seed", 1, "--words", words, "--count").stdout) in counts


@pytest.mark.parametrize(
    ("words", "message"),
    [("many", "takes a range"), ("1-2-3", "takes a range"), ("40-50", "the nearest had 9")],
)
def test_bad_ranges(run, words, message):
    done = run("puzzle", "rack", "--words", words)
    assert (done.returncode, done.stdout, message in done.stderr) == (2, "", True)


def test_a_terminal_shows_no_answer_until_asked(screen):
    shown = screen("puzzle", "bee", "--size", "6")
    assert re.match(r"  \[[A-Z]\](  [A-Z]){5}\n", shown)
    assert "planet" not in shown
    hint = re.search(r"Add (--seed \d+ --answers) to see", shown)[1]
    revealed = screen("puzzle", "bee", "--size", "6", *hint.split())
    assert revealed.splitlines()[0] == shown.splitlines()[0]
    assert "planet" in revealed


def test_a_terminal_hides_the_wordle_and_draws_the_grid(screen, index):
    shown = screen("puzzle", "wordle", "--seed", "1")
    assert shown.startswith("  _  _  _  _  _\n")
    assert index.puzzle("wordle", seed=1).query not in shown
    rows = screen("puzzle", "grid", "--seed", "1", "--words", "1-").splitlines()[:4]
    board = "/".join(rows).replace(" ", "").lower()
    assert board == index.puzzle("grid", seed=1, min_words=1).query


def test_marks(run, screen):
    assert run("marks", "speed", "erase").stdout == "y-yy-\n"
    assert json.loads(run("marks", "at", "it", "--json").stdout)["results"] == [
        {"guess": "at", "answer": "it", "marks": "-g"}
    ]
    assert run("marks", "-", "it", input="at\nti\n").stdout == "at\t-g\n\nti\tyy\n\n"
    assert run("marks", "at", "cat").returncode == 2
    assert [line.split() for line in screen("marks", "at", "it").splitlines()] == [
        ["a", "t"],
        ["-", "g"],
    ]


def test_a_batch_of_seeds(run, index):
    done = run("puzzle", "rack", "--seed", "-", input="a\r\n7\n")
    queries = [index.puzzle("rack", seed=seed).query for seed in "a7"]
    assert done.stdout == "a\t{}\n\n7\t{}\n\n".format(*queries)
    lines = run("puzzle", "rack", "--seed=-", "--json", input="a\n7\n").stdout.splitlines()
    assert [json.loads(line)["results"][0]["query"] for line in lines] == queries
    assert run("puzzle", "-", "--seed", "a", input="rack\n").stdout == f"rack\t{queries[0]}\n\n"
    assert "only once" in run("puzzle", "-", "--seed", "-").stderr


def test_a_calendar(run, tmp_path):
    words = ["calendar", "wordle", "days", "--from", "2030-01-01", "--to"]
    assert run(*words, "2030-01-02").stdout == "days: set 2 days, kept 0\n"
    made = json.loads(run(*words, "2030-01-03", "--json").stdout)
    days = list(map(json.loads, (tmp_path / "days").read_text().splitlines()))
    assert (made["results"], made["kept"]) == (days[2:], ["2030-01-01", "2030-01-02"])

    wordindex.build(["house", days[1]["query"], days[2]["query"]], tmp_path / "new.widx")
    done = run(*words, "2030-01-03", "-i", "new.widx")
    assert (done.returncode, done.stdout) == (0, "days: set 0 days, kept 3\n")
    assert f"2030-01-01 is kept, but in this index {days[0]['query']!r} is missing" in done.stderr
    done = run(*words, "2030-01-03", "-i", "new.widx", "--redo", "2030-01-01", "--answers")
    assert (done.stdout, done.stderr) == ("2030-01-01\thouse\thouse\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("calendar wordle days --from 2030-01-01", "needs its days"),
        ("calendar wordle - --from 2030-01-01 --to 2030-01-02", "no batch"),
        ("calendar wordle . --from 2030-01-01 --to 2030-01-02", "a folder"),
        ("calendar wordle small.widx --from 2030-01-01 --to 2030-01-02", "line 1"),
        ("levels many", "such as 200"),
    ],
)
def test_what_cannot_be_set(run, words, cause):
    done = run(*words.split())
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_levels(run, screen, index):
    levels = index.levels(2, seed=7)
    made = json.loads(run("levels", 2, "--seed", 7, "--json").stdout)
    assert made == {"query": "2", "results": [each.to_dict() for each in levels], "seed": "7"}
    assert [line.split("\t") for line in run("levels", 2, "--seed", 7).stdout.splitlines()] == [
        [each.query, "/".join(each.rows), " ".join(each.answers), " ".join(each.bonus)]
        for each in levels
    ]
    shown = screen("levels", "2", "--seed", "7")
    assert f"Level 2  {' '.join(levels[1].query.upper())}" in shown
    assert all(" ".join(row.upper()) in shown for row in levels[1].rows)
