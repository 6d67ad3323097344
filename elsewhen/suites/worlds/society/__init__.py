"""Mechanisms that move the members of a population along its ties. docs/mechanisms.md has their rules."""
