"""Who gives way to something catching, and when.

Each member draws once how much pressure it can take (Sellke's construction). That gives the same epidemics as a coin
for every tie and day, with far fewer draws, and two arms then differ only where the pressure does.
"""

import numpy as np
from numpy.typing import NDArray

from elsewhen.stats.terms import Flags
from elsewhen.suites.worlds.society.population import Members
from elsewhen.suites.worlds.society.scene import Scene

Cells = NDArray[np.intp]
"""Positions in a flattened array of (member, sample)."""

_CERTAIN = 1e4


def pressure_of(chance: Members) -> Members:
    """Pressures add up as independent chances do."""
    with np.errstate(divide="ignore"):
        return np.minimum(-np.log1p(-chance), np.float32(_CERTAIN))


class Resistance:
    def __init__(self, scene: Scene, already: Flags) -> None:
        self._left = scene.stream("resistance").exponential(scene.network.size)
        self._left[already] = np.inf

    def give_way(self, pressure: Members) -> Cells:
        """Those who do so now, for the first and only time."""
        self._left -= pressure
        cells = np.flatnonzero(self._left < 0)
        self._left.ravel()[cells] = np.inf
        return cells
