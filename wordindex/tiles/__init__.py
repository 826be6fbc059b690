"""The tiles and rules of a tile game, which racks and Scrabble both score by."""

from wordindex.base import submodules

__getattr__ = submodules(__name__)
