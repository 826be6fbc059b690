"""Scrabble and its relatives. Each module imports only those before it:

- `equipment` fits rules to an index, and `opcodes` has other programs' names for rules;
- `diagram`, `position` and `move` are what players write, and `judge` checks one move;
- `leaves` values the tiles kept;
- `kernel/` finds moves, and is compiled as `move_kernel`;
- `leave_file` chooses leave values, and `search` runs the kernel for one call;
- `endgame` looks ahead to the last tile;
- `simulation` looks ahead, and `odds` turns a lead into a chance of winning;
- `opponent` is the computer player, and `typed_move` reads a person's moves;
- `gcg`, `saved_game`, `game`, `review` and `learning` deal in whole games.
"""

from wordindex.base import submodules

__getattr__ = submodules(__name__)
