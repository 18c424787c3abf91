"""hearth:surveydesign: its layer, its form and its forecast."""

import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from osgeo import ogr
from pytest import approx
from pyxform.xls2xform import convert
from qgis.core import QgsProcessingException

from hearth.plugin.engine.geometry.geodesy import WGS84
from hearth.plugin.engine.report.spreadsheet import write_xlsx
from hearth.plugin.engine.runtime import language
from hearth.plugin.processing.io.field_pack import pack
from hearth.scripts.headless import run
from hearth.test.builders import CELL, CELL_M2, box, read_layer, write_grid, write_raster, write_zones

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def job(tmp_path):
    """A town of 3,072 buildings in the west ward, and bush in the east one."""
    built = np.zeros((32, 96))
    built[:, :32] = 150
    wards = [box(0, 0, 32, 32), box(32, 0, 96, 32)]
    return {
        "BUILDINGS": str(write_grid(tmp_path / "grid.tif", built)),
        "ZONES": write_zones(tmp_path / "wards.geojson", wards, name=["=West", "<b>East"]),
        "PLOTS": str(tmp_path / "plots.gpkg"),
        "FORM": str(tmp_path / "form.xlsx"),
    }


def xform(path):
    """With Java, ODK's own validator reads it too."""
    result = convert(path, validate=bool(shutil.which("java")))
    assert result.warnings == []
    return ElementTree.fromstring(result.xform)


def test_forty_plots_with_spares_and_some_on_blank_land(job):
    results = run("surveydesign", job)
    zones, fields = read_layer(results["PLOTS"])
    main = fields["role"] == "main"
    assert (results["PLOT_COUNT"], main.sum(), (~main).sum()) == (40, 40, results["SPARE_COUNT"])
    assert results["SPARE_COUNT"] >= 5
    assert set(zip(fields["kind"], fields["zone"])) == {("dense", "=West"), ("none found", "<b>East")}
    assert (fields["weight"] * fields["buildings"])[main].sum() == approx(3072, rel=0.05)
    assert zones.area_m2 == approx(fields["area_m2"], rel=1e-3)
    assert set(fields["people"]) == {None}
    assert "<b>East" not in results["SUMMARY"]


@pytest.mark.parametrize("locale", ["en", "fr", "es"])
def test_the_form_passes_pyxform_and_lists_these_plots(job, locale):
    language.set_language(locale)
    try:
        results = run("surveydesign", {**job, "COUNT": 10})
    finally:
        language.set_language("en")
    fields = read_layer(results["PLOTS"])[1]
    form = xform(results["FORM"])
    assert [name.text for name in form.iterfind(".//{*}instance[@id='plot']//{*}name")] == list(fields["plot"])
    binds = {bind.get("nodeset").removeprefix("/data/"): bind for bind in form.iterfind(".//{*}bind")}
    assert binds["location"].get("type") == "geopoint"
    assert binds["draw"].get("calculate") == f"'{fields['draw'][0]}'"
    assert binds["people"].get("required").split() == ["/data/status", "=", "'interviewed'"]
    assert binds["ages/m_50_plus"].get("constraint").count("/data/ages/") == 7
    statuses = {name.text for name in form.iterfind(".//{*}instance[@id='status']//{*}name")}
    assert statuses >= {"interviewed", "refused", "absent", "empty", "plot_empty"}


def test_a_seed_repeats_its_draw_and_another_has_another_code(job):
    def code(seed):
        return read_layer(run("surveydesign", {**job, "SEED": seed})["PLOTS"])[1]["draw"][0]

    assert code(7) == code(7) != code(8)


def test_a_precision_gives_the_fewest_plots_that_reach_it(job):
    results = run("surveydesign", {**job, "PRECISION": 15})
    one_fewer = run("surveydesign", {**job, "COUNT": results["PLOT_COUNT"] - 1})
    assert results["EXPECTED_PRECISION"] <= 15 < one_fewer["EXPECTED_PRECISION"]


def test_a_camp_takes_fewer_plots_unless_its_variation_is_given(job):
    def plots(**values):
        return run("surveydesign", {**job, "PRECISION": 15, **values})["PLOT_COUNT"]

    assert plots(CAMP=True) < 0.6 * plots(CAMP=True, VARIATION=60) == approx(0.6 * plots(), rel=0.1)


def test_all_the_plots_are_a_full_count(job):
    results = run("surveydesign", {**job, "COUNT": 500})
    assert (results["PLOT_COUNT"], results["SPARE_COUNT"], results["EXPECTED_PRECISION"]) == (72, 0, 0)
    assert "full count" in results["SUMMARY"]
    assert read_layer(results["PLOTS"])[0].area_m2.sum() == approx(32 * 96 * CELL_M2, rel=1e-3)


def test_non_residential_land_is_in_no_plot(job, tmp_path):
    lake = write_zones(tmp_path / "lake.geojson", [box(40, 0, 96, 32)], name=["lake"])
    results = run("surveydesign", {**job, "COUNT": 500, "NON_RESIDENTIAL": lake})
    assert read_layer(results["PLOTS"])[0].area_m2.sum() == approx(32 * 40 * CELL_M2, rel=1e-3)


def test_unseen_land_is_told(job, tmp_path):
    wider = write_zones(tmp_path / "wider.geojson", [box(0, 0, 96, 64)], name=["all"])
    assert "50% of the area was not seen" in run("surveydesign", {**job, "ZONES": wider})["SUMMARY"]


def test_plots_on_the_date_line_stay_whole(job, tmp_path):
    bands = np.ones((3, 16, 32), np.float32) * np.array([150, 3, 1], np.float32)[:, None, None]
    grid = write_raster(tmp_path / "fiji.tif", bands, (180 - 16 * CELL, CELL, 0, -16, 0, -CELL), WGS84)
    island = "POLYGON ((179.997 -16, -179.997 -16, -179.997 -16.004, 179.997 -16.004, 179.997 -16))"
    zones = write_zones(tmp_path / "fiji.geojson", [island], name=["island"])
    plots, fields = read_layer(run("surveydesign", {**job, "BUILDINGS": str(grid), "ZONES": zones})["PLOTS"])
    assert plots.area_m2 == approx(fields["area_m2"], rel=5e-3)


def test_plots_and_precision_together_are_refused(job):
    with pytest.raises(QgsProcessingException, match="not both"):
        run("surveydesign", {**job, "COUNT": 10, "PRECISION": 10})


def test_the_form_replaces_no_other_workbook(job, tmp_path):
    write_xlsx(tmp_path / "form.xlsx", {"budget": {"a": [1.0]}, "staff": {"b": ["c"]}})
    with pytest.raises(QgsProcessingException, match="would be lost"):
        run("surveydesign", job)


def test_the_field_pack_names_its_pages_and_tracks_by_plot(job, tmp_path):
    plots = run("surveydesign", {**job, "COUNT": 5})["PLOTS"]
    files = run("fieldpack", {"AREAS": plots, "FOLDER": str(tmp_path / "pack")})
    store = ogr.Open(files["GPX"])
    tracks = {track["name"]: track["desc"] for track in store.GetLayerByName("tracks")}
    assert list(tracks) == ["P01", "P02", "P03", "P04", "P05", "S01", "S02"]
    assert "Buildings found: 48" in tracks["P01"]
    assert "Land, hectares: 1.52" in tracks["P01"]


def test_a_plots_page_has_lines_for_all_that_teams_record_and_speaks_of_no_estimate(job, tmp_path, monkeypatch):
    written = {}
    write_pack = pack.write_pack

    def spy(plan, files, ground, foot, progress):
        written.update(labels=[label for label, _ in plan.pages[1].rows], foot=foot)
        write_pack(plan, files, ground, foot, progress)

    monkeypatch.setattr(pack, "write_pack", spy)
    run("fieldpack", {"AREAS": run("surveydesign", {**job, "COUNT": 5})["PLOTS"], "FOLDER": str(tmp_path / "pack")})
    assert {"Households counted", "People in them", "Households refusing", "Households absent"} < set(written["labels"])
    assert "estimates" not in written["foot"]


def test_the_work_includes_searching_blank_land(job, tmp_path):
    """A square of 16 cells is 24.3 hectares, at 4 minutes each."""
    bush = write_zones(tmp_path / "bush.geojson", [box(32, 0, 96, 32)], name=["bush"])
    text = re.sub(r"<.*?>|&nbsp;", "", run("surveydesign", {**job, "ZONES": bush, "COUNT": 5})["SUMMARY"])
    assert "without travel9Largest plot or spare, hectares24.3Longest plot or spare, hours1.6" in text
