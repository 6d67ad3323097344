"""The cells that one subject is scored on, in a row, and the splits that they fall into."""

import numpy as np

from elsewhen.params import Subject
from elsewhen.stats.terms import Flags, Floats, ratio
from elsewhen.suites.worlds.grid import Cells
from elsewhen.suites.worlds.world import Intervention


class Frame:
    def __init__(self, cells: Cells, subject: Subject, *, split: bool = True) -> None:
        self.cells, self._moved = cells, cells.moved_by(subject)
        world = cells.world
        day, self.column = (self.flat(index) for index in np.indices(cells.shape))
        self.day = cells.days[day]
        self.variable = np.array(list(cells.column))[self.column]
        self.is_number, self.tolerance = cells.is_number[self.column], cells.tolerance[self.column]
        self.span, self.low, self.high = cells.span[self.column], cells.low[self.column], cells.high[self.column]
        self.observed, self.unmoved = self.flat(cells.observed), self.flat(cells.unmoved(world.view))
        self.held_out, trend = (self.flat(cells.placed(figures)) for figures in (world.held_out, world.trend))
        self.trend = np.where(np.isnan(trend), self.unmoved, trend)
        self.effect_of_persistence = np.nan_to_num(self.unmoved - self.observed)

        scale = np.array([world.yardsticks[name].scale or "" for name in self.variable])
        members: dict[tuple[str | None, str | None], Flags] = {(None, None): np.ones(len(scale), dtype=bool)}
        members |= {("scale", level): scale == level for level in dict.fromkeys(scale.tolist()) if level and split}
        members |= {("day", str(level)): self.day == level for level in world.view.days if split}
        self.splits = list(members)
        self.member = np.array(list(members.values()))
        """(split, cell). The first split is the whole."""

    def flat(self, values: np.ndarray) -> np.ndarray:
        """(…, day, variable) as (…, cell)."""
        moved = values[..., self._moved]
        return moved.reshape(*values.shape[:-2], moved.shape[-2] * moved.shape[-1])

    def held(self, intervention: Intervention) -> Flags:
        return np.asarray(np.isin(self.variable, intervention.holds) | (self.day < intervention.change.day))

    def shares(self, among: Flags | bool = True) -> Floats:
        """(split, cell): weights that take the mean over the given cells of each split."""
        member = (self.member & among).astype(float)
        return ratio(member, member.sum(axis=1, keepdims=True), 0.0)
