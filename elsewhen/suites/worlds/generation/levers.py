"""Worlds in which a lever is pulled. All tell the same story, so only the figures show which trap one holds."""

from typing import Literal

from elsewhen.suites.worlds.generation.sketch import EPISODE, Front, Sketch, rounded
from elsewhen.suites.worlds.world import Value

Trap = Literal["none", "correlate", "reversal", "does_nothing"]

_SIZES = {"small": (0.1, 0.15), "large": (0.25, 0.35)}
_TRIAL_SIZES = (0.07, 0.25)
_TOO_ALIKE = 1.3
"""The effect that is asked for differs from the trial's by more than this factor, so that it cannot be copied."""


def lever(sketch: Sketch, trap: Trap) -> Front:
    setting, random, first = sketch.setting, sketch.random, sketch.chain[0]
    size, side = random.uniform(*_SIZES[sketch.size]), sketch.varied(setting.side)
    while True:
        tried, level = (rounded(setting.lever.value * random.randint(1, 10) / 10) for _ in range(2))
        gate_then, gate_now = (random.randint(3, 10) / 10 for _ in range(2))
        ratio = tried * gate_then / (level * gate_now)
        if _TRIAL_SIZES[0] < size * ratio < _TRIAL_SIZES[1] and max(ratio, 1 / ratio) > _TOO_ALIKE and tried != level:
            break
    dose, side_size = level * gate_now, size * random.uniform(1, 2)
    # The share of the quick effect that the side effect later takes back.
    backlash = random.uniform(1.7, 2.2) if trap == "reversal" else random.choice([0, random.uniform(0.3, 0.5)])
    gate = f"{setting.gate.id}.weight"
    links = [sketch.link(setting.lever.name, side, side_size / dose, noisy=True) | {"scaled_by": gate}]
    if trap != "correlate":
        links.append(sketch.link(setting.lever.name, first, size / dose, sketch.first_lag) | {"scaled_by": gate})
        if backlash:
            links.append(sketch.link(side.name, first, -backlash * size / (side_size * side.value), sketch.slow_lag))
    gate_now = 0 if trap == "does_nothing" else gate_now

    event, attribute = setting.lever.name.split(".")
    ends = {"source": setting.member, "target": setting.source}
    lasts = EPISODE + sketch.slow_lag
    past: list[tuple[int, str, Value]] = [(0, setting.lever.name, tried), (EPISODE, setting.lever.name, 0)]
    past += [(-100, gate, gate_then), (lasts, gate, gate_now), *sketch.outside_episode(0)]
    pulled = {"id": event, "kind": setting.kind, "day": sketch.change * sketch.step, "set": {setting.lever.name: level}}
    tags = {"trap": trap} | ({} if trap == "does_nothing" else {"size": sketch.size})
    return Front(
        state={
            "events": [{"id": event, attribute: f"0 {setting.lever.unit}"}],
            "relations": [{"id": setting.gate.id, **ends, "kind": setting.gate.kind, "weight": gate_now}],
        },
        mechanisms=links,
        interventions=[pulled | {"tags": tags}],
        past=past,
        trial_lasts=lasts,
        quantities=[side],
        story={"side": side},
    )
