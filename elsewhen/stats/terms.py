"""What a suite hands over for scoring.

Every metric is a ratio of two sums over samples, or over pairs of samples. A suite computes both sums under each
row of a matrix of sample weights. Which rows those are is not its concern, so resampling is written once.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

Sums = tuple[Floats, Floats]
"""A total and a count, under each replicate."""

Interval = Literal["scenarios", "blocks", "bootstrap"]
"""A jackknife over scenarios, one over blocks of cases within each scenario, or a percentile bootstrap."""

Weigh = Callable[[str, int], Floats]
"""Given a case and its number of samples, their weights: (replicate, sample number). The first is the whole."""


@dataclass(frozen=True)
class Metric:
    name: str
    question: str
    """What it tells a newcomer, in a few words."""
    meaning: str
    needs: str
    """What must be there for it to be computed: the reason that is given when it is null."""
    better: Literal["higher", "lower"] | None = "higher"
    low: float = 0.0
    high: float = 1.0
    pooled: bool = False
    """Sums are added over all cases before they are divided. Otherwise ratios are averaged: arms, then cases."""
    by_group: bool = False
    """A pooled metric that is pooled within a scenario only, then averaged: scenarios of a group, then groups."""
    summed: bool = False
    """A number of cases: totals are added up, and not divided."""
    ranks: bool = False
    of_arm: str | None = "*"
    """Where arms are not fixed, whose samples lie behind it: one arm's, * for those that change something, or all."""
    guides_samples: bool = False
    """Whether its noise decides if K was large enough."""


class Standing(NamedTuple):
    """Where a case stands among others that are not independent of it."""

    group: str
    block: int
    blocks: int


COVERAGE = Metric(
    "coverage",
    "how much was scored?",
    "The share of planned samples, or of their items, that were scored. A failed call lowers this and no other score.",
    needs="a case that this subject can play",
    pooled=True,
    of_arm=None,
)
UNBOUNDED = math.inf


class Key(NamedTuple):
    metric: str
    split: str | None = None
    level: str | None = None


@dataclass
class Terms:
    """The sums for one arm of one case: for each key, a total and a count under each replicate.

    All terms of one subject in one scenario have the same replicates.
    """

    case: str
    arm: str
    keys: list[Key] = field(default_factory=list)
    totals: list[Floats] = field(default_factory=list)
    counts: list[Floats] = field(default_factory=list)

    def add(self, key: Key, total: Floats, count: Floats) -> None:
        """A total and a count of zero say that the metric cannot be computed here."""
        self.keys.append(key)
        self.totals.append(total)
        self.counts.append(count)


def ratio(total: Floats, count: Floats, otherwise: float = math.nan) -> Floats:
    result = np.full(np.broadcast_shapes(total.shape, count.shape), otherwise)
    np.divide(total, count, out=result, where=count > 0)
    return result


def known_mean(values: Floats | list[Floats]) -> Floats:
    """Along the first axis, over the values that are not NaN."""
    return ratio(np.nansum(values, axis=0), (~np.isnan(values)).sum(axis=0).astype(float))
