"""Plain Python that does the same work as wordindex, and never imports it."""
