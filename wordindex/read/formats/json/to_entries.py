"""Finding the words in a JSON value."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from wordindex.errors import WordListError
from wordindex.read.entries import Entries
from wordindex.read.formats.json.nested_text import nested
from wordindex.read.formats.json.syntax import TOO_DEEP
from wordindex.read.formats.tables.header_row import headed
from wordindex.read.formats.tables.table import MOST_COLUMNS, Table
from wordindex.read.formats.tables.to_entries import read_table
from wordindex.read.formats.tables.word_column import is_all_words
from wordindex.read.formats.wanted import Wanted
from wordindex.read.notes import Notes, listed, quoted
from wordindex.read.recognise import column_names
from wordindex.read.repeats.sequences import Repeats, counts, distinct, like, only, total
from wordindex.read.text.numbers import is_number
from wordindex.read.text.sampling import share, spread

Pairs = Sequence[tuple[str, Any]]

MAX_DEPTH = 8
MOST_WRAPPER_KEYS = 12
WRAPPERS = (*column_names.WORD, "data", "items", "list", "results", "dictionary", "frequencies")
LITERALS = {None: "null", True: "true", False: "false"}

# The first few items of an array are enough to tell what it holds.
ITEMS_SAMPLED = 20
# Beside the list, a shorter array is more likely its authors or its tags than more words.
MIN_WORDS_BESIDE = 10


@dataclass(frozen=True)
class JsonReader:
    column: str | int | None
    wanted: Wanted
    notes: Notes

    def read(self, value: object, numbers: Sequence[int] | None = None, depth: int = 0) -> Entries:
        if depth > MAX_DEPTH:
            raise WordListError(TOO_DEEP)
        if isinstance(value, list | Repeats):
            return self.array(value, numbers, depth)
        if isinstance(value, tuple):
            return self.mapping(value, depth)
        raise WordListError("is JSON, but no array or object. Name another --format.")

    def array(self, items: Sequence[Any], numbers: Sequence[int] | None, depth: int) -> Entries:
        kinds = set(map(type, distinct(items)))
        if kinds == {str} and self.column in (None, 1):
            return self.table(Table(like(items, [[item] for item in distinct(items)]), numbers), 1)
        if tuple in kinds:
            return self.records(items, numbers)
        rows = [item for item in spread(items) if isinstance(item, list)]
        if any(row and all(map(is_container, row)) for row in rows):
            return self.read(flattened(items), None, depth + 1)
        table = Table(like(items, list(map(self.cells, distinct(items), counts(items)))), numbers)
        if not rows:
            return self.table(table, self.column or 1)
        table = headed(table, (self.column, self.wanted.column), False, self.notes)
        if self.column is None and self.wanted.column is None and is_all_words(table):
            return self.read(flattened(items), None, depth + 1)
        return self.table(table, self.column)

    def cells(self, item: object, count: int) -> list[str]:
        if isinstance(item, list):
            return list(map(cell, item))
        if isinstance(item, str):
            return [item]
        example = LITERALS[item] if item is None or isinstance(item, bool) else str(item)
        self.notes.skip("JSON value that is not a string", example, None, count)
        return []

    def records(self, items: Sequence[Any], numbers: Sequence[int] | None) -> Entries:
        objects = only(items, [isinstance(item, tuple) for item in distinct(items)])
        keys = list(dict.fromkeys(key for pairs in distinct(objects) for key, _ in pairs))
        all_keys = total(objects, map(len, distinct(objects)))
        if len(keys) > 1 and len(keys) == all_keys and len(objects) > 1:
            others = [(item, None) for item in items if isinstance(item, str)]
            return self.mapping([*chain.from_iterable(objects), *others], MAX_DEPTH)
        keys = keys[:MOST_COLUMNS]
        words_at = column_names.best_named(keys, range(len(keys)), column_names.WORD) or 0
        rows = [
            fields(item, keys)
            if isinstance(item, tuple)
            else [""] * words_at + self.cells(item, count)
            for item, count in zip(distinct(items), counts(items), strict=True)
        ]
        if keys and not any(map(any, rows)):
            raise WordListError(TOO_DEEP)
        return self.table(Table(like(items, rows), numbers, keys), self.column)

    def mapping(self, pairs: Pairs, depth: int) -> Entries:
        if (key := self.wrapped_key(pairs)) is not None:
            return self.unwrapped(pairs, key, depth)
        if len(pairs) > 1 and is_record(pairs) and has_word_field(pairs):
            return self.records([pairs], None)
        sample = spread(pairs)
        if share(lambda pair: isinstance(pair[1], tuple), sample) > 0.5:
            return self.keyed_records(pairs)
        lists = [(key, value) for key, value in sample if isinstance(value, list)]
        if 2 * len(lists) > len(sample) and self.are_groups(lists):
            return self.read(flattened([value for _, value in pairs]), None, depth + 1)
        numbered = share(lambda pair: pair[0].isdecimal(), sample) == 1
        table = Table([[key, cell(value)] for key, value in pairs], None, ["key", "value"])
        if numbered and table.numeric == [0]:
            return self.table(Table(table.rows, None, ["id", "value"]), self.column or 2)
        if denied := [key for key, value in pairs if value is False]:
            self.notes.warn(
                f"A key is read as a word even if its value is false, as with {listed(denied, 3)}. "
                "Remove any that you do not want."
            )
        return self.table(table, self.column or 1)

    def wrapped_key(self, pairs: Pairs) -> str | None:
        """The key that holds the list, in such an object as {"version": 2, "words": [...]}."""
        inner = {key: value for key, value in pairs if is_container(value)}
        if self.column in inner:
            return str(self.column)
        if not inner or len(pairs) > MOST_WRAPPER_KEYS:
            return None
        if list(inner.values()) == [[]]:
            return next(iter(inner))
        if len(inner) > 1 and are_alike(list(inner.values())):
            return None
        keys = [key for key, value in inner.items() if may_hold_words(value)]
        named = [key for key in keys if column_names.is_named(key, WRAPPERS)]
        if len(named) == 1:
            return named[0]
        if len(inner) == len(keys) == 1 and not is_record(inner[keys[0]]):
            return keys[0]
        return None

    def unwrapped(self, pairs: Pairs, key: str, depth: int) -> Entries:
        if others := [other for other, _ in pairs if other != key]:
            beside = [value for other, value in pairs if other != key]
            size = 0 if key == self.column else text_size(beside)
            self.notes.skip("JSON key beside the list", others[0], None, len(others), size)
            lists = [other for other, value in pairs if other != key and is_word_list(value)]
            if lists and key != self.column:
                self.notes.warn(
                    f"Only the words under {quoted(key)} are taken, and none under "
                    f"{listed(lists)}. Name each list that you want, as FILE:KEY."
                )
        reader = replace(self, column=None) if key == self.column else self
        values = [value for other, value in pairs if other == key]
        return reader.read(values[0] if len(values) == 1 else flattened(values), None, depth + 1)

    def keyed_records(self, pairs: Pairs) -> Entries:
        """{"cat": {"count": 3}}, where a field named as the word would go before the key."""
        objects = [value if isinstance(value, tuple) else () for _, value in pairs]
        if any(depth_of(value) > MAX_DEPTH for value in spread(objects)):
            raise WordListError(TOO_DEEP)
        keys = list(dict.fromkeys(key for value in objects for key, _ in value))
        if len(keys) > 1 and all(
            is_group(key, [word for word, _ in value])
            for (key, _), value in zip(pairs, objects, strict=True)
        ):
            return self.mapping(list(chain.from_iterable(objects)), MAX_DEPTH)
        keys = keys[:MOST_COLUMNS]
        rows = [[key, *fields(value, keys)] for (key, _), value in zip(pairs, objects, strict=True)]
        named = next((key for key in keys if key.lower() == "word"), 1)
        return self.table(Table(rows, None, ["id", *keys]), self.column or named)

    def are_groups(self, lists: Pairs) -> bool:
        """Whether the words are in the arrays, rather than being the keys."""
        if self.column is not None:
            return self.column == 2
        if self.wanted.column is not None:
            return False
        if all(is_group(key, value) for key, value in lists):
            return True
        if share(lambda pair: is_gloss(pair[1]) or not has_text(pair[1]), lists) >= 0.5:
            return False
        raise WordListError(
            f"is JSON with several arrays of words ({listed([key for key, _ in lists])}). Give "
            "--column a key for its array, 2 for all the arrays, or 1 for the keys."
        )

    def table(self, table: Table, column: str | int | None) -> Entries:
        return read_table(table, column, self.wanted, self.notes) if table.rows else Entries([])


def is_container(value: object) -> bool:
    return isinstance(value, list | tuple)


def has_text(items: list[Any]) -> bool:
    return any(isinstance(item, str) for item in items[:ITEMS_SAMPLED])


def is_gloss(value: Any) -> bool:
    """Whether an array holds sentences."""
    texts = [item for item in value[:ITEMS_SAMPLED] if isinstance(item, str)]
    return share(lambda text: " " in text, texts) > 0.5


def may_hold_words(value: Any) -> bool:
    return not is_gloss(value) and any(
        is_container(i) or isinstance(i, str) for i in value[:ITEMS_SAMPLED]
    )


def is_word_list(value: object) -> bool:
    long = isinstance(value, list) and len(value) >= MIN_WORDS_BESIDE
    return long and may_hold_words(value)


def are_alike(values: list[Any]) -> bool:
    """Whether these are objects with the same fields, as the entries of a dictionary are."""
    objects = all(isinstance(value, tuple) for value in values)
    return objects and len({frozenset(dict(value)) for value in values}) == 1


def is_record(value: Any) -> bool:
    """Whether an object describes one word, as {"count": 3} does."""
    return isinstance(value, tuple) and all(
        column_names.is_known(key) and not is_container(inner) for key, inner in value
    )


def has_word_field(pairs: Pairs) -> bool:
    word = dict(pairs).get("word")
    return isinstance(word, str) and word.isalpha()


def is_group(key: str, words: list[Any]) -> bool:
    """Whether `key` files these words by length, first letters or sorted letters."""
    texts = [word.lower() for word in words[:ITEMS_SAMPLED] if isinstance(word, str)]
    if key.isdecimal():
        return not any(map(column_names.is_known, texts)) or all(key == str(len(t)) for t in texts)
    key = key.lower()
    return all((len(key) <= 2 and t.startswith(key)) or sorted(t) == list(key) for t in texts) and (
        bool(texts) or not words
    )


def depth_of(value: Any) -> int:
    depth, level = 0, [value]
    while depth <= MAX_DEPTH and (level := list(filter(is_container, level))):
        inner = (dict(item).values() if isinstance(item, tuple) else item for item in level)
        depth, level = depth + 1, flattened([list(values) for values in inner])
    return depth


def text_size(values: list[Any]) -> int:
    """The length of all the strings in `values`, at any depth."""
    size = 0
    while values:
        size += sum(len(value) for value in values if isinstance(value, str))
        values = list(chain.from_iterable(filter(is_container, values)))
    return size


def flattened(items: Sequence[Any]) -> list[Any]:
    return [inner for item in items for inner in (item if isinstance(item, list) else [item])]


def fields(pairs: Pairs, keys: list[str]) -> list[str]:
    return list(map(cell, map(dict(pairs).get, keys)))


def cell(value: object) -> str:
    """A value as a table would hold it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return nested(value) if value and is_container(value) else ""
    text = str(value)
    # With an exponent, 1.234 cannot be taken for thousands.
    return text + "e0" if isinstance(value, float) and is_number(text + "e0") else text
