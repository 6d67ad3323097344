"""validate: each suite parses its replies and checks them against their cases."""

import polars as pl

from elsewhen import suites
from elsewhen.errors import counted
from elsewhen.models.calls import Cause
from elsewhen.suites.contract import Batch
from elsewhen.tables import ANOMALIES, REPLIES
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.records import Work
from elsewhen.tasks.steps import step


@step("validate replies")
def validate_replies(job: Job) -> Work:
    folder = Folder(job)
    replies = folder.read(REPLIES)
    failed = replies.filter(pl.col("cause") != Cause.NOT_RECORDED.value)
    anomalies = [failed.with_columns(kind="cause", detail=pl.col("detail").fill_null(""), side=pl.lit("call"))]
    for suite in suites.installed().values():
        parsed = suite.table.of()  # DVC wants every output, also of a suite that has no case.
        if suite in folder.suites():
            parsed, found = suite.validate(Batch.of_received(folder.cases(suite), job.subjects(suite), replies))
            anomalies.append(found)
        folder.write(suite.table, parsed)
    folder.write(ANOMALIES, ANOMALIES.stack(anomalies))
    return Work(summary=f"{counted(replies.height, 'reply')}, {counted(folder.read(ANOMALIES).height, 'anomaly')}")
