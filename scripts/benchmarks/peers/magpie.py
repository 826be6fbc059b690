"""The move generator of jvc56/MAGPIE, called in this process."""

from collections.abc import Sequence
from ctypes import byref, pointer
from pathlib import Path
from time import perf_counter

from ..errors import BenchmarkError
from . import magpie_abi as abi
from .magpie_abi import Record

# MAGPIE tells a lexicon's language from the start of its name.
LEXICON = "CSW_enable1"
LIBRARY = "MAGPIE/bin/libmagpie.so"
GRAPH = f"MAGPIE/data/lexica/{LEXICON}.kwg"
WORD_MAP = f"MAGPIE/data/lexica/{LEXICON}.wmp"
EMPTY_POSITION = "/".join(["15"] * 15) + " / 0/0 0"


class Magpie:
    def __init__(self, library: Path, lexicon: Path, most_moves: int) -> None:
        """Load a lexicon: a `.wmp` file turns the word map on, a `.kwg` file leaves it off."""
        self._c = c = abi.load(library)
        self._errors = c.error_stack_create()
        self._settings = abi.ConfigArguments(bytes(lexicon.parents[1]), None, False)
        config = c.config_create(byref(self._settings), self._errors)
        self._check()
        word_map = "true" if lexicon.suffix == ".wmp" else "false"
        command = f"cgp {EMPTY_POSITION} -lex {LEXICON} -wmp {word_map} -savesettings false"
        c.config_load_command(config, command.encode(), self._errors)
        self._check()
        c.config_execute_command(config, self._errors)
        self._check()
        self._game = c.config_get_game(config)
        self._bag = c.game_get_bag(self._game)
        # One more, for the pass that it always adds.
        self._list = abi.empty_move_list(most_moves + 1)

    def scores(self, cgp: str, record: Record) -> list[int]:
        """The scores of the recorded moves that place tiles, in no order."""
        self.time([cgp], record)
        count = self._list.count
        if record in (Record.ALL_SMALL, Record.BEST_SMALL):
            return [slot[0].score for slot in self._list.small_moves[:count] if slot[0].placement]
        moves = [slot[0] for slot in self._list.moves[:count]]
        return [
            move.score // abi.UNITS_A_POINT for move in moves if move.kind == abi.TILE_PLACEMENT
        ]

    def time(self, positions: Sequence[str], record: Record) -> tuple[float, float]:
        """Total seconds spent loading the positions, and generating their moves."""
        load, generate = self._c.game_load_cgp, self._c.generate_moves
        game, errors, arguments = self._game, self._errors, byref(self._arguments(record))
        loading = generating = 0.0
        for cgp in map(str.encode, positions):
            start = perf_counter()
            load(game, cgp, errors)
            loading += perf_counter() - start
            self._check()
            # With an empty bag it lists no exchanges, which wordindex does not list either.
            self._c.bag_set_to_tiles(self._bag, None, 0)
            start = perf_counter()
            generate(arguments)
            generating += perf_counter() - start
        return loading, generating

    def _arguments(self, record: Record) -> abi.GeneratorArguments:
        return abi.GeneratorArguments(
            game=self._game,
            record=record,
            sort=abi.SORT_BY_SCORE,
            target_equity=abi.NO_TARGET_EQUITY,
            leave_size=abi.NO_LEAVE_SIZE,
            move_list=pointer(self._list),
        )

    def _check(self) -> None:
        if not self._c.error_stack_is_empty(self._errors):
            message = self._c.error_stack_get_string_and_reset(self._errors)
            raise BenchmarkError(f"MAGPIE: {message.decode()}")
