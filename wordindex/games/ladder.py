"""Word ladders: from one word to another, by changing one letter at a time.

A breadth-first search from both ends finds the shortest ladders, and the most familiar is taken. A
*rung* is a string of letters, which may have several spellings. A *layer* is a set of rungs at one
distance from an end.
"""

from __future__ import annotations

from wordindex.base import query_text
from wordindex.errors import QueryError
from wordindex.games.ladder_kernel import Changer
from wordindex.search.sieve import suggestible, unfamiliarity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.lexicon import Lexicon
    from wordindex.search import Filters


def ladder(lexicon: Lexicon, start: str, end: str, filters: Filters) -> list[str]:
    typed = [query_text("a word", text).strip() for text in (start, end)]
    first, last = map(lexicon.folding.letters, typed)
    if not (first and last):
        raise QueryError("a ladder needs two words, such as cold and warm")
    holds = lexicon.words.holds
    if len(first) != len(last) or not all(holds(lexicon.folding.key(text)) for text in typed):
        return []
    search = _Search(filters, first, last)
    if first == last:
        return [search.spell_end(typed[0])]
    steps = search.steps()
    # Few ladders would step on an offensive word, so only those pay for avoiding them.
    if steps and len(search.inoffensive(steps)) < len(steps):
        search.polite = True
        steps = search.steps()
    return [] if steps is None else [search.spell_end(typed[0]), *steps, search.spell_end(typed[1])]


class _Search:
    def __init__(self, filters: Filters, first: str, last: str) -> None:
        self.filters, self.first, self.last = filters, first, last
        self.lexicon, self.deadline = filters.lexicon, filters.deadline
        self.neighbours = Changer(self.lexicon.graph(self.deadline), self.deadline).neighbours
        self.cost = unfamiliarity(self.lexicon)
        self.polite = False

    def steps(self) -> list[str] | None:
        """The words between the ends, or None if there is no ladder."""
        layers = self.shortest_layers()
        self.deadline.check()
        return self.best_steps(layers) if layers else None

    def inoffensive(self, words: list[str]) -> list[str]:
        return suggestible(self.lexicon, words, self.filters.sieve, self.deadline)

    def spell_end(self, typed: str) -> str:
        """As it was typed, if the index spells it so."""
        folding = self.lexicon.folding
        spellings = self.lexicon.spell([folding.letters(typed)], self.deadline)
        given = folding.spell(typed)
        return given if given in spellings else min(spellings, key=self.cost)

    def shortest_layers(self) -> list[set[str]]:
        """The rungs of all shortest ladders, by their distance from the start."""
        near, far = [{self.first}], [{self.last}]
        seen = {self.first, self.last}
        while near[-1] and far[-1]:
            if len(near[-1]) > len(far[-1]):
                near, far = far, near
            reached = self.neighbours(near[-1])
            if met := reached & far[-1]:
                layers = [*self._leading_to(met, near)[::-1], met, *self._leading_to(met, far[:-1])]
                return layers if self.first in layers[0] else layers[::-1]
            reached -= seen
            seen |= reached
            if self.polite or not self.filters.keeps_all:
                words = self.deadline.each(self._allowed(reached))
                reached = set(map(self.lexicon.letters_of, words))
            near.append(reached)
        return []

    def _leading_to(self, rungs: set[str], layers: list[set[str]]) -> list[set[str]]:
        """Of each layer, last first, the part that leads to these rungs."""
        parts = []
        for layer in reversed(layers):
            rungs = self.neighbours(rungs) & layer
            parts.append(rungs)
        return parts

    def _allowed(self, rungs: set[str]) -> list[str]:
        words = self.lexicon.spell(self.deadline.sort(list(rungs)), self.deadline)
        words = self.filters.keep(self.filters.of_right_length(words))
        return self.inoffensive(words) if self.polite else words

    def best_steps(self, layers: list[set[str]]) -> list[str]:
        """From the end backwards, each rung learns its cheapest way on."""
        ways = {self.last: (0, 0, "", self.last)}
        """By rung: the cost from it on, its word's alphabetical place, the word, the next rung."""

        def onward(rung: str, layer: set[str]) -> str:
            return min(self.neighbours((rung,)) & layer, key=ways.__getitem__)

        for depth in range(len(layers) - 2, 0, -1):
            for place, word in enumerate(self.deadline.each(self._allowed(layers[depth]))):
                rung = self.lexicon.letters_of(word)
                after = onward(rung, layers[depth + 1])
                way = (self.cost(word) + ways[after][0], place, word, after)
                ways[rung] = min(way, ways.get(rung, way))
        steps, rung = [], onward(self.first, layers[1])
        while rung != self.last:
            _, _, word, rung = ways[rung]
            steps.append(word)
        return steps
