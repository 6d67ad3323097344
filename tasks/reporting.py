"""Gathers what the reports say from the tables."""

from typing import Any

import polars as pl

from elsewhen import suites
from elsewhen.report.content import Report, Scoreboard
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


def report_on(folder: Folder, suite: AnySuite, board: Scoreboard, evidence: Evidence[Any], scorer: Scorer) -> Report:
    is_listed = pl.col("model").is_in(list(board.subjects))
    gated = evidence.gate.filter(~pl.col("passed")).drop("passed")
    anomalies = evidence.anomalies.filter(is_listed)
    problems = anomalies.filter(pl.col("side") != "rules").group_by(list(SAMPLE)).agg(problems="detail")
    gate_replies = evidence.replies.join(gated, on=["model", "case"], how="semi").join(problems, on=list(SAMPLE))
    failed = evidence.replies.filter(is_listed, pl.col("cause").is_not_null())
    left_out = [
        (label, case_id, reason)
        for label, subject in board.subjects.items()
        for case_id, case in evidence.cases.items()
        if (reason := suite.unplayable(case, subject))
    ]
    return Report(
        board=board,
        scenarios=folder.of(suite, CASES).select("scenario", "version").unique().sort("scenario"),
        arms=evidence.arms.filter(pl.col("arm") != suite.baseline_arm).select("case", "arm", "differs"),
        gated=gated.with_columns(min_stability=folder.job.params.baseline.min_stability),
        gate_replies=gate_replies.select("model", "case", "sample", "problems", "text").sort("model", "case", "sample"),
        unscored=failed.group_by("model", "cause")
        .agg(samples=pl.len(), detail=pl.first("detail"))
        .sort("model", "cause"),
        left_out=pl.DataFrame(left_out, schema=dict.fromkeys(["model", "case", "reason"], pl.String), orient="row"),
        anomalies=anomalies.sort("model", "case", "arm", "sample", "kind", "detail"),
        sections=list(scorer.sections(board.models)),
    )
