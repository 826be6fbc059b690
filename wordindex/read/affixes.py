"""A Hunspell `.aff` file becomes a `Grammar`. A broken row is reported, and the rest is used."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from wordindex.base import MAX_LETTERS
from wordindex.errors import WordListError
from wordindex.read.limits import MAX_AFFIX_BYTES
from wordindex.read.notes import Notes
from wordindex.read.options import codec_name
from wordindex.read.text import decode, visible

Flags = frozenset[str]

NUMBERS = re.compile(r"[0-9]+")

SET = re.compile(rb"(?m)^(?:\xef\xbb\xbf)?SET[ \t]+([-\w]+)")
# Other spaces and line ends, such as U+0085, are flags in some 8-bit files.
LINE_END = re.compile(r"\r{0,2}\n|\r")
FIELD = re.compile(r"[^ \t]+")

MAX_CONVERTED = 20
FAULTS_SHOWN = 3
FLAG_STYLES = ("long", "num", "utf-8")
COUNT = re.compile(r"[0-9]{1,9}")
PLACE = re.compile(r"\[(\^?+)([^\]]*+)(\]?)|(.)")
BRACKETED = re.compile(r"\(([^()]*+)\)")
UNDECODED = re.compile(r"[\ufffd\ud800-\udfff]")
COMPOUNDING = [f"COMPOUND{place}" for place in ("FLAG", "BEGIN", "MIDDLE", "END", "FIRST", "LAST")]
# The field of `Grammar` that each keyword gives a flag to.
MEANINGS = {
    "NEEDAFFIX": "needs_affix",
    "PSEUDOROOT": "needs_affix",
    "CIRCUMFIX": "circumfix",
    "FORBIDDENWORD": "forbidden",
    "ONLYINCOMPOUND": "only_in_compound",
}


class Letters(NamedTuple):
    """One place of a condition: any of `chars`, or with `negated` any other character."""

    chars: str
    negated: bool = False


ANY = Letters("", negated=True)


@dataclass(frozen=True, slots=True)
class Rule:
    """Where a word meets `condition`, `strip` comes off one end of it and `add` goes on."""

    is_suffix: bool
    flag: str
    strip: str
    add: str
    condition: tuple[Letters, ...] = ()
    crosses: bool = True
    """Whether it may go with an affix at the other end."""
    passes: Flags = frozenset()
    """The flags that it gives to the word that it makes."""
    needs_affix: bool = False
    circumfix: bool = False

    def mirrored(self) -> "Rule":
        """The same rule for words written backwards."""
        return replace(
            self,
            is_suffix=not self.is_suffix,
            strip=self.strip[::-1],
            add=self.add[::-1],
            condition=self.condition[::-1],
        )


@dataclass
class Notation:
    """How flags are written."""

    style: str = ""
    in_bytes: bool = False
    """Unless `FLAG UTF-8` says otherwise, Hunspell reads the flags of a UTF-8 file as bytes."""
    aliases: dict[str, Flags] = field(default_factory=dict)

    def split(self, text: str) -> list[str]:
        if self.style == "num":
            return [number.lstrip("0") for number in NUMBERS.findall(text)]
        if self.in_bytes and self.style != "utf-8" and not text.isascii():
            text = text.encode(errors="surrogateescape").decode("latin-1")
        if self.style == "long":
            return [text[start : start + 2] for start in range(0, len(text), 2)]
        return list(text)

    def flags(self, text: str) -> Flags | None:
        """What follows the slash of a stem or an affix. None for an alias that is not defined."""
        if self.aliases and text:
            return self.aliases.get(text.lstrip("0"))
        return Flags(self.split(text))


@dataclass
class Grammar:
    notation: Notation = field(default_factory=Notation)
    rules: list[Rule] = field(default_factory=list)
    needs_affix: Flags = frozenset()
    circumfix: Flags = frozenset()
    forbidden: Flags = frozenset()
    only_in_compound: Flags = frozenset()
    compounding: set[str] = field(default_factory=set)
    full_strip: bool = False
    two_prefixes: bool = False
    ignored: dict[int, None] = field(default_factory=dict)
    """For `str.translate`."""
    conversions: dict[str, str] = field(default_factory=dict)


def declared_encoding(data: bytes) -> str | None:
    """The one that an `.aff` declares, for itself and for its `.dic`."""
    match = SET.search(data)
    return declared_codec(match[1].decode()) if match else None


def decoded(data: bytes, named: str | None) -> str:
    """As for the `.dic`, valid UTF-8 outweighs SET. Flags may be bytes that are no characters."""
    with suppress(WordListError):
        return decode(data, "utf-8")[0]
    encoding = named or declared_encoding(data) or "iso8859-1"
    return decode(data, encoding, "surrogateescape" if encoding == "utf-8" else "replace")[0]


def declared_codec(name: str) -> str | None:
    return codec_name(name.removeprefix("microsoft-").removesuffix("-2533"))


class BrokenLineError(Exception):
    """Says what is wrong, as the end of a sentence that starts with the line's number."""


@dataclass
class Heading:
    """The line that opens a class of affixes, and how many rules it has yet to get."""

    line: int
    keyword: str
    flag: str
    crosses: bool
    awaited: int


def parse_affixes(data: bytes, encoding: str | None, notes: Notes) -> Grammar:
    parser = AffixParser(Grammar(Notation(in_bytes=declared_encoding(data) == "utf-8")))
    rows = enumerate(map(FIELD.findall, LINE_END.split(decoded(data, encoding))), 1)
    parser.parse([(line, fields) for line, fields in rows if fields and fields[0][0] != "#"])
    if faults := sorted(parser.faults):
        shown = "; ".join(f"line {line:,} {fault}" for line, fault in faults[:FAULTS_SHOWN])
        more = f"; and {len(faults) - FAULTS_SHOWN:,} more" if faults[FAULTS_SHOWN:] else ""
        notes.warn(f"The .aff file is broken, so forms may be missing or wrong: {shown}{more}.")
    if len(data) >= MAX_AFFIX_BYTES:
        notes.warn(f"Only the first {MAX_AFFIX_BYTES >> 20} MiB of the .aff file are read.")
    return parser.grammar


class AffixParser:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.faults: list[tuple[int, str]] = []
        self._heading: Heading | None = None
        self._tables: set[str] = set()
        self._condition = cache(parse_condition)
        self._flags = cache(grammar.notation.flags)

    def parse(self, rows: list[tuple[int, list[str]]]) -> None:
        """In stages, as a setting holds for the lines above it too."""
        keywords = {fields[0] for _, fields in rows}
        self.grammar.full_strip = "FULLSTRIP" in keywords
        self.grammar.two_prefixes = "COMPLEXPREFIXES" in keywords
        self._each(rows, ("SET", "FLAG", "IGNORE"), self._setting)
        self._each(rows, ("AF", "OCONV", "COMPOUNDRULE"), self._table_row)
        self._each(rows, MEANINGS, self._meaning)
        self._each(rows, COMPOUNDING, self._compound_flag)
        self._each(rows, ("PFX", "SFX"), self._affix)
        self._close_class()

    def _each(
        self,
        rows: list[tuple[int, list[str]]],
        keywords: Iterable[str],
        read: Callable[[int, str, list[str]], None],
    ) -> None:
        wanted = set(keywords)
        for line, fields in rows:
            if fields[0] in wanted:
                try:
                    if len(fields) == 1:
                        raise BrokenLineError(f"has nothing after {fields[0]}")
                    read(line, fields[0], fields[1:])
                except BrokenLineError as error:
                    self.faults.append((line, str(error)))

    def _setting(self, _: int, keyword: str, values: list[str]) -> None:
        if keyword == "IGNORE":
            self.grammar.ignored |= dict.fromkeys(map(ord, values[0]))
        elif keyword == "FLAG":
            if values[0].lower() not in FLAG_STYLES:
                raise BrokenLineError("has a FLAG that is not long, num or UTF-8")
            self.grammar.notation.style = values[0].lower()
        elif not (values[0].isascii() and declared_codec(values[0])):
            raise BrokenLineError("names an unknown encoding")

    def _table_row(self, _: int, keyword: str, values: list[str]) -> None:
        notation = self.grammar.notation
        is_first = keyword not in self._tables
        self._tables.add(keyword)
        if is_first and COUNT.fullmatch(values[0]):
            return
        if keyword == "AF":
            notation.aliases[str(len(notation.aliases) + 1)] = Flags(notation.split(values[0]))
        elif keyword == "OCONV":
            self._conversion(values)
        else:
            named = BRACKETED.findall(values[0]) or [re.sub("[*?]", "", values[0])]
            self.grammar.compounding |= {flag for text in named for flag in notation.split(text)}

    def _conversion(self, values: list[str]) -> None:
        if len(values) < 2 or not values[0].strip("_"):
            raise BrokenLineError("needs a text and its replacement")
        old, new = (checked_text(value, MAX_CONVERTED) for value in values[:2])
        self.grammar.conversions[old] = new

    def _meaning(self, _: int, keyword: str, values: list[str]) -> None:
        setattr(self.grammar, MEANINGS[keyword], Flags([self._flag(values[0])]))

    def _compound_flag(self, _: int, __: str, values: list[str]) -> None:
        self.grammar.compounding.add(self._flag(values[0]))

    def _flag(self, text: str) -> str:
        if flags := self.grammar.notation.split(text):
            return flags[0]
        raise BrokenLineError("has a flag that is not a number")

    def _affix(self, line: int, keyword: str, values: list[str]) -> None:
        flag, heading = self._flag(values[0]), self._heading
        if heading and (heading.keyword, heading.flag) != (keyword, flag):
            heading = None
        is_heading = len(values) > 2 and values[1] in ("Y", "N") and COUNT.fullmatch(values[2])
        if is_heading and not (heading and heading.awaited > 0):
            self._close_class()
            self._heading = Heading(line, keyword, flag, values[1] == "Y", int(values[2]))
        elif heading:
            heading.awaited -= 1
            self._rule(heading, values[1:])
        else:
            raise BrokenLineError(f"is not under a heading for its flag, such as {keyword} A Y 1")

    def _close_class(self) -> None:
        if self._heading and self._heading.awaited:
            fault = "more" if self._heading.awaited > 0 else "fewer"
            self.faults.append((self._heading.line, f"counts {fault} rules than follow it"))

    def _rule(self, heading: Heading, values: list[str]) -> None:
        if len(values) < 2:
            raise BrokenLineError("needs the letters to strip and those to add")
        grammar = self.grammar
        affix, _, written = values[1].partition("/")
        strip, add = ("" if text == "0" else checked_text(text) for text in (values[0], affix))
        condition = self._condition(values[2]) if values[2:] else ()
        if (passes := self._flags(written)) is None:
            raise BrokenLineError("has an alias that no AF line defines")
        rule = Rule(
            heading.keyword == "SFX",
            heading.flag,
            strip,
            add.translate(grammar.ignored),
            condition,
            heading.crosses,
            passes,
            needs_affix=not grammar.needs_affix.isdisjoint(passes),
            circumfix=not grammar.circumfix.isdisjoint(passes),
        )
        grammar.rules.append(rule)


def checked_text(text: str, longest: int = MAX_LETTERS) -> str:
    """`text` without the invisible characters, which the stems have lost too."""
    if len(text) > longest:
        raise BrokenLineError(f"has a text of more than {longest} characters")
    if UNDECODED.search(text):
        raise BrokenLineError("is not valid in the file's encoding")
    return visible(text)


def parse_condition(text: str) -> tuple[Letters, ...]:
    places: list[Letters] = []
    for match in PLACE.finditer(text):
        negated, chars, closed, single = match.groups()
        if single == "]" or not (single or closed):
            raise BrokenLineError("has a condition whose brackets do not match")
        if len(places) == MAX_LETTERS:
            raise BrokenLineError(f"has a condition of more than {MAX_LETTERS} letters")
        places.append(ANY if single == "." else Letters(single or chars, bool(negated)))
    return () if places == [ANY] else tuple(places)
