"""Standard output and standard error, made safe for any word and any pipe."""

from __future__ import annotations

import io
import os
import sys

FOUND, NOT_FOUND, FAILED, INTERRUPTED = 0, 1, 2, 130


def prepare() -> None:
    """A pipe gets UTF-8 whatever the locale. A terminal gets what it can show."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # the process was started with it closed
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.isatty():
            stream.reconfigure(errors="backslashreplace")
        elif isinstance(stream, io.TextIOWrapper):
            # Output is flushed where that matters, so PYTHONUNBUFFERED would only slow it.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", write_through=False)


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that no terminal obeys them."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in "\u200c\u200d" else ascii(char)[1:-1] for char in text
    )


def tell(news: str) -> None:
    """Progress, summaries and errors all go to standard error."""
    print("\n".join(map(printable, news.split("\n"))), file=sys.stderr, flush=True)


def complain(error: object) -> None:
    tell(f"wordindex: {error}")


def abandon_output() -> None:
    """So that Python does not try again, aloud, to flush what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
