"""What desktop.py runs inside QGIS."""

import os
import resource
import time
import traceback
from pathlib import Path

import processing
import pyplugin_installer
from qgis.core import QgsApplication, QgsFeature, QgsField, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QEventLoop, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QDockWidget
from qgis.utils import iface, plugins

DATA, ZIP = Path(os.environ["HEARTH_DATA"]), Path(os.environ["HEARTH_ZIP"])
LEFT = Qt.MouseButton.LeftButton


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(1000 * seconds), loop.quit)
    loop.exec()


def screenshot(name):
    iface.messageBar().clearWidgets()
    wait(1)
    while iface.mapCanvas().isDrawing():
        wait(0.1)
    iface.mainWindow().grab().save(str(ZIP.with_name(f"{name}.png")))


def choose(dock, imagery, **others):
    dock.tabs.setCurrentIndex(0)
    controls = dock.run_panel.form.controls
    controls["IMAGERY"].setCheckedItems([imagery])
    for name, text in others.items():
        assert controls[name].findText(text) >= 0, (name, text)
        controls[name].setCurrentIndex(controls[name].findText(text))
    wait(0.5)


def run(dock, name):
    panel, longest_s = dock.run_panel, 0
    screenshot(f"{name}_ready")
    started = last = time.monotonic()
    QTest.mouseClick(panel.run_button, LEFT)
    while panel.runner:
        wait(0.01)
        longest_s, last = max(longest_s, time.monotonic() - last), time.monotonic()
    layers = [node.name() for node in QgsProject.instance().layerTreeRoot().findGroups()[0].findLayers()]
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{name}: {last - started:.1f} s, longest freeze {1000 * longest_s:.0f} ms, QGIS's peak so far {peak_mb:.0f} MB"
    )
    print(panel.outcome.text(), layers, dock.summary.toPlainText().split("\n")[0], sep="\n", flush=True)
    screenshot(name)


def inspect(dock, name):
    dock.tabs.setCurrentWidget(dock.errors_panel)
    for _ in range(3):
        QTest.mouseClick(dock.errors_panel.next_button, LEFT)
    screenshot(name)


def click_through():
    window, project, canvas = iface.mainWindow(), QgsProject.instance(), iface.mapCanvas()
    window.setGeometry(0, 0, 1500, 900)
    pyplugin_installer.instance().installFromZipFile(str(ZIP))
    window.findChild(QDockWidget, "Browser").hide()
    window.findChild(QAction, "hearthAction").trigger()
    dock = plugins["hearth"].dock
    from hearth.plugin.processing.outputs import NUMBER

    window.resizeDocks([window.findChild(QDockWidget, "Layers"), dock], [350, 390], Qt.Orientation.Horizontal)
    dock.run_panel.form.folder.setFilePath(str(ZIP.parent))
    screenshot("empty")
    QTest.mouseClick(dock.run_panel.sample_button, LEFT)
    run(dock, "sample")

    project.clear()
    image = iface.addRasterLayer(str(DATA / "scenes/zanzibar/image.tif"), "Zanzibar")
    drawn, outline = QgsVectorLayer("Polygon?crs=EPSG:3857", "Drawn boundary", "memory"), QgsFeature()
    outline.setGeometry(QgsGeometry.fromRect(image.extent().scaled(0.9)))
    drawn.dataProvider().addFeature(outline)
    project.layerTreeRoot().findLayer(project.addMapLayer(drawn)).setItemVisibilityChecked(False)
    project.setCrs(image.crs())
    canvas.setExtent(image.extent())
    choose(dock, "Zanzibar", ZONES="Drawn boundary")
    run(dock, "zanzibar")

    project.clear()
    image = iface.addRasterLayer(str(DATA / "boston/image.tif"), "Boston")
    for name in ("tracts", "block_groups"):
        layer = project.addMapLayer(QgsVectorLayer(f"{DATA / 'boston/census.gpkg'}|layername={name}", name))
        project.layerTreeRoot().findLayer(layer).setItemVisibilityChecked(False)
    project.layerTreeRoot().findLayer(image).setExpanded(False)
    choose(
        dock,
        "Boston",
        ZONES="tracts",
        POPULATION_FIELD="population",
        REFERENCE="block_groups",
        REFERENCE_FIELD="population",
    )
    project.setCrs(image.crs())
    view = image.extent()
    view.setYMinimum(894_500)
    view.setYMaximum(903_500)
    view.setXMinimum(229_000)
    view.setXMaximum(236_000)
    canvas.setExtent(view)
    canvas.refresh()
    run(dock, "boston")
    dock.tabs.setCurrentIndex(0)
    run(dock, "boston_again")

    people = dock.people_panel
    dock.tabs.setCurrentWidget(dock.tools)
    QTest.mouseClick(people.draw_button, LEFT)
    for x, y in ((200, 300), (500, 250), (560, 520), (260, 560)):
        QTest.mouseClick(canvas.viewport(), LEFT, pos=QPoint(x, y))
    started = time.monotonic()
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.RightButton)
    while people.answer.toPlainText().startswith("Counting"):
        wait(0.005)
    print(f"drawn shape: {time.monotonic() - started:.2f} s", people.answer.toPlainText().split("\n")[0], flush=True)
    screenshot("people")
    QTest.mouseClick(people.draw_button, LEFT)
    dock.tabs.setCurrentIndex(0)
    dock.run_panel.form.more.setCollapsed(False)
    screenshot("options")
    window.setGeometry(0, 0, 1366, 768)
    inspect(dock, "boston_errors")

    project.clear()
    lublin = DATA / "lublin"
    image = iface.addRasterLayer(str(lublin / "s2_rgb_summer.tif"), "Lublin")
    project.setCrs(image.crs())
    layers = {
        name: QgsVectorLayer(f"{lublin / 'census.gpkg'}|layername={name}", name) for name in ("coarse_4km", "fine_1km")
    }
    for layer in layers.values():
        project.layerTreeRoot().findLayer(project.addMapLayer(layer)).setItemVisibilityChecked(False)
    mapped = layers["fine_1km"].clone()
    mapped.setSubsetString("has_osm = 1")
    values = {
        "FOOTPRINTS": str(lublin / "buildings_osm.gpkg"),
        "AREA": mapped,
        "FLOORS_FIELD": "levels",
        "TYPE_FIELD": "building",
    }
    processing.runAndLoadResults("hearth:gridfootprints", {**values, "BUILDINGS": "TEMPORARY_OUTPUT"})
    choose(
        dock,
        "",
        BUILDINGS="Buildings",
        ZONES="coarse_4km",
        POPULATION_FIELD="pop",
        REFERENCE="fine_1km",
        REFERENCE_FIELD="pop",
    )
    QgsApplication.setUITheme("Night Mapping")
    run(dock, "lublin")
    inspect(dock, "lublin_errors")

    project.clear()
    grid = {
        "TYPE": 2,
        "EXTENT": "0,110000,0,110000 [EPSG:32636]",
        "HSPACING": 1000,
        "VSPACING": 1000,
        "CRS": "EPSG:32636",
    }
    zones = processing.run("native:creategrid", {**grid, "OUTPUT": "memory:"})["OUTPUT"]
    for field in ("true", "guess"):
        zones.addExpressionField(f"rand(100, 3000, $id * {len(field)})", QgsField(field, NUMBER))
    values = {
        "ZONES": zones,
        "TRUE_FIELD": "true",
        "ESTIMATE_FIELD": "guess",
        "ERRORS": str(ZIP.with_name("many.gpkg")),
    }
    dock.tabs.setCurrentIndex(0)
    processing.runAndLoadResults("hearth:evaluate", values)
    panel = dock.errors_panel
    for action, act in (("opens", lambda: dock.tabs.setCurrentWidget(panel)), ("steps", panel.next_button.click)):
        started = time.monotonic()
        act()
        panel.repaint()
        print(
            f"Errors tab with {len(panel.ids):,} zones {action} in {1000 * (time.monotonic() - started):.0f} ms",
            flush=True,
        )


def main():
    try:
        click_through()
    except Exception:
        os.write(2, traceback.format_exc().encode())
        os._exit(1)
    os._exit(0)


QTimer.singleShot(500, main)
