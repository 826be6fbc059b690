"""Answers fit the terminal, with the best and most familiar words in view."""

import re
from itertools import product

import pytest
from test_cli_terminal import EMPTY_BOARD, small_index  # noqa: F401

import wordindex
from wordindex.cli.terminal.style import width_of

pytestmark = pytest.mark.usefixtures("small_index")

SIZES = [(80, 24), (120, 40)]
MADE_UP = ["".join(letters) for n in (3, 4, 5) for letters in product("aeimn", repeat=n)]
COMMON = ["name", "mean", "mine", "main", "nine", "anime", "mania", "inane", "men", "aim", "anemia"]
OFFENSIVE = ["meanie", "mamma"]
WORDS = sorted({*MADE_UP, *COMMON, *OFFENSIVE, "enamine"})
DECENT = [word for word in WORDS if word not in OFFENSIVE]
GRID = "anem/nmia/eain/mnea"
POSITION = f"{EMPTY_BOARD} MEANIEM/"
MORE = re.compile(r"([\d,]+) more; --limit 0 shows them all")
STEPS = dict(zip("↖↑↗←→↙↓↘", (s for s in product((-1, 0, 1), repeat=2) if any(s)), strict=True))


@pytest.fixture(scope="module")
def indexes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screens")
    weights = dict.fromkeys(WORDS, 1) | {word: 99 - n for n, word in enumerate(OFFENSIVE + COMMON)}
    tags = {"common": COMMON, "offensive": OFFENSIVE, "real": COMMON + OFFENSIVE}
    wordindex.build(weights, folder / "tagged.widx", tags=tags)
    wordindex.build(WORDS, folder / "bare.widx")
    wordindex.build(map("".join, product("日本語学生", repeat=4)), folder / "wide.widx")
    return folder


@pytest.fixture
def show(screen, indexes):
    def lines(*words, size=SIZES[0], index="tagged"):
        path = str(indexes / f"{index}.widx")
        return screen(*words, "-i", path, width=size[0], height=size[1]).splitlines()

    return lines


def listed(lines):
    known = set(WORDS)
    return [word for word in re.findall("[a-z]+", "\n".join(lines).lower()) if word in known]


def more(lines):
    return int(MORE.search(" ".join(lines))[1].replace(",", ""))


def held_back(lines):
    found = re.search(r"(\d+) offensive held back", " ".join(lines))
    return int(found[1]) if found else 0


def assert_fits(lines, size):
    """With a row for the command above, and one for the prompt below."""
    assert sum(-(-width_of(line) // size[0]) or 1 for line in lines) <= size[1] - 2


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "query",
    [
        ["hunt", "maine"],
        ["rack", "mean???"],
        ["anagram", "?????"],
        ["bee", "maine"],
        ["match", "*"],
        ["complete", ""],
        ["wordle", "zzzzz:-----"],
        ["suggest", "mame"],
        ["grid", GRID],
    ],
    ids=lambda query: query[0],
)
def test_an_answer_fits_and_counts_the_rest(show, run, indexes, query, size):
    lines = show(*query, size=size)
    assert_fits(lines, size)
    assert max(map(width_of, lines)) <= size[0]
    shown = listed(lines)
    every = run(*query, "--limit", "0", "-i", str(indexes / "tagged.widx")).stdout.split()
    assert len(set(shown)) == len(shown) == len(set(every) - set(OFFENSIVE)) - more(lines)
    assert held_back(lines) == len(set(every) & set(OFFENSIVE))
    assert not set(shown) & set(OFFENSIVE)
    if query[0] != "suggest" and (query[0], size) != ("grid", (80, 24)):
        assert set(COMMON) & set(every) <= set(shown)


def test_the_longest_word_stays_though_it_is_rare(show):
    assert listed(show("hunt", "maine"))[:3] == ["enamine", "anemia", "anime"]


def test_rare_words_are_dimmed(show, monkeypatch):
    monkeypatch.delenv("NO_COLOR")
    text = "\n".join(show("complete", "nam"))
    assert "\x1b[2mnama\x1b[0m" in text
    assert text.startswith("  name ")


def test_a_limit_is_obeyed(show):
    assert sorted(listed(show("hunt", "maine", "--limit", "0"))) == DECENT
    lines = show("complete", "", "--limit", "500")
    assert (len(listed(lines)), held_back(lines)) == (498, 2)
    assert lines[-2] == "the first 500 words (tagged.widx)"


@pytest.mark.parametrize("limit", [[], ["--limit", "0"], ["--limit", "3"]])
@pytest.mark.parametrize(
    "query",
    [
        ["hunt", "maine", "--sort", "common"],
        ["rack", "meanie"],
        ["anagram", "meanie"],
        ["anagram", "meanieaim", "--words", "2", "--only", "real"],
        ["bee", "maine", "--sort", "common"],
        ["match", "m*"],
        ["complete", "ma"],
        ["wordle", "mamme:gggg-"],
        ["grid", "mea/ein"],
        ["boxed", "m/e/a/n/i"],
    ],
    ids=lambda query: query[0],
)
def test_no_limit_brings_an_offensive_word_to_a_terminal(show, run, indexes, query, limit):
    lines = show(*query, *limit)
    assert not set(listed(lines)) & set(OFFENSIVE)
    piped = run(*query, *limit, "-i", indexes / "tagged.widx").stdout.splitlines()
    assert held_back(lines) == sum(not set(OFFENSIVE).isdisjoint(each.split()) for each in piped)
    assert held_back(lines) or (query[0], limit) == ("boxed", ["--limit", "3"])


def test_a_hook_that_makes_an_offensive_word_is_held_back(show):
    lines = show("hooks", "meani")
    assert (lines[2].split(), held_back(lines)) == (["back", "none"], 1)


def test_a_long_answer_counts_its_offensive_words_too(screen, tmp_path):
    words = list(map("".join, product("aeimn", repeat=6)))
    wordindex.build(words, tmp_path / "long.widx", tags={"offensive": words[::100]})
    assert held_back(screen("match", "*", "-i", "long.widx").splitlines()) == 157


def test_a_sort_is_obeyed(show):
    shown = listed(show("hunt", "maine", "--sort", "alpha"))
    assert shown == DECENT[: len(shown)]
    assert len(shown) > 50


def test_offensive_words_are_counted_and_shown_when_asked_for(show):
    assert show("match", "mamma") == [
        "1 word (tagged.widx)",
        "1 offensive held back; --only offensive shows them",
    ]
    assert listed(show("hunt", "maine", "--only", "offensive")) == OFFENSIVE


def test_an_index_without_tags_shows_its_longest_words(show):
    lines = show("hunt", "maine", index="bare")
    assert_fits(lines, SIZES[0])
    assert listed(lines)[:3] == ["enamine", "anemia", "meanie"]
    assert len(listed(lines)) + more(lines) == len(WORDS)


@pytest.mark.parametrize("query", [["hunt", "日本語学生"], ["grid", "日本語/学生日/本語学"]])
def test_wide_letters_fit(show, query):
    lines = show(*query, index="wide")
    assert_fits(lines, SIZES[0])
    assert max(map(width_of, lines)) <= 80
    assert more(lines) > 0


@pytest.mark.parametrize("size", [(1, 1), (12, 5), (30, 12), (0, 0)])
@pytest.mark.parametrize("query", [["hunt", "maine"], ["grid", GRID]])
def test_a_tiny_terminal_still_gets_the_best_word(show, query, size):
    lines = show(*query, size=size)
    assert "anemia" in listed(lines) or "enamine" in listed(lines)
    assert more(lines) > 0


@pytest.mark.parametrize("size", SIZES)
def test_phrases_fit_with_the_familiar_first(show, run, indexes, size):
    query = ["anagram", "meanmine", "--words", "2"]
    lines = show(*query, size=size)
    assert_fits(lines, size)
    assert set(lines[0].split()) <= set(COMMON)
    count = int(run(*query, "--count", "-i", str(indexes / "tagged.widx")).stdout)
    assert len(lines) - 2 + more(lines) == count


def test_endless_phrases_end(screen):
    lines = screen("anagram", "?" * 60, "--words", "60").splitlines()
    assert re.fullmatch("at least " + MORE.pattern, lines[-1])


@pytest.mark.parametrize("size", [*SIZES, (66, 24)])
def test_moves_keep_the_whole_board_in_view(show, run, indexes, size):
    lines = show("moves", POSITION, size=size)
    assert_fits(lines, size)
    assert [line[:2] for line in lines[1:16]] == [f"{row:>2}" for row in range(1, 16)]
    assert "MEANIE" not in "".join(lines)
    count = int(run("moves", POSITION, "--count", "-i", str(indexes / "tagged.widx")).stdout)
    assert sum("  leaves" in line for line in lines) == count - more(lines) == 10


def test_a_rack_after_a_board_file_points_to_the_option(run, indexes):
    done = run("moves", "board.txt", "jaxtie?", "-i", str(indexes / "bare.widx"))
    assert done.returncode == 2
    assert "moves board.txt --rack 'jaxtie?'" in done.stderr


def followed(board):
    """The word that a small board spells, from its bracket along its arrows and over crossings."""

    def sign(y, x):
        return board[y][x : x + 1] if 0 <= y < len(board) and x >= 0 else ""

    y, x = next((y, row.index("[") + 1) for y, row in enumerate(board) if "[" in row)
    word, back = board[y][x], None
    while ways := [
        step
        for arrow, step in STEPS.items()
        if sign(y + step[0], x + 2 * step[1]) in (arrow, "╳") and step != back
    ]:
        ((down, across),) = ways
        y, x, back = y + 2 * down, x + 4 * across, (-down, -across)
        word += board[y][x]
    return word.lower()


def small_boards(lines):
    for band in "\n".join(lines).split("\n\n"):
        if "│" in band:
            for title, *board in zip(*(row.split("│") for row in band.split("\n")), strict=True):
                yield title.split()[0], board


def test_a_path_that_crosses_itself_can_be_followed(show):
    lines = show("grid", "me/an", "--min", "4", index="bare", size=(120, 40))
    boards = list(small_boards(lines))
    assert sum("╳" in "".join(board) for _, board in boards) == 8
    assert [followed(board) for _, board in boards] == [word for word, _ in boards]
    assert "straight over ╳" in lines[-2]
    assert "╳" not in "".join(show("grid", "me/an", "--match", "name"))


@pytest.mark.parametrize(("size", "least"), [((80, 24), 10), ((120, 40), 21)])
def test_each_small_board_spells_its_word(show, size, least):
    boards = list(small_boards(show("grid", GRID, size=size)))
    words = [word for word, _ in boards]
    assert [followed(board) for _, board in boards] == words
    assert len(words) == least
    assert words[:2] == ["anemia", "anime"]


def test_several_paths(show, run, indexes):
    query = ["grid", "me/an", "--path", "name", "--path", "MEAN", "--path", "zoo", "--path", "Name"]
    assert show(*query) == [
        "  name 1   │  mean 1",
        "  M3 →  E4 │  M1 →  E2",
        "  ↑        │     ↙",
        "  A2 ←  N1 │  A3 →  N4",
        "",
        "2 words, 2 points (tagged.widx)",
        "zoo is not among the board's words (tagged.widx)",
    ]
    piped = run(*query, "-i", str(indexes / "tagged.widx"))
    assert piped.stdout == "name\t1,1 1,0 0,0 0,1\nmean\t0,0 0,1 1,0 1,1\n"


def test_suggestions_say_how_they_are_ranked_and_that_there_are_more(show):
    lines = show("wordle", "zzzz:----", "--suggest")
    figures = list(map(float, re.findall(r"leaves +([\d.]+)", "".join(lines))))
    assert figures != sorted(figures)
    assert lines[-3].startswith("best first, by what a guess reveals")
    assert lines[-2:] == [
        "the best 10 suggestions, 625 words possible (tagged.widx)",
        "--limit N shows more",
    ]
    assert "best first" not in "".join(show("wordle", "mamma:g----", "--suggest", index="bare"))


def test_suggestions_are_cut_to_a_short_window(show):
    lines = show("wordle", "mamma:g----", "--suggest", size=(80, 12))
    assert_fits(lines, (80, 12))
    assert sum("leaves" in line for line in lines) + more(lines) == 10


def test_the_last_word_left_is_the_only_suggestion(show):
    assert show(
        "wordle", "anima:gggg-", "animi:gggg-", "animm:gggg-", "animn:gggg-", "--suggest"
    ) == [
        "  anime  leaves 1.00 on average  could be the answer",
        "",
        "1 suggestion, 1 word possible (tagged.widx)",
    ]


@pytest.mark.parametrize(
    "query",
    [
        ["wordle", "mamma:g----", "--suggest"],
        ["grid", GRID],
        ["bee", "maine", "--hints"],
        ["check", "anemiaa", "enaminee"],
        ["judge", EMPTY_BOARD, "8H meanie", "--rack", "MEANIEM"],
        ["moves", POSITION],
        ["puzzle", "rack", "--size", "5", "--words", "1-", "--seed", "1"],
    ],
    ids=lambda query: query[0],
)
def test_a_narrow_window_breaks_no_word(show, query):
    assert max(map(width_of, show(*query, size=(42, 30)))) <= 42


def test_a_hint_stays_in_view_above_a_full_screen(show):
    lines = show("grid", "anem", "nmia", "eain", "mneq")
    assert lines[0].startswith("Hint")
    assert_fits(lines, SIZES[0])
    assert more(lines) > 0


def test_offensive_moves_leave_no_gap_in_the_best_ten(show):
    lines = show("moves", f"{EMPTY_BOARD} MAMMAZZ/")
    assert "MAMMA " not in "".join(lines)
    assert sum("  leaves" in line for line in lines) == 10


@pytest.mark.parametrize("limit", [(), ("--limit", "1"), ("--limit", "0")])
def test_a_move_with_an_offensive_cross_word_is_held_back(screen, tmp_path, limit):
    wordindex.build(["cat", "cats", "so", "to"], tmp_path / "a.widx", tags={"offensive": ["cats"]})
    board = EMPTY_BOARD.replace("15/" * 8, "15/" * 7 + "7CAT5/") + " SO/"
    query = "moves", board, "-i", str(tmp_path / "a.widx"), *limit
    text = screen(*query)
    assert "J8 (T)O" in text
    assert "K8 SO" not in text
    assert "(CAT)S" not in text
    assert "2 offensive held back" in text
    assert "8H (CAT)S" in screen(*query, "--only", "offensive")


def test_a_puzzle_s_answers_are_all_shown_by_length(show, run, indexes):
    query = ["puzzle", "hunt", "--words", "1-", "--seed", "1", "--answers"]
    lines = show(*query)
    answers = run(*query, "-i", str(indexes / "tagged.widx")).stdout.split()
    assert lines[2:4] == ["len", "  6  anemia"]
    assert listed(lines[1:]) == answers
