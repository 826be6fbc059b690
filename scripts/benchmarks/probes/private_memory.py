"""Print, as JSON, this process's private memory before and after queries on an index."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import wordindex

Query = tuple[str, Any, dict[str, int]]


def private_bytes() -> int:
    """Memory that no file backs. The index's pages are the page cache's, shared by all."""
    with open("/proc/self/smaps_rollup", encoding="ascii") as file:
        fields = [line.split() for line in file]
    return 1024 * sum(int(field[1]) for field in fields if field[0] in ("Anonymous:", "Swap:"))


def count_results(index: Any, queries: Iterable[Query], hold: bool = False) -> int:
    """With `hold`, each answer lives until the next is made, as it does in a loop's variable."""
    total = 0
    for method, argument, options in queries:
        answer: bool | Sequence[object] = getattr(index, method)(argument, **options)
        total += answer if isinstance(answer, bool) else len(answer)
        if not hold:
            del answer
    return total


def main(index_path: str, queries_path: str, answers: str) -> None:
    before = private_bytes()
    # Queries are read one at a time: freed input would be room for the index to grow unseen.
    with wordindex.open(index_path) as index, open(queries_path, encoding="utf-8") as lines:
        results = count_results(index, map(json.loads, lines), hold=answers == "held")
        print(json.dumps({"before": before, "after": private_bytes(), "results": results}))


if __name__ == "__main__":
    main(*sys.argv[1:])
