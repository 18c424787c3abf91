from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from qgis.core import QgsProcessingException, QgsRasterLayer, QgsRenderContext, QgsVectorLayer

from hearth.plugin.processing.io.styles import style
from hearth.scripts.headless import run
from hearth.test.builders import box, read_layer, write_raster, write_zones
from hearth.test.two_dates import grid_of, houses, squares

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def dates(tmp_path):
    """Of 100 houses 10 go, and 30 come."""
    shapes = squares(houses(130))
    return {
        "BEFORE": write_zones(tmp_path / "2020.geojson", shapes[:100], number=range(100)),
        "AFTER": write_zones(tmp_path / "2024.geojson", shapes[10:], number=range(120)),
        "ZONES": write_zones(tmp_path / "zones.geojson", [box(0, 0, 10, 10)], name=["<b>Kota"], pop=[400]),
    }


def test_footprints_of_two_dates_give_people_that_a_plan_can_use(dates, tmp_path):
    first = {"BUILDING_DATA": dates["BEFORE"], "ZONES": dates["ZONES"], "POPULATION_FIELD": "pop"}
    people = run("estimate", {**first, "PEOPLE_PER_DWELLING": 5, "POPULATION": str(tmp_path / "people.tif")})
    files = {name: str(tmp_path / f"{name}.gpkg") for name in ("CHANGED", "CHANGES")}
    files |= {"REPORT": str(tmp_path / "report.html"), "XLSX": str(tmp_path / "tables.xlsx")}
    results = run("change", {**dates, "MAPPED_AREA": dates["ZONES"], "POPULATION": people["POPULATION"], **files})
    assert (results["BUILDINGS_GAINED"], results["BUILDINGS_LOST"]) == approx((30, 10))
    assert results["TOTAL_LOW"] < results["TOTAL"] == approx(480, rel=0.02)
    assert read_layer(results["CHANGES"])[1]["pop_est"] == approx([results["TOTAL"]])
    assert "it has grown" in results["SUMMARY"] and "<b>Kota" not in Path(files["REPORT"]).read_text(encoding="utf-8")

    later = {"POPULATION": results["POPULATION_AFTER"]}
    villages = run("settlements", {**later, "SETTLEMENTS": str(tmp_path / "villages.gpkg")})
    assert read_layer(villages["SETTLEMENTS"])[1]["pop_est"].sum() == approx(results["TOTAL"])
    asked = run("people", {**later, "AREAS": dates["ZONES"]})
    assert [asked[name] for name in ("TOTAL", "TOTAL_LOW")] == approx([results["TOTAL"], results["TOTAL_LOW"]])
    reports = Path(run("districtreports", {**later, "AREAS": dates["ZONES"], "FOLDER": str(tmp_path / "r")})["FOLDER"])
    assert any("brought to a later date" in page.read_text(encoding="utf-8") for page in reports.glob("*.html"))

    style(QgsRasterLayer(results["CHANGE"]), "CHANGE")
    for output in ("CHANGED", "CHANGES"):
        layer = QgsVectorLayer(results[output])
        style(layer, output)
        context = QgsRenderContext()
        layer.renderer().startRender(context, layer.fields())
        assert all(layer.renderer().willRenderFeature(feature, context) for feature in layer.getFeatures())
        layer.renderer().stopRender(context)


def test_grids_of_footprints_as_they_are_made_by_default(dates, tmp_path):
    grids = {
        name: run("gridfootprints", {"FOOTPRINTS": dates[name], "BUILDINGS": str(tmp_path / f"{name}.tif")})[
            "BUILDINGS"
        ]
        for name in ("BEFORE", "AFTER")
    }
    results = run("change", {**grids, "PEOPLE_PER_DWELLING": 4})
    assert (results["BUILDINGS_GAINED"], results["BUILDINGS_LOST"]) == approx((30, 10), abs=1)
    assert results["PEOPLE_NET"] == approx(80, rel=0.1) and results["TOTAL"] is None
    assert "assumes 4 people per dwelling" in results["SUMMARY"]


def test_buildings_beyond_the_first_dates_footprints_are_not_passed_over_in_silence(tmp_path):
    old, new = squares(houses(100)), squares(houses(100) + np.array([300, 0]))
    before = write_zones(tmp_path / "a.geojson", old, number=range(100))
    results = run(
        "change", {"BEFORE": before, "AFTER": write_zones(tmp_path / "b.geojson", old + new, number=range(200))}
    )
    assert results["BUILDINGS_GAINED"] == 0
    assert "the first did not see: 100." in results["SUMMARY"] and "give it as the mapped area" in results["SUMMARY"]
    assert results["BUILDINGS_GAINED_HIGH"] >= 100 and results["PEOPLE_GAINED_HIGH"] > 100
    assert "cannot be told until the mapped area is given" in results["SUMMARY"]


def test_a_raster_that_is_no_date_is_refused(tmp_path):
    grid = str(grid_of(tmp_path / "a.tif", houses(20)))
    mask = str(write_raster(tmp_path / "mask.tif", np.ones((1, 9, 9), np.uint8)))
    with pytest.raises(QgsProcessingException, match="neither a building grid nor a colour image"):
        run("change", {"BEFORE": grid, "AFTER": mask})
    change = run("change", {"BEFORE": grid, "AFTER": grid})["CHANGE"]
    with pytest.raises(QgsProcessingException, match="is a change grid"):
        run("change", {"BEFORE": grid, "AFTER": change})
