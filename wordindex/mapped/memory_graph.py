"""Builds a graph that an index does not store, from its words."""

from __future__ import annotations

from wordindex.base.limits import MAX_LETTERS
from wordindex.errors import IndexFileError
from wordindex.graph.builder import TOO_LARGE, BuiltGraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.file.container import Container
    from wordindex.fold import Folding
    from wordindex.graph import Graph
    from wordindex.mapped.words import Words


def build_graph(
    file: Container, words: Words, folding: Folding, letters: str, gaddag: bool, deadline: Deadline
) -> Graph:
    """The graph of the words that have no other letters than these, which are in rising order."""
    keys = deadline.each(words.starting(""), "preparing")
    spelt = list(filter(frozenset(letters).issuperset, map(folding.encode, keys)))
    if folding.digraphs:
        spelt = deadline.sort(spelt)
    try:
        graph = BuiltGraph(spelt, letters, deadline, gaddag=gaddag)
    except OverflowError:
        raise IndexFileError(f"{file.name} cannot answer that: {TOO_LARGE}") from None
    except ValueError:  # only the keys of a crafted file can fold to the same letters
        raise file.damaged("its keys do not fit its digraphs") from None
    if graph.longest > MAX_LETTERS:
        raise file.damaged("it has too long a word")
    return graph
