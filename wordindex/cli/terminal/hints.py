"""Hints about a query that is valid, but probably not what the player meant."""

from __future__ import annotations

import os

from wordindex.base import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from wordindex import Index

_MISTAKEN_WILDCARDS = {"-": "?", "_": "?", "…": "???"}
"""Some keyboards make an ellipsis of three dots."""
_SHORTEST_JUMBLE, _MOST_JUMBLES, _SHOWN_FOR_A_JUMBLE = 3, 8, 3
_LIKELY_A_PHRASE = 8
_BEE_LETTERS = 7


def about_pattern(pattern: str, letters: Sequence[str]) -> Iterator[str]:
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


def about_lengths(index: Index, letters: str, lengths: str) -> Iterator[str]:
    """Numbers among the letters: `--lengths 4 5` has left one there, or the option is missing."""
    numbers = [piece for piece in _pieces(letters) if piece.isdecimal()]
    if numbers and numbers[0][0] not in index.info().alphabet:
        yield f"for the words' lengths, write --lengths {','.join(_pieces(lengths) + numbers)}"


def _pieces(text: str) -> list[str]:
    return text.replace(",", " ").replace("-", " ").split()


def about_no_anagram(index: Index, typed: str, timeout: float | None) -> Iterator[str]:
    """Pieces that make no word together may be a puzzle each, or the letters of a phrase."""
    pieces = typed.replace(",", " ").split()
    if 1 < len(pieces) <= _MOST_JUMBLES and min(map(len, pieces)) >= _SHORTEST_JUMBLE:
        options: dict[str, Any] = {"sort": "common", "limit": _SHOWN_FOR_A_JUMBLE}
        if "offensive" in index.info().tags:
            options["hide"] = "offensive"
        hint = f"the {len(pieces)} pieces were taken as one word. "
        hint += f"For phrases, add --words {len(pieces)}. Each piece alone gives:"
        for piece in pieces:
            words = index.anagram(piece, timeout=timeout, **options)
            hint += f"\n  {piece}: {', '.join(words) or 'no word'}"
        yield hint
    elif len(letters := "".join(pieces)) >= _LIKELY_A_PHRASE and letters.isalpha():
        yield "for a phrase, add --words 2, or its words' lengths: --lengths 4,5"


def about_bee(index: Index, typed: str) -> Iterator[str]:
    pieces = typed.replace(",", " ").split()
    letters = [letter for piece in pieces for letter in index.letters(piece)]
    if letters and sum(map(str.isupper, typed)) == 1 and not pieces[0][0].isupper():
        yield f"the centre is the first letter, {letters[0]}, not the capital."
    # A longer or shorter row is no slip, but another game.
    if abs(len(set(letters)) - _BEE_LETTERS) == 1:
        yield f"a Spelling Bee has {_BEE_LETTERS} letters, and this has {len(set(letters))}."


def about_grid(index: Index, board: str, scoring: str | None) -> Iterator[str]:
    if "/" in board:
        return
    rows: Sequence[Sequence[str]] = index.grid_cells(board)
    cells = [cell for row in rows for cell in row]
    sizes = list(map(len, cells))
    if min(sizes, default=0) > 1 and max(sizes) > len("qu"):
        rows = [list(cell.replace("qu", "q")) for cell in cells]
        if "qu" in board.lower() and len(set(map(len, rows))) == 1:
            yield f"each piece was taken as one cell. With a Qu cell:\n  {_with_qu(rows)}"
        else:
            yield (
                f"each piece was taken as one cell, as rows of {', '.join(map(str, sizes))} "
                "letters make no square. Look for a slip, or put / between the rows."
            )
    # Boggle's Q is a Qu. Word Hunt's is not.
    elif "q" in cells and scoring != "wordhunt" and all(cells):
        yield f"if the Q is Boggle's Qu: {_with_qu(rows)}"


def _with_qu(rows: Sequence[Sequence[str]]) -> str:
    from shlex import quote

    spelt = (["qu" if cell == "q" else cell for cell in row] for row in rows)
    board = "/".join((" " if max(map(len, row)) > 1 else "").join(row) for row in spelt)
    return f"grid {quote(board)}"
