"""Compiles the English list that ships in the package."""

import gzip
from importlib.resources import files
from typing import cast

from wordindex.compile.assembling import assemble
from wordindex.compile.choosing import Vocabulary
from wordindex.compile.settings import Settings
from wordindex.read.entries import Entries


def english_entries() -> Entries:
    """The list is already clean and in order: lines of a word, a weight and perhaps a tag."""
    packed = files("wordindex").joinpath("data", "english.tsv.gz").read_bytes()
    fields = gzip.decompress(packed).decode().replace("\n", "\t").split("\t")[:-1]
    words, names = fields[::3], fields[2::3]
    tags = {name: tuple(name.split()) for name in set(names)}
    return Entries(words, list(map(int, fields[1::3])), list(map(tags.__getitem__, names)))


def english_index() -> list[bytes | bytearray]:
    entries = english_entries()
    words, tag_names = (
        cast(list[str], entries.words),
        frozenset[str]().union(*set(entries.tags or ())),
    )
    alphabet = "".join(sorted(set("".join(words))))
    vocabulary = Vocabulary(entries, words, alphabet, 0, (), tag_names, from_builtin=True)
    return assemble(vocabulary, Settings(language="en"))[0]
