"""An index as a word list: its words, with their weights, tags and perhaps definitions."""

import os
from itertools import chain

from wordindex.errors import IndexFileError
from wordindex.file import container
from wordindex.mapped.lexicon import Lexicon
from wordindex.mapped.opening import from_path
from wordindex.read.entries import Entries, Source

_OFFENSIVE = "offensive"


def describe_index(path: str) -> str | None:
    """What a build is about to replace, or None if there is nothing."""
    if not os.path.isfile(path) or not os.path.getsize(path):
        return None
    try:
        old = Lexicon(from_path(path))
    except IndexFileError:
        return "an index that could not be read"
    facts = {
        f"language {old.language}": old.language,
        "ranks": old.weighted,
        "tags": old.tag_counts,
        "definitions": container.DEFINITIONS in old.file,
    }
    held = ", ".join(name for name, there in facts.items() if there)
    words = f"{old.word_count:,} word{'s' * (old.word_count != 1)}"
    return f"an index of {words}" + (f" ({held})" if held else "")


def entries_of_index(lexicon: Lexicon, with_definitions: bool) -> Entries:
    file, ids = lexicon.file, range(lexicon.word_count)
    words = list(chain.from_iterable(lexicon.words.in_batches()))
    tags = list(map(lexicon.entries.tags.of, ids)) if container.WORD_TAGS in file else None
    defined = container.DEFINITIONS in file
    definitions = (
        list(map(lexicon.entries.definitions.of, ids)) if defined and with_definitions else None
    )
    weights = None
    if lexicon.weighted:
        # A word that the index lacks weighs 0: less than its own, but no less than offensive ones
        # that have the last rank to themselves. Words that tie stay tied.
        weights = list(map(lexicon.weighed_words.weight, words))
        if not (tags and all(_OFFENSIVE in tags[id] for id in ids if not weights[id])):
            weights = [level + 1 for level in weights]
    source = Source(file.name, "index", "utf-8", has_definitions=defined)
    return Entries(words, weights, tags, definitions, built_with=file.contents, source=source)
