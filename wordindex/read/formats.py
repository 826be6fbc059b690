"""The names that `--format` takes. The command line imports this, so it imports nothing."""

FORMATS = (
    "lines",
    "words",
    "definitions",
    "counts",
    "csv",
    "tsv",
    "crossword",
    "json",
    "jsonl",
    "hunspell",
)
