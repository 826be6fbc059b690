"""Scrabble and its relatives: rules, positions, move generation and judging."""
