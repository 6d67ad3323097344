"""The kinds of mechanism that act on a population, by the name that a scenario gives them."""

from functools import cache
from importlib.metadata import entry_points

from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.society import diffusion, epidemic, opinion
from elsewhen.suites.worlds.society.population import Mechanism
from elsewhen.suites.worlds.society.process import Process
from elsewhen.suites.worlds.society.scene import Read, Scene

_OWN: dict[str, type[Process]] = {
    "sir": epidemic.Sir,
    "seir": epidemic.Seir,
    "degroot": opinion.DeGroot,
    "friedkin_johnsen": opinion.FriedkinJohnsen,
    "bounded_confidence": opinion.BoundedConfidence,
    "cascade": diffusion.Cascade,
    "threshold": diffusion.Threshold,
}


@cache
def kinds() -> dict[str, type[Process]]:
    """A package adds one under the entry point group `elsewhen.mechanisms`. It cannot replace one of ours."""
    return {point.name: point.load() for point in entry_points(group="elsewhen.mechanisms")} | _OWN


def start(mechanism: Mechanism, draws: Draws, read: Read) -> Process:
    kind, network = kinds()[mechanism.kind], mechanism.population.network
    wanted = {name: kind.input_on(network, name) for name in kind.inputs if name in mechanism.inputs}
    return kind(Scene(mechanism, wanted, draws, read))
