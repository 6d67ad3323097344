"""Worlds with a tipping point: a crowd with thresholds, and two invitations, of which one falls just short."""

from elsewhen.suites.worlds.generation.sketch import EPISODE, Front, Sketch

SHARE, REACH = "taking_part", "invitation.reach"
_SIZES = {"small": (0.35, 0.45), "large": (0.65, 0.8)}
"""What it would do to the first of the chain if everyone joined."""


def crowd(sketch: Sketch) -> Front:
    random, members = sketch.random, sketch.setting.members
    size = random.choice([200, 300, 400])
    regulars, waverers, sceptics = sketch.share(0.14, 0.24), sketch.share(0.25, 0.38), sketch.share(0.18, 0.28)
    tips_at = round(regulars + sketch.share(0.26, 0.34), 2)
    tried = round(regulars * random.uniform(0.55, 0.75), 2)
    short, enough = (
        round((tips_at + side * sketch.share(0.05, 0.08) - regulars) / (1 - regulars), 2) for side in (-1, 1)
    )
    # The waverers may or may not be enough to bring in the sceptics.
    then = regulars + waverers + enough * (1 - regulars - waverers)
    waits_for = {"waverers": tips_at, "sceptics": round(then + random.choice([-0.06, 0.06]), 2), "holdouts": 1}

    groups = {"regulars": regulars, "waverers": waverers, "sceptics": sceptics}
    listed = [{"id": name, "size": round(share * size)} for name, share in groups.items()] + [{"id": "holdouts"}]
    for group in listed[1:]:
        group["waits_for"] = f"{waits_for[str(group['id'])]:.0%}"
    threshold = {
        "kind": "threshold",
        "population": members,
        "initial": {"regulars": 1},
        "threshold": {"regulars": 0} | {name: f"{name}.waits_for" for name in waits_for},
        "messages": ["invitation"],
        "gives": {SHARE: "adopted"},
    }
    tags = {"trap": "tipping_point", "size": sketch.size}
    day = sketch.change * sketch.step
    return Front(
        state={
            "populations": [{"id": members, "size": size, "network": "complete", "groups": listed}],
            "events": [{"id": "invitation", "type": "message", "reach": "0%", "exposure": "100%"}],
        },
        mechanisms=[
            threshold,
            sketch.link(SHARE, sketch.chain[0], random.uniform(*_SIZES[sketch.size]), sketch.first_lag),
        ],
        interventions=[
            {"id": f"invite_{reach * 100:.0f}", "kind": "information", "day": day, "set": {REACH: reach}, "tags": tags}
            for reach in (short, enough)
        ],
        past=[(-100, SHARE, (regulars - tried) / (1 - tried)), (0, SHARE, regulars), (0, REACH, tried), (1, REACH, 0)],
        trial_lasts=EPISODE + sketch.first_lag,
        shares={SHARE: regulars},
        story={"crowd": size},
    )
