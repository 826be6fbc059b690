"""A vocabulary becomes the bytes of an index, in the lowest format that can hold it."""

from collections.abc import Callable
from typing import Any

from wordindex.compile import columns
from wordindex.compile.choosing import Vocabulary
from wordindex.compile.compact import packed_graph
from wordindex.compile.graph import graph_section
from wordindex.compile.settings import Settings
from wordindex.compile.signatures import signature_sections
from wordindex.compile.words import word_sections
from wordindex.file import container

Progress = Callable[[str, float], object]


def tell_nobody(stage: str, done: float) -> None:
    pass


def assemble(
    vocabulary: Vocabulary, settings: Settings, tell: Progress = tell_nobody
) -> tuple[list[bytes | bytearray], str | None]:
    """The pieces of the file, and why it has no graph if it should have had one."""
    keys, folding = vocabulary.keys, settings.folding
    distinct = keys if keys is vocabulary.spellings else list(dict.fromkeys(keys))
    contents: dict[str, Any] = {
        "profile": settings.profile,
        "words": len(keys),
        "keys": len(distinct),
        "alphabet": vocabulary.alphabet,
        "folding": folding.settings(),
        "options": settings.options(),
    }
    if vocabulary.from_builtin:
        contents[container.FROM_BUILTIN] = True
    sections: dict[str, bytes] = {}

    def add(parts: dict[str, bytes], facts: dict[str, Any]) -> None:
        sections.update(parts)
        contents.update(facts)

    tags, tag_facts = columns.tag_columns(vocabulary)
    definitions, definition_facts = columns.definition_sections(vocabulary)
    if settings.profile == "compact":
        tell("building the graph", 0.5)
        graph, facts = packed_graph(distinct, vocabulary.alphabet, folding)
        contents.update(facts)
        add(
            *columns.deflated(
                graph | columns.weight_and_spelling_columns(vocabulary, folding) | tags
            )
        )
    else:
        tell("building the trie", 0.3)
        # Not beside the graph: the two would need too much memory at once.
        sections.update(word_sections(vocabulary, distinct))
        letters = folding.encode("\n".join(keys)).split("\n") if folding.digraphs else keys

        def add_signatures() -> None:
            if settings.profile != "check":
                tell("sorting letters", 0.55)
                sections.update(signature_sections(letters, vocabulary.spellings))
            if settings.profile == "full":
                tell("building the graph", 0.8)

        if settings.profile == "full":
            # With digraphs the graph's order is not the words', so it cannot give their ids.
            counted = bool(tags or definitions) and not folding.digraphs
            in_order = sorted(set(letters)) if folding.digraphs else distinct
            add(*graph_section(in_order, vocabulary.alphabet, counted, add_signatures))
            if container.GRAPH_COUNTS in sections:
                sections.update(columns.weight_and_spelling_columns(vocabulary, folding))
            sections.update(tags)
        else:
            add_signatures()
            if tags:
                add(*columns.deflated(tags))
    add(definitions, tag_facts | definition_facts)
    graphless = container.GRAPH not in sections and container.GROUPED_GRAPH not in sections
    version = container.lowest_version(contents)
    return container.pack(contents, sections, version), contents.get(
        "no_graph"
    ) if graphless else None
