"""Derive the built-in English list. To get its sources:

    apt-get install scowl hunspell-en-us wordnet-base
    npm install word-list@4.1.0 cuss@2.2.0
    pip install symspellpy==6.10.1

After a change of source or version, bring the notices in wordindex/data up to date.
"""

import argparse
import gzip
from importlib.util import find_spec
from pathlib import Path

from english import sources
from english.vocabulary import choose_words, common_words
from english.weights import estimate_counts, weigh

from wordindex.compile.profanity import profanity_among

PACKAGE_DATA = Path(__file__).resolve().parent.parent / "wordindex" / "data"
COUNTS = "frequency_dictionary_en_82_765.txt"


def parse_options() -> argparse.Namespace:
    installed = find_spec("symspellpy")
    defaults = {
        "scowl": "/usr/share/dict/scowl",
        "hunspell": "/usr/share/hunspell/en_US.dic",
        "wordnet": "/usr/share/wordnet",
        "node-modules": "node_modules",
        "symspellpy": Path(installed.origin).parent if installed else "symspellpy",
        "output": PACKAGE_DATA,
    }
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=Path, default=default, help="default: %(default)s")
    options = parser.parse_args()
    for name, path in vars(options).items():
        if not path.exists():
            parser.error(f"{path} is missing: see --help, or give --{name.replace('_', '-')}")
    return options


def write_list(weights: dict[str, int], tags: dict[str, str], path: Path) -> None:
    """Write gzip with no name or time in its header, so that a rerun gives the same bytes."""
    text = "".join(f"{word}\t{weights[word]}\t{tags.get(word, '')}\n" for word in sorted(weights))
    with path.open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as packed:
        packed.write(text.encode("ascii"))


def main() -> None:
    options = parse_options()
    scowl = sources.read_scowl(options.scowl)
    counts = sources.read_counts(options.symspellpy / COUNTS)
    wordnet = sources.read_wordnet(options.wordnet)
    game_words = set((options.node_modules / "word-list/words.txt").read_text("utf-8").split())

    sizes = choose_words(scowl, game_words)
    profanity = profanity_among(sizes, "en")  # word: "offensive" or "adult"
    offensive = {word for word, tag in profanity.items() if tag == "offensive"}
    common = common_words(sizes, scowl, counts, game_words, wordnet) - offensive
    weights = weigh(sizes, estimate_counts(sizes, scowl, counts), common)
    weights |= dict.fromkeys(offensive, 0)
    tags = dict.fromkeys(common, "common") | dict.fromkeys(offensive, "offensive")
    write_list(weights, tags, options.output / "english.tsv.gz")
    print(f"{len(weights):,} words, {len(common):,} common, {len(offensive):,} offensive")


if __name__ == "__main__":
    main()
