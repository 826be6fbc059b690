"""Read a list, sort it and build a finite-state set with PyPI's `ducer`."""

import sys
from itertools import groupby

WAYS = "plain", "tuned"


def main(source: str, output: str, way: str) -> None:
    """The `plain` way keeps a set of the real words. The `tuned` one sorts unchecked bytes."""
    import ducer

    with open(source, encoding="utf-8") as file:
        if way == "plain":
            words = {word for word in file.read().lower().split() if word.isalpha()}
            keys = (word.encode() for word in sorted(words))
        else:
            keys = (key for key, _ in groupby(sorted(file.read().lower().encode().split())))
    ducer.Set.build(output, keys)


if __name__ == "__main__":
    main(*sys.argv[1:])
