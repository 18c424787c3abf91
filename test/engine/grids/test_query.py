import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.engine.imagery.image import Image, ImageSource
from hearth.plugin.engine.population.mask import mask_polygons
from hearth.plugin.engine.runtime.errors import GridError, ZoneError
from hearth.plugin.engine.runtime.progress import silent
from hearth.test.builders import CELL, CELLS, box, census_of, polygon, run_estimate, write_grid, write_raster, zones_of


@pytest.fixture
def people(tmp_path):
    """10, 10 + 8 and 16 people in roofs, then 6 spread evenly, then 10.7 estimated."""
    zones = [box(0, 0, 1.5, 1), box(1.5, 0, 3, 1), box(3, 0, 4, 1), box(4, 0, 5, 1)]
    census = census_of(zones, [20, 24, 6, None], groups={"under_5": np.array([10, 6, 0, np.nan])})
    run_estimate(write_grid(tmp_path / "grid.tif", [50, 100, 100, 0, 60]), census)
    (tmp_path / "grid.tif").unlink()
    return PopulationGrid(tmp_path / "people.tif")


def test_whole_counted_zones_are_exact_with_their_groups(people):
    totals = people.people_in(zones_of(box(0, 0, 4, 1)))
    found = (totals.people, totals.low, totals.high, totals.dwellings, totals.evenly, totals.groups["under_5"])
    assert np.ravel(found) == approx([50, 50, 50, 5, 6, 16], abs=1e-3)


def test_part_of_a_counted_zone_stays_within_its_count(people):
    totals = people.people_in(zones_of(box(0, 0, 0.5, 1)))
    assert (totals.people[0], totals.groups["under_5"][0]) == approx((5, 2.5))
    assert 0 < totals.low[0] < 5 < totals.high[0] < 20


def test_an_estimated_zone_has_the_pooled_shares_and_the_rest_is_uncovered(people):
    totals = people.people_in(zones_of(box(4, 0, 6, 1), box(90, 0, 91, 1)))
    assert totals.people == approx([60 * 44 / 250, 0])
    assert totals.groups["under_5"] == approx(totals.people * 16 / 50)
    assert totals.covered == approx([0.5, 0])


def test_overlapping_areas_count_once_in_the_total(people):
    each, whole = people.people_in_all(zones_of(box(0, 0, 1.5, 1), box(0, 0, 1.5, 1)))
    assert (*each.people, *whole.people) == approx((20, 20, 20))


def test_a_mask_gets_exact_fractions(people, tmp_path):
    mask = np.array([[[1, 0, 9, 0, 0, 1, 1, 0]]], np.uint8)
    path = write_raster(tmp_path / "flood.tif", mask, (30, CELL / 4, 0, 0, 0, -CELL), WGS84, nodata=9)
    assert people.people_in(mask_polygons(Image(ImageSource(str(path), "flood")), silent)).people == approx([11.5])


def test_sums_agree_with_exactextract(tmp_path):
    from exactextract import exact_extract

    random = np.random.RandomState(0)
    path = write_raster(tmp_path / "other.tif", random.exponential(9, (1, 300, 1100)).astype(np.float32), CELLS, WGS84)
    wkts = []
    for size in (0.3, 2, 40, 600):
        ring = 550 + 150j + size * random.uniform(0.5, 1, 60) * np.exp(2j * np.pi * np.arange(60) / 60)
        hole = 550 + 150j + (ring - 550 - 150j) / 4
        wkts.append(polygon(*(list(zip(points.real, points.imag)) for points in (ring, hole))))
    store = ogr.GetDriverByName("GPKG").CreateDataSource(str(tmp_path / "zones.gpkg"))
    layer = store.CreateLayer("zones")
    for wkt in wkts:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
        layer.CreateFeature(feature)
    expected = [row["properties"]["sum"] for row in exact_extract(gdal.Open(str(path)), store, "sum")]
    assert PopulationGrid(path).people_in(zones_of(*wkts)).people == approx(expected, rel=1e-6)


def test_an_undeclared_no_data_value_is_not_summed(tmp_path):
    path = write_raster(tmp_path / "other.tif", np.array([[[5, -200]]], np.float32), CELLS, WGS84)
    with pytest.raises(GridError, match="holds -200"):
        PopulationGrid(path).people_in(zones_of(box(0, 0, 2, 1)))


@pytest.mark.parametrize(
    ("tool", "options"),
    [
        (gdal.Warp, "-t_srs EPSG:32636 -tr 10 10"),
        (gdal.Warp, f"-tr {2 * CELL} {CELL} -r average"),
        (gdal.Translate, "-outsize 200% 200%"),
    ],
    ids=["projected", "coarser", "finer"],
)
def test_a_resampled_copy_is_refused(people, tmp_path, tool, options):
    tool(str(tmp_path / "copy.tif"), people.dataset, options=options)
    with pytest.raises(GridError, match="Choose the original"):
        PopulationGrid(tmp_path / "copy.tif")


def test_a_clipped_copy_keeps_its_people(people, tmp_path):
    gdal.Warp(str(tmp_path / "copy.tif"), people.dataset, outputBounds=(30 + CELL, -CELL, 30 + 3 * CELL, 0))
    assert PopulationGrid(tmp_path / "copy.tif").people_in(zones_of(box(0, 0, 5, 1))).people == approx([34])


@pytest.mark.parametrize(
    "ring",
    ["-180 -89,180 -89,180 89,-180 89,-180 -89", "-120 0,0 -9,120 0,120 9,0 19,-120 9,-120 0"],
    ids=["the world", "two thirds of it"],
)
def test_a_polygon_around_the_world_is_called_too_wide(ring):
    shape = bytes(ogr.CreateGeometryFromWkt(f"POLYGON(({ring}))").ExportToWkb())
    with pytest.raises(ZoneError, match="more than half way around the world"):
        Zones("world", WGS84, [shape], ["1"])
