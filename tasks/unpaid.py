"""Replies that need no call: those of references and recordings."""

from collections.abc import Iterable, Iterator

import polars as pl

from elsewhen.files.sheets import Sheet
from elsewhen.models.recordings import read_recording, with_gaps
from elsewhen.tables import REPLIES
from elsewhen.tasks.folder import Folder, among
from elsewhen.tasks.orders import Order


def of_references(orders: Iterable[Order]) -> pl.DataFrame:
    return REPLIES.of(
        (order.label, order.case_id, order.arm.id, sample, text, None, None)
        for order in orders
        if order.subject.builtin
        for sample, text in enumerate(order.suite.references[order.subject.builtin](order.case, order.arm, order.seeds))
    )


def of_recordings(folder: Folder, *, baseline: bool) -> Iterator[pl.DataFrame]:
    """The baseline arm's replies, or those of all the others."""
    job = folder.job
    files = {label: job.path(subject.recorded) for label, subject in job.params.models.items() if subject.recorded}
    if not files:
        return
    arms = {
        case: [arm.id for arm in suite.arms(body)]
        for suite in folder.suites()
        for case, body in folder.cases(suite).items()
    }
    for label, path in files.items():
        sheet = read_recording(path, arms)
        for suite in folder.suites():
            cases = folder.cases(suite)
            if (rows := among(sheet.rows, cases)).height:
                replies = with_gaps(suite.recorded(Sheet(path, rows), cases), {case: arms[case] for case in cases})
                yield replies.filter((pl.col("arm") == suite.baseline_arm) == baseline).with_columns(
                    model=pl.lit(label)
                )
