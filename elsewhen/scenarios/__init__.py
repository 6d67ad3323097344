"""What the scenarios of every suite share: ids, units, times and versions."""
