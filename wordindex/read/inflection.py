"""The forms that Hunspell's rules give a stem: with up to two suffixes and one prefix.

The conditions of each class of rules form a tree that is walked from the word's edge, a letter a
step, and grown only where words lead. No condition becomes a regular expression.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordindex.base import MAX_LETTERS
from wordindex.read import limits
from wordindex.read.affixes import Flags, Grammar, Rule

# Rules may fail, or make one form many times over, so more steps are allowed than words.
STEPS_PER_WORD = 3
# A stem's forms are measured only when they are all made. This bounds their memory till then.
STEPS_PER_STEM = 2_000_000

# What is kept for good costs more than a step that leaves nothing behind.
STEPS_PER_NODE = 100
STEPS_PER_FLAG = 10
STEPS_PER_TEST = 3

# A word with its inner and its outer suffix. They are the same rule if it has only one.
Suffixed = tuple[str, Rule, Rule]


class TooManyFormsError(Exception):
    """The forms would pass a limit of the reader's."""


class TooMuchWorkError(TooManyFormsError):
    """The rules take more steps than any list within the limits needs."""


class Budget:
    """A bound on the work, as a few lines of rules can ask for any amount."""

    def __init__(self) -> None:
        self._steps = STEPS_PER_WORD * limits.MAX_WORDS
        self._floor = 0

    def start_stem(self) -> None:
        self._floor = max(0, self._steps - STEPS_PER_STEM)

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < self._floor:
            raise TooMuchWorkError


def check_size(words: float, characters: float = 0) -> None:
    if words > limits.MAX_WORDS or characters > limits.MAX_BYTES:
        raise TooManyFormsError


@dataclass(slots=True)
class Node:
    fitting: list[Rule]
    undecided: list[Rule]
    depth: int
    children: dict[str, "Node"] = field(default_factory=dict)


class AffixClass:
    """The prefixes or the suffixes that share a flag."""

    def __init__(self, rules: Sequence[Rule], full_strip: bool, budget: Budget) -> None:
        self._rules = rules
        self._from_end = rules[0].is_suffix
        self._kept = 0 if full_strip else 1
        self._budget = budget
        self._root = self._node([], rules, 0)

    @cached_property
    def passes(self) -> Flags:
        """The flags that any of the rules passes on."""
        each = {rule.passes for rule in self._rules}
        self._budget.spend(STEPS_PER_FLAG * sum(map(len, each)))
        return Flags().union(*each)

    def fitting(self, word: str) -> list[Rule]:
        node = self._root
        for char in reversed(word) if self._from_end else word:
            if not node.undecided:
                break
            node = node.children.get(char) or self._grow(node, char)
        self._budget.spend(1 + len(node.fitting) + (node.depth >> 2))
        return node.fitting

    def _grow(self, node: Node, char: str) -> Node:
        tests = STEPS_PER_TEST * len(node.undecided)
        self._budget.spend(STEPS_PER_NODE + len(node.fitting) + tests)
        passed = [rule for rule in node.undecided if allows(rule, node.depth, char)]
        child = node.children[char] = self._node(node.fitting, passed, node.depth + 1)
        return child

    def _node(self, fitting: list[Rule], passed: Sequence[Rule], depth: int) -> Node:
        node = Node(list(fitting), [], depth)
        for rule in passed:
            shortest_word = max(len(rule.condition), len(rule.strip) + self._kept)
            (node.fitting if shortest_word <= depth else node.undecided).append(rule)
        return node


def allows(rule: Rule, depth: int, char: str) -> bool:
    """Whether `char` may stand `depth` letters in from the rule's end of a word."""
    at = ~depth if rule.is_suffix else depth
    if depth < len(rule.strip) and rule.strip[at] != char:
        return False
    if depth >= len(rule.condition):
        return True
    chars, negated = rule.condition[at]
    return (char in chars) != negated


class Side:
    """All the prefixes, or all the suffixes."""

    def __init__(self, rules: Iterable[Rule], full_strip: bool, budget: Budget) -> None:
        by_flag = defaultdict(list)
        for rule in rules:
            by_flag[rule.flag].append(rule)
        self._classes = {
            flag: AffixClass(some, full_strip, budget) for flag, some in by_flag.items()
        }
        self._named: dict[Flags, list[AffixClass]] = {}
        self._budget = budget

    def named(self, flags: Flags) -> list[AffixClass]:
        found = self._named.get(flags)
        if found is None:
            self._budget.spend(len(flags))
            # Sorted, so that the order of the forms does not change from run to run.
            known = sorted(flags & self._classes.keys())
            found = self._named[flags] = [self._classes[flag] for flag in known]
        return found


class Expander:
    """Applies `rules`, which are some or all of the grammar's."""

    def __init__(self, grammar: Grammar, rules: Iterable[Rule]) -> None:
        self._grammar = grammar
        usable = [rule for rule in rules if grammar.only_in_compound.isdisjoint(rule.passes)]
        if grammar.two_prefixes:
            usable = [rule.mirrored() for rule in usable]
        self._budget = budget = Budget()
        full_strip = grammar.full_strip
        self._prefixes = Side((r for r in usable if not r.is_suffix), full_strip, budget)
        self._suffixes = Side((r for r in usable if r.is_suffix), full_strip, budget)

    def forms(self, stem: str, flags: Flags) -> list[str]:
        """Each once, and the stem first if it is a word."""
        if not self._grammar.only_in_compound.isdisjoint(flags):
            return []
        backwards = self._grammar.two_prefixes
        stem = stem[::-1] if backwards else stem
        found: dict[str, None] = {}
        if self._grammar.needs_affix.isdisjoint(flags):
            found[stem] = None
        if flags and len(stem) <= MAX_LETTERS:
            self._budget.start_stem()
            self._add_suffixed(found, stem, flags)
            self._add_prefixed(found, stem, flags)
        found.pop("", None)
        return [form[::-1] for form in found] if backwards else list(found)

    def _add_suffixed(self, found: dict[str, None], stem: str, flags: Flags) -> None:
        """The suffixes that the stem names, alone and with a prefix that it or they name."""
        named = self._prefixes.named
        of_stem = named(flags)
        for word, inner, outer in self._suffixed(stem, flags):
            prefixes = of_stem
            if inner.passes:
                if not (inner.circumfix or outer.circumfix or all_need_more(inner, outer)):
                    found[word] = None
                prefixes = of_stem + named(inner.passes)
                if outer is not inner:
                    prefixes += named(outer.passes)
            else:
                found[word] = None
            for each in prefixes:
                for prefix in each.fitting(word):
                    if go_together(prefix, inner, outer):
                        found[prefix.add + word[len(prefix.strip) :]] = None

    def _add_prefixed(self, found: dict[str, None], stem: str, flags: Flags) -> None:
        """The prefixes that the stem names, alone and with the suffixes that they name."""
        for each in self._prefixes.named(flags):
            for prefix in each.fitting(stem):
                if not (prefix.needs_affix or prefix.circumfix):
                    found[prefix.add + stem[len(prefix.strip) :]] = None
            for word, inner, outer in self._suffixed(stem, each.passes):
                for prefix in each.fitting(word):
                    if inner.flag in prefix.passes and go_together(prefix, inner, outer):
                        found[prefix.add + word[len(prefix.strip) :]] = None

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[Suffixed]:
        named = self._suffixes.named
        for each in named(flags):
            for inner in each.fitting(stem):
                word = stem[: len(stem) - len(inner.strip)] + inner.add
                yield word, inner, inner
                if inner.passes:
                    for further in named(inner.passes):
                        for outer in further.fitting(word):
                            yield word[: len(word) - len(outer.strip)] + outer.add, inner, outer


def all_need_more(inner: Rule, outer: Rule) -> bool:
    return inner.needs_affix and outer.needs_affix


def go_together(prefix: Rule, inner: Rule, outer: Rule) -> bool:
    return (
        prefix.crosses
        and outer.crosses
        and (inner.crosses or prefix.flag in outer.passes)
        and prefix.circumfix == (inner.circumfix or outer.circumfix)
        and not (prefix.needs_affix and all_need_more(inner, outer))
    )
