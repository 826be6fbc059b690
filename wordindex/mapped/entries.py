"""What an index knows of one word, and words by their ids."""

from __future__ import annotations

from _operator import index as whole_number_of

from wordindex.base.lazy import lazy
from wordindex.base.record import Record
from wordindex.file import container
from wordindex.mapped.ids import Ids

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.file.container import Container
    from wordindex.fold import Folding
    from wordindex.mapped.definitions import Definitions
    from wordindex.mapped.tags import Tags
    from wordindex.mapped.words import Numbers, Words


class Entry(Record):
    """`id` is the word's place in the index, from 0. `rank` is 1 plus the words that weigh more."""

    __slots__ = ("word", "id", "rank", "tags", "definition")

    def __init__(
        self,
        word: str,
        id: int,
        rank: int | None,
        tags: tuple[str, ...] = (),
        definition: str | None = None,
    ) -> None:
        self.word = word
        self.id = id
        self.rank = rank
        self.tags = tags
        self.definition = definition


class Entries:
    """All that is kept by word id."""

    def __init__(self, file: Container, folding: Folding, words: Words, numbers: Numbers) -> None:
        self.words, self.numbers = words, numbers
        self._file, self._folding = file, folding
        self._respelt = container.SPELLINGS in file or container.WORD_PATCHES in file
        self._weighted = container.WEIGHTS in file or container.WORD_WEIGHTS in file
        self._ids = Ids(words.repeated_keys(numbers))

    def word_at(self, id: int) -> str:
        id, count = whole_number_of(id), self._file.contents["words"]
        if not 0 <= id < count:
            raise IndexError(f"ids run from 0 to {count - 1:,}")
        number = self._ids.key_number(id)
        spellings = self.words.spell(self.numbers.keys(number, number + 1))
        return spellings[id - self._ids.of_key(number).start]

    def id_of(self, word: str) -> int:
        """For one of the index's own spellings."""
        if not self._respelt:
            return self.numbers.number(word)
        key = self._folding.key(word)
        ids = self._ids.of_key(self.numbers.number(key))
        return ids[self.words.spell([key]).index(word) if len(ids) > 1 else 0]

    def entry(self, text: str) -> Entry | None:
        key = self._folding.key(text)
        if not self.words.holds(key):
            return None
        spellings, given = self.words.spell([key]), self._folding.spell(text)
        word = given if given in spellings else spellings[0]
        id = self.id_of(word)
        rank = self.words.ranks[self.words.weight(word)] if self._weighted else None
        tags = self.tags.of(id) if container.WORD_TAGS in self._file else ()
        definition = self.definitions.of(id) if container.DEFINITIONS in self._file else None
        return Entry(word, id, rank, tags, definition)

    def flagged(self, words: list[str], flags: bytes) -> list[str]:
        """Those of the index's words whose ids have a flag."""
        if not self._respelt:
            return self.numbers.flagged(words, flags)
        return [word for word in words if flags[self.id_of(word)]]

    @lazy
    def tags(self) -> Tags:
        from wordindex.mapped.tags import Tags

        return Tags(self._file)

    @lazy
    def definitions(self) -> Definitions:
        from wordindex.mapped.definitions import Definitions

        return Definitions(self._file)
