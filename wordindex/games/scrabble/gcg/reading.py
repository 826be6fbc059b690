"""GCG text to a list of events. Only the form of each line is checked here."""

from __future__ import annotations

import os

from wordindex.base.arguments import query_text, quoted
from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline

    Source = str | bytes | os.PathLike[str]

MAX_GAME = 1 << 20
MOVE, WITHDRAWAL, CHALLENGE, TIME, TILES_LEFT, RACK = (
    "move",
    "withdrawal",
    "challenge",
    "time",
    "tiles left",
    "rack",
)
_KINDS = {"--": WITHDRAWAL, "(challenge)": CHALLENGE, "(time)": TIME}
_WESTERN = "cp1252"
"""ISO 8859-1, with the quotes and dashes that Windows puts in place of its control codes."""
_ENCODINGS = {"utf8": "utf-8", "iso88591": _WESTERN, "latin1": _WESTERN, "windows1252": _WESTERN}
_ENCODING = "#character-encoding"
_NO_RACK = ("_", "UNKNOWN")
"""Quackle's. It writes the second only on a challenge, where it is no word on a rack."""
_MAX_DIGITS = 10
_LONGEST_SQUARE = len("15A")


class Event:
    """A line that starts with `>`, or a `#rack`. `action` is what follows the rack.

    `player` is None where both have one nickname, and `total` where the line has none.
    """

    def __init__(self, line: int, player: int | None, kind: str, rack: str) -> None:
        self.line, self.player, self.kind, self.rack = line, player, kind, rack
        self.action = ""
        self.points = 0
        self.total: int | None = None
        self.note: list[str] = []


class Transcript:
    def __init__(self, name: str) -> None:
        self.name = name
        self.nicknames = ["", ""]
        self.players = ["", ""]
        self.events: list[Event] = []
        self.next_rack: Event | None = None
        """From `#incomplete`, which is about the game's last position wherever it stands."""
        self.pragmas: dict[str, tuple[int, str]] = {}
        """The line and the text of each other `#` line, by its first word."""

    def error(self, line: int, cause: object) -> QueryError:
        return QueryError(f"{self.name}, line {line}: {cause}")


def read_game(source: Source, deadline: Deadline) -> Transcript:
    name, data = _load(source)
    game = Transcript(name)
    if len(data) > MAX_GAME:
        raise QueryError(f"{name} is too large to be a game; the limit is {MAX_GAME >> 20} MiB")
    text = data if isinstance(data, str) else _decode(data, game)
    if not text.strip():
        raise QueryError(f"{name} is empty")
    prose: list[str] | None = None
    for number, line in deadline.each(list(enumerate(_lines(text.removeprefix("\ufeff")), 1))):
        try:
            prose = _read_line(game, number, line.strip(), prose)
        except QueryError as error:
            if source is text and not game.pragmas and text.lower().endswith(".gcg"):
                raise QueryError("a str is a game's text; give a file as a pathlib.Path") from None
            raise game.error(number, error) from None
    if not all(game.nicknames):
        raise QueryError(f"{name} has no #player{game.nicknames.index('') + 1} line")
    return game


def _lines(text: str) -> list[str]:
    """`splitlines` would also break at characters that a note may hold."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _load(source: Source) -> tuple[str, str | bytes]:
    if isinstance(source, str | bytes):
        return "the game", source
    if not isinstance(source, os.PathLike):
        raise QueryError(f"a game is GCG text, its bytes or a path, not {type(source).__name__}")
    name = os.fsdecode(source)
    try:
        with open(source, "rb") as file:
            return name, file.read(MAX_GAME + 1)
    except OSError as error:
        raise QueryError(f"cannot read the game {name}: {error.strerror}") from None
    except ValueError as error:
        raise QueryError(f"cannot read the game {name!r}: {error}") from None


def _decode(data: bytes, game: Transcript) -> str:
    """A file that names no encoding should be ISO 8859-1, but many are UTF-8."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")
    latin, encoding = data.decode("latin-1"), None
    for number, line in enumerate(_lines(latin), 1):
        if line.startswith(_ENCODING):
            named = line.removeprefix(_ENCODING).strip()
            encoding = _ENCODINGS.get("".join(filter(str.isalnum, named.lower())))
            if encoding is None:
                raise game.error(number, f"the encoding {quoted(named)} is not UTF-8 or ISO-8859-1")
            break
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            raise game.error(len(_lines(latin[: error.start])), "it is not UTF-8 text") from None
        return data.decode(_WESTERN, "replace")


def _read_line(
    game: Transcript, number: int, line: str, prose: list[str] | None
) -> list[str] | None:
    """`prose` is the note or description that a bare line would continue. Gives the next such."""
    if line.startswith(">"):
        game.events.append(_read_event(game, number, query_text("a move", line)))
        return None
    word, text = (*line.split(None, 1), "", "")[:2]
    if word == "#-" or not line.startswith("#"):
        if prose is not None:
            prose.append(text if word == "#-" else line)
        elif line and word != "#-":
            raise QueryError(f"a line of GCG starts with # or >, and this is {quoted(line)}")
        return prose
    if word == "#note":
        prose = game.events[-1].note if game.events else []
        prose.append(text)
        return prose
    if word.startswith("#player"):
        _read_player(game, word, query_text("a player", text))
    elif word in ("#rack1", "#rack2"):
        game.events.append(Event(number, int(word[-1]) - 1, RACK, _rack(text)))
    elif word == "#incomplete":
        game.next_rack = Event(number, None, RACK, _rack(text))
    else:
        game.pragmas[word] = number, text
    return [] if word in ("#title", "#description") else None


def _rack(text: str) -> str:
    return "" if text in _NO_RACK else query_text("a rack", text)


def _read_player(game: Transcript, word: str, text: str) -> None:
    if word not in ("#player1", "#player2"):
        raise QueryError(f"a game has #player1 and #player2, and no {quoted(word)}")
    player = int(word[-1]) - 1
    nickname, name = (*text.replace("\xa0", " ").split(None, 1), "", "")[:2]
    if not nickname:
        raise QueryError(f"{word} has no name")
    if game.nicknames[player]:
        raise QueryError(f"there is already a {word}")
    game.nicknames[player], game.players[player] = nickname, name or nickname


def _read_event(game: Transcript, number: int, line: str) -> Event:
    """`>NAME: RACK ACTION POINTS TOTAL CROSS-WORDS`. The rack and the last two are optional."""
    who, *fields = line.split()
    rack = fields.pop(0) if fields and not _starts_action(fields[0]) else ""
    if not who.endswith(":") or not fields or not _starts_action(fields[0]):
        raise _unreadable(line)
    size = 1 if fields[0][0] in "-(" else 2
    action, numbers = " ".join(fields[:size]), fields[size:]
    if not numbers:
        raise _unreadable(line)
    if not all(game.nicknames):
        raise QueryError("a move comes before the #player1 and #player2 lines")
    players = [player for player in (0, 1) if game.nicknames[player] == who[1:-1]]
    if not players:
        raise QueryError(f"no #player line names {quoted(who[1:-1])}")
    kind = _KINDS.get(action, TILES_LEFT if action[0] == "(" else MOVE)
    if rack in (_NO_RACK if kind == CHALLENGE else _NO_RACK[:1]):
        rack = ""
    event = Event(number, players[0] if len(players) == 1 else None, kind, rack)
    event.action, event.points = action, _number(numbers[0])
    if len(numbers) > 1 and any(map(str.isdigit, numbers[1])):
        event.total = _number(numbers[1])
    return event


def _starts_action(field: str) -> bool:
    """Whether it is a square, starts with a minus or is in parentheses, as no rack is."""
    is_square = len(field) <= _LONGEST_SQUARE and any(map(str.isdigit, field))
    return is_square or field[0] == "-" or (field[0], field[-1]) == ("(", ")")


def _unreadable(line: str) -> QueryError:
    return QueryError(f"cannot read {quoted(line)}; a move is like >NAME: RACK 8D WORD +24 24")


def _number(text: str) -> int:
    """Quackle writes a penalty as +-10."""
    signed = text.removeprefix("+")
    digits = signed.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MAX_DIGITS):
        raise QueryError(f"{quoted(text)} is not a score")
    return int(signed)
