"""`only`, `hide` and `top` for a build: the query filters, choosing which words it keeps."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import cast

from wordindex.compile.choosing import Vocabulary
from wordindex.errors import WordListError
from wordindex.fold import Folding
from wordindex.read.entries import Skipped
from wordindex.read.notes import quoted


def sift(
    vocabulary: Vocabulary,
    folding: Folding,
    only: frozenset[str],
    hide: frozenset[str],
    top: int | None,
) -> Vocabulary:
    for name in sorted((only | hide) - vocabulary.tag_names):
        known = ", ".join(sorted(vocabulary.tag_names))
        how = (
            f"their tags are {known}"
            if known
            else "they have none. Add some with --tag or --annotate"
        )
        raise WordListError(f"the words have no tag {quoted(name)}; {how}")
    kept, skipped = list(range(len(vocabulary.keys))), []
    for reason, keeps in _tests(vocabulary, only, hide, top):
        if dropped := [place for place in kept if not keeps(place)]:
            skipped.append(Skipped(reason, len(dropped), vocabulary.spellings[dropped[0]]))
            kept = list(filter(keeps, kept))
    if not skipped:
        return vocabulary
    entries, keys = vocabulary.entries.select(kept), [vocabulary.keys[place] for place in kept]
    return replace(
        vocabulary,
        entries=entries,
        keys=cast("list[str]", entries.words) if keys == entries.words else keys,
        alphabet="".join(sorted(set(folding.encode("\n".join(keys))) - {"\n"})),
        skipped=(*vocabulary.skipped, *skipped),
    )


def _tests(
    vocabulary: Vocabulary, only: frozenset[str], hide: frozenset[str], top: int | None
) -> Iterator[tuple[str, Callable[[int], bool]]]:
    tags = vocabulary.entries.tags or [()] * len(vocabulary.keys)
    if only:
        yield f"not tagged {' and '.join(sorted(only))}", lambda place: only.issubset(tags[place])
    if hide:
        yield f"tagged {' or '.join(sorted(hide))}", lambda place: hide.isdisjoint(tags[place])
    if top is not None:
        if not (levels := vocabulary.weight_levels()):
            raise WordListError(
                "--top needs ranks, and the words have no weights. "
                "Give a list with counts, or --annotate @builtin"
            )
        rising = sorted(levels)
        yield (
            f"ranked below {top:,}",
            lambda place: len(rising) - bisect_right(rising, levels[place]) < top,
        )
