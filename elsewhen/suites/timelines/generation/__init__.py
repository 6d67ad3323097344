"""Makes a benchmark from a user's own dated records."""
