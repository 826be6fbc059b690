"""Building from the command line, and which index a query then asks."""

import gzip
import json
import os
import subprocess
import sys

import pytest

import wordindex


@pytest.fixture(autouse=True)
def lists(tmp_path):
    (tmp_path / "pets.txt").write_text("# mine\ncat\nDog\ndog\ncat's\n")
    (tmp_path / "farm.txt").write_text("cow\nhen\n")


def words(run, *options, **more):
    return run("complete", "", *options, **more).stdout.split()


def test_build_reports_and_makes_the_index_current(run, tmp_path):
    done = run("build", "pets.txt")
    assert (done.stdout, done.returncode) == ("", 0)
    assert "Kept 2 words, merged 1 repeat" in done.stderr
    assert '"cat\'s" on line 5' in done.stderr
    assert os.path.join("build", "pets.widx") in done.stderr
    assert "current index" in done.stderr
    assert words(run, cwd=tmp_path.parent) == ["cat", "dog"]


def test_an_output_changes_nothing_else(run, tmp_path):
    run("build", "pets.txt")
    assert run("build", "farm.txt", "-o", "farm.widx", "--quiet").stderr == ""
    assert words(run) == ["cat", "dog"]
    assert os.listdir(tmp_path / "build") == ["pets.widx"]


def test_the_option_beats_the_variable_which_beats_the_current_index(run, monkeypatch, tmp_path):
    run("build", "pets.txt")
    run("build", "farm.txt", "-o", "farm.widx")
    monkeypatch.setenv("WORDINDEX_INDEX", "farm.widx")
    assert words(run) == ["cow", "hen"]
    assert words(run, "-i", "build/pets.widx") == ["cat", "dog"]
    assert "WORDINDEX_INDEX is set" in run("use", "build/pets.widx").stderr


def test_use(run, tmp_path):
    run("build", "farm.txt", "-o", "farm.widx")
    assert run("use", "farm.widx").returncode == 0
    assert run("use", "pets.txt").returncode == 2
    assert run("use").stdout == f"{tmp_path / 'farm.widx'}\n"
    assert run("use", "--builtin").returncode == 0
    assert run("use").stdout == "built-in English\n"


def test_the_built_in_list_has_one_name_everywhere(run, monkeypatch):
    run("build", "pets.txt")
    assert run("check", "zebra").returncode == 1
    assert run("check", "zebra", "-i", "@builtin").returncode == 0
    assert run("use", "@builtin").returncode == 0
    assert run("use").stdout == "built-in English\n"
    monkeypatch.setenv("WORDINDEX_INDEX", "@builtin")
    assert run("check", "zebra").returncode == 0


def test_the_report_counts_the_words_tagged(run, tmp_path):
    (tmp_path / "some.txt").write_text("cat\nzebra\n")
    assert "Tagged 1 word wild\n" in run("build", "pets.txt", "--tag", "wild=some.txt").stderr


def test_a_missing_current_index_is_never_a_silent_switch(run, tmp_path):
    run("build", "pets.txt")
    (tmp_path / "build" / "pets.widx").unlink()
    done = run("hunt", "cat")
    assert (done.stdout, done.returncode) == ("", 2)
    assert "pets.widx" in done.stderr
    assert "wordindex use --builtin" in done.stderr


def test_several_lists_standard_input_and_exclusions(run, tmp_path):
    (tmp_path / "no.txt").write_text("HEN\n")
    run(
        "build",
        "pets.txt",
        "-",
        "farm.txt",
        "--exclude",
        "no.txt",
        "--max",
        "3",
        input="ox\nyaks\n",
    )
    assert words(run) == ["cat", "cow", "dog", "ox"]


def test_a_packed_list_gives_its_bare_name(run, tmp_path):
    (tmp_path / "en.v2.txt.gz").write_bytes(gzip.compress(b"ox\n"))
    run("build", "en.v2.txt.gz")
    assert os.listdir(tmp_path / "build") == ["en.v2.widx"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.txt", "missing.txt"),
        ("-", "-o"),
        ("pets.txt out.widx", "-o out.widx"),
        ("pets.txt -o pets.txt", "is the input"),
        ("pets.txt -o farm.txt", "is no index"),
        ("pets.txt -o nowhere/x.widx", "nowhere"),
        ("pets.txt --min 9", "no usable words in pets.txt"),
        ("pets.txt --lang english!", "language code"),
    ],
)
def test_a_refused_build_leaves_everything_as_it_was(run, tmp_path, arguments, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = run("build", *arguments.split(), input="ox\n")
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_info_and_verify(run, tmp_path, compiled):
    run(
        "build",
        "pets.txt",
        "-o",
        "x.widx",
        "--lang",
        "es",
        "--digraphs",
        "ch",
        "--profile",
        "words",
    )
    text = run("info", "-i", "x.widx").stdout
    assert "options: --lang es --digraphs ch\n" in text
    assert f"kernels: {'compiled' if compiled else 'interpreted'}\n" in text
    about = json.loads(run("info", "x.widx", "--json").stdout)
    assert (about["words"], about["profile"]) == (2, "words")
    assert run("verify", "x.widx").returncode == 0
    data = (tmp_path / "x.widx").read_bytes()
    (tmp_path / "x.widx").write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    done = run("verify", "x.widx")
    assert (done.returncode, "damaged" in done.stderr) == (2, True)


def test_repeated_digraphs_add_up(run):
    run("build", "pets.txt", "--digraphs", "ch,ll", "--digraphs", "rr")
    assert "--digraphs ch,ll,rr" in run("info").stdout


def test_a_turkish_list_without_its_language_gets_a_warning(run):
    build = ("build", "-", "-o", "x.widx", "--quiet")
    assert "--lang tr" in run(*build, input="İzmir\n").stderr
    assert run(*build, "--lang", "tr", input="İzmir\n").stderr == ""


def test_a_word_list_given_as_an_index_suggests_build(run):
    assert "wordindex build pets.txt" in run("hunt", "cat", "-i", "pets.txt").stderr


def test_the_library_ignores_the_current_index(run, monkeypatch):
    run("build", "pets.txt")
    monkeypatch.setattr("wordindex.builtin.open_builtin", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        wordindex.open()


def test_a_python_without_lzma_reads_other_lists(tmp_path):
    (tmp_path / "list.xz").write_bytes(b"\xfd7zXZ\0")
    script = (
        "import sys; sys.modules['_lzma'] = sys.modules['_bz2'] = None;"
        "from wordindex.cli import main;"
        "print(*(main(['build', name, '-o', 'x.widx']) for name in ('farm.txt', 'list.xz')))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"0", b"2"]
    assert b"list.xz needs lzma" in done.stderr


def test_one_file_gives_a_wordle_its_guesses_and_its_answers(run, tmp_path):
    (tmp_path / "w.js").write_text('const ANSWERS = ["cigar"], GUESSES = ["aahed"];')
    done = run("build", "w.js:GUESSES", "w.js:ANSWERS", "--tag", "answers=w.js:ANSWERS", "-q")
    assert done.stderr == ""
    assert os.listdir(tmp_path / "build") == ["w.widx"]
    assert (words(run), words(run, "--only", "answers")) == (["aahed", "cigar"], ["cigar"])


def test_of_several_lists_a_warning_names_its_own(run, tmp_path):
    (tmp_path / "w.js").write_text('const a = ["cow"], b = ["emu"];')
    assert run("build", "w.js", "-q").stderr.startswith("warning: All the lists are taken")
    for lists in ["farm.txt", "w.js"], ["farm.txt", "--exclude", "w.js"]:
        (warning,) = run("build", *lists, "-q").stderr.splitlines()
        assert warning.startswith("warning: w.js: All the lists are taken")


def test_a_second_block_list_is_not_added_unnoticed(run, tmp_path):
    (tmp_path / "a.txt").write_text("cow\n")
    (tmp_path / "b.txt").write_text("emu\n")
    done = run("build", "farm.txt", "--exclude", "a.txt", "b.txt", "-q")
    assert (done.returncode, "takes one list, so b.txt is unclear" in done.stderr) == (2, True)
    assert "takes one list" not in run("build", "--exclude", "a.txt", "farm.txt", "-q").stderr


@pytest.mark.parametrize("given", ["farm.txt", "farm.widx", "counts.csv"])
@pytest.mark.parametrize("column", ["tr", "3"])
def test_the_column_of_definitions_may_be_a_sources(given, column, run, tmp_path):
    wordindex.build(["cow", "hen"], tmp_path / "farm.widx")
    (tmp_path / "counts.csv").write_text("word,count\ncow,3\nhen,9\n")
    (tmp_path / "gloss.csv").write_text("word,es,tr\ncow,una vaca,bir inek\nhen,un ave,bir tavuk\n")
    sources = "--annotate", "counts.csv", "--annotate", "gloss.csv:word"
    done = run("build", given, *sources, "--definition-column", column, "-o", "y.widx", "-q")
    assert (done.stderr, done.returncode) == ("", 0)
    with wordindex.open(tmp_path / "y.widx") as index:
        assert (index.entry("hen").rank, index.entry("hen").definition) == (1, "bir tavuk")


def test_the_column_of_definitions_is_first_the_lists_own(run, tmp_path):
    (tmp_path / "own.csv").write_text("word,meaning,note\ncow,a big beast,it moos\nhen,a bird,\n")
    (tmp_path / "more.csv").write_text("word,meaning,tr\nhen,it lays eggs,bir tavuk\n")
    build = "build", "own.csv", "--annotate", "more.csv", "-o", "y.widx", "--definition-column"
    assert "own.csv has no column named 'tr'" in run(*build, "tr").stderr
    assert run(*build, "note").returncode == 0
    with wordindex.open(tmp_path / "y.widx") as index:
        assert [index.entry(word).definition for word in index] == ["it moos", "it lays eggs"]


@pytest.mark.parametrize(("name", "remedy"), [("Spanish", "give es"), ("elvish", "give one such")])
def test_a_language_s_name_is_told_its_code(run, name, remedy):
    assert f"is no language code; {remedy}" in run("build", "farm.txt", "--lang", name).stderr


@pytest.mark.parametrize(("file", "column"), [("sheet", "Word"), ("sheet.csv", "en.GB")])
def test_a_column_is_no_part_of_the_name_of_the_index(run, tmp_path, file, column):
    (tmp_path / file).write_text(f"{column},Other\ncat,dog\ncow,pig\n")
    assert run("build", f"{file}:{column}", "--format", "csv").returncode == 0
    assert [path.name for path in (tmp_path / "build").glob("*.widx")] == ["sheet.widx"]


@pytest.mark.parametrize("option", ["--exclude=", "--annotate=", "--tag=rare="])
def test_a_side_list_is_not_told_to_use_the_main_lists_encoding(run, tmp_path, option):
    (tmp_path / "old.txt").write_bytes("café\nnoir\n".encode("cp1252"))
    done = run("build", "old.txt", "--encoding", "cp1252", f"{option}old.txt", "-o", "x.widx")
    assert done.returncode == 2
    assert "line 1. Save it as UTF-8; --encoding is for the lists to build from" in done.stderr
