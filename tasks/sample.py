"""sample: K replies for each other arm that passed the gate. `replies` takes in the baseline's too."""

from dataclasses import replace
from typing import Any

import polars as pl

from elsewhen.errors import counted
from elsewhen.suites.contract import Arm
from elsewhen.tables import ARMS, BASELINE, GATE, REPLIES
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.orders import Order, baseline_orders
from elsewhen.tasks.steps import step


def orders(folder: Folder) -> list[Order]:
    job, found = folder.job, []
    stopped = set(folder.read(GATE).filter(~pl.col("passed")).select("model", "case").rows())
    live = [label for label, subject in job.params.models.items() if subject.live]
    replies = folder.read(BASELINE).filter(pl.col("cause").is_null(), pl.col("model").is_in(live))
    by_case = replies.group_by("model", "case").agg("sample", "text").rows()
    baselines = {(model, case): dict(zip(samples, texts, strict=True)) for model, case, samples, texts in by_case}
    has_recording = any(subject.recorded for subject in job.params.models.values())
    for suite in folder.suites():
        arms: dict[str, list[tuple[Arm[Any], bool]]] = {}
        rows = folder.of(suite, ARMS).filter(pl.col("arm") != suite.baseline_arm)
        for case, arm, planned, view in rows.select("case", "arm", "planned", "view").rows():
            arms.setdefault(case, []).append((Arm(arm, suite.view_type.model_validate_json(view)), planned))
        for order in baseline_orders(job, suite, folder.cases(suite).items()):
            key = order.label, order.case_id
            # A recording brings its own arms, so the floor that stands beside it plays them all.
            found += [
                replace(order, arm=arm, baseline=baselines.get(key, {}))
                for arm, planned in arms.get(order.case_id, ())
                if key not in stopped and (planned or (has_recording and order.label == job.floor(suite)))
            ]
    return found


@step("write replies")
def write(job: Job, replies: pl.DataFrame) -> str:
    folder = Folder(job)
    folder.write(REPLIES, REPLIES.stack([folder.read(BASELINE), replies]))
    return counted(replies.height, "reply")
