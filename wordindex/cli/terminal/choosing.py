"""Which words a screen offers, and in what order: the best and most familiar first."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from wordindex import Index, IndexInfo


class Listed:
    """A word to show. `result` is what the query gave for it."""

    __slots__ = ("word", "score", "result", "marked", "rare", "offensive", "rank")

    def __init__(self, result: Any) -> None:
        self.result = result
        self.word: str = result if isinstance(result, str) else result.word
        self.score: int = getattr(result, "score", 0)
        self.marked = self.rare = self.offensive = False
        self.rank = 0

    @property
    def blanks(self) -> Sequence[str]:
        return getattr(self.result, "blanks", ())


class Chooser:
    """`enough` is more words than the screen could hold, or None if all are to be shown."""

    def __init__(self, index: Index, about: IndexInfo, enough: int | None, polite: bool) -> None:
        self._index = index
        self._knows_words = about.weighted or bool(about.tags)
        self._knows_common = "common" in about.tags
        self._enough = enough
        self._polite = polite
        self.left_out: set[str] = set()
        """The offensive words that have been passed over in choosing from a list of words."""

    def look_up(self, result: Any) -> Listed:
        listed = Listed(result)
        if self._knows_words and (entry := self._index.entry(listed.word)):
            listed.rare = self._knows_common and "common" not in entry.tags
            listed.offensive = self._polite and "offensive" in entry.tags
            listed.rank = entry.rank or 0
        return listed

    def in_order(self, results: Iterable[Any]) -> list[Listed]:
        chosen: list[Listed] = []
        for listed in map(self.look_up, results):
            if self._admits(listed):
                chosen.append(listed)
            if len(chosen) == self._enough:
                break
        return chosen

    def commonest(self, results: Iterable[Any]) -> list[Listed]:
        """For results that are in order of rank already."""
        chosen = self._enough_familiar(results, lambda result: result)
        return sorted(chosen, key=lambda each: each.rare)[: self._enough]

    def best(self, results: Iterable[Any], rare_among_them: int = 0) -> list[Listed]:
        """Familiar words by points and length, with the few best rare ones; then the rest."""
        chosen = self._enough_familiar(sorted(results, key=_merit, reverse=True), _merit)
        chosen.sort(key=lambda each: (-each.score, -len(each.word), each.rare, each.rank))
        rest = [each for each in chosen if each.rare][rare_among_them:]
        put_back = set(rest)
        return ([each for each in chosen if each not in put_back] + rest)[: self._enough]

    def _admits(self, listed: Listed) -> bool:
        if listed.offensive:
            self.left_out.add(listed.word)
        return not listed.offensive

    def _enough_familiar(
        self, results: Iterable[Any], merit: Callable[[Any], object]
    ) -> list[Listed]:
        """Looking words up takes time, so stop once those left could only come off screen."""
        chosen: list[Listed] = []
        familiar = 0
        for result in results:
            if (
                self._enough
                and familiar >= self._enough
                and not (self._knows_words and merit(result) == merit(chosen[-1].result))
            ):
                break
            if self._admits(listed := self.look_up(result)):
                chosen.append(listed)
                familiar += not listed.rare
        return chosen


def _merit(result: Any) -> tuple[int, int]:
    return (0, len(result)) if isinstance(result, str) else (result.score, len(result.word))
