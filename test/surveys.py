"""A camp whose people are known cell by cell, its plots, and their households as KoBo and ODK export them."""

import csv
import json

import numpy as np
from osgeo import ogr

from hearth.plugin.engine import Request, estimate_population
from hearth.plugin.engine.grids.building_grid import BuildingGrid
from hearth.plugin.engine.population.ground import Site
from hearth.plugin.engine.population.settings import Settings
from hearth.plugin.engine.survey import fields
from hearth.plugin.engine.survey.drawing import Design
from hearth.plugin.engine.survey.frame import cut_into_plots
from hearth.plugin.engine.survey.plots import plot_fields, plot_shapes
from hearth.test.builders import CELL, box, write_grid, write_zones, zones_of

AGES = list(fields.AGE_GROUPS)
HALVES = (box(0, 0, 30.5, 48), box(30.5, 0, 64, 48))


class Camp:
    """Tents of five people in the north-west, huts of two south of them, and bush in the east."""

    def __init__(self, folder):
        random = np.random.RandomState(0)
        self.folder = folder
        self.buildings = np.zeros((48, 64))
        self.buildings[:16, :32] = random.poisson(4, (16, 32))
        self.buildings[20:, :32] = random.poisson(0.5, (28, 32))
        self.people = random.poisson(self.buildings * np.where(np.arange(48) < 18, 5, 2)[:, None]).astype(float)
        self.grid = write_grid(folder / "grid.tif", self.buildings * 25, self.buildings)
        self.zones = write_zones(folder / "zones.geojson", HALVES, name=["West", "East"])
        self.frame = cut_into_plots(Site(BuildingGrid(self.grid), Settings()), zones_of(*HALVES))

    def draw(self, count, seed=1):
        """The plots' outlines, their fields with the main plots counted, and every plot's true people."""
        design = Design(self.frame, count)
        draw = design.draw(seed)
        boxes = map(self.frame.box, draw.plots)
        left = 30 * 3600
        true = np.array([self.people[b.top : b.bottom, b.left - left : b.right - left].sum() for b in boxes])
        columns = {name: values.tolist() for name, values in plot_fields(design, draw).items()}
        columns[fields.PEOPLE] = [None if spare else people for people, spare in zip(true.tolist(), draw.is_spare)]
        shapes = plot_shapes(self.frame, draw.plots)
        return [json_wkt(shape) for shape in shapes], columns, true

    def run(self, shapes, columns, out="out", **request):
        plots = write_zones(self.folder / "plots.geojson", shapes, **columns)
        request = Request(**{"buildings": self.grid, "zones": self.zones, "survey": plots, **request})
        return estimate_population(request, self.folder / out)


def json_wkt(wkb):
    """With more digits than GDAL writes by default."""
    polygons = json.loads(ogr.ForceToMultiPolygon(ogr.CreateGeometryFromWkb(wkb)).ExportToJson())["coordinates"]
    rings = ([f"({', '.join(f'{x!r} {y!r}' for x, y in ring)})" for ring in polygon] for polygon in polygons)
    return f"MULTIPOLYGON ({', '.join('(' + ', '.join(polygon) + ')' for polygon in rings)})"


def home(plot, x, y, people=None, status=fields.INTERVIEWED, **more):
    """A submission at this cell position. An interviewed household has one girl under five, and else women."""
    ages = {}
    if status == fields.INTERVIEWED and isinstance(people, int):
        ages = {**dict.fromkeys(AGES, 0), "f_00_04": 1, "f_15_49": people - 1}
    position = ("", "") if x is None else (f"{-y * CELL:.7f}", f"{30 + x * CELL:.7f}")
    return {"plot": plot, "position": position, "people": people, "status": status, **ages, **more}


def _start(row, number):
    return row.get("start", f"2026-05-23T09:{number // 60 % 60:02}:{number % 60:02}.660+02:00")


def kobo_rows(homes, labels=True, words=str):
    """Semicolons and labels are KoBo's defaults. With names, groups come before them."""

    def header(name):
        return words(fields.QUESTION_LABELS[name]) if labels else f"ages/{name}" if name in AGES else name

    place = header("location")
    parts = [f"_{place}_{part}" for part in ("latitude", "longitude", "altitude", "precision")]
    own = ["_id", "_uuid", "_submission_time", "_validation_status", "_notes", "_status", "_index"]
    questions = [*map(header, ("plot", "status", "location")), *parts, *map(header, ("people", *AGES))]
    rows = [["start", "draw", *questions, *own]]
    for number, row in enumerate(homes):
        point = [*row["position"], "512.3", row.get("accuracy", "4.8")] if row["position"][0] else [""] * 4
        status = words(fields.STATUS_LABELS.get(row["status"], row["status"])) if labels else row["status"]
        review = ("Not Approved" if labels else "validation_status_not_approved") if row.get("rejected") else ""
        answers = [row["plot"], status, " ".join(point).strip(), *point, row["people"], *map(row.get, AGES)]
        sent = [7000 + number, row.get("id", f"a-{number}"), "2026-05-24T10:00:00", review, "", "submitted_via_web"]
        rows.append([_start(row, number), row.get("draw", ""), *answers, *sent, number + 1])
    return rows


def odk_rows(homes):
    parts = [f"location-{part}" for part in ("Latitude", "Longitude", "Altitude", "Accuracy")]
    own = ["meta-instanceID", "KEY", "SubmitterID", "SubmitterName", "Status", "ReviewState", "Edits"]
    rows = [["SubmissionDate", "start", "plot", "status", *parts, "people", *(f"ages-{name}" for name in AGES), *own]]
    for number, row in enumerate(homes):
        point = [*row["position"], "512.3", row.get("accuracy", "4.8")] if row["position"][0] else [""] * 4
        key = "uuid:" + row.get("id", f"a-{number}")
        answers = [row["plot"], row["status"], *point, row["people"], *map(row.get, AGES)]
        sent = [key, key, 5, "Team 1", "", "rejected" if row.get("rejected") else "", 0]
        rows.append(["2026-05-24T10:00:00.000Z", _start(row, number), *answers, *sent])
    return rows


def write_rows(path, rows, delimiter=","):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_ALL if delimiter == ";" else 0).writerows(rows)
    return path
