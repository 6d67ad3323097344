"""NDlib's side: its models on the edges and opinions in a folder. Prints each trajectory and its seconds as JSON."""

import json
import sys
import time
from pathlib import Path

import networkx as nx
import numpy as np
from ndlib.models.epidemics import SIRModel
from ndlib.models.ModelConfig import Configuration
from ndlib.models.opinions import FJModel

folder, kind, settings = Path(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
graph = nx.empty_graph(settings["size"])
graph.add_edges_from(np.load(folder / "edges.npy").tolist())
curves, seconds = [], []
for seed in range(settings["trajectories"]):
    configuration = Configuration()
    if kind == "sir":
        model = SIRModel(graph, seed=seed)
        configuration.add_model_parameter("beta", settings["transmission"])
        configuration.add_model_parameter("gamma", 1 / settings["infectious_days"])
        configuration.add_model_parameter("fraction_infected", settings["initial"])
        model.set_initial_status(configuration)
    else:
        model = FJModel(graph)
        for node in graph:
            configuration.add_node_configuration("stubbornness", node, settings["stubbornness"])
        model.set_initial_status(configuration)
        model.status = dict(enumerate(np.load(folder / "opinions.npy").tolist()))
        model.initial_status = dict(model.status)
    curve, taken = [], 0.0
    for _ in range(settings["days"] + 1):
        started = time.perf_counter()
        counts = model.iteration(node_status=False)["node_count"]
        taken += time.perf_counter() - started
        curve.append(counts[1] / settings["size"] if kind == "sir" else float(np.std(list(model.status.values()))))
    curves.append(curve)
    seconds.append(taken)
print(json.dumps({"curves": curves, "seconds": seconds}))
