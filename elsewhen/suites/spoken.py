"""What the suites share whose replies are prose, and are scored by verdicts."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic

import numpy as np
import polars as pl
from numpy.typing import NDArray
from pydantic import BeforeValidator, Field, StringConstraints

from elsewhen.errors import InputError
from elsewhen.files.sheets import LINE, Sheet
from elsewhen.frozen import Frozen
from elsewhen.params import Subject
from elsewhen.stats.terms import Flags, Floats, Key, Sums, Terms, Weigh, ratio
from elsewhen.suites.contract import Scorer
from elsewhen.suites.values import Case, Evidence
from elsewhen.tables import ANOMALIES, SAMPLE

Said = Annotated[
    str,
    BeforeValidator(lambda said: str(said) if type(said) is int else said),
    StringConstraints(strip_whitespace=True, min_length=1),
]


class Turn(Frozen):
    speaker: Said
    text: Said


def as_turn(written: Any) -> Any:
    """A turn may be written as `Name: what is said`."""
    if not isinstance(written, str):
        return written
    speaker, colon, text = written.replace("：", ":", 1 if ":" not in written.partition("：")[0] else 0).partition(":")
    if not colon:
        raise ValueError("expected `{speaker: …, text: …}`, or `Name: what is said`.")
    return {"speaker": speaker, "text": text}


def as_turns(written: Any) -> Any:
    lines = [line for line in written.splitlines() if line.strip()] if isinstance(written, str) else written
    return [as_turn(line) for line in lines] if isinstance(lines, list) else lines


Turns = Annotated[tuple[Turn, ...], BeforeValidator(as_turns), Field(min_length=1)]


def recorded_replies(sheet: Sheet) -> pl.DataFrame:
    """The rows of a recording that has one reply a row, in `text`."""
    sheet.require(["reply"])
    require_once(sheet, ["case", "arm", "sample"], "sample")
    return sheet.rows.drop_nulls("reply").with_columns(text="reply")


def empty_replies(parsed: pl.DataFrame) -> pl.DataFrame:
    """As anomalies."""
    said = {"kind": "unreadable", "detail": "The reply holds nothing but reasoning.", "side": "subject"}
    return ANOMALIES.stack(
        [parsed.filter(reply="").with_columns(**{name: pl.lit(text) for name, text in said.items()})]
    )


def require_once(sheet: Sheet, key: Sequence[str], noun: str) -> None:
    repeats = sheet.rows.select(LINE, first=pl.col(LINE).first().over(key)).filter(pl.col(LINE) != pl.col("first"))
    for line, first in repeats.head(1).rows():
        raise InputError(sheet.problem(line, f"this {noun} is also on line {first}. Keep one."))


@dataclass(frozen=True)
class Judged:
    """The verdicts on one subject's samples of one arm."""

    weights: Floats
    planned: Flags
    verdicts: Mapping[str, NDArray[np.str_]]
    """For each item, by sample number. Empty where there is none."""

    def said(self, item: str, verdict: str) -> Flags:
        return np.asarray(self.verdicts[item] == verdict) if item in self.verdicts else np.zeros_like(self.planned)

    def scored(self, item: str) -> Flags:
        return np.asarray(self.verdicts[item] != "") if item in self.verdicts else np.zeros_like(self.planned)

    def mean(self, credit: Floats | Flags, among: Flags) -> Floats:
        """By replicate. NaN where no sample counts."""
        return ratio(self.weights @ (credit * among), self.weights @ among)

    def coverage(self, items: Sequence[str]) -> Sums:
        return self.weights @ np.sum([self.scored(item) for item in items], axis=0), self.weights @ self.planned * len(
            items
        )


def of_one(value: Floats) -> Sums:
    """A case's own score, as a term with the weight of one, or of none where it is NaN."""
    return np.nan_to_num(value), (~np.isnan(value)).astype(float)


class JudgedScorer(Scorer, Generic[Case]):
    def __init__(self, evidence: Evidence[Case]) -> None:
        self.evidence = evidence
        self._samples: dict[str, dict[str, dict[str, list[int]]]] = {}
        for model, case, arm, sample in evidence.replies.select(list(SAMPLE)).iter_rows():
            self._samples.setdefault(model, {}).setdefault(case, {}).setdefault(arm, []).append(sample)
        self._verdicts: dict[tuple[str, str, str], list[tuple[str, int, str]]] = {}
        given = evidence.verdicts.drop_nulls("verdict").select(*SAMPLE, "item", "verdict")
        for model, case, arm, sample, item, verdict in given.iter_rows():
            self._verdicts.setdefault((model, case, arm), []).append((item, sample, verdict))

    @abstractmethod
    def formulas(self, case: Case, arm: str, arms: Mapping[str, Judged]) -> Mapping[str, Sums]: ...

    @abstractmethod
    def splits(self, case: Case) -> Sequence[tuple[str, str]]: ...

    def judged(self, model: str, weigh: Weigh) -> Iterator[tuple[str, dict[str, Judged]]]:
        for case, samples in self._samples.get(model, {}).items():
            size = 1 + max(max(numbers) for numbers in samples.values())
            weights, arms = weigh(case, size), {}
            for arm, numbers in samples.items():
                verdicts: dict[str, list[str]] = {}
                for item, sample, verdict in self._verdicts.get((model, case, arm), ()):
                    verdicts.setdefault(item, [""] * size)[sample] = verdict
                planned = np.bincount(numbers, minlength=size) > 0
                arms[arm] = Judged(weights, planned, {item: np.array(own) for item, own in verdicts.items()})
            yield case, arms

    def terms(self, model: str, subject: Subject, weigh: Weigh) -> Iterator[Terms]:
        for case_id, arms in self.judged(model, weigh):
            case = self.evidence.cases[case_id]
            for arm in arms:
                terms = Terms(case_id, arm)
                for metric, (total, count) in self.formulas(case, arm, arms).items():
                    terms.add(Key(metric), total, count)
                    for split in (
                        self.splits(case) if count[0] and metric != "coverage" and not self.evidence.wanted else ()
                    ):
                        terms.add(Key(metric, *split), total, count)
                yield terms
