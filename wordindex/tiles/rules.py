"""The rules of a tile game: its board, its tiles, its rack and its bonus."""

from __future__ import annotations

import os

from wordindex.base.arguments import query_text
from wordindex.base.lazy import lazy
from wordindex.errors import QueryError
from wordindex.tiles.shipped import SHIPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, TypeAlias

    from wordindex.tiles.tile_set import TileSet

    RulesChoice: TypeAlias = "Rules | str | os.PathLike[str] | None"

DEFAULT = "en"
SUPER = "super"
SUPER_SIDE = len(SHIPPED[SUPER]["board"])
LEARNT = ("en", "wwf", "de", "es", "fr")
"""The shipped rules that have values in data/leaves."""
SCORELESS_TO_END = 6
"""So many turns in a row without a score end a tournament game."""
_shipped: dict[str, Ruleset] = {}


class Ending:
    """When a game ends with tiles on both racks, and what the tiles left are worth.

    `gained`, `caught` and `stalled` are multiples of their value: for the player who went out, for
    the other, and for each when neither did.
    """

    def __init__(self, turns: int, at_nil: bool, gained: int, caught: int, stalled: int) -> None:
        self._turns, self._at_nil = turns, at_nil
        self._gained, self._caught, self._stalled = gained, caught, stalled

    def has_stalled(self, scoreless: int, scores: tuple[int, int]) -> bool:
        return scoreless >= self._turns and (self._at_nil or any(scores))

    def points(self, own: int | None, other: int | None) -> int:
        """A player's gain, from the value of each rack. None is the rack of one who went out."""
        if own is None:
            return self._gained * (other or 0)
        return -own * (self._caught if other is None else self._stalled)


ENDINGS = {
    "tournament": Ending(SCORELESS_TO_END, at_nil=True, gained=2, caught=0, stalled=1),
    "wwf": Ending(3, at_nil=False, gained=1, caught=1, stalled=0),
}


class Ruleset:
    """Rules that have been checked. They never change, and no caller sees them."""

    def __init__(self, name: str, facts: Mapping[str, Any]) -> None:
        """`facts` are a checked rules file. Where it is silent, English Scrabble's hold."""
        self.facts = facts
        full = SHIPPED[DEFAULT] | dict(facts)
        self.name = name
        self.rack_size: int = full["rack_size"]
        self.bonus: int = full["bonus"]
        self.board = tuple(tuple(row.split()) for row in full["board"])
        self.columns = len(self.board[0])
        middle = len(self.board) // 2, len(self.board[0]) // 2
        self.start: tuple[int, int] = tuple(facts.get("start", middle))
        self.values: dict[str, int] = {tile: value for tile, value, _ in full["tiles"]}
        tiles = (tile for tile, _, count in full["tiles"] for _ in range(count))
        self.bag: tuple[str, ...] = (*tiles, *"?" * full["blanks"])
        self.bag_to_exchange: int = facts.get("bag_to_exchange", self.rack_size)
        self.ending: str = facts.get("ending", "tournament")
        self.language: str | None = facts.get("lang")
        self.folds_accents: bool = bool(facts.get("fold_accents"))
        self.needs_folded_index: bool = facts.get("fold_accents") is True

    @lazy
    def tiles(self) -> TileSet:
        from wordindex.tiles.tile_set import TileSet

        return TileSet(self.name, self.values, self.language, self.folds_accents)

    @lazy
    def full_bag(self) -> bytes:
        """All the tiles, numbered as on a rack."""
        return bytes(map(self.tiles.on_rack, self.bag))

    @lazy
    def counts(self) -> list[int]:
        """How many of each tile a full bag has, by the tile's number."""
        return list(map(self.bag.count, self.tiles.upper))

    @property
    def learnt_as(self) -> str | None:
        """The name of the shipped leave values for these rules. The ending changes no leave."""
        same = {"ending": self.ending}
        return next(
            (name for name in LEARNT if SHIPPED[name] | same == {**self.facts, **same}), None
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, (self.name, self.facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ruleset) and self.facts == other.facts

    def __hash__(self) -> int:
        return hash((self.rack_size, self.bonus, len(self.values)))


class Rules:
    """What `read_rules` gives: the caller's own copy. A change is checked when it is next used.

    `board` holds rows of squares such as "." or "3W"; `start` is the (row, column) that the first
    move covers; `values` gives each tile's points; `bag` is all the tiles, with "?" for a blank.
    """

    def __init__(self, checked: Ruleset) -> None:
        self._checked = checked
        self.name = checked.name
        self.rack_size = checked.rack_size
        self.bonus = checked.bonus
        self.board = checked.board
        self.start = checked.start
        self.values = dict(checked.values)
        self.bag = checked.bag

    @property
    def has_leaves(self) -> bool:
        """Whether learnt leave values are shipped for these rules. If not, equity is estimated."""
        return self._ruleset().learnt_as is not None

    @property
    def ending(self) -> str:
        """How a game ends: "tournament" or "wwf"."""
        return self._checked.ending

    @property
    def lang(self) -> str | None:
        return self._checked.language

    @property
    def fold_accents(self) -> bool:
        """Whether an accented letter with no tile of its own is played as the bare letter."""
        return self._checked.folds_accents

    def _ruleset(self) -> Ruleset:
        if _settings(self) != _settings(self._checked):
            from wordindex.tiles.rules_file import check_changed

            self._checked = Ruleset(str(self.name), check_changed(self, self._checked.facts))
        return self._checked

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Rules)
            and _settings(self) == _settings(other)
            and self._checked.language == other._checked.language
            and self._checked.folds_accents == other._checked.folds_accents
            and self._checked.bag_to_exchange == other._checked.bag_to_exchange
            and self.ending == other.ending
        )

    def __hash__(self) -> int:
        return hash((self.rack_size, self.bonus, len(self.values)))

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"


def _settings(rules: Rules | Ruleset) -> tuple[object, ...]:
    return rules.rack_size, rules.bonus, rules.board, rules.start, rules.values, rules.bag


def read_rules(source: str | os.PathLike[str] = DEFAULT) -> Rules:
    """The shipped rules of this name (such as en, fr or wwf), or those in a TOML file."""
    return Rules(_read(source))


def _read(source: str | os.PathLike[str]) -> Ruleset:
    if isinstance(source, str) and (name := query_text("the rules", source).lower()) in SHIPPED:
        if name not in _shipped:
            _shipped[name] = Ruleset(name, SHIPPED[name])
        return _shipped[name]
    if not isinstance(source, str | os.PathLike):
        raise QueryError(f"rules are a name, a path or Rules, not {type(source).__name__}")
    from wordindex.tiles.rules_file import read_rules_file

    return Ruleset(os.fsdecode(source), read_rules_file(os.fsdecode(source)))


def choose_rules(choice: RulesChoice, language: str | None) -> Ruleset:
    """With no choice, the rules of the index's language, or else English."""
    if choice is None:
        return _read(language if language in SHIPPED else DEFAULT)
    return choice._ruleset() if isinstance(choice, Rules) else _read(choice)
