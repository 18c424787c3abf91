"""The three questions: what a project suggests, what each answer shows, and how few clicks give a map."""

import numpy as np
import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QCoreApplication

from hearth.plugin.gui.questions.answers import Known, Source, Where
from hearth.plugin.gui.status import SURVEY_LINK, TOTAL_LINK
from hearth.test.builders import CELLS, WGS84, write_huts, write_raster
from hearth.test.gui.clicks import User, draw, run_to_the_end, top_group, wait_until
from hearth.test.layers import layer_of

WEST, SOUTH = 3, 1
ZONE = 0.005  # degrees a side, about 550 m
HOUSE = 0.0001  # about 11 m


def square(x, y, side):
    return f"POLYGON (({x} {y}, {x + side} {y}, {x + side} {y + side}, {x} {y + side}, {x} {y}))"


@pytest.fixture
def add(project):
    def add(layer, name):
        layer.setName(name)
        project.addMapLayer(layer)
        QCoreApplication.processEvents()
        return layer

    return add


def wards(**fields):
    return layer_of([square(WEST + index * ZONE, SOUTH, ZONE) for index in range(2)], **fields)


def houses():
    """Nine in each ward."""
    steps = [0.001, 0.0025, 0.004]
    return layer_of([square(WEST + ward + x, SOUTH + y, HOUSE) for ward in (0, ZONE) for x in steps for y in steps])


@pytest.fixture
def form(plugin):
    return plugin.dock.run_panel.form


def answer(form, *answers):
    for one in answers:
        User().click(form.interview.questions[type(one)].buttons[one])
    QCoreApplication.processEvents()


def in_view(form):
    return {name for name, control in form.controls.items() if control.isVisible()}


def offered(form, name):
    return {layer.name() for layer in form.controls[name].offered()}


def test_footprints_and_boundaries_give_a_map_in_two_clicks(closed_plugin, project, add, tmp_path):
    add(houses(), "osm")
    add(wards(id=[7, 8], area_km2=[0.3, 0.3], POP_2021=[41, 52]), "wards")
    user = User()
    user.click(closed_plugin.button)
    panel = closed_plugin.dock.run_panel
    assert panel.form.interview.answers() == [Where.LAYER, Source.FOOTPRINTS, Known.FIELD]
    user.click(panel.run_button)
    wait_until(lambda: panel.runner is None)
    assert user.clicks == 2
    assert [round(zone["pop_est"]) for zone in top_group(project)["Estimates per zone"].getFeatures()] == [41, 52]
    assert "wards" not in [layer.name() for layer in project.layerTreeRoot().checkedLayers()]
    assert "wards, from osm" in project.layerTreeRoot().findGroups()[0].name()


def test_other_boundaries_than_those_suggested_take_four(closed_plugin, project, add):
    add(wards(pop=[41, 52]), "wards")
    add(wards(pop=[60, 70]), "other wards")
    add(houses(), "osm")
    user = User()
    user.click(closed_plugin.button)
    panel = closed_plugin.dock.run_panel
    zones = panel.form.controls["ZONES"]
    (other,) = {"wards", "other wards"} - {zones.currentText()}
    user.choose(zones, other)
    user.click(panel.run_button)
    wait_until(lambda: panel.runner is None)
    assert user.clicks == 4
    assert {"wards": "93 people", "other wards": "130 people"}[other] in closed_plugin.dock.summary.toPlainText()


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ((Where.LAYER, Source.IMAGERY, Known.FIELD), {"ZONES", "IMAGERY", "QUALITY", "POPULATION_FIELD"}),
        ((Where.LAYER, Source.FOOTPRINTS, Known.TABLE), {"ZONES", "BUILDING_DATA", "TABLE"}),
        ((Where.EXTENT, Source.RASTER, Known.SURVEY), {"BUILDINGS", "UNITS", "SURVEY", "SURVEY_FIELD", "HOUSEHOLDS"}),
        (
            (Where.DRAWN, Source.BOTH, Known.NOTHING),
            {"BUILDING_DATA", "IMAGERY", "QUALITY", "CAMP", "PEOPLE_PER_DWELLING", "INHABITED"},
        ),
    ],
)
def test_each_answer_shows_only_its_own_inputs(form, answers, expected):
    answer(form, *answers)
    assert in_view(form) == {*expected, "TARGET_GROUPS"}


def test_what_another_answer_holds_has_no_part_in_the_run(form, add, tmp_path):
    add(QgsRasterLayer(str(write_huts(tmp_path / "huts.tif"))), "huts")
    add(wards(pop=[41, 52]), "wards")
    add(houses(), "osm")
    names = ("IMAGERY", "BUILDING_DATA", "ZONES", "POPULATION_FIELD")
    before = form.values()
    assert all(before[name] for name in names)
    answer(form, Source.RASTER, Where.EXTENT)
    assert not any(form.values()[name] for name in names)
    assert not form.interview.known.buttons[Known.FIELD].isEnabled()
    answer(form, Source.BOTH, Where.LAYER)
    assert form.values() == before


def test_folded_settings_that_bear_on_the_run_are_counted_in_view(form, add):
    add(wards(pop=[41, 52]), "wards")
    answer(form, Known.NOTHING)
    form.controls["PEOPLE_PER_DWELLING"].set_value(6.5)
    assert form.more.title() == "More options"
    answer(form, Known.FIELD)
    assert form.more.title() == "More options (1 set)"
    form.more.setCollapsed(False)
    assert "PEOPLE_PER_DWELLING" in in_view(form) and "DEVICE" not in in_view(form)
    form.interview.source.buttons[Source.IMAGERY].click()
    assert "DEVICE" in in_view(form)


@pytest.mark.parametrize(
    ("fields", "known", "field"),
    [
        ({"pop_density": [9, 8], "Habitants": [41, 52]}, Known.FIELD, "Habitants"),
        ({"F_TL": [20, 26], "M_TL": [21, 26], "T_TL": [41, 52]}, Known.FIELD, "T_TL"),
        ({"pop2004": [30, 35], "pop2015": [41, 52]}, Known.FIELD, None),
        ({"households": [9, 8], "pop_density": [9, 8], "code": [41, 52]}, Known.NOTHING, None),
    ],
)
def test_only_a_field_that_is_clearly_the_population_is_preselected(plugin, form, add, fields, known, field):
    add(houses(), "osm")
    add(wards(**fields), "wards")
    assert (form.interview.known.answer, form.values()["POPULATION_FIELD"]) == (known, field)
    plugin.dock.run_panel.refresh()
    is_in_doubt = known is Known.FIELD and not field
    assert plugin.dock.run_panel.run_button.isEnabled() != is_in_doubt


def test_with_no_counts_the_assumption_is_in_view_and_sets_the_total(plugin, form, add):
    add(houses(), "osm")
    assert form.interview.answers() == [Where.EXTENT, Source.FOOTPRINTS, Known.NOTHING]
    form.controls["PEOPLE_PER_DWELLING"].set_value(7)
    wait_until(lambda: "It assumes 7 people per dwelling" in plugin.dock.run_panel.status.text())
    assert "126 people" in run_to_the_end(plugin)


def test_the_assumption_comes_first_and_offers_one_known_total(plugin, form, add):
    add(houses(), "osm")
    panel = plugin.dock.run_panel
    wait_until(lambda: panel.status.text().startswith("<b>The total will be an assumption"))
    panel.status.linkActivated.emit(SURVEY_LINK)
    assert plugin.dock.survey_panel.isVisible()
    plugin.dock.tabs.setCurrentIndex(0)
    panel.status.linkActivated.emit(TOTAL_LINK)
    panel.refresh()
    assert "KNOWN_TOTAL" in in_view(form) and not panel.run_button.isEnabled()
    form.controls["KNOWN_TOTAL"].set_value(64)
    panel.refresh()
    assert "assumption" not in panel.status.text()
    assert run_to_the_end(plugin).startswith("64 people")
    plugin.dock.tabs.setCurrentIndex(0)
    answer(form, Known.NOTHING)
    assert form.values()["KNOWN_TOTAL"] is None


def test_layers_are_offered_only_where_they_make_sense(plugin, form, add, tmp_path):
    add(QgsRasterLayer(str(write_huts(tmp_path / "huts.tif"))), "huts")
    built = write_raster(tmp_path / "built.tif", np.full((1, 4, 4), 300, np.float32), CELLS, WGS84)
    add(QgsRasterLayer(str(built)), "built")
    add(houses(), "osm")
    add(wards(pop=[41, 52]), "wards")
    add(QgsVectorLayer("LineString?crs=EPSG:4326", "", "memory"), "roads")
    add(QgsVectorLayer("None?field=pop:double", "", "memory"), "a table")
    answer(form, Source.FOOTPRINTS)
    plugin.dock.run_panel.refresh()
    assert "93 people" in run_to_the_end(plugin)
    assert offered(form, "ZONES") == {"wards"}
    assert offered(form, "BUILDING_DATA") == {"osm"}
    assert offered(form, "IMAGERY") == {"huts"}
    assert {name.split(" (")[0] for name in offered(form, "BUILDINGS")} == {"built", "Buildings"}


@pytest.mark.parametrize(("n_bands", "parameter"), [(3, "BUILDINGS"), (1, "BUILDING_DATA")])
def test_a_raster_in_the_format_of_a_building_grid_is_taken_as_one(form, add, tmp_path, n_bands, parameter):
    path = write_raster(tmp_path / "made.tif", np.ones((n_bands, 4, 4), np.float32), CELLS, WGS84)
    layer = add(QgsRasterLayer(str(path)), "made")
    answer(form, Source.RASTER)
    assert [name for name, value in form.values().items() if value == layer.id()] == [parameter]


@pytest.mark.parametrize(
    ("name", "source", "is_suggested"),
    [
        ("Ménages", Source.FOOTPRINTS, True),
        ("kobo", Source.FOOTPRINTS, False),
        ("idn_building_count", Source.RASTER, True),
        ("elevation", Source.RASTER, False),
    ],
)
def test_points_and_rasters_are_buildings_by_their_name_or_by_a_click(form, add, tmp_path, name, source, is_suggested):
    add(wards(pop=[41, 52]), "buildings by ward")
    path = write_raster(tmp_path / "r.tif", np.ones((1, 4, 4), np.float32), CELLS, WGS84)
    layer = add(QgsRasterLayer(str(path)) if source is Source.RASTER else layer_of(["POINT (3 1)"]), name)
    assert form.interview.answers() == [Where.LAYER, source if is_suggested else Source.OPEN_DATA, Known.FIELD]
    answer(form, source)
    assert form.values()["BUILDING_DATA"] == layer.id()


def test_an_answer_that_was_clicked_stays_when_layers_come(form, add):
    answer(form, Source.IMAGERY, Known.NOTHING)
    add(houses(), "osm")
    add(wards(pop=[41, 52]), "wards")
    assert form.interview.answers() == [Where.LAYER, Source.IMAGERY, Known.NOTHING]


def test_a_drawn_shape_is_the_area_and_the_next_takes_its_place(plugin, form, add):
    add(houses(), "osm")
    canvas = plugin.iface.mapCanvas()
    canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    canvas.setExtent(QgsRectangle(WEST - ZONE, SOUTH - ZONE, WEST + 3 * ZONE, SOUTH + 2 * ZONE))

    def people_within(n_wards):
        east = WEST + n_wards * ZONE
        corners = [(WEST, SOUTH), (east, SOUTH), (east, SOUTH + ZONE), (WEST, SOUTH + ZONE)]
        pixels = [canvas.getCoordinateTransform().transform(*corner) for corner in corners]
        draw(canvas, [(pixel.x(), pixel.y()) for pixel in pixels])
        plugin.dock.run_panel.refresh()
        return run_to_the_end(plugin)

    answer(form, Where.DRAWN)
    form.controls["PEOPLE_PER_DWELLING"].set_value(5)
    assert "90 people" in people_within(2)
    plugin.dock.tabs.setCurrentIndex(0)
    User().click(form.drawing.button)
    assert "45 people" in people_within(1)
    assert canvas.mapTool() is None


def test_an_empty_project_has_no_map_to_draw_on(plugin, form):
    answer(form, Where.DRAWN)
    assert "Add imagery or a basemap first" in form.drawing.problem.text()
    assert plugin.iface.mapCanvas().mapTool() is None


def test_run_follows_the_selection_when_only_that_is_mapped(plugin, form, add):
    add(houses(), "osm")
    zones = add(wards(pop=[41, 52]), "wards")
    panel = plugin.dock.run_panel
    zones.selectByIds([2])
    User().click(form.selected_only)
    wait_until(lambda: "Zones selected: 1." in panel.status.text())
    zones.removeSelection()
    wait_until(lambda: "Nothing is selected" in panel.status.text(), most_s=10)
    assert not panel.run_button.isEnabled()
    zones.selectByIds([2])
    wait_until(panel.run_button.isEnabled, most_s=10)
    assert "52 people" in run_to_the_end(plugin)


def test_open_data_is_sought_for_the_imagery_and_not_for_wider_footprints(form, add, tmp_path):
    picture = add(QgsRasterLayer(str(write_huts(tmp_path / "huts.tif"))), "huts")
    add(houses(), "osm")
    assert form.interview.answers()[:2] == [Where.EXTENT, Source.BOTH]
    assert form.area().extent() == picture.extent()
