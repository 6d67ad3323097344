"""A world with one population, and its mechanisms run."""

import copy

from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.simulation import simulate
from tests.suites.worlds.bench import world

HALVES = [{"id": "north", "size": "50%"}, {"id": "south"}]


def town(population, *mechanisms, days=(30,), change=None, state=None, **parts):
    """Each variable that a mechanism gives is a plain number that starts at 0."""
    mechanisms = [own if own["kind"] == "link" else {"population": "town"} | own for own in mechanisms]
    names = [name for own in mechanisms for name in own.get("gives", [own.get("to")])]
    state = copy.deepcopy(state or {})
    state["metrics"] = {name: 0 for name in [*names, "idle"] if "." not in name} | state.get("metrics", {})
    return {
        "scenario_id": "town",
        "world_state": {"populations": [{"id": "town"} | population]} | state,
        "outputs": {"days": list(days), "variables": {name: {"tolerance": 0.01} for name in names}},
        "mechanisms": mechanisms,
        "interventions": [{"id": "change", "set": {"idle": 1}} | (change or {})],
    } | parts


def run(scenario, arm="baseline", seeds=(1,), each=1):
    """Each variable by (day, sample)."""
    case = world(scenario)
    return simulate(case.view_of(arm), case.mechanisms, Draws(seeds, each))
