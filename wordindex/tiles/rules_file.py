"""Reads and checks a rules file. The shipped rules never come this way at run time."""

import math
import re
import tomllib
import unicodedata
from contextlib import suppress
from typing import Any

from wordindex.base import MAX_LETTERS, quoted
from wordindex.base.text_file import decode, read_bytes, shown
from wordindex.errors import QueryError, WordListError
from wordindex.fold import DOTLESS_LANGUAGES, Folding
from wordindex.fold.languages import GEMINATE_L, language_of
from wordindex.fold.unicode import is_letter
from wordindex.tiles.shipped import SHIPPED
from wordindex.tiles.tile_set import MAX_RACK, MAX_TILE_KINDS

MAX_SIDE = 26
_MAX_FILE = 1 << 20
_MAX_SCORE = 2**30
_MAX_VALUE = 1000
_NUMBERS = {
    "rack_size": range(1, MAX_RACK + 1),
    "bonus": range(100_001),
    "blanks": range(101),
    "bag_to_exchange": range(1, 100_001),
}
_KEYS = (*_NUMBERS, "board", "start", "tiles", "ending", "lang", "fold_accents")


def read_rules_file(path: str) -> dict[str, Any]:
    name, advice = f"the rules {shown(path)}", f". Give a TOML file, or one of {', '.join(SHIPPED)}"
    return parse_rules(read_bytes(path, name, _MAX_FILE, advice), name)


def parse_rules(data: bytes, name: str) -> dict[str, Any]:
    text, _ = decode(data, name)
    try:
        return _checked(tomllib.loads(text))
    except QueryError as error:
        raise QueryError(f"{name} are broken: {error}") from None
    except (ValueError, RecursionError) as error:
        raise QueryError(f"{name} are not TOML: {error}") from None


def _checked(given: dict[str, Any]) -> dict[str, Any]:
    for key in given:
        if key not in _KEYS:
            raise QueryError(f"{quoted(key)} is no key; the keys are {', '.join(_KEYS)}")
    facts = dict(given)
    for key, allowed in _NUMBERS.items():
        if key in given:
            _number(key, given[key], allowed)
    if given.get("ending", "tournament") not in ("tournament", "wwf"):
        raise QueryError('ending must be "tournament" or "wwf"')
    if "lang" in given:
        facts["lang"] = _language(given["lang"])
    folds = given.get("fold_accents", False)
    if not isinstance(folds, bool) and folds != "advised":
        raise QueryError('fold_accents must be true, false or "advised"')
    if "board" in given:
        facts["board"] = _board(given["board"])
    if "tiles" in given:
        facts["tiles"] = _tiles(given["tiles"], facts.get("lang"))
    full = SHIPPED["en"] | facts
    if "start" in given:
        facts["start"] = _start(given["start"], full["board"])
    _check_scores_fit(full)
    return facts


def _number(key: str, value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        limits = f"{allowed[0]} to {allowed[-1]:,}"
        raise QueryError(f"{key} must be a whole number from {limits}, not {value!r:.40}")
    return value


def _language(given: object) -> str | None:
    if isinstance(given, str):
        with suppress(WordListError):
            return language_of(given)
    raise QueryError(f'lang must be a code in quotes, such as "tr", not {given!r:.40}')


def _board(given: object) -> list[str]:
    lines = given.splitlines() if isinstance(given, str) else given
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise QueryError("board must be text, with one line for each row")
    rows = [line.upper().split() for line in lines if line.strip()]
    if not rows or max(len(rows), len(rows[0])) > MAX_SIDE:
        raise QueryError(f"board must have from 1 to {MAX_SIDE} rows and columns")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise QueryError(
                f"board row {number} has {len(row)} squares, but row 1 has {len(rows[0])}"
            )
        for square in row:
            if not re.fullmatch(r"\.|[1-9][LW]", square):
                raise QueryError(
                    f"board row {number} has {square!r:.40}; a square is . or a premium such as "
                    "2L or 3W, with spaces between squares"
                )
    return [" ".join(row) for row in rows]


def _start(given: object, board: list[str]) -> list[int]:
    found = re.fullmatch(r"([1-9][0-9]?)([A-Z])", given.upper()) if isinstance(given, str) else None
    if found:
        row, column = int(found[1]) - 1, ord(found[2]) - ord("A")
        if row < len(board) and column < len(board[0].split()):
            return [row, column]
    raise QueryError(f'start must be a square of the board, such as "8H", not {given!r:.40}')


def _tiles(given: object, language: str | None) -> list[list[Any]]:
    if not isinstance(given, dict) or not 0 < len(given) <= MAX_TILE_KINDS:
        raise QueryError(f"tiles must be a table of 1 to {MAX_TILE_KINDS} tiles")
    tiles: list[list[Any]] = []
    keys: dict[str, str] = {}
    folding = Folding(dotless_i=language in DOTLESS_LANGUAGES)
    for written, entry in given.items():
        if len(written) > MAX_LETTERS:
            raise QueryError(f"the tile {quoted(written)} is longer than any word")
        key = f"tiles.{written if written.isprintable() else repr(written)}"
        dotted = written.replace("i", "İ") if folding.dotless_i else written
        tile = unicodedata.normalize("NFC", dotted.upper() if written.islower() else written)
        if not tile or not (all(map(is_letter, tile)) or tile.lower() == GEMINATE_L):
            raise QueryError(f"{key} is not named with letters; blanks are counted by `blanks`")
        first = keys.setdefault(folding.spell(tile), key)
        if first != key:
            raise QueryError(f"{first} and {key} name the same letter")
        fields = entry if isinstance(entry, dict) else {"value": entry}
        if "value" not in fields or fields.keys() - {"value", "count"}:
            raise QueryError(f"{key} must be a value, or {{ value = 1, count = 9 }}")
        value = _number(key, fields["value"], range(_MAX_VALUE + 1))
        tiles.append([tile, value, _number(f"{key}.count", fields.get("count", 1), range(1001))])
    return tiles


def _check_scores_fit(facts: dict[str, Any]) -> None:
    """The move generator scores in 32 bits."""
    rows = [row.split() for row in facts["board"]]
    highest = max(value for _, value, _ in facts["tiles"])
    for line in (*rows, *zip(*rows, strict=True)):
        factors = sorted(int(square[0]) for square in line if square.endswith("W"))
        word = math.prod(factors[-facts["rack_size"] :])
        if (word + 9 * facts["rack_size"]) * 9 * MAX_SIDE * highest > _MAX_SCORE:
            raise QueryError("board has so many word premiums in a line that scores overflow")
