"""`INDEX`: answer the queries on standard input, and print the growth in private memory."""

import json
import sys

import wordindex


def private_bytes() -> int:
    """Memory that no file backs. The index's pages are the page cache's, shared by all."""
    with open("/proc/self/smaps_rollup", encoding="ascii") as file:
        fields = [line.split() for line in file]
    return 1024 * sum(int(field[1]) for field in fields if field[0] in ("Anonymous:", "Swap:"))


def main(path: str) -> None:
    before = private_bytes()
    with wordindex.open(path) as index:
        # Queries are read one at a time: freed input would be room for the index to grow unseen.
        for method, argument, options in map(json.loads, sys.stdin):
            getattr(index, method)(argument, **options)
        print(private_bytes() - before)


if __name__ == "__main__":
    main(*sys.argv[1:])
