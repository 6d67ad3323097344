"""One model's samples of one arm, by sample number, and weighted sums over them."""

from dataclasses import dataclass, replace

import numpy as np

from elsewhen.stats.terms import Flags, Floats, ratio


@dataclass(frozen=True)
class Samples:
    values: Floats
    """(sample, cell), over the cells that the subject answers for. NaN where a cell was not given."""
    planned: Flags
    received: Flags
    valid: Flags
    met: Floats
    """(sample, constraint): 1, 0, or NaN without a verdict. The last column is the plausibility judge's."""

    @property
    def complete(self) -> Flags:
        return np.asarray(~np.isnan(self.values).any(axis=1))

    def anchored(self, observed: Floats) -> "Samples":
        """The baseline that effects are measured against: what was observed, where anything was."""
        if np.isnan(observed).all():
            return self
        values = np.where(np.isnan(observed), self.values, observed)
        return replace(self, values=values, received=self.received | ~np.isnan(values).any(axis=1))


@dataclass(frozen=True)
class Weights:
    """Sums under each replicate, which becomes the last axis."""

    matrix: Floats

    def sum(self, by_sample: Floats | Flags) -> Floats:
        return by_sample @ self.matrix.T

    def sum_pairs(self, by_pair: Floats | Flags) -> Floats:
        return np.asarray(((self.matrix @ by_pair) * self.matrix).sum(axis=-1))

    def mean(self, by_sample: Floats, among: Flags) -> Floats:
        """0 where there are none."""
        return ratio(self.sum(np.where(among, by_sample, 0.0)), self.sum(among), 0.0)

    def mean_pairs(self, by_pair: Floats, among: Flags) -> Floats:
        return ratio(self.sum_pairs(np.where(among, by_pair, 0.0)), self.sum_pairs(among), 0.0)


def pairs(first: Flags, second: Flags, *, distinct: bool = False) -> Flags:
    both = np.outer(first, second)
    if distinct:
        np.fill_diagonal(both, False)
    return both
