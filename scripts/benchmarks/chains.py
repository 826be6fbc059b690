"""`ladder`, `boxed` and `hooks` on the built-in list."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import wordindex

from . import inputs
from .baselines.chains import Chains, Cost
from .processes import process_times, wordindex_command
from .report import Row, at_most, row, times_faster
from .startup import ROUNDS
from .timing import race_queries
from .workspace import Workspace

PAIRS, BOXES = 100, 30
SIDES, SIDE = 4, 3


def costs(index: wordindex.Index) -> dict[str, Cost]:
    return {
        entry.word: ("offensive" in entry.tags, "common" not in entry.tags, entry.rank or 0)
        for entry in map(index.entry, index)
        if entry
    }


def pairs(index: wordindex.Index) -> list[list[str]]:
    chance, words = inputs.generator("ladders"), [index.match("?" * size) for size in (4, 5, 6)]
    return [chance.sample(chance.choice(words), 2) for _ in range(PAIRS)]


def boxes(index: wordindex.Index) -> list[str]:
    """As a setter makes them: two common words, whose letters are dealt until the sides suit."""
    chance, words = inputs.generator("boxes"), index.complete("", only="common", min_length=5)
    found: list[str] = []
    while len(found) < BOXES:
        first, second = chance.sample(words, 2)
        letters = sorted(set(first + second))
        if first[-1] != second[0] or len(letters) != SIDES * SIDE:
            continue
        for _ in range(200):
            chance.shuffle(letters)
            side = {letter: place // SIDE for place, letter in enumerate(letters)}
            if all(side[a] != side[b] for a, b in pairwise(first + second[1:])):
                starts = range(0, len(letters), SIDE)
                found.append("/".join("".join(letters[n : n + SIDE]) for n in starts))
                break
    return found


def in_process(_: Workspace) -> Iterator[Row]:
    with wordindex.open() as index:
        plain = Chains(costs(index))
        work = f"`index.ladder`, {PAIRS} random pairs of 4 to 6 letters"
        sides = [lambda ends: index.ladder(*ends), lambda ends: plain.ladder(*ends)]
        ours, base = race_queries(work, sides, pairs(index), rounds=3)
        yield row(work, ours, "breadth-first search of a wildcard dict", base, times_faster(3))
        work = f"`index.boxed`, two-word solutions of {BOXES} boxes"
        solvers = [partial(index.boxed, max_words=2), plain.boxed]
        ours, base = race_queries(work, solvers, boxes(index), rounds=3)
        yield row(work, ours, "plain Python, list in RAM", base, times_faster(20))


def processes(_: Workspace) -> Iterator[Row]:
    calls = ["hunt maine", "ladder cold warm", "boxed rme/wcl/tgk/api", "hooks are"]
    commands = [wordindex_command(*call.split(), "-i", "@builtin") for call in calls]
    hunt, *others = process_times(commands, ROUNDS)
    for call, ours in zip(calls[1:], others, strict=True):
        yield row(f"`wordindex {call}`, whole process", ours, "`wordindex hunt`", hunt, at_most(2))


MEASUREMENTS = {"`ladder` and `boxed`": in_process, "whole processes": processes}
