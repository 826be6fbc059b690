"""The lines by which a GCG file names its tiles, its board and its kind of game."""

from __future__ import annotations

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.games.scrabble.fit import rules_of_language
from wordindex.games.scrabble.opcodes import (
    BOARDS,
    CUSTOM,
    TILES,
    VARIANTS,
    require_language,
    rules_named,
)
from wordindex.tiles.rules import DEFAULT, SUPER, choose_rules
from wordindex.tiles.shipped import SHIPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.gcg.reading import Transcript
    from wordindex.tiles.rules import RulesChoice, Ruleset


def pragmas_for(rules: Ruleset) -> list[str]:
    """Rules of the user's own are `custom`, so that no reader takes them for the usual ones."""
    tiles = next((name for name, code in TILES.items() if SHIPPED[code] == rules.facts), CUSTOM)
    board = ["#board-layout SuperCrosswordGame"] if TILES.get(tiles) == SUPER else []
    return [*board, f"#tile-distribution {tiles}"]


def rules_for(game: Transcript, choice: RulesChoice, language: str | None) -> Ruleset:
    """The caller's choice, or else what the file names, or else the index's own."""
    rules = _choose(game, choice, language)
    line, lexicon = game.pragmas.get("#lexicon", (0, ""))
    try:
        require_language(lexicon, rules)
    except QueryError as error:
        raise game.error(line, error) from None
    return rules


def _choose(game: Transcript, choice: RulesChoice, language: str | None) -> Ruleset:
    type_line, kind = game.pragmas.get("#game-type", (0, ""))
    variant = rules_named(kind or "classic", VARIANTS)
    if variant is None:
        raise game.error(type_line, f"only a classic game can be reviewed, not {quoted(kind)}")
    if choice is not None:
        return choose_rules(choice, language)
    tiles_line, tiles = game.pragmas.get("#tile-distribution", (0, ""))
    board_line, board = game.pragmas.get("#board-layout", (0, ""))
    owner = rules_named(board, BOARDS)
    """The rules whose board the game is on, if it says."""
    if not board and variant.name == SUPER:
        board_line, board, owner = type_line, kind, variant
    if tiles:
        rules = rules_named(tiles, TILES | {code: code for code in SHIPPED})
        if rules is None:
            raise game.error(tiles_line, f"no rules are known as {quoted(tiles)}; give --rules")
    else:
        rules = owner if owner and owner.name != DEFAULT else rules_of_language(language)
    if board and (owner is None or owner.board != rules.board):
        cause = f"the {rules.name} rules do not have the board {quoted(board)}; give --rules"
        raise game.error(board_line, cause)
    return rules
