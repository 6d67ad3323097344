"""The arms of a world: the baseline, the placebo and each intervention."""

from elsewhen.errors import InputError, listed
from elsewhen.suites.values import Arm
from elsewhen.suites.worlds.world import BASELINE, Intervention, View, World, spelled


def arms(world: World) -> list[Arm[View]]:
    built = [Arm(BASELINE, world.view)]
    for intervention in world.interventions:
        view = world.view_of(intervention.id)
        built.append(Arm(intervention.id, view, prove(world.view, view, intervention)))
    return built


def prove(baseline: View, view: View, intervention: Intervention) -> str:
    """Checks that the arm differs from the baseline only where its intervention says, and says where that is."""
    change, before, after = intervention.change, baseline.state, view.changed_state
    strayed = [
        part for part in View.model_fields if part != "change" and getattr(view, part) != getattr(baseline, part)
    ]
    strayed += [name for name in before | after if after.get(name) != change.values.get(name, before.get(name))]
    if strayed:
        raise InputError(f"The arm {intervention.id} differs from the baseline where it should not: {listed(strayed)}.")
    differences = [f"{n}: {spelled(before.get(n, 'none'))} → {spelled(value)}" for n, value in change.set.items()]
    return f"day {change.day}: " + "; ".join(differences + [f"adds {event}" for event in change.add])
