"""The `wordindex` command. Nothing is imported until Ctrl-C can be caught."""


def main(words: list[str] | None = None) -> int:
    """Without `words`, this is the process's own command line."""
    try:
        if words is None:
            _load_without_collections()
        from wordindex.cli.dispatch import run_command

        return run_command(words)
    except KeyboardInterrupt:
        return 130


def _load_without_collections() -> None:
    """Modules are never garbage, so looking for some among them would only slow the start."""
    import gc

    gc.disable()
    import wordindex.cli.dispatch

    wordindex.Index  # noqa: B018 - imports what every query needs
    gc.freeze()
    gc.enable()
