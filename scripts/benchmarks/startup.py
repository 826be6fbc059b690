"""One query as a whole process, against the least that such a process could cost."""

import sys
from pathlib import Path

from .processes import Command, median_times, wordindex_command
from .report import Row, at_most, row

FLOOR = Command([sys.executable, "-c", "import re, marisa_trie, msgpack"])
FLOOR_NAME = "importing `re`, `marisa_trie`, `msgpack`"
ROUNDS = 41


def query_command(index: Path, *arguments: str) -> Command:
    """The query as a user types it: finding the current index is part of its time."""
    wordindex_command("use", index).run()
    return wordindex_command(*arguments)


def startup_row(title: str, command: Command, factor: float) -> Row:
    ours, floor = median_times([command, FLOOR], ROUNDS)
    return row(f"`wordindex {title}`, whole process", ours, FLOOR_NAME, floor, at_most(factor))
