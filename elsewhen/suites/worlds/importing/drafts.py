"""What the scenarios made from a table share: a world as it stood in one period, and the periods to ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from elsewhen.errors import InputError
from elsewhen.scenarios.ids import identifier
from elsewhen.stats.terms import Floats
from elsewhen.suites.worlds.importing.figures import Figures

MOST_OUTPUTS = 24
MOST_HISTORY = 156
DIGITS = 10


@dataclass(frozen=True)
class Draft:
    figures: Figures
    known: int
    """How many periods the model may see. Day 0 is the last of them."""
    dated: bool

    def day(self, period: int) -> int:
        clock, first = self.figures.clock, self.figures.first
        then, now = clock.date(first + period), clock.date(first + self.known - 1)
        return (then - now).days if self.dated and then and now else (period - self.known + 1) * clock.days

    def asked(self, periods: int) -> list[int]:
        """All of the next periods, or as many as a reply can hold, evenly spread."""
        spread = np.linspace(self.known, self.known + periods - 1, min(periods, MOST_OUTPUTS))
        return [round(period) for period in spread.tolist()]

    def rows(self, paths: Mapping[str, Floats], periods: Sequence[int]) -> list[dict[str, float]]:
        return [{"day": self.day(p)} | {name: number(path[p]) for name, path in paths.items()} for p in periods]

    def world(
        self, story: str, paths: Mapping[str, Floats], tolerances: Mapping[str, float], periods: int
    ) -> dict[str, Any]:
        """The first paths are the outputs. They get no range: a prompt shows it, and it would be a hint."""
        clock = self.figures.clock
        start = clock.date(self.figures.first + self.known - 1) if self.dated else None
        declared = zip(tolerances.items(), self.figures.measures.values(), strict=True)
        return {
            "story": story,
            **({"start": start.isoformat()} if start else {}),
            "period": {"name": clock.period, "days": clock.days},
            "world_state": {"metrics": {name: number(path[self.known - 1]) for name, path in paths.items()}},
            "history": self.rows(paths, range(max(0, self.known - MOST_HISTORY), self.known)),
            "outputs": {
                "days": [self.day(period) for period in self.asked(periods)],
                "variables": {n: ({"unit": unit} if unit else {}) | {"tolerance": t} for (n, t), unit in declared},
            },
        }


def number(value: float, digits: int = DIGITS) -> float:
    return float(f"{value:.{digits}g}")


def variable_names(figures: Figures, taken: Sequence[str]) -> list[str]:
    names = [name + "_value" * (name in ("day", *taken)) for name in map(identifier, figures.measures)]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"Two outcomes would both be called {twice}. Rename one column.")
    return names


def tolerance(history: Floats) -> float:
    """A quarter of the usual move from one period to the next, and no less than a thousandth of the level."""
    return number(max(np.abs(np.diff(history)).mean() / 4, np.abs(history).mean() / 1000) or 0.01, 2)
