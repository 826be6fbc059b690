"""Slow and obvious answers, written from the interface. Nothing here uses the package.

A word's letters are a tuple of strings, so a digraph is one item.
"""

from collections import Counter
from functools import cache

ENGLISH_VALUES = {
    letter: value
    for value, letters in {
        1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"
    }.items()
    for letter in letters
}  # fmt: skip
STAR = "*"


class Model:
    """Lower-case words with their weights. `folds` says what a character counts as."""

    def __init__(self, weights, folds, digraphs):
        self.weights, self.folds = weights, folds
        self.digraphs = sorted(digraphs, key=len, reverse=True)
        self.words = sorted(weights, key=lambda word: (self.key(word), word))
        self.letters = {word: self.split(word) for word in self.words}
        self.alphabet = sorted({letter for each in self.letters.values() for letter in each})

    def key(self, text):
        return "".join(self.folds.get(char, char) for char in text)

    def split(self, text):
        key, letters = self.key(text), []
        while key:
            letters.append(next((each for each in self.digraphs if key.startswith(each)), key[0]))
            key = key[len(letters[-1]) :]
        return tuple(letters)

    def tiles(self, text):
        return [tile for run in text.replace("?", " ").split() for tile in self.split(run)]

    def holds(self, text):
        return self.key(text) in map(self.key, self.words)

    def complete(self, prefix):
        return [word for word in self.words if self.key(word).startswith(self.key(prefix))]

    def match(self, pattern):
        return [word for word in self.words if fits(pattern, self.letters[word])]

    def hunt(self, text):
        """Each word with its points, as `bee` and `grid` also give."""
        given = set(self.tiles(text))
        return {
            word: len(letters) + 50 * (set(letters) == given)
            for word, letters in self.letters.items()
            if set(letters) <= given
        }

    def bee(self, text):
        tiles = self.tiles(text)
        return {
            word: (1 if len(letters) == 4 else len(letters)) + 7 * (set(letters) == set(tiles))
            for word, letters in self.letters.items()
            if len(letters) >= 4 and tiles[0] in letters and set(letters) <= set(tiles)
        }

    def rack(self, text):
        """Each word with the letters that blanks must stand for."""
        tiles = Counter(self.tiles(text))
        lacking = {word: Counter(letters) - tiles for word, letters in self.letters.items()}
        return {word: each for word, each in lacking.items() if each.total() <= text.count("?")}

    def anagram(self, text):
        size = len(self.tiles(text)) + text.count("?")
        found = self.rack(text)
        return {word: found[word] for word in found if len(self.letters[word]) == size}

    def rack_points(self, word, blanks):
        played = Counter(self.letters[word]) - blanks
        return face_value(played.elements()) + 50 * (len(self.letters[word]) >= 7)

    def phrases(self, text, max_words, words):
        """Each phrase as a sorted tuple."""
        tiles, blanks = Counter(self.tiles(text)), text.count("?")
        spellable = sorted(set(words) & set(self.rack(text)))

        def grow(phrase, used, first):
            if (used - tiles).total() > blanks:
                return
            if used.total() == tiles.total() + blanks:
                yield phrase
            elif len(phrase) < max_words:
                for n, word in enumerate(spellable[first:], first):
                    yield from grow((*phrase, word), used + Counter(self.letters[word]), n)

        return list(grow((), Counter(), 0))

    def wordle(self, guesses, length):
        return [
            word
            for word, letters in self.letters.items()
            if len(letters) == length
            and all(marks(self.tiles(guess), letters) == given for guess, given in guesses)
        ]

    def grid(self, rows, scoring):
        """`rows` holds cells as typed."""
        cells = self.cells(rows)
        return {
            word: grid_points(len(letters), scoring)
            for word, letters in self.letters.items()
            if _traceable(letters, cells, ())
        }

    def cells(self, rows):
        return {
            (y, x): self.split(cell)
            for y, row in enumerate(rows)
            for x, cell in enumerate(row)
            if cell != "."
        }

    def keep(self, words, filters):
        def kept(letters):
            return (
                filters.get("min_length", 0) <= len(letters) <= filters.get("max_length", 100)
                and all(tile in letters for tile in self.tiles(filters.get("require", "")))
                and not any(tile in letters for tile in self.tiles(filters.get("without", "")))
                and fits(filters.get("pattern", (STAR,)), letters)
            )

        return [word for word in words if kept(self.letters[word])]

    def listed(self, words, filters, default_sort, points=None):
        """The words filtered, in order and limited."""
        merit = {
            "alpha": lambda word: 0,
            "length": lambda word: len(self.letters[word]),
            "common": self.weights.get,
            "score": points.get if points else lambda word: face_value(self.letters[word]),
        }[filters.get("sort", default_sort)]
        words = sorted(self.keep(words, filters), key=lambda w: (-merit(w), self.key(w), w))
        return words[: filters.get("limit") or None]


def face_value(letters):
    """A letter that English has no tile for is worth 1."""
    return sum(ENGLISH_VALUES.get(letter, 1) for letter in letters)


def fits(pattern, letters):
    """A pattern is a tuple of STAR and (wanted, letters): ? is (False, ()), [ab] (True, ab)."""

    @cache
    def from_here(step, place):
        if step == len(pattern):
            return place == len(letters)
        if pattern[step] == STAR:
            return any(from_here(step + 1, stop) for stop in range(place, len(letters) + 1))
        wanted, listed = pattern[step]
        return (
            place < len(letters)
            and (letters[place] in listed) == wanted
            and from_here(step + 1, place + 1)
        )

    return from_here(0, 0)


def marks(guess, answer):
    """The nth misplaced copy of a letter is yellow if the answer has n copies that are unfound."""
    missed = [place for place in range(len(guess)) if guess[place] != answer[place]]
    result = ["g"] * len(guess)
    for place in missed:
        nth = sum(guess[other] == guess[place] for other in missed if other <= place)
        result[place] = "y" if nth <= sum(answer[n] == guess[place] for n in missed) else "-"
    return "".join(result)


def hard_mode_allows(letters, guess, given):
    shown = Counter(letter for letter, mark in zip(guess, given, strict=True) if mark != "-")
    greens = [place for place, mark in enumerate(given) if mark == "g"]
    return shown <= Counter(letters) and all(letters[n] == guess[n] for n in greens)


def grid_points(length, scoring):
    if length < 3:
        return 0
    if scoring == "boggle":
        return {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(length, 11)
    return {3: 100, 4: 400, 5: 800, 6: 1400, 7: 1800}.get(length, 2200 + 400 * (length - 8))


def path_spells(path, letters, cells):
    for n, place in enumerate(path):
        letters = _after(cells[place], letters)
        if letters is None or not _may_follow(path[:n], place):
            return False
    return not letters


def _traceable(letters, cells, path):
    return not letters or any(
        _traceable(rest, cells, (*path, place))
        for place, cell in cells.items()
        if (rest := _after(cell, letters)) is not None and _may_follow(path, place)
    )


def _after(cell, letters):
    """The letters left after a cell, or None if it does not spell the first of them."""
    if letters and cell in (("?",), letters[: len(cell)]):
        return letters[len(cell) :]
    return None


def _may_follow(path, place):
    touches = not path or max(abs(a - b) for a, b in zip(path[-1], place, strict=True)) == 1
    return touches and place not in path
