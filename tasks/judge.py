"""judge: one verdict for each thing to be judged."""

import polars as pl

from elsewhen.errors import counted
from elsewhen.progress import warn_once
from elsewhen.suites.contract import AnySuite, Batch
from elsewhen.tables import REPLIES, VERDICTS
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.records import Work
from elsewhen.tasks.steps import step


@step("judge replies")
def judge_replies(job: Job) -> Work:
    if job.params.judge.models:
        warn_once("judge.models is not used: every suite in this run is judged by rule.")
    packed, count = [], 0
    for part in Folder(job).parts():
        verdicts = VERDICTS.stack(_verdicts(part, suite) for suite in part.suites())
        packed.append(part.pack(VERDICTS, verdicts))
        count += verdicts.height
    VERDICTS.write_packed(job.out, packed)
    return Work(summary=counted(count, "verdict"))


def _verdicts(folder: Folder, suite: AnySuite) -> pl.DataFrame:
    batch = Batch.of_received(folder.cases(suite), folder.job.subjects(suite), folder.read(REPLIES))
    return suite.judge(batch, folder.read(suite.table))
