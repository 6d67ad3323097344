"""The true effect of an intervention: the scenario's own `truth`, or else paired draws of its mechanisms."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from elsewhen.stats.terms import Floats
from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.grid import Cells
from elsewhen.suites.worlds.simulation import members_in, samples_at_once, simulate
from elsewhen.suites.worlds.society.ties import LARGE
from elsewhen.suites.worlds.world import BASELINE, Intervention, World

DRAWS, FEWEST_DRAWS = 1000, 20
MEMBERS_DRAWN = 20_000_000
"""A population of more than 20,000 gets fewer draws: each costs more, and its shares vary less."""
MOST_THREADS = 4
SEED = 2**31
"""Above every sample's seed, so that `rules` is never scored against its own draws."""


@dataclass(frozen=True)
class Known:
    effect: Floats
    """(day, variable): the true mean effect, or NaN where it is not known or the cell is set."""
    outcomes: Floats | None
    """(draw, day, variable), sorted along the draws: the true intervened values, where mechanisms give them."""


def truths_of(worlds: Sequence[Cells]) -> list["Truths"]:
    """Works them out on several cores, since numpy leaves Python free meanwhile. Large ones wait, to save memory."""

    def worked_out(cells: Cells) -> Truths:
        truths = Truths(cells)
        if members_in(cells.world.mechanisms) < LARGE:
            for intervention in cells.world.interventions[1:]:
                truths.of(intervention)
        return truths

    with ThreadPoolExecutor(min(MOST_THREADS, os.cpu_count() or 1)) as threads:
        return list(threads.map(worked_out, worlds))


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
