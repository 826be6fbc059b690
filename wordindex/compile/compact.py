"""The packed graph of a compact index's keys."""

from typing import Any

from wordindex.base.deadline import Deadline
from wordindex.base.limits import MAX_KEY
from wordindex.errors import WordListError
from wordindex.file import container
from wordindex.fold import Folding
from wordindex.graph.builder import TOO_LARGE, BuiltGraph
from wordindex.graph.pack_kernel import Packer


def packed_graph(
    keys: list[str], alphabet: str, folding: Folding
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """`keys` are distinct. Also gives what the table of contents must say."""
    if folding.digraphs and max(map(len, keys)) > MAX_KEY:
        raise _unfit(f"a word has over {MAX_KEY} characters")
    deadline = Deadline("the build")
    try:
        graph = BuiltGraph(keys, folding.characters(alphabet), deadline, gaddag=False)
    except OverflowError:
        raise _unfit(TOO_LARGE) from None
    packer = Packer(graph, deadline)
    facts: dict[str, Any] = {"nodes": packer.nodes}
    if graph.alphabet.shared_groups:
        facts["groups"] = graph.alphabet.groups
    return dict(zip(container.PACKED_GRAPH, packer.streams(), strict=True)), facts


def _unfit(cause: str) -> WordListError:
    return WordListError(f"--profile compact cannot hold this list: {cause}. Use another profile")
