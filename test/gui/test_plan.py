import numpy as np
import pytest
from pytest import approx
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsPointXY,
    QgsRasterLayer,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsMapToolPan
from qgis.PyQt.QtCore import QEvent, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication

from hearth.plugin.processing.io.styles import style
from hearth.test.builders import CELL, box, census_of, point, run_estimate, write_grid, write_raster, write_zones
from hearth.test.gui.clicks import click, wait_until

LEFT = Qt.MouseButton.LeftButton


def add(project, layer, role):
    style(layer, role)
    return project.addMapLayer(layer)


@pytest.fixture
def plan(plugin, project, tmp_path):
    """Hamlets of 100, 200 and 400 people, 3.1 km apart. The first has a clinic and a name."""
    built = np.zeros((9, 210))
    built[4, [2, 102, 202]] = 100, 200, 400
    run_estimate(write_grid(tmp_path / "buildings.tif", built), census_of([box(0, 0, 210, 9)], [700]))
    add(project, QgsRasterLayer(str(tmp_path / "people.tif"), "people"), "POPULATION")
    places = write_zones(tmp_path / "places.geojson", [point(2.5, 4.5), point(50, 4)], name=["First", "Lost"])
    add(project, QgsVectorLayer(places, "places"), "PLACES")
    add(project, QgsVectorLayer(write_zones(tmp_path / "a.geojson", [point(2, 4)], name=["A"]), "clinics"), "HEALTH")
    panel = plugin.dock.plan_panel
    plugin.dock.tabs.setCurrentWidget(panel)
    canvas = panel.sites.tool.canvas()
    canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    canvas.setExtent(QgsRectangle(30, -20 * CELL, 30 + 220 * CELL, 20 * CELL))
    wait_until(lambda: panel.pages["sites"].form.values()["POINTS"] and panel.notice.isHidden())
    return panel


def run_step(plan, name, **values):
    page = plan.open_step(name)
    for parameter, value in values.items():
        page.form.controls[parameter].set_value(value)
    click(page.run_button)
    wait_until(lambda: not any(page.answer.runner for page in plan.pages.values()))
    return page


def listed(page):
    headings = map(page.flagged.topLevelItem, range(page.flagged.topLevelItemCount()))
    return {item.text(0): [item.child(row) for row in range(item.childCount())] for item in headings}


def drag(tool, start, end):
    start, end = (tool.toCanvasCoordinates(QgsPointXY(30 + x * CELL, -4.5 * CELL)) for x in (start, end))
    viewport = tool.canvas().viewport()
    QTest.mousePress(viewport, LEFT, pos=start)
    keys = Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(
        viewport, QMouseEvent(QEvent.Type.MouseMove, QPointF(end), Qt.MouseButton.NoButton, LEFT, keys)
    )
    QTest.mouseRelease(viewport, LEFT, pos=end)


def test_each_step_feeds_the_next(plan, project):
    lists = listed(run_step(plan, "settlements"))
    assert [item.text(0) for item in lists["Names with no settlement (1)"]] == ["Lost"]
    assert [item.text(1) for item in lists["Settlements with no name (2)"]] == ["400", "200"]

    run_step(plan, "targetgroups", TARGET_GROUPS="under five: 10%")
    settlements = project.mapLayer(plan.pages["catchments"].form.values()["SETTLEMENTS"])
    assert [row["est_under_five"] for row in settlements.getFeatures()] == approx([40, 20, 10])

    catchments = run_step(plan, "catchments", DISTANCE=1000)
    assert "100 people (14.3%) live within 1 km" in catchments.answer.page.toPlainText()
    catchments.flagged.setCurrentItem(listed(catchments)["Settlements that nobody reaches (2)"][1])
    assert plan.sites.tool.canvas().center().x() == approx(30 + 102.5 * CELL, abs=CELL)

    sites = run_step(plan, "sites", COUNT=1)
    assert "500 people (71.4%) live within 1 km" in sites.answer.page.toPlainText()
    assert sites.curve.reached == approx([100, 500])
    plan.open_step("fieldpack")
    assert "run 'Work areas'" in plan.notice.text()
    areas = run_step(plan, "workareas", SUPPLIES=2).answer.layers["AREAS"]
    assert sum(row["supplies"] for row in areas.getFeatures()) == approx(2 * 70, abs=3)

    run_step(plan, "targetgroups", TARGET_GROUPS="under five: 20%")
    assert not any(page.is_out_of_date() for page in plan.pages.values())
    pack = plan.pages["fieldpack"].form.values()
    for output, children in (("SETTLEMENTS", 140), ("CATCHMENTS", 140), ("SITES", 80), ("AREAS", 140)):
        assert sum(row["est_under_five"] for row in project.mapLayer(pack[output]).getFeatures()) == approx(children)
    areas = plan.pages["workareas"].answer.layers["AREAS"]
    assert sum(row["supplies"] for row in areas.getFeatures()) == approx(2 * 140, abs=3)
    sites.form.controls["DISTANCE"].set_value(1500)
    plan.open_step("catchments")
    assert "has changed" in plan.notice.text()
    assert (pack["AREAS"], pack["SITES"]) == (areas.id(), sites.answer.layers["SITES"].id())
    assert all(pack[name] for name in ("POPULATION", "SETTLEMENTS", "CATCHMENTS", "POINTS"))
    assert "700" in run_step(plan, "export").answer.page.toPlainText()

    newer = add(project, QgsRasterLayer(project.mapLayer(pack["POPULATION"]).source(), "a later run"), "POPULATION")
    plan.pages["export"].form.controls["POPULATION"].set_value(newer.id())
    pack = plan.pages["fieldpack"].form.values()
    assert [pack[name] for name in ("POPULATION", "AREAS", "SITES", "SETTLEMENTS")] == [newer.id(), None, None, None]


def test_moving_a_site_shows_the_effect_and_leaving_the_step_keeps_it(plan, project):
    page = run_step(plan, "sites", SHARE=70, DISTANCE=1000)
    first = page.answer.layers["SITES"]
    for button in (page.undo_button, plan.next_button):
        click(page.move_button)
        wait_until(lambda: page.trial)
        drag(page.tool, 202.5, 110)
        wait_until(lambda: "200 fewer" in page.effect.text(), most_s=10)
        assert page.curve.reached == approx([100, 300])
        assert page.answer.isHidden() and not project.layerTreeRoot().findLayer(first).isVisible()
        click(button)
        wait_until(lambda: not page.answer.runner)
        assert page.curve.reached == approx([100, 500 if button is page.undo_button else 300])
    kept = project.mapLayer(plan.pages["fieldpack"].form.values()["SITES"])
    assert [(row["name"], round(row["pop_est"])) for row in kept.getFeatures()] == [("Site 1", 200)]
    plan.open_step("sites")
    assert [project.layerTreeRoot().findLayer(layer).isVisible() for layer in (first, kept)] == [False, True]


def test_settings_are_kept_in_the_project(plan, project, tmp_path):
    chosen = plan.pages["sites"].form.values()["POPULATION"]
    later = QgsRasterLayer(project.mapLayer(chosen).source(), "a later run")
    style(later, "POPULATION")
    project.layerTreeRoot().insertLayer(0, project.addMapLayer(later, False))
    wait_until(lambda: plan.pages["sites"].form.values()["POPULATION"] == later.id(), most_s=10)
    QTest.qWait(20)
    run_step(plan, "sites", POPULATION=chosen, COUNT=2, DISTANCE=900)
    plan.pages["export"].form.controls["CRS"].set_value("EPSG:32636")
    plan.pages["catchments"].form.controls["BANDS"].set_value("500, 3000")
    plan.pages["settlements"].form.controls["NAME_FIELD"].set_value("name")
    plan.pages["catchments"].form.controls["POINTS"].set_value(None)
    before = {name: page.form.values() for name, page in plan.pages.items()}
    assert project.write(str(tmp_path / "plan.qgs"))
    project.clear()
    assert plan.pages["catchments"].form.values()["DISTANCE"] == 2000
    assert plan.sites.moving.isHidden()
    assert project.read(str(tmp_path / "plan.qgs"))
    QTest.qWait(20)
    assert {name: page.form.values() for name, page in plan.pages.items()} == before
    assert plan.chooser.currentData() == "sites"
    assert plan.sites.curve.reached == approx([100, 500, 700])


def test_no_layer_is_taken_for_the_facilities_or_the_people_by_chance(plugin, project, tmp_path):
    project.addMapLayer(QgsVectorLayer(write_zones(tmp_path / "wells.geojson", [point(2, 4)], name=["A"]), "wells"))
    project.addMapLayer(QgsVectorLayer(write_zones(tmp_path / "farms.geojson", [box(0, 0, 9, 9)], name=["A"]), "farms"))
    project.addMapLayer(QgsRasterLayer(str(write_raster(tmp_path / "heights.tif", np.ones((1, 3, 3)))), "heights"))
    QTest.qWait(20)
    for page in plugin.dock.plan_panel.pages.values():
        assert not any(page.form.values().get(name) for name in ("POPULATION", "POINTS", "AREAS"))
    assert not plugin.dock.plan_panel.notice.isHidden()


def test_another_map_tool_keeps_the_moves_and_giving_up_leaves_no_task(plan):
    page = run_step(plan, "sites", COUNT=1, DISTANCE=1000)
    click(page.move_button)
    click(page.undo_button)
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks(), most_s=10)
    click(page.move_button)
    wait_until(lambda: page.trial)
    drag(page.tool, 202.5, 150)
    canvas = page.tool.canvas()
    pan = QgsMapToolPan(canvas)
    canvas.setMapTool(pan)
    wait_until(lambda: "add nobody where they stand: 'Site 1'" in page.answer.page.toPlainText(), most_s=20)
    assert canvas.mapTool() is pan
    assert page.answer.layers["SITES"].featureCount() == 1 and not page.answer.isHidden()
    canvas.unsetMapTool(pan)


def test_an_answer_that_is_a_speck_on_the_map_is_zoomed_to(plan):
    canvas = plan.sites.tool.canvas()
    canvas.setExtent(QgsRectangle(29, -1, 31, 1))
    run_step(plan, "catchments")
    assert canvas.extent().width() == approx(210 * CELL, rel=0.2)


def test_the_footprints_of_the_run_go_to_the_field_pack(plugin, plan, project, tmp_path):
    path = write_zones(tmp_path / "roofs.geojson", [box(2, 4, 2.3, 4.3)], name=["A"])
    roofs = project.addMapLayer(QgsVectorLayer(path, "roofs"))
    plugin.dock.run_panel.form.fill({"BUILDING_DATA": roofs.id()})
    assert plan.open_step("fieldpack").form.values()["BUILDINGS"] == roofs.id()
