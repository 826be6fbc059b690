"""A game kept for later: GCG whose `#id` line has the seed that deals its tiles again."""

from __future__ import annotations

import os
from urllib.parse import parse_qsl, urlencode

from wordindex.base.saving import Kind, save
from wordindex.errors import QueryError
from wordindex.games.scrabble import gcg
from wordindex.games.scrabble.opponent import require_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.gcg import Source
    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import Rules, RulesChoice

_AUTHORITY = "wordindex"
_OWN_PRAGMAS = ("#character-encoding", "#board-layout", "#tile-distribution", "#id")


def id_line(seed: str, level: int) -> str:
    facts = urlencode({"level": level, "seed": seed}, errors="surrogateescape")
    return f"#id {_AUTHORITY} {facts}"


class SavedGame:
    def __init__(self, source: Source, deadline: Deadline) -> None:
        self.transcript = game = gcg.read_game(source, deadline)
        line, text = game.pragmas.get("#id", (0, ""))
        authority, query = (*text.split(), "", "")[:2]
        facts = dict(parse_qsl(query, keep_blank_values=True, errors="surrogateescape"))
        if authority != _AUTHORITY or not {"seed", "level"} <= facts.keys():
            raise QueryError(
                f"{game.name} was not saved by `wordindex play`, so its bag is not known"
            )
        self.seed = facts["seed"]
        try:
            self.level = require_level(int(facts["level"]))
        except (ValueError, QueryError):
            raise game.error(line, "the level is not from 1 to 5") from None
        added = [line for name, (line, _) in game.pragmas.items() if name not in _OWN_PRAGMAS]
        if added := added + [event.line + 1 for event in game.events if event.note]:
            cause = "saving the game again would lose this line; take it out of a copy"
            raise game.error(min(added), cause)

    def rules(self, choice: RulesChoice, lexicon: Lexicon) -> Rules:
        rules = gcg.rules_of(self.transcript, choice, lexicon)
        line, tiles = self.transcript.pragmas.get("#tile-distribution", (0, ""))
        if f"#tile-distribution {tiles}".lower() not in map(str.lower, gcg.pragmas_for(rules)):
            cause = f"the game was not played by the {rules.name} rules"
            raise self.transcript.error(line, cause)
        return rules


def save_game(path: str | os.PathLike[str], text: str, seed: str, deadline: Deadline) -> None:
    """It replaces only an empty file, or an earlier save of a game with this seed."""
    if not isinstance(path, str | os.PathLike):
        raise QueryError(f"a game is saved to a path, not {type(path).__name__}")

    def is_same_game(start: bytes, _: str) -> bool:
        try:
            return not start or SavedGame(start, deadline).seed == seed
        except QueryError:
            return False

    save(os.fsdecode(path), [text.encode()], kind=Kind("untouched save of this game", is_same_game))
