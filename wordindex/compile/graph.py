"""The graph section of a `full` index, and what the table of contents says of it."""

from collections.abc import Callable
from functools import cache
from typing import Any

from wordindex.base.deadline import Deadline
from wordindex.file import container
from wordindex.graph.builder import TOO_LARGE, BuiltGraph
from wordindex.graph.keys_kernel import Numbering

_NEEDS_A_LATER_RELEASE = "its word graph has more than 63 letters, which needs wordindex 1.1"


def graph_section(
    words: list[str], alphabet: str, counted: bool, meanwhile: Callable[[], object]
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """`words` are distinct strings of letters, in rising order.

    `counted` also stores what numbers them, for an index whose queries will need ids at once.
    `meanwhile` is other work to do while the graph grows. It is done once, whatever comes of that.
    """
    deadline = Deadline("the build")
    meanwhile = cache(meanwhile)
    try:
        graph = BuiltGraph(words, alphabet, deadline, gaddag=True, meanwhile=meanwhile)
    except OverflowError:
        meanwhile()
        return {}, {"no_graph": TOO_LARGE}
    total = graph.sample.total()
    cells = bytes(graph.both_ways(deadline))
    counts = {container.GRAPH_COUNTS: Numbering(graph, deadline).counts_bytes()} if counted else {}
    facts = {
        "width": graph.alphabet.width,
        "dawg": graph.dawg,
        "dawg_size": graph.dawg_size,
        "gaddag": graph.gaddag,
        "letter_shares": [1 + 1000 * graph.sample[letter] // total for letter in alphabet],
    }
    if not graph.alphabet.shared_groups:
        return {container.GRAPH: cells} | counts, {container.GRAPH: facts}
    # Under a name of its own, so that earlier readers pass over it and answer as they can.
    name = container.GROUPED_GRAPH
    facts["groups"] = graph.alphabet.groups
    return {name: cells} | counts, {name: facts, "no_graph": _NEEDS_A_LATER_RELEASE}
