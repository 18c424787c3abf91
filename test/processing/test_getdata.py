"""hearth:getdata, and its files in a run."""

from pathlib import Path

import pytest
from pytest import approx
from qgis.core import QgsProcessingException, QgsProject, QgsVectorLayer

from hearth.plugin.gui.runner import project_context
from hearth.scripts.headless import run
from hearth.test.open_data import country, files, replies
from hearth.test.open_data.asking import files_in
from hearth.test.open_data.services import local_services

pytestmark = pytest.mark.usefixtures("project")


def area_of(name):
    """The id of a layer that the project owns. One that a QgsProcessingException led to would outlive QGIS."""
    layer = QgsVectorLayer(files.collection([country.zone_named(name)], lambda _: {}).decode(), name)
    return QgsProject.instance().addMapLayer(layer).id()


def test_an_area_becomes_a_map_offline_with_its_credits(tmp_path):
    with local_services():
        fetched = run("getdata", {"AREA": area_of("Kambui"), "FOLDER": str(tmp_path)})
    inputs = {
        "ZONES": fetched["BOUNDARIES"],
        "POPULATION_FIELD": "population",
        "BUILDING_DATA": fetched["GOOGLE_POINTS"],
    }
    results = run("estimate", {**inputs, "REPORT": str(tmp_path / "report.html")})
    assert results["TOTAL"] == approx(country.people_in(country.zone_named("Kambui")))
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert [
        text for text in ("Google Research", "CC BY 4.0", "Invented for tests", "BY-IGO") if text not in report
    ] == []


def test_land_that_a_source_does_not_cover_is_unseen_in_the_run(services, tmp_path):
    fetched = run("getdata", {"AREA": area_of("Térénga"), "WHAT": [0, 4], "FOLDER": str(tmp_path)})
    inputs = {"ZONES": fetched["BOUNDARIES"], "POPULATION_FIELD": "population", "BUILDING_DATA": fetched["MICROSOFT"]}
    zones = QgsVectorLayer(run("estimate", {**inputs, "ESTIMATES": str(tmp_path / "zones.gpkg")})["ESTIMATES"])
    seen = sorted(zone["coverage"] for zone in zones.getFeatures())
    assert seen == approx([0, 0, 0.344, 0.358, 0.358, 1 - 0.656 * 0.642], abs=0.02)


def test_listing_gives_size_date_and_licence_and_writes_nothing(services, tmp_path):
    results = run(
        "getdata", {"AREA": area_of("Sowa"), "WHAT": [4, 5], "LIST_ONLY": True, "FOLDER": str(tmp_path / "a")}
    )
    assert "MB · 2026-02-23" in results["SUMMARY"] and "CDLA" in results["SUMMARY"]
    assert "no sharp imagery" in results["SUMMARY"]
    assert results["MICROSOFT"] is None and list(tmp_path.iterdir()) == []


def test_files_go_to_the_projects_folder_replace_nothing_and_are_loaded(services, project, tmp_path):
    project.setFileName(str(tmp_path / "plan.qgz"))
    context = project_context()
    first, second = (run("getdata", {"AREA": area_of("Sowa"), "WHAT": [5, 7]}, context) for _ in range(2))
    assert {Path(first["PLACES"]), Path(second["PLACES"])} == set(files_in(tmp_path / "open_data"))
    assert first["PLACES"] != second["PLACES"] and first["AERIAL"] is None
    assert set(context.layersToLoadOnCompletion()) == {first["PLACES"], second["PLACES"]}


def test_a_service_that_fails_stops_the_run_once_the_rest_is_fetched(services, tmp_path):
    services.plan("/hdx", always=replies.Reply(status=503))
    with pytest.raises(QgsProcessingException, match=r"(?s)HDX.*busy.*The rest was fetched"):
        run("getdata", {"AREA": area_of("Sowa"), "FOLDER": str(tmp_path)})
    assert [path.name for path in files_in(tmp_path)] == ["Sowa_google_points.gpkg"]


def test_a_country_can_be_named_but_not_made_up(services, tmp_path):
    values = {"AREA": area_of("Sowa"), "WHAT": [0], "FOLDER": str(tmp_path)}
    with pytest.raises(QgsProcessingException, match="no boundaries for Liberia"):
        run("getdata", {**values, "COUNTRY": "lbr"})
    with pytest.raises(QgsProcessingException, match="no country's code"):
        run("getdata", {**values, "COUNTRY": "sle&id=x"})
