"""Completion: the words that start with a prefix."""

from __future__ import annotations

from itertools import islice

from wordindex import games
from wordindex.base import MAX_TEXT, any_text, whole_number
from wordindex.base.deadline import BATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    import wordindex.games.typos  # noqa: F401
    from wordindex.lexicon import Lexicon
    from wordindex.search import Filters


def has_prefix(lexicon: Lexicon, prefix: str) -> bool:
    if len(any_text("a prefix", prefix)) > MAX_TEXT:
        return False
    return lexicon.words.has_prefix(lexicon.folding.key(prefix))


def complete(lexicon: Lexicon, prefix: str, typos: int, filters: Filters) -> list[str]:
    edits = whole_number("typos", typos) and games.typos.edits_allowed("typos", typos)
    if len(any_text("a prefix", prefix)) > MAX_TEXT:
        return []
    key = lexicon.folding.key(prefix)
    found = _completions(lexicon, key, filters)
    return _with_typos(lexicon, key, edits, found, filters) if edits else found


def _completions(lexicon: Lexicon, key: str, filters: Filters) -> list[str]:
    words = lexicon.words
    sort = filters.sort or "common"
    by_rank, few = sort == "common" and lexicon.weighted, filters.limit and filters.keeps_all
    best = words.top_completions(key, filters.limit, filters.deadline) if few and by_rank else None
    if best and not lexicon.respelt:
        return best
    keys: Iterable[str] = sorted(best) if best else words.starting(key)
    if few and not by_rank and sort in ("common", "alpha"):
        keys = islice(keys, filters.limit)
        if filters.limit <= BATCH:
            return words.spell(keys)[: filters.limit]
    found = words.spell(filters.deadline.each(keys, "searching"))
    return filters.select(filters.of_right_length(found), "common")


def _with_typos(
    lexicon: Lexicon, key: str, most: int, found: list[str], filters: Filters
) -> list[str]:
    """Fewest edits first. While the limit is not met, `found` has all the nearer words."""
    deadline, limit = filters.deadline, filters.limit
    for edits in range(1, most + 1):
        if limit and len(found) >= limit:
            break
        seen, further = set(deadline.each(found)), []
        for near in games.typos.near_prefixes(lexicon, key, edits, deadline):
            deadline.check()
            for word in deadline.each(_completions(lexicon, near, filters)):
                if word not in seen:  # with digraphs, two prefixes can start one key
                    seen.add(word)
                    further.append(word)
        found += filters.arrange(lexicon.alphabetize(further, deadline), "common")
    return found[:limit] if limit else found
