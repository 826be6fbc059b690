"""A game as GCG, in the forms that Quackle, Macondo and MAGPIE all read."""

from __future__ import annotations

from wordindex.games.scrabble.gcg.rule_names import pragmas_for
from wordindex.games.scrabble.move import square_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.position import Position


def write_game(
    moves: list[Move], endings: list[tuple[int, bytes, bytes, int]], now: Position
) -> str:
    def written(tiles: bytes | None) -> str:
        return "".join(map(now._rules.tiles.write, sorted(tiles or b"")))

    def add(player: int, rack: bytes | None, action: str, points: int, sign: str = "+") -> None:
        totals[player] += points
        scores = f"{sign}{abs(points)} {totals[player]}"
        lines.append(f">Player{player + 1}: {written(rack)} {action} {scores}")

    totals = [0, 0]
    lines = ["#character-encoding UTF-8", *pragmas_for(now._rules)]
    lines += (f"#player{number} Player{number} Player {number}" for number in (1, 2))
    for number, move in enumerate(moves):
        action = _play(move) if move._placed else f"-{written(move._exchanged)}"
        add(number % 2, move._position._rack, action, move.score)
    stalled = now._rack and now._other_rack
    for player, rack, left, points in endings:
        # Other programs expect a line for each player of a stalled game, even for a lone blank.
        if points or not rack or (stalled and any(each[3] for each in endings)):
            add(player, rack, f"({written(left)})", points, "-" if rack else "+")
    if not endings:
        lines.append(f"#rack{len(moves) % 2 + 1} {written(now._rack)}")
    return "\n".join(lines) + "\n"


def _play(move: Move) -> str:
    """A tile that was already on the board is a dot."""
    write = move._position._rules.tiles.write
    run = move._run(next(iter(move._placed)), move._down)
    word = "".join(write(tile) if square in move._placed else "." for square, tile in run.items())
    return f"{square_name(next(iter(run)), move._down)} {word}"
