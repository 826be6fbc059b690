"""Scripts that take a measurement from a process of their own."""
