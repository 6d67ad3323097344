"""The mechanisms on populations, against what is proved or published about them."""

import numpy as np
import pytest

from elsewhen.suites.worlds.society.networks import matrix_of
from tests.suites.worlds.bench import world
from tests.suites.worlds.society.town import HALVES, run, town

EDGES = [[0, 1, 1], [1, 2, 2], [2, 3, 1], [3, 0, 0.5], [0, 2, 1], [3, 4, 3]]
OPINIONS = np.array([0.9, 0.1, 0.4, 0.0, 0.7])
STUBBORNNESS = np.array([0.5, 0.1, 0.0, 0.3, 0.2])


@pytest.mark.parametrize(("r0", "final_size"), [(1.5, 0.5828), (2, 0.7968), (3, 0.9405)])
@pytest.mark.parametrize(
    ("kind", "network"),
    [({"kind": "sir"}, "complete"), ({"kind": "seir", "latent_days": 2}, {"type": "random", "degree": 12})],
)
def test_an_epidemic_ends_at_the_size_that_solves_kermack_and_mckendricks_equation(kind, network, r0, final_size):
    epidemic = kind | {
        "initial": "0.1%",
        "r0": r0,
        "infectious_days": 3,
        "gives": {"ever": "ever_infected", "ill": "infectious"},
    }
    ended = run(town({"size": 40_000, "network": network}, epidemic, days=[400]), each=12)
    assert ended["ever"].mean() == pytest.approx(final_size, abs=0.007)
    assert not ended["ill"].any()


def test_cases_pass_through_their_stages_at_the_stated_rates():
    """In a pair, the second is infected on day 1 for sure. Both stages then end with a fixed chance each day."""
    gives = {"first": "north.infectious", "latent": "south.exposed", "new": "new"}
    gives |= {name: name for name in ("susceptible", "exposed", "infectious", "recovered")}
    seir = {
        "kind": "seir",
        "initial": {"north": 1, "south": 0},
        "transmission": 1,
        "latent_days": 4,
        "infectious_days": 2,
    }
    paths = run(
        town({"size": 2, "network": "complete", "groups": HALVES}, seir | {"gives": gives}, days=[0, 1, 2, 3]),
        each=20_000,
    )
    assert paths["first"].mean(axis=1) == pytest.approx([1, 0.5, 0.25, 0.125], abs=0.01)
    assert paths["latent"].mean(axis=1) == pytest.approx([0, 1, 0.75, 0.5625], abs=0.01)
    assert paths["new"].mean(axis=1).tolist() == [0, 0.5, 0, 0]
    assert (paths["susceptible"] + paths["exposed"] + paths["infectious"] + paths["recovered"] == 1).all()


def five(mechanism, directed=False):
    members = [{"id": i, "group": f"g{i}", "opinion": OPINIONS[i], "stubborn": STUBBORNNESS[i]} for i in range(5)]
    gives = {f"x{i}": f"g{i}.mean" for i in range(5)}
    population = {"members": members, "edges": EDGES, "directed": directed}
    ended = run(town(population, mechanism | {"initial": {"column": "opinion"}, "gives": gives}, days=[400]))
    weights = np.zeros((5, 5))
    for source, target, weight in EDGES:
        weights[target, source] = weight
    return np.array([ended[name].item() for name in gives]), weights if directed else weights + weights.T


def test_degroot_ends_at_the_mean_of_the_opinions_weighted_by_ties():
    ended, weights = five({"kind": "degroot", "openness": 0.5})
    assert ended == pytest.approx([np.average(OPINIONS, weights=weights.sum(axis=1))] * 5, abs=1e-5)


@pytest.mark.parametrize("directed", [False, True])
def test_friedkin_johnsen_ends_at_its_fixed_point(directed):
    ended, weights = five({"kind": "friedkin_johnsen", "stubbornness": {"column": "stubborn"}}, directed)
    influence = (1 - STUBBORNNESS)[:, None] * weights / weights.sum(axis=1, keepdims=True)
    assert ended == pytest.approx(np.linalg.solve(np.eye(5) - influence, STUBBORNNESS * OPINIONS), abs=1e-5)


@pytest.mark.parametrize("confidence", [0.5, 0.2, 0.15, 0.1])
def test_bounded_confidence_leaves_about_one_cluster_for_twice_the_confidence(confidence):
    talk = {"kind": "bounded_confidence", "initial": {"between": [0, 1]}, "confidence": confidence}
    ended = run(
        town({"size": 1000, "network": "complete"}, talk | {"gives": {"camps": "clusters"}}, days=[300]), each=20
    )
    assert ended["camps"].mean() == pytest.approx(1 / (2 * confidence), rel=0.2)


def test_granovetters_riot_of_100_is_a_riot_of_1_when_one_threshold_rises():
    groups = [{"id": "instigator", "size": 1}, {"id": "second", "size": 1, "needs": 1 / 99}, {"id": "crowd"}]
    thresholds = {"instigator": 0, "second": "second.needs", "crowd": {"between": [2 / 99, 1]}}
    riot = {"kind": "threshold", "threshold": thresholds, "gives": {"rioters": "adopted"}}
    population = {"size": 100, "network": "complete", "groups": groups}
    scenario = town(population, riot, days=[1, 40, 120], change={"set": {"second.needs": 2 / 99}})
    scenario["outputs"]["variables"]["rioters"]["unit"] = "people"
    assert run(scenario)["rioters"].ravel() == pytest.approx([1, 40, 100])
    assert run(scenario, "change")["rioters"].ravel() == pytest.approx([1, 1, 1])


def test_a_cascade_gives_each_tie_one_chance():
    """Along a line, it gets k steps with a chance of p to the k."""
    cascade = {"kind": "cascade", "initial": {"north": 1}, "chance": "60%", "gives": {"others": "south.adopted"}}
    line = {"size": 4, "groups": [{"id": "north", "size": 1}, {"id": "south"}], "edges": [[0, 1], [1, 2], [2, 3]]}
    others = 3 * run(town(line, cascade, days=[1, 2, 20]), each=20_000)["others"].mean(axis=1)
    assert others == pytest.approx([0.6, 0.6 + 0.36, 0.6 + 0.36 + 0.216], abs=0.02)


def network(size=3000, groups=(), **settings):
    mechanism = {"kind": "cascade", "chance": 0, "gives": {"x": "adopted"}}
    case = world(town({"size": size, "groups": list(groups), "network": {"degree": 10} | settings}, mechanism))
    return matrix_of(case.mechanisms[0].population.network)


@pytest.mark.parametrize("kind", ["random", "small_world", "scale_free"])
def test_a_network_has_the_stated_ties_within_and_between_its_groups(kind):
    ties = network(groups=[{"id": "north", "size": 1000}, {"id": "south"}], type=kind, within="80%")
    assert (ties != ties.T).nnz == 0
    assert not ties.diagonal().any()
    assert ties.sum() / 3000 == pytest.approx(10, rel=0.02)
    assert 2 * ties[:1000, 1000:].sum() / ties.sum() == pytest.approx(0.2, abs=0.01)


def test_each_type_of_network_has_its_known_shape():
    def clustering(ties):
        degrees = ties.sum(axis=1)
        return (ties @ ties).multiply(ties).sum() / (degrees @ (degrees - 1))

    assert network(type="random").sum(axis=1).var() == pytest.approx(10, rel=0.1)  # Poisson
    ring = 3 * (10 - 2) / (4 * (10 - 1))  # Barrat and Weigt's formula, which rewiring lowers by (1 − p)³.
    assert clustering(network(type="small_world", rewire=0)) == pytest.approx(ring)
    assert clustering(network(type="small_world", rewire=0.2)) == pytest.approx(ring * 0.8**3, rel=0.07)
    degrees = network(100_000, type="scale_free").sum(axis=1)
    assert (degrees > 40).sum() / (degrees > 80).sum() == pytest.approx(4, rel=0.25)  # A tail of 1/k².
