import polars as pl
import pytest

from benchmarks.correction import coverage
from elsewhen.stats.agreement import cohen_kappa, coincidences, krippendorff_alpha


def test_the_corrected_interval_covers_the_truth_about_95_times_in_100_where_the_judges_own_does_not():
    ours, uncorrected = coverage(0.4, scenarios=300, labels=150, rounds=1000)
    assert 0.93 <= ours <= 0.975
    assert uncorrected < 0.5


def test_kappa_is_as_worked_by_hand():
    table = pl.DataFrame({"first": ["y", "y", "n", "n"], "second": ["y", "n", "y", "n"], "n": [20, 5, 10, 15]})
    assert cohen_kappa(table) == pytest.approx((0.7 - 0.5) / 0.5)
    assert cohen_kappa(table.head(1)) is None


def test_alpha_is_that_of_krippendorffs_example_with_missing_values():
    raters = {"a": "123321412...", "b": "1233224125.3", "c": ".3332342251.", "d": "12332441251."}
    votes = [(unit, judge, value) for judge, row in raters.items() for unit, value in enumerate(row) if value != "."]
    table = pl.DataFrame(votes, schema=["unit", "judge", "verdict"], orient="row")
    assert krippendorff_alpha(coincidences(table, ["unit"])) == pytest.approx(0.743, abs=0.0005)
