"""The rules of a tile game: its board, its tiles, its rack and its bonus."""

from __future__ import annotations

import os

from wordindex.errors import QueryError
from wordindex.lazy import lazy
from wordindex.scrabble.shipped import SHIPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypeAlias

    from wordindex.scrabble.tiles import TileSet

    RulesChoice: TypeAlias = "Rules | str | os.PathLike[str] | None"

DEFAULT = "en"
_shipped: dict[str, Rules] = {}


class Rules:
    """What `read_rules` gives. Treat it as read-only.

    `board` holds rows of squares such as "." or "3W"; `start` is the (row, column) that the first
    move covers; `values` gives each tile's points; `bag` is all the tiles, with "?" for a blank.
    """

    def __init__(self, name: str, facts: Mapping[str, Any]) -> None:
        """`facts` are a checked rules file. Where it is silent, English Scrabble's hold."""
        self._facts = facts
        full = SHIPPED[DEFAULT] | dict(facts)
        self.name = name
        self.rack_size: int = full["rack_size"]
        self.bonus: int = full["bonus"]
        self.board = tuple(tuple(row.split()) for row in full["board"])
        middle = len(self.board) // 2, len(self.board[0]) // 2
        self.start: tuple[int, int] = tuple(facts.get("start", middle))
        self.values: dict[str, int] = {tile: value for tile, value, _ in full["tiles"]}
        tiles = (tile for tile, _, count in full["tiles"] for _ in range(count))
        self.bag: tuple[str, ...] = (*tiles, *"?" * full["blanks"])
        self._language: str | None = facts.get("lang")
        self._folds_accents: bool = facts.get("fold_accents", False)

    @lazy
    def _tiles(self) -> TileSet:
        from wordindex.scrabble.tiles import TileSet

        return TileSet(self.name, self.values, self._language)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (self.name, self._facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._facts == other._facts

    def __hash__(self) -> int:
        return hash((self.rack_size, self.bonus, len(self.values)))

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def read_rules(source: str | os.PathLike[str] = DEFAULT) -> Rules:
    """The shipped rules of this name (en, de, es, fr, pl), or those in a TOML file."""
    if isinstance(source, str) and (name := source.lower()) in SHIPPED:
        if name not in _shipped:
            _shipped[name] = Rules(name, SHIPPED[name])
        return _shipped[name]
    if not isinstance(source, str | os.PathLike):
        raise QueryError(f"rules are a name, a path or Rules, not {type(source).__name__}")
    from wordindex.scrabble.rules_file import read_rules_file

    return Rules(os.fsdecode(source), read_rules_file(os.fsdecode(source)))


def choose_rules(choice: RulesChoice, language: str | None) -> Rules:
    """With no choice, the rules of the index's language, or else English."""
    if choice is None:
        return read_rules(language if language in SHIPPED else DEFAULT)
    return choice if isinstance(choice, Rules) else read_rules(choice)
