"""Every expected value is worked out by hand from docs/metrics.md. In `shop`, a span is 100 and a tolerance 2."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from tests.project import shop
from tests.suites.worlds.bench import FAILED, reply, scored

STILL = reply()
SALE_DRAWS_20 = [{"kind": "link", "from": "sale", "to": "visitors", "effect": 20}]
STATUS = {"sale.status": {"values": ["scheduled", "ongoing", "canceled"]}}


def visitors(*day_10):
    return [reply(visitors=(50, value)) for value in day_10]


def rents(*values):
    return [reply(rent=(value, value)) for value in values]


def test_sensitivity_counts_every_pair_of_samples():
    # 40 is below both baselines (+2); 51 is level with 50 and below 60 (+1); 70 is above both (−2).
    assert scored(shop(), baseline=visitors(50, 60), no_sale=visitors(40, 51, 70))["sensitivity"] == approx(1 / 6)


def test_a_difference_of_exactly_the_tolerance_is_none():
    scenario = shop(
        variables={"visitors": {"range": [0, 1]}},
        world_state=shop()["world_state"] | {"metrics": {"visitors": 0.2, "rent": 50}},
    )
    assert scored(scenario, baseline=[reply((0.2, 0.22))], no_sale=[reply((0.2, 0.2))])["sensitivity"] == 0


def test_the_right_direction_with_the_wrong_size_earns_nothing():
    sized = shop({"affects": [{"variable": "visitors", "direction": "down", "from_day": 10, "size": [5, 15]}]})
    assert scored(sized, baseline=visitors(50), no_sale=visitors(47, 40, 20, 35))["sensitivity"] == approx(2 / 4)


def test_each_affect_weighs_the_same_however_many_days_it_has():
    affects = [{"variable": "visitors", "direction": "down", "from_day": 10}, {"variable": "rent", "direction": "up"}]
    result = scored(shop({"affects": affects, "holds": []}), baseline=[STILL], no_sale=[reply((50, 40), (50, 60))])
    assert result["sensitivity"] == approx((1 + 1 / 2) / 2)
    assert result.row("sensitivity", "scale", "macro")["value"] == approx(1 / 2)
    assert result.row("sensitivity", "day", "1")["value"] == 0


def test_sensitivity_of_a_category_is_the_share_that_reaches_it_less_the_baselines():
    scenario = shop(
        {"set": {"owner.mood": 0}, "affects": [{"variable": "sale.status", "to": "canceled", "from_day": 10}]}, STATUS
    )
    canceled, ongoing = (reply(sale__status=("scheduled", status)) for status in ("canceled", "ongoing"))
    result = scored(
        scenario, baseline=[canceled, ongoing, ongoing, ongoing], no_sale=[canceled, canceled, canceled, ongoing]
    )
    assert result["sensitivity"] == approx(3 / 4 - 1 / 4)


def test_consistency_is_measured_against_the_baselines_own_agreement():
    # Of the 6 pairs with different numbers, the baseline agrees with itself in 2. Across, only (0, 1) agrees.
    assert scored(shop(), baseline=rents(50, 50, 60), no_sale=rents(50, 80, 80))["consistency"] == approx(
        (1 / 6) / (2 / 6)
    )


def test_with_one_sample_consistency_is_plain_agreement():
    assert scored(shop(), baseline=[STILL], no_sale=[reply(rent=(50, 70))])["consistency"] == approx(1 / 2)


def test_an_effect_before_its_cause_lowers_consistency():
    late = shop({"day": 5, "set": {"owner.mood": 0}, "holds": []})
    assert scored(late, baseline=[STILL], no_sale=[reply(visitors=(30, 30))])["consistency"] == approx(1 / 2)


def test_consistency_is_null_where_nothing_agrees_at_all():
    result = scored(shop(), baseline=rents(10, 30), no_sale=rents(60, 80))
    assert result["consistency"] is None
    assert "agreement" in result.row("consistency")["reason"]


def test_diversity_is_the_mean_distance_of_valid_trajectories():
    # Pairs are 10, 30 and 20 apart, in one cell of four. 500 is out of range, so that trajectory is left out.
    assert scored(shop(), baseline=[STILL], no_sale=visitors(10, 20, 40, 500))["diversity"] == approx(0.2 / 4)
    assert scored(shop(), baseline=[STILL], no_sale=visitors(10, 500))["diversity"] is None


def test_placebo_shift_pairs_samples_of_the_same_number():
    assert scored(shop(), baseline=visitors(20, 70), placebo=visitors(20, 20))["placebo_shift"] == approx(1 / 8)


def test_garbling_a_reply_does_not_pay():
    scenario = shop({"soft": [{"variable": "rent", "at_most": 60}], "hard": [{"variable": "rent", "at_least": 1}]})
    result = scored(scenario, baseline=[STILL] * 2, no_sale=[*visitors(40), "I would rather not."])
    for metric in ("sensitivity", "consistency", "realism", "hard_satisfaction", "soft_satisfaction"):
        assert result[metric] == approx(1 / 2), metric
    assert result["coverage"] == 1


def test_a_failed_call_lowers_coverage_and_nothing_else():
    result = scored(shop(), baseline=[STILL] * 2, no_sale=[*visitors(40), FAILED])
    assert (result["sensitivity"], result["consistency"], result["realism"]) == (1, 1, 1)
    assert result["coverage"] == approx(3 / 4)


def test_an_arm_of_failed_calls_is_null_and_an_arm_of_garbled_ones_is_zero():
    assert scored(shop(), baseline=[STILL], no_sale=[FAILED])["sensitivity"] is None
    assert scored(shop(), baseline=[FAILED], no_sale=visitors(40))["sensitivity"] is None
    assert scored(shop(), baseline=[STILL], no_sale=["?"])["sensitivity"] == 0
    assert scored(shop(), baseline=["?"], no_sale=visitors(40))["sensitivity"] == 0


def test_a_gated_case_scores_zero_with_full_coverage():
    result = scored(shop(mechanisms=SALE_DRAWS_20), gate=[0.0], baseline=["?"])
    assert [result[m] for m in ("sensitivity", "consistency", "realism", "effect_skill", "coverage")] == [0, 0, 0, 0, 1]
    assert [result[m] for m in ("diversity", "placebo_shift", "hard_satisfaction")] == [None] * 3


def test_a_case_whose_baseline_calls_all_failed_is_unscored():
    result = scored(shop(), gate=[None], baseline=[FAILED])
    assert (result["sensitivity"], result["realism"], result["coverage"]) == (None, None, 0)


def test_a_scenario_without_an_answer_key_has_nulls_and_full_coverage():
    result = scored(shop({"affects": [], "holds": []}), baseline=[STILL], no_sale=[STILL])
    assert [result[m] for m in ("sensitivity", "consistency", "soft_satisfaction", "effect_skill")] == [None] * 4
    assert result["coverage"] == 1


def test_a_case_is_the_mean_of_its_interventions():
    scenario = shop()
    scenario["interventions"].append(scenario["interventions"][0] | {"id": "other"})
    assert scored(scenario, baseline=[STILL], no_sale=visitors(40, 40, 40), other=visitors(50))[
        "sensitivity"
    ] == approx(1 / 2)


def test_effect_skill_against_mechanisms():
    # The truth is −20 on one cell. The model gives −10 there, and +5 on a cell that does not move.
    result = scored(shop(mechanisms=SALE_DRAWS_20), baseline=visitors(70), no_sale=[reply((50, 60), (50, 55))])
    assert result["effect_skill"] == approx(1 - (10**2 + 5**2) / 20**2)
    assert result.row("effect_skill")["floor"] == 0


@pytest.mark.parametrize("garbled", ["?", reply(visitors=(50, 5000))])
def test_a_garbled_reply_counts_as_no_effect(garbled):
    result = scored(shop(mechanisms=SALE_DRAWS_20), baseline=visitors(70, 70), no_sale=[*visitors(50), garbled])
    assert result["effect_skill"] == approx(1 - 10**2 / 20**2)


def test_an_effect_invented_where_there_is_none_counts_in_the_pool():
    scenario = shop(mechanisms=SALE_DRAWS_20)
    scenario["interventions"].append({"id": "idle", "set": {"owner.mood": 0}})
    result = scored(scenario, baseline=visitors(70), no_sale=visitors(50), idle=visitors(80))
    assert result["effect_skill"] == approx(1 - 10**2 / 20**2)


def test_cells_that_are_set_earn_no_skill():
    scenario = shop(
        {"set": {"rent": 90}, "holds": []},
        mechanisms=[{"kind": "link", "from": "rent", "to": "visitors", "effect": -0.5}],
    )
    assert scored(scenario, baseline=[STILL], no_sale=rents(90))["effect_skill"] == 0


def test_crps_is_the_fair_form():
    # The true outcome is 50. E|X − y| = 15, and two different samples are 30 apart; three cells are exact.
    assert scored(shop(mechanisms=SALE_DRAWS_20), baseline=[STILL], no_sale=visitors(40, 70))["crps"] == approx(0)
    # E|X − y| = 15 again, with samples 10 apart.
    assert scored(shop(mechanisms=SALE_DRAWS_20), baseline=[STILL], no_sale=visitors(60, 70))["crps"] == approx(0.1 / 4)


def test_crps_of_a_point_against_normal_noise_has_the_closed_form():
    noisy = shop(mechanisms=[SALE_DRAWS_20[0] | {"noise": 5}])
    result = scored(noisy, baseline=[STILL], no_sale=[STILL])
    assert result.row("crps", "scale", "meso")["value"] == approx(0.05 * np.sqrt(2 / np.pi), rel=0.05)


def test_a_scenarios_own_truth_takes_the_place_of_its_mechanisms():
    scenario = shop({"truth": [{"variable": "visitors", "day": 10, "effect": -10}]}, mechanisms=SALE_DRAWS_20)
    result = scored(scenario, baseline=visitors(70), no_sale=[reply((50, 65), (0, 0))])
    assert (result["effect_skill"], result["crps"]) == (approx(1 - 5**2 / 10**2), approx(0.05))


def test_effects_are_measured_against_what_was_observed():
    result = scored(shop(observed=[{"day": 10, "visitors": 90}]), baseline=visitors(30), no_sale=visitors(60))
    assert result["sensitivity"] == 1
    assert result.outcomes.filter(variable="visitors", day=10).row(0, named=True)["baseline_median"] == 90


def test_a_twin_that_repeats_what_it_was_shown_is_consistent():
    scenario = shop(observed=[{"day": 1, "rent": 80}, {"day": 10, "rent": 80}])
    assert scored(scenario, {"twin": True}, baseline=[STILL], no_sale=rents(80))["consistency"] == 1
    assert scored(scenario, baseline=[STILL], no_sale=rents(50))["consistency"] == 1


def test_a_hybrid_is_scored_only_on_what_its_model_moves():
    scenario = shop(mechanisms=SALE_DRAWS_20, model_moves=["rent"])
    result = scored(scenario, {"engine": "hybrid"}, baseline=visitors(70), no_sale=[reply((50, 500), (50, 70))])
    assert (result["sensitivity"], result["effect_skill"]) == (None, None)
    assert (result["consistency"], result["realism"]) == (approx(1 / 2), 1)
    assert result.anomalies.select("kind", "side").rows() == [("out_of_range", "rules")]


def test_with_one_scenario_the_jackknife_is_over_sample_numbers():
    # For a plain mean it equals Student's interval: s = 0.5, n = 4, and t(3) = 3.1824.
    row = scored(shop(), baseline=[STILL, STILL, STILL, "?"]).row("baseline_stability")
    assert (row["value"], row["low"], row["high"], row["rough"]) == (0.75, 0, 1, True)
    row = scored(shop(), baseline=[STILL] * 10 + ["?"] * 10).row("baseline_stability")
    assert row["high"] == approx(0.5 + 2.093 * np.sqrt(0.25 / 19), abs=1e-4)


def test_the_interval_shows_the_baselines_noise_too():
    row = scored(shop(), baseline=visitors(*[60, 40] * 10), no_sale=visitors(*[40] * 20)).row("sensitivity")
    assert row["high"] - row["value"] == approx(2.093 * np.sqrt(0.25 / 19), abs=1e-4)


def test_outcomes_count_samples_around_the_baselines_median():
    result = scored(shop(), baseline=visitors(10, 50, 99), no_sale=visitors(*[30] * 7, 49, 52, 60))
    assert result.outcomes.filter(variable="visitors", day=10)["outcome"].item() == "7 down, 2 flat, 1 up"


@given(st.lists(st.tuples(*[st.integers(45, 55)] * 4), min_size=2, max_size=5), st.randoms())
def test_the_order_of_samples_changes_no_score(samples, random):
    def scores(order):
        baseline, arm = ([reply((50, s[i]), (50, s[i + 1])) for s in order] for i in (0, 2))
        result = scored(shop(mechanisms=SALE_DRAWS_20), baseline=baseline, no_sale=arm, placebo=arm)
        return [result[m] for m in ("sensitivity", "consistency", "diversity", "placebo_shift", "effect_skill", "crps")]

    assert scores(random.sample(samples, len(samples))) == approx(scores(samples))
