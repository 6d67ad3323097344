"""The tasks that the baseline and sample stages share."""

from collections.abc import Callable

import polars as pl

from elsewhen.tables import REPLIES
from elsewhen.tasks import baseline, sample, unpaid
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.orders import Order
from elsewhen.tasks.playing import Played, play
from elsewhen.tasks.steps import step

ORDERS: dict[str, Callable[[Folder], list[Order]]] = {"baseline": baseline.orders, "sample": sample.orders}


@step("play references and recordings")
def play_unpaid(job: Job, stage: str) -> pl.DataFrame:
    folder = Folder(job)
    recorded = unpaid.of_recordings(folder, baseline=stage == "baseline")
    return REPLIES.stack([*recorded, unpaid.of_references(ORDERS[stage](folder))])


@step("ask models")
def ask_models(job: Job, stage: str) -> Played:
    return play(job, ORDERS[stage](Folder(job)), stage, None)
