"""A list of words becomes a graph, for a file or for an open index that lacks one."""

from __future__ import annotations

from collections import Counter

from wordindex.graph import MAX_GROUPS, Alphabet, Graph
from wordindex.graph.build_kernel import GraphBuilder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordindex.base.deadline import Deadline

TOO_LARGE = "the list is too large and too irregular for the word graph"
_SAMPLED_WORDS = 20_000
_RAREST_ALONE = 20_000
"""A letter that is rarer than one in this many is not worth a bit of every mask."""
_SECONDS_A_WAIT = 0.05
"""On Windows, Ctrl-C does not end a wait."""
_EVEN_CUTS = 16
_LONGEST_UNCUT = 512
"""A shared group is searched letter by letter, so a larger alphabet is first cut evenly."""


class BuiltGraph(Graph):
    """Raises OverflowError for a list that is too large."""

    def __init__(
        self,
        words: list[str],
        letters: str,
        deadline: Deadline,
        *,
        gaddag: bool,
        meanwhile: Callable[[], object] | None = None,
    ) -> None:
        """`words` are distinct strings of these letters. Both are in rising order.

        This thread calls `meanwhile` while another builds. If it fails, `deadline` is closed.
        """
        self.sample = Counter("".join(words[:: len(words) // _SAMPLED_WORDS + 1]))
        """Roughly how often each letter comes."""
        alphabet = Alphabet(letters, _groups(letters, self.sample))
        builder = GraphBuilder(words, alphabet, deadline, gaddag)
        self.longest = builder.longest
        if meanwhile:
            _build_beside(meanwhile, builder, deadline)
        else:
            builder.build()
        self.dawg_size = builder.dawg_size
        super().__init__(alphabet, builder.result(), *builder.roots())

    def forwards(self, deadline: Deadline) -> memoryview:
        return self._cells[: 4 * self.dawg_size]


def _build_beside(
    meanwhile: Callable[[], object], builder: GraphBuilder, deadline: Deadline
) -> None:
    from threading import Thread

    errors: list[Exception] = []

    def build() -> None:
        try:
            builder.build()
        except Exception as error:
            errors.append(error)

    thread = Thread(target=build, name="wordindex graph")
    builder.heed_deadline(False)
    try:
        try:
            thread.start()
        except RuntimeError:  # no thread is to be had
            builder.heed_deadline(True)
            build()
        meanwhile()
        while thread.is_alive():
            thread.join(_SECONDS_A_WAIT)
    except BaseException:
        deadline.closed = True
        builder.heed_deadline(True)
        if thread.is_alive():
            thread.join()
        raise
    if errors:
        raise errors.pop()


def _groups(letters: str, counts: Counter[str]) -> str:
    """The first letter of each group. ASCII letters, then the commonest, get one to themselves."""
    if len(letters) <= MAX_GROUPS:
        return letters
    cuts = _EVEN_CUTS if len(letters) > _LONGEST_UNCUT else 1
    starts = {len(letters) * cut // cuts for cut in range(cuts + 1)}
    least = counts.total() / _RAREST_ALONE
    worth = {
        place: ("a" <= letter <= "z", counts[letter])
        for place, letter in enumerate(letters)
        if "a" <= letter <= "z" or counts[letter] >= least
    }
    for place in sorted(worth, key=worth.__getitem__, reverse=True):
        if len(more := starts | {place, place + 1}) <= MAX_GROUPS + 1:
            starts = more
    return "".join(letters[start] for start in sorted(starts)[:-1])
