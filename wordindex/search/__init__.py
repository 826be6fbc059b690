"""What the games share: filters and order, patterns, and the words that tiles spell."""

from wordindex.base.lazy import submodules

__getattr__ = submodules(__name__)
