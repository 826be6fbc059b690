"""What a player sees of a game: the board, the scores, the unseen tiles and the rack."""

from __future__ import annotations

import re
from collections import Counter
from textwrap import wrap

from wordindex.cli import printable, width_of
from wordindex.cli.games.scrabble.position import position_with_move
from wordindex.cli.terminal.style import BOLD, DIM, REVERSE, YELLOW, pad, side_by_side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex import Game, Index, Move
    from wordindex.cli.terminal.style import Style

PERSON, COMPUTER = 0, 1
_PANEL = 30
_GAP = "  "
_LATEST = 4


def table(
    index: Index, game: Game, rack: list[str], marked: Move | None, style: Style
) -> list[str]:
    """The panel goes beside the board, or around it on a narrow screen, with the scores last."""
    position = index.position(game.position, rack="")
    panel = _panel(game, style)
    for narrow in (False, True):
        *board, legend, _ = position_with_move(position, marked, style, narrow)
        # A tile in the last column takes more room than a dot, and must not move the panel.
        board[0] += " " * max(map(width_of, position.rules.values))
        if width_of(board[0]) + len(_GAP) + _PANEL <= style.width:
            lines = side_by_side([board, panel], _GAP, style)
            break
    else:
        return [*panel[2:], "", *board, legend, *panel[:2], _rack(game, rack, style)]
    return [*lines, legend, _rack(game, rack, style)]


def _panel(game: Game, style: Style) -> list[str]:
    paint, names = style.paint, ["You", f"Computer, level {game.level}"]
    lines = [
        paint(f"{name:<{_PANEL - 6}}{score:>5}", BOLD)
        for name, score in zip(names, game.scores, strict=True)
    ]
    lines.append("")
    for number, move in list(enumerate(game.moves))[-_LATEST:]:
        player = number % 2
        line = f"{'Comp' if player else 'You':<5}{pad(_brief(move, player), _PANEL - 10)}"
        lines.append(paint(f"{line}{move.score:>4}", *(DIM,) * (number < len(game.moves) - 2)))
    lines += [""] * (3 + _LATEST + 1 - len(lines))
    unseen = Counter(game.bag + game.racks[COMPUTER])
    where = f"{len(game.bag)} in the bag" if game.bag else "the bag empty"
    lines.append(paint(f"Unseen: {unseen.total()}, with {where}", BOLD))
    tiles = (tile for tile in (*game.position.rules.values, "?") if unseen[tile])
    return lines + wrap(" ".join(_written(tile) * unseen[tile] for tile in tiles), _PANEL - 1)


def _brief(move: Move, player: int) -> str:
    if move.tiles:
        return printable(move.notation.replace("(", "").replace(")", ""))
    return "pass" if move.notation == "-" else f"exchange {exchanged(move, player)}"


def exchanged(move: Move, player: int) -> str:
    """Of the computer's tiles, only how many."""
    if player == PERSON:
        return printable(move.notation[1:])
    return str(len(re.findall(r"\[.*?\]|.", move.notation[1:])))


def _written(tile: str) -> str:
    return printable(f"[{tile}]" if len(tile) > 1 else tile)


def _rack(game: Game, rack: list[str], style: Style) -> str:
    values = game.position.rules.values
    tiles = (
        style.paint(
            f" {printable(tile)} " if style.colour else printable(tile), BOLD, YELLOW, REVERSE
        )
        + style.paint(str(values.get(tile, 0)), DIM)
        for tile in rack
    )
    return f"    {' '.join(tiles)}" if style.colour else f"    rack {' '.join(tiles)}"
