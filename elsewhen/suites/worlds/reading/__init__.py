"""From a scenario file to a World: one form for units, ids and times, and every problem with its line."""
