"""`match`: the words that fit a pattern."""

from __future__ import annotations

import os

from wordindex.base.arguments import quoted
from wordindex.cli.answers import Answer, Words
from wordindex.cli.declarations import (
    LISTING,
    Query,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from wordindex.cli.asking import Asker
    from wordindex.cli.terminal.screen import Signs


_WILDCARDS = "?.*[]^-0123456789"
_MISTAKEN_WILDCARDS = {"-": "?", "_": "?", "…": "???"}
"""Some keyboards make an ellipsis of three dots."""


class Matches(Words):
    signs: Signs | None = (_WILDCARDS, "; patterns have ? . * [abc] and [^abc]")
    of_a_puzzle = True


def ask(asker: Asker, pattern: str) -> Answer:
    answer = Matches(pattern, asker.index.match(pattern, **asker.filters))
    if asker.on_terminal:
        letters = asker.index.info().alphabet if answer.found else ()
        for hint in _hints(pattern, letters):
            asker.note(f"Hint: {hint}")
            answer.signs = None
    return answer


def _hints(pattern: str, letters: Sequence[str]) -> Iterator[str]:
    """For patterns that are valid, but probably mean something else."""
    import re

    if not set(pattern) & set("?*[") and pattern.strip("./") and os.path.lexists(pattern):
        yield (
            f"{quoted(pattern)} is the name of a file here, which your shell may have put in place "
            "of a pattern. Put the pattern in quotes."
        )
    choice = r"\[[^]]*\]"
    outside = re.sub(choice, "", pattern)
    slips = {s: to for s, to in _MISTAKEN_WILDCARDS.items() if s in outside and s not in letters}
    meant = re.sub(f"{choice}|.", lambda found: slips.get(found[0], found[0]), pattern)
    if slips:
        yield f"an unknown letter is ?, not {' or '.join(slips)}. Try: match {quoted(meant)}"
    # Single letters with spaces between are one word, spelt out.
    parts = re.sub(choice, "?", meant).split()
    if len(parts) > 1 and max(map(len, parts)) > 2:
        lengths = "" if "*" in pattern else ",".join(str(len(part)) for part in parts)
        way = f"--lengths {lengths} --match {quoted(meant)}" if lengths else f"--words {len(parts)}"
        yield (
            "spaces are ignored, so this looks for one word. Match each word alone, or if "
            f"you know the phrase's letters:\n  anagram LETTERS {way}"
        )


COMMAND = Query(
    "match PATTERN",
    "Crosswords: words that fit a pattern such as 'c?t*'.\n\n"
    "? or . is one letter, * any run of letters, [abc] one of these and [^abc] any other. In a "
    "codeword, the same digit is the same letter. Put the pattern in quotes.",
    ["'c?t*'", "'*[aeiou]zz*' --max 6", "'12?2?2'"],
    LISTING,
    ask,
)
