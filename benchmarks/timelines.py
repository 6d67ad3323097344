"""Importing and scoring SocietyBench's published answers, beside reading the same files and scoring them in a loop."""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.measure import against, scratch, timed


def plain_calibration(source: Path) -> dict[str, float]:
    """A script of one's own: one metric, with no check, interval, split or report."""
    sums: dict[tuple[str, Path], list[float]] = defaultdict(lambda: [0.0, 0.0])
    for file in source.rglob("P*.json"):
        point = json.loads(file.read_bytes())
        for question in point["cal"]:
            for system, p in question["r"]:
                own = sums[point["models"][system], file.parent]
                own[0] += question["wt"] * abs(p - question["gt"])
                own[1] += question["wt"]
    scores = defaultdict(list)
    for (system, _), (error, weight) in sums.items():
        scores[system].append(100 * (1 - error / weight))
    return {system: sum(own) / len(own) for system, own in scores.items()}


def main(source: Path) -> None:
    started = time.perf_counter()
    plain, plain_seconds = plain_calibration(source), time.perf_counter() - started
    with scratch() as (folder, _):
        steps = (
            timed(folder, "elsewhen", "import", "societybench", source, "--to", "."),
            timed(folder, "elsewhen", "run"),
        )
        ours = json.loads((folder / "data/results/metrics.json").read_bytes())["timelines"]
    seconds = sum(step.seconds for step in steps)
    print(steps[0].output)
    print(
        f"Import {steps[0].seconds:.1f} s and run {steps[1].seconds:.1f} s: {seconds / plain_seconds:.0f} times the"
        " plain loop."
    )
    apart = max(
        abs(ours[system]["baseline"]["calibration"] - own)
        for system, own in plain.items()
        if ours[system]["baseline"]["coverage"] > 0.99
    )
    print(f"The two calibrations are at most {apart:.6f} apart.")
    against("Seconds", seconds, at_most=30)
    against("Peak resident memory in MB", max(step.peak_mb for step in steps), at_most=1500)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Name the folder that holds SocietyBench's events: python -m benchmarks.timelines FOLDER")
    main(Path(sys.argv[1]).absolute())
