import pytest
from pytest import approx

from hearth.plugin.engine.census.reading import Dates, read_census
from hearth.plugin.engine.runtime.errors import CensusError
from hearth.test.builders import columns, zones_of

ZONES = zones_of(*columns(3))


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (Dates(2020, 2022, growth_percent=10), [484, 121, 60.5]),
        (Dates(2020, 2021, growth_percent=2, growth_field="rate"), [420, 99, 51]),
        (Dates(2020, 2025, other_censuses="2010=p10"), [800, 100, 50 * 2.5**0.5]),
        (Dates(2020, 2005, other_censuses="2010=p10, 2000=p00"), [50, 100, 50 * (125 * 200) ** 0.5 / 500]),
    ],
)
def test_counts_reach_the_target_year(dates, expected):
    fields = {"pop": [400, 100, 50], "p10": [100, 100, None], "p00": [25, 100, 7], "rate": ["5%", -1, None]}
    assert read_census(ZONES, fields, "pop", dates=dates).people == approx(expected)


@pytest.mark.parametrize("dates", [Dates(2020, 2025), Dates(None, 2025, 2), Dates(2020, 2025, other_censuses="p10")])
def test_half_given_dates_are_refused(dates):
    with pytest.raises(CensusError, match="year"):
        read_census(ZONES, {"pop": [1, 2, 3]}, "pop", dates=dates)
