"""The benchmark: one module per group of targets, and what they share."""
