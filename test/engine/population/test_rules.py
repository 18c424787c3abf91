"""Rules 1 to 3 of docs/method.md."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr
from pytest import approx

from hearth.plugin.engine.population.settings import Method
from hearth.plugin.engine.report.population import of_estimate
from hearth.plugin.engine.runtime.errors import GridError, ZoneError
from hearth.test.builders import (
    CELL,
    CELL_M2,
    box,
    census_of,
    columns,
    polygon,
    read,
    run_estimate,
    write_grid,
    zones_of,
)


@pytest.fixture
def grid(tmp_path):
    return lambda *bands, **more: write_grid(tmp_path / "grid.tif", *bands, **more)


@pytest.mark.parametrize(
    ("method", "expected"),
    [(Method.BUILT_AREA, [19.9, 59.7, 0, 0.398]), (Method.EQUAL_SHARES, [39.999, 39.999, 0, 0])],
)
def test_a_count_is_spread_over_its_buildings(grid, method, expected):
    _, people = run_estimate(grid([100, 300, 0, 2]), census_of([box(0, 0, 4, 1)], [79.998]), method=method)
    assert people[0] == approx(expected)


def test_density_is_people_per_square_kilometre(grid, tmp_path):
    run_estimate(grid([100, 0]), census_of([box(0, 0, 2, 1)], [19]))
    assert read(tmp_path / "density.tif")[0] == approx([19e6 / CELL_M2, 0], rel=1e-4)


def test_a_zone_without_a_count_gets_the_rate_of_the_others_and_zero_is_a_count(grid):
    result, people = run_estimate(grid([100, 200, 100, 200]), census_of(columns(4), [10, 30, 0, None]))
    assert people[0] == approx([10, 30, 0, 20])
    low, high = result.allocation.bounds
    assert list(low[:3]) == list(high[:3]) == [10, 30, 0]
    assert low[3] < 20 < high[3]


def test_with_no_counts_people_per_dwelling_applies_and_is_shown(grid):
    result, people = run_estimate(grid([100, 300]), census_of(columns(2), [None] * 2), people_per_dwelling=4)
    assert people[0] == approx([8, 24])
    assert np.array(result.allocation.bounds) == approx(np.array([[4, 12], [16, 48]]))
    assert "assumes 4 people per dwelling" in of_estimate(result, None).html()


def test_a_camp_by_roof_area_and_share_inhabited(grid):
    _, people = run_estimate(grid([70]), census_of(columns(1), [None]), roof_m2_per_person=3.5, inhabited_share=0.5)
    assert people[0] == approx([10])


def test_small_roofs_are_not_dwellings(grid):
    under = {"buildings_under_5m2": [2, 0], "buildings_under_10m2": [3, 1]}
    path, census = grid([62.5, 7], [4, 1], **under), census_of(columns(2), [None] * 2)
    assert run_estimate(path, census, smallest_dwelling_m2=0, people_per_dwelling=5)[1][0] == approx([20, 5])
    assert run_estimate(path, census, smallest_dwelling_m2=10, people_per_dwelling=5)[1][0] == approx([5, 0])


def test_a_grid_that_cannot_count_uses_the_area_per_dwelling(grid):
    result, people = run_estimate(grid([120], np.nan), census_of(columns(1), [None]), m2_per_dwelling=40)
    assert people[0] == approx([15])
    assert "assumed 40 m² each" in of_estimate(result, None).html()


def test_counted_dwellings_set_the_household_size(grid, tmp_path):
    census = census_of(columns(2), [12, None], dwellings=np.array([3, np.nan]))
    result, _ = run_estimate(grid([100, 200]), census)
    assert result.allocation.dwellings == approx([3, 6])
    assert read(tmp_path / "people.tif", 2)[0] == approx([3, 6])


def test_counted_dwellings_correct_the_buildings_when_people_were_not_counted(grid):
    result, people = run_estimate(grid([100, 200]), census_of(columns(2), [None] * 2, dwellings=np.array([3, np.nan])))
    assert (*result.allocation.dwellings, *people[0]) == approx((3, 6, 15, 30))


def test_a_survey_teaches_zones_that_have_no_count(grid):
    survey = census_of([box(3, 0, 4, 1)], [30])
    _, people = run_estimate(grid([100, 300, 0, 200]), census_of(columns(2), [None] * 2), survey=survey)
    assert people[0] == approx([15, 45])


def test_zones_smaller_than_a_cell_and_split_cells_keep_their_people(grid):
    zones = [box(0, 0, 1.5, 1), box(1.5, 0, 2, 1), box(2.1, 0.1, 2.101, 0.101)]
    _, people = run_estimate(grid([100, 200, 50]), census_of(zones, [40, 7, 3]))
    assert people[0] == approx([20, 27, 3])


def test_a_zone_with_no_building_is_spread_evenly_and_flagged(grid, tmp_path):
    result, people = run_estimate(grid([0, 0, 100]), census_of([box(0, 0, 2, 1), box(2, 0, 3, 1)], [10, 4]))
    assert people[0] == approx([5, 5, 4])
    assert read(tmp_path / "people.tif", 3)[0] == approx([5, 5, 0])
    assert "No building found: people spread evenly in 'zone 0'." in of_estimate(result, None).notes


def test_a_zone_at_least_half_seen_shares_by_area(grid):
    result, people = run_estimate(grid([100, 0, 0, 0], seen=[1, 1, 0, 0]), census_of([box(0, 0, 4, 1)], [100]))
    assert people[0] == approx([50, 0, 25, 25])
    assert result.allocation.zonal_sums.seen_share == approx([0.5])
    assert [ogr.CreateGeometryFromWkb(wkb).Area() / CELL**2 for wkb in result.unseen] == approx([2])


def test_a_village_gets_neither_its_districts_people_nor_their_density(grid):
    _, people = run_estimate(grid([200]), census_of([box(0, 0, 5, 1)], [1020]), people_per_dwelling=5)
    assert people[0] == approx([20, 250, 250, 250, 250])


def test_a_poorly_seen_zone_takes_the_better_seen_zones_rate_up_to_its_count(grid):
    path, zones = grid([100, 200]), [box(0, 0, 1, 1), box(1, 0, 4, 1)]
    assert run_estimate(path, census_of(zones, [30, 100]))[1][0] == approx([30, 60, 20, 20])
    assert run_estimate(path, census_of(zones, [30, 45]))[1][0] == approx([30, 45, 0, 0])


def test_a_zone_with_no_count_is_estimated_only_where_seen(grid, tmp_path):
    result, people = run_estimate(grid([100]), census_of(columns(2, width=2), [None] * 2), people_per_dwelling=5)
    assert people[0] == approx([10, 0, 0, 0])
    assert result.allocation.people == approx([10, np.nan], nan_ok=True)
    assert np.isnan(read(tmp_path / "density.tif")[0]).tolist() == [False, True, True, True]
    assert "for the seen part only in 'zone 0'" in of_estimate(result, None).html().replace("&#x27;", "'")


def test_imagery_clipped_to_a_zone_sees_all_of_it(grid):
    result, people = run_estimate(grid([100, 100], seen=[1, 0.5]), census_of([box(0, 0, 1.5, 1)], [10]))
    assert result.allocation.zonal_sums.seen_share == approx([1])
    assert people[0] == approx([5, 5])


def test_non_residential_land_gets_nobody_unless_a_zone_has_no_other(grid):
    census = census_of([box(0, 0, 2, 1), box(2, 0, 3, 1)], [10, 4])
    _, people = run_estimate(grid([100, 900, 500]), census, non_residential=zones_of(box(1, 0, 3, 1)))
    assert people[0] == approx([10, 0, 4])


def test_the_coastal_buffer_takes_only_land_outside_every_zone(grid):
    path, census = grid([100, 100, 0, 100, 0, 0, 100]), census_of(columns(2), [10, 10])
    assert run_estimate(path, census)[1][0] == approx([10, 10])
    _, people = run_estimate(path, census, buffer_m=100)
    assert people[people > 0] == approx([10, 5, 5])
    assert np.diff(np.nonzero(people)[1]).tolist() == [1, 2]


@pytest.mark.parametrize(
    ("wkts", "message"),
    [
        ([box(0, 0, 2, 1), box(0, 0, 2, 1)], "overlap or repeat: 'zone 0', 'zone 1'"),
        ([box(0, 0, 2, 1), ""], "'zone 1' has a count but no area"),
        (["POLYGON ((0 0, 60 0, 60 60, 0 0))", box(0, 0, 1, 1)], "5,000,000 km² at most"),
    ],
)
def test_zones_that_would_lose_or_invent_people_are_refused(grid, wkts, message):
    with pytest.raises(ZoneError, match=message):
        run_estimate(grid([100, 100]), census_of(wkts, [5, 5]))


def test_a_grid_of_another_place_is_refused(grid):
    with pytest.raises(GridError, match="does not cover any part of 'zones'"):
        run_estimate(grid([100]), census_of([box(50, 0, 51, 1)], [5]))


@given(st.integers(0, 10**6), st.sampled_from(Method), st.sampled_from([0, 100]))
def test_nobody_is_lost_or_invented(grid, seed, method, buffer_m):
    random = np.random.RandomState(seed)
    seen = random.choice([0, 0.3, 1], (12, 12), p=random.dirichlet([1, 1, 3]))
    seen[5:7, 5:7] = 1
    built = random.exponential(100, seen.shape) * seen * (random.rand(*seen.shape) < random.rand())
    count = random.randint(3, 30)
    angles = 2 * np.pi * (np.arange(count) + 0.45 * random.rand(count)) / count
    rim = 6 + 6j + np.exp(random.uniform(-3, 2.5, count) + 1j * angles)
    wedges = [polygon([(6, 6), (a.real, a.imag), (b.real, b.imag)]) for a, b in zip(rim, np.roll(rim, 1))]
    counts = np.where(random.rand(count) < 0.15, np.nan, random.randint(0, 5000, count) * (random.rand(count) < 0.9))

    census = census_of(wedges, counts, confirmed=True)  # drawn with no regard to the buildings
    result, people = run_estimate(grid(built, seen=seen), census, method=method, buffer_m=buffer_m)
    estimates, counted = result.allocation.people, ~np.isnan(counts)
    assert list(estimates[counted]) == list(counts[counted])
    assert people.min() >= 0
    assert people.sum() == approx(np.nansum(estimates), rel=1e-6)


def test_a_zone_over_many_tiles_keeps_its_people(grid):
    built = np.random.RandomState(0).exponential(50, (300, 1100))
    _, people = run_estimate(grid(built), census_of([polygon([(0, 0), (1200, 10), (700, 330)])], [1e6]))
    assert people.sum() == approx(1e6, rel=1e-7)
