"""`compare`: what got worse or better between two result folders, beyond noise."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from elsewhen import suites
from elsewhen.errors import InputError, Problem, listed, shown, suggest
from elsewhen.files.text import read_text
from elsewhen.params import CompareParams, Params
from elsewhen.report.comparison import Breach, Comparison, Finding
from elsewhen.report.content import OVERALL
from elsewhen.stats.permutation import LEVEL, permutations_for
from elsewhen.suites.contract import AnySuite
from elsewhen.suites.values import Evidence
from elsewhen.tables import ARMS, CASES, REPLIES, SCORES
from elsewhen.tasks import changes, provenance
from elsewhen.tasks.folder import Folder
from elsewhen.tasks.job import Job
from elsewhen.tasks.pairing import Pairing, Side, Test, corrected, directed
from elsewhen.tasks.reporting import evidence_of

MOST_SCENARIOS = 5


@dataclass(frozen=True)
class Run:
    name: str
    record: Mapping[str, Any]
    """run.json"""
    folder: Folder

    @staticmethod
    def at(name: str, path: Path) -> "Run":
        """A result folder says all that is needed to score it again."""
        if not (path / "run.json").is_file():
            raise InputError(Problem(name, "this is no finished result folder: it has no run.json."))
        try:
            record = json.loads(read_text(path / "run.json"))
            if record["format"] > provenance.FORMAT:
                raise InputError(
                    Problem(name, f"has format {record['format']}, from a later release. Upgrade elsewhen.")
                )
            settings = {suite: own | {"prompts": None} for suite, own in record["params"]["suites"].items()}
            models = {label: own["settings"] for label, own in record["models"].items()}
            params = Params.model_validate(record["params"] | {"suites": settings, "models": models})
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(Problem(shown(path / "run.json"), f"is damaged: {str(error)[:200]}")) from None
        return Run(name, record, Folder(Job(path, path, params)))


def compare(old: Run, new: Run, settings: CompareParams, pairs: Mapping[str, str], seed: int) -> Comparison:
    _check_names(settings)
    labels, remarks = _pairs(old, new, pairs), []
    shared = [suite for suite in new.folder.suites() if suite in old.folder.suites()]
    chosen = {suite: [m for m in directed(suite) if _is_chosen(settings, suite, m.name)] for suite in shared}
    of_suite = {
        suite: [(a, b) for a, b in labels if a in old.folder.job.listed(suite) and b in new.folder.job.listed(suite)]
        for suite in shared
    }
    arms = {suite: new.folder.of(suite, ARMS)["arm"].n_unique() if suite.fixed_arms else 1 for suite in shared}
    permutations = permutations_for(sum(len(of_suite[suite]) * len(chosen[suite]) * arms[suite] for suite in shared))
    tests: list[Test] = []
    for suite in shared:
        before, after = evidence_of(old.folder, suite), evidence_of(new.folder, suite)
        unfit = _unfit(suite, before, after)
        remarks += [f"These cases were changed too much to be paired: {listed(sorted(unfit))}."] * bool(unfit)
        scenario_of = {case: name for case, name in new.folder.scenario_of.items() if case not in unfit}
        for old_label, new_label in of_suite[suite]:
            pairing = Pairing(suite, chosen[suite], permutations, len(after.cases), seed)
            pairing.add(Side(before, old_label), Side(after, new_label), scenario_of)
            tests += [test for test in pairing.tests() if _is_chosen(settings, suite, test.metric.name, test.arm)]
    if not tests:
        known = [
            f"{run.name} has {listed(run.record['models'], 6)} on {listed(run.record['scenarios'], 4)}"
            for run in (old, new)
        ]
        raise InputError(f"Nothing pairs: {known[0]}, and {known[1]}. `--pair OLD=NEW` pairs two labels.")
    return Comparison(
        old=old.name,
        new=new.name,
        permutations=permutations,
        findings=[_finding(test, settings) for test in corrected(tests)],
        breaches=list(_breaches(new, settings)),
        changes=list(changes.between(old.record, new.record, labels)),
        warnings=[*changes.unversioned(old.record, new.record), *remarks],
        only_old=_only(old, new, labels),
        only_new=_only(new, old, [(b, a) for a, b in labels]),
    )


def _pairs(old: Run, new: Run, pairs: Mapping[str, str]) -> list[tuple[str, str]]:
    for run, labels in ((old, pairs.keys()), (new, pairs.values())):
        if unknown := next((label for label in labels if label not in run.record["models"]), None):
            raise InputError(
                Problem("--pair", f"{run.name} has no subject {unknown}. {suggest(unknown, run.record['models'])}")
            )
    same = [label for label in new.record["models"] if label in old.record["models"]]
    return [*pairs.items(), *((label, label) for label in same if label not in (*pairs, *pairs.values()))]


def _names(suite: str, arm: str | None, metric: str) -> list[str]:
    """Under which a setting may name a metric, the most exact first."""
    return [f"{suite}.{arm}.{metric}", f"{suite}.{metric}", metric]


def _setting(given: Mapping[str, float], suite: str, arm: str | None, metric: str) -> float | None:
    return next((given[name] for name in _names(suite, arm, metric) if name in given), None)


def _is_chosen(settings: CompareParams, suite: AnySuite, metric: str, arm: str | None = "*") -> bool:
    names = [re.sub(r"\..*\.", ".", own) if arm == "*" else own for own in settings.metrics or ()]
    return settings.metrics is None or any(name in names for name in _names(suite.name, arm, metric))


def _check_names(settings: CompareParams) -> None:
    for key in CompareParams.model_fields:
        usable = [
            (own.name, metric.name)
            for own in suites.installed().values()
            for metric in own.metrics
            if metric.better or key.endswith("mums")
        ]
        known = [name for suite, metric in usable for name in (metric, f"{suite}.{metric}")]
        for name in getattr(settings, key) or ():
            if re.sub(r"\..*\.", ".", name) not in known:
                kind = "metric" if key.endswith("mums") else "metric with a better direction"
                raise InputError(
                    Problem(f"compare.{key}", f"{name} is no {kind}. {suggest(name, dict.fromkeys(known))}")
                )


def _unfit(suite: AnySuite, before: Evidence[Any], after: Evidence[Any]) -> set[str]:
    """The edited cases whose old replies name what the new case does not have."""
    edited = {name: case for name, case in after.cases.items() if before.cases.get(name, case) != case}
    rows = before.parsed.filter(pl.col("case").is_in(list(edited)))
    return {
        case
        for link in (suite.links(edited) if edited else ())
        for case in rows.filter(~link.holds(rows.lazy()).collect().to_series())["case"]
    }


def _finding(test: Test, settings: CompareParams) -> Finding:
    outcome, sign = test.outcome, -1 if test.metric.better == "lower" else 1
    margin = _setting(settings.margins, test.suite, test.arm, test.metric.name) or 0.0
    gain = sign * (outcome.new - outcome.old)
    if min(test.p_worse, test.p_better) > LEVEL:
        verdict = "same"
    elif abs(gain) <= margin + 1e-9:
        verdict = "within margin"
    else:
        verdict = "better" if gain > 0 else "worse"
    moved = {
        name: own for name, own in outcome.scenarios.items() if (own[1] - own[0]) * (outcome.new - outcome.old) > 1e-12
    }
    most = sorted(moved, key=lambda name: (-abs(moved[name][1] - moved[name][0]), name))[:MOST_SCENARIOS]
    return Finding(
        suite=test.suite,
        model=test.new_label,
        old_model=test.old_label,
        arm=test.arm,
        metric=test.metric.name,
        old=outcome.old,
        new=outcome.new,
        verdict=verdict,
        p=min(test.p_worse, test.p_better),
        margin=margin,
        smallest_fall=outcome.smallest_seen(test.level),
        varies=not outcome.is_constant,
        scenarios={name: moved[name] for name in most},
    )


def _breaches(run: Run, settings: CompareParams) -> Iterator[Breach]:
    """References are trivial on purpose, so no limit applies to them."""
    own = [label for label, subject in run.folder.job.params.models.items() if not subject.builtin]
    scores = run.folder.read(SCORES).filter(OVERALL, pl.col("model").is_in(own))
    values = {tuple(key): value for *key, value in scores.select("suite", "model", "arm", "metric", "value").rows()}
    played = scores.select("suite", "model", "arm").unique(maintain_order=True).rows()
    for suite, model, arm, metric in ((*own, metric.name) for own in played for metric in suites.named(own[0]).metrics):
        value = values.get((suite, model, arm, metric))
        for kind, limits, sign in (("minimum", settings.minimums, 1), ("maximum", settings.maximums, -1)):
            # A limit without an arm is for the baseline: some arms are meant to score low.
            limit = (
                _setting(limits, suite, arm, metric)
                if arm in (None, suites.named(suite).baseline_arm)
                else limits.get(f"{suite}.{arm}.{metric}")
            )
            if limit is not None and (value is None or sign * (value - limit) < 0):
                yield Breach(suite=suite, model=model, arm=arm, metric=metric, value=value, kind=kind, limit=limit)


def _only(run: Run, other: Run, labels: list[tuple[str, str]]) -> dict[str, list[str]]:
    cases, others = (set(own.folder.read(CASES)["case"]) for own in (run, other))
    played, theirs = (
        own.folder.read(REPLIES).filter(pl.col("case").is_in(list(cases & others)))["arm"] for own in (run, other)
    )
    unpaired = run.record["models"].keys() - {own for own, _ in labels}
    found = {"cases": cases - others, "arms": set(played) - set(theirs), "models": unpaired}
    return {kind: sorted(names) for kind, names in found.items()}
