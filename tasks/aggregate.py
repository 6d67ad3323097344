"""aggregate: scores with their intervals and floors, and the reports."""

from collections import defaultdict
from datetime import datetime

import polars as pl
from prefect.artifacts import create_table_artifact

from elsewhen.errors import InputError, counted
from elsewhen.files.atomic import write_json, write_pieces, write_text
from elsewhen.progress import warn_once
from elsewhen.report import data, markdown
from elsewhen.report.content import Details, Report
from elsewhen.suites.contract import AnySuite
from elsewhen.tables import CASES, SCORES
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.provenance import describe_run
from elsewhen.tasks.records import Work
from elsewhen.tasks.reporting import details_of, evidence_of, scoreboards
from elsewhen.tasks.scoring import scores_from, sums_of
from elsewhen.tasks.stages import METRICS
from elsewhen.tasks.steps import step


@step("score and report")
def score_and_report(job: Job) -> Work:
    folder = Folder(job)
    sums: dict[tuple[AnySuite, str], list[pl.DataFrame]] = defaultdict(list)
    details: dict[str, list[Details]] = defaultdict(list)
    for part in folder.parts():
        for suite in part.suites():
            evidence = evidence_of(part, suite)
            scorer = suite.scorer(evidence)
            for label, own in sums_of(
                job, suite, scorer, evidence.cases, dict(part.read(CASES).select("case", "scenario").rows())
            ):
                sums[suite, label].append(own)
            details[suite.name].append(details_of(part, suite, evidence, scorer))
    for suite in folder.suites():
        for label, subject in job.listed(suite).items():
            if (suite, label) not in sums and not subject.recorded:
                warn_once(f"{label} has no score in the {suite.name} suite: report.md says why it played no case.")
    if not sums:
        raise InputError("Nothing was scored: no subject in `models` can play any of these scenarios.")
    scores = SCORES.stack(scores_from(job, *key, pl.concat(sums.pop(key))) for key in list(sums))
    folder.write(SCORES, scores)
    boards = scoreboards(job, folder.read(SCORES))
    reports = [Report(board, Details.merged(details.pop(name))) for name, board in boards.items()]
    write_json(job.out / METRICS, data.metrics(boards.values()))
    write_pieces(job.out / "report.json", data.report(reports))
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
