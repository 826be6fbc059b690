"""Stage 1: word lists, as people really have them, become entries. No query imports this."""
