"""The installed suites. A package adds one under the entry point group `elsewhen.suites`."""

from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from elsewhen.suites.contract import AnySuite

DEFAULT = "worlds"
"""The suite of a scenario that names none."""


@cache
def installed() -> "dict[str, AnySuite]":
    return {point.name: point.load()() for point in sorted(entry_points(group="elsewhen.suites"), key=lambda p: p.name)}
