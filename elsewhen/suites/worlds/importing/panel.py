"""A natural experiment: the model sees the time before a policy, and is scored against its estimated effect."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from elsewhen.scenarios.dates import MONTHS
from elsewhen.suites.worlds.importing import estimators
from elsewhen.suites.worlds.importing.drafts import Draft, number, tolerance, variable_names
from elsewhen.suites.worlds.importing.estimators import Estimate, Method
from elsewhen.suites.worlds.importing.figures import Figures

FEWEST_BEFORE = 3
POLICY = "A new policy takes effect."
METHODS: dict[str, tuple[str, Method]] = {
    "did": ("difference in differences", estimators.difference_in_differences),
    "synthetic": ("synthetic control", estimators.synthetic_control),
}

_MONTH = "|".join(MONTHS)


@dataclass(frozen=True)
class Finding:
    outcome: str
    estimate: Estimate
    pre_trend: Estimate


def findings(figures: Figures, method: str) -> list[Finding]:
    compare, before = METHODS[method][1], figures.before
    return [
        Finding(name, estimators.estimate(compare, paths, before), estimators.pre_trend(compare, paths, before))
        for name, paths in zip(figures.measures, figures.values, strict=True)
    ]


def scenario(
    name: str, figures: Figures, found: Sequence[Finding], method: str, policy: str, story: str, *, reveal: bool
) -> dict[str, Any]:
    """The baseline is the world without the policy, and the intervention enacts it."""
    draft, names = Draft(figures, figures.before, dated=reveal), variable_names(figures, ["policy"])
    paths = dict(zip(names, figures.values[:, 0], strict=True))
    truth, affects, tolerances = [], [], {}
    for variable, finding, others in zip(names, found, figures.values[:, 1:], strict=True):
        estimate = finding.estimate
        paths[f"{variable}_elsewhere"] = np.array([number(x, 5) for x in estimate.comparison.weights @ others])
        cells = [
            (p, estimate.effects[p - draft.known], estimate.errors[p - draft.known]) for p in draft.asked(figures.after)
        ]
        truth += [
            {"variable": variable, "day": draft.day(p), "effect": number(e), "se": number(se, 4)} for p, e, se in cells
        ]
        visible = [number(abs(effect) / 2, 2) for _, effect, se in cells if abs(effect) > number(se, 4)]
        tolerances[variable] = min([tolerance(paths[variable][: draft.known]), *visible])
        if estimate.is_clear:
            affects.append({"variable": variable, "direction": "up" if estimate.effect > 0 else "down"})
    place = figures.places[0] if reveal else "one place"
    setting = (
        f"These are figures of {place}, one for each {figures.clock.period}. Those that end in _elsewhere are the "
        f"average of comparable places, whose policies do not change. {story}"
    )
    enact = {
        "id": "with_the_policy",
        "add": [{"id": "policy", "day": draft.day(draft.known), "description": policy}],
        "hold_constant": "The policy applies here alone. Everything else goes on as it would have.",
        "affects": affects,
        "truth": truth,
    }
    notes = (
        f"{figures.places[0]} from {figures.name(figures.before)}. The truth is an estimate by {METHODS[method][0]}, "
        f"from {len(figures.places) - 1} other units."
    )
    world = draft.world(setting.strip(), paths, tolerances, figures.after)
    return {"scenario_id": name, "notes": notes, **world, "interventions": [enact]}


def hidden(text: str, figures: Figures) -> str:
    """Without the table's names of units, and without the years that it covers and the dates in them."""
    for i in np.argsort([-len(place) for place in figures.places]).tolist():
        if not figures.places[i].isdecimal():
            name = re.escape(figures.places[i])
            # A short name, such as IN or OR, is only found in its own case.
            name = f"(?i:{name})" if len(figures.places[i]) > 3 else name
            text = re.sub(rf"(?<![A-Za-z]){name}(?![A-Za-z])", "another place" if i else "this place", text)
    ends = [figures.clock.date(figures.first + period) for period in (0, figures.before + figures.after)]
    years = range(ends[0].year - 10, ends[1].year + 11) if ends[0] and ends[1] else range(1900, 2100)
    year = f"(?:{'|'.join(map(str, years))})"
    lead = rf"(?:Q[1-4] ?|(?:\d{{1,2}} )?(?:{_MONTH}) (?:\d{{1,2}},? )?|\d{{1,2}}[./]\d{{1,2}}[./])?"
    tail = r"(?:-?Q[1-4]|-\d\d(?:-\d\d)?|年(?:\d{1,2}月)?(?:\d{1,2}日)?)?"
    return re.sub(rf"(?<![\d$€£.,]){lead}{year}{tail}(?!\d)", "[date]", text)


def summary(figures: Figures, found: Sequence[Finding], method: str) -> dict[str, Any]:
    """What `--json` prints."""

    def figures_of(estimate: Estimate) -> dict[str, Any]:
        low, high = estimate.interval
        return {
            "effect": number(estimate.effect),
            "se": number(estimate.error),
            "low": number(low),
            "high": number(high),
        }

    def details(finding: Finding) -> dict[str, Any]:
        estimate = finding.estimate
        weights = sorted(
            zip(estimate.comparison.weights.round(4).tolist(), figures.places[1:], strict=True), reverse=True
        )
        return figures_of(estimate) | {
            "uncertainty": "placebo units" if estimate.rank else "periods before",
            "placebo_p": estimate.rank and number(estimate.rank / len(figures.places), 4),
            "pre_fit_rmse": number(estimate.misfit),
            "pre_trend": figures_of(finding.pre_trend) | {"passed": not finding.pre_trend.is_clear},
            "by_period": {figures.name(figures.before + i): number(e) for i, e in enumerate(estimate.effects)},
            "weights": {place: weight for weight, place in weights if weight},
        }

    return {
        "format": 1,
        "method": method,
        "treated": figures.places[0],
        "start": figures.name(figures.before),
        "controls": len(figures.places) - 1,
        "periods_before": figures.before,
        "periods_after": figures.after,
        "effects": {finding.outcome: number(finding.estimate.effect) for finding in found},
        "outcomes": {finding.outcome: details(finding) for finding in found},
    }
