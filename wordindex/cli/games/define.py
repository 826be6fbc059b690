"""`define`: what an index knows of each word."""

from __future__ import annotations

from wordindex.cli.answers import Answer, fields_of
from wordindex.cli.console import cell, printable
from wordindex.cli.current import BUILTIN, BUILTIN_NAME
from wordindex.cli.declarations import INDEX, JSON, Query

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from wordindex import Entry
    from wordindex.cli.answers import Fields
    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Screen

_FIELDS = ("word", "id", "rank", "tags", "definition")
_HOW_TO_GET_THEM = """\
This index has no definitions. Build it with --definitions from a list that has them, or add them:
  wordindex build {} --annotate /usr/share/wordnet --definitions
That is the folder of the WordNet database, as Debian's wordnet-base installs it."""


class Defined(Answer):
    """Results are pairs of a word as typed and its entry, or None."""

    @property
    def found(self) -> bool:
        return all(entry and entry.definition for _, entry in self.results)

    def lines(self) -> Iterable[str]:
        for typed, entry in self.results:
            word, definition = (entry.word, entry.definition or "") if entry else (typed, "")
            yield f"{cell(word)}\t{cell(definition)}"

    def objects(self) -> Iterable[Fields]:
        for word, entry in self.results:
            yield (
                fields_of(entry, *_FIELDS)
                if entry
                else dict.fromkeys(_FIELDS) | {"word": word, "tags": ()}
            )

    def draw(self, screen: Screen) -> Iterator[str]:
        from textwrap import wrap

        from wordindex.cli.terminal.style import BOLD, DIM, RED

        for word, entry in self.results:
            if entry is None:
                yield f"{printable(word)}  {screen.paint('is not in the index', RED)}"
                continue
            head = screen.paint(printable(entry.word), BOLD)
            yield f"{head}  {screen.paint(_facts(entry), DIM)}".rstrip()
            text = printable(entry.definition or "(no definition)")
            yield from wrap(
                text, max(20, screen.style.width - 1), initial_indent="  ", subsequent_indent="  "
            )
        count = sum(bool(entry and entry.definition) for _, entry in self.results)
        yield screen.last_line(f"{count:,} of {self.count:,} defined")


def _facts(entry: Entry) -> str:
    return printable(", ".join([*([f"rank {entry.rank:,}"] if entry.rank else []), *entry.tags]))


def ask(asker: Asker, *words: str) -> Answer:
    answer = Defined(" ".join(words), [(word, asker.index.entry(word.strip())) for word in words])
    if not answer.found and asker.first_time("definitions"):
        about = asker.index.info()
        source = BUILTIN if about.name == BUILTIN_NAME else about.name
        if not about.definitions:
            asker.note(_HOW_TO_GET_THEM.format(source))
    return answer


COMMAND = Query(
    "define WORD...",
    "Each word's meaning, if the list has meanings.\n\n"
    "Also gives its rank and tags. Exits 0 only if all have a meaning.",
    ["qat", "geese --json"],
    [JSON, INDEX],
    ask,
)
COMMAND.checks_each = True
