"""Invents worlds whose effects a careful reader can work out. docs/generating.md describes them."""
