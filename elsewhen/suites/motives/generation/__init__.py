"""Plays templates out, one agent a character, and has the user retell what happened."""
