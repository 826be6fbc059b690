"""Stage 5: the sections of an index, read in place through the memory map."""
