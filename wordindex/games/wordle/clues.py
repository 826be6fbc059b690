"""Wordle: what the marks say, and the words that are still possible."""

from __future__ import annotations

from wordindex import search
from wordindex.base.arguments import few_items, query_text, quoted, whole_number
from wordindex.base.limits import MAX_LETTERS
from wordindex.base.mark_notations import plain_marks
from wordindex.errors import QueryError
from wordindex.games.match import matching
from wordindex.games.wordle.marks import GREEN, GREY, marks_for
from wordindex.search.filters import Filters
from wordindex.search.pattern import Pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    import wordindex.search.sieve  # noqa: F401
    from wordindex.base.deadline import Deadline
    from wordindex.mapped.lexicon import Lexicon

USUAL_LENGTH = 5


class Clues:
    """What the marks say: the letters each place allows, and how many of each letter there are."""

    def __init__(
        self,
        lexicon: Lexicon,
        guesses: Iterable[tuple[str, str]],
        length: int | None,
        deadline: Deadline,
    ) -> None:
        lexicon.require("words", "wordle")
        self._lexicon = lexicon
        self._deadline = deadline
        given: Iterable[object] = guesses if hasattr(guesses, "__iter__") else [guesses]
        self._guesses = [self._read(guess) for guess in few_items("guesses", given)]
        lengths = {len(letters) for letters, _ in self._guesses}
        if whole_number("length", length):
            lengths.add(length or 0)
        if len(lengths) > 1:
            found = " and ".join(map(quoted, sorted(lengths)[:5]))
            raise QueryError(f"the guesses must all have one length, not {found} letters")
        self.length = lengths.pop() if lengths else USUAL_LENGTH

    def _read(self, guess: object) -> tuple[str, str]:
        if not isinstance(guess, tuple | list) or len(guess) != 2:
            raise QueryError(f"a guess is a pair such as ('crane', '-y--g'), not {quoted(guess)}")
        self._deadline.check()
        word, typed = query_text("a guess", guess[0]), query_text("marks", guess[1])
        letters = self._lexicon.folding.tiles(word)
        if not letters:
            raise QueryError(f"the marks {quoted(typed)} have no guess; write it as in crane:-y--g")
        if (marks := plain_marks(typed)) is None:
            strange = [sign for sign in typed if plain_marks(sign) is None]
            fault = f"{strange[0]!r} is no mark" if strange else "two notations are mixed"
            raise QueryError(
                f"in the marks for {quoted(word)}, {fault}; use g for green, y for yellow and "
                "- for grey. Or write them as in BYBBG or 01002, or paste the squares"
            )
        if len(marks) != len(letters):
            how = self._how_it_is_read(word, letters) if len(letters) != len(word) else ""
            raise QueryError(
                f"{quoted(word)} has {len(letters)} letters but {len(marks)} marks{how}"
            )
        return letters, marks

    def _how_it_is_read(self, word: str, letters: str) -> str:
        folding = self._lexicon.folding
        names = list(map(folding.decode, letters))
        how = f"; this index reads it as {quoted(' '.join(names))}"
        if not set(names).isdisjoint(folding.digraphs):
            return f"{how}. For a square to each letter, build another without --digraphs"
        if doubled := [sign for sign in word.lower() if len(folding.tiles(sign)) > 1]:
            return f"{how}. For one square, build another with --keep-letters {doubled[0]}"
        return how

    def words(self, filters: Filters) -> list[str]:
        return filters.select(self.possible(filters), "common")

    def possible(self, filters: Filters) -> list[str]:
        """The words that would have given these marks, in alphabetical order."""
        if self.length > MAX_LETTERS:
            return []
        pattern, each = self._pattern(), self._deadline.each
        for letters, marks in self._guesses:
            self._deadline.check()
            absent = set(letters).difference(_shown(letters, marks))
            for place, (letter, mark) in enumerate(zip(letters, marks, strict=True)):
                if mark == GREEN:
                    pattern.narrow(place, {letter}, keep=True)
                else:
                    pattern.narrow(place, {letter, *absent}, keep=False)
        words = matching(self._lexicon, pattern, filters)
        letters_of = self._lexicon.letters_of
        for letters, marks in self._guesses:
            self._deadline.check()
            for letter in set(_shown(letters, marks)):
                words = [word for word in each(words) if letter in letters_of(word)]
            words = [word for word in each(words) if marks_for(letters, letters_of(word)) == marks]
        return words

    def guesses(self, hard: bool, filters: Filters) -> list[str]:
        """The words that may be suggested next, in alphabetical order."""
        lexicon, letters_of, each = self._lexicon, self._lexicon.letters_of, self._deadline.each
        fitting = matching(lexicon, self._pattern(), filters)
        guesses = filters.keep(
            search.sieve.suggestible(lexicon, fitting, filters.sieve, self._deadline)
        )
        for clue in self._guesses if hard else ():
            self._deadline.check()
            guesses = [word for word in each(guesses) if _uses_hints(letters_of(word), *clue)]
        return guesses

    def _pattern(self) -> Pattern:
        return Pattern("?" * self.length, self._lexicon, self._deadline)


def _uses_hints(word: str, guess: str, marks: str) -> bool:
    """Hard mode: greens stay where they are, and each letter shown is used again."""
    shown = _shown(guess, marks)
    if any(word.count(letter) < shown.count(letter) for letter in shown):
        return False
    return not any(mark == GREEN and word[n] != guess[n] for n, mark in enumerate(marks))


def _shown(guess: str, marks: str) -> list[str]:
    """The letters that came up green or yellow."""
    return [letter for letter, mark in zip(guess, marks, strict=True) if mark != GREY]
