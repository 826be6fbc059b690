"""Drivers for other projects' engines, which are built outside this repository."""
