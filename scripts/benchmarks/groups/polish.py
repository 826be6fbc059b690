"""A list of millions of words."""

from collections.abc import Iterator

from ..bench import Bench, system_file
from ..figures import Figure
from .building import against_ducer, against_gzip
from .startup import cold


def polish(bench: Bench) -> Iterator[Figure]:
    source = system_file("/usr/share/dict/polish")
    yield from against_ducer(bench, source, ["full", "compact"])
    yield against_gzip(bench, source, "compact")
    yield cold(bench, bench.index_path(source), "hunt maine", "`wordindex hunt maine`")


MEASUREMENTS = (polish,)
