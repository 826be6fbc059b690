"""The lists that `build` is given by name: files, standard input, indexes and `@builtin`."""

import os
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from typing import Any

import wordindex
from wordindex.base import MAGIC
from wordindex.cli.current import BUILTIN, open_builtin
from wordindex.errors import WordListError


def read_lists(names: Iterable[str], **options: Any) -> "wordindex.WordList":
    """Indexes are closed again, so that a build may replace one that it read."""
    with ExitStack() as stack:
        return wordindex.read_words(*(_opened(name, stack) for name in names), **options)


def read_with_sources(
    lists: list[str],
    sources: list[str],
    definitions: bool | None,
    definition_column: str | None = None,
    **options: Any,
) -> "tuple[wordindex.WordList, list[wordindex.WordList]]":
    """The lists as one, and each source to annotate them from.

    `definition_column` is the lists' own or, if they have no definitions, that of the sources.
    """
    words = read_lists(
        lists, definitions=definitions, definition_column=definition_column, **options
    )
    column = None if _has_defining_column([words]) else definition_column
    annotating = [
        _read_side_lists([name], definitions=bool(definitions), definition_column=column)
        for name in sources
    ]
    if column is not None and not _has_defining_column(annotating):
        raise WordListError(
            "no list has definitions beside its words; leave out --definition-column"
        )
    return words, annotating


def read_only_words(names: Iterable[str]) -> "wordindex.WordList":
    """For a list that only marks words, so that nothing beside them can be in doubt."""
    return _read_side_lists(names, definitions=False, weight_column="none")


def _read_side_lists(names: Iterable[str], **options: Any) -> "wordindex.WordList":
    """They come from elsewhere, so the main lists' encoding could garble them unnoticed."""
    try:
        return read_lists(names, **options)
    except WordListError as error:
        cause, advice, _ = str(error).partition(", or name its encoding")
        if advice:
            raise WordListError(f"{cause}; --encoding is for the lists to build from.") from None
        raise


def _has_defining_column(lists: list["wordindex.WordList"]) -> bool:
    return any(
        source.has_definitions and source.format not in ("index", "wordnet")
        for words in lists
        for source in words.sources
    )


def is_index(name: str) -> bool:
    with suppress(OSError, ValueError):
        if os.path.isfile(name):  # a pipe can be read only once
            with open(name, "rb") as file:
                return file.read(len(MAGIC)) == MAGIC
    return False


def tag_lists(given: list[str]) -> dict[str, list[str]]:
    """The lists of each tag, from options such as `answers=answers.txt`."""
    lists: dict[str, list[str]] = {}
    for option in given:
        name, _, source = option.partition("=")
        if not name or not source:
            raise WordListError(
                f"--tag takes NAME=LIST, such as easy=easy.txt, not {option[:60]!r}"
            )
        lists.setdefault(name, []).append(source)
    return lists


def _opened(name: str, stack: ExitStack) -> Any:
    if name == "-":
        if sys.stdin is None:
            raise WordListError("standard input is closed")
        return sys.stdin.buffer
    if name == BUILTIN:
        return stack.enter_context(open_builtin())
    return stack.enter_context(wordindex.open(name)) if is_index(name) else name
