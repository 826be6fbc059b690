"""What the tiles kept after a move are worth: shipped values, a file's, or an estimate."""

from __future__ import annotations

import os

from wordindex.errors import QueryError
from wordindex.tiles.leave_terms import BALANCES, COPIES, COUNTS, KINDS, PAIRS
from wordindex.tiles.rules import LEARNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from wordindex.tiles.rules import Ruleset

    LeavesChoice: TypeAlias = "str | os.PathLike[str] | None"

_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "leaves")
_MOST_REMEMBERED = 16
_MOST_FILES_REMEMBERED = 2
_by_name: dict[tuple[str | None, Ruleset], Leaves] = {}
_by_file: dict[tuple[object, ...], Leaves] = {}


class Leaves:
    """Values in thousandths of a point: a hash table's, or else the `terms` of `leave_terms.py`."""

    def __init__(
        self,
        name: str,
        terms: bytes,
        vowels: int,
        *,
        table: bytes = b"",
        estimated: bool = False,
    ) -> None:
        self.name, self.terms, self.vowels, self.estimated = name, terms, vowels, estimated
        self.table = table

    def value(self, leave: bytes) -> int:
        """`leave` has tile numbers in rising order."""
        if not leave:
            return 0
        if self.table:
            from wordindex.tiles.leave_hash_kernel import value_in

            return value_in(self.table, leave, self._sum_of_terms(leave))
        return self._sum_of_terms(leave)

    def _sum_of_terms(self, leave: bytes) -> int:
        terms = memoryview(self.terms).cast("i")
        kinds = sorted(set(leave))
        total = 0
        for place, tile in enumerate(kinds):
            for copy in range(leave.count(tile)):
                total += terms[tile * COPIES + min(copy, COPIES - 1)]
            for lower in kinds[:place]:
                total += terms[PAIRS + lower * KINDS + tile]
        vowels = sum(self.vowels >> tile & 1 for tile in leave)
        return total + terms[BALANCES + vowels * COUNTS + len(leave) - leave.count(0) - vowels]


def choose_leaves(choice: LeavesChoice, rules: Ruleset) -> Leaves:
    """A shipped name or a file. With no choice, the rules' own values, or else an estimate."""
    if choice is None or (isinstance(choice, str) and (choice := _name_or_path(choice)) in LEARNT):
        leaves = _by_name.get((choice, rules))
        if leaves is None:
            if len(_by_name) >= _MOST_REMEMBERED:
                _by_name.clear()
            leaves = _by_name[choice, rules] = _shipped_or_estimated(choice, rules)
        return leaves
    if not isinstance(choice, str | os.PathLike):
        raise QueryError(f"leaves are a name or a path, not {type(choice).__name__}")
    return _from_file(os.fsdecode(choice), rules)


def _name_or_path(choice: str) -> str:
    return choice.lower() if choice.lower() in LEARNT else choice


def _shipped_or_estimated(name: str | None, rules: Ruleset) -> Leaves:
    name = name or rules.learnt_as
    if name is None:
        from wordindex.tiles.leave_estimate import estimate

        return Leaves("an estimate", *estimate(rules), estimated=True)
    return _read(os.path.join(_FOLDER, f"{name}.leaves"), name, rules)


def _from_file(path: str, rules: Ruleset) -> Leaves:
    try:
        status = os.stat(path)
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None
    key = path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, rules
    leaves = _by_file.get(key)
    if leaves is None:
        if len(_by_file) >= _MOST_FILES_REMEMBERED:  # MAGPIE's table takes 22 MB
            _by_file.clear()
        leaves = _by_file[key] = _read(path, path, rules)
    return leaves


def _read(path: str, name: str, rules: Ruleset) -> Leaves:
    from wordindex.tiles.leave_file import MAX_BYTES, require_small

    try:
        with open(path, "rb") as file:
            require_small(os.fstat(file.fileno()).st_size, name)
            data = b""  # a pipe has no size, so the reading is bounded too
            while len(data) <= MAX_BYTES and (more := file.read(max(4 * len(data), 1 << 15))):
                data += more
    except OSError as error:
        raise _unreadable(name, error) from None
    return parse_leaves(data, name, rules)


def parse_leaves(data: bytes, name: str, rules: Ruleset) -> Leaves:
    from wordindex.tiles.leave_file import decode, parse_terms, starts_with_terms

    text = decode(data, name)
    if starts_with_terms(data):
        return Leaves(name, *parse_terms(text, name, rules))
    from wordindex.tiles.leave_table import parse_table

    table, usual = parse_table(text, name, rules), choose_leaves(None, rules)
    return Leaves(name, usual.terms, usual.vowels, table=table)


def _unreadable(path: str, error: Exception) -> QueryError:
    from wordindex.tiles.leave_file import shown

    return QueryError(
        f"cannot read the leaves {shown(path)}: {getattr(error, 'strerror', error)}. "
        f"Give a file from `learn`, a CSV of leave,value, or one of {', '.join(LEARNT)}"
    )
