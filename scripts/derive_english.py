"""Derive the built-in English list, and its notices, from Debian's `scowl` package."""

import argparse
import gzip
import re
import shutil
from pathlib import Path

SPELLINGS = ("english", "american", "british", "variant_1", "variant_2")
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
PLAIN_WORD = re.compile(r"[a-z]+")
LETTER_OR_ITS_PLURAL = re.compile(r"[a-z]s?")
# These look like a letter or its plural but are words in their own right ("es" names the s).
REAL_WORDS = frozenset({"a", "i", "as", "es", "is", "os", "us"})
PACKAGE_DATA = Path(__file__).resolve().parent.parent / "wordindex" / "data"


def smallest_sizes(scowl: Path) -> dict[str, int]:
    """Map each word of a to z to the smallest size class that holds it."""
    sizes: dict[str, int] = {}
    for size in SIZES:
        for spelling in SPELLINGS:
            # Latin-1 decodes any byte, and accented words are left out in any encoding.
            text = (scowl / f"{spelling}-words.{size}").read_text(encoding="latin-1")
            for word in filter(PLAIN_WORD.fullmatch, text.split("\n")):
                sizes.setdefault(word, size)
    return sizes


def is_playable(word: str) -> bool:
    return word in REAL_WORDS or not LETTER_OR_ITS_PLURAL.fullmatch(word)


def write_list(weights: dict[str, int], path: Path) -> None:
    """Write gzip with no name or time in its header, so that a rerun gives the same bytes."""
    text = "".join(f"{word}\t{weight}\n" for word, weight in sorted(weights.items()))
    with path.open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as packed:
        packed.write(text.encode("ascii"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    parser.add_argument("--output", type=Path, default=PACKAGE_DATA)
    options = parser.parse_args()
    if not options.scowl.is_dir():
        parser.error(f"{options.scowl} is missing: install the scowl package, or give --scowl")

    sizes = smallest_sizes(options.scowl)
    weights = {word: 100 - size for word, size in sizes.items() if is_playable(word)}
    write_list(weights, options.output / "english.tsv.gz")
    shutil.copyfile(options.notice, options.output / "SCOWL-NOTICE.txt")
    print(f"{len(sizes):,} entries, {len(weights):,} kept")


if __name__ == "__main__":
    main()
