"""The installed suites. A package adds one under the entry point group `elsewhen.suites`."""

from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING

from elsewhen.errors import InputError, suggest

if TYPE_CHECKING:
    from elsewhen.suites.contract import AnySuite

DEFAULT = "worlds"
"""The suite of a scenario that names none."""


@cache
def installed() -> "dict[str, AnySuite]":
    points = sorted(entry_points(group="elsewhen.suites"), key=lambda point: (point.name != DEFAULT, point.name))
    return {point.name: point.load()() for point in points}


def named(name: str) -> "AnySuite":
    if name not in installed():
        raise InputError(f"No suite {name} is installed. {suggest(name, installed())}")
    return installed()[name]
