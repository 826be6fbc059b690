"""What to type instead, for the command lines that people get wrong."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import takewhile
from shlex import quote

from wordindex.base import MAX_TEXT
from wordindex.cli.declarations import MODULES, command_named

_GAMES = {
    "jumble": "anagram",
    "unscramble": "anagram",
    "crossword": "match",
    "codeword": "match",
    "boggle": "grid",
    "wordhunt": "grid --scoring wordhunt",
    "spellingbee": "bee",
    "letterboxed": "boxed",
    "scrabble": "moves",
    "wwf": "moves --rules wwf",
    "wordswithfriends": "moves --rules wwf",
}
_NEAR_ENOUGH = 0.7
_CODEWORD_DIGITS = "1234567890"


def command_meant(word: str) -> str | None:
    """The command for a game's name or a misspelling, with any option that the game needs."""
    commands = {name: name for name in MODULES} | _GAMES
    plain = "".join(filter(str.isalpha, word[:MAX_TEXT].lower()))
    near = get_close_matches(plain, commands, 1, _NEAR_ENOUGH)
    return commands[near[0]] if near else None


def with_advice(error: str, words: list[str]) -> str:
    """Typer's usage error for these words, and the way to put it right."""
    if "No such command" in error:
        # Typer goes by spelling alone, and so sends `wordhunt` to `hunt`.
        return f"{error.partition(' Did you mean')[0]} {_for_no_command(words)}"
    if words and words[0] in MODULES:
        return "\n".join([error, *_for_a_command(error, words[0], words[1:])])
    return error


def _for_no_command(words: list[str]) -> str:
    if words[0] in ("help", "version"):
        topic = [word for word in words[1:2] if word in MODULES and words[0] == "help"]
        return f"Try: wordindex {' '.join([*topic, f'--{words[0]}'])}"
    if meant := command_meant(words[0]):
        return f"Did you mean {meant!r}?"
    return "The game comes first, as in: wordindex anagram nelist"


def _for_a_command(error: str, name: str, words: list[str]) -> Iterator[str]:
    pieces = list(takewhile(lambda word: not word.startswith("-"), words))
    exchanges = [word for word in words if word.startswith("-") and word[1:].isupper()]
    extra = "extra argument" in error
    if name == "match" and extra and len(pieces) > 1:
        yield _for_a_pattern(pieces)
    elif name == "judge" and exchanges and "No such option" in error:
        others = (quote(word) for word in words if word != exchanges[0])
        yield "An exchange goes last, after --:"
        yield f"  wordindex judge {' '.join(others)} -- {quote(exchanges[0])}"
    elif extra or "Missing argument" in error:
        yield f"For example:\n  wordindex {name} {command_named(name).examples[0]}"


def _for_a_pattern(pieces: list[str]) -> str:
    """It came as several arguments: the shell's file names, or a square each."""
    if all(len(piece) == 1 or piece.isdecimal() for piece in pieces):
        numbers = dict.fromkeys(piece for piece in pieces if piece.isdecimal())
        if len(numbers) <= len(_CODEWORD_DIGITS):
            signs = dict(zip(numbers, _CODEWORD_DIGITS, strict=False)) | {"_": "?"}
            pattern = "".join(signs.get(piece, piece) for piece in pieces)
            how = "one digit for each of a codeword's numbers" if numbers else "no spaces"
            return f"A pattern has {how}:\n  wordindex match {quote(pattern)}"
    cause = "Your shell put file names in its place. " * any(map(os.path.lexists, pieces))
    return f"{cause}Put the pattern in quotes, as in:\n  wordindex match 'c?t*'"
