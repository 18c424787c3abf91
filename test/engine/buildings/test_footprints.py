"""Building grids from footprints that others have mapped."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.footprints import grid_from_footprints
from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.report.population import zone_notes
from hearth.plugin.engine.runtime.errors import ZoneError
from hearth.test.builders import (
    CELL_M2,
    box,
    census_of,
    columns,
    mapped,
    point,
    polygon,
    read_grid,
    run_estimate,
    zones_of,
)


def gridded(folder, *batch, size=(4, 1)):
    grid_from_footprints("osm", mapped(*batch), zones_of(box(0, 0, *size)), folder / "grid.tif")
    return read_grid(folder / "grid.tif")


def test_floors_and_types(tmp_path):
    footprints = [box(0.25, 0, 1.25, 0.5), box(2, 0, 2.5, 0.5), box(2.5, 0.5, 3, 1), box(8, 0, 9, 1)]
    bands = gridded(tmp_path, footprints, [np.nan, 3, 1, 1], ["House", "house", "garage", ""])
    assert bands["built_m2"][0] / CELL_M2 == approx([0.375, 0.125, 0.5, 0], rel=1e-4)
    assert bands["living_m2"][0] / CELL_M2 == approx([1.125, 0.375, 0.7625, 0], rel=2e-3)
    assert bands["buildings"].tolist() == [[1, 0, 2, 0]]


def test_points_courtyards_and_crossed_outlines(tmp_path):
    courtyard = polygon([(1, 0), (2, 0), (2, 1), (1, 1)], [(1.25, 0.25), (1.75, 0.25), (1.75, 0.75), (1.25, 0.75)])
    bands = gridded(tmp_path, [point(0.5, 0.5), courtyard, polygon([(2, 0), (3, 1), (3, 0), (2, 1)]), "POLYGON EMPTY"])
    assert bands["built_m2"][0] == approx([60, 0.75 * CELL_M2, 0.5 * CELL_M2, 0], rel=1e-4)
    assert bands["buildings"].tolist() == [[1, 1, 1, 0]]


def test_a_star_whose_edges_cross_is_not_counted_twice_in_its_middle(tmp_path):
    angles = np.arange(5) * 4 * np.pi / 5
    star = polygon(list(zip(0.5 + 0.5 * np.cos(angles), 0.5 + 0.5 * np.sin(angles))))
    # A five-pointed star of radius r covers 1.1226 r². Its edges' own sum is 1.469 r².
    assert gridded(tmp_path, [star])["built_m2"].sum() == approx(1.1226 * 0.25 * CELL_M2, rel=1e-3)


def test_footprints_of_another_place(tmp_path):
    with pytest.raises(ZoneError, match=r"No footprint of 'osm' \(near 0.000°N 30.025°E\)"):
        gridded(tmp_path, [box(90, 0, 91, 1)])


def test_a_counted_zone_with_too_few_roofs_is_unmapped(tmp_path):
    gridded(tmp_path, [box(0, 0, 1, 1), box(2, 0, 2.1, 0.1), box(4, 0, 5, 1)], size=(6, 1))
    result, people = run_estimate(tmp_path / "grid.tif", census_of(columns(3, 2), [30, 400, np.nan]))
    assert people[0] == approx([30, 0, 200, 200, 30, 0])
    assert result.allocation.zonal_sums.seen_share.tolist() == [1, 0, 1]
    assert "too few footprints" in zone_notes(result.allocation)[1]


def test_with_few_counts_people_follow_floors(tmp_path):
    gridded(tmp_path, [box(0, 0, 0.5, 0.5), box(1, 0, 1.5, 0.5)], [1, 4], size=(2, 1))
    assert run_estimate(tmp_path / "grid.tif", census_of([box(0, 0, 2, 1)], [50]))[1][0] == approx([10, 40], rel=1e-3)


def test_usual_floors_come_from_the_whole_layer(tmp_path):
    """Twelve batches of one house each, of which only one gives its floors."""
    batches = [mapped([box(x, 0, x + 0.5, 1)], [4 if x == 11 else np.nan], ["house"])[0] for x in range(12)]
    for order in (batches, batches[::-1]):
        grid_from_footprints("osm", order, zones_of(box(0, 0, 12, 1)), tmp_path / "grid.tif")
        assert read_grid(tmp_path / "grid.tif")["living_m2"][0] / CELL_M2 == approx([2] * 12, rel=2e-3)


def test_one_tower_does_not_give_its_floors_to_a_town(tmp_path):
    bands = gridded(tmp_path, [point(0.5, 0.5)] + [point(1.5, 0.5)] * 200, [20] + [np.nan] * 200, size=(2, 1))
    assert bands["living_m2"][0] == approx([20 * 60, 200 * 60], rel=2e-3)


def village(x, y, side=3):
    return [point(x + 2 * across + 0.5, y + 2 * down + 0.5) for across, down in np.ndindex(side, side)]


def seen_at(folder, points, *places):
    """With no mapped area, the share seen of the cells at these places."""
    grid_from_footprints("gps", mapped(points), None, folder / "grid.tif")
    grid = BuildingGrid(folder / "grid.tif")
    assert grid.read(grid.box)["buildings"].sum() == len(points)
    return [float(grid.read(Box(x, y, x + 1, y + 1).moved(30 * 3600, 0))["seen"][0, 0]) for x, y in places]


@pytest.mark.parametrize("strays", [[(1000, 1000)], [(100, 100)], [(1000, 0), (0, 1000), (1000, 1000), (1002, 1001)]])
def test_stray_points_make_only_their_own_cells_seen(tmp_path, strays):
    points = village(0, 0) + [point(x + 0.5, y + 0.5) for x, y in strays]
    assert seen_at(tmp_path, points, (1, 1), (50, 50), strays[0]) == [1, 0, 1]


def test_the_land_between_two_surveys_is_unseen_and_that_between_neighbours_is_seen(tmp_path):
    points = village(0, 0) + village(100, 0) + village(1000, 0)  # 3 km, then 28 km
    assert seen_at(tmp_path, points, (50, 2), (500, 2)) == [1, 0]


@pytest.mark.parametrize("side", [1, 3], ids=["homesteads", "villages"])
def test_wide_gaps_are_seen_where_they_are_usual(tmp_path, side):
    points = [place for x, y in np.ndindex(5, 5) for place in village(250 * x, 250 * y, side)]  # 8 km apart
    assert seen_at(tmp_path, points, (125, 125), (875, 375)) == [1, 1]


def test_the_corners_of_a_slanting_extract_are_unseen(tmp_path):
    points = [place for step in range(10) for place in village(30 * step, 30 * step)]
    assert seen_at(tmp_path, points, (45, 45), (200, 20)) == [1, 0]


def test_a_zone_keeps_its_land_beside_a_ring_that_encloses_nothing():
    square = box(0, 0, 1, 1).removeprefix("POLYGON ")
    zones = zones_of(f"MULTIPOLYGON ({square}, ((31 1, 31 1)))", "POLYGON ((31 1, 31 1))")
    assert zones.area_m2 == approx([CELL_M2, 0], rel=1e-4)


def test_a_large_grid_has_overviews_of_means(tmp_path):
    gridded(tmp_path, [box(4, 0, 8, 2)], size=(2000, 8))
    grid = gdal.Open(str(tmp_path / "grid.tif"))
    assert grid.GetRasterBand(1).GetOverview(0).ReadAsArray(0, 0, 3, 1)[0] == approx([0, CELL_M2 / 2, 0], rel=1e-3)
