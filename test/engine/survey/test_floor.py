"""Rule 9 for surveys: counted people stay where they were counted, and no total or interval falls below them."""

import numpy as np
import pytest
from osgeo import ogr

from hearth.plugin.engine.geometry.geodesy import WGS84, reference_system
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.planning.cells import tally_land
from hearth.plugin.engine.report.population import of_estimate
from hearth.test.builders import UTM, box, census_of, columns, run_estimate, write_grid, zones_of


@pytest.fixture
def grid(tmp_path):
    return write_grid(tmp_path / "grid.tif", np.full((2, 8), 100))


def query(result, *wkts):
    totals = PopulationGrid(result.population).people_in(zones_of(*wkts))
    return np.array([totals.people, totals.low, totals.high]).T


def test_a_camp_whose_every_part_was_surveyed_has_exactly_its_count(tmp_path):
    random = np.random.RandomState(0)
    grid = write_grid(tmp_path / "grid.tif", random.uniform(50, 400, (2, 40)))
    counts = random.randint(20, 200, 20)
    parts = columns(20, 2, 2)
    result, people = run_estimate(grid, census_of([box(0, 0, 40, 2)], [None]), survey=census_of(parts, counts))
    assert result.allocation.total() == pytest.approx([counts.sum()] * 3)
    assert people.reshape(2, 20, 2).sum((0, 2)) == pytest.approx(counts)
    assert query(result, *parts) == pytest.approx(np.repeat(counts[:, None], 3, 1), rel=1e-5)
    summary = of_estimate(result, None)
    assert summary.headline == f"{counts.sum():,} people"
    assert summary.verdict[0][1] == f"{counts.sum():,} people were counted, in 20 surveyed areas."
    assert summary.sheets["Zones"]["Basis"].tolist() == ["counted"]


def test_surveyed_people_stay_in_their_area_and_the_rest_is_estimated(grid):
    survey = census_of([box(0, 0, 1, 2), box(1, 0, 2, 2)], [100, 20])
    result, people = run_estimate(grid, census_of([box(0, 0, 8, 2)], [None]), survey=survey)
    assert people.sum(0) == pytest.approx([100, 20, *[60] * 6])
    total, low, high = result.allocation.total()
    assert total == pytest.approx(480)
    assert 120 < low < total < high
    assert query(result, box(0, 0, 8, 2))[0] == pytest.approx([total, low, high])
    assert query(result, box(-1, -1, 9, 3))[0] == pytest.approx([total, low, high], rel=1e-5)
    assert query(result, box(0, 0, 2.5, 2))[0, 1] > 120


def test_plans_keep_the_floor(grid):
    survey = census_of([box(0, 0, 2, 2)], [300])
    result, _ = run_estimate(grid, census_of([box(0, 0, 8, 2)], [None]), survey=survey)
    totals = tally_land(PopulationGrid(result.population), lambda cells: 1 * (cells.x % 3600 >= 2), 2).totals()
    assert [totals.low[0], totals.high[0]] == pytest.approx([300, 300])
    assert totals.low[1] < totals.people[1] == pytest.approx(900)


def test_the_interval_closes_in_as_the_survey_covers_more(grid):
    counts = [50, 70, 60, 40, 80, 60, 55, 65]
    widths = []
    for areas in (1, 3, 5, 7, 8):
        survey = census_of(columns(areas, 1, 2), counts[:areas])
        _, low, high = run_estimate(grid, census_of([box(0, 0, 8, 2)], [None]), survey=survey)[0].allocation.total()
        assert low >= sum(counts[:areas])
        widths.append(high - low)
    assert (np.diff(widths) < 0).all()
    assert widths[-1] == 0


def test_an_area_across_a_boundary_is_exact_only_as_a_whole(grid):
    result, _ = run_estimate(grid, census_of(columns(2, 4, 2), [None] * 2), survey=census_of([box(0, 0, 8, 2)], [80]))
    low, high = result.allocation.bounds
    assert result.allocation.people == pytest.approx([40, 40])
    assert (low < 39).all() and (high > 41).all() and (high < 80).all()
    assert result.allocation.total() == pytest.approx([80] * 3)


def test_a_counted_zone_keeps_its_count_around_a_surveyed_area(grid):
    result, people = run_estimate(grid, census_of([box(0, 0, 8, 2)], [100]), survey=census_of([box(0, 0, 1, 2)], [65]))
    assert people.sum(0) == pytest.approx([65, *[5] * 7])
    assert query(result, box(0, 0, 8, 2), box(0, 0, 1, 2)) == pytest.approx(np.array([[100] * 3, [65] * 3]))


def test_a_covered_zone_whose_count_is_higher_shares_the_difference_among_the_areas(grid):
    survey = census_of(columns(2, 4, 2), [30, 50])
    _, people = run_estimate(grid, census_of([box(0, 0, 8, 2)], [160]), survey=survey)
    assert [people[:, :4].sum(), people[:, 4:].sum()] == pytest.approx([60, 100])


def test_a_count_that_the_survey_has_passed_is_set_aside(grid):
    result, people = run_estimate(grid, census_of([box(0, 0, 8, 2)], [100]), survey=census_of([box(0, 0, 4, 2)], [130]))
    assert people.sum() == pytest.approx(260)
    assert result.allocation.total()[1] > 130
    assert any("more people in 'zone 0'" in note for note in of_estimate(result, None).notes)


@pytest.mark.parametrize("margin", [-0.02, 0.3])
def test_an_outline_that_was_drawn_twice_still_gives_the_count(grid, margin):
    surveyed = box(0.5 - margin, 0.5 - margin, 7.5 + margin, 1.5 + margin)
    result, _ = run_estimate(grid, census_of([box(0.5, 0.5, 7.5, 1.5)], [None]), survey=census_of([surveyed], [77]))
    assert result.allocation.total() == pytest.approx([77] * 3)


def test_people_counted_beyond_the_zones_stay_out(grid):
    result, _ = run_estimate(grid, census_of([box(0, 0, 2, 2)], [None]), survey=census_of([box(0, 0, 8, 2)], [80]))
    assert result.allocation.total()[0] == pytest.approx(20)


def test_ground_under_two_areas_counts_once(grid):
    survey = census_of([box(0, 0, 6, 2), box(4, 0, 8, 2), box(0, 0, 6, 2)], [60, 40, 60])
    _, people = run_estimate(grid, census_of([box(0, 0, 8, 2)], [None]), survey=survey)
    assert people.sum(0) == pytest.approx([10] * 8)


def test_a_count_on_unseen_land_is_kept(tmp_path):
    grid = write_grid(tmp_path / "grid.tif", [100, 100, 0, 0], seen=[1, 1, 0, 0])
    survey = census_of([box(0, 0, 1, 1), box(3, 0, 4, 1)], [10, 33])
    result, people = run_estimate(grid, census_of(columns(2, 2), [None] * 2), survey=survey)
    assert people[0] == pytest.approx([10, 10, 0, 33])
    assert result.allocation.people == pytest.approx([20, 33])


def test_an_unseen_sliver_of_an_area_gets_nobody(tmp_path):
    grid = write_grid(tmp_path / "grid.tif", [100, 100, 0], seen=[1, 1, 0])
    _, people = run_estimate(grid, census_of([box(0, 0, 3, 1)], [None]), survey=census_of([box(1, 0, 2.001, 1)], [50]))
    assert people[0, 1:].tolist() == [50, 0]


def test_a_coastal_buffer_takes_none_of_a_surveyed_areas_people(tmp_path):
    grid = write_grid(tmp_path / "grid.tif", [100, 100, 100])
    survey = census_of([box(1, 0, 2, 1)], [10])
    result, people = run_estimate(grid, census_of([box(0, 0, 2, 1)], [None]), survey=survey, buffer_m=40)
    assert people.sum() == pytest.approx(30)
    assert query(result, box(1, 0, 2, 1))[0] == pytest.approx([10] * 3)


def test_the_survey_may_be_in_another_reference_system(grid):
    def projected(wkt):
        shape = ogr.CreateGeometryFromWkt(wkt, reference_system(WGS84))
        shape.TransformTo(reference_system(UTM))
        return shape.ExportToWkt()

    survey = census_of(columns(2), [30, 50])
    survey = type(survey)(zones_of(*map(projected, columns(2, 4, 2)), crs=UTM), survey.counts)
    result, _ = run_estimate(grid, census_of([box(0, 0, 8, 2)], [None]), survey=survey)
    assert result.allocation.total() == pytest.approx([80] * 3)


def test_counted_dwellings_stay_whole(grid):
    census = census_of([box(0, 0, 8, 2)], [100], dwellings=np.array([25.0]))
    result, _ = run_estimate(grid, census, survey=census_of([box(0, 0, 1, 2)], [40]))
    totals = PopulationGrid(result.population).people_in(zones_of(box(0, 0, 1, 2), box(1, 0, 8, 2)))
    assert totals.dwellings == pytest.approx([10, 15])
    assert result.allocation.dwellings == pytest.approx([25])
