"""A puzzle a day in a JSON Lines file, which never repeats one and never rewrites a kept line.

A day's puzzle is that of its date as a seed, but for the puzzles that the file has already. So a
shorter range from the same day is a prefix of a longer one, which makes "it can fill N days" true.
"""

from __future__ import annotations

import json
import os
import re
from collections import deque
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from wordindex.base import Record, query_text, quoted, saving, text_file
from wordindex.errors import QueryError
from wordindex.fold import Folding
from wordindex.games.dice import seed_text
from wordindex.games.grid import read_board
from wordindex.games.puzzles import Puzzle, Recipe
from wordindex.games.puzzles.grid import unturned
from wordindex.games.puzzles.setter import NoPuzzleError, Setter
from wordindex.search import Filters

MAX_DAYS = 40_000
_MAX_BYTES = 512 << 20
_BOM = "\ufeff"
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_READ_ALREADY = saving.Kind("calendar", lambda start, path: True)


class Calendar(Record):
    """What a run did. Dates are ISO text, in order.

    `added` has the puzzle of each day that was set, and `kept` the file's other days. `unsupported`
    has those of them with a word that is now `missing`, or has a tag that rules it out.
    """

    __slots__ = ("added", "kept", "unsupported")

    def __init__(
        self,
        added: dict[str, Puzzle],
        kept: tuple[str, ...],
        unsupported: dict[str, dict[str, str]],
    ) -> None:
        self.added = added
        self.kept = kept
        self.unsupported = unsupported


def calendar(
    recipe: Recipe,
    path: str | os.PathLike[str],
    start: date | str,
    end: date | str,
    redo: date | str | Iterable[date | str],
    seed: str | int | None,
) -> Calendar:
    days = _days(_date("the first day", start), _date("the last day", end))
    several = [redo] if isinstance(redo, str) or not isinstance(redo, Iterable) else redo
    again = {_date("a day to redo", each) for each in several}
    prefix = "" if seed is None else f"{seed_text(seed)} "
    file = _File(path, recipe.kind, recipe.filters)
    if strays := again.difference(days, file.days):
        raise QueryError(
            f"cannot redo {min(strays)}: it is neither in the range nor in {file.name}"
        )

    # The seed of a day that is redone has its old puzzle, so that a second redo does not go back.
    seeds = {
        day: f"{prefix}{file.days[day]['query']} {day}" for day in sorted(again & file.days.keys())
    }
    seeds |= {day: f"{prefix}{day}" for day in days if day not in file.days}
    added: dict[date, Puzzle] = {}
    if seeds:
        saving.check_destination(file.path, None)
        added = _set_days(recipe, seeds, file, days[0], len(days))
    kept = {day: fields for day, fields in sorted(file.days.items()) if day not in added}
    unsupported = _unsupported(recipe.filters, kept)
    if added:
        file.save(added)
    return Calendar(
        {str(day): added[day] for day in sorted(added)}, tuple(map(str, kept)), unsupported
    )


def _date(name: str, given: object) -> date:
    if isinstance(given, date):
        return given.date() if isinstance(given, datetime) else given
    if isinstance(given, str):
        try:
            return date.fromisoformat(given.strip())
        except ValueError:
            pass
    raise QueryError(f"{name} must be a real date, written as 2030-01-31, not {quoted(given)}")


def _days(first: date, last: date) -> list[date]:
    count = (last - first).days + 1
    if count < 1:
        raise QueryError(f"the range of days runs backwards, from {first} to {last}")
    if count > MAX_DAYS:
        raise QueryError(f"{first} to {last} is {count:,} days; the limit is {MAX_DAYS:,}")
    return [first + timedelta(number) for number in range(count)]


def _set_days(
    recipe: Recipe, seeds: dict[date, str], file: _File, first: date, asked: int
) -> dict[date, Puzzle]:
    kind, lexicon = recipe.kind, recipe.filters.lexicon
    taken = {_identity(lexicon.folding, kind, fields["query"]) for fields in file.days.values()}
    puzzles: dict[date, Puzzle] = {}
    for day, seed in seeds.items():
        recipe.filters.deadline.report("setting days", len(puzzles) / len(seeds))
        try:
            puzzles[day] = recipe.set(seed, taken)
        except NoPuzzleError as error:
            filled = (day - first).days
            if day in file.days:
                cause = f"has no other {kind} to redo {day} with"
            else:
                cause = f"can fill {filled:,} day{'s' * (filled != 1)} without a repeat"
                cause += f", up to {day - timedelta(1)}" if filled else ""
                cause += f", and the range has {asked:,}"
            advice = "Use a longer list or looser options" if taken else f"The cause: {error}"
            raise QueryError(
                f"{lexicon.file.name} {cause}. Nothing was written. {advice}"
            ) from None
        taken.add(_identity(lexicon.folding, kind, puzzles[day].query))
    return puzzles


def _identity(folding: Folding, kind: str, query: str) -> str:
    """The same for two puzzles that a player would call the same, as `Setter.is_new` takes it."""
    if kind == "grid":
        try:
            return unturned(read_board(query, folding))
        except QueryError:  # it was set with other letters, so this index cannot repeat it
            return query
    letters = folding.tiles(query)
    if kind == "wordle":
        return letters
    return "".join(sorted(letters if kind == "rack" else set(letters)))


def _unsupported(filters: Filters, kept: dict[date, dict[str, Any]]) -> dict[str, dict[str, str]]:
    """Each day's words that the index lacks or rules out, with the cause."""
    unwanted = Setter(filters, "").rude_tags | (filters.sieve.hide if filters.sieve else set())
    words_of = {day: [*fields["answers"], *fields["bonus"]] for day, fields in kept.items()}
    causes = {}
    for word in filters.deadline.each(sorted(set().union(*words_of.values())), "checking days"):
        entry = filters.lexicon.words.entry(word)
        if entry is None:
            causes[word] = "missing"
        elif tags := unwanted.intersection(entry.tags):
            causes[word] = max(tags)
    return {
        str(day): found
        for day, words in words_of.items()
        if (found := {word: causes[word] for word in words if word in causes})
    }


class _Line(NamedTuple):
    text: str
    ending: str
    day: date | None
    """None for a blank line."""


class _File:
    """A calendar as it was saved: its lines, its encoding, and each day's fields."""

    def __init__(self, path: str | os.PathLike[str], kind: str, filters: Filters) -> None:
        if not isinstance(path, str | os.PathLike):
            raise QueryError(f"a calendar's file is a path, not {quoted(path)}")
        self.path, self.name = query_text("the path", os.fsdecode(path)), text_file.shown(path)
        self._kind, self._data = kind, self._read()
        text, self._encoding = text_file.decode(self._data, self.name)
        self.days: dict[date, dict[str, Any]] = {}
        self._lines: list[_Line] = []
        for number, (line, ending) in enumerate(_LINE.findall(text), 1):
            filters.deadline.check()
            try:
                day = self._read_day(line) if line.strip() else None
            except QueryError as cause:
                raise text_file.line_error(self.name, number, cause) from None
            if line or ending:
                self._lines.append(_Line(line, ending, day))

    def _read(self) -> bytes:
        exists = os.path.isfile(self.path)
        return text_file.read_bytes(self.path, self.name, _MAX_BYTES) if exists else b""

    def _read_day(self, line: str) -> date:
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise QueryError(f"a day is one JSON object on one line, and this is {quoted(line)}")
        for name in ("date", *Puzzle.__slots__):
            if name not in fields:
                raise QueryError(f'it has no "{name}"')
        day = _date('"date"', fields["date"])
        if fields["kind"] != self._kind:
            raise QueryError(
                f"its kind is {quoted(fields['kind'])}, not {self._kind!r}; "
                "give each kind its own file"
            )
        if not query_text('"query"', fields["query"]).strip():
            raise QueryError('its "query" is empty')
        for name in ("answers", "bonus"):
            words = fields[name]
            if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
                raise QueryError(f'"{name}" must be a list of words, not {quoted(words)}')
        if day in self.days:
            first = [each.day for each in self._lines].index(day) + 1
            raise QueryError(f"{day} is on line {first} too; remove one of them")
        self.days[day] = fields
        return day

    def save(self, puzzles: dict[date, Puzzle]) -> None:
        """A new day goes before the first later one, and a day that was redone stays put."""
        usual = next((line.ending for line in self._lines if line.ending), "\n")
        waiting = deque(sorted(puzzles.keys() - self.days.keys()))
        pieces = [_BOM] if self._data.startswith(_BOM.encode(self._encoding)) else []
        for text, ending, day in self._lines:
            while day and waiting and waiting[0] < day:
                pieces += self._written(waiting.popleft(), puzzles), usual
            pieces.append(self._written(day, puzzles) if day in puzzles else text)
            pieces.append(ending or (usual if waiting else ""))
        pieces += (self._written(day, puzzles) + usual for day in waiting)
        if self._read() != self._data:
            raise QueryError(f"{self.name} changed while its days were being set; run this again")
        # JSON reads a lone surrogate's escape as Python writes it.
        data = "".join(pieces).encode(self._encoding, "backslashreplace")
        saving.save(self.path, [data], kind=_READ_ALREADY)

    def _written(self, day: date, puzzles: dict[date, Puzzle]) -> str:
        """With any fields that an editor gave the day."""
        fields = self.days.get(day, {}) | {"date": str(day)} | puzzles[day].to_dict()
        return json.dumps(fields, ensure_ascii=False)
