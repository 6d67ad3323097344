"""aggregate: scores with their intervals and floors, and the reports."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import polars as pl
from prefect.artifacts import create_table_artifact

from elsewhen.errors import InputError, counted
from elsewhen.files.atomic import write_json, write_text
from elsewhen.progress import warn_once
from elsewhen.report import data, markdown
from elsewhen.stats.jackknife import leave_one_out, whole
from elsewhen.stats.scores import score
from elsewhen.stats.terms import Terms
from elsewhen.suites.contract import AnySuite, Evidence, Scorer
from elsewhen.tables import ANOMALIES, ARMS, CASES, GATE, REPLIES, SCORES, VERDICTS
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.provenance import describe_run
from elsewhen.tasks.records import Work
from elsewhen.tasks.reporting import report_on, scoreboards
from elsewhen.tasks.stages import METRICS
from elsewhen.tasks.steps import step


@step("score and report")
def score_and_report(job: Job) -> Work:
    folder = Folder(job)
    evidence = {suite: _evidence(folder, suite) for suite in folder.suites()}
    scorers = {suite: suite.scorer(own) for suite, own in evidence.items()}
    scores = SCORES.stack(part for suite, scorer in scorers.items() for part in _scores(folder, suite, scorer))
    if scores.is_empty():
        raise InputError("Nothing was scored: no subject in `models` can play any of these scenarios.")
    folder.write(SCORES, scores)
    boards = scoreboards(job, folder.read(SCORES))
    reports = [
        report_on(folder, suite, boards[suite.name], evidence[suite], scorers[suite])
        for suite in scorers
        if suite.name in boards
    ]
    write_json(job.out / METRICS, data.metrics(boards.values()))
    write_json(job.out / "report.json", data.report(reports))
    write_text(job.out / "report.md", markdown.render(reports))
    return Work(summary=counted(scores.height, "score"))


@step("describe the run")
def write_run(job: Job, started: datetime) -> None:
    write_json(job.out / "run.json", describe_run(Folder(job), started))


@step("publish the score table")
def publish(job: Job) -> None:
    for suite, board in scoreboards(job, Folder(job).read(SCORES)).items():
        key = "scores-" + "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in suite.lower())
        create_table_artifact(data.table(board), key=key, description=f"Scores in the {suite} suite")


def _evidence(folder: Folder, suite: AnySuite) -> Evidence[Any]:
    replies, arms, gate, anomalies, verdicts = (folder.of(suite, t) for t in (REPLIES, ARMS, GATE, ANOMALIES, VERDICTS))
    subjects = folder.job.subjects(suite)
    return Evidence(folder.cases(suite), subjects, replies, arms, gate, folder.read(suite.table), anomalies, verdicts)


def _scores(folder: Folder, suite: AnySuite, scorer: Scorer) -> Iterator[pl.DataFrame]:
    job = folder.job
    scenario_of = dict(folder.read(CASES).select("case", "scenario").rows())
    floors: dict[object, list[Terms]] = {}
    for label, subject in job.listed(suite).items():
        if not (terms := list(scorer.terms(label, subject, leave_one_out))):
            if not subject.recorded:
                warn_once(f"{label} has no score in the {suite.name} suite: report.md says why it played no case.")
            continue
        if (style := (subject.engine, subject.twin)) not in floors:
            floors[style] = list(scorer.terms(job.floor(suite), subject, whole))
        confidence = job.params.aggregate.confidence
        scores = score(terms, floors[style], scenario_of, suite.metrics, by_arm=suite.fixed_arms, confidence=confidence)
        yield scores.with_columns(suite=pl.lit(suite.name), model=pl.lit(label))
