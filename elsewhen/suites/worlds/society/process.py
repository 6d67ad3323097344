"""What a kind of mechanism must say."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

import numpy as np

from elsewhen.scenarios.units import FRACTION, percent_suspicion, plain
from elsewhen.stats.terms import Flags, Floats
from elsewhen.suites.worlds.society.population import MOST_TIES, Gives, Network

if TYPE_CHECKING:
    from elsewhen.suites.worlds.society.scene import Scene


@dataclass(frozen=True)
class Input:
    meaning: str
    default: float | None = None
    unit: str = FRACTION
    low: float = 0.0
    high: float = 1.0

    def checked(self, number: float, name: str = "") -> float:
        if not self.low <= number <= self.high:
            found = f"{name} is {plain(number)}, which" if name else plain(number)
            limit = f"above {plain(self.high)}" if number > self.high else f"below {plain(self.low)}"
            suspicion = percent_suspicion(number, self.unit, self.low, self.high) if self.unit else ""
            raise ValueError(f"{found} is {limit}. It is {self.meaning}.{suspicion}")
        return number

    @classmethod
    def days(cls, meaning: str) -> "Input":
        return cls(meaning, unit="days", low=1, high=math.inf)


MESSAGE = {
    "reach": Input("the share of its audience that a message gets to"),
    "exposure": Input("how strongly a message acts, each day, on a member that it gets to"),
    "position": Input("the opinion that a message argues for"),
}
BOND = {
    "weight": Input("what the ties between the relation's two ends are multiplied by", high=1e6),
    "added_ties": Input("how many new ties the relation makes between its two ends", unit="", high=MOST_TIES),
}


def count_of(marked: Flags) -> Floats:
    """For each sample. numpy is slow to sum down a few long columns, or into wide integers."""
    members, samples = marked.shape
    if samples <= 16:
        return np.array([np.count_nonzero(own) for own in marked.T], dtype=float)
    return np.asarray(marked.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(members)), dtype=float)


def share_of(marked: Flags) -> Floats:
    return count_of(marked) / len(marked)


class Process(ABC):
    """The members of one population under one mechanism, in many samples at once."""

    inputs: ClassVar[Mapping[str, Input]]
    """`initial` is read on day 0. All others are read anew for each day."""
    either: ClassVar[tuple[str, ...]] = ()
    """Inputs of which exactly one is given."""
    message_inputs: ClassVar[tuple[str, ...]] = ("reach", "exposure")
    measures: ClassVar[Mapping[str, Literal["share", "number"]]]
    """A share of the members may also be given as their number."""

    def __init__(self, scene: "Scene") -> None:
        """Sets up day 0."""
        self.scene = scene

    @classmethod
    def input_on(cls, network: Network, name: str) -> Input:
        """With any limit that this network sets."""
        return cls.inputs[name]

    def give(self, gives: Gives) -> Floats:
        return gives.factor * self.measure(gives.measure, slice(*gives.members))

    @abstractmethod
    def step(self) -> None:
        """From the day that the scene shows to the next."""

    @abstractmethod
    def measure(self, name: str, members: slice) -> Floats:
        """For each sample."""
