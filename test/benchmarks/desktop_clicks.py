"""What desktop.py runs inside QGIS: a function for each scene."""

import os
import shutil
import sys
import time
import traceback
from pathlib import Path

import processing
import pyplugin_installer
from clicks import User, draw
from desktop_memory import ten_runs
from desktop_plan import field_plan  # noqa: F401  # a scene
from desktop_survey import camp_survey  # noqa: F401  # a scene
from desktop_window import FOLDER, WINDOW, add_hidden, check_fit, faults, screenshot, timed, wait, wait_for
from qgis import utils
from qgis.core import QgsApplication, QgsField, QgsGeometry, QgsProject, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QDockWidget
from qgis.utils import iface, plugins

DATA = Path(os.environ["HEARTH_DATA"])
LEFT = Qt.MouseButton.LeftButton


def copy_of(file, name=None):
    """QGIS writes to what it opens: statistics beside a raster, and a new journal mode into a filtered GeoPackage.

    The latter makes the file's other open layers print "unable to open database file" once each, so a layer that is to
    be filtered gets a file of its own.
    """
    copy = Path(QgsApplication.qgisSettingsDirPath(), "data", file)
    copy.parent.mkdir(parents=True, exist_ok=True)
    return str(shutil.copyfile(DATA / file, copy.with_name(name or copy.name)))


def answer(dock, question, name):
    """Click an answer, by the names of the question and of its enum's member."""
    dock.tabs.setCurrentIndex(0)
    buttons = getattr(dock.run_panel.form.interview, question).buttons
    next(button for member, button in buttons.items() if member.name == name).click()


def choose(dock, **texts):
    controls = dock.run_panel.form.controls
    wait(0.2)
    for name, text in texts.items():
        assert controls[name].findText(text) >= 0, (name, text)
        controls[name].setCurrentIndex(controls[name].findText(text))
    wait(0.3)


def run(dock, name, user=None):
    panel = dock.run_panel
    dock.tabs.setCurrentWidget(panel)
    wait_for(panel.run_button.isEnabled, most_s=30)
    screenshot(f"{name}_ready")
    with timed(name):
        (user or User()).click(panel.run_button)
        wait_for(lambda: panel.runner is None)
    layers = [node.name() for node in QgsProject.instance().layerTreeRoot().findGroups()[0].findLayers()]
    print(panel.outcome.text(), layers, dock.summary.toPlainText().split("\n")[0], sep="\n", flush=True)
    screenshot(name)


def inspect(dock, name):
    dock.tabs.setCurrentWidget(dock.errors_panel)
    for _ in range(3):
        QTest.mouseClick(dock.errors_panel.next_button, LEFT)
    screenshot(name)


def open_dock(name):
    window = iface.mainWindow()
    window.setGeometry(0, 0, *WINDOW)
    if name == "hearth":
        pyplugin_installer.instance().installFromZipFile(os.environ["HEARTH_ZIP"])
    else:
        utils.loadPlugin(name)
        utils.startPlugin(name)
    print(f"loading the plugin: {utils.plugin_times[name]}")
    window.findChild(QDockWidget, "Browser").hide()
    wait(0.5)
    with timed("opening the dock"):
        window.findChild(QAction, "hearthAction").trigger()
        wait(0.2)
    dock = plugins[name].dock
    window.resizeDocks([window.findChild(QDockWidget, "Layers")], [290], Qt.Orientation.Horizontal)
    dock.run_panel.form.folder.setFilePath(str(FOLDER))
    screenshot("empty")
    return dock


def try_sample(dock):
    dock.tabs.setCurrentIndex(0)
    with timed("loading the sample"):
        User().click(dock.run_panel.sample_button)
        wait_for(dock.run_panel.run_button.isEnabled)


def first_use(name):
    dock, window = open_dock(name), iface.mainWindow()
    offer = dock.run_panel.offer
    answer(dock, "source", "IMAGERY")
    wait_for(offer.isVisible)
    screenshot("installation")
    User().click(offer.install_button)
    wait_for(lambda: not offer.installer.running)
    print(offer.outcome.text())
    try_sample(dock)
    run(dock, "sample")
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


def open_data(dock):
    """From an empty project, against the local servers that desktop.py has started."""
    form, user = dock.run_panel.form, User()
    user.clicks = 1  # the one that opened the dock
    with timed("choosing a district"):
        user.choose(form.place_chooser.country, "Sierra Leone")
        user.choose(form.place_chooser.district, "Kambui")
        wait_for(form.controls["ZONES"].value)
    with timed("listing"):
        user.click(form.get_data.list_button)
        wait_for(lambda: not form.get_data.activity.is_busy)
    screenshot("open_data_listed")
    with timed("fetching"):
        user.click(form.get_data.fetch_button)
        wait_for(dock.run_panel.run_button.isEnabled)
    run(dock, "open_data", user)
    print(f"from an empty project to a map: {user.clicks} clicks", flush=True)


def sample(dock):
    """The first run, then a table whose column must be chosen, and a count that must be confirmed."""
    panel, table = dock.run_panel, FOLDER / "wards.csv"
    try_sample(dock)
    run(dock, "sample")
    inspect(dock, "sample_errors")
    names = [ward["name"] for ward in panel.form.controls["ZONES"].currentLayer().getFeatures()]
    rows = [f"{name},{count},{count + 40}" for name, count in zip(names, (810, 99999, 1240))]
    table.write_text("\n".join(["ward,round 1,round 2", *rows]), encoding="utf-8")
    answer(dock, "known", "TABLE")
    panel.form.controls["TABLE"].set_value(str(table))
    wait_for(panel.form.join.table.isVisible)
    screenshot("table_unclear")
    panel.form.controls["TABLE_FIELD"].setCurrentText("round 1")
    wait_for(panel.run_button.isEnabled)
    run(dock, "odd_count")
    every_page(dock)


def every_page(dock):
    """Whether each answer, tab and tool fits."""
    form = dock.run_panel.form
    for index in range(dock.tabs.count()):
        dock.tabs.setCurrentIndex(index)
        screenshot(f"tab_{index}")
    for key in dock.tools.items:
        panel = dock.tools.open(key)
        if hasattr(panel, "form"):
            panel.form.more.setCollapsed(False)
        check_fit(f"the tool {key}")
    dock.tools.show_list()
    dock.tabs.setCurrentIndex(0)
    form.more.setCollapsed(False)
    for question in form.interview.questions.values():
        for member, button in reversed(question.buttons.items()):
            button.click()
            check_fit(f"the answer {member}")
    dock.run_panel.scrolling.verticalScrollBar().setValue(form.more.y())
    screenshot("options")
    form.more.setCollapsed(True)
    User().click(dock.tabs.help_button)
    wait(0.5)
    dock.tabs.help.grab().save(str(FOLDER / "help.png"))
    dock.tabs.help.close()


def zanzibar(dock):
    """Imagery and nothing else, in a shape drawn now; then teaching."""
    canvas = iface.mapCanvas()
    image = iface.addRasterLayer(copy_of("scenes/zanzibar/image.tif"), "Zanzibar")
    QgsProject.instance().setCrs(image.crs())
    canvas.setExtent(image.extent())
    screenshot("zanzibar_extent")
    answer(dock, "where", "DRAWN")
    area = QgsGeometry.fromRect(image.extent().scaled(0.9)).asPolygon()[0][:4]
    draw(canvas, [(pixel.x(), pixel.y()) for pixel in map(canvas.getCoordinateTransform().transform, area)])
    run(dock, "zanzibar")
    teach(dock, DATA / "scenes/zanzibar/buildings.geojson")


def load_boston(dock):
    project, canvas = QgsProject.instance(), iface.mapCanvas()
    image = iface.addRasterLayer(copy_of("boston/image.tif"), "Boston")
    census = copy_of("boston/census.gpkg")
    for name in ("tracts", "block_groups"):
        add_hidden(QgsVectorLayer(f"{census}|layername={name}", name))
    project.layerTreeRoot().findLayer(image).setExpanded(False)
    choose(dock, ZONES="tracts", REFERENCE="block_groups")
    project.setCrs(image.crs())
    canvas.setExtent(QgsRectangle(229_000, 894_500, 236_000, 903_500))
    canvas.refresh()


def boston(dock):
    load_boston(dock)
    cancel(dock)
    run(dock, "boston")
    run(dock, "boston_again")
    people_in_a_shape(dock, "boston_people")
    inspect(dock, "boston_errors")


def memory(dock):
    try_sample(dock)
    ten_runs(dock, "sample")


def boston_memory(dock):
    load_boston(dock)
    ten_runs(dock, "Boston")


def people_in_a_shape(dock, name):
    dock.tabs.setCurrentWidget(dock.tools)
    people = dock.tools.open("drawn")
    User().click(people.draw_button)
    with timed("drawn shape"):
        draw(iface.mapCanvas(), ((170, 170), (430, 140), (480, 360), (220, 400)))
        wait_for(lambda: people.answer.runner is None)
    print(people.answer.page.toPlainText().split("\n")[0], flush=True)
    screenshot(name)
    User().click(people.draw_button)
    dock.tools.show_list()


def lublin(dock):
    """Footprints and boundaries, in the dark theme."""
    census = copy_of("lublin/census.gpkg")
    mapped_file = copy_of("lublin/census.gpkg", "mapped.gpkg")
    with timed("adding Lublin's layers"):
        footprints = iface.addVectorLayer(copy_of("lublin/buildings_osm.gpkg"), "OpenStreetMap", "ogr")
        QgsProject.instance().setCrs(footprints.crs())
        for name in ("coarse_4km", "fine_1km"):
            add_hidden(QgsVectorLayer(f"{census}|layername={name}", name))
        mapped = add_hidden(QgsVectorLayer(f"{mapped_file}|layername=fine_1km", "mapped"))
        mapped.setSubsetString("has_osm = 1")
        wait(0.5)
    choose(dock, ZONES="coarse_4km", REFERENCE="fine_1km", MAPPED_AREA="mapped")
    run(dock, "lublin")
    people_in_a_shape(dock, "lublin_people")
    QgsApplication.setUITheme("Night Mapping")
    inspect(dock, "lublin_errors")
    QgsApplication.setUITheme("default")


def many_zones(dock):
    from hearth.plugin.processing.io.outputs import FIELD_TYPES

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
        "ERRORS": str(FOLDER / "many.gpkg"),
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
        if name := {"zip": "hearth", "clone": "hearth-main"}.get(os.environ["HEARTH_FIRST_USE"]):
            first_use(name)
        else:
            dock = open_dock("hearth")
            for scene in os.environ["HEARTH_SCENES"].split():
                QgsProject.instance().clear()
                dock.tabs.setCurrentIndex(0)
                globals()[scene](dock)
    except Exception:
        os.write(2, traceback.format_exc().encode())
        iface.mainWindow().grab().save(str(FOLDER / "failed.png"))
        os._exit(1)
    print(f"things that do not fit: {len(faults)}", flush=True)
    os._exit(1 if faults else 0)


QTimer.singleShot(500, main)
