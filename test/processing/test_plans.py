import pytest
from pytest import approx
from qgis.core import QgsProcessingException, QgsRenderContext, QgsVectorLayer

from hearth.plugin.processing.io.styles import style
from hearth.scripts.headless import run
from hearth.test.builders import box, point, read_layer
from hearth.test.countries import grid_of, villages
from hearth.test.layers import layer_of

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture
def population(tmp_path):
    grid_of(tmp_path, villages((60, 160), (10, 10, 40, 40, 3000), (70, 10, 74, 14, 40)))
    return str(tmp_path / "people.tif")


def assert_all_drawn_and_labelled(source, output):
    layer = QgsVectorLayer(source, output)
    style(layer, output)
    context = QgsRenderContext()
    renderer = layer.renderer()
    renderer.startRender(context, layer.fields())
    assert all(renderer.willRenderFeature(feature, context) for feature in layer.getFeatures())
    renderer.stopRender(context)
    assert layer.labelsEnabled()


def test_settlements_and_the_names_left_over(population, tmp_path):
    places = layer_of([point(20, 20), point(140, 50)], code=["a", "b"], Name=["<b>Kota", "<i>Lost"])
    files = {name: str(tmp_path / f"{name}.gpkg") for name in ("SETTLEMENTS", "UNMATCHED")}
    files |= {"REPORT": str(tmp_path / "report.html"), "XLSX": str(tmp_path / "tables.xlsx")}
    for _ in range(2):  # a second run replaces the first's files
        results = run("settlements", {"POPULATION": population, "PLACES": places, **files})
    fields = read_layer(results["SETTLEMENTS"])[1]
    assert fields["name"].tolist() == ["<b>Kota", None]
    assert fields["flag"].tolist() == [None, "no name"]
    assert fields["pop_est"] == approx([3000, 40])
    (lost,) = QgsVectorLayer(results["UNMATCHED"]).getFeatures()
    assert (lost["code"], lost["flag"]) == ("b", "no settlement")
    assert [results[name] for name in ("COUNT", "UNNAMED", "UNMATCHED_COUNT", "EVENLY")] == [2, 1, 1, 0]
    assert "&lt;i&gt;Lost" in results["SUMMARY"]
    assert "<b>Kota" not in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert_all_drawn_and_labelled(results["SETTLEMENTS"], "SETTLEMENTS")
    assert_all_drawn_and_labelled(results["UNMATCHED"], "UNMATCHED")


def test_the_field_of_names_is_not_guessed_among_several(population):
    places = layer_of([point(20, 20)], district_name=["D"], place_name=["P"])
    with pytest.raises(QgsProcessingException, match="Choose the field"):
        run("settlements", {"POPULATION": population, "PLACES": places})


def test_work_areas_for_a_target_group(population, tmp_path):
    grouped = str(tmp_path / "grouped.tif")
    run("targetgroups", {"POPULATION": population, "TARGET_GROUPS": "under five: 20%", "OUTPUT": grouped})
    values = {
        "POPULATION": grouped,
        "TARGET": 1000,
        "ZONES": layer_of([box(0, 0, 60, 60), box(60, 0, 160, 60)], name=["West", "East"]),
        "LINES": layer_of([point(20, -5).replace("POINT", "LINESTRING").replace(")", ", 30.005 -1)")]),
        "SUPPLIES": 2,
        "DAILY_RATE": 100,
        "GROUP": "Under five",
        "AREAS": str(tmp_path / "areas.gpkg"),
        "REPORT": str(tmp_path / "report.html"),
        "XLSX": str(tmp_path / "tables.xlsx"),
    }
    for _ in range(2):
        results = run("workareas", values)
    fields = read_layer(results["AREAS"])[1]
    assert fields["zone"].tolist() == ["West"] * 3 + ["East"]
    assert fields["supplies"] == approx(fields["pop_est"] * 0.4, abs=1)
    assert results["TOTAL"] == approx(3040)
    assert results["TOTAL_SUPPLIES"] == approx(1216, abs=3)
    assert results["TEAM_DAYS"] == approx(6.08, abs=0.4)
    assert_all_drawn_and_labelled(results["AREAS"], "AREAS")
