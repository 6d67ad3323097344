"""What a suite must say, so that no stage has to know it."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import polars as pl
from pydantic import BaseModel

from elsewhen.files.documents import Document
from elsewhen.files.sheets import Sheet
from elsewhen.models.calls import Ask, Cause
from elsewhen.models.prompts import Prompts
from elsewhen.params import Subject
from elsewhen.report.content import Section
from elsewhen.stats.terms import Metric, Terms, Weigh
from elsewhen.tables import SAMPLE_KEY, Link, Table

Case = TypeVar("Case", bound=BaseModel)
"""One question with its answer key."""
View = TypeVar("View", bound=BaseModel)
"""All that a subject may see of a case under one arm, so no answer key."""


@dataclass(frozen=True, eq=False)
class Arm(Generic[View]):
    id: str
    view: View
    differs: str = ""
    """How it differs from the baseline, for the report."""


@dataclass(frozen=True)
class Trial(Generic[Case, View]):
    """One sample to be played."""

    case: Case
    arm: Arm[View]
    seed: int
    subject: Subject
    prompts: Prompts
    baseline: str | None
    """For a twin in the other arms: its baseline reply with the same sample number."""


@dataclass(frozen=True)
class Batch(Generic[Case]):
    """The cases of one suite with their replies, sorted by case, model, arm and sample."""

    cases: Mapping[str, Case]
    subjects: Mapping[str, Subject]
    replies: pl.DataFrame

    @staticmethod
    def of_received(cases: Mapping[str, Case], subjects: Mapping[str, Subject], replies: pl.DataFrame) -> "Batch[Case]":
        """Leaves out the replies to other cases, and failed calls, which are nothing to validate or judge."""
        own = replies.filter(pl.col("case").is_in(list(cases)), pl.col("cause").is_null())
        return Batch(cases, subjects, own.sort(SAMPLE_KEY))


def failed_calls(replies: pl.DataFrame) -> pl.DataFrame:
    """As anomalies."""
    failed = replies.filter(pl.col("cause") != Cause.NOT_RECORDED.value)
    return failed.with_columns(kind="cause", detail=pl.col("detail").fill_null(""), side=pl.lit("call"))


@dataclass(frozen=True)
class Evidence(Batch[Case]):
    """A batch with everything that the stages have found out about it."""

    arms: pl.DataFrame
    gate: pl.DataFrame
    parsed: pl.DataFrame
    anomalies: pl.DataFrame
    verdicts: pl.DataFrame


class Scorer(ABC):
    @abstractmethod
    def terms(self, model: str, subject: Subject, weigh: Weigh) -> Iterable[Terms]:
        """The terms of `model`, scored as if it had played like `subject`. The two differ only for the floor."""

    def sections(self, models: Sequence[str]) -> Iterable[Section]:
        """The suite's own tables for the report."""
        return ()


class Suite(ABC, Generic[Case, View]):
    name: str
    case_type: type[Case]
    view_type: type[View]
    table: Table
    """Where parsed replies go."""
    metrics: Sequence[Metric]
    references: Mapping[str, Callable[[Case, Arm[View], Sequence[int]], list[str]]]
    """Replies that need no call, one for each seed."""
    floor: str
    """The reference whose score stands beside every other."""
    baseline_arm = "baseline"
    samples = 1
    gated = False
    fixed_arms = False

    @abstractmethod
    def cases(self, scenario_id: str, document: Document) -> Mapping[str, Case]:
        """Normalises a scenario into cases by id. Problems are noted on the document."""

    @abstractmethod
    def arms(self, case: Case) -> Sequence[Arm[View]]:
        """The baseline first."""

    def unplayable(self, case: Case, subject: Subject) -> str | None:
        """Why this subject is not given this case, if it is not."""
        return None

    @abstractmethod
    async def play(self, trial: Trial[Case, View], ask: Ask) -> str:
        """One sample's reply, from as many calls as it takes."""

    @abstractmethod
    def recorded(self, sheet: Sheet, cases: Mapping[str, Case]) -> pl.DataFrame:
        """The rows of a recording as replies: case, arm, sample, text."""

    @abstractmethod
    def validate(self, batch: Batch[Case]) -> tuple[pl.DataFrame, pl.DataFrame]:
        """The rows of `table`, and the anomalies, of the replies that were received. Pure, and in bulk."""

    def links(self, cases: Mapping[str, Case]) -> Sequence[Link]:
        """What ties the rows of `table` to their cases."""
        return ()

    @abstractmethod
    def judge(self, batch: Batch[Case], parsed: pl.DataFrame) -> pl.DataFrame:
        """The verdicts of the suite's built-in judge."""

    @abstractmethod
    def scorer(self, evidence: Evidence[Case]) -> Scorer: ...

    def generate(self, seed: int, number: int) -> dict[str, Any] | None:
        """A fresh scenario, which depends on these two alone. None if the suite makes none."""
        return None

    @property
    def folder(self) -> Path:
        """Holds the suite's code, and its templates under prompts/."""
        return Path(inspect.getfile(type(self))).parent


AnySuite = Suite[Any, Any]
