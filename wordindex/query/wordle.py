"""Wordle: the words still possible, and the guesses that leave fewest."""

from __future__ import annotations

from wordindex.errors import QueryError
from wordindex.fold.folding import MAX_LETTERS
from wordindex.query.filters import Filters, text_given, whole_number
from wordindex.query.match import match
from wordindex.query.pattern import Pattern
from wordindex.query.results import Suggestion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordindex.mapped.lexicon import Lexicon

GREEN, YELLOW, GREY = "g", "y", "-"
USUAL_LENGTH = 5
MAX_SUGGESTED_LENGTH = 39


class Clues:
    """What the marks say: the letters each place allows, and how many of each letter there are."""

    def __init__(
        self, lexicon: Lexicon, guesses: Iterable[tuple[str, str]], length: int | None
    ) -> None:
        lexicon.require("words", "wordle")
        self._lexicon = lexicon
        given: Iterable[object] = guesses if hasattr(guesses, "__iter__") else [guesses]
        self._guesses = [self._read(guess) for guess in given]
        lengths = {len(letters) for letters, _ in self._guesses}
        if whole_number("length", length):
            lengths.add(length or 0)
        if len(lengths) > 1:
            found = " and ".join(map(str, sorted(lengths)))
            raise QueryError(f"the guesses must all have one length, not {found} letters")
        self.length = lengths.pop() if lengths else USUAL_LENGTH

    def _read(self, guess: object) -> tuple[str, str]:
        if not isinstance(guess, tuple | list) or len(guess) != 2:
            raise QueryError(f"a guess is a pair such as ('crane', '-y--g'), not {guess!r}")
        word, marks = text_given("a guess", guess[0]), text_given("marks", guess[1])
        letters = self._lexicon.folding.tiles(word)
        if not letters:
            raise QueryError(f"the marks {marks!r} have no guess; write it as in crane:-y--g")
        if strange := [mark for mark in marks if mark not in "gyGY-"]:
            raise QueryError(
                f"{strange[0]!r} in the marks for {word!r} is no mark; "
                "use g for green, y for yellow and - for grey"
            )
        if len(marks) != len(letters):
            split = " ".join(map(self._lexicon.folding.decode, letters))
            how = f"; this index reads it as {split!r}" if len(letters) != len(word) else ""
            raise QueryError(f"{word!r} has {len(letters)} letters but {len(marks)} marks{how}")
        return letters, marks.lower()

    def possible(self, filters: Filters) -> list[str]:
        """The words that would have given these marks, in alphabetical order."""
        pattern = self._pattern()
        for letters, marks in self._guesses:
            absent = set(letters).difference(_shown(letters, marks))
            for place, (letter, mark) in enumerate(zip(letters, marks, strict=True)):
                if mark == GREEN:
                    pattern.narrow(place, {letter}, keep=True)
                else:
                    pattern.narrow(place, {letter, *absent}, keep=False)
        words = match(self._lexicon, pattern, filters)
        letters_of = self._lexicon.letters_of
        for letters, marks in self._guesses:
            for letter in set(_shown(letters, marks)):
                words = [word for word in words if letter in letters_of(word)]
            words = [word for word in words if marks_for(letters, letters_of(word)) == marks]
        return words

    def suggest(self, hard: bool, filters: Filters) -> list[Suggestion]:
        """The filters choose among the guesses. The answers are all that are still possible.

        A guess scores by how few words it leaves, and then by whether it could be the answer.
        """
        from wordindex.query.wordle_kernel import words_left

        if self.length > MAX_SUGGESTED_LENGTH:
            raise QueryError(f"guesses are suggested for up to {MAX_SUGGESTED_LENGTH} letters")
        lexicon, letters_of = self._lexicon, self._lexicon.letters_of
        answers = self.possible(Filters(lexicon))
        guesses = filters.keep(match(lexicon, self._pattern(), filters)) if answers else []
        if hard:
            guesses = [word for word in guesses if self._uses_every_hint(letters_of(word))]
        if not guesses:
            return []
        guessed, hidden = ("".join(map(letters_of, words)) for words in (guesses, answers))
        totals = words_left(guessed, hidden, self.length)
        possible = set(answers)
        left = dict(zip(guesses, totals, strict=True))
        best = filters.arrange(guesses, "score", lambda word: (word in possible) - 2 * left[word])
        return [Suggestion(word, left[word] / len(answers), word in possible) for word in best]

    def _pattern(self) -> Pattern:
        return Pattern("?" * min(self.length, MAX_LETTERS + 1), self._lexicon)

    def _uses_every_hint(self, word: str) -> bool:
        """Hard mode: greens stay where they are, and each letter shown is used again."""
        for letters, marks in self._guesses:
            shown = _shown(letters, marks)
            if any(word.count(letter) < shown.count(letter) for letter in shown):
                return False
            if any(mark == GREEN and word[n] != letters[n] for n, mark in enumerate(marks)):
                return False
        return True


def _shown(guess: str, marks: str) -> list[str]:
    """The letters that came up green or yellow."""
    return [letter for letter, mark in zip(guess, marks, strict=True) if mark != GREY]


def marks_for(guess: str, answer: str) -> str:
    """Greens first. Then each letter that they leave turns one guessed letter yellow, leftmost."""
    unmatched = [held for held, guessed in zip(answer, guess, strict=True) if held != guessed]
    marks = ""
    for held, guessed in zip(answer, guess, strict=True):
        if held == guessed:
            marks += GREEN
        elif guessed in unmatched:
            unmatched.remove(guessed)
            marks += YELLOW
        else:
            marks += GREY
    return marks
