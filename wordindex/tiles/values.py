"""What an index's letters are worth under some rules, away from any board."""

from __future__ import annotations

from wordindex.tiles.rules import choose_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import Rules

# So that racks in an alphabet without rules still rank sensibly.
_WITHOUT_A_TILE = 1


class TileValues:
    def __init__(self, lexicon: Lexicon, rules: Rules | None = None) -> None:
        self._lexicon = lexicon
        self._rules = rules or choose_rules(None, lexicon.language)
        self._tiles: dict[str, int] = {}
        for tile, name in enumerate(self._rules.tiles.lower[1:], 1):
            letters = lexicon.folding.letters(name)
            # Where an index folds Ñ into N, the letter keeps the tile N.
            if letters not in self._tiles or letters == name:
                self._tiles[letters] = tile
        self._values = [_WITHOUT_A_TILE, *self._rules.tiles.values[1:]]

    def _tile(self, letter: str) -> int:
        """0 if there is none."""
        if letter not in self._tiles and self._rules.fold_accents:
            from wordindex.fold.unicode import without_accents

            letter = without_accents(letter)
        return self._tiles.get(letter, 0)

    def of_letter(self, letter: str) -> int:
        return self._values[self._tile(letter)]

    def chance_of_drawing(self) -> Callable[[str], float]:
        """For a word: the chance that as many tiles, drawn from the full bag, spell it."""
        from wordindex.tiles.draw_kernel import Draws

        lexicon, letters_of = self._lexicon, self._lexicon.letters_of
        tiles = {letter: self._tile(letter) for letter in lexicon.alphabet}
        chance = Draws(tiles, self._rules.counts).chance
        return chance if lexicon.plain else lambda word: chance(letters_of(word))

    def face_value(self, word: str) -> int:
        return sum(map(self.of_letter, self._lexicon.letters_of(word)))

    def bonus(self, tiles_used: int) -> int:
        return self._rules.bonus if tiles_used >= self._rules.rack_size else 0
