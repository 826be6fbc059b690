"""Building: time, memory and file size, and how they grow with a very large list."""

import shutil
import statistics
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import wordindex

from .baselines import fst, trie
from .errors import UnavailableError, require_same
from .processes import Command, Usage, process_times, script, wordindex_command
from .report import FASTER, SHARE_ONLY, Row, at_most, duration, row, size, size_under
from .startup import ROUNDS
from .timing import typical_times
from .workspace import WORDS_ALPHA, Workspace

SIZE_LIMITS = {"full": 4.5, "words": 3, "check": 0.3}
LETTERS = "maine"


def build_time(space: Workspace) -> Iterator[Row]:
    source = space.data_file(WORDS_ALPHA)
    ours, base = process_times([space.build_command(source), script(trie, source)], rounds=3)
    work = f"`wordindex build {WORDS_ALPHA}`, whole process"
    yield row(work, ours, "a script that builds a dict trie", base, at_most(6))


def against_ducer(space: Workspace, source: Path, rounds: int) -> Iterator[Row]:
    if not find_spec("ducer"):
        raise UnavailableError("`ducer` is not installed")
    ways = {
        "plain": ("a script with `ducer`", at_most(2.5)),
        "tuned": ("the same, tuned", SHARE_ONLY),
    }
    sides = [space.build_command(source), *(script(fst, source, "words.fst", way) for way in ways)]
    ours, *bases = typical_times([side.run for side in sides], rounds)
    for base, (name, target) in zip(bases, ways.values(), strict=True):
        yield row(f"`wordindex build {source.name}`, whole process", ours, name, base, target)


def english_against_ducer(space: Workspace) -> Iterator[Row]:
    return against_ducer(space, space.data_file(WORDS_ALPHA), rounds=5)


def polish_against_ducer(space: Workspace) -> Iterator[Row]:
    return against_ducer(space, polish_list(space), rounds=3)


def file_sizes(space: Workspace) -> Iterator[Row]:
    words = space.words(WORDS_ALPHA)
    list_size = space.data_file(WORDS_ALPHA).stat().st_size
    for profile, factor in SIZE_LIMITS.items():
        path = space.index(WORDS_ALPHA, profile)
        with wordindex.open(path) as index:
            require_same(f"the words of the {profile} profile", sorted(index), words)
        work = f"file size, `{profile}`"
        yield row(work, path.stat().st_size, "the list", list_size, at_most(factor), size)


def polish_list(space: Workspace) -> Path:
    if not space.polish.is_file():
        raise UnavailableError("no list at `--polish`")
    return space.polish


def require_all_words(index_path: Path, source: Path) -> None:
    with source.open(encoding="utf-8") as lines, wordindex.open(index_path) as index:
        expected = {word.lower() for word in map(str.strip, lines) if word.isalpha()}
        require_same(f"the number of words in {source.name}", len(index), len(expected))


def polish_build(space: Workspace) -> Iterator[Row]:
    polish, english = polish_list(space), space.data_file(WORDS_ALPHA)
    # The long build runs once, between two runs of the short one.
    before, large, after = (space.build_command(s).usage() for s in (english, polish, english))
    require_all_words(space.index_path(polish), polish)
    small = Usage(statistics.fmean([before.seconds, after.seconds]), after.peak_bytes)
    yield from scaling_rows(large, polish.stat().st_size, small, english.stat().st_size)


def scaling_rows(large: Usage, large_size: int, small: Usage, small_size: int) -> Iterator[Row]:
    work = f"Polish build ({duration(large.seconds)}), time a byte of input"
    ours, base = large.seconds / large_size, small.seconds / small_size
    yield row(work, ours, WORDS_ALPHA, base, at_most(1.5))

    work = "Polish build, peak memory a byte of input"
    ours, base = large.peak_bytes / large_size, small.peak_bytes / small_size
    yield row(work, ours, WORDS_ALPHA, base, at_most(1.5), "{:.1f} bytes".format)

    work = "Polish build, peak memory"
    yield row(work, large.peak_bytes, WORDS_ALPHA, small.peak_bytes, size_under(1200), size)


def polish_hunt(space: Workspace) -> Iterator[Row]:
    source = polish_list(space)
    if not shutil.which("grep"):
        raise UnavailableError("no `grep`")
    english = wordindex_command("hunt", LETTERS, "-i", space.index(WORDS_ALPHA))
    polish = wordindex_command("hunt", LETTERS, "-i", space.index_path(source))
    # The letters are ASCII, so grep may use the C locale, its fastest.
    grep = Command(["grep", "-xiE", f"[{LETTERS}]+", source], variables={"LC_ALL": "C"})
    work = f"`wordindex hunt {LETTERS}` in Polish, whole process"
    require_same(work, sorted(polish.lines()), sorted({line.lower() for line in grep.lines()}))

    ours, base = process_times([polish, english], ROUNDS)
    yield row(work, ours, WORDS_ALPHA, base, at_most(1.3))
    ours, base = process_times([polish, grep], rounds=7)
    yield row("the same", ours, "`grep -x`", base, FASTER)


def large_list(space: Workspace) -> Iterator[Row]:
    yield from polish_build(space)
    yield from polish_hunt(space)


MEASUREMENTS = {
    "`wordindex build`, whole process": build_time,
    "`wordindex build`, against `ducer`": english_against_ducer,
    "file sizes": file_sizes,
    "the Polish list": large_list,
    "the Polish list, against `ducer`": polish_against_ducer,
}
