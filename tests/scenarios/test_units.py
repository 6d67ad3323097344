import pytest

from elsewhen.scenarios.units import in_unit


@pytest.mark.parametrize(
    ("written", "unit", "expected"),
    [
        ("20 %", "fraction", 0.2),
        ("２０％", "fraction", 0.2),
        ("12,000", "people/day", 12000),
        ("1e-3", "fraction", 0.001),
        ("−0.5", "", -0.5),
        ("500 people/hour", "people/day", 12000),
        ("14 posts/week", "posts/day", 2),
        ("$4.50", "USD", 4.5),
        ("18k USD/day", "USD/day", 18000),
        ("1.2万 人", "people", 12000),
        ("90 minutes", "hours", 1.5),
        ("68 °F", "°C", 20),
        ("3 percentage points", "fraction", 0.03),
    ],
)
def test_a_number_is_converted_to_the_declared_unit(written, unit, expected):
    assert in_unit(written, unit) == pytest.approx(expected)


def test_a_difference_of_temperatures_has_no_offset():
    assert in_unit("9 °F", "°C", difference=True) == pytest.approx(5)


@pytest.mark.parametrize(
    ("written", "unit", "message"),
    [
        ("5 EUR", "USD", "cannot be converted to USD"),
        ("12 km", "people/day", "cannot be converted"),
        ("3 cars", "people", "cannot be converted"),
        ("0,5", "fraction", "Write decimals with a point"),
        (float("nan"), "", "finite"),
        (float("inf"), "", "finite"),
        (True, "", "expected a number"),
        ("many", "", "expected a number"),
    ],
)
def test_what_has_no_meaning_in_the_unit_is_refused(written, unit, message):
    with pytest.raises(ValueError, match=message):
        in_unit(written, unit)
