"""What every query needs, and that knows nothing of indexes or games.

That is the limits, which docs/limits.md lists for users; the checks on what a caller gives, made
before any of it is parsed; and stand-ins for library modules that are slow to import. They share
a module because each one more would slow every start.
"""

from __future__ import annotations

import os
import sys

from wordindex.errors import QueryError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from functools import cached_property
    from typing import Any, TypeVar

    Item = TypeVar("Item")
    TagNames = str | Iterable[str] | None

MAGIC = b"\x89WIDX\r\n\x1a"
"""How an index starts. Copying it as text would change the last three bytes."""

MAX_LETTERS = 100
"""Letters in a word."""
MAX_KEY = 500
"""Characters in a key of a compact index. Only digraphs make a key longer than its letters."""
MAX_WORDS = 20_000_000
"""Words in a list, or in an index."""
MAX_TEXT = 1024
"""Characters in which a word is written, and combining marks in any query."""
MAX_QUERY = 20_000
"""Characters in any text of a query: several times the largest board, written out with spaces."""
MAX_ITEMS = 1000
"""Guesses, included words or tiles in a list."""


_QUOTED_LENGTH = 60
_BEYOND_ANY_LIST = 2**31 - 1


def quoted(value: object) -> str:
    """The start of what a caller gave, fit for a message."""
    if isinstance(value, str):
        return repr(value[:_QUOTED_LENGTH]) + "..." * (len(value) > _QUOTED_LENGTH)
    from reprlib import repr as short_repr

    try:
        return short_repr(value)
    except ValueError:  # a number too long to print
        return f"a huge {type(value).__name__}"


def whole_number(name: str, value: int | None) -> int:
    """An option's value, where None is 0."""
    if value is None:
        return 0
    if not isinstance(value, int) or value < 0:
        raise QueryError(f"{name} must be a whole number, 0 or more, not {quoted(value)}")
    return min(value, _BEYOND_ANY_LIST)


def any_text(name: str, value: str) -> str:
    if not isinstance(value, str):
        raise QueryError(f"{name} must be a str, not {type(value).__name__}")
    return value


def query_text(name: str, value: str) -> str:
    """Text within the limits."""
    if type(value) is str and len(value) <= MAX_TEXT:
        return value
    if len(any_text(name, value)) > MAX_QUERY:
        raise _too_long(name, value, f"{len(value):,} characters", MAX_QUERY)
    if not value.isascii():
        from unicodedata import category

        # Normalising takes time that grows as the square of their number.
        marks = sum(kind[0] == "M" for kind in map(category, value))
        if marks > MAX_TEXT:
            raise _too_long(name, value, f"{marks:,} combining marks", MAX_TEXT)
    return value


def few_items(name: str, items: Iterable[Item]) -> list[Item]:
    """The items of what may be an endless iterator."""
    taken = [item for _, item in zip(range(MAX_ITEMS + 1), items, strict=False)]
    if len(taken) > MAX_ITEMS:
        raise QueryError(f"there are too many {name}; the limit is {MAX_ITEMS:,}")
    return taken


def tag_names(option: str, given: TagNames) -> frozenset[str]:
    """One name, or several."""
    if given is None:
        return frozenset()
    if isinstance(given, str):
        return frozenset((given,))
    names = few_items("tags", given) if hasattr(given, "__iter__") else None
    if names is None or not all(isinstance(name, str) for name in names):
        raise QueryError(f"{option} takes a tag's name or several, not {quoted(given)}")
    return frozenset(names)


def _too_long(name: str, text: str, size: str, limit: int) -> QueryError:
    return QueryError(f"{name} cannot have {size}; the limit is {limit:,}: {quoted(text)}")


def dict_of(result: object, *names: str) -> dict[str, Any]:
    return {name: _plain(getattr(result, name)) for name in names}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    if hasattr(value, "items"):
        return {str(key): _plain(each) for key, each in value.items()}
    return value.to_dict() if hasattr(value, "to_dict") else value


class Record:
    """A result, in place of a dataclass. Its fields are those that it names in `__slots__`."""

    __slots__: tuple[str, ...] = ()

    def _fields(self) -> tuple[tuple[str, object], ...]:
        return tuple((name, getattr(self, name)) for name in self.__slots__)

    def to_dict(self) -> dict[str, Any]:
        """The fields, as values that `json.dumps` accepts."""
        return dict_of(self, *self.__slots__)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields())
        return f"{type(self).__name__}({fields})"


if TYPE_CHECKING:
    lazy = cached_property
else:

    class lazy:  # noqa: N801
        """`cached_property` without the lock that Python 3.11 gives it, which a fork can strand."""

        def __init__(self, compute):
            self._compute = compute
            self.__doc__ = compute.__doc__

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self._compute.__name__] = self._compute(instance)
            return value


def submodules(package: str) -> Callable[[str], object]:
    """A package's `__getattr__`. An import statement in a function costs a microsecond a call."""

    def load(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        __import__(f"{package}.{name}")
        return sys.modules[f"{package}.{name}"]

    return load


def config_folder() -> str:
    return _folder("XDG_CONFIG_HOME", ".config", "Application Support", "APPDATA")


def cache_folder() -> str:
    return _folder("XDG_CACHE_HOME", ".cache", "Caches", "LOCALAPPDATA")


def state_folder() -> str:
    return _folder("XDG_STATE_HOME", ".local/state", "Application Support", "LOCALAPPDATA")


def _folder(xdg_variable: str, on_linux: str, on_macos: str, windows_variable: str) -> str:
    base = os.environ.get(xdg_variable, "")
    if not os.path.isabs(base):
        home = os.path.expanduser("~")
        if not os.path.isabs(home):
            home = os.devnull  # a user with no home keeps nothing, least of all in a folder named ~
        if sys.platform == "win32":
            base = os.environ.get(windows_variable) or home
        elif sys.platform == "darwin":
            base = os.path.join(home, "Library", on_macos)
        else:
            base = os.path.join(home, on_linux)
    return os.path.join(base, "wordindex")
