"""`wordgame` plays today's puzzle, and `wordgame SEED` another. Each line typed is a guess."""

import sys
from datetime import date
from importlib.resources import files

import wordindex


def main() -> None:
    seed = sys.argv[1] if len(sys.argv) > 1 else date.today().isoformat()
    with wordindex.open(files("wordgame") / "words.widx") as index:
        play(index, index.puzzle("rack", seed=seed, size=6, min_words=10, max_words=30))


def play(index: wordindex.Index, puzzle: wordindex.Puzzle) -> None:
    """Finding every answer wins. A rarer word scores too, but nobody has to know it."""
    points = {found.word: found.score for found in index.rack(puzzle.query, scored=True)}
    # By key, so that capitals and any accents that the index folds do not matter. Answers win.
    words = {index.key(word): word for word in (*puzzle.bonus, *puzzle.answers)}
    left, guessed = list(puzzle.answers), set()
    tiles = " ".join(puzzle.query.upper())
    print(f"Find {len(left)} words in {tiles}. ? hints; an empty line gives up.")
    while left and (typed := ask()):
        guess = words.get(index.key(typed), typed)
        if guess == "?":
            print(f"Try {left[0][:2].ljust(len(left[0]), '_')}")
        elif guess in guessed:
            print(f"{guess}: found already")
        elif guess in left:
            left.remove(guess)
            guessed.add(guess)
            print(f"{guess}: {points[guess]} points")
        elif guess in puzzle.bonus:
            guessed.add(guess)
            print(f"{guess}: {points[guess]} bonus points")
        else:
            print(f"{guess}: {'not in these tiles' if guess in index else 'not in the word list'}")
    print(f"Score: {sum(points[word] for word in guessed)}. Missed: {', '.join(left) or 'none'}")


def ask() -> str:
    try:
        return input().strip()
    except EOFError:
        return ""
