"""Queries as people type them, and messages in their words."""

import re

import pytest

import wordindex
from wordindex.cli import dispatch, main, typer_app
from wordindex.cli.declarations import MODULES

WORDS = ["name", "nine", "none", "mean", "men", "amine", "main", "mine", "mane", "lane", "llama"]
PYTHON = re.compile(
    r"Python|Errno|Value error|\b(str|int|tuple|None|True|False)\b|[a-z]_[a-z]|[a-z]=|>=|\(\)"
)


@pytest.fixture
def say(tmp_path, monkeypatch, capsys):
    wordindex.build(WORDS, tmp_path / "small.widx", digraphs="ll")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDINDEX_INDEX", "small.widx")

    def say_line(line):
        status = main(line.split() if isinstance(line, str) else line)
        return status, *capsys.readouterr()

    return say_line


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("hunt M A I N E", "hunt maine"),
        ("hunt M, A, --min 4 I, N, E", "hunt maine --min 4"),
        ("hunt ll am", "hunt llam"),
        ("rack M A I N E", "rack maine"),
        ("scramble mai ??", "rack mai??"),
        ("anagram m e a n", "anagram mean"),
        ("anagram me an", "anagram mean"),
        ("bee i mane", "bee imane"),
        ("bee I M A N E", "bee imane"),
        ("grid nam ine one", "grid nam/ine/one"),
        ("wordle name:GBBG", "wordle name:g--g"),
        ("wordle name 2002", "wordle name:g--g"),
        ("wordle name: 🟩⬜⬜🟩", "wordle name:g--g"),
        ("wordle --limit 2 lane --gg", "wordle lane:--gg --limit 2"),
        ("wordle lane --gg mine -ggg", "wordle lane:--gg mine:-ggg"),
    ],
)
def test_a_loose_form_answers_as_the_plain_one(say, typed, plain):
    assert say(typed) == say(plain)
    assert say(plain)[0] == 0


def test_both_parsers_take_spaced_letters():
    words = ["hunt", "a", "b", "--min", "2", "c"]
    assert dispatch.parse_without_typer(words) == typer_app.parse(words)
    assert dispatch.parse_without_typer(words).arguments == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("command", "line", "plain"),
    [("grid", "nam ine one", "nam/ine/one"), ("wordle", "lane --gg mine 0222", "mine:-ggg")],
)
def test_loose_forms_in_a_batch_and_a_script(say, run, command, line, plain):
    words = say([command, plain])[1]
    assert words
    assert say([command, line])[1] == words
    assert run(command, "-", input=line).stdout.replace(f"{line}\t", "") == words + "\n"
    assert run("shell", input=f"{command} {line}").stdout == words


def test_a_script_remembers_no_guess(say, run):
    done = run("shell", input="lane bbgg\nlane -ggg\nundo\nm e n\n")
    assert (done.stdout, done.stderr) == ("mine\nnine\nnone\nmane\nmen\n", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hunt maine texas", "look like two"),
        ("hunt oatr ihps htnr enei", "use grid"),
        ("bee mane i", "centre"),
        ("hunt a -", "- stands for"),
        ("wordle name:b-gg", "mixed"),
        ("wordle name:gxgg", "'x' is no mark"),
        ("wordle name nine", "has no marks"),
        ("hunt a --limit x", "a whole number"),
        ("hunt a --limit -1", "a whole number"),
        ("hunt a --sort size", "not one of"),
        ("anagram amen --words 0", "one word at least"),
        ("wordhunt nam ine one", "Did you mean 'grid --scoring wordhunt'?"),
        ("Spelling-Bee imane", "Did you mean 'bee'?"),
        ("anagarm mean", "Did you mean 'anagram'?"),
        ("help match", "Try: wordindex match --help"),
        ("version", "Try: wordindex --version"),
        ("yrrow", "The game comes first"),
        ("ladder name to nine", "wordindex ladder cold warm"),
        ("anagram", "wordindex anagram listen"),
        ("match n _ . e", "wordindex match 'n?.e'"),
        ("match 12 5 12 e", "wordindex match 121e"),
        ("match small.widx other.widx", "Your shell put file names in its place"),
        ("judge b.txt -UV --rack UVW", "wordindex judge b.txt --rack UVW -- -UV"),
        ("judge b.txt -- -UV --rack UVW", "put --rack before it"),
        ("judge 8D NAME", "The board comes before the move"),
        ("moves AEINRST", "moves --rack 'AEINRST'"),
        ("moves game.gcg", "wordindex review game.gcg"),
        ("moves b.txt --rack A E I", "--rack AEI"),
        ("use small", "Did you mean small.widx?"),
        ("hunt a -i builtin", "Did you mean @builtin?"),
        ("moves abc/def --rack a", "15 rows"),
        (f"build small.widx -o x.widx --keep-letters {'x' * 2000}", "letters to keep"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause_in_a_player_s_words(say, line, cause):
    status, output, message = say(line)
    assert (status, output) == (2, "")
    assert cause in message
    assert not PYTHON.search(message)


def test_an_index_named_without_its_folder_is_pointed_out(say, tmp_path):
    (tmp_path / "build").mkdir()
    wordindex.build(WORDS, tmp_path / "build/french.widx")
    for line in ("use french", "hunt a -i french.widx"):
        status, _, message = say(line)
        assert (status, "Did you mean build/french.widx?" in message) == (2, True)


@pytest.mark.parametrize("name", MODULES)
def test_help_shows_no_python_types(say, name):
    status, text, _ = say([name, "--help"])
    assert status == 0
    assert not re.search(r"\b(str|int)\b[]>]|x>=", text)


def test_an_unreadable_pointer_is_told_plainly(say, tmp_path, monkeypatch):
    monkeypatch.delenv("WORDINDEX_INDEX")
    (tmp_path / "config/wordindex/current").mkdir(parents=True)
    for line in ("hunt a", "use --builtin"):
        status, _, message = say(line)
        assert (status, "Errno" in message) == (2, False)
