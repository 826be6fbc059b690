"""A module for each game, beside its kernel. `games.grid` imports that game on first use."""

from wordindex.base import submodules

__getattr__ = submodules(__name__)
