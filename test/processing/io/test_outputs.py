"""No output costs a user anything that they had."""

import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsVectorLayer

from hearth.plugin.engine.runtime.containers import layers_in
from hearth.scripts.headless import run
from hearth.test.builders import columns, read, read_layer, write_grid, write_zones

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def job(tmp_path):
    zones = write_zones(tmp_path / "wards.geojson", columns(4), name=list("ABCD"), pop=[10, 20, 40, 35])
    grid = write_grid(tmp_path / "grid.tif", [100, 100, 200, 200])
    return {"BUILDINGS": str(grid), "ZONES": zones, "POPULATION_FIELD": "pop"}


def with_layers(path, source, *names):
    for name in names:
        gdal.VectorTranslate(str(path), source, layerName=name, accessMode="update" if path.exists() else None)
    return path


@pytest.mark.parametrize("suffix", [".gpkg", ".sqlite"])
def test_a_database_keeps_its_other_layers(job, tmp_path, suffix):
    path = with_layers(tmp_path / f"survey{suffix}", job["ZONES"], "roads", "clinics")
    shown = QgsVectorLayer(f"{path}|layername=roads")
    for _ in range(2):
        results = run("estimate", {**job, "ESTIMATES": str(path)})
    assert sorted(layers_in(path)) == ["clinics", "roads", "survey"]
    assert [row["pop_est"] for row in QgsVectorLayer(results["ESTIMATES"]).getFeatures()] == [10, 20, 40, 35]
    assert len(list(shown.getFeatures())) == 4


def test_a_geopackage_keeps_its_raster(job, tmp_path):
    path = tmp_path / "photo.gpkg"
    gdal.Translate(str(path), job["BUILDINGS"], bandList=[1], creationOptions=["RASTER_TABLE=picture"])
    run("estimate", {**job, "ESTIMATES": str(path)})
    assert layers_in(path) == ["photo"] and read(path).tolist() == [[100, 100, 200, 200]]


def test_named_layers_go_beside_the_input(job, tmp_path):
    path = with_layers(tmp_path / "all.gpkg", job["ZONES"], "wards")
    job["ZONES"] = str(path)
    run("estimate", {**job, "ESTIMATES": f"{path}|layername=people", "ERRORS": f"{path}|layername=misses"})
    assert sorted(layers_in(path)) == ["misses", "people", "wards"]
    for target in (f"{path}|layername=Wards", f"ogr:dbname='{path}' table=\"wards\" (geom)"):
        with pytest.raises(QgsProcessingException, match="overwrite an input"):
            run("estimate", {**job, "ESTIMATES": target})
    assert "pop_est" not in read_layer(path, "wards")[1]


def test_a_run_that_fails_leaves_the_database_as_it_was(job, tmp_path, monkeypatch):
    path = with_layers(tmp_path / "survey.gpkg", job["ZONES"], "roads", "survey")
    before = path.read_bytes()
    monkeypatch.setattr("hearth.plugin.engine.pipeline.of_estimate", lambda *_: 1 / 0)
    with pytest.raises(QgsProcessingException):
        run("estimate", {**job, "ESTIMATES": str(path)})
    assert path.read_bytes() == before


@pytest.mark.parametrize("output", ["ESTIMATES", "XLSX"])
def test_a_workbook_of_several_sheets_is_not_replaced(job, tmp_path, output):
    with_layers(tmp_path / "plan.xlsx", job["ZONES"], "budget", "teams")
    with pytest.raises(QgsProcessingException, match="'budget', 'teams', which would be lost"):
        run("estimate", {**job, output: str(tmp_path / "plan.xlsx")})


def test_hearths_own_workbooks_are_replaced(job, tmp_path):
    book = str(tmp_path / "tables.xlsx")
    for _ in range(2):
        people = run("estimate", {**job, "XLSX": book})["POPULATION"]
        assert len(layers_in(book)) > 1
        true = write_zones(tmp_path / "true.geojson", columns(2, 2), pop=[28, 80], region=["a", "b"])
        run(
            "evaluate",
            {"ZONES": true, "TRUE_FIELD": "pop", "REGION_FIELD": "region", "POPULATION": people, "XLSX": book},
        )
        run("urban", {"POPULATION": people, "LEAST_DENSITY": 1, "LEAST_PEOPLE": 1, "XLSX": book})


def test_a_layer_does_not_take_a_rasters_name(job, tmp_path):
    gdal.Translate(str(tmp_path / "photo.gpkg"), job["BUILDINGS"], bandList=[1])
    with pytest.raises(QgsProcessingException, match="already has a raster or table called 'photo'"):
        run("estimate", {**job, "ESTIMATES": str(tmp_path / "photo.gpkg")})
