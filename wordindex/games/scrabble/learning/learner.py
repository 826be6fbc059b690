"""A leave is worth how much better than usual the next turn's best equity is after it.

That equity counts the next leave, so values are learnt in generations, each of which plays by those
of the last. The first plays by the estimate.
"""

from __future__ import annotations

import json
import os
import shlex
from hashlib import sha256
from itertools import accumulate
from random import Random

from wordindex.base.arguments import quoted
from wordindex.errors import QueryError
from wordindex.file.saving import Kind, check_destination, save
from wordindex.games.scrabble.fit import rules_for
from wordindex.games.scrabble.layout import layout_for
from wordindex.games.scrabble.learning.fitting import fit, terms_to_learn
from wordindex.games.scrabble.learning.sums_kernel import Sums
from wordindex.games.scrabble.learning.threads import play_all
from wordindex.games.scrabble.move_kernel import SelfPlay
from wordindex.games.setting.dice import seed_text
from wordindex.tiles.leave_estimate import estimate
from wordindex.tiles.leave_file import starts_with_terms, within_reach, write_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon
    from wordindex.tiles.rules import RulesChoice, Ruleset

DEFAULT_GAMES = 50_000
MOST_GAMES = 10_000_000
"""With more, the sums could pass 63 bits."""
_PERCENT_OF_GAMES = (2, 3, 4, 6, 25, 30, 30)
_GENERATIONS_FORGOTTEN = 4
"""These only bring the values near. The later ones are fitted together."""
_MAX_LEARNT = 1 << 20
"""More bytes than the terms of the largest tile set take."""
_CHECKSUM = b"\n# `learn` replaces this file only while it and the rules match: "


def learn_leaves(
    lexicon: Lexicon,
    path: str | os.PathLike[str],
    choice: RulesChoice,
    games: int | None,
    seed: int | str | None,
    deadline: Deadline,
) -> None:
    if not isinstance(path, str | os.PathLike):
        raise QueryError(f"the path must be a str or a path, not {type(path).__name__}")
    rules, games, path = rules_for(lexicon, choice), _games(games), os.fsdecode(path)
    seed = seed_text(seed).encode(errors="replace").decode()
    if len(rules.bag) <= 2 * rules.rack_size:
        raise QueryError(
            f"the {rules.name} rules have {len(rules.bag)} tiles, so none is left to draw once two "
            "racks are dealt. Give each tile its `count`"
        )
    kind = _replaceable(rules)
    check_destination(path, kind)
    learner = _Learner(lexicon, rules, games, deadline)
    learner.learn(Random(seed))
    options = ["--rules", os.path.basename(rules.name), "--games", str(games), "--seed", seed]
    notes = [
        f"Made by: wordindex learn {shlex.join(options)}",
        f"From: {os.path.basename(lexicon.file.name)}, with {lexicon.word_count:,} words",
    ]
    text = write_terms(learner.values, learner.vowels, rules, notes)
    deadline.report("learning", 1.0)
    save(path, [_with_checksum(text.encode(), rules)], kind=kind)


def _with_checksum(data: bytes, rules: Ruleset) -> bytes:
    digest = sha256(json.dumps(rules.facts, sort_keys=True).encode() + data).hexdigest()
    return data + _CHECKSUM + digest[:16].encode() + b"\n"


def _replaceable(rules: Ruleset) -> Kind:
    """An empty file, or one that holds nobody's work and nothing learnt for other rules."""

    def untouched(start: bytes, path: str) -> bool:
        if not starts_with_terms(start):
            return not start
        with open(path, "rb") as file:
            data = file.read(_MAX_LEARNT)
        return data == _with_checksum(data.rpartition(_CHECKSUM)[0], rules)

    return Kind(f"untouched file that `learn` wrote for the {rules.name} rules", untouched)


def _games(games: int | None) -> int:
    if games is None:
        return DEFAULT_GAMES
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise QueryError(f"games must be from 1 to {MOST_GAMES:,}, not {quoted(games)}")
    return games


class _Learner:
    def __init__(self, lexicon: Lexicon, rules: Ruleset, games: int, deadline: Deadline) -> None:
        self.rules, self.games, self.deadline = rules, games, deadline
        self.layout = layout_for(lexicon, rules, deadline)
        self.bag = rules.full_bag
        self.estimate, self.vowels = estimate(rules)
        self.values = self.estimate
        self.terms = terms_to_learn(rules)
        self.sums = Sums(self.terms, self.vowels, rules.rack_size)
        self.played = 0
        self.scored = False

    def learn(self, chance: Random) -> None:
        for generation, percent in enumerate(accumulate(_PERCENT_OF_GAMES)):
            if count := self.games * percent // 100 - self.played:
                seeds = (chance.getrandbits(31) for _ in range(count))
                play_all(seeds, self._play, self._take, self._report)
                points = fit(self.sums, self.terms, self.estimate, self.deadline)
                self.values = within_reach(points, self.rules)
                if generation < _GENERATIONS_FORGOTTEN:
                    self.sums = Sums(self.terms, self.vowels, self.rules.rack_size)
                self._report()
        if not self.scored:
            raise QueryError(
                "no player ever scored, so there is nothing to learn. Are the index's words "
                f"spelt with the tiles of the {self.rules.name} rules?"
            )

    def _play(self, seed: int, stop: Deadline) -> tuple[int, int, list[int]]:
        exchange = self.rules.bag_to_exchange
        return SelfPlay(self.layout, self.bag, exchange, self.values, self.vowels, stop).play(seed)

    def _take(self, game: tuple[int, int, list[int]]) -> None:
        first, second, rows = game
        self.sums.add_game(rows)
        self.played += 1
        self.scored |= max(first, second) > 0

    def _report(self) -> None:
        self.deadline.report("learning", self.played / self.games)
