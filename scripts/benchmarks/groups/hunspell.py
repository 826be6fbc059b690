"""Hunspell dictionaries: whether our forms are the ones that `hunspell` accepts, and their cost."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import wordindex

from ..bench import Bench, program, system_file
from ..commands import Command
from ..figures import Figure

# Debian has no plain Russian list. Dutch and German rely on compounds, which are not generated.
PLAIN_LIST_OF = {
    "en_US": "american-english",
    "fr_FR": "french",
    "es_ES": "spanish",
    "it_IT": "italian",
    "pt_PT": "portuguese",
    "pl_PL": "polish",
    "ru_RU": None,
    "nl": None,
    "de_DE": None,
}
SAMPLE = 20_000


def dictionary(name: str) -> Path:
    return system_file(f"/usr/share/hunspell/{name}.dic")


def sample_of(words: Sequence[str]) -> list[str]:
    """Letters only, as in a default build. `hunspell` would split the others into several words."""
    drawn = random.Random(0).sample(words, min(len(words), 4 * SAMPLE))
    return list(filter(str.isalpha, drawn))[:SAMPLE]


def accepted(bench: Bench, path: Path, words: list[str]) -> list[str]:
    (asked := bench.folder / "asked.txt").write_text("\n".join(words) + "\n", "utf-8")
    arguments = program("hunspell"), "-d", path.with_suffix(""), "-i", "utf-8", "-G"
    right = set(Command(*arguments, stdin=asked, variables={"LC_ALL": "C.UTF-8"}).lines())
    return [word for word in words if word in right]


def agreement(bench: Bench) -> Iterator[Figure]:
    names = list(PLAIN_LIST_OF)[: 1 if bench.quick else None]
    sound, complete = [], []
    for name, path in zip(names, list(map(dictionary, names)), strict=True):
        forms = list(wordindex.read_words(path))
        ours = sample_of(forms)
        sound.append(len(accepted(bench, path, ours)) / len(ours))
        if plain := PLAIN_LIST_OF[name]:
            listed = system_file(f"/usr/share/dict/{plain}").read_text("utf-8").split()
            # An index has no capitals.
            right = {word.lower() for word in accepted(bench, path, sample_of(listed))}
            complete.append(len(right.intersection(map(str.lower, forms))) / len(right))
    yield Figure("Our forms that `hunspell` accepts", min(sound), unit="share")
    yield Figure("Words that it accepts, which we hold", min(complete), unit="share")


def italian_build(bench: Bench) -> Iterator[Figure]:
    (usages,) = bench.turns(bench.build_command(dictionary("it_IT")).usage)
    time, peak = map(median, zip(*usages, strict=True))
    yield Figure("Building `it_IT.dic`, 3.1 million words", time)
    yield Figure("Its peak memory", peak, unit="bytes")


MEASUREMENTS = agreement, italian_build
