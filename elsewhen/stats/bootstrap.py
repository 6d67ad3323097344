"""Percentile intervals from resampling scenarios. A paired metric is one term a scenario, so pairs stay together."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import polars as pl

from elsewhen.stats.terms import Floats, Metric, ratio

RESAMPLES = 4000


def bounds(scenarios: pl.DataFrame, by: Sequence[str], metrics: Sequence[Metric], confidence: float) -> pl.DataFrame:
    """`low` and `high`, for each key that has more than one scenario."""
    summed = {metric.name for metric in metrics if metric.summed}
    groups = scenarios.group_by(by).agg("total", "count").filter(pl.col("total").list.len() > 1)
    groups = groups.sort(pl.col("total").list.len())
    rank = int(RESAMPLES * (1 - confidence) / 2)
    ends = np.empty((groups.height, 2))
    for i, (metric, totals, counts) in enumerate(groups.select("metric", "total", "count").iter_rows()):
        drawn = _drawn(len(totals))
        values = drawn @ totals if metric in summed else ratio(drawn @ totals, drawn @ counts, 0.0)
        ends[i] = np.partition(values, (rank, -1 - rank))[[rank, -1 - rank]]
    return groups.select(*by, low=pl.Series(ends[:, 0]), high=pl.Series(ends[:, 1]))


@lru_cache(1)
def _drawn(scenarios: int) -> Floats:
    """(resample, scenario): how often each is drawn."""
    return np.random.default_rng(0).multinomial(scenarios, np.full(scenarios, 1 / scenarios), RESAMPLES).astype(float)
