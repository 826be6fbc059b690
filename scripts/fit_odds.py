"""Fit the coefficients of `wordindex/games/scrabble/odds.py` to games of self-play.

    python scripts/fit_odds.py INDEX [RULES] [GAMES]

It prints the best coefficients, and the log loss with those and with today's.
"""

import sys
from collections import Counter
from math import log

import wordindex
from wordindex.games.scrabble import odds
from wordindex.games.scrabble.equipment import equipment_for

NAMES = "TEMPO", "VARIANCE_A_TURN", "VARIANCE_AT_THE_END"
POINTS_A_BIN = 8


def play(index: wordindex.Index, rules: str | None, games: int) -> Counter[tuple[int, int, float]]:
    """How often each lead after a move, with so many tiles in the bag, ended in each result."""
    seen: Counter[tuple[int, int, float]] = Counter()
    for seed in range(games):
        game, leaves, turns = index.game(rules=rules, seed=seed), [0.0, 0.0], []
        while not game.over:
            player, move = game.player, index.moves(game.position, by="equity", limit=1)[0]
            game.play(move)
            leaves[player] = move.equity - move.score
            lead = (
                game.scores[player] + leaves[player] - game.scores[1 - player] - leaves[1 - player]
            )
            turns.append((player, POINTS_A_BIN * round(lead / POINTS_A_BIN), len(game.bag)))
        for player, lead, in_bag in turns:
            spread = game.scores[player] - game.scores[1 - player]
            if in_bag:
                seen[lead, in_bag, (spread > 0) + (spread == 0) / 2] += 1
    return seen


def main(path: str, rules: str | None = None, games: str = "5000") -> None:
    index = wordindex.open(path)
    lexicon, seen = index._lexicon, play(index, rules, int(games))
    equipment = equipment_for(lexicon, index.position(None, rules=rules).rules, lexicon.deadline)
    model = odds.Odds(equipment, lexicon.deadline)

    def loss(coefficients: dict[str, float]) -> float:
        vars(odds).update(coefficients)
        model.scale()
        total = 0.0
        for (lead, in_bag, won), count in seen.items():
            chance = min(max(model.chance(lead, in_bag), 1e-9), 1 - 1e-9)
            total -= count * (won * log(chance) + (1 - won) * log(1 - chance))
        return total / seen.total()

    best = {name: getattr(odds, name) for name in NAMES}
    least = today = loss(best)
    for factor in (1.2, 1.05, 1.01):
        while True:
            near = [best | {name: best[name] * by} for name in NAMES for by in (factor, 1 / factor)]
            if loss(better := min(near, key=loss)) >= least:
                break
            best, least = better, loss(better)
    print(*(f"{name} = {value:.2f}" for name, value in best.items()), sep="\n")
    print(f"log loss {least:.4f}; today's {today:.4f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
