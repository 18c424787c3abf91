"""Building grids from what others have mapped."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from hearth.plugin.engine.buildings.footprints import grid_from_footprints
from hearth.plugin.engine.buildings.rasters import Settlement, Units, grid_from_settlement
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.report.population import zone_notes
from hearth.plugin.engine.runtime.errors import GridError, ZoneError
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
    write_raster,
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


def from_raster(folder, values, size_m=100, units=Units.FOUND, name="a.tif", **more):
    path = write_raster(folder / name, [values], (3e6, size_m, 0, 1e6, 0, -size_m), "ESRI:54009", **more)
    grid_from_settlement(Settlement(Image(ImageSource(str(path), name)), units), None, folder / "grid.tif")
    return read_grid(folder / "grid.tif"), BuildingGrid(folder / "grid.tif").measures_roofs


SHARES = np.pad(np.random.RandomState(0).randint(0, 60, (8, 8)), 2) / 100


@pytest.mark.parametrize(
    ("values", "more"),
    [
        (SHARES.astype(np.float32), {}),
        ((SHARES * 100).round().astype(np.uint8), {}),
        ((SHARES * 1e4).round().astype(np.uint16), {"nodata": 65535}),
        ((SHARES * 100).round().astype(np.uint8), {"size_m": 10, "name": "GHS_BUILT_S_E2018.tif"}),
    ],
    ids=["share", "percent", "m²", "m² of 10 m pixels"],
)
def test_fractional_rasters_keep_their_roof_area(tmp_path, values, more):
    bands, measures_roofs = from_raster(tmp_path, values, **more)
    assert bands["built_m2"].sum() == approx(SHARES.sum() * more.get("size_m", 100) ** 2, rel=0.04)
    assert measures_roofs and np.isnan(bands["buildings"][bands["seen"] > 0]).all()


@pytest.mark.parametrize(("settled", "nodata"), [(1, None), (255, None), (255, 0)])
def test_a_mask_is_settled_land_and_its_zeros_are_seen(tmp_path, settled, nodata):
    bands, measures_roofs = from_raster(tmp_path, (SHARES > 0).astype(np.uint8) * settled, nodata=nodata)
    assert bands["built_m2"].sum() == approx((SHARES > 0).sum() * 1e4, rel=0.03)
    assert (bands["seen"].sum() * CELL_M2, measures_roofs) == (approx(144e4, rel=0.1), False)


def test_classes_are_not_taken_for_percent(tmp_path):
    with pytest.raises(GridError, match="could be classes"):
        from_raster(tmp_path, np.array([[10, 50], [30, 80]], np.uint8))


def test_a_large_grid_has_overviews_of_means(tmp_path):
    gridded(tmp_path, [box(4, 0, 8, 2)], size=(2000, 8))
    grid = gdal.Open(str(tmp_path / "grid.tif"))
    assert grid.GetRasterBand(1).GetOverview(0).ReadAsArray(0, 0, 3, 1)[0] == approx([0, CELL_M2 / 2, 0], rel=1e-3)
