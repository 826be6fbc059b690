"""The graph of a compact index's keys, unpacked into memory."""

from __future__ import annotations

from wordindex.base.limits import MAX_KEY, MAX_LETTERS
from wordindex.file import container
from wordindex.graph import MAX_GROUPS, Alphabet, Graph
from wordindex.graph.pack_kernel import Unpacker, UnsoundError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.fold import Folding


def unpack_graph(file: container.Container, folding: Folding, deadline: Deadline) -> Graph:
    nodes, keys = file.contents.get("nodes"), file.contents["keys"]
    if not (keys and type(nodes) is int and 0 < nodes <= container.MAX_INFLATED):
        raise file.damaged("its counts are impossible")
    alphabet = _alphabet(file, folding)
    streams = [file.inflated(name) for name in container.PACKED_GRAPH]
    try:
        unpacker = Unpacker(streams, alphabet, nodes, deadline)
        cells, root = unpacker.unpack(keys, MAX_KEY if folding.digraphs else MAX_LETTERS)
    except UnsoundError as fault:
        raise file.damaged(str(fault)) from None
    return Graph(alphabet, cells, root)


def _alphabet(file: container.Container, folding: Folding) -> Alphabet:
    if not _rises(file.contents["alphabet"]):
        raise file.damaged("its alphabet is out of order")
    if folding.digraphs:
        from wordindex.fold.languages import MAX_DIGRAPHS

        if len(folding.digraphs) > MAX_DIGRAPHS or min(map(len, folding.digraphs)) < 2:
            raise file.damaged("its digraphs are impossible")
    letters = folding.characters(file.contents["alphabet"])
    groups = file.contents.get("groups", letters)
    sound = _rises(groups) and len(groups) <= MAX_GROUPS and groups[0] == letters[:1]
    if not sound or letters[0] < " " or not all(first in letters for first in groups):
        raise file.damaged("its groups do not fit its alphabet")
    return Alphabet(letters, groups)


def _rises(letters: object) -> bool:
    return isinstance(letters, str) and letters != "" and list(letters) == sorted(set(letters))
