"""`wordgame` deals six tiles, and `wordgame TILES` plays those. Each line typed is a guess."""

import random
import sys
from importlib.resources import files

import wordindex


def main() -> None:
    with wordindex.open(files("wordgame") / "words.widx") as index:
        play(index, sys.argv[1] if len(sys.argv) > 1 else deal(index))


def deal(index: wordindex.Index) -> str:
    """A shuffled word, so that every rack has an answer that uses all of it."""
    word = random.choice(index.complete("", min_length=6, max_length=6))
    return "".join(random.sample(word, len(word)))


def play(index: wordindex.Index, tiles: str) -> None:
    left = {found.word: found.score for found in index.rack(tiles, scored=True)}
    best, score, guessed = sum(left.values()), 0, set()
    print(f"Find {len(left)} words in {' '.join(tiles.upper())}. ? hints; an empty line gives up.")
    while left and (guess := ask()):
        if guess == "?":
            word = next(iter(left))
            print(f"Try {word[:2].ljust(len(word), '_')}")
        elif guess in left:
            guessed.add(guess)
            score += left[guess]
            print(f"{guess}: {left.pop(guess)} points")
        elif guess in guessed:
            print(f"{guess}: found already")
        else:
            print(f"{guess}: {'not in these tiles' if guess in index else 'not in the word list'}")
    print(f"Score: {score} of {best}. Missed: {', '.join(left) or 'none'}")


def ask() -> str:
    try:
        return input().strip().lower()
    except EOFError:
        return ""
