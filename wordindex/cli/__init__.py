"""Stage 7: the command line. It parses and prints; the library does the rest."""
