"""`review`: each turn of a recorded Scrabble game, beside the best move."""

from __future__ import annotations

from wordindex.cli import cell, plural, printable, tell, width_of
from wordindex.cli.declarations import BY_TAG_OR_RANK, INDEX, JSON, RULES, TIMEOUT, Query
from wordindex.cli.games import Answer, fields_of
from wordindex.cli.games.scrabble.position import LEAVES, FileName, advised, whose_rules
from wordindex.cli.terminal.style import BOLD, DIM, GREEN, RED, YELLOW, pad
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterable, Iterator

    from wordindex import Move, Review, Turn
    from wordindex.cli.games import Asker, Fields
    from wordindex.cli.terminal.screen import Screen

_MISTAKE, _BLUNDER = 5, 20
"""The equity lost from which a turn is shown in yellow, and in red."""
_HEADINGS = ["#", "Player", "Rack", "Played", "Pts", "Total", "Best", "Pts", "Lost"]
_NUMBERS = {0, 4, 5, 7, 8}
_MOVES = (3, 6)
_DROPPED_TO_FIT = (5, 0, 2, 7, 4)
_LONGEST_NAME = 8
_LOST_MEANS = "Lost is how far a move fell short of the best, counting the worth of kept tiles"
_MASK = "****"


class Reviewed(Answer):
    whole = True

    def __init__(self, query: str, review: Review) -> None:
        super().__init__(query, review.turns)
        self.review = review
        self.names = list(map(printable, review.players))

    def lines(self) -> Iterable[str]:
        review = self.review
        names = list(map(cell, review.players))
        for number, turn in enumerate(review.turns, 1):
            cells = _cells(number, names[turn.player], turn, ())
            for column in _MOVES:
                # With a space an exchange is no formula, and is still a move that `judge` reads.
                if cells[column].startswith("-") and cells[column] != "-":
                    cells[column] = f" {cells[column]}"
            yield "\t".join([*cells, "; ".join(_remarks(turn, self.names, ()))])
        totals = zip(names, review.scores, review.lost, review.missed_bingos, strict=True)
        for name, score, lost, missed in totals:
            yield f"total\t{name}\t{score}\t{lost:.1f}\t{missed}"

    def write(self, prefix: str) -> None:
        super().write(prefix)
        if self.review.lexicon:
            tell(f"note: {printable(self.query)} was played with {self.review.lexicon}")
        for warning in self.review.warnings:
            tell(f"warning: {printable(self.query)}, {warning}")

    def objects(self) -> Iterable[Fields]:
        review = self.review
        totals = zip(review.players, review.scores, review.lost, review.missed_bingos, strict=True)
        for name, score, lost, missed in totals:
            yield {"player": name, "score": score, "lost": round(lost, 2), "missed_bingos": missed}

    def totals(self) -> Fields:
        turns = list(map(_turn_fields, self.review.turns))
        return {"turns": turns, **fields_of(self.review, "scores", "warnings", "lexicon")}

    def draw(self, screen: Screen) -> Iterator[str]:
        review, paint = self.review, screen.paint
        masked = [move for turn in review.turns for move in _offensive(turn, screen)]
        yield from self._table(screen)
        if any(turn.lost for turn in review.turns):
            yield paint(_LOST_MEANS, DIM)
        if masked:
            hidden = plural(len(masked), "move")
            yield paint(f"{_MASK} hides {hidden} with an offensive word; a pipe gets all", DIM)
        yield ""
        for warning in review.warnings:
            yield paint(f"warning: {printable(warning)}", YELLOW)
        width = max(map(width_of, self.names))
        for player, name in enumerate(self.names):
            score, own = review.scores[player], [t for t in review.turns if t.player == player]
            rated = sum(turn.lost is not None for turn in own)
            facts = f"lost {review.lost[player]:.1f} in {plural(rated, 'turn')}"
            facts += f", missed {plural(review.missed_bingos[player], 'bingo')}"
            if rated < len(own):
                facts += f"; {plural(len(own) - rated, 'turn')} not rated"
            standing = paint(f"{pad(name, width)} {score:>4}", BOLD)
            yield f"{standing}  {facts if rated else 'no whole rack is recorded'}"
        rules = review.position.rules
        about = [plural(self.count, "turn"), f"{printable(rules.name)} rules"]
        if review.lexicon:
            about.insert(1, f"played with {printable(review.lexicon)}")
        if not (rules.has_leaves or "leaves" in screen.options):
            about.append("estimated leaves: see `learn`")
        yield screen.last_line(*about)

    def _table(self, screen: Screen) -> Iterator[str]:
        turns, names, paint = self.review.turns, _short(self.names), screen.paint
        rows = [
            _cells(number, names[turn.player], turn, _offensive(turn, screen))
            for number, turn in enumerate(turns, 1)
        ]
        for row, turn in zip(rows, turns, strict=True):
            if _none_was_better(turn):
                row[6:] = "", "", "" if turn.lost is None else "best"
        widths = {n: max(width_of(row[n]) for row in [_HEADINGS, *rows]) for n in range(9)}
        for column in _DROPPED_TO_FIT:
            if sum(widths.values()) + len(widths) - 1 > screen.style.width:
                del widths[column]
        roomy = sum(widths.values()) + 2 * len(widths) <= screen.style.width

        def line(row: list[str], codes: dict[int, tuple[str, ...]]) -> str:
            cells = (
                paint(
                    row[n].rjust(width) if n in _NUMBERS else pad(row[n], width), *codes.get(n, ())
                )
                for n, width in widths.items()
            )
            return ("  " if roomy else " ").join(cells).rstrip()

        yield paint(line(_HEADINGS, {}), DIM)
        for row, turn in zip(rows, turns, strict=True):
            colour = _colour(turn)
            yield line(row, {0: (DIM,), 5: (DIM,), 6: colour, 7: colour, 8: colour})
            if remarks := _remarks(turn, names, _offensive(turn, screen)):
                yield paint(f"    {'; '.join(remarks)}", YELLOW if turn.missed_bingo else DIM)


def _short(names: list[str]) -> list[str]:
    """First names, cut to a column's width, where that still tells the players apart."""
    for short in ([name.split()[0] for name in names], names):
        if len({name[:_LONGEST_NAME] for name in short}) > 1:
            return [name[:_LONGEST_NAME] for name in short]
    return [f"{name[: _LONGEST_NAME - 2]} {number}" for number, name in enumerate(names, 1)]


def _none_was_better(turn: Turn) -> bool:
    """Without a whole rack, only the scores can be compared."""
    if turn.best is None or turn.withdrawn:
        return False
    level = turn.best.score <= turn.score > 0 if turn.lost is None else turn.lost == 0
    return turn.best == turn.move or (level and not turn.unknown)


def _colour(turn: Turn) -> tuple[str, ...]:
    if turn.lost is None:
        return (DIM,)
    if turn.lost >= _MISTAKE:
        return (RED if turn.lost >= _BLUNDER else YELLOW,)
    return () if turn.lost else (GREEN,)


def _rack(turn: Turn) -> str:
    return "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in turn.position.rack or ())


def _offensive(turn: Turn, screen: Screen) -> set[Move]:
    """The moves that a terminal would name for this turn, but must mask."""
    named = {None if _none_was_better(turn) else turn.best, turn.missed_bingo} - {turn.move}
    return {move for move in filter(None, named) if screen.censor.offends(move.words)}


def _notation(move: Move, masked: Container[Move]) -> str:
    return f"{move.notation.split()[0]} {_MASK}" if move in masked else move.notation


def _cells(number: int, name: str, turn: Turn, masked: Container[Move]) -> list[str]:
    best = [_notation(turn.best, masked), str(turn.best.score)] if turn.best else ["", ""]
    lost = "" if turn.lost is None else f"{turn.lost:.1f}"
    played = [printable(turn.played), str(turn.score), str(turn.total)]
    return [str(number), name, _rack(turn), *played, *best, lost]


def _remarks(turn: Turn, names: list[str], masked: Container[Move]) -> list[str]:
    remarks = [f"not in the index: {', '.join(turn.unknown)}"] if turn.unknown else []
    if bingo := turn.missed_bingo:
        remarks.append(f"missed bingo: {_notation(bingo, masked)} {bingo.score}")
    adjusted = (f"{cause}: {names[who]} {points:+}" for who, cause, points in turn.adjustments)
    return [*remarks, *adjusted]


def _rounded(equity: float | None) -> float | None:
    return None if equity is None else round(equity, 2)


def _move_fields(move: Move | None) -> Fields | None:
    if move is None:
        return None
    return {"move": move.notation, "score": move.score, "equity": _rounded(move.equity)}


def _turn_fields(turn: Turn) -> Fields:
    return {
        **fields_of(turn, "line", "player"),
        "rack": turn.position.rack,
        "position": turn.position.cgp,
        "move": turn.played,
        **fields_of(turn, "score", "total", "withdrawn", "unknown"),
        "equity": _rounded(turn.move.equity if turn.move else None),
        "best": _move_fields(turn.best),
        "lost": _rounded(turn.lost),
        "missed_bingo": _move_fields(turn.missed_bingo),
        **fields_of(turn, "adjustments", "note"),
    }


def ask(asker: Asker, name: str) -> Answer:
    options = asker.call.given("rules", "leaves") | asker.filters
    try:
        return Reviewed(name, asker.index.review(FileName(name), **options))
    except QueryError as error:
        raise advised(error, whose_rules(asker, error)) from None


REVIEW = Query(
    "review GAME",
    "Each turn of a recorded game, beside the best move.\n\n"
    "GAME is a .gcg file, as Woogles, Quackle and Macondo save it.",
    ["game.gcg", "game.gcg --only common"],
    [RULES, LEAVES, *BY_TAG_OR_RANK, TIMEOUT, JSON, INDEX],
    ask,
)
