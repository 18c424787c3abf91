"""What desktop.py runs inside QGIS."""

import os
import resource
import shutil
import sys
import time
import traceback
from pathlib import Path

import processing
import pyplugin_installer
from qgis import utils
from qgis.core import QgsApplication, QgsFeature, QgsField, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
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
    iface.mainWindow().findChild(QDockWidget, "hearthDock").grab().save(str(ZIP.with_name(f"{name}_dock.png")))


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


def open_dock(name):
    window = iface.mainWindow()
    window.setGeometry(0, 0, 1500, 900)
    if name == "hearth":
        pyplugin_installer.instance().installFromZipFile(str(ZIP))
    else:
        utils.loadPlugin(name)
        utils.startPlugin(name)
    print(f"loading the plugin: {utils.plugin_times[name]}")
    window.findChild(QDockWidget, "Browser").hide()
    window.findChild(QAction, "hearthAction").trigger()
    dock = plugins[name].dock
    window.resizeDocks([window.findChild(QDockWidget, "Layers"), dock], [350, 390], Qt.Orientation.Horizontal)
    dock.run_panel.form.folder.setFilePath(str(ZIP.parent))
    screenshot("empty")
    return dock


def first_use(name):
    dock, window = open_dock(name), iface.mainWindow()
    offer = dock.run_panel.offer
    QTest.mouseClick(offer.install_button, LEFT)
    while offer.installer.running:
        wait(0.1)
    print(offer.outcome.text())
    QTest.mouseClick(dock.run_panel.sample_button, LEFT)
    run(dock, "sample")
    inspect(dock, "errors")
    dock.tabs.setCurrentWidget(dock.tools)
    dock.tools.setCurrentWidget(dock.install_panel)
    screenshot("installation")
    dock.tabs.setCurrentIndex(0)
    dock.run_panel.form.more.setCollapsed(False)
    screenshot("options")
    utils.unloadPlugin(name)
    QgsApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    left = [module for module in sys.modules if module.startswith(name)] + [
        path for path in sys.path if "hearth/pack" in path
    ]
    left += window.findChildren(QDockWidget, "hearthDock") + window.findChildren(QAction, "hearthAction")
    print("left after unloading:", left, QgsApplication.processingRegistry().providerById("hearth"))
    print("loads again:", utils.loadPlugin(name) and utils.startPlugin(name), flush=True)


def teach(dock, footprints):
    panel, layer = dock.teach_panel, QgsVectorLayer(str(footprints))
    dock.tabs.setCurrentWidget(panel)
    for feature in list(layer.getFeatures())[::5]:
        point = feature.geometry().pointOnSurface().asPoint()
        panel.tools["MARKS"].drawn.emit(
            QgsGeometry.fromPointXY(iface.mapCanvas().mapSettings().layerToMapCoordinates(layer, point))
        )
    for node in QgsProject.instance().layerTreeRoot().findGroups():
        node.setItemVisibilityChecked(False)
    started = time.monotonic()
    QTest.mouseClick(panel.teach_button, LEFT)
    while panel.runner:
        wait(0.05)
    print(f"teaching: {time.monotonic() - started:.1f} s", panel.answer.toPlainText().split("\n"), flush=True)
    wait(0.2)
    QTest.mouseClick(panel.next_button, LEFT)
    screenshot("teach")


def counts(dock):
    """On the sample: a table whose column must be chosen, and a count that must be confirmed."""
    panel, table = dock.run_panel, ZIP.with_name("wards.csv")
    QTest.mouseClick(panel.sample_button, LEFT)
    run(dock, "sample")
    names = [ward["name"] for ward in panel.form.controls["ZONES"].currentLayer().getFeatures()]
    rows = [f"{name},{count},{count + 40}" for name, count in zip(names, (810, 99999, 1240))]
    table.write_text("\n".join(["ward,round 1,round 2", *rows]), encoding="utf-8")
    dock.tabs.setCurrentIndex(0)
    panel.form.controls["TABLE"].set_value(str(table))
    screenshot("table_unclear")
    panel.form.controls["TABLE_FIELD"].setCurrentText("round 1")
    run(dock, "odd_count")


def cancel(dock):
    panel = dock.run_panel
    QTest.mouseClick(panel.run_button, LEFT)
    wait(1.5)
    started = time.monotonic()
    QTest.mouseClick(panel.cancel_button, LEFT)
    while panel.runner:
        wait(0.005)
    print(f"cancelling: {time.monotonic() - started:.2f} s", flush=True)
    shutil.rmtree(
        Path(QgsApplication.qgisSettingsDirPath(), "hearth/unfinished")
    )  # so that the next run is timed whole


def click_through():
    window, project, canvas, dock = iface.mainWindow(), QgsProject.instance(), iface.mapCanvas(), open_dock("hearth")
    from hearth.plugin.processing.io.outputs import FIELD_TYPES

    counts(dock)
    if os.environ["HEARTH_SAMPLE_ONLY"]:
        return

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
    teach(dock, DATA / "scenes/zanzibar/buildings.geojson")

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
    cancel(dock)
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
        zones.addExpressionField(f"rand(100, 3000, $id * {len(field)})", QgsField(field, FIELD_TYPES[float]))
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
        name = {"zip": "hearth", "clone": "hearth-main"}.get(os.environ["HEARTH_FIRST_USE"])
        first_use(name) if name else click_through()
    except Exception:
        os.write(2, traceback.format_exc().encode())
        os._exit(1)
    os._exit(0)


QTimer.singleShot(500, main)
