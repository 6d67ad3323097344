"""Walks through every call behind a result without making one, to see which are in the cache and which are not."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import polars as pl

from elsewhen.models.budget import Budget
from elsewhen.models.calls import CallFailed, Cause, Request
from elsewhen.models.gateway import Call, Gateway, cost_of
from elsewhen.tables import GATE, REPLIES
from elsewhen.tasks.gate import gate
from elsewhen.tasks.job import Job
from elsewhen.tasks.orders import Cases, Order, baseline_orders, changed_orders
from elsewhen.tasks.playing import Row, open_gateway, play_sample, run_async

ORDER = ("model", "case", "arm")
_COLUMNS = {
    **dict.fromkeys(["suite", *ORDER], pl.String),
    **dict.fromkeys(["size", "prompt_size", "reply_size", "input_tokens", "output_tokens"], pl.Int64),
    **dict.fromkeys(["cost_usd", "held_usd", "seconds"], pl.Float64),
    "cached": pl.Boolean,
}


@dataclass
class Survey:
    keys: set[str] = field(default_factory=set)
    """Of the calls that are in the cache."""
    longest: dict[tuple[str, str, str], Request] = field(default_factory=dict)
    """For each model, case and arm, the longest of the requests that are not."""
    gate: pl.DataFrame = field(default_factory=GATE.of)
    """Where the whole baseline is in the cache. Elsewhere the gate is taken to pass."""
    calls: pl.DataFrame = field(default_factory=lambda: pl.DataFrame(schema=_COLUMNS))
    """A row for each call. `held_usd` is the most that its attempts without an answer can have cost."""

    @property
    def spent_usd(self) -> float:
        return float(self.calls["cost_usd"].sum()) + float(self.calls["held_usd"].sum())

    def left_of(self, budget_usd: float) -> Budget:
        return Budget(budget_usd - self.spent_usd, self.keys)

    def add(self, job: Job, orders: Iterable[Order]) -> pl.DataFrame:
        """Gives the orders' replies. Where a call is missing, the floor's reply stands in, and `cached` is false."""
        live = [order for order in orders if order.subject.live]

        async def walk() -> pl.DataFrame:
            with open_gateway(job) as (gateway, cache):
                walker = _Walker(self, gateway, cache.unanswered())
                samples = [await walker.play(order, i) for order in live for i in range(len(order.seeds))]
            self.calls = pl.concat([self.calls, pl.DataFrame(walker.rows, schema=_COLUMNS, orient="row")])
            cached = pl.Series([whole for _, whole in samples], dtype=pl.Boolean)
            return REPLIES.of(row for row, _ in samples).with_columns(cached=cached)

        return run_async(walk())


def survey(job: Job, cases: Cases) -> Survey:
    found = Survey()
    first = [order for order in baseline_orders(job, cases) if order.subject.live]
    baseline = found.add(job, first)
    found.gate = gate(job, cases, baseline.filter(pl.col("cached").all().over("model", "case")).drop("cached"))
    arms = {case_id: suite.arms(case) for suite, own in cases.items() for case_id, case in own.items()}
    found.add(job, changed_orders(job, first, arms, baseline, found.gate))
    return found


def budget_left(job: Job, cases: Cases) -> Budget | None:
    """The budget is for the whole result, so what the cache holds of any stage is counted before a call starts."""
    runtime = job.params.runtime
    return None if runtime.budget_usd is None or runtime.offline else survey(job, cases).left_of(runtime.budget_usd)


class _Walker:
    def __init__(self, found: Survey, gateway: Gateway, unanswered: Mapping[str, float]) -> None:
        self._found, self._gateway, self._unanswered = found, gateway, unanswered
        self._seen: set[str] = set()
        self._stand_in: tuple[Order | None, str] = None, ""
        self.rows: list[tuple[Any, ...]] = []

    async def play(self, order: Order, sample: int) -> tuple[Row, bool]:
        where, cached = (order.label, order.case_id, order.arm.id), True

        async def look_up(call: Call) -> str:
            nonlocal cached
            (key, answer), request = self._gateway.look_up(call), call.request
            if key not in self._seen:  # Two subjects with the same settings share their calls.
                self._seen.add(key)
                sizes = request.size, request.size - len(request.schema_text), _reply_size(request.schema)
                tokens = (answer.input_tokens, answer.output_tokens) if answer else (None, None)
                money = answer and cost_of(answer, call.subject), self._unanswered.get(key, 0.0)
                row = order.suite.name, *where, *sizes, *tokens, *money, answer and answer.seconds, bool(answer)
                self.rows.append(row)
            if answer is None:
                cached, longest = False, self._found.longest
                if where not in longest or request.size > longest[where].size:
                    longest[where] = request
                if self._stand_in[0] is not order:
                    self._stand_in = order, order.stand_in(0)
                return self._stand_in[1]
            self._found.keys.add(key)
            if answer.cause or answer.text is None:
                raise CallFailed(answer.cause or Cause.EMPTY, answer.detail or "", answer.text)
            return answer.text

        return await play_sample(order, sample, look_up), cached


def _reply_size(schema: Mapping[str, Any] | None) -> int:
    """About how many bytes a reply of this schema has. Only its ratio to another schema's matters."""
    if schema is None:
        return 400
    if "properties" in schema:
        return sum(len(key.encode()) + 6 + _reply_size(part) for key, part in schema["properties"].items())
    if "enum" in schema:
        return 2 + sum(len(str(value).encode()) for value in schema["enum"]) // len(schema["enum"])
    return 40 if schema.get("type") == "string" else 6
