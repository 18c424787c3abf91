from html import unescape

import numpy as np
import pytest
from pytest import approx
from qgis.core import QgsProcessingException, QgsVectorLayer

from hearth.plugin.processing.io.styles import style
from hearth.scripts.headless import run
from hearth.test.builders import CELL, box, point
from hearth.test.layers import layer_of
from hearth.test.reach_cases import grid_of

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def job(tmp_path, monkeypatch):
    """Hamlets of 10, 20 and 40 people, at 0, 3.1 and 6.2 km along the equator, and a clinic at the first."""
    monkeypatch.setattr("hearth.plugin.engine.planning.walking.LEAST_MARGIN_M", 1000)
    people = np.zeros((3, 201))
    people[1, [0, 100, 200]] = 10, 20, 40
    grid_of(tmp_path, people)
    return {"POPULATION": str(tmp_path / "people.tif"), "POINTS": layer_of([point(0.5, 1.5)], name=["عيادة <b>"])}


def line(*corners):
    return "LINESTRING (" + ", ".join(f"{30 + x * CELL} {-y * CELL}" for x, y in corners) + ")"


def rows_of(path, *fields):
    return [tuple(row[field] or None for field in fields) for row in QgsVectorLayer(path).getFeatures()]


def test_catchments_with_their_layers_and_report(job, tmp_path):
    files = {name: str(tmp_path / f"{name}.gpkg") for name in ("CATCHMENTS", "UNREACHED")}
    documents = {"REPORT": str(tmp_path / "report.html"), "XLSX": str(tmp_path / "tables.xlsx")}
    villages = layer_of([box(90, 0, 110, 3), box(190, 0, 210, 3)], name=["Near", None], id=["A1", "B2"])
    results = run("catchments", {**job, **files, **documents, "SETTLEMENTS": villages})
    assert (results["REACHED"], results["BEYOND"], results["UNREACHED_COUNT"]) == (10, 60, 2)
    assert rows_of(files["CATCHMENTS"], "name", "band", "pop_est") == [
        ("عيادة <b>", "0 to 2 km", 10),
        ("عيادة <b>", "2 to 5 km", 20),
        ("عيادة <b>", "Over 5 km", 40),
    ]
    assert rows_of(files["UNREACHED"], "name", "pop_beyond", "distance_m") == [("B2", 40, 6184), ("Near", 20, 3092)]
    assert "عيادة &lt;b&gt;" in results["SUMMARY"]
    layer = QgsVectorLayer(files["CATCHMENTS"])
    style(layer, "CATCHMENTS")
    assert [category.label() for category in layer.renderer().categories()] == ["0 to 2 km", "2 to 5 km", "Over 5 km"]
    assert layer.labelsEnabled()


def test_every_point_of_a_multipoint_is_a_facility(job):
    both = layer_of([f"MULTIPOINT (30 0, {30 + 200 * CELL} 0)", "MULTIPOINT EMPTY"])
    assert run("catchments", {**job, "POINTS": both})["REACHED"] == 50


def test_polygons_are_facilities_at_their_middles(job):
    yards = layer_of([box(99, 0, 102, 3), box(199, 0, 202, 3)] * 20)
    assert run("catchments", {**job, "POINTS": yards})["REACHED"] == 60
    assert run("sites", {**job, "CANDIDATES": yards, "COUNT": 1})["REACHED"] == 50


def test_facilities_with_no_name_no_position_or_no_land_are_told_of(job):
    clinics = layer_of([point(0, 0), "POINT EMPTY", point(200, 0), point(9000, 0)], name=["A", "Lost", None, "Far"])
    summary = unescape(run("catchments", {**job, "POINTS": clinics})["SUMMARY"])
    assert "Facility 3" in summary and "no position: 'Lost'" in summary and "all the land: 'Far'" in summary
    assert "no position: 'Lost'" in unescape(run("sites", {**job, "POINTS": clinics, "COUNT": 1})["SUMMARY"])


def test_minutes_roads_and_rivers(job):
    """At 5 km/h the second hamlet is 37 minutes away, and at 3 km/h it is 62."""

    def reached(**more):
        return run("catchments", {**job, "MINUTES": 40, "BANDS": "20", **more})["REACHED"]

    road = layer_of([line((0, 1.5), (200, 1.5))])
    assert reached(ROADS=road, BARRIERS=layer_of([box(50, -900, 55, 900)])) == 30
    assert reached(BARRIERS=layer_of([line((50, -900), (50, 900))])) == 10
    assert reached(ROADS=layer_of([line((0, 0), (0, 50))])) == 10


def test_sites_and_the_catchments_with_them(job, tmp_path):
    path = str(tmp_path / "sites.gpkg")
    villages = layer_of([box(190, 0, 210, 3)], name=["Far"])
    report = {"REPORT": str(tmp_path / "report.html"), "CSV": str(tmp_path / "sites.csv")}
    results = run("sites", {**job, "COUNT": 5, "SITES": path, "SETTLEMENTS": villages, **report})
    assert (results["REACHED_BEFORE"], results["REACHED"], results["SITE_COUNT"]) == (10, 70, 2)
    assert rows_of(path, "name", "settlement", "pop_est", "reached") == [
        ("Site 1", "Far", 40, 50),
        ("Site 2", None, 20, 70),
    ]
    assert "You asked for 5 sites" in results["SUMMARY"]
    assert run("catchments", {**job, "NEW_SITES": path})["BEYOND"] == 0

    schools = layer_of([point(100, 0), point(120, 0)], name=["Primary", "Secondary"])
    results = run("sites", {**job, "SHARE": 90, "CANDIDATES": schools, "SITES": path, "DISTANCE": 500})
    assert rows_of(path, "name", "reach_pct") == [("Primary", approx(300 / 7))]
    assert "No choice of sites reaches 90%" in results["SUMMARY"]
    assert "Add candidates" in results["SUMMARY"]
    assert run("sites", {**job, "SHARE": 10, "SITES": path, **report})["SITE_COUNT"] == 0


@pytest.mark.parametrize(
    ("algorithm", "values", "message"),
    [
        ("sites", {}, "either the number of new sites or the share"),
        ("sites", {"COUNT": 2, "SHARE": 50}, "either the number of new sites or the share"),
        ("sites", {"SHARE": 0.9}, "in percent"),
        ("sites", {"COUNT": 2, "CANDIDATES": ["POINT (0 30)"]}, "order of x and y"),
        ("catchments", {"POINTS": ["POINT (0 30)"]}, "order of x and y"),
        ("catchments", {"SETTLEMENTS": [box(900, 0, 910, 9)]}, "settlements of the same place"),
        ("catchments", {"ROADS": [line((0, 0), (9, 9))], "OFF_ROAD_SPEED": 6}, "faster off the roads"),
    ],
)
def test_what_is_unclear_is_refused(job, algorithm, values, message):
    values = {name: layer_of(value) if isinstance(value, list) else value for name, value in values.items()}
    with pytest.raises(QgsProcessingException, match=message):
        run(algorithm, {**job, **values})
