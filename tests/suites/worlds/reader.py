"""A careful reader of generated worlds, as a `python` subject: it has the prompt's facts, and nothing else."""

import re
from itertools import combinations

import numpy as np

MOST_LAG = 8


def forecast(question):
    view = question.facts["view"]
    state, change = view["state"], view["change"] or {"day": 0, "set": {}}
    past = sorted({figure["day"] for figure in view["history"]})
    days = np.arange(past[0], view["days"][-1] + 1, past[1] - past[0])
    later = state | change["set"]

    def recorded(name):
        return np.array([figure["value"] for figure in view["history"] if figure["variable"] == name])

    def continued(name, after=None):
        future = np.where(days[len(past) :] >= change["day"], later[name] if after is None else after, state[name])
        return np.concatenate([recorded(name), future])

    event = re.search(r"The event (\w+)", view["story"])[1]
    spans = [(int(first), int(last)) for first, last in re.findall(r"from day (-\d+) to day (-\d+)", view["story"])]
    if later[f"{event}.status"] != "canceled":
        spans.append((later[f"{event}.day"], later[f"{event}.day"] + later[f"{event}.duration"] - 1))
    outside = np.array([any(first <= day <= last for first, last in spans) for day in days], dtype=float)
    if view["populations"]:
        cause = continued("taking_part", _joined(view, later))
    else:
        lever, gate = re.findall(r"\((\w+\.\w+)\)", view["story"])
        cause = continued(lever) * continued(gate)

    paths = {v["name"]: _explained(recorded(v["name"]), cause, outside) for v in view["variables"]}
    return {f"day_{day}": {name: path[days == day].item() for name, path in paths.items()} for day in view["days"]}


def _joined(view, state):
    [population] = view["populations"].values()
    shares = {group: size / population["size"] for group, size in population["groups"].items()}
    joined = shares["regulars"]
    for group in ("waverers", "sceptics"):
        if joined + state["invitation.reach"] * (1 - joined) >= state[f"{group}.waits_for"]:
            joined += shares[group]
    return joined + state["invitation.reach"] * (1 - joined)


def _explained(record, cause, outside):
    """The fewest delayed copies of the two causes that account for the record, carried on."""

    def delayed(series, lag):
        return np.concatenate([np.full(lag, series[0]), series])[: len(series)]

    fits = []
    for lag in range(MOST_LAG // 2):
        for lags in (own for count in range(3) for own in combinations(range(MOST_LAG), count)):
            terms = np.array([np.ones(len(cause)), delayed(outside, lag), *(delayed(cause, own) for own in lags)]).T
            path = terms @ np.linalg.lstsq(terms[: len(record)], record)[0]
            fits.append((np.std(path[: len(record)] - record) / record.mean() + 0.003 * len(lags), path))
    # Some fit equally well. The shortest delay wins, not the rounding error of this processor.
    best = min(misfit for misfit, _ in fits)
    return next(path for misfit, path in fits if misfit < best + 1e-9)
