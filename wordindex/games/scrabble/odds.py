"""The chance of winning, from a lead and the tiles in the bag.

It is logistic in the lead. Its units come from a few games of self-play with the index and the
rules in hand: what a turn is worth, how much that varies, and how many tiles it takes. So the same
coefficients serve any rules. `scripts/fit_odds.py` fits them.
"""

from __future__ import annotations

from math import fsum, sqrt, tanh

from wordindex.games.dice import Dice
from wordindex.games.scrabble.equipment import equipment_for
from wordindex.games.scrabble.leave_file import choose_leaves
from wordindex.games.scrabble.leaves import RACK_IN_A_TURN, UNITS_A_POINT
from wordindex.games.scrabble.move_kernel import SelfPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.equipment import Equipment
    from wordindex.games.scrabble.search import Search
    from wordindex.tiles.rules import Rules

_GAMES = 16
TEMPO = 0.49
"""What it is worth to be on turn, in turns."""
VARIANCE_A_TURN, VARIANCE_AT_THE_END = 1.13, 2.3
"""Of the luck still to come, in that of one turn's equity."""
_BLUR = 0.6
"""A game played out by equity ends some ten points from best play: this much of a deviation."""


class Odds:
    def __init__(self, equipment: Equipment, deadline: Deadline) -> None:
        rules, equities = equipment.rules, []
        leaves, dice = choose_leaves(None, rules), Dice("odds")
        for _ in range(_GAMES):
            deadline.check()
            rows = SelfPlay(equipment, leaves, deadline).play(dice.below(1 << 31))[2]
            equities += [
                each / UNITS_A_POINT for each in rows[1 :: RACK_IN_A_TURN + rules.rack_size]
            ]
        turns = max(len(equities), 1)
        self.mean = fsum(equities) / turns
        self.deviation = max(sqrt(fsum((each - self.mean) ** 2 for each in equities) / turns), 1)
        self.turns_a_tile = turns / _GAMES / max(len(rules.bag) - 2 * rules.rack_size, 1)
        self.tiles = len(rules.bag)
        self.scale()

    def scale(self) -> None:
        """Put the coefficients in these units."""
        self.tempo = TEMPO * self.mean
        self.widths = [self.width(in_bag) for in_bag in range(self.tiles + 1)]
        self.widths[0] = _BLUR * self.deviation

    def width(self, in_bag: int) -> float:
        """The lead that wins 88% of games."""
        turns = in_bag * self.turns_a_tile
        return self.deviation * sqrt(VARIANCE_A_TURN * turns + VARIANCE_AT_THE_END)

    def chance(self, lead: float, in_bag: int) -> float:
        """For the player who has just moved. With none in the bag, the game was played out."""
        return 0.5 + 0.5 * tanh((lead - self.tempo if in_bag else lead) / self.widths[in_bag])


def odds_for(search: Search, rules: Rules) -> Odds:
    equipment = equipment_for(search.lexicon, rules, search.deadline)
    odds: Odds = equipment.odds or Odds(equipment, search.deadline)
    equipment.odds = odds
    return odds
