"""`moves`: the legal Scrabble moves of a position, best first."""

from __future__ import annotations

from wordindex.cli import plural, printable
from wordindex.cli.declarations import (
    BY_TAG_OR_RANK,
    COUNT,
    INDEX,
    JSON,
    LIMIT,
    NUMBER,
    RULES,
    TEXT,
    TIMEOUT,
    Option,
    Query,
)
from wordindex.cli.games import SHOWN_BY_DEFAULT, Answer, seconds
from wordindex.cli.games.scrabble.position import (
    EMPTY_BOARD,
    LEAVES,
    RACK,
    move_fields,
    note_surprises,
    position_with_move,
    read_position,
    refuse_rack_after_file,
)
from wordindex.cli.terminal.selection import Censor
from wordindex.cli.terminal.style import (
    BOLD,
    DIM,
    GREEN,
    pad,
    side_by_side,
    width_of,
)
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from wordindex import Move, Position
    from wordindex.cli.games import Asker, Fields
    from wordindex.cli.terminal.screen import Screen

BY = Option(
    "--by",
    TEXT,
    "Rank by score (the default); by equity, which adds the worth of the tiles kept; or by "
    "simulation, which plays ahead to find the chance of winning.",
    choices=("score", "equity", "simulation"),
)
_BUDGET = [
    Option("--seconds", TEXT, "Simulate for this long; the default is 1.", metavar="S"),
    Option("--rollouts", NUMBER, "Simulate this many times, over all the candidates."),
    Option("--seed", TEXT, "With --rollouts, the same seed gives the same result.", metavar="TEXT"),
    Option("--threads", NUMBER, "Simulate on this many cores; the default is all."),
]
_ESTIMATED = "note: leave values are estimated; `wordindex learn` makes a file for --leaves"


class RankedMoves(Answer):
    def __init__(self, query: str, moves: Sequence[Move], position: Position) -> None:
        super().__init__(query, moves)
        self.position = position
        self.total = self.count
        """How many legal moves there are, where a screen is to say so."""
        self.offered = moves
        """Those that a screen may show. The others make an offensive word."""
        self.by_equity: Sequence[Move] = ()
        """The best few by equity, where a screen of moves by score is to name one."""

    def lines(self) -> Iterable[str]:
        return [
            f"{move.notation}\t{move.score}"
            + ("" if move.equity is None else f"\t{move.equity:z.3f}")
            + ("" if move.win is None else f"\t{move.win:.4f}")
            for move in self.results
        ]

    def objects(self) -> Iterable[Fields]:
        return map(move_fields, self.results)

    def totals(self) -> Fields:
        return {"total_score": sum(move.score for move in self.results)}

    def draw(self, screen: Screen) -> Iterator[str]:
        moves, held = self.offered, self.count - len(self.offered)
        yield screen.listing(moves, lambda shown: self._lay_out(shown, screen), self.total - held)
        yield from self._better_move(moves[0] if moves else None, screen)
        rules = f"{printable(self.position.rules.name)} rules"
        count = plural(self.total, "move")
        if moves and (len(moves) == screen.options.get("limit") or moves[0].win is not None):
            count = f"the best {plural(len(moves), 'move').removeprefix('1 ')}"
        yield screen.last_line(count, rules)
        screen.censor.held_back += held

    def _better_move(self, highest: Move | None, screen: Screen) -> Iterator[str]:
        """The best move by equity, unless the highest score is as good or it is a forced pass."""
        moves = self.by_equity
        best = [move for move in moves if move.equity == moves[0].equity]
        if best and highest not in best and (move := best[0]).notation != "-":
            does = f"scores {move.score}" if move.tiles else "an exchange"
            learnt = self.position.rules.has_leaves
            label = "Best by equity" if learnt else "By estimated equity (see `learn`)"
            yield f"{label}: {screen.paint(move.notation, BOLD)}, {does}, {_leave(move)}"

    def _lay_out(self, moves: Sequence[Move], screen: Screen) -> list[str]:
        """The moves go beside the board, which a short terminal needs, or else under it."""
        best, style = moves[0] if moves else None, screen.style
        unseen = _unseen(self.position)
        columns = "equity  score" if not best or best.win is None else "   win  equity  score"
        heading = [style.paint(columns, DIM)] if best and best.equity is not None else []
        for narrow, leaves in ((False, True), (True, True), (True, False)):
            table = _table(moves, screen, leaves)
            *board, legend, _ = position_with_move(self.position, best, style, narrow)
            if max(map(width_of, board)) + 1 + max(map(width_of, table), default=0) <= style.width:
                beside = side_by_side([board, [*(heading or [""]), *table]], " ", style)
                if len(beside) == len(board):
                    return [*beside, legend, unseen]
        *board, _ = position_with_move(self.position, best, style)
        return [*board, unseen, *heading, *_table(moves, screen, True)]


def _unseen(position: Position) -> str:
    """The tiles that a player would be tracking, once the bag is down to a rack or less."""
    rules, unseen = position.rules, position.unseen or ()
    if not 0 < len(unseen) <= 2 * rules.rack_size:
        return ""
    in_bag = len(unseen) - rules.rack_size
    where = f"Unseen, {in_bag} of them in the bag" if in_bag > 0 else "Unseen, with the bag empty"
    return f"{where}: {' '.join(unseen)}"


def _for_a_screen(
    asker: Asker, position: Position, limit: int, options: dict[str, Any]
) -> tuple[list[Move], list[Move]]:
    """The best moves, down to the last of `limit` that make no offensive word; and those."""
    censor = Censor(asker.index, asker.options.get("only", ()))
    depth = 2 * limit
    while True:
        moves, seen, offered = asker.index.moves(position, limit=depth, **options), [], []
        for move in moves:
            seen.append(move)
            if not censor.offends(move.words):
                offered.append(move)
                if len(offered) == limit:
                    return seen, offered
        if not depth or len(moves) < depth:
            return seen, offered
        depth *= 4


def _leave(move: Move) -> str:
    return f"leaves {''.join(move.leave)}" if move.leave else "all tiles"


def _table(moves: Sequence[Move], screen: Screen, leaves: bool) -> list[str]:
    notations = [move.notation for move in moves]
    width = max(map(width_of, notations), default=0) + 2 if leaves else 0
    lines = []
    for number, (move, notation) in enumerate(zip(moves, notations, strict=True)):
        rare = any(screen.chooser.look_up(word).rare for word in move.words[:1])
        codes = (BOLD, GREEN) if number == 0 else (DIM,) * rare
        equity = "" if move.equity is None else f"{move.equity:z6.1f}  "
        win = "" if move.win is None else f"{move.win:6.1%}  "
        score = move.score if move.tiles else "pass" if notation == "-" else "exch."
        text = screen.paint(pad(notation, width), *codes)
        lines.append(f"{win}{equity}{score:>5}  {text}" + screen.paint(_leave(move), DIM) * leaves)
    return lines


def ask(asker: Asker, *parts: str) -> Answer:
    text, index = " ".join(parts), asker.index
    by_equity = asker.options.get("by", "score") != "score"
    simulating, budget = asker.options.get("by") == "simulation", _budget(asker)
    if budget and not simulating:
        raise QueryError(f"--{next(iter(budget))} needs --by simulation")
    if "leaves" in asker.options and not by_equity:
        raise QueryError("--leaves values the tiles kept, so it needs --by equity or simulation")
    refuse_rack_after_file(asker, parts)
    first_move = not parts and "rack" in asker.options
    position = read_position(asker, None if first_move else text)
    filters = {name: value for name, value in asker.filters.items() if name != "limit"}
    ranking = asker.call.given("by", "leaves")
    if asker.counting:
        count = index.count_moves(position, **ranking, **filters)
        note_surprises(asker, position)
        return Answer(text, count=min(count, asker.options.get("limit") or count))
    limit = asker.best_few()["limit"]
    if asker.on_terminal and not simulating:
        seen, offered = _for_a_screen(asker, position, limit, ranking | filters)
        answer = RankedMoves(text, seen, position)
        answer.offered = offered
        if asker.fits and len(offered) == limit:
            answer.total = index.count_moves(position, **ranking, **filters)
        if not by_equity:
            equity = filters | {"by": "equity"}
            _, answer.by_equity = _for_a_screen(asker, position, SHOWN_BY_DEFAULT, equity)
    else:
        moves = index.moves(position, limit=limit, **ranking, **budget, **filters)
        answer = RankedMoves(text, moves, position)
        if asker.on_terminal:
            censor = Censor(index, asker.options.get("only", ()))
            answer.offered = [move for move in moves if not censor.offends(move.words)]
    note_surprises(asker, position)
    estimated = by_equity and not ("leaves" in ranking or position.rules.has_leaves)
    if estimated and asker.first_time("leaves"):
        asker.note(_ESTIMATED)
    return answer


def _budget(asker: Asker) -> dict[str, Any]:
    budget = asker.call.given(*(option.name for option in _BUDGET))
    if "seconds" in budget:
        budget["seconds"] = seconds(budget["seconds"], "--seconds")
    return budget


MOVES = Query(
    "moves [POSITION...]",
    "The best moves for a board and a rack; shows 10.\n\n"
    "POSITION is a text file with a line for each row of the board: . for an empty square, a "
    "capital for a tile, lower case for a blank. It may also be CGP, the one-line form that "
    "Scrabble programs export. Leave it out for the first move. For Words With Friends, "
    "add --rules wwf.",
    [
        "board.txt --rack 'RETAIN?'",
        "board.txt --rack AEINRST --rules wwf",
        "board.txt --rack DIIIILU --by equity",
        "board.txt --rack AEHRSTU --by simulation",
        f"'{EMPTY_BOARD} RETAIN?/'",
    ],
    [RACK, BY, *_BUDGET, LEAVES, RULES, *BY_TAG_OR_RANK, LIMIT, COUNT, TIMEOUT, JSON, INDEX],
    ask,
)
