"""Whether what was given 30% happens three times in ten."""

import polars as pl

from elsewhen.report.content import Report, Section

BINS = 10


def section(forecasts: pl.DataFrame) -> Section:
    binned = forecasts.with_columns(bin=(pl.col("p") * BINS + 1e-9).floor().clip(0, BINS - 1).cast(pl.Int32))
    sums = binned.group_by("model", "arm", "bin", maintain_order=True).agg(
        questions=pl.len(), said=pl.sum("p"), happened=pl.sum("y")
    )
    explanation = (
        "For the baseline's probabilities in each tenth: the share that came true, and in brackets their number."
    )
    return Section("reliability", "Reliability", explanation, sums, _tables, _means)


def curve(report: Report) -> pl.DataFrame:
    return report.rows("reliability").filter(arm="baseline").select("model", x="said", value="happened", n="questions")


def _means(sums: pl.DataFrame) -> pl.DataFrame:
    whole = sums.group_by("model", "arm", "bin").sum().sort("model", "arm", "bin")
    return whole.with_columns(pl.col("said", "happened") / pl.col("questions"))


def _tables(bins: pl.DataFrame) -> list[tuple[str, pl.DataFrame]]:
    shown = (
        bins.filter(arm="baseline")
        .sort("bin", "model")
        .select(
            Subject="model",
            bin=pl.format("{}–{}%", pl.col("bin") * 10, pl.col("bin") * 10 + 10),
            cell=pl.format("{}% ({})", (pl.col("happened") * 100).round().cast(pl.Int32), "questions"),
        )
    )
    return [("", shown.pivot("bin", index="Subject", values="cell"))] if shown.height else []
