"""`endgame`: best play by both sides once the bag is empty."""

from __future__ import annotations

from wordindex.cli import printable
from wordindex.cli.declarations import (
    BY_TAG_OR_RANK,
    INDEX,
    JSON,
    NUMBER,
    RULES,
    TEXT,
    TIMEOUT,
    Option,
    Query,
)
from wordindex.cli.games import Answer, fields_of, seconds
from wordindex.cli.games.scrabble.position import (
    RACK,
    move_fields,
    note_surprises,
    position_with_move,
    read_position,
    refuse_rack_after_file,
)
from wordindex.cli.terminal.selection import Censor
from wordindex.cli.terminal.style import BOLD, DIM, GREEN, side_by_side, width_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import Endgame, Position
    from wordindex.cli.games import Asker, Fields
    from wordindex.cli.terminal.screen import Screen


class BestLine(Answer):
    def __init__(self, query: str, endgame: Endgame, position: Position) -> None:
        super().__init__(query, endgame.moves)
        self.endgame, self.position = endgame, position
        self.held_back = False
        """Whether a better line makes an offensive word."""

    def lines(self) -> Iterable[str]:
        moves = [f"{move.notation}\t{move.score}" for move in self.endgame.moves]
        return [*moves, f"spread\t{self.endgame.spread}\t{self._certainty()}"]

    def objects(self) -> Iterable[Fields]:
        return map(move_fields, self.endgame.moves)

    def totals(self) -> Fields:
        return fields_of(self.endgame, "spread", "exact")

    def _certainty(self) -> str:
        return "proved" if self.endgame.exact else "not proved"

    def draw(self, screen: Screen) -> Iterator[str]:
        style, table = screen.style, list(self._table(screen))
        for narrow in (False, True):
            *board, legend, _ = position_with_move(self.position, self.results[0], style, narrow)
            if max(map(width_of, board)) + 2 + max(map(width_of, table)) <= style.width:
                yield from (*side_by_side([board, ["", *table]], "  ", style), legend)
                break
        else:
            yield from (*position_with_move(self.position, self.results[0], style), *table)
        yield f"The opponent holds {' '.join(self.position.unseen or ())}"
        if not self.endgame.exact:
            yield "This is the best line found so far. --seconds gives the search longer."
        screen.censor.held_back += self.held_back
        yield screen.last_line(f"spread {self.endgame.spread:+}", self._certainty(), *self._end())

    def _table(self, screen: Screen) -> Iterator[str]:
        left = self.endgame.spread
        for turn, move in enumerate(self.endgame.moves):
            who, notation = "they" if turn % 2 else "you", move.notation if move.tiles else "pass"
            notation = notation if turn else screen.paint(notation, BOLD, GREEN)
            yield f"{screen.paint(f'{who:<4}', DIM)} {move.score:>4}  {notation}"
            left += move.score if turn % 2 else -move.score
        yield screen.paint(f"     {left:>+4}  for the tiles left", DIM)

    def _end(self) -> Iterator[str]:
        """Who wins, where that is sure and the position has scores."""
        own, other = self.position.scores
        # Under wwf the scores stand after passes, but the spread takes off the tiles left.
        stands = self.position.rules.ending == "wwf" and not self.endgame.moves[-1].tiles
        if self.endgame.exact and (own or other) and not stands:
            lead = own - other + self.endgame.spread
            yield f"you {'win' if lead > 0 else 'lose'} by {abs(lead)}" if lead else "a tie"


def ask(asker: Asker, *parts: str) -> Answer:
    refuse_rack_after_file(asker, parts)
    text, index = " ".join(parts), asker.index
    position, options = read_position(asker, text), asker.filters | asker.call.given("threads")
    if "seconds" in asker.options:
        options["seconds"] = seconds(asker.options["seconds"], "--seconds")
    censor = Censor(index, asker.options.get("only", ()))

    def offends(endgame: Endgame) -> bool:
        return any(censor.offends(move.words) for move in endgame.moves)

    def watch(endgame: Endgame) -> None:
        if asker.progress and not offends(endgame):
            line = ", ".join(move.notation for move in endgame.moves[:2])
            asker.progress.stage = printable(f"{endgame.spread:+} by {line}")
            asker.progress.hurry()

    answer = BestLine(text, index.endgame(position, watch=watch, **options), position)
    if asker.on_terminal and offends(answer.endgame):
        options["hide"] = [*options.get("hide", ()), "offensive"]
        answer = BestLine(text, index.endgame(position, watch=watch, **options), position)
        answer.held_back = True
    note_surprises(asker, position)
    return answer


ENDGAME = Query(
    "endgame POSITION...",
    "Best play by both sides once the bag is empty.\n\n"
    "POSITION is as for `moves`. The opponent holds the tiles that are not in sight. The spread "
    "is your points less theirs from here to the end, with the tiles left.",
    ["board.txt --rack BLMOSSU", "board.txt --rack 'AE?' --seconds 60"],
    [
        RACK,
        Option("--seconds", TEXT, "Stop after this long; the default is 10.", metavar="S"),
        Option("--threads", NUMBER, "Search on this many cores; the default is all."),
        RULES,
        *BY_TAG_OR_RANK,
        TIMEOUT,
        JSON,
        INDEX,
    ],
    ask,
)
