"""judge: one verdict for each thing to be judged."""

from elsewhen.errors import counted
from elsewhen.progress import warn_once
from elsewhen.suites.contract import Batch
from elsewhen.tables import REPLIES, VERDICTS
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.records import Work
from elsewhen.tasks.steps import step


@step("judge replies")
def judge_replies(job: Job) -> Work:
    folder = Folder(job)
    if job.params.judge.models:
        warn_once("judge.models is not used: every suite in this run is judged by rule.")
    verdicts = VERDICTS.stack(
        suite.judge(
            Batch.of_received(folder.cases(suite), job.subjects(suite), folder.read(REPLIES)), folder.read(suite.table)
        )
        for suite in folder.suites()
    )
    folder.write(VERDICTS, verdicts)
    return Work(summary=counted(verdicts.height, "verdict"))
