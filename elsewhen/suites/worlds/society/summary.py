"""What a prompt says of a population: counts, and never the list of its ties."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, product

import numpy as np

from elsewhen.suites.worlds.society.networks import matrix_of
from elsewhen.suites.worlds.society.population import Population, Summary

MOST_GROUPS = 8
"""Of more groups, the ties between each two are not told."""


def summary_of(population: Population, groups: Sequence[str]) -> Summary:
    network, parts = population.network, population.parts
    sizes = {group: parts[group][1] - parts[group][0] for group in groups}
    agents: dict[str, dict[str, int]] = {name: {} for name in parts if name not in (population.id, *groups)}
    between = []
    mean = most = network.size - 1
    if network.type != "complete":
        matrix = matrix_of(network)

        def ties(source: str, target: str) -> int:
            (start, stop), (first, last) = parts[source], parts[target]
            sources = matrix.indices[matrix.indptr[first] : matrix.indptr[last]]
            count = np.count_nonzero((start <= sources) & (sources < stop))
            return int(count // 2 if source == target and not network.directed else count)

        mean, most = matrix.nnz / network.size, np.bincount(matrix.indices, minlength=1).max()
        if 1 < len(groups) <= MOST_GROUPS:
            pairs = product(groups, groups) if network.directed else combinations_with_replacement(groups, 2)
            between = [(source, target, ties(source, target)) for source, target in pairs]
        agents = {agent: {part: ties(agent, part) for part in groups or [population.id]} for agent in agents}
    return Summary(
        size=network.size,
        network=network.type,
        directed=network.directed,
        mean_ties=round(mean, 1),
        most_ties=int(most),
        groups=sizes,
        ties_between=tuple(between),
        agents=agents,
    )
