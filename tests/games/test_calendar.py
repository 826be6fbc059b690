"""A calendar never repeats, and never changes a line that it was not asked to."""

import json
import os
import re
from datetime import date, datetime, timedelta

import pytest
from places import GOLDEN

import wordindex
from wordindex import QueryError

WORDS = (GOLDEN / "puzzle_words.txt").read_text("utf-8").split()
SECRETS = ["apple", "brick", "cloud", "dream", "eagle", "flame", "grape", "house"]
KINDS = ["hunt", "rack", "bee", "grid", "wordle"]


def day(number):
    return str(date(2030, 1, 1) + timedelta(number - 1))


def span(first, last):
    return {"start": day(first), "end": day(last)}


def days_in(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def essence(kind, query):
    if kind != "grid":
        return query if kind == "wordle" else "".join(sorted(query))
    rows, views = query.split("/"), set()
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        views |= {tuple(rows), tuple(rows[::-1])}
    return frozenset(views)


@pytest.fixture(scope="module")
def index(make_index):
    return make_index(WORDS)


@pytest.fixture(scope="module")
def secrets(make_index):
    return make_index(SECRETS)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "days.jsonl"


@pytest.mark.parametrize("kind", KINDS)
def test_two_years_of_the_built_in_list(builtin, path, kind):
    builtin.calendar(kind, path, **span(1, 365))
    builtin.calendar(kind, path, **span(366, 730))
    days = days_in(path)
    assert [each["date"] for each in days] == [day(number) for number in range(1, 731)]
    assert len({essence(kind, each["query"]) for each in days}) == 730


def test_a_day_is_the_puzzle_of_its_date(index, path, tmp_path):
    options = {"size": 5, "min_words": 2, "sort": "alpha"}
    first = index.calendar(
        "rack", path, start=date(2030, 1, 1), end=datetime(2030, 1, 1), **options
    )
    puzzle = index.puzzle("rack", seed=day(1), **options)
    assert days_in(path) == [{"date": day(1)} | puzzle.to_dict()]
    assert first.to_dict() == {"added": {day(1): puzzle.to_dict()}, "kept": [], "unsupported": {}}

    assert index.calendar("rack", path, **span(1, 9), **options).kept == (day(1),)
    index.calendar("rack", tmp_path / "at once", **span(1, 9), **options)
    index.calendar("rack", tmp_path / "seeded", **span(1, 9), **options, seed="mine")
    assert days_in(path) == days_in(tmp_path / "at once") != days_in(tmp_path / "seeded")


@pytest.mark.parametrize(
    ("kind", "words", "options", "most"),
    [
        ("wordle", [*SECRETS, "lemon", "melon", "cats"], {}, 10),
        ("rack", ["planets", "platens", "kitchen", "thicken", "letters", "plane"], {}, 3),
        ("rack", ["planets", "plane", "kitchen", "thick", "letters"], {"min_words": 2}, 2),
        ("hunt", ["plane", "panel", "appeal", "planet", "house", "cat"], {}, 2),
        ("bee", ["planets", "pleasant", "kitchen", "plane"], {}, 2),
        ("grid", ["aab", "abb"], {"size": 2}, 4),
        ("bee", ["cat"], {}, 0),
    ],
)
def test_the_days_that_it_can_fill(make_index, path, monkeypatch, kind, words, options, most):
    monkeypatch.setattr("wordindex.games.puzzles._CALENDAR_GRID_WORK", 200_000)
    index = make_index(words)
    with pytest.raises(QueryError, match=r"can fill \d+ day") as refusal:
        index.calendar(kind, path, **span(1, 30), **options)
    filled = int(re.search(r"can fill (\d+)", str(refusal.value))[1])
    assert filled == most or (kind == "grid" and 0 < filled < most)
    assert not path.exists()
    if filled:
        index.calendar(kind, path, **span(1, filled), **options)
        assert len({essence(kind, each["query"]) for each in days_in(path)}) == filled
    with pytest.raises(QueryError, match=f"can fill {filled} day"):
        index.calendar(kind, path, **span(1, filled + 1), **options)


def test_it_keeps_to_tagged_secrets(make_index, path):
    index = make_index(SECRETS, tags={"answers": SECRETS[:3]})
    with pytest.raises(QueryError, match="can fill 3 days without a repeat, up to 2030-01-03"):
        index.calendar("wordle", path, **span(1, 4))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_as_an_editor_saved_it(secrets, path, encoding, ending):
    def line(number, word):
        return (
            f'{{ "note": "é\u2028", "kind":"wordle", "date":"{day(number)}", '
            f'"query":"{word}", "answers":["{word}"], "bonus":[] }} '
        )

    kept = [line(2, "APPLE"), "", line(20, "brick"), "  ", line(4, "cloud")]
    path.write_bytes(ending.join(kept).encode(encoding))
    made = secrets.calendar("wordle", path, **span(1, 6), redo=day(4))
    assert list(made.added) == [day(number) for number in (1, 3, 4, 5, 6)]
    assert sorted(each.query for each in made.added.values()) == SECRETS[3:]
    assert (made.kept, made.unsupported) == ((day(2), day(20)), {})

    lines = path.read_bytes().decode(encoding).split(ending)
    assert ending.join(lines).encode(encoding) == path.read_bytes()
    assert [lines[at] for at in (1, 2, 6, 7)] == kept[:4]
    assert [json.loads(lines[at])["date"] for at in (0, 3, 4, 5, 8)] == list(
        map(day, (1, 3, 5, 6, 4))
    )
    assert json.loads(lines[8])["note"] == "é\u2028"


def test_a_last_line_without_its_ending(secrets, path):
    secrets.calendar("wordle", path, **span(1, 1))
    path.write_bytes(before := path.read_bytes().rstrip())
    secrets.calendar("wordle", path, **span(1, 1))
    assert path.read_bytes() == before
    secrets.calendar("wordle", path, **span(2, 2))
    assert path.read_bytes().startswith(before + b"\n{")


def test_redo(make_index, path):
    index = make_index(SECRETS[:3])
    index.calendar("wordle", path, **span(1, 2))
    before = days_in(path)
    index.calendar("wordle", path, **span(1, 2), redo=[date(2030, 1, 2)])
    assert days_in(path)[0] == before[0]
    assert days_in(path)[1]["query"] not in [each["query"] for each in before]
    index.calendar("wordle", path, **span(1, 3))
    with pytest.raises(QueryError, match="no other wordle to redo 2030-01-02"):
        index.calendar("wordle", path, **span(1, 3), redo=day(2))


def test_days_that_the_index_no_longer_supports(make_index, secrets, path):
    made = secrets.calendar("wordle", path, **span(1, 8))
    day_of, before = {each.query: at for at, each in made.added.items()}, path.read_bytes()
    tags = {"offensive": ["brick"], "adult": ["cloud"], "stale": ["dream"]}
    again = make_index(SECRETS[1:], tags=tags).calendar("wordle", path, **span(1, 2), hide="stale")
    causes = {"apple": "missing", "brick": "offensive", "cloud": "adult", "dream": "stale"}
    assert again.unsupported == {day_of[word]: {word: cause} for word, cause in causes.items()}
    assert path.read_bytes() == before


GOOD = {"date": day(2), "kind": "wordle", "query": "apple", "answers": ["apple"], "bonus": []}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (json.dumps(GOOD)[:-9], "one JSON object"),
        ("[]", "one JSON object"),
        pytest.param("[" * 100_000, "one JSON object", id="deep"),
        ("{}", 'no "date"'),
        (GOOD | {"date": "2030-02-30"}, "a real date"),
        (GOOD | {"date": day(1)}, "on line 1 too"),
        (GOOD | {"kind": "bee"}, "its kind is 'bee', not 'wordle'"),
        (GOOD | {"query": 7}, "must be a str"),
        (GOOD | {"query": ""}, "is empty"),
        (GOOD | {"answers": "apple"}, "a list of words"),
        ("caf\xe9", "not Unicode"),
    ],
)
def test_a_bad_line(secrets, path, line, cause):
    text = line if isinstance(line, str) else json.dumps(line)
    path.write_bytes(before := f"{json.dumps(GOOD | {'date': day(1)})}\n\n{text}".encode("latin-1"))
    with pytest.raises(QueryError, match=f"line 3: .*{cause}"):
        secrets.calendar("wordle", path, **span(1, 4))
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (span(2, 1), "runs backwards"),
        ({"start": "01/02/2030"}, "written as 2030-01-31"),
        ({"end": "9999-12-31"}, "the limit is 40,000"),
        ({"redo": day(9)}, "neither in the range nor in"),
        ({"redo": 9}, "a real date"),
        ({"limit": 3}, "no limit"),
    ],
)
def test_bad_options(secrets, path, options, cause):
    with pytest.raises(QueryError, match=cause):
        secrets.calendar("wordle", path, **span(1, 2) | options)


def test_an_unfinished_run_loses_nothing(secrets, path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    secrets.calendar("wordle", path, **span(1, 2))
    before = path.read_bytes()
    with pytest.raises(wordindex.QueryTimeoutError):
        secrets.calendar("wordle", path, **span(1, 4), timeout=0)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupt)
        secrets.calendar("wordle", path, **span(1, 4), redo=day(1))
    assert (path.read_bytes(), os.listdir(path.parent)) == (before, [path.name])

    def edit(*_):
        path.write_bytes(before + b"\n")

    with pytest.raises(QueryError, match="changed while"):
        secrets.calendar("wordle", path, **span(1, 4), progress=edit)
    assert path.read_bytes() == before + b"\n"
