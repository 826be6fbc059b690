"""The commands that have a prompt: `shell` and `play`."""
