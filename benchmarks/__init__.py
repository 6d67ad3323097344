"""Speed and memory, beside peers in the same run. docs/benchmarks.md has the method and the figures."""
