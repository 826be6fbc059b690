"""A module for each game, beside its kernel. `games.hunt` imports that game on first use."""

from wordindex.base.lazy import submodules

__getattr__ = submodules(__name__)
