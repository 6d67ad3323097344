"""Gathers what the reports say from the tables."""

from typing import Any

import polars as pl

from elsewhen import suites
from elsewhen.report.content import Details, Scoreboard
from elsewhen.suites.contract import AnySuite, Evidence, Scorer
from elsewhen.tables import CASES, SAMPLE
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job


def scoreboards(job: Job, scores: pl.DataFrame) -> dict[str, Scoreboard]:
    return {
        name: Scoreboard(name, suite.metrics, suite.floor, job.listed(suite), own, job.params.aggregate.confidence)
        for name, suite in suites.installed().items()
        if (own := scores.filter(suite=name)).height
    }


def details_of(folder: Folder, suite: AnySuite, evidence: Evidence[Any], scorer: Scorer) -> Details:
    subjects = folder.job.listed(suite)
    is_listed = pl.col("model").is_in(list(subjects))
    gated = evidence.gate.filter(~pl.col("passed")).drop("passed")
    anomalies = evidence.anomalies.filter(is_listed)
    problems = anomalies.filter(pl.col("side") != "rules").group_by(list(SAMPLE)).agg(problems="detail")
    gate_replies = evidence.replies.join(gated, on=["model", "case"], how="semi").join(problems, on=list(SAMPLE))
    failed = evidence.replies.filter(is_listed, pl.col("cause").is_not_null())
    left_out = [
        (label, case_id, reason)
        for label, subject in subjects.items()
        for case_id, case in evidence.cases.items()
        if (reason := suite.unplayable(case, subject))
    ]
    return Details(
        scenarios=folder.of(suite, CASES).select("scenario", "version").unique().sort("scenario"),
        arms=evidence.arms.filter(pl.col("arm") != suite.baseline_arm).select("case", "arm", "differs"),
        gated=gated.with_columns(min_stability=folder.job.params.baseline.min_stability),
        gate_replies=gate_replies.select("model", "case", "sample", "problems", "text"),
        unscored=failed.select("model", "cause", pl.lit(1).alias("samples"), "detail"),
        left_out=pl.DataFrame(left_out, schema=dict.fromkeys(["model", "case", "reason"], pl.String), orient="row"),
        anomalies=anomalies,
        sections=list(scorer.sections(list(subjects))),
    )
