"""Classifiers, radar, adaptation and mapped buildings, through Processing."""

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsRasterLayer

from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.processing.io.styles import style
from hearth.scripts.headless import run
from hearth.test.builders import UTM, box, point, read, read_grid, write_raster
from hearth.test.layers import layer_of
from hearth.test.sentinel_scenes import TEN_METRES, TOWN, safe, scene, stack, zipped

pytestmark = pytest.mark.usefixtures("project")
DENSE, SPARSE = np.s_[10:40, 10:50], np.s_[60:80, 60:90]  # 12 and 6 hectares


def squares(*boxes, **fields):
    """In the scene's pixels."""
    corners = [
        [(5e5 + 10 * x, 1e5 - 10 * y) for x, y in ((a, b), (c, b), (c, d), (a, d), (a, b))] for a, b, c, d in boxes
    ]
    layer = layer_of([f"POLYGON (({', '.join(f'{x} {y}' for x, y in ring)}))" for ring in corners], **fields)
    layer.setCrs(QgsCoordinateReferenceSystem(UTM))
    return layer


@pytest.fixture
def job(tmp_path):
    bands = np.random.RandomState(0).normal(40, 2, (5, 100, 100))
    bands[(slice(None), *DENSE)] += 60
    bands[(slice(2), *SPARSE)] += 30
    return {
        "IMAGERY": [str(write_raster(tmp_path / "a.tif", bands.astype(np.uint8), TEN_METRES))],
        "TRAINING": squares((10, 10, 20, 20), (60, 60, 70, 70), (0, 80, 20, 100), kind=["Dense ", "sparse", "open"]),
        "CLASS_FIELD": "kind",
        "BUILDINGS": str(tmp_path / "grid.tif"),
    }


def radar(folder, decibels, size_m=20):
    power = np.full((2, 100, 100), 0.05, np.float32)
    power[(0, *DENSE)] = 0.8
    step = size_m // 10
    values = (10 * np.log10(power) if decibels else power)[:, ::step, ::step]
    return [str(write_raster(folder / "s1.tif", values[::-1], (5e5, size_m, 0, 1e5, 0, -size_m), names=["VH", "VV"]))]


def hectares(results):
    return read(results["BUILDINGS"]).sum() / 1e4


@pytest.mark.parametrize("method", [0, 1], ids=["maximum likelihood", "minimum distance"])
def test_trained_classes_and_their_rates(job, method):
    results = run("classify", {**job, "METHOD": method, "BUILT_CLASSES": "dense=40, Sparse = 2,5"})
    assert (hectares(results), read(results["BUILDINGS"], 2).sum()) == approx((18, 495), rel=0.01)
    assert not BuildingGrid(results["BUILDINGS"]).measures_roofs


def test_k_means_shows_its_classes_and_then_takes_the_built_ones(job, tmp_path):
    values = {**job, "METHOD": 2, "CLUSTERS": 3, "CLASSES": str(tmp_path / "classes.tif")}
    first = run("classify", values)
    assert first["BUILDINGS"] is None
    classes, layer = read(first["CLASSES"]), QgsRasterLayer(first["CLASSES"])
    assert (classes[DENSE] == 3).all()
    style(layer, "CLASSES")
    assert [entry.label for entry in layer.renderer().classes()] == ["1", "2", "3"]
    assert hectares(run("classify", {**values, "BUILT_CLASSES": "2 3"})) == approx(18, rel=0.01)


@pytest.mark.parametrize("decibels", [False, True])
def test_radar_alone(job, tmp_path, decibels):
    assert hectares(run("classify", {"RADAR": radar(tmp_path, decibels), "BUILDINGS": job["BUILDINGS"]})) == approx(
        12, rel=0.12
    )


def test_radar_as_bands_or_deciding(job, tmp_path):
    values = {**job, "RADAR": radar(tmp_path, True), "BUILT_CLASSES": "dense=40; sparse=10", "METHOD": 1}
    assert hectares(run("classify", values)) == approx(18, rel=0.05)
    decided = run("classify", {**values, "RADAR_USE": 1})
    assert (hectares(decided), read(decided["BUILDINGS"], 2).sum()) == approx((12, 480), rel=0.02)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"BUILT_CLASSES": "town"}, "names 'town', and the classes are 'Dense', 'open', 'sparse'"),
        ({"BUILT_CLASSES": "dense=40, sparse"}, "for every class or for none"),
        ({"TRAINING": None}, "learns from training polygons"),
        ({"METHOD": 3}, "needs radar"),
    ],
)
def test_what_a_classifier_lacks_is_said(job, changes, cause):
    with pytest.raises(QgsProcessingException, match=cause):
        run("classify", {**job, **changes})


def test_a_zipped_product_goes_straight_to_people(tmp_path):
    values = {"ZONES": squares((0, 0, 120, 120), (0, 120, 200, 200)), "POPULATION": str(tmp_path / "people.tif")}
    values["PEOPLE_PER_DWELLING"] = 5
    as_imagery = run("estimate", {**values, "IMAGERY": [zipped(safe(tmp_path / "downloads", scene() + 1000))]})
    assert as_imagery["TOTAL"] == approx(run("estimate", {**values, "SCENES": str(tmp_path / "downloads")})["TOTAL"])
    placed = as_imagery["TOTAL"] - read(as_imagery["POPULATION"], 3).sum()
    assert placed == approx(read(as_imagery["DETECTED"]).sum() / 60 * 5, rel=0.02)


def test_adapting_to_a_layer_finds_what_the_network_missed(tmp_path):
    bands, settled = np.tile(scene(), (1, 2, 2)), np.zeros((400, 400), np.float32)
    for top, left in np.ndindex(2, 2):
        settled[200 * top :, 200 * left :][TOWN] = settled[200 * top :, 200 * left :][120:180, 120:180] = 0.3
        bands[:, 200 * top :, 200 * left :][:, 120:180, 120:180] = np.array([900, 1200, 1900, 2300])[:, None, None]
    coarse = settled.reshape(40, 10, 40, 10).mean((1, 3))
    values = {"IMAGERY": [str(stack(tmp_path / "a.tif", bands))], "BUILDINGS": str(tmp_path / "grid.tif")}
    layer = str(write_raster(tmp_path / "ghsl.tif", [coarse], (5e5, 100, 0, 1e5, 0, -100)))
    adapted = run("adapt", {**values, "SETTLEMENT": layer, "MODEL": str(tmp_path / "m.onnx")})
    assert adapted["IMPROVED"] and adapted["ERROR_AFTER"] < 0.6 * adapted["ERROR_BEFORE"]
    before, after = (
        read(run("detect", {**values, "MODEL": model})["BUILDINGS"])[42:56, 42:56].mean()
        for model in (None, adapted["MODEL"])
    )
    assert before < 20 and after == approx(0.3 * 950, rel=0.3)


def test_adapting_to_counts_moves_people_out_of_an_empty_town(tmp_path):
    bands = np.tile(scene(), (1, 4, 4))
    bands[0, :, 400:] += 250  # the eastern towns look different, and nobody lives there
    zones = squares(
        *((200 * x, 200 * y, 200 * x + 200, 200 * y + 200) for x, y in np.ndindex(4, 4)), pop=[1000] * 8 + [50] * 8
    )
    values = {"IMAGERY": [str(stack(tmp_path / "a.tif", bands))], "BUILDINGS": str(tmp_path / "grid.tif")}
    adapted = run("adapt", {**values, "ZONES": zones, "POPULATION_FIELD": "pop", "MODEL": str(tmp_path / "m.onnx")})
    living = read(run("detect", {**values, "MODEL": adapted["MODEL"]})["BUILDINGS"], 4)
    assert living[:, :130].sum() > 2 * living[:, 130:].sum()


def test_open_buildings_points_use_their_area_and_confidence(tmp_path):
    places = [point(0.5, 0.5), point(0.6, 0.5), point(1.5, 0.5), point(20, 20)]
    layer = layer_of(places, area_in_meters=[30, 50, 70, 9], confidence=[0.9, 0.3, -1, 0.8], height=[9.5, 3, -1, -1])
    bands = read_grid(run("gridfootprints", {"FOOTPRINTS": layer, "BUILDINGS": str(tmp_path / "g.tif")})["BUILDINGS"])
    assert [bands[name].sum() for name in ("built_m2", "buildings", "living_m2")] == approx([109, 3, 327], rel=1e-3)


def test_a_settlement_raster_within_an_area(tmp_path):
    world = gdal.GetDriverByName("GTiff").Create(
        str(tmp_path / "w.tif"), 360_000, 180_000, options=["TILED=YES", "SPARSE_OK=YES"]
    )
    world.SetGeoTransform((-180, 0.001, 0, 90, 0, -0.001))
    world.SetProjection("EPSG:4326")
    world.WriteArray(np.ones((5, 5), np.uint8), 210_000, 90_000)
    del world
    values = {"SETTLEMENT": str(tmp_path / "w.tif"), "BUILDINGS": str(tmp_path / "g.tif")}
    assert hectares(run("gridsettlement", {**values, "AREA": layer_of([box(0, 0, 36, 36)])})) == approx(30.8, rel=0.01)
    with pytest.raises(QgsProcessingException, match="Give an area"):
        run("gridsettlement", values)
