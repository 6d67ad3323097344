"""What holds for every mechanism on a population, and how interventions reach one."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elsewhen.suites.worlds import simulation
from elsewhen.suites.worlds.scoring.truth import truth_draws
from elsewhen.suites.worlds.society import ties
from elsewhen.suites.worlds.society.kinds import kinds
from tests.suites.worlds.bench import play, reference, scored, world
from tests.suites.worlds.society.town import HALVES, run, town

_CASES = {"initial": {"north": "10%", "south": 0}, "transmission": 0.1, "infectious_days": 4}
_OPINIONS = {"initial": {"north": {"mean": 0.7, "sd": 0.1}, "south": {"between": [0.2, 0.5]}}}
INPUTS = {
    "sir": (_CASES, "ever_infected"),
    "seir": (_CASES | {"latent_days": 2}, "ever_infected"),
    "degroot": (_OPINIONS | {"openness": 0.3}, "mean"),
    "friedkin_johnsen": (_OPINIONS | {"stubbornness": 0.1}, "mean"),
    "bounded_confidence": (_OPINIONS | {"confidence": 0.6}, "mean"),
    "cascade": ({"initial": {"north": "10%"}, "chance": 0.25}, "adopted"),
    "threshold": ({"initial": {"north": "30%"}, "threshold": {"between": [0.05, 0.5]}, "pace": 0.5}, "adopted"),
}
every_kind = pytest.mark.parametrize("kind", kinds())
DAYS = range(1, 13)


def divided(kind, change=None, within=0.8, network=None, weight=1):
    inputs, measure = INPUTS[kind]
    gives = {"up": f"north.{measure}", "down": f"south.{measure}"}
    state = {
        "events": [{"id": "news", "reach": 0, "exposure": 0.9, "position": 0.3, "audience": "north"}],
        "relations": [
            {"id": "road", "source": "north", "target": "south", "weight": weight}
            | ({} if network else {"added_ties": 0})
        ],
    }
    population = {
        "size": 120,
        "groups": HALVES,
        "network": network or {"type": "random", "degree": 8, "within": within},
    }
    return town(
        population,
        {"kind": kind, **inputs, "messages": ["news"], "gives": gives},
        days=DAYS,
        change=change,
        state=state,
    )


def both(scenario, each=30):
    return run(scenario, each=each), run(scenario, "change", each=each)


@every_kind
@settings(max_examples=5)
@given(st.integers(0, 2**31 - 1))
def test_a_placebo_changes_nothing_and_a_sample_does_not_depend_on_the_others(kind, seed):
    case = world(divided(kind))
    assert reference(case, "rules", "placebo", [4, seed, 6])[1] == reference(case, "rules", "baseline", [seed])[0]


@every_kind
def test_a_message_acts_after_its_day_and_spares_exactly_those_whom_no_tie_reaches(kind):
    baseline, changed = both(divided(kind, {"day": 3, "set": {"news.reach": "100%"}}, within=1))
    assert (changed["up"][:3] == baseline["up"][:3]).all()
    assert (changed["down"] == baseline["down"]).all()
    sign = 1 if INPUTS[kind][1] == "adopted" else -1  # It wins over; or it protects, or argues for less.
    effect = sign * (changed["up"] - baseline["up"]).mean(axis=1)
    assert effect[3] > 0
    assert effect.max() > 0.05


@every_kind
@pytest.mark.parametrize("network", [None, "complete"])
def test_cut_ties_carry_nothing(kind, network):
    scenario = divided(kind, {"set": {"road.weight": 0, "news.reach": 1}}, network=network)
    baseline, changed = both(scenario)
    apart = run(divided(kind, network=network, weight=0), each=30)
    assert (changed["down"] == apart["down"]).all()
    assert baseline["down"][-1].mean() > changed["down"][-1].mean() + 0.02


@every_kind
def test_added_ties_carry_it_to_where_it_could_not_go(kind):
    baseline, changed = both(divided(kind, {"day": 1, "set": {"road.added_ties": 150}}, within=1))
    assert (changed["down"][0] == baseline["down"][0]).all()
    assert changed["down"][-1].mean() > baseline["down"][-1].mean() + 0.05


def told(event, change=None, days=(1, 2, 3, 4)):
    cascade = {"kind": "cascade", "chance": 0, "messages": ["news"], "gives": {"told": "adopted"}}
    events = [{"id": "news"} | event] if event else []
    return town({"size": 200, "network": "complete"}, cascade, days=days, change=change, state={"events": events})


def test_a_message_reaches_its_share_and_takes_hold_at_its_exposure_while_it_is_ongoing():
    share = run(told({"reach": "40%", "exposure": 0.5, "day": 1, "duration": 2}), each=2000)["told"].mean(axis=1)
    assert share == pytest.approx([0, 0.2, 0.3, 0.3], abs=0.003)
    wider = told({"reach": "40%", "exposure": 1}, {"day": 2, "set": {"news.reach": "55%"}})
    assert run(wider, "change")["told"].ravel().tolist() == [0.4, 0.4, 0.55, 0.55]


def test_a_message_may_exist_in_one_arm_only():
    baseline, changed = both(
        told(None, {"day": 2, "set": {}, "add": [{"id": "news", "reach": 0.25, "exposure": 1}]}), 1
    )
    assert (baseline["told"].ravel().tolist(), changed["told"].ravel().tolist()) == ([0] * 4, [0, 0, 0.25, 0.25])


def test_one_members_ties_can_be_cut():
    state = {"agents": [{"id": "hub"}], "relations": [{"id": "hers", "source": "hub", "target": "town", "weight": 1}]}
    cascade = {"kind": "cascade", "initial": {"hub": 1}, "chance": 1, "gives": {"told": "adopted"}}
    scenario = town(
        {"edges": [["Hub", "a"], ["hub", "b"], ["b", "c"]]}, cascade, change={"set": {"hers.weight": 0}}, state=state
    )
    assert [paths["told"].item() for paths in both(scenario, 1)] == [1, 0.25]


def feedback(**parts):
    """Half of the opinion's rise comes back as the message's position, and the message is all that is heard."""
    talk = {"kind": "degroot", "initial": 0, "openness": 0, "messages": ["news"], "gives": {"mood": "mean"}}
    link = {"kind": "link", "from": "mood", "to": "news.position", "effect": 0.5}
    state = {"events": [{"id": "news", "reach": 1, "exposure": 1, "position": 0.25}]}
    return town({"size": 10, "network": "complete"}, link, talk, days=[1, 2, 3], state=state, **parts)


def test_mechanisms_compose_in_a_loop():
    assert run(feedback())["mood"].ravel().tolist() == [0.25, 0.375, 0.4375]


def test_in_a_hybrid_the_population_answers_to_what_the_model_says():
    said = iter([0.75, 0.5, 0.125])
    answer = lambda request: json.dumps({f"day_{request.facts.days[0]}": {"news.position": next(said)}})  # noqa: E731
    reply, requests = play(world(feedback(model_moves=["news.position"])), "baseline", answer, engine="hybrid")
    assert [cells["mood"] for cells in json.loads(reply).values()] == [0.25, 0.75, 0.5]
    assert "Day 2: news.position = 0.5, mood = 0.75" in requests[-1].messages[1].text


def test_samples_that_are_run_in_batches_come_out_the_same(monkeypatch):
    whole = run(divided("seir"), seeds=range(5))
    monkeypatch.setattr(simulation, "MEMBERS_AT_ONCE", 250)
    assert (run(divided("seir"), seeds=range(5))["down"] == whole["down"]).all()


@pytest.mark.parametrize("kind", ["seir", "cascade", "threshold"])
def test_the_shortcut_for_large_networks_gives_the_same_course(kind, monkeypatch):
    scenario = divided(kind, {"day": 3, "set": {"road.weight": 0.25, "road.added_ties": 40}})
    plain = run(scenario, "change", each=8)
    monkeypatch.setattr(ties, "LARGE", 2)
    assert (run(scenario, "change", each=8)["down"] == plain["down"]).all()


@pytest.mark.parametrize("large", [2, 100])
def test_nothing_goes_against_a_directed_tie(large, monkeypatch):
    monkeypatch.setattr(ties, "LARGE", large)
    cascade = {
        "kind": "cascade",
        "initial": {"b": 1},
        "chance": 1,
        "gives": {"a_told": "a.adopted", "c_told": "c.adopted"},
    }
    agents = {"agents": [{"id": name} for name in "abc"]}
    paths = run(town({"edges": [["a", "b"], ["b", "c"]], "directed": True}, cascade, state=agents))
    assert (paths["a_told"].item(), paths["c_told"].item()) == (0, 1)


def test_the_truth_uses_other_draws_than_rules_and_fewer_only_for_a_large_population():
    scenario = divided("cascade", {"set": {"road.weight": 0}})
    case = world(scenario)
    replies = {
        arm: [json.dumps(own) for own in reference(case, "rules", arm, range(10))] for arm in ("baseline", "change")
    }
    assert 0.9 < scored(scenario, **replies)["effect_skill"] < 1
    assert (truth_draws(case).samples, min(truth_draws(case).seeds)) == (1000, 2**31)
    scenario = told({"reach": 0, "exposure": 0})
    scenario["world_state"]["populations"][0]["size"] = 200_000
    assert truth_draws(world(scenario)).samples == 100


def test_a_prompt_gets_the_summary_of_a_population_and_neither_its_ties_nor_its_mechanism():
    members = [["ada", "north"], ["zed", "south"], ["zoe", "south"]]
    sir = {"kind": "sir", "initial": 0.4, "transmission": 0.0731, "infectious_days": 3, "gives": {"ill": "infectious"}}
    scenario = town(
        {"members": members, "edges": [["ada", "zed"], ["zed", "zoe"]]}, sir, state={"agents": [{"id": "ada"}]}
    )
    [request] = play(world(scenario), "change", lambda request: "")[1]
    prompt = request.messages[1].text
    assert "town has 3 members (north 1, south 2). A member has 1.3 ties on average" in prompt
    assert "Ties: 0 within north, 1 between north and south, 1 within south." in prompt
    assert "ada is a member, with ties to 0 of north, 1 of south." in prompt
    assert not [word for word in ("zed", "0.0731", "sir") if word in prompt + request.facts.model_dump_json()]


def test_an_input_in_percent_and_a_count_of_members_are_converted():
    scenario = told({"reach": 40, "exposure": 1})
    scenario["outputs"]["variables"] = {
        "told": {"unit": "people", "range": [0, 200]},
        "news.reach": {"unit": "%", "range": [0, 100]},
    }
    assert np.ravel(run(scenario)["told"]) == pytest.approx([80] * 4)
