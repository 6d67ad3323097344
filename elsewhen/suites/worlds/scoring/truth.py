"""The true effect of an intervention: the scenario's own `truth`, or else paired draws of its mechanisms."""

from dataclasses import dataclass

import numpy as np

from elsewhen.stats.terms import Floats
from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.grid import Cells
from elsewhen.suites.worlds.simulation import members_in, samples_at_once, simulate
from elsewhen.suites.worlds.world import BASELINE, Intervention, World

DRAWS, FEWEST_DRAWS = 1000, 20
MEMBERS_DRAWN = 20_000_000
"""A population of more than 20,000 gets fewer draws: each costs more, and its shares vary less."""
SEED = 2**31
"""Above every sample's seed, so that `rules` is never scored against its own draws."""


@dataclass(frozen=True)
class Known:
    effect: Floats
    """(day, variable): the true mean effect, or NaN where it is not known or the cell is set."""
    outcomes: Floats | None
    """(draw, day, variable), sorted along the draws: the true intervened values, where mechanisms give them."""


class Truths:
    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._draws: dict[str, Floats] = {}
        self._known: dict[str, Known | None] = {}

    def of(self, intervention: Intervention) -> Known | None:
        if intervention.id not in self._known:
            self._known[intervention.id] = self._work_out(intervention)
        return self._known[intervention.id]

    def _work_out(self, intervention: Intervention) -> Known | None:
        cells, change, outcomes = self._cells, intervention.change, None
        if intervention.truth:
            effect = np.full(cells.shape, np.nan)
            for truth in intervention.truth:
                effect[cells.days == truth.day, cells.column[truth.variable]] = truth.effect
        elif cells.world.mechanisms:
            if BASELINE not in self._draws:
                self._draws[BASELINE] = self._simulate(BASELINE)
            outcomes = self._simulate(intervention.id)
            effect = (outcomes - self._draws[BASELINE]).mean(axis=0)
            outcomes.sort(axis=0)
        else:
            return None
        effect[np.outer(cells.days >= change.day, cells.of(change.set))] = np.nan
        return Known(effect, outcomes)

    def _simulate(self, arm: str) -> Floats:
        world = self._cells.world
        draws = truth_draws(world)
        paths = simulate(world.view_of(arm), world.mechanisms, draws)
        values = np.full((draws.samples, *self._cells.shape), np.nan)
        for column, variable in enumerate(self._cells.variables):
            if variable.kind == "number":
                values[:, :, column] = paths[variable.name].T
        return values


def truth_draws(world: World) -> Draws:
    draws = min(DRAWS, max(FEWEST_DRAWS, MEMBERS_DRAWN // members_in(world.mechanisms)))
    each = min(draws, samples_at_once(world.mechanisms))
    return Draws(range(SEED, SEED + -(-draws // each)), each)
