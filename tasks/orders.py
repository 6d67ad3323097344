"""What there is to play: K samples of one arm of one case, by one subject."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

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
    """The subject's baseline replies to this case, by sample number."""

    def trial(self, sample: int) -> Trial[Any, Any]:
        return Trial(self.case, self.arm, self.seeds[sample], self.subject, self.prompts, self.baseline.get(sample))

    def stand_in(self, sample: int) -> str:
        """The floor's reply, which lets a sample be played through without a call."""
        return self.suite.references[self.suite.floor](self.case, self.arm, [self.seeds[sample]])[0]


def baseline_orders(job: Job, suite: AnySuite, cases: Iterable[tuple[str, Any]]) -> Iterator[Order]:
    subjects = {label: subject for label, subject in job.subjects(suite).items() if not subject.recorded}
    prompts = job.prompts(suite)
    for case_id, case in cases:
        arm = suite.arms(case)[0]
        seeds = [hashes.seed(job.params.seed, case_id, sample) for sample in range(job.samples(suite))]
        for label, subject in subjects.items():
            if not suite.unplayable(case, subject):
                yield Order(suite, prompts, label, subject, case_id, case, arm, seeds)
