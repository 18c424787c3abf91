"""The scene of desktop.py that follows docs/field_plan.md: a vaccination plan for two districts of Lampung.

The people and buildings are real. The clinics, village names, roads and river are invented.
"""

import os
import shutil
from pathlib import Path

import processing
from clicks import User
from desktop_window import FOLDER, screenshot, timed, wait, wait_for
from qgis.core import QgsFeature, QgsGeometry, QgsLineSymbol, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication
from qgis.utils import iface

LAMPUNG = Path(os.environ["HEARTH_DATA"], "lampung")
DISTRICTS = "coarse_id IN ('18.01.08', '18.01.23')"
LEFT = Qt.MouseButton.LeftButton
CLINICS = {
    "Clinic A": "POINT (105.420 -5.532)",
    "Clinic B": "POINT (105.541 -5.470)",
    "Clinic C": "POINT (105.375 -5.558)",
    "Clinic D": "POINT (105.461 -5.468)",
    "Clinic E": "POINT (105.510 -5.540)",
}
VILLAGES = {
    "Village A": "POINT (105.420 -5.534)",
    "Village B": "POINT (105.541 -5.468)",
    "Village C": "POINT (105.561 -5.471)",
    "Village D": "POINT (105.451 -5.528)",
    "Village E": "POINT (105.354 -5.520)",
    "Village F": "POINT (105.510 -5.472)",
    "Village G": "POINT (105.524 -5.496)",
    "Village H": "POINT (105.461 -5.468)",
    "Village I": "POINT (105.514 -5.541)",
    "Village J": "POINT (105.416 -5.597)",
    "Village K": "POINT (105.389 -5.587)",
    "Village L": "POINT (105.553 -5.496)",
    "Village M": "POINT (105.371 -5.520)",
}
ROADS = {
    "West road": "LINESTRING (105.350 -5.520, 105.375 -5.558, 105.420 -5.532, 105.449 -5.528)",
    "East road": "LINESTRING (105.449 -5.528, 105.475 -5.503, 105.514 -5.493, 105.541 -5.470, 105.584 -5.464)",
    "Coast road": "LINESTRING (105.375 -5.558, 105.389 -5.589, 105.412 -5.612, 105.438 -5.628)",
    "North road": "LINESTRING (105.420 -5.532, 105.432 -5.495, 105.461 -5.468)",
    "South road": "LINESTRING (105.449 -5.528, 105.475 -5.538, 105.510 -5.540)",
}
RIVERS = {
    "River": "LINESTRING (105.475 -5.315, 105.481 -5.452, 105.485 -5.511, 105.487 -5.562, 105.522 -5.745)",
}


def invented(title, shapes):
    """Saved, so that QGIS does not flag the layer as about to be lost."""
    layer = QgsVectorLayer(f"{next(iter(shapes.values())).split()[0]}?crs=EPSG:4326&field=name:string", title, "memory")
    for name, wkt in shapes.items():
        feature = QgsFeature()
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        feature.setAttributes([name])
        layer.dataProvider().addFeature(feature)
    path = processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(FOLDER / f"{title}.geojson")})["OUTPUT"]
    return QgsProject.instance().addMapLayer(QgsVectorLayer(path, title))


def map_the_people(dock):
    project = QgsProject.instance()
    data = shutil.copytree(LAMPUNG, FOLDER / "lampung", dirs_exist_ok=True)  # QGIS writes to what it opens
    chosen = {"INPUT": f"{data / 'census.gpkg'}|layername=fine", "EXPRESSION": DISTRICTS}
    path = processing.run("native:extractbyexpression", {**chosen, "OUTPUT": str(FOLDER / "villages.gpkg")})["OUTPUT"]
    zones = project.addMapLayer(QgsVectorLayer(path, "Census villages"))
    buildings = project.addMapLayer(QgsRasterLayer(str(data / "building_count.tif"), "Buildings"))
    for layer in (zones, buildings):
        project.layerTreeRoot().findLayer(layer).setItemVisibilityChecked(False)
    wait(0.3)
    panel = dock.run_panel
    panel.form.fill({"BUILDINGS": buildings.id(), "ZONES": zones.id(), "POPULATION_FIELD": "population", "UNITS": 5})
    User().click(panel.run_button)
    wait_for(lambda: panel.runner is None)
    assert dock.plan_panel.pages["settlements"].form.values()["POPULATION"], panel.outcome.text()
    return zones


def step(dock, name, **values):
    page = dock.plan_panel.open_step(name)
    for parameter, value in values.items():
        page.form.controls[parameter].set_value(value)
    screenshot(f"plan_{name}_ready")
    with timed(name):
        page.run_button.click()
        wait_for(lambda: not any(page.answer.runner for page in dock.plan_panel.pages.values()))
    print(page.answer.page.toPlainText(), flush=True)
    screenshot(f"plan_{name}")
    return page


def drag(canvas, start, end):
    QTest.mousePress(canvas.viewport(), LEFT, pos=start)
    moved = QMouseEvent(
        QEvent.Type.MouseMove, QPointF(end), Qt.MouseButton.NoButton, LEFT, Qt.KeyboardModifier.NoModifier
    )
    QApplication.sendEvent(canvas.viewport(), moved)
    QTest.mouseRelease(canvas.viewport(), LEFT, pos=end)


def move_a_site(page):
    canvas = iface.mapCanvas()
    with timed("ready to move"):
        page.move_button.click()
        wait_for(lambda: page.trial)
    start = page.tool.toCanvasCoordinates(page.tool.points[0])
    with timed("a move"):
        drag(canvas, start, start + QPoint(14, -8))
        wait(0.01)
    print(page.effect.text(), flush=True)
    screenshot("plan_moving")
    page.move_button.click()
    wait_for(lambda: not page.answer.runner)
    print(page.answer.page.toPlainText(), flush=True)
    screenshot("plan_moved")


def field_plan(dock):
    zones = map_the_people(dock)
    canvas = iface.mapCanvas()
    roads, rivers = invented("Invented roads", ROADS), invented("Invented river", RIVERS)
    for layer, colour in ((roads, "90,60,30"), (rivers, "0,90,220")):
        layer.renderer().setSymbol(QgsLineSymbol.createSimple({"color": colour, "width": "0.6"}))
    names, clinics = invented("Invented village names", VILLAGES), invented("Invented clinics", CLINICS)
    canvas.setExtent(zones.extent())
    dock.tabs.setCurrentWidget(dock.plan_panel)

    step(dock, "settlements", PLACES=names.id())
    step(dock, "targetgroups", TARGET_GROUPS="under five: 10%")
    page = step(dock, "catchments", POINTS=clinics.id(), ROADS=roads.id(), BARRIERS=rivers.id())
    page.flagged.setCurrentItem(page.flagged.topLevelItem(0).child(0))
    screenshot("plan_unreached")
    canvas.setExtent(zones.extent())
    move_a_site(step(dock, "sites", SHARE=80))
    step(dock, "workareas", TARGET=1500, SUPPLIES=1.15, DAILY_RATE=100)
    step(dock, "fieldpack", TITLE="Measles campaign (an exercise)")
    step(dock, "export")
