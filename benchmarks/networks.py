"""Mechanisms on networks: beside NDlib on the same graph, and from a hundred thousand members to a million."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from scipy.sparse import triu

from benchmarks.measure import PEER_SCRIPTS, PEERS, against, scratch, timed
from elsewhen.files.atomic import write_json, write_text
from elsewhen.suites.registry import read_registry
from elsewhen.suites.worlds.draws import Draws
from elsewhen.suites.worlds.simulation import simulate
from elsewhen.suites.worlds.society.networks import matrix_of

DAYS, SAMPLES = 30, 10
SIR = {"initial": 0.01, "transmission": 0.05, "infectious_days": 5}


def write_world(folder: Path, size: int, degree: int, mechanism: dict[str, Any], **population: Any) -> Path:
    town = {"id": "town", "size": size, "network": {"type": "random", "degree": degree}} | population
    ties = {"id": "contact", "source": "town", "target": "town", "weight": 1}
    scenario = {
        "scenario_id": "town",
        "world_state": {"populations": [town], "relations": [ties], "metrics": {"curve": 0.01}},
        "outputs": {"days": list(range(DAYS + 1)), "variables": {"curve": {"range": [0, 1]}}},
        "mechanisms": [{"population": "town"} | mechanism],
        "interventions": [{"id": "distance", "kind": "relation", "day": 5, "set": {"contact.weight": 0.5}}],
    }
    write_json(folder / "data/scenarios/town.json", scenario)
    return folder / "data/scenarios/town.json"


def epidemic(folder: Path, size: int, degree: int = 10) -> Path:
    return write_world(folder, size, degree, {"kind": "sir", **SIR, "gives": {"curve": "infectious"}})


def ours(path: Path) -> tuple[Any, np.ndarray, float]:
    """The network, the mean curve, and the seconds a trajectory. The network is built before the clock starts."""
    world: Any = read_registry([path]).require_sound().scenarios[0].cases["town"]
    seconds = []
    for _ in range(5):
        started = time.perf_counter()
        curves = simulate(world.view, world.mechanisms, Draws(range(SAMPLES)))["curve"]
        seconds.append((time.perf_counter() - started) / SAMPLES)
    return matrix_of(world.mechanisms[0].population.network), curves.mean(axis=1), median(seconds)


def beside_ndlib(path: Path, kind: str, trajectories: int, settings: dict[str, Any]) -> tuple[float, float]:
    matrix, curve, seconds = ours(path)
    np.save(path.with_name("edges.npy"), np.array(triu(matrix).nonzero()).T)
    given = json.dumps(settings | {"size": matrix.shape[0], "days": DAYS, "trajectories": trajectories})
    output = timed(path.parent, PEERS / "python", PEER_SCRIPTS / "ndlib_models.py", path.parent, kind, given).output
    theirs = json.loads(output)
    their_curve, their_seconds = np.mean(theirs["curves"], axis=0), median(theirs["seconds"])
    print(f"A trajectory: elsewhen {seconds:.3f} s, NDlib {their_seconds:.1f} s")
    for name, own in (("elsewhen", curve), ("NDlib", their_curve)):
        print(f"{name:>8}, every fifth day: {' '.join(f'{value:.4f}' for value in own[::5])}")
    return their_seconds / seconds, float(np.abs(curve - their_curve).max())


def compare(folder: Path) -> None:
    print(f"SIR, 100,000 members, {DAYS} days")
    ratio, gap = beside_ndlib(epidemic(folder / "sir", 100_000), "sir", 5, SIR)
    against("NDlib / elsewhen", ratio, at_least=100)
    against("Widest gap between the mean curves, in % of the members", 100 * gap, at_most=1)

    print(f"\nFriedkin–Johnsen, 100,000 members, {DAYS} days")
    beside = folder / "opinion/data/scenarios"
    opinions = np.random.default_rng(1).random(100_000).round(4)
    write_text(beside / "members.csv", "id,opinion\n" + "".join(f"{i},{x}\n" for i, x in enumerate(opinions)))
    np.save(beside / "opinions.npy", opinions)
    talk = {"kind": "friedkin_johnsen", "initial": {"column": "opinion"}, "stubbornness": 0.2}
    path = write_world(folder / "opinion", 100_000, 10, talk | {"gives": {"curve": "spread"}}, members="members.csv")
    ratio, gap = beside_ndlib(path, "friedkin_johnsen", 1, {"stubbornness": 0.2})
    print(f"NDlib / elsewhen: {ratio:.0f}. Widest gap in the spread of opinion: {gap:.1e}")


def grow(folder: Path) -> None:
    print("\nSIR on more members and more ties")
    for size, degree in ((100_000, 10), (300_000, 10), (1_000_000, 5), (1_000_000, 10), (1_000_000, 20)):
        matrix, _, seconds = ours(epidemic(folder / "grow", size, degree))
        ties = matrix.nnz // 2
        print(
            f"{size:>9,} members, {ties:>10,} ties: {seconds:.2f} s a trajectory, {seconds / ties * 1e9:.0f} ns a tie"
        )
    with scratch() as (project, _):
        epidemic(project, 1_000_000)
        taken = timed(project, "elsewhen", "run", "--set", "models={rules: {builtin: rules}}")
    print(
        f"elsewhen run on a million members, with three arms of {SAMPLES} samples and the truth: {taken.seconds:.0f} s"
    )
    against("Peak resident memory in MB", taken.peak_mb, at_most=2000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare(Path(name))
        grow(Path(name))
