"""A project that makes a given number of calls: copies of the night market, each with its own prompt."""

from pathlib import Path
from typing import Any

from benchmarks.measure import ROOT
from elsewhen.files.atomic import write_json
from elsewhen.files.documents import read_documents

ARMS, SAMPLES, CONCURRENCY = 4, 10, 64


def write_project(folder: Path, calls: int, subject: dict[str, Any]) -> Path:
    scenario = read_documents(ROOT / "examples/night_market.yaml")[0].data
    scenario["interventions"].append({"id": "later_market", "set": {"market.day": 20}})
    for i in range(calls // (ARMS * SAMPLES)):
        own = {"scenario_id": f"town_{i}", "story": f"This is town {i}. {scenario['story']}", "start": None}
        write_json(folder / f"data/scenarios/town_{i}.json", scenario | own)
    params = {
        "suites": {"worlds": {"samples": SAMPLES}},
        "models": {"mock": subject},
        "baseline": {"min_stability": 0},
        "runtime": {"concurrency": CONCURRENCY, "cache": "cache"},
    }
    write_json(folder / "params.yaml", params)
    return folder
