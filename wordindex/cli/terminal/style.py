"""Colour and layout on a terminal."""

from __future__ import annotations

import os
import sys

from wordindex.cli import width_of as width_of
from wordindex.cli import wrapped

BOLD, DIM, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN = "1", "2", "31", "32", "33", "34", "35", "36"
REVERSE = "7"
_GAP = 3


class _Widths(dict[str, int]):
    """Fitting an answer lays it out several times, and measuring is most of that work."""

    def __missing__(self, text: str) -> int:
        self[text] = width = width_of(text)
        return width


class Style:
    def __init__(self) -> None:
        self.colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        if self.colour and sys.platform == "win32":
            from colorama import just_fix_windows_console

            just_fix_windows_console()
        try:
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        except (OSError, ValueError):
            columns = lines = 0
        self.width, self.height = columns or 80, lines or 24
        self.width_of = _Widths().__getitem__

    def rows(self, lines: list[str]) -> int:
        """The rows that lines take up, once the terminal has wrapped the long ones."""
        return sum(-(-self.width_of(line) // self.width) or 1 for line in lines)

    def wrap(self, text: str) -> list[str]:
        """The text's lines, with those that are too wide broken between words."""
        if "\n" not in text and self.width_of(text) <= self.width:
            return [text]
        return [part for line in text.split("\n") for part in wrapped(line).split("\n")]

    def paint(self, text: str, *codes: str) -> str:
        return f"\x1b[{';'.join(codes)}m{text}\x1b[0m" if self.colour and codes and text else text

    def columns(self, cells: list[str], indent: int = 2) -> list[str]:
        """Lines of cells that read across, each indented."""
        widths = list(map(self.width_of, cells))
        room = max(widths) + _GAP
        across = max(1, (self.width - indent - 1 + _GAP) // room)
        padded = [cell + " " * (room - width) for cell, width in zip(cells, widths, strict=True)]
        rows = (padded[start : start + across] for start in range(0, len(cells), across))
        return [" " * indent + "".join(row).rstrip() for row in rows]


def pad(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def side_by_side(blocks: list[list[str]], gap: str, style: Style, width: int = 0) -> list[str]:
    """Blocks of lines, each padded to its own width or to `width`."""
    height = max(map(len, blocks))
    padded = []
    for block in blocks:
        lines = block + [""] * (height - len(block))
        room = max(width, *map(style.width_of, lines))
        padded.append([line + " " * (room - style.width_of(line)) for line in lines])
    return [gap.join(row).rstrip() for row in zip(*padded, strict=True)]
