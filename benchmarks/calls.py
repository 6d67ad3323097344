"""Calls a second, whole command, beside Inspect on the same endpoint and prompts."""

import sys
from pathlib import Path

import numpy as np

from benchmarks.measure import PEER_SCRIPTS, PEERS, Taken, against, scratch, timed
from benchmarks.workload import ARMS, CONCURRENCY, SAMPLES, write_project
from elsewhen.files.atomic import write_json
from tests.endpoint import Endpoint

CALLS = 4000


def ours(folder: Path, latency: float) -> Taken:
    with Endpoint(latency) as endpoint:
        taken = timed(write_project(folder, CALLS, endpoint.subject()), "elsewhen", "run")
        again = timed(folder, "elsewhen", "run", "--out", "again")
    assert endpoint.count == CALLS, endpoint.count
    print(f"elsewhen: {_rate(taken)}; all replayed: {again.seconds:.0f} s")
    if latency:
        started, ended, limit = np.sort(endpoint.started), np.sort(endpoint.ended), CONCURRENCY / latency
        last = CALLS // ARMS - 1  # Of the baseline stage, which ends before the sample stage starts.
        whole = ended[-1] - started[0]
        flowing = whole - (started[last + 1] - ended[last])
        against("Share of the limit while calls flow", CALLS / flowing / limit, at_least=0.85)
        against("Share of the limit from first call to last", CALLS / whole / limit, at_least=0.75)
    prompts = {tuple(message["content"] for message in seen.body["messages"]) for seen in endpoint.seen}
    write_json(folder / "prompts.json", {"prompts": sorted(prompts), "schema": endpoint.seen[0].schema})
    return taken


def inspect(folder: Path, latency: float) -> Taken:
    with Endpoint(latency, keep=False) as endpoint:
        taken = timed(
            PEER_SCRIPTS,
            *(PEERS / "inspect", "eval", "inspect_calls.py", "--model", "openai-api/mock/mock"),
            *("--epochs", SAMPLES, "--max-connections", CONCURRENCY, "--display", "none", "--log-dir", folder / "logs"),
            MOCK_BASE_URL=f"{endpoint.root}/v1",
            MOCK_API_KEY="none",
            PROMPTS=str(folder / "prompts.json"),
            XDG_DATA_HOME=str(folder / "inspect"),
        )
    assert endpoint.count == CALLS, (endpoint.count, taken.output)
    print(f"Inspect: {_rate(taken)}")
    return taken


def _rate(taken: Taken) -> str:
    return f"{taken.seconds:.0f} s, {CALLS / taken.seconds:.0f} calls/s, {taken.peak_mb:.0f} MB"


def main() -> None:
    with scratch() as (folder, _):
        for latency, target in ((0.5, 3), (0.0, 4)):
            print(f"\n{CALLS:,} calls, {latency} s latency, concurrency {CONCURRENCY}")
            project = folder / str(latency)
            own = ours(project, latency)
            if "--alone" not in sys.argv:
                against("elsewhen / Inspect", inspect(project, latency).seconds / own.seconds, at_least=target)


if __name__ == "__main__":
    main()
