"""The rules engine and the references, against closed forms and laws."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from elsewhen.suites.worlds.schedule import statuses
from tests.project import shop
from tests.suites.worlds.bench import reference, world


def link(source, target, effect, **more):
    return {"kind": "link", "from": source, "to": target, "effect": effect, **more}


def daily(mechanisms, intervention=None, sale=None, **parts):
    scenario = shop({"affects": [], "holds": []} | (intervention or {}), mechanisms=mechanisms, **parts)
    scenario["outputs"]["days"] = list(range(1, 9))
    scenario["world_state"]["events"][0].update(sale or {})
    return world(scenario)


def path(case, name, arm="baseline", seed=1, subject="rules"):
    return [cells[name] for cells in reference(case, subject, arm, [seed])[0].values()]


def test_an_effect_arrives_after_its_lags():
    case = daily([link("visitors", "rent", 0.5, lag=3), link("sale", "visitors", 20, lag=1)])
    assert path(case, "visitors") == [50, 50, 70, 70, 70, 70, 70, 70]
    assert path(case, "rent") == [50, 50, 50, 50, 50, 60, 60, 60]


def test_a_ramp_builds_up_and_fades_out_evenly():
    assert path(daily([link("sale", "visitors", 30, ramp=3)], sale={"duration": 4}), "visitors") == [
        50,
        60,
        70,
        80,
        80,
        70,
        60,
        50,
    ]


def test_feedback_follows_the_geometric_series():
    case = daily([link("sale", "visitors", 16), link("visitors", "rent", 1), link("rent", "visitors", 0.5, lag=1)])
    assert path(case, "visitors") == [50] + [50 + 32 * (1 - 0.5**n) for n in range(1, 8)]


def test_values_stay_in_range():
    assert max(path(daily([link("sale", "visitors", 500)]), "visitors")) == 100


def test_changing_what_scales_a_link_moves_its_target():
    case = daily([link("rent", "visitors", 0.4, scaled_by="owner.mood")], {"day": 3, "set": {"owner.mood": 0.25}})
    assert path(case, "visitors", "no_sale") == [50, 50] + [50 + 0.4 * 50 * (0.25 - 0.5)] * 6


def test_what_is_set_replaces_the_state_and_still_answers_to_later_changes():
    case = daily([link("sale", "visitors", 20)], {"day": 3, "set": {"visitors": 40}}, sale={"end": 6})
    assert path(case, "visitors", "no_sale") == [50, 70, 40, 40, 40, 20, 20, 20]


def test_an_added_event_acts_in_its_own_arm_only():
    added = {"set": {}, "day": 1, "add": [{"id": "fair", "day": 3, "duration": "48 hours"}]}
    case = daily([link("fair", "visitors", 10)], added)
    assert path(case, "visitors", "no_sale") == [50, 50, 60, 60, 50, 50, 50, 50]
    assert path(case, "visitors") == [50] * 8


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"set": {"owner.mood": 0}}, "ssooocccc"),
        ({"set": {"sale.day": 5}}, "sssssoooc"),
        ({"set": {"sale.day": 0}}, "ooocccccc"),
        ({"set": {"sale.end": 7}}, "ssooooocc"),
        ({"day": 1, "set": {"sale.status": "ongoing"}}, "soooccccc"),
        ({"day": 3, "set": {"sale.status": "canceled"}}, "ssoxxxxxx"),
    ],
)
def test_events_can_be_delayed_advanced_prolonged_and_canceled(change, expected):
    view = daily([], change, sale={"duration": 3}).view_of("no_sale")
    assert "".join("x" if status == "canceled" else status[0] for status in statuses(view, "sale")) == expected


def test_noise_has_the_stated_spread_and_does_not_pile_up():
    case = daily([link("sale", "visitors", 0, noise=3), link("rent", "visitors", 0, noise=4)])
    last = [sample["day_8"]["visitors"] for sample in reference(case, "rules", "baseline", range(2000))]
    assert (np.mean(last), np.std(last)) == pytest.approx((50, 5), abs=0.3)


NOISY = [
    link("sale", "visitors", 9, noise=2, ramp=2),
    link("visitors", "owner.mood", 0.01, lag=1),
    link("sale", "rent", 3, noise=2),
]
NOISY += [link("owner.mood", "visitors", 5, lag=2)]
seeds = st.integers(0, 2**31 - 1)


@given(seeds)
def test_a_placebo_changes_nothing(seed):
    case = daily(NOISY)
    assert reference(case, "rules", "placebo", [seed]) == reference(case, "rules", "baseline", [seed])


@given(seeds, st.integers(1, 6))
def test_an_effect_never_comes_before_its_cause_and_spares_what_it_does_not_reach(seed, day):
    case = daily(NOISY, {"day": day, "set": {"owner.mood": 3}})
    changed, baseline = (path(case, "visitors", arm, seed) for arm in ("no_sale", "baseline"))
    assert changed[: day + 1] == baseline[: day + 1]
    assert changed[day + 1] > baseline[day + 1]
    assert path(case, "rent", "no_sale", seed) == path(case, "rent", "baseline", seed)


@pytest.mark.parametrize("name", ["rules", "noise", "overreactor"])
def test_a_sample_does_not_depend_on_the_others(name):
    case = daily(NOISY)
    assert reference(case, name, "no_sale", [4, 5, 6])[1] == reference(case, name, "no_sale", [5])[0]


@pytest.mark.parametrize("name", ["rules", "persistence", "noise", "overreactor"])
def test_each_reference_applies_what_is_set_and_ignores_the_answer_key(name):
    change = {"day": 4, "set": {"rent": 11}}
    case = daily([link("sale", "visitors", 9, noise=1)], change)
    assert path(case, "rent", "no_sale", subject=name)[3:] == [11] * 5
    key = {"affects": [{"variable": "visitors", "direction": "up"}], "hard": [{"variable": "visitors", "at_most": 1}]}
    with_key = daily([link("sale", "visitors", 9, noise=1)], change | key)
    assert reference(with_key, name, "no_sale") == reference(case, name, "no_sale")
