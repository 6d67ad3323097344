"""What there is to play: K samples of one arm of one case, by one subject."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import polars as pl

from elsewhen import hashes
from elsewhen.models.prompts import Prompts
from elsewhen.params import Subject
from elsewhen.suites.contract import AnySuite, Arm, Trial
from elsewhen.tasks.job import Job


@dataclass(frozen=True)
class Order:
    suite: AnySuite
    prompts: Prompts
    label: str
    subject: Subject
    case_id: str
    case: Any
    arm: Arm[Any]
    seeds: list[int]
    baseline: Mapping[int, str] = field(default_factory=dict)
    """For a twin: its baseline replies to this case, by sample number."""

    def trial(self, sample: int) -> Trial[Any, Any]:
        return Trial(self.case, self.arm, self.seeds[sample], self.subject, self.prompts, self.baseline.get(sample))

    def stand_in(self, sample: int) -> str:
        """The floor's reply, which lets a sample be played through without a call."""
        return self.suite.references[self.suite.floor](self.case, self.arm, [self.seeds[sample]])[0]


Cases = Mapping[AnySuite, Mapping[str, Any]]
"""Each suite's cases, by id."""


def baseline_orders(job: Job, cases: Cases) -> Iterator[Order]:
    for suite, own in cases.items():
        subjects = {label: subject for label, subject in job.subjects(suite).items() if not subject.recorded}
        prompts = job.prompts(suite)
        for case_id, case in own.items():
            arm = suite.arms(case)[0]
            seeds = [hashes.seed(job.params.seed, case_id, sample) for sample in range(job.samples(suite))]
            for label, subject in subjects.items():
                if not suite.unplayable(case, subject):
                    yield Order(suite, prompts, label, subject, case_id, case, arm, seeds)


def changed_orders(
    job: Job,
    orders: Iterable[Order],
    arms: Mapping[str, Sequence[Arm[Any]]],
    baseline: pl.DataFrame,
    gate: pl.DataFrame,
) -> Iterator[Order]:
    """What follows the given baseline orders: each other arm of their cases, unless the gate stopped them."""
    stopped = set(gate.filter(~pl.col("passed")).select("model", "case").rows())
    twins = [label for label, subject in job.params.models.items() if subject.twin]
    replies = baseline.filter(pl.col("cause").is_null(), pl.col("model").is_in(twins))
    by_case = replies.group_by("model", "case").agg("sample", "text").rows()
    shown = {(model, case): dict(zip(samples, texts, strict=True)) for model, case, samples, texts in by_case}
    has_recording = any(subject.recorded for subject in job.params.models.values())
    for order in orders:
        if (key := (order.label, order.case_id)) not in stopped:
            # A recording brings its own arms, so the floor that stands beside it plays them all.
            plays_all = has_recording and order.label == job.floor(order.suite)
            for arm in arms.get(order.case_id, ()):
                if arm.id != order.arm.id and (plays_all or job.plans(order.suite, arm.id)):
                    yield replace(order, arm=arm, baseline=shown.get(key, {}))
