"""How far raters agree, beyond what chance would give."""

import polars as pl

_n = pl.col("n")


def cohen_kappa(confusion: pl.DataFrame) -> float | None:
    """From rows of `first`, `second` and `n`. None where both raters only ever say one and the same thing."""
    shares = confusion.with_columns(_n / _n.sum())
    first, second = (shares.group_by(label=rater).agg(_n.sum()) for rater in ("first", "second"))
    chance = first.join(second, on="label").select((_n * pl.col("n_right")).sum()).item()
    return None if chance > 1 - 1e-12 else float((agreement(confusion) - chance) / (1 - chance))


def agreement(confusion: pl.DataFrame) -> float:
    return float(confusion.select(_n.filter(pl.col("first") == pl.col("second")).sum() / _n.sum()).item())


def coincidences(votes: pl.DataFrame, unit: list[str]) -> pl.DataFrame:
    """Each ordered pair of verdicts on one unit, with a weight of 1 / (votes − 1). They add up over any units."""
    cast = votes.drop_nulls("verdict").select(*unit, "judge", "verdict", weight=1 / (pl.len().over(unit) - 1))
    pairs = cast.join(cast.drop("weight"), on=unit).filter(pl.col("judge") != pl.col("judge_right"))
    return pairs.group_by(first="verdict", second="verdict_right").agg(n=pl.sum("weight")).sort("first", "second")


def krippendorff_alpha(coincided: pl.DataFrame) -> float | None:
    """For nominal verdicts, from their coincidences. None where all verdicts are the same."""
    values = float(coincided["n"].sum())
    expected = values**2 - float((coincided.group_by("first").agg(_n.sum())["n"] ** 2).sum())
    return None if expected < 1e-9 else 1 - (values - 1) * values * (1 - agreement(coincided)) / expected
