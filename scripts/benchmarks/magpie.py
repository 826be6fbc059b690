"""The move generator and the self-play of jvc56/MAGPIE, called in this process.

Its stock library has only a text interface, whose parsing and printing would count against it. So
the copy measured also exports the functions in `SIGNATURES`. The structures mirror those of the
commit that docs/benchmarks.md names, on a 15x15 board.
"""

import os
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    byref,
    c_bool,
    c_char_p,
    c_int,
    c_int32,
    c_uint8,
    c_uint16,
    c_uint64,
    c_void_p,
    pointer,
)
from enum import IntEnum
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import wordindex

from .bench import require_same
from .commands import BenchmarkError

# MAGPIE tells a lexicon's language from the start of its name.
LEXICON = "CSW_enable1"
EMPTY_BOARD = "/".join(["15"] * 15)
BAG = tuple(wordindex.read_rules("en").bag)
RACK_SIZE = 7

SORT_BY_EQUITY, SORT_BY_SCORE = 0, 1
TILE_PLACEMENT, EXCHANGE = 1, 5
AS_BLANK = 0x80
UNITS_A_POINT = 1000
NO_TARGET_EQUITY = 2**31 - 3
NO_LEAVE_SIZE = -1


class Record(IntEnum):
    """What the generator keeps. The small records are the compact ones of its endgame solver."""

    BEST = 1
    ALL_SMALL = 3


class Move(Structure):
    """In `tiles`, A is 1. A 0 is a tile already on the board, or in an exchange a blank."""

    _fields_ = (
        ("score", c_int32),
        ("equity", c_int32),
        ("kind", c_int),
        ("row", c_uint8),
        ("column", c_uint8),
        ("played", c_uint8),
        ("length", c_uint8),
        ("down", c_uint8),
        ("tiles", c_uint8 * 15),
    )


class SmallMove(Structure):
    _fields_ = (("placement", c_uint64), ("score", c_uint16), ("rest", c_uint8 * 6))


class MoveList(Structure):
    _fields_ = (
        ("count", c_int),
        ("capacity", c_int),
        ("slots", c_int),
        ("spare", POINTER(Move)),
        ("moves", POINTER(POINTER(Move))),
        ("small_spare", POINTER(SmallMove)),
        ("small_moves", POINTER(POINTER(SmallMove))),
        ("rack", c_uint16 * 52),
    )


class GeneratorArguments(Structure):
    _fields_ = (
        ("game", c_void_p),
        ("record", c_int),
        ("sort", c_int),
        ("other_graph", c_void_p),
        ("margin", c_int32),
        ("target_equity", c_int32),
        ("leave_size", c_int),
        ("move_list", POINTER(MoveList)),
        ("tiles_out", c_void_p),
        ("tiles_in", c_uint64),
    )


class ConfigArguments(Structure):
    _fields_ = (("data_paths", c_char_p), ("settings_file", c_char_p), ("word_map", c_bool))


SIGNATURES = {
    "error_stack_create": (c_void_p, []),
    "error_stack_is_empty": (c_bool, [c_void_p]),
    "error_stack_get_string_and_reset": (c_char_p, [c_void_p]),
    "config_create": (c_void_p, [POINTER(ConfigArguments), c_void_p]),
    "config_load_command": (None, [c_void_p, c_char_p, c_void_p]),
    "config_execute_command": (None, [c_void_p, c_void_p]),
    "config_get_game": (c_void_p, [c_void_p]),
    "game_get_bag": (c_void_p, [c_void_p]),
    "bag_set_to_tiles": (None, [c_void_p, c_void_p, c_int]),
    "game_load_cgp": (None, [c_void_p, c_char_p, c_void_p]),
    "generate_moves": (None, [POINTER(GeneratorArguments)]),
}


def load(path: Path) -> CDLL:
    library = CDLL(str(path))
    for name, (result, arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def empty_move_list(capacity: int) -> MoveList:
    """Room for both kinds of record. MAGPIE's constructors are inline, so not in its library."""
    slots = capacity + 1
    move_list = MoveList(capacity=capacity, slots=slots)
    for kind, spare, field in ((Move, "spare", "moves"), (SmallMove, "small_spare", "small_moves")):
        pointer = POINTER(kind)
        setattr(move_list, spare, pointer(kind()))
        setattr(move_list, field, (pointer * slots)(*map(pointer, (kind * slots)())))
    return move_list


class Phases(NamedTuple):
    """Seconds spent loading positions, cross sets included, and generating their moves."""

    loading: float
    generating: float


class Magpie:
    def __init__(
        self, folder: Path, *, word_map: bool = True, by_equity: bool = False, most_moves: int = 1
    ) -> None:
        self._c = c = load(folder / "bin" / "libmagpie.so")
        self._errors = c.error_stack_create()
        self._settings = ConfigArguments(bytes(folder / "data"), None, False)
        self._config = c.config_create(byref(self._settings), self._errors)
        self._check()
        self._sort = SORT_BY_EQUITY if by_equity else SORT_BY_SCORE
        self._execute(
            f"cgp {EMPTY_BOARD} / 0/0 0 -lex {LEXICON} -leaves TWL06 "
            f"-wmp {str(word_map).lower()} -savesettings false"
        )
        self._game = c.config_get_game(self._config)
        self._bag = c.game_get_bag(self._game)
        # One more, for the pass that it always adds.
        self._list = empty_move_list(most_moves + 1)

    def scores(self, cgp: str, record: Record) -> list[int]:
        """The scores of the recorded moves that place tiles, in no order."""
        self.time([cgp], record)
        count = self._list.count
        if record is Record.ALL_SMALL:
            return [slot[0].score for slot in self._list.small_moves[:count] if slot[0].placement]
        moves = [slot[0] for slot in self._list.moves[:count]]
        return [move.score // UNITS_A_POINT for move in moves if move.kind == TILE_PLACEMENT]

    def best_equity(self, cgp: str) -> float | None:
        """None for a pass, to which MAGPIE gives no real equity."""
        move = self._best(cgp)
        passes = move.kind not in (TILE_PLACEMENT, EXCHANGE)
        return None if passes else float(move.equity / UNITS_A_POINT)

    def best_move(self, cgp: str) -> str:
        """As in `9H .Te`, where a dot is a tile already there; `-AB?`; or `-` for a pass."""
        move = self._best(cgp)
        tiles = move.tiles[: move.length]
        if move.kind == TILE_PLACEMENT:
            row, column = str(move.row + 1), chr(ord("A") + move.column)
            return f"{column + row if move.down else row + column} {_letters(tiles, '.')}"
        return "-" + (_letters(tiles, "?") if move.kind == EXCHANGE else "")

    def autoplay(self, games: int) -> float:
        """The seconds that so many games take on one thread, with both sides playing by equity."""
        command = f"autoplay games {games} -threads 1 -seed 1 -s1 equity -s2 equity -hr true"
        seconds, output = self._timed(f"{command} -r1 best -r2 best")
        played = re.findall(r"Games Played: (\d+)", output)
        require_same("MAGPIE's count of games", played, [str(games)])
        return seconds

    def simulate(self, cgp: str, rollouts: int) -> float:
        """The seconds that so many two-ply rollouts of 15 candidates take on one thread."""
        self._execute(f"cgp {cgp}")
        seconds, output = self._timed(
            f"gsim -numplays 15 -plies 2 -threshold none -iterations {rollouts} -sr tt "
            "-minplayiterations 24 -threads 1 -seed 1 -hr true"
        )
        played = re.findall(r"Iters: +(\d+)", output)
        require_same("MAGPIE's count of rollouts", played, [str(rollouts)])
        return seconds

    def endgame(self, cgp: str) -> tuple[float, int]:
        """Its seconds at full depth on one thread, by its own clock, and the spread."""
        self._execute(f"cgp {cgp}")
        _, output = self._timed("endgame -eplies 25 -threads 1 -hr true")
        found = re.search(r"time: ([\d.]+)s, status: finished\)\n(Play +)V.*\n(.*)", output)
        if not found:
            raise BenchmarkError(f"MAGPIE did not finish {cgp}")
        return float(found[1]), int(found[3][len(found[2]) :].split()[0])

    def _timed(self, command: str) -> tuple[float, str]:
        """Its seconds, and what it prints, which must stay out of the benchmark's tables."""
        with tempfile.TemporaryFile("w+") as output:
            stdout = os.dup(1)
            os.dup2(output.fileno(), 1)
            try:
                start = perf_counter()
                self._execute(command)
                seconds = perf_counter() - start
            finally:
                os.dup2(stdout, 1)
                os.close(stdout)
            output.seek(0)
            return seconds, output.read()

    def time(self, positions: Sequence[str], record: Record) -> Phases:
        load, generate = self._c.game_load_cgp, self._c.generate_moves
        game, errors, arguments = self._game, self._errors, byref(self._arguments(record))
        loading = generating = 0.0
        for cgp in map(str.encode, positions):
            start = perf_counter()
            load(game, cgp, errors)
            loading += perf_counter() - start
            self._check()
            if self._sort == SORT_BY_SCORE:
                # With an empty bag it lists no exchanges, which wordindex does not list either.
                self._c.bag_set_to_tiles(self._bag, None, 0)
            start = perf_counter()
            generate(arguments)
            generating += perf_counter() - start
        return Phases(loading, generating)

    def _best(self, cgp: str) -> Move:
        self.time([cgp], Record.BEST)
        move: Move = self._list.moves[0][0]
        return move

    def _execute(self, command: str) -> None:
        self._c.config_load_command(self._config, command.encode(), self._errors)
        self._check()
        self._c.config_execute_command(self._config, self._errors)
        self._check()

    def _arguments(self, record: Record) -> GeneratorArguments:
        return GeneratorArguments(
            game=self._game,
            record=record,
            sort=self._sort,
            target_equity=NO_TARGET_EQUITY,
            leave_size=NO_LEAVE_SIZE,
            move_list=pointer(self._list),
        )

    def _check(self) -> None:
        if not self._c.error_stack_is_empty(self._errors):
            message = self._c.error_stack_get_string_and_reset(self._errors)
            raise BenchmarkError(f"MAGPIE: {message.decode()}")


def with_last_rack(cgp: str) -> str:
    """The position as MAGPIE needs it. It takes every tile that it cannot see to be in the bag,
    so once the bag is empty they are named as the opponent's."""
    board, racks = cgp.split()[:2]
    rack = racks.partition("/")[0]
    seen = re.sub("[a-z]", "?", re.sub(r"[\d/]", "", board)) + rack
    unseen = ""
    if len(BAG) - len(seen) <= RACK_SIZE:
        unseen = "".join((Counter(BAG) - Counter(seen)).elements())
    return f"{board} {rack}/{unseen} 0/0 0"


def _letters(tiles: Sequence[int], zero: str) -> str:
    return "".join(
        chr(ord("a" if tile & AS_BLANK else "A") + tile % AS_BLANK - 1) if tile else zero
        for tile in tiles
    )
