"""100 and 1,000 generated worlds, with three references in three arms at K = 20."""

import json
import sys

from benchmarks.measure import against, scratch, timed
from elsewhen.files.atomic import write_json
from elsewhen.suites.worlds.generation.scenario import generate

PARAMS = {
    "suites": {"worlds": {"samples": 20}},
    "models": {name: {"builtin": name} for name in ("rules", "persistence", "noise")},
}


def main(sizes: tuple[int, ...] = (100, 1000)) -> None:
    worlds = [generate(7, number) for number in range(1, sizes[-1] + 1)]
    runs = []
    with scratch() as (folder, _):
        for size in sizes:
            project = folder / str(size)
            for world in worlds[:size]:
                write_json(
                    project / f"data/scenarios/{world['scenario_id']}.json",
                    world | {"interventions": world["interventions"][:1]},
                )
            write_json(project / "params.yaml", PARAMS)
            runs.append(timed(project, "elsewhen", "run"))
            stages = json.loads((project / "data/results/run.json").read_bytes())["stages"]
            told = ", ".join(f"{name} {own['duration_s']:.1f}" for name, own in stages.items())
            print(
                f"{size:,} worlds, {size * 180:,} samples: {runs[-1].seconds:.0f} s, {runs[-1].peak_mb:.0f} MB ({told})"
            )
    against("Time of the larger over the smaller", runs[-1].seconds / runs[0].seconds, at_most=11)
    against("Seconds of the larger", runs[-1].seconds, at_most=120)
    against("Peak resident memory in MB", runs[-1].peak_mb, at_most=2000)


if __name__ == "__main__":
    main(*[tuple(map(int, sys.argv[1:]))] * (len(sys.argv) > 1))
