"""Run Hearth in a made-up language whose letters are Cyrillic, and save all that a user would read as JSON.

The inputs are named in Greek, so any Latin word that is left has gone past the catalogue.
"""

import json
import re
import sys
from html import unescape
from pathlib import Path
from unittest.mock import Mock

from hearth.plugin.engine.runtime import language
from hearth.scripts.translations import messages

UNTRANSLATED = re.compile(r"(\{.*?\}|<.*?>|%p%)")  # fields, tags, and a progress bar's percent
CYRILLIC = {ord("a") + place: 0x430 + place for place in range(26)} | {
    ord("A") + place: 0x410 + place for place in range(26)
}


def pseudo(text):
    """As a translator would, it also gives the figures in a message their separators."""
    parts = UNTRANSLATED.split(text)
    parts[::2] = [
        re.sub(r"(?<=\d)[.,](?=\d)|(?<=\d)(?=%)|^(?=%)", " ", part).translate(CYRILLIC) for part in parts[::2]
    ]
    return "".join(parts)


def words_in(page):
    page = re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL)
    return unescape(" ".join([*re.findall(r'alt="(.*?)"', page), re.sub(r"<[^>]*>", " ", page)]))


def small_jobs(folder):
    """Every algorithm that has a page and needs no imagery, with its values. Some read what earlier ones wrote."""
    import numpy as np

    from hearth.test.builders import CELLS, WGS84, box, columns, point, write_grid, write_raster, write_zones

    def layer(name, wkts, **fields):
        return write_zones(folder / f"{name}.geojson", wkts, **fields)

    built = np.tile(np.repeat([900, 100, 200, 0, 300, 50], 4), (8, 1))
    grid = str(write_grid(folder / "κτίρια.tif", built, seen=np.repeat([1, 1, 1, 1, 0.3, 1], 4)))
    later = str(write_grid(folder / "μετά.tif", np.roll(built, 8, 1)))
    counts = [1500, 20, 700, 30, 900, None]
    names = list("αβγδεζ")
    zones = layer(
        "ζώνες", columns(6, 4, 8), όνομα=names, λαός=counts, τόπος=[*"ννμμμ", None], T_00_04=[200, 3, 90, 4, 100, None]
    )
    truth = layer("αλήθεια", columns(8, 3, 8), λαός=[1400, 0, 90, 500, 10, 40, None, 3000])
    points = layer("σημεία", [point(1, 1), point(20, 5)], όνομα=["θ", "ι"])
    roofs = layer("στέγες", [box(x, 1, x + 0.3, 1.3) for x in range(20)], κ=range(20))
    raster = str(write_raster(folder / "πλέγμα.tif", (built[None] > 60).astype(np.uint8), CELLS, WGS84))
    people, errors, found = (str(folder / name) for name in ("λαός.tif", "λάθη.gpkg", "διαφορές.gpkg"))
    counted = {"ZONES": zones, "POPULATION_FIELD": "λαός", "GROUP_FIELDS": ["T_00_04"]}
    checked = {"REFERENCE": truth, "REFERENCE_FIELD": "λαός", "POPULATION": people, "ERRORS": errors}
    grown = {"CENSUS_YEAR": 2015, "TARGET_YEAR": 2025, "GROWTH_RATE": 2.5, "BUFFER": 50, "INHABITED": 80}
    plots, export = str(folder / "τεμάχια.gpkg"), folder / "νοικοκυριά.csv"
    homes = "".join(f"P0{plot},{size}\n" for plot in range(2, 9) for size in range(plot + 20))
    export.write_text(f"plot,people\nP02,\n{homes}")
    return [
        ("estimate", {"BUILDINGS": grid, **counted, **checked}),
        ("estimate", {"BUILDINGS": grid, **counted, **grown, "NON_RESIDENTIAL": roofs}),
        (
            "estimate",
            {"BUILDING_DATA": roofs, "ZONES": zones, "PEOPLE_PER_DWELLING": 4.5, "TARGET_GROUPS": "παιδιά: 17 %"},
        ),
        ("estimate", {"BUILDING_DATA": raster, "ZONES": zones, "SURVEY": truth, "SURVEY_FIELD": "λαός"}),
        ("estimate", {"BUILDING_DATA": roofs, "ZONES": zones}),
        ("estimate", {"BUILDING_DATA": roofs, "ZONES": zones, "CAMP": True, "INHABITED": 80}),
        ("estimate", {"BUILDING_DATA": roofs, "ZONES": zones, "KNOWN_TOTAL": 1200}),
        ("evaluate", {"ZONES": truth, "TRUE_FIELD": "λαός", "POPULATION": people}),
        ("evaluate", {"ZONES": zones, "TRUE_FIELD": "λαός", "ESTIMATE_FIELD": "λαός", "REGION_FIELD": "τόπος"}),
        ("compare", {"ZONES": truth, "TRUE_FIELD": "λαός", "GRIDS": [people]}),
        ("districtreports", {"POPULATION": people, "AREAS": zones, "NAME_FIELD": "τόπος", "ERRORS": errors}),
        ("people", {"POPULATION": people, "AREAS": truth}),
        ("targetgroups", {"POPULATION": people, "TARGET_GROUPS": "παιδιά: 17 %"}),
        ("urban", {"POPULATION": people, "LEAST_PEOPLE": 100}),
        ("distance", {"POPULATION": people, "POINTS": points}),
        ("settlements", {"POPULATION": people, "PLACES": points, "NAME_FIELD": "όνομα"}),
        ("workareas", {"POPULATION": people, "TARGET": 800, "ZONES": zones}),
        ("catchments", {"POPULATION": people, "POINTS": points, "DISTANCE": 200}),
        ("sites", {"POPULATION": people, "COUNT": 2, "DISTANCE": 200}),
        ("surveydesign", {"BUILDINGS": grid, "ZONES": zones, "COUNT": 8, "PLOTS": plots}),
        ("estimate", {"BUILDINGS": grid, "ZONES": zones, "SURVEY": plots, "HOUSEHOLDS": str(export)}),
        ("change", {"BEFORE": grid, "AFTER": later, "ZONES": zones, "POPULATION": people}),
        ("change", {"BEFORE": roofs, "AFTER": roofs}),
        ("households", {"BUILDINGS": grid, "HOUSEHOLDS": points}),
        ("scoredetection", {"BUILDINGS": grid, "FOOTPRINTS": roofs, "AREA": zones}),
        ("agreement", {"BUILDINGS": grid, "OTHERS": [raster], "DISAGREEMENTS": found}),
        ("verdicts", {"DISAGREEMENTS": found}),
    ]


def reports(folder):
    """The page of each of those, and the command's."""
    from hearth.plugin.engine import Request, estimate_population
    from hearth.scripts.headless import run

    jobs = small_jobs(folder)
    grid, zones = (jobs[0][1][name] for name in ("BUILDINGS", "ZONES"))
    pages = {}
    for number, (name, values) in enumerate(jobs):
        outputs = {"REPORT": str(folder / f"{number}.html"), "FOLDER": str(folder / "περιοχές")}
        results = run(name, {**values, **outputs})
        pages[f"{number} {name}"] = results["SUMMARY"]
    estimate_population(Request(buildings=grid, zones=zones, population_field="λαός"), folder / "command")
    return pages | {str(file.relative_to(folder)): file.read_text(encoding="utf-8") for file in folder.rglob("*.html")}


def dock():
    """The text of its labels and buttons."""
    from qgis.gui import QgsMapCanvas
    from qgis.PyQt.QtWidgets import QAbstractButton, QLabel, QMainWindow

    from hearth.plugin.gui.dock import HearthDock

    window = QMainWindow()
    canvas = QgsMapCanvas(window)
    made = HearthDock(Mock(mainWindow=lambda: window, mapCanvas=lambda: canvas))
    widgets = [*made.findChildren(QLabel), *made.findChildren(QAbstractButton)]
    # QGIS's own widgets have buttons inside them, which QGIS translates.
    texts = [widget.text() for widget in widgets if not widget.inherits("QToolButton")]
    made.shut_down()
    return {"dock": " ".join(texts)}


if __name__ == "__main__":
    language._catalogue.update({text: pseudo(text) for text in messages()})
    from hearth.plugin.engine.runtime.gdal_scope import gdal_scope
    from hearth.scripts.headless import headless_qgis

    work = Path(sys.argv[1])
    with headless_qgis(), gdal_scope():
        read = {name: words_in(page) for name, page in (reports(work) | dock()).items()}
        (work / "read.json").write_text(json.dumps(read), encoding="utf-8")
