"""Building an index: its time, its memory and the size of the file."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import wordindex

from ..baselines import fst
from ..bench import ENABLE1, WORDS_ALPHA, Bench, require_same, typical
from ..commands import script
from ..figures import Figure
from .javascript import packed_by_efrt


def against_ducer(bench: Bench, source: Path, profiles: list[str]) -> Iterator[Figure]:
    ducer, variables = bench.peer_package("ducer"), {"PYTHONPATH": str(bench.peer("python"))}
    scripts = [script(fst, source, f"{way}.fst", way, variables=variables) for way in fst.WAYS]
    builds = [bench.build_command(source, profile) for profile in profiles]
    usages = bench.turns(*(command.usage for command in scripts + builds))
    plain, tuned, *times = typical([[usage.seconds for usage in side] for side in usages])
    plain_peak, _, *peaks = (median(usage.peak_bytes for usage in side) for side in usages)

    words = [key.decode() for key in ducer.Set(Path("plain.fst").read_bytes())]
    for profile, time, peak in zip(profiles, times, peaks, strict=True):
        require_words(bench.index_path(source, profile), words)
        yield Figure(f"Building `{profile}`", time, "plain ducer script", plain)
        yield Figure(f"Building `{profile}`", time, "tuned ducer script", tuned)
        yield Figure(f"Peak memory, `{profile}`", peak, "plain ducer script", plain_peak, "bytes")


def require_words(path: Path, words: list[str]) -> None:
    with wordindex.open(path) as index:
        require_same(f"the words of {path.name}", sorted(index), words)


def against_gzip(bench: Bench, source: Path, profile: str) -> Figure:
    if not (path := bench.index_path(source, profile)).exists():
        bench.build_command(source, profile).run()
    words = sorted({word for word in source.read_text("utf-8").lower().split() if word.isalpha()})
    require_words(path, words)
    gzipped = len(gzip.compress("".join(f"{word}\n" for word in words).encode(), 9))
    return Figure(f"`{profile}` file, {source.stem}", path.stat().st_size, "gzip", gzipped, "bytes")


def build(bench: Bench) -> Iterator[Figure]:
    return against_ducer(bench, bench.data_file(WORDS_ALPHA), ["full"])


def profile_sizes(bench: Bench) -> Iterator[Figure]:
    for profile in ("full", "words", "check", "compact"):
        yield against_gzip(bench, bench.data_file(WORDS_ALPHA), profile)


def against_efrt(bench: Bench) -> Iterator[Figure]:
    theirs = len(gzip.compress(packed_by_efrt(bench).read_bytes(), 9))
    ours = bench.index(ENABLE1, "compact").stat().st_size
    yield Figure("`compact` file, enable1", ours, "efrt, gzipped", theirs, "bytes")


def builtin_size(bench: Bench) -> Iterator[Figure]:
    report = wordindex.build(wordindex.open(), bench.folder / "builtin.widx", profile="compact")
    yield Figure("`compact` file, built-in list", report.size, unit="bytes")


MEASUREMENTS = build, profile_sizes, against_efrt, builtin_size
