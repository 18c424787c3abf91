"""The scene of desktop.py that follows docs/survey.md: a synthetic camp, from its picture to a surveyed figure."""

import csv
import uuid

import numpy as np
from clicks import User
from desktop_window import FOLDER, screenshot, timed, wait, wait_for
from osgeo import gdal
from qgis.core import QgsPointXY, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtWidgets import QDockWidget
from qgis.utils import iface

CRS = "EPSG:32636"
WEST, NORTH = 400_000, 380_000
AGES = {"00_04": 0.18, "05_14": 0.3, "15_49": 0.44, "50_plus": 0.08}
GROUPS = [f"{sex}_{age}" for age in AGES for sex in "fm"]
STATUSES = {"interviewed": 0.92, "refused": 0.03, "absent": 0.05}  # of the tents that are lived in
UNREACHED = "P07"


def tents(random):
    """Blocks of tents in rows. Those in the east are newer, with more people to a tent and fewer tents empty."""
    from hearth.plugin.engine.sample.village import Building, lane_x, road_y

    for left, top in np.mgrid[40:660:78, 40:520:70].reshape(2, -1).T:
        east = left / 660
        people = (3 + 2.5 * east) * random.lognormal(0, 0.2)
        for x, y in np.mgrid[left : left + 66 : 11, top : top + 55 : 11].reshape(2, -1).T:
            if min(abs(y - road_y(x)), abs(x - lane_x(y))) > 9 and random.rand() < 0.9:
                size = (1 + random.poisson(people - 1)) * (random.rand() > 0.2 * (1 - east))
                yield Building(*random.normal((x, y), 0.6), 6, 4, random.normal(0, 0.08), size)


def write_picture(camp, random):
    from hearth.plugin.engine.sample.picture import GSD_M, draw

    pixels = draw(camp, random)
    path = FOLDER / "synthetic_camp.tif"
    image = gdal.GetDriverByName("GTiff").Create(str(path), *pixels.shape[::-1], gdal.GDT_Byte, ["PHOTOMETRIC=RGB"])
    image.SetProjection(CRS)
    image.SetGeoTransform((WEST, GSD_M, 0, NORTH, 0, -GSD_M))
    image.GetRasterBand(1).SetNoDataValue(0)
    image.WriteArray(pixels)
    return str(path)


def submissions(camp, plot, random):
    """What a team would send from one plot."""
    from hearth.plugin.engine.geometry.geodesy import to_degrees

    x, y = np.array([tent[:2] for tent in camp]).T
    inside = plot.geometry().contains
    rows = []
    for tent, longitude, latitude in zip(camp, *to_degrees(WEST + x, NORTH - y, CRS)):
        if inside(QgsPointXY(longitude, latitude)):
            status = random.choice(list(STATUSES), p=list(STATUSES.values())) if tent.people else "empty"
            longitude, latitude = random.normal((longitude, latitude), 3e-5)  # a phone is about 3 m out
            row = {"status": status, "location": f"{latitude:.7f} {longitude:.7f} 650 4.8"}
            if status == "interviewed":
                members = random.multinomial(tent.people, np.repeat(list(AGES.values()), 2) / 2)
                row.update({f"ages/{group}": count for group, count in zip(GROUPS, members)}, people=tent.people)
            rows.append(row)
    return rows or [{"status": "plot_empty"}]


def write_export(camp, layer, random):
    """As KoBo's CSV has it. One plot cannot be reached, and the first spare of its stratum is counted."""
    plots = {plot["plot"]: plot for plot in layer.getFeatures()}
    lost = plots[UNREACHED]
    spare = next(plot for plot in plots.values() if (plot["role"], plot["stratum"]) == ("spare", lost["stratum"]))
    headers = ["draw", "team", "plot", "status", "location", "people", *(f"ages/{group}" for group in GROUPS), "_uuid"]
    path = FOLDER / "kobo_export.csv"
    with path.open("w", newline="") as file:
        table = csv.DictWriter(file, headers, delimiter=";", quoting=csv.QUOTE_ALL)
        table.writeheader()
        for plot in (*(plot for plot in plots.values() if plot["role"] == "main"), spare):
            for row in [{"status": "plot_unreachable"}] if plot is lost else submissions(camp, plot, random):
                table.writerow({**row, "draw": plot["draw"], "team": "A", "plot": plot["plot"], "_uuid": uuid.uuid4()})
    return str(path)


def run_to_summary(dock, button, name):
    with timed(name):
        User().click(button)
        wait_for(lambda: dock.run_panel.runner is None)
    assert dock.tabs.currentWidget() is dock.summary, dock.run_panel.outcome.text()
    print(dock.summary.toPlainText(), flush=True)
    screenshot(name)


def press(page, name):
    screenshot(f"{name}_ready")
    with timed(name):
        User().click(page.run_button)
        wait_for(lambda: page.answer.runner is None)
    print(page.answer.page.toPlainText(), flush=True)
    screenshot(name)


def camp_survey(dock):
    random = np.random.RandomState(0)
    camp = list(tents(random))
    print(f"The camp has {sum(tent.people for tent in camp):,} people and {len(camp):,} tents.", flush=True)
    image = QgsProject.instance().addMapLayer(QgsRasterLayer(write_picture(camp, random), "Synthetic camp"))
    wait(1)
    iface.mapCanvas().setExtent(image.extent())
    dock.run_panel.form.controls["CAMP"].set_value(True)
    screenshot("survey_inputs")
    run_to_summary(dock, dock.run_panel.run_button, "survey_first_estimate")

    dock.summary.anchorClicked.emit(QUrl("hearth:survey"))
    survey = dock.survey_panel
    survey.plots.form.controls["COUNT"].set_value(25)
    survey.plots.form.controls["PLOT_SIZE"].set_value(20)
    press(survey.plots, "survey_plots")
    survey.steps.setCurrentIndex(1)
    survey.maps.form.controls["TITLE"].set_value("Camp survey (an exercise)")
    press(survey.maps, "survey_maps")

    survey.steps.setCurrentIndex(2)
    User().click(survey.results.type_button)
    screenshot("survey_typing")
    for table in iface.mainWindow().findChildren(QDockWidget):
        if table.windowTitle().startswith("Survey plots"):
            table.close()
    survey.results.export.set_value(write_export(camp, survey.plots.answer.layers["PLOTS"], random))
    screenshot("survey_results_ready")
    run_to_summary(dock, survey.results.run_button, "survey_results")
    dock.tabs.setCurrentWidget(dock.errors_panel)
    screenshot("survey_errors")
