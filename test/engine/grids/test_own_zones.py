"""Rule 8 of docs/method.md: a later query gives what the run gave."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from osgeo import gdal, ogr
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84, reference_system
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.test.builders import CELLS, UTM, box, census_of, polygon, run_estimate, write_grid, write_raster, zones_of


def estimated(folder, built, census, seen=1, **options):
    result, _ = run_estimate(write_grid(folder / "grid.tif", built, seen=seen), census, **options)
    return result, PopulationGrid(folder / "people.tif")


def redrawn(wkts):
    """The same land with other vertices, so that it is not recognised as the grid's own zones."""
    shapes = [ogr.CreateGeometryFromWkt(wkt) for wkt in wkts]
    for shape in shapes:
        shape.Segmentize(shape.Boundary().Length() / 23)
    return zones_of(*(shape.ExportToWkt() for shape in shapes))


def wedges(random, count, radii):
    """Triangles that all meet near (6, 6), with their outer corners at these distances."""
    angles = 2 * np.pi * (np.arange(count) + 0.45 * random.rand(count)) / count
    middle = 6 + random.rand(2)
    rim = middle + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    return [polygon([middle, a, b]) for a, b in zip(rim, np.roll(rim, 1, axis=0))]


def test_a_zone_of_nine_gets_nine_beside_a_tower_block(tmp_path):
    wkts = [box(0, 0, 0.2, 1), box(0.2, 0, 0.7, 1), box(0.7, 0, 1, 0.5), box(0.7, 0.5, 1, 1)]
    _, grid = estimated(tmp_path, [400], census_of(wkts, [9, 200, 6, 0]))
    for asked in (zones_of(*wkts), redrawn(wkts)):
        totals = grid.people_in(asked)
        assert np.array([totals.people, totals.low, totals.high]) == approx(np.tile([9, 200, 6, 0], (3, 1)), abs=0.02)
    assert grid.people_in(zones_of(box(0.1, 0, 0.45, 1))).people == approx([9 / 2 + 200 / 2], rel=1e-4)


def test_a_lone_zone_keeps_its_edges_and_the_land_beside_it_has_no_estimate(tmp_path):
    _, grid = estimated(tmp_path, np.full((3, 3), 100), census_of([box(0.5, 0.5, 2.5, 2.5)], [40]))
    totals = grid.people_in(redrawn([box(0.5, 0.5, 2.5, 2.5), box(0, 0, 0.5, 3), box(0, 0, 1.5, 3)]))
    assert totals.people == approx([40, 0, 20], abs=1e-3)
    assert totals.covered == approx([1, 0, 2 / 4.5], abs=1e-4)


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_zones_get_their_own_figures_and_any_partition_gets_the_total(tmp_path, seed):
    random = np.random.RandomState(seed)
    seen = random.choice([0, 0.3, 1], (13, 13), p=[0.1, 0.1, 0.8])
    seen[5:8, 5:8] = 1
    built = random.exponential(100, seen.shape) * seen * (random.rand(*seen.shape) < 0.7)
    count = random.randint(4, 25)
    wkts = wedges(random, count, np.exp(random.uniform(-1, 1.7, count)))
    counts = np.where(random.rand(count) < 0.2, np.nan, random.randint(0, 500, count))
    census = census_of(wkts, counts, groups={"under_5": counts * random.rand(count)})
    result, grid = estimated(tmp_path, built, census, seen)
    allocation = result.allocation

    def figures(totals):
        return np.array([totals.people, totals.dwellings, totals.evenly, totals.groups["under_5"]])

    each, whole = grid.people_in_all(census.zones)
    under_5 = allocation.people * allocation.table.group_shares["under_5"]
    expected = np.nan_to_num([allocation.people, allocation.dwellings, allocation.unplaced, under_5])
    assert figures(each) == approx(expected, rel=1e-6, abs=1e-5)
    assert np.array([each.low, each.high]) == approx(np.nan_to_num(allocation.bounds), rel=1e-6, abs=1e-5)
    assert (*whole.people, *whole.low, *whole.high) == approx(allocation.total())
    assert figures(grid.people_in(redrawn(wkts))) == approx(expected, abs=0.1)
    partition = zones_of(*wedges(random, 17, np.full(17, 30)))
    assert figures(grid.people_in(partition)).sum(1) == approx(expected.sum(1), rel=1e-5, abs=1e-4)


def test_zones_over_many_tiles_and_in_another_crs_get_their_counts(tmp_path):
    ridge = [(0, 0.3), (400.6, 290.2), (1100.4, 20.9)]
    wkts = [polygon([*ridge, (1100.4, -5), (0, -5)]), polygon([*ridge, (1100.4, 299.5), (0, 299.5)])]
    built = np.random.RandomState(0).exponential(50, (300, 1101))
    _, grid = estimated(tmp_path, built, census_of(wkts, [1000, 900_000]))
    shapes = [ogr.CreateGeometryFromWkt(wkt, reference_system(WGS84)) for wkt in wkts]
    for shape in shapes:
        shape.Segmentize(0.001)
        shape.TransformTo(reference_system(UTM))
    moved = zones_of(*(shape.ExportToWkt() for shape in shapes), crs=UTM)
    assert grid.people_in(moved).people == approx([1000, 900_000], abs=0.1)


def test_zones_that_share_a_sliver_get_their_counts(tmp_path):
    census = census_of([box(0, 0, 2.1, 1), box(2, 0, 4, 1)], [10, 500])
    _, grid = estimated(tmp_path, [100] * 4, census)
    each, whole = grid.people_in_all(census.zones)
    assert (*each.people, *whole.people) == approx((10, 500, 510))


def test_a_zone_keeps_the_people_of_its_coastal_buffer_and_they_count_once(tmp_path):
    land, sea = box(0, 0, 2, 1), box(2, 0, 5, 1)
    _, grid = estimated(tmp_path, [100, 0, 0, 100], census_of([land], [10]), buffer_m=100)
    assert grid.people_in(zones_of(land)).people == approx([10])
    assert grid.people_in(zones_of(land, sea)).people == approx([10, 0])
    assert grid.people_in(zones_of(box(0, 0, 3.5, 1), box(3.5, 0, 5, 1))).people == approx([7.5, 2.5])


def test_small_polygons_that_overlap_count_once(tmp_path):
    _, grid = estimated(tmp_path, [100], census_of([box(0, 0, 0.3, 1)], [12]))
    each, whole = grid.people_in_all(zones_of(box(0, 0, 0.2, 1), box(0.1, 0, 0.3, 1)))
    assert (*each.people, *whole.people) == approx((8, 8, 12), rel=1e-4)


def test_scores_against_a_reference_lose_nobody_at_the_edges(tmp_path):
    reference = census_of([box(0.5, 0, 1.5, 1), box(1.5, 0, 2.5, 1)], [20, 20])
    result, _ = estimated(tmp_path, [100] * 3, census_of([box(0.5, 0, 2.5, 1)], [40]), reference=reference)
    assert result.comparison.estimate == approx([20, 20])


@pytest.mark.parametrize("built", [[100, 100, 300], [100, 0, 0]])
def test_counted_dwellings_survive_in_a_zone_with_no_people(tmp_path, built):
    wkts = [box(0, 0, 1, 1), box(1, 0, 3, 1)]
    result, grid = estimated(tmp_path, built, census_of(wkts, [12, 0], dwellings=np.array([3.0, 40.0])))
    assert result.allocation.dwellings == approx([3, 40])
    assert grid.people_in(redrawn(wkts)).dwellings == approx([3, 40])


def test_a_grid_with_no_boundaries_spreads_each_cell_evenly(tmp_path):
    """As 0.2.0 wrote them: zones of 20 and 24 people that meet in the middle cell."""
    bands = {
        "people": [10, 18, 16],
        "dwellings": [1, 2, 2],
        "people_spread_evenly": [0, 0, 0],
        "share_estimated": [1, 1, 1],
        "zone": [1, 1, 2],
        "second_zone": [0, 2, 0],
        "second_zone_people": [0, 8, 0],
    }
    errors = {"low": -0.5, "high": 0.5, "typical_people": 20, "exponent": 0, "zones": 0}
    table = {"people": [20, 24], "counted": [True, True], "group_shares": {"under_5": [0.5, 0.25]}, "given": []}
    path = write_raster(tmp_path / "old.tif", np.float32([*bands.values()])[:, None], CELLS, WGS84, names=bands)
    gdal.Open(str(path), gdal.GA_Update).SetMetadataItem("TABLE", json.dumps({**table, "errors": errors}), "HEARTH")
    totals = PopulationGrid(path).people_in(zones_of(box(0, 0, 1.5, 1), box(0, 0, 3, 1)))
    assert np.ravel([totals.people, totals.dwellings, totals.groups["under_5"]]) == approx([19, 44, 2, 5, 8.5, 16])
    assert totals.low[0] < 19 < totals.high[0]
    assert (totals.low[1], totals.high[1]) == approx((44, 44))
