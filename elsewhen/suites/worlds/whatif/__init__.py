"""One question about one world, answered as a distribution."""
