"""Derive each language's `offensive` and `adult` words. To get the source:

    npm install naughty-words@1.2.0

Each file in scripts/profanity has model-labelled roots under [offensive], [adult] and [innocent]:

    turd{,s}    each choice in braces
    S = {,s}    names some endings, so that turdS is the same
    kurw*       every word that starts so
    *fuck*      every word that contains it. Each of these is a pass over the list: keep them few

A whole word overrules a pattern with a star. Otherwise innocent overrules offensive, and that
overrules adult. A word of naughty-words that none of them covers is adult. To see what a change
does, build a list of the language and read `wordindex complete '' --only adult`.
"""

import argparse
import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path

from wordindex.fold.languages import folding_for
from wordindex.search.profanity import tags_by_rules

ROOTS = Path(__file__).resolve().parent / "profanity"
OUTPUT = ROOTS.parent.parent / "wordindex" / "data" / "profanity"
PRECEDENCE = ("adult", "offensive", "innocent")


def expand(pattern: str) -> Iterator[str]:
    if not (braces := re.search(r"\{([^{}]*)\}", pattern)):
        yield pattern
        return
    for choice in braces[1].split(","):
        yield from expand(pattern[: braces.start()] + choice + pattern[braces.end() :])


def read_roots(path: Path) -> dict[str, set[str]]:
    endings: dict[int, str] = {}
    sections: dict[str, set[str]] = {}
    for line in path.read_text("utf-8").splitlines():
        if line[1:4] == " = ":
            endings[ord(line[0])] = line[4:].translate(endings)
        elif line.startswith("["):
            section = sections.setdefault(line.strip("[]"), set())
        elif not line.startswith("#"):
            for pattern in line.translate(endings).split():
                section.update(expand(pattern))
    return sections


def rules_for(language: str, listed: list[str]) -> list[tuple[str, str]]:
    """Patterns and their tags, of which the last that matches decides."""
    sections = read_roots(ROOTS / f"{language}.txt")
    # Game lists often lack accents. The language's own letters stay: año is not ano.
    plain = folding_for(language, True, "keep", (), "", "").key
    tags = {}
    for tag in PRECEDENCE:
        for pattern in sections[tag]:
            tags[pattern] = tag
            if tag != "innocent":
                tags[plain(pattern)] = tag
            if language == "nl":
                tags[pattern.replace("ij", "ĳ")] = tag
    words = sorted({word.lower() for word in listed if word.isalpha()})
    covered = tags_by_rules(_in_order(tags), words, words, str)
    tags |= {word: "adult" for place, word in enumerate(words) if place not in covered}
    return _in_order(tags)


def _in_order(tags: dict[str, str]) -> list[tuple[str, str]]:
    return sorted(tags.items(), key=lambda r: ("*" not in r[0], PRECEDENCE.index(r[1]), r[0]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--node-modules", type=Path, default="node_modules")
    source = parser.parse_args().node_modules / "naughty-words"
    if not source.exists():
        parser.error(f"{source} is missing: see --help")
    for language in sorted(path.stem for path in ROOTS.glob("*.txt")):
        listed = source / f"{language}.json"
        rules = rules_for(language, json.loads(listed.read_bytes()) if listed.exists() else [])
        text = "".join(f"{pattern}\t{tag}\n" for pattern, tag in rules)
        (OUTPUT / f"{language}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        print(f"{language}: {len(rules):,} patterns")


if __name__ == "__main__":
    main()
