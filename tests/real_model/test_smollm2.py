"""A real, small language model on loopback. Its scores are printed as they are: nothing here asserts their quality."""

import socket
import subprocess
import time
from contextlib import suppress

import httpx
import pytest

from tests.project import EXAMPLES, ROOT

pytestmark = pytest.mark.real_model

CONTEXT = 4096


@pytest.fixture(scope="module")
def smollm2():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # On a CPU build of llama.cpp, one thread and an f32 cache without flash attention are much the quickest.
    flags = f"--alias smollm2 --host 127.0.0.1 --port {port} -c {CONTEXT} -np 1 -t 1 -fa off -ctk f32 -ctv f32"
    words = [ROOT / ".model/llama/bin/llama-server", "-m", ROOT / ".model/smollm2.gguf", *flags.split()]
    with (ROOT / ".model/server.log").open("wb") as log, subprocess.Popen(words, stdout=log, stderr=log) as server:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                        break
                time.sleep(0.2)
            assert server.poll() is None, "the server did not start: see .model/server.log"
            yield {
                "model": "openai/smollm2",
                "api_base": f"http://127.0.0.1:{port}/v1",
                "max_tokens": 800,
                "context_tokens": CONTEXT,
            }
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("scenario", "engine", "arm", "calls_each"),
    [
        (EXAMPLES / "night_market.yaml", "llm", "cancel_market", 1),
        (ROOT / "data/scenarios/worlds/rumour_labels.yaml", "hybrid", "no_labels", 3),
    ],
    ids=["llm", "hybrid"],
)
def test_a_real_model_plays_a_world(project, smollm2, scenario, engine, arm, calls_each):
    project.configure(
        suites={"worlds": {"samples": 3, "arms": ["placebo", arm]}},
        normalize={"scenarios": [str(scenario)]},
        models={"smollm2": smollm2 | {"engine": engine}},
        baseline={"min_stability": 0},
        runtime={"concurrency": 1, "timeout_s": 600},
    )
    results = project.run()
    print(project.cli("run").stdout, results.anomalies.group_by("kind").len())
    run = project.json("run.json")
    assert 9 <= run["calls"] <= 9 * calls_each
    assert run["output_tokens"] > 10 * run["calls"]
    assert results["trajectories"].filter(model="smollm2").n_unique("arm") == 3
    assert results.metrics["worlds"]["smollm2"]["realism"] is not None
