"""Stage 3: entries become the sections of an index. No query imports this."""
