"""An index of any profile as a compact one, with nothing else changed."""

from wordindex.compile.assembling import assemble
from wordindex.compile.choosing import Vocabulary, any_from_builtin
from wordindex.compile.existing import entries_of_index
from wordindex.compile.settings import Settings
from wordindex.mapped.lexicon import Lexicon


def compact_bytes(lexicon: Lexicon) -> bytes:
    """The words are not chosen again, as today's rules might drop or respell an older file's."""
    lexicon.file.verify()
    if lexicon.compact:
        return bytes(lexicon.file.data)
    entries, options = entries_of_index(lexicon, with_definitions=True), lexicon.options
    words = entries.words
    assert isinstance(words, list)
    keys = list(map(lexicon.folding.key, words)) if lexicon.respelt else words
    vocabulary = Vocabulary(
        entries,
        keys,
        lexicon.alphabet,
        0,
        (),
        frozenset(lexicon.tag_counts),
        any_from_builtin([entries]),
    )
    settings = Settings(
        folding=lexicon.folding,
        profile="compact",
        language=lexicon.language,
        min_length=options.get("min_length"),
        max_length=options.get("max_length"),
        skip_capitalized=bool(options.get("skip_capitalized")),
    )
    return b"".join(assemble(vocabulary, settings)[0])
