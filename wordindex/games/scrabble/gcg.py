"""GCG, the text in which Scrabble programs record a game.

Reading checks only the form of each line. What is written, Quackle, Macondo and MAGPIE all read.
"""

from __future__ import annotations

import os

from wordindex.base import query_text, quoted
from wordindex.base.text_file import decode, line_error, lines_of, read_bytes, require_small, shown
from wordindex.errors import QueryError
from wordindex.games.scrabble.equipment import rules_for
from wordindex.games.scrabble.move import square_name
from wordindex.games.scrabble.opcodes import (
    BOARDS,
    CUSTOM,
    TILES,
    VARIANTS,
    require_language,
    rules_named,
)
from wordindex.tiles.rules import DEFAULT, SUPER
from wordindex.tiles.shipped import SHIPPED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordindex.base.deadline import Deadline
    from wordindex.games.scrabble.move import Move
    from wordindex.games.scrabble.position import Position
    from wordindex.lexicon import Lexicon
    from wordindex.tiles.rules import Rules, RulesChoice

    Source = str | bytes | os.PathLike[str]

MAX_GAME = 1 << 20
MOVE, RACK = "move", "rack"
WITHDRAWAL, CHALLENGE, TIME, TILES_LEFT = "withdrawal", "challenge", "time", "tiles left"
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
        return line_error(self.name, line, cause)


def read_game(source: Source, deadline: Deadline) -> Transcript:
    name, data = _load(source)
    game = Transcript(name)
    require_small(len(data), name, MAX_GAME)
    text = data if isinstance(data, str) else _decode(data, game)
    if not text.strip():
        raise QueryError(f"{name} is empty")
    prose: list[str] | None = None
    for number, line in deadline.each(list(enumerate(lines_of(text.removeprefix("\ufeff")), 1))):
        try:
            prose = _read_line(game, number, line.strip(), prose)
        except QueryError as error:
            if source is text and not game.pragmas and text.lower().endswith(".gcg"):
                raise QueryError("a str is a game's text; give a file as a pathlib.Path") from None
            raise game.error(number, error) from None
    if not all(game.nicknames):
        raise QueryError(f"{name} has no #player{game.nicknames.index('') + 1} line")
    return game


def _load(source: Source) -> tuple[str, str | bytes]:
    if isinstance(source, str | bytes):
        return "the game", source
    if not isinstance(source, os.PathLike):
        raise QueryError(f"a game is GCG text, its bytes or a path, not {type(source).__name__}")
    return shown(source), read_bytes(source, f"the game {shown(source)}", MAX_GAME)


def _decode(data: bytes, game: Transcript) -> str:
    """A file that names no encoding should be ISO 8859-1, but many are UTF-8."""
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return decode(data, game.name)[0]
    data = data.removeprefix(b"\xef\xbb\xbf")
    latin, encoding = data.decode("latin-1"), None
    for number, line in enumerate(lines_of(latin), 1):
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
            raise game.error(len(lines_of(latin[: error.start])), "it is not UTF-8 text") from None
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


def rules_of(game: Transcript, choice: RulesChoice, lexicon: Lexicon) -> Rules:
    """The caller's choice, or else what the file names, or else the index's own."""
    rules = _named_rules(game, choice, lexicon)
    line, word_list = game.pragmas.get("#lexicon", (0, ""))
    try:
        require_language(word_list, rules)
    except QueryError as error:
        raise game.error(line, error) from None
    return rules


def _named_rules(game: Transcript, choice: RulesChoice, lexicon: Lexicon) -> Rules:
    type_line, kind = game.pragmas.get("#game-type", (0, ""))
    variant = rules_named(kind or "classic", VARIANTS)
    if variant is None:
        raise game.error(type_line, f"only a classic game can be reviewed, not {quoted(kind)}")
    if choice is not None:
        return rules_for(lexicon, choice)
    tiles_line, tiles = game.pragmas.get("#tile-distribution", (0, ""))
    board_line, board = game.pragmas.get("#board-layout", (0, ""))
    owner = rules_named(board, BOARDS)
    """The rules whose board the game is on, if it says."""
    if not board and variant.name == SUPER:
        board_line, board, owner = type_line, kind, variant
    if tiles:
        rules = rules_named(tiles, TILES | {code: code for code in SHIPPED})
        if rules is None:
            raise game.error(tiles_line, f"no rules are known as {quoted(tiles)}; give --rules")
    else:
        rules = owner if owner and owner.name != DEFAULT else rules_for(lexicon, None)
    if board and (owner is None or owner.board != rules.board):
        cause = f"the {rules.name} rules do not have the board {quoted(board)}; give --rules"
        raise game.error(board_line, cause)
    return rules


def write_game(
    moves: list[Move],
    endings: list[tuple[int, bytes, bytes, int]],
    now: Position,
    players: tuple[str, str],
    *pragmas: str,
) -> str:
    def written(tiles: bytes | None) -> str:
        return "".join(map(now._rules.tiles.write, sorted(tiles or b"")))

    def add(player: int, rack: bytes | None, action: str, points: int, sign: str = "+") -> None:
        totals[player] += points
        scores = f"{sign}{abs(points)} {totals[player]}"
        lines.append(f">{nicknames[player]}: {written(rack)} {action} {scores}")

    totals = [0, 0]
    nicknames = ["".join(name.split()) or f"Player{n}" for n, name in enumerate(players, 1)]
    lines = ["#character-encoding UTF-8", *pragmas_for(now._rules), *pragmas]
    lines += (f"#player{n + 1} {nicknames[n]} {' '.join(players[n].split())}" for n in (0, 1))
    for number, move in enumerate(moves):
        action = _play(move) if move._placed else f"-{written(move._exchanged)}"
        add(number % 2, move._position._rack, action, move.score)
    stalled = now._rack and now._other_rack
    for player, rack, left, points in endings:
        # Other programs expect a line for each player of a stalled game, even for a lone blank.
        if points or not rack or (stalled and any(each[3] for each in endings)):
            add(player, rack, f"({written(left)})", points, "-" if rack else "+")
    if not endings:
        lines.append(f"#rack{len(moves) % 2 + 1} {written(now._rack)}")
    return "\n".join(lines) + "\n"


def _play(move: Move) -> str:
    """A tile that was already on the board is a dot."""
    write = move._position._rules.tiles.write
    run = move._run(next(iter(move._placed)), move._down)
    word = "".join(write(tile) if square in move._placed else "." for square, tile in run.items())
    return f"{square_name(next(iter(run)), move._down)} {word}"


def pragmas_for(rules: Rules) -> list[str]:
    """Rules of the user's own are `custom`, so that no reader takes them for the usual ones."""
    tiles = next((name for name, code in TILES.items() if SHIPPED[code] == rules.facts), CUSTOM)
    board = ["#board-layout SuperCrosswordGame"] if TILES.get(tiles) == SUPER else []
    return [*board, f"#tile-distribution {tiles}"]
