"""Plays samples with the subjects that must be asked, and decides what their failures mean for the run."""

import asyncio
import contextvars
import math
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import polars as pl

from elsewhen.errors import IncompleteError, InputError, counted
from elsewhen.models.cache import Cache
from elsewhen.models.calls import MAY_PASS, NEEDS_USER, CallFailed, Cause, Request
from elsewhen.models.gateway import Call, Gateway
from elsewhen.models.usage import Usage, calls_summary
from elsewhen.progress import bar
from elsewhen.tables import REPLIES
from elsewhen.tasks.job import Job
from elsewhen.tasks.orders import Order

T = TypeVar("T")
Row = tuple[str, str, str, int, str | None, str | None, str | None]


@dataclass(frozen=True)
class Played:
    replies: pl.DataFrame
    usage: dict[str, Usage]


def play(job: Job, orders: Sequence[Order], title: str, budget_usd: float | None) -> Played:
    live = [order for order in orders if order.subject.live]
    if not live:
        return Played(REPLIES.of(), {})
    runtime = job.params.runtime

    async def play_all(advance: Callable[[], None]) -> Played:
        with Cache(job.cache, across_machines=bool(runtime.scheduler)) as cache:
            gateway = Gateway(runtime, job.params.refresh, cache, job.root, budget_usd)
            rows: list[Row] = []

            async def work_through(samples: Iterator[tuple[Order, int]]) -> None:
                for order, sample in samples:
                    rows.append(await play_sample(order, sample, gateway.ask))
                    advance()
                    await asyncio.sleep(0)  # A long run of replays must not starve the calls that are under way.

            # Each subject has workers of its own, so that one that is held back holds back no other. Twice as many
            # as may call at once keep the endpoint busy while some wait to retry.
            try:
                async with asyncio.TaskGroup() as workers:
                    for label in dict.fromkeys(order.label for order in live):
                        own = [order for order in live if order.label == label]
                        samples = ((order, sample) for order in own for sample in range(len(order.seeds)))
                        for _ in range(2 * runtime.concurrency):
                            workers.create_task(work_through(samples))
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None
            return Played(REPLIES.of(rows), dict(gateway.usage))

    with bar(title, sum(len(order.seeds) for order in live)) as advance:
        return run_async(play_all(advance))


async def play_sample(order: Order, sample: int, answer: Callable[[Call], Coroutine[Any, Any, str]]) -> Row:
    async def ask(request: Request) -> str:
        return await answer(Call(order.label, order.subject, sample, order.seeds[sample], request))

    key = order.label, order.case_id, order.arm.id, sample
    try:
        return *key, await order.suite.play(order.trial(sample), ask), None, None
    except CallFailed as failure:
        return *key, failure.text, failure.cause.value, failure.detail


def run_async(work: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as thread:  # A notebook's own loop is running in this one.
            return thread.submit(contextvars.copy_context().run, asyncio.run, work).result()
    return asyncio.run(work)


def require_complete(job: Job, played: Played) -> None:
    """Stops the stage before it writes anything, so that neither DVC nor `run` takes it for done."""
    cause = pl.col("cause")
    failed = played.replies.filter(cause.is_in([c.value for c in MAY_PASS | NEEDS_USER])).sort(REPLIES.key)
    blocked = failed.filter(cause.is_in([c.value for c in NEEDS_USER]))
    if blocked.is_empty() and failed.height <= job.params.sample.allow_failures * played.replies.height + 1e-9:
        return
    groups = failed.group_by("model", "cause").agg(pl.len(), pl.col("detail").first()).sort("model", "cause")
    lines = [
        f"{model}: {counted(n, 'sample')} without a reply ({why}). {detail}" for model, why, n, detail in groups.rows()
    ]
    lines.append(
        f"Every reply that arrived is kept ({calls_summary(played.usage)}). The same command continues the run."
    )
    if blocked.is_empty():
        share = math.ceil(1000 * failed.height / played.replies.height) / 1000
        lines.append(
            f"To go on without these samples, at a lower coverage, set `sample.allow_failures` to {share} or more."
        )
    raise (InputError if Cause.SETTING in blocked["cause"] else IncompleteError)(*lines)
