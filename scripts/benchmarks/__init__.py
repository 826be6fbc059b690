"""The benchmark. It uses only the public API and the command, so it can measure any release.

To add a row, write a function in a module of `groups/` that takes the `Bench` and yields a
`Figure`, and name it in that module's `MEASUREMENTS`.
"""
