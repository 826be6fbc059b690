"""Seeded queries. Each kind has its own generator, so a group draws the same when run alone."""

import random
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from string import ascii_lowercase
from zlib import crc32

import wordindex

ENGLISH_TILES = (
    "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnn"
    "ooooooooppqrrrrrrssssttttttuuuuvvwwxyyz"
)
# The Boggle peer reads q as qu, so boards leave it out.
BOARD_LETTERS = ascii_lowercase.replace("q", "")
BOARD_TILES = ENGLISH_TILES.replace("q", "")
DENSE_BOARD = "pers/latg/sine/ters"
# Each shape's digits are filled with the letters at those places in a random word.
PATTERN_SHAPES = (
    *("{0}?{2}??", "?{1}??{4}??", "????{4}{5}"),
    *("{0}{1}*", "{0}{1}{2}*", "*{4}{5}{6}", "*{3}{4}{5}{6}"),
    *("*{2}{3}*", "*{2}{3}{4}*", "{0}*{5}{6}"),
    *("[{0}{3}{6}][aeiou]?[^aeiou]?", "{0}[^aeiou]*[{5}{6}]"),
)


def generator(purpose: str) -> random.Random:
    return random.Random(f"wordindex {purpose}")


def real_typos(codespell: Traversable, words: set[str]) -> dict[str, str]:
    """codespell's typos that are no word, and have one correction, which is."""
    lines = (codespell / "data/dictionary.txt").read_text("utf-8").splitlines()
    return {
        typo: meant
        for typo, meant in (line.split("->") for line in lines)
        if meant in words and typo not in words and set(typo) <= set(ascii_lowercase)
    }


def is_held_out(meant: str) -> bool:
    """A fifth of all words. Their typos are measured, and scripts/fit_typos.py never sees them."""
    return crc32(meant.encode()) % 5 == 0


def letter_sets(words: Sequence[str], size: int, count: int) -> list[str]:
    """The distinct letters of random words that have `size` of them."""
    fitting = [word for word in words if len(set(word)) == size]
    chosen = generator(f"letters {size}").sample(fitting, count)
    return ["".join(dict.fromkeys(word)) for word in chosen]


def racks(size: int, blanks: int, count: int) -> list[str]:
    draw = generator(f"racks {size} {blanks}")
    return ["".join(draw.sample(ENGLISH_TILES, size - blanks)) + "?" * blanks for _ in range(count)]


def prefixes(words: Sequence[str], size: int, count: int) -> list[str]:
    fitting = [word for word in words if len(word) >= size]
    return [word[:size] for word in generator(f"prefixes {size}").sample(fitting, count)]


def lookups(words: Sequence[str], count: int) -> list[str]:
    """Random words, every other one with a letter replaced, which nearly always spoils it."""
    draw = generator("lookups")
    chosen = draw.choices(words, k=count)
    chosen[::2] = [_mutate(word, ascii_lowercase, draw) for word in chosen[::2]]
    return chosen


def patterns(words: Sequence[str], per_shape: int = 1) -> list[str]:
    draw = generator("patterns")
    fitting = [word for word in words if len(word) == 7]
    return [shape.format(*draw.choice(fitting)) for shape in PATTERN_SHAPES * per_shape]


def boards(side: int, count: int, letters: str = BOARD_LETTERS) -> list[str]:
    draw = generator(f"boards {side}")
    return ["".join(draw.choices(letters, k=side * side)) for _ in range(count)]


def dense_boards(count: int) -> list[str]:
    """The best 4x4 board known, with up to two cells changed."""
    draw = generator("dense boards")
    best = DENSE_BOARD.replace("/", "")
    return [_mutate(_mutate(best, BOARD_LETTERS, draw), BOARD_LETTERS, draw) for _ in range(count)]


def wordle_openings(index: wordindex.Index, count: int) -> list[list[tuple[str, str]]]:
    """Games after one guess: a random word, with its marks against another."""
    draw, words = generator("wordle"), sorted(index.match("?????"))
    pairs = [(draw.choice(words), draw.choice(words)) for _ in range(count)]
    return [[(guess, index.marks(guess, answer))] for guess, answer in pairs]


def ladder_ends(words: Sequence[str], count: int) -> list[list[str]]:
    """Pairs of words of 4 to 6 letters. About a third have no ladder."""
    draw = generator("ladders")
    by_length = [[word for word in words if len(word) == size] for size in (4, 5, 6)]
    return [draw.sample(draw.choice(by_length), 2) for _ in range(count)]


def _mutate(text: str, letters: str, draw: random.Random) -> str:
    place = draw.randrange(len(text))
    return text[:place] + draw.choice(letters) + text[place + 1 :]
