"""The past of an invented world, from the same mechanisms that make its future."""

from collections.abc import Sequence

from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.generation.sketch import Part, Sketch, rounded
from elsewhen.suites.worlds.simulation import Simulation
from elsewhen.suites.worlds.world import Value, World

_RUN_IN = 8
"""Steps before the first that is recorded, in which the chain settles."""


def history(sketch: Sketch, world: World, past: Sequence[tuple[int, str, Value]], steps: int) -> list[Part]:
    """The last day of each of the `steps` before day 0. `past` has what moved from outside, by step."""
    first = -steps - _RUN_IN
    days = [sketch.last_day(step - first) for step in range(-steps, 0)]
    moved = list(dict.fromkeys(name for _, name, _ in past))
    view = world.view.model_copy(update={"days": tuple(days)})
    simulation = Simulation(view, world.mechanisms, Draws([sketch.random.getrandbits(31)]), outside=moved)
    for step, name, value in sorted(past, key=lambda change: change[0]):
        simulation.run_to(max(0, step - first) * sketch.step)
        simulation.impose(name, value)
    simulation.run_to(days[-1])
    shown = [name for name in moved if not name.endswith(".status")] + [v.name for v in view.variables]
    paths = {name: simulation.values(name, days)[:, 0].tolist() for name in shown}
    return [
        {"day": sketch.last_day(step)} | {name: rounded(path[row]) for name, path in paths.items()}
        for row, step in enumerate(range(-steps, 0))
    ]
