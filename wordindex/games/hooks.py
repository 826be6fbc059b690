"""Hooks: the letters that make a word when put before some letters, or after them."""

from __future__ import annotations

from wordindex.base import Record, query_text
from wordindex.search.spelling import no_letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.lexicon import Lexicon
    from wordindex.search import Filters


class Hooks(Record):
    """Each letter of `front` makes a word before `word`, and each of `back` after it."""

    __slots__ = ("word", "front", "back")

    def __init__(self, word: str, front: tuple[str, ...], back: tuple[str, ...]) -> None:
        self.word = word
        self.front = front
        self.back = back


def hooks(lexicon: Lexicon, word: str, filters: Filters) -> Hooks:
    word = query_text("the word", word).strip()
    letters = lexicon.folding.letters(word)
    if not letters:
        raise no_letters("hooks")
    spelling = lexicon.folding.spell(word)
    if not filters.shortest <= len(letters) + 1 <= filters.longest:
        return Hooks(spelling, (), ())
    return Hooks(spelling, _between("", letters, filters), _between(letters, "", filters))


def _between(before: str, after: str, filters: Filters) -> tuple[str, ...]:
    lexicon, deadline = filters.lexicon, filters.deadline
    folding, holds = lexicon.folding, lexicon.words.keys.holds
    hook_of: dict[str, str] = {}
    for letter in deadline.each(sorted(lexicon.alphabet, key=folding.decode)):
        key = folding.decode(letters := before + letter + after)
        # A letter that would merge with its neighbour into a digraph is no hook.
        if holds(key) and folding.encode(key) == letters:
            hook_of |= dict.fromkeys(lexicon.spell([letters], deadline), folding.decode(letter))
    made = filters.keep(list(hook_of))
    if sort_key := filters.sort_key(filters.sort or "alpha"):
        made = deadline.sort(made, sort_key, reverse=True)
    deadline.check()
    return tuple(dict.fromkeys(map(hook_of.__getitem__, made)))[: filters.limit or None]
