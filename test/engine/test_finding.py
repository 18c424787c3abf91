"""Footprints, points and building rasters straight into the main job, by every door."""

import gzip

import numpy as np
import pytest
from osgeo import gdal, ogr
from pytest import approx
from qgis.core import QgsField, QgsProcessingException, QgsProcessingFeatureSourceDefinition, QgsVectorLayer

from hearth.plugin import cli
from hearth.plugin.engine import Credit, HearthError, Request, Role, Settings, Units, estimate_population
from hearth.plugin.engine.buildings.building_data import MAPPED_AREA_ITEM
from hearth.plugin.engine.credits import credits_in_record
from hearth.plugin.engine.grids.query import PopulationGrid
from hearth.plugin.processing.io.outputs import FIELD_TYPES
from hearth.scripts.headless import run
from hearth.test.builders import CELL, CELLS, WGS84, box, columns, point, write_grid, write_raster, write_zones
from hearth.test.layers import layer_of
from hearth.test.sentinel_scenes import scene, stack
from hearth.test.villages import place_houses, save_footprints

# Three houses in the first ward and one in the second.
CORNERS = [(0.2, 0.2), (0.2, 1.5), (1.5, 1.5), (3.5, 0.2)]
HOUSES = [box(x, y, x + 0.25, y + 0.25) for x, y in CORNERS]
FIVE_EACH = {"PEOPLE_PER_DWELLING": 5}


@pytest.fixture
def wards(tmp_path):
    return write_zones(tmp_path / "wards.geojson", columns(2, 2, 2), name=["Ada", "Bo"])


def houses(folder):
    """With a shape that is in too much doubt."""
    return write_zones(folder / "houses.geojson", [*HOUSES, box(3, 1, 3.3, 1.3)], confidence=[0.9] * 4 + [0.3])


def shapefile(folder):
    gdal.VectorTranslate(str(folder / "houses.shp"), houses(folder), dstSRS="EPSG:32636", dim="XYZ")
    return str(folder / "houses.shp")


def points(folder):
    return write_zones(folder / "points.geojson", [point(*corner) for corner in CORNERS], name="abcd")


def download(folder):
    rows = "".join(f"{-y * CELL},{30 + x * CELL},50,0.8\n" for x, y in CORNERS)
    (folder / "tile.csv.gz").write_bytes(
        gzip.compress(f"latitude,longitude,area_in_meters,confidence\n{rows}".encode())
    )
    return str(folder / "tile.csv.gz")


def counts(folder):
    values = np.array([[[1, 0, 0, 1], [1, 1, 0, 0]]], np.float32)
    return str(write_raster(folder / "buildings_count.tif", values, CELLS, WGS84))


def grid(folder):
    return str(write_grid(folder / "grid.tif", [[50, 0, 0, 50], [50, 50, 0, 0]]))


def people(path):
    store = ogr.Open(str(path))
    return [row["pop_est"] for row in store.GetLayer()]


@pytest.mark.parametrize("make", [houses, shapefile, points, download, counts, grid])
@pytest.mark.parametrize("with_zones", [True, False])
def test_every_door_finds_the_same_buildings_and_people(tmp_path, project, wards, make, with_zones):
    data = make(tmp_path)
    zones = wards if with_zones else ""
    result = estimate_population(Request(building_data=data, zones=zones), tmp_path / "api")
    assert result.zones["dwellings"] == approx([3, 1] if with_zones else [4], rel=1e-3)
    assert 4 < result.total < 12
    expected = approx(result.zones["pop_est"], rel=1e-3)
    assert with_zones or result.zones["coverage"] == approx([1], abs=0.005)
    cli.main(["--building-data", data, "--zones", zones, "--out", str(tmp_path / "command")])
    assert people(tmp_path / "command/estimates.gpkg") == expected
    results = run("estimate", {"BUILDING_DATA": data, "ZONES": zones, "ESTIMATES": str(tmp_path / "zones.gpkg")})
    assert people(results["ESTIMATES"]) == expected


def test_the_grid_is_that_of_gridfootprints(tmp_path, project, wards):
    alone = run("gridfootprints", {"FOOTPRINTS": houses(tmp_path), "BUILDINGS": str(tmp_path / "alone.tif")})
    within = run("estimate", {"BUILDING_DATA": houses(tmp_path), "ZONES": wards})
    assert np.array_equal(gdal.Open(alone["BUILDINGS"]).ReadAsArray(), gdal.Open(within["DETECTED"]).ReadAsArray())


def test_a_selection_of_footprints_is_all_that_counts(project, wards):
    layer = project.addMapLayer(layer_of(HOUSES))
    layer.selectByIds([1, 2])
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    assert run("estimate", {"BUILDING_DATA": selected, "ZONES": wards, **FIVE_EACH})["TOTAL"] == approx(10)


def test_the_grid_is_reused_until_the_footprints_or_their_reading_change(tmp_path, wards):
    def reads(each=5, **options):
        log = []
        request = Request(building_data=data, zones=wards, settings=Settings(people_per_dwelling=each), **options)
        result = estimate_population(request, tmp_path, tell=log.append)
        return any("Buildings in the grid" in line for line in log), round(result.total)

    data = shapefile(tmp_path)
    assert reads() == (True, 20)
    assert reads(each=4) == (False, 16)
    store = ogr.Open(data, update=True)
    store.ExecuteSQL("UPDATE houses SET confidence = 0.7", dialect="SQLITE")
    store = None
    assert reads() == (True, 25)
    assert reads(least_confidence=0.6) == (True, 25)


def test_a_raster_of_doubtful_units_asks(tmp_path, project, wards):
    raster = str(write_raster(tmp_path / "a.tif", np.array([[[2, 0, 0, 3], [1, 1, 0, 0]]], np.uint8), CELLS, WGS84))
    with pytest.raises(QgsProcessingException, match="Say which in 'Units'"):
        run("estimate", {"BUILDING_DATA": raster, "ZONES": wards})
    assert run("estimate", {"BUILDING_DATA": raster, "ZONES": wards, "UNITS": 5, **FIVE_EACH})["TOTAL"] == approx(35)
    request = Request(building_data=raster, zones=wards, units=Units.COUNT)
    assert estimate_population(request, tmp_path / "out").zones["dwellings"].sum() == approx(7)


def test_a_raster_is_read_in_the_coastal_buffer_too(tmp_path):
    west = write_zones(tmp_path / "west.geojson", [box(0, 0, 3, 2)], name=["west"])
    request = Request(building_data=counts(tmp_path), zones=west, settings=Settings(buffer_m=60))
    assert estimate_population(request, tmp_path / "out").zones["dwellings"] == approx([4])


def test_footprints_of_another_place_are_refused(tmp_path):
    far = write_zones(tmp_path / "far.geojson", [box(900, 0, 902, 2)], name=["far"])
    with pytest.raises(HearthError, match="same place"):
        estimate_population(Request(building_data=houses(tmp_path), zones=far), tmp_path / "out")


def test_imagery_needs_no_boundaries(tmp_path, bright_is_roof):
    pixels = np.full((3, 200, 200), 90, np.uint8) + np.random.RandomState(0).randint(0, 60, (200, 200), np.uint8)
    pixels[:, 2:18, 2:18] = pixels[:, 100:116, 180:196] = 250
    result = estimate_population(Request(imagery=write_raster(tmp_path / "a.tif", pixels)), tmp_path / "out")
    assert (result.names, result.zones["dwellings"]) == (["a.tif"], approx([2], rel=0.01))
    assert result.zones["coverage"] == approx([1], abs=0.005)


def test_counts_need_boundaries(tmp_path):
    with pytest.raises(HearthError, match="Choose the boundaries"):
        estimate_population(Request(building_data=houses(tmp_path), population_field="pop"), tmp_path / "out")


def test_a_files_credit_and_mapped_area_are_used_by_every_door(tmp_path, project, wards):
    credit = Credit("Open Buildings", "Google", "CC BY 4.0", "2023-05")
    data = str(tmp_path / "fetched.gpkg")
    store = gdal.VectorTranslate(data, houses(tmp_path))
    store.GetLayer().SetMetadata({**credit.metadata(), MAPPED_AREA_ITEM: box(0, 0, 2, 2)})
    store = None
    result = estimate_population(Request(building_data=data, zones=wards), tmp_path / "api")
    assert result.zones["coverage"] == approx([1, 0])
    in_qgis = run("estimate", {"BUILDING_DATA": data, "ZONES": wards})
    again = run("estimate", {"BUILDINGS": in_qgis["DETECTED"], "ZONES": wards})
    assert in_qgis["TOTAL"] == approx(result.total)
    for path in (tmp_path / "api/population.tif", in_qgis["POPULATION"], again["POPULATION"]):
        sources = credits_in_record(PopulationGrid(path).record)
        assert [source.role for source in sources] == [Role.BUILDINGS, Role.BOUNDARIES]
        assert sources[0].metadata() == credit.metadata()


def test_a_layers_own_metadata_is_its_credit(project, wards):
    layer = layer_of(HOUSES)
    metadata = layer.metadata()
    metadata.setRights(["The council"])
    metadata.setLicenses(["ODbL"])
    layer.setMetadata(metadata)
    record = PopulationGrid(run("estimate", {"BUILDING_DATA": layer, "ZONES": wards})["POPULATION"]).record
    assert credits_in_record(record)[0] == Credit("wards", "The council", "ODbL", role=Role.BUILDINGS)


def test_a_virtual_field_is_read_anew(tmp_path, project, wards):
    layer = QgsVectorLayer(write_zones(tmp_path / "houses.geojson", HOUSES, name="abcd"))
    values = {"BUILDING_DATA": layer, "ZONES": wards, **FIVE_EACH}
    first = run("estimate", values)
    layer.addExpressionField("if(name = 'a', 'no', 'house')", QgsField("building", FIELD_TYPES[str]))
    again = run("estimate", {**values, "EARLIER_GRID": first["DETECTED"]})
    assert (first["TOTAL"], again["TOTAL"]) == approx((20, 15))


def test_sentinel_2_fills_only_the_land_beyond_the_footprints(tmp_path):
    image = stack(tmp_path / "scene.tif", scene())
    alone = estimate_population(Request(imagery=image), tmp_path / "alone")
    footprints = save_footprints(tmp_path / "hamlet.gpkg", place_houses(3))
    both = estimate_population(Request(imagery=image, building_data=footprints), tmp_path / "both")
    assert both.zones["dwellings"] == approx(alone.zones["dwellings"] + 9, abs=1)
    # Most of the land is Sentinel-2's, so the lone homes that it misses must still be allowed for.
    assert both.zones["pop_evenly"] == approx(alone.zones["pop_evenly"], rel=0.1)
