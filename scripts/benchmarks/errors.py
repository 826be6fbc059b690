"""The two ways in which a measurement ends without a figure."""


class UnavailableError(Exception):
    """A list or a peer is absent, so the row is skipped."""


class BenchmarkError(Exception):
    """A command failed or two sides disagree, so the run stops."""


def require_same(work: str, ours: object, theirs: object) -> None:
    """Stop the run unless both sides gave the same answer: a wrong answer has no speed."""
    if ours != theirs:
        raise BenchmarkError(f"{work}: the answers differ{_difference(ours, theirs)}")


def _difference(ours: object, theirs: object) -> str:
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        return f": {ours!r:.200} against {theirs!r:.200}"
    for place, (mine, other) in enumerate(zip(ours, theirs, strict=False)):
        if mine != other:
            return f", at item {place}{_difference(mine, other)}"
    return f": {len(ours):,} items against {len(theirs):,}"
