"""Words as Scrabble players study them: by their alphagram, each between its hooks."""

from __future__ import annotations

from wordindex.cli import printable, width_of
from wordindex.cli.terminal.style import BOLD, CYAN, DIM, pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordindex import Index
    from wordindex.cli.terminal.selection import Censor, Listed
    from wordindex.cli.terminal.style import Style

_INNER_HOOK = "·"
_LEGEND = f"hooks are on each side; {_INNER_HOOK} marks an end letter that can come off"


class StudyList:
    """`words` have their anagrams next to them. With `fits`, only a screenful is looked up."""

    def __init__(
        self,
        index: Index,
        style: Style,
        censor: Censor,
        cell: Callable[[Listed, bool], str],
        words: Sequence[Listed],
        fits: bool,
    ) -> None:
        self._index, self._style, self._censor, self._cell = index, style, censor, cell
        alphabet = "".join(index.info().alphabet)
        # In capitals, ß would be two letters, and Turkish's two i's would be one.
        written = str.upper if alphabet.upper().lower() == alphabet else str
        self._gap = " " if index.info().digraphs else ""
        """Run together, c and h would read as ch."""
        self._rows: list[tuple[str, str, str, str]] = []
        """The alphagram, if the word is the first of its set; front hooks; the word; back hooks."""
        last = None
        for each in words:
            letters = index.letters(each.word)
            alphagram = printable(written(self._gap.join(sorted(letters))))
            if alphagram != last and fits and len(self._rows) > style.height:
                break
            self._rows.append(self._row(alphagram * (alphagram != last), each, letters))
            last = alphagram
        self.words = words[: len(self._rows)]

    def lay_out(self, shown: Sequence[Listed]) -> list[str]:
        """A set takes all its rows or none, so that fitting the screen never splits it."""
        count, paint = len(shown), self._style.paint
        while 0 < count < len(self._rows) and not self._rows[count][0]:
            count += 1
        if not (rows := self._rows[:count]):
            return []
        widths = [max(width_of(row[column]) for row in rows) for column in range(3)]
        lines = [
            f"  {paint(pad(alphagram, widths[0]), BOLD, CYAN)}  "
            f"{' ' * (widths[1] - width_of(front))}{front} {pad(word, widths[2])} {back}".rstrip()
            for alphagram, front, word, back in rows
        ]
        return [*lines, *self._style.wrap(paint(_LEGEND, DIM))]

    def _row(
        self, alphagram: str, word: Listed, letters: tuple[str, ...]
    ) -> tuple[str, str, str, str]:
        hooks = self._index.hooks(word.word)
        front = self._censor.decent(hooks.front, lambda hook: [hook + word.word])
        back = self._censor.decent(hooks.back, lambda hook: [word.word + hook])
        first, last = (
            _INNER_HOOK if "".join(rest) in self._index else " "
            for rest in (letters[1:], letters[:-1])
        )
        cell = first + self._cell(word, False) + last
        return alphagram, self._hooks(front), cell, self._hooks(back)

    def _hooks(self, letters: list[str]) -> str:
        return self._style.paint(printable(self._gap.join(letters)), CYAN)
