"""The worlds metrics."""
