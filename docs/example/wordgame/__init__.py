"""Find the words in a rack of tiles."""
