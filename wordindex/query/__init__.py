"""Stage 6: the word games, each a small module on top of the mapped sections."""
