"""Labelled imagery that no shipped model learned from, and its score through the real engine."""

import csv
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
from osgeo import gdal
from scipy import ndimage

from hearth.plugin.engine.buildings.choices import Choices, Quality
from hearth.plugin.engine.geometry.box import Box
from hearth.plugin.engine.geometry.geodesy import WGS84, Frame, cell_size_m
from hearth.plugin.engine.geometry.zones import Zones
from hearth.plugin.engine.grids.building_grid import SETTLED_M2
from hearth.plugin.engine.validation.labelled import cell_outcomes
from hearth.test.builders import CELL, DATA, run_detect, write_raster

HELD_OUT = {"zanzibar": "zanzibar", "zanzibar_north": "zanzibar", "zalingei": "darfur", "ed_daein": "darfur"}
BOSTON_TRAINING_ROWS = 14_336  # both as in models/training/chips.py
# These had no part in choosing the recipes or thresholds. Keep it so: look at them only to publish.
UNUSED_PLACES = ("dhaka", "lamatar", "brazil_2970", "joplin-tornado", "socal-fire")
QUALITIES = {quality.value: Choices(quality=quality) for quality in Quality}


class Labelled(NamedTuple):
    place: str
    pixels: np.ndarray
    roof: np.ndarray
    known: np.ndarray
    gsd_m: float

    def frame(self, gsd_m=None):
        """On the equator, so that its cells start at its corner."""
        width_m, height_m = cell_size_m(0.5)
        size_m = gsd_m or self.gsd_m
        return Frame(WGS84, (30, CELL * size_m / width_m, 0, 0, 0, -CELL * size_m / height_m), 30)

    def save(self, path, gsd_m=None, noise=0, grey=False):
        pixels = self.pixels + np.random.default_rng(0).normal(0, noise, self.pixels.shape) if noise else self.pixels
        pixels = np.clip(pixels.mean(0, keepdims=True) if grey else pixels, 1, 255).astype(np.uint8) * self.known
        write_raster(path, pixels, self.frame().transform, WGS84, nodata=0)
        if gsd_m:
            _, across, _, _, _, down = self.frame(gsd_m).transform
            coarse = path.with_name("coarse.tif")
            gdal.Translate(str(coarse), str(path), xRes=across, yRes=down, resampleAlg="average")
            return coarse
        return path


class Score(NamedTuple):
    hits: float
    settled: float
    alarms: float
    empty: float
    both: float
    either: float
    labelled: float
    found: float
    known_m2: float
    seen_m2: float

    def figures(self):
        """Precision, recall, share of empty cells flagged, IoU, and buildings found for each one labelled."""
        above = np.array([self.hits, self.hits, self.alarms, self.both, self.found])
        with np.errstate(all="ignore"):
            return above / [self.hits + self.alarms, self.settled, self.empty, self.either, self.labelled]


def load(path):
    return gdal.Open(str(path)).ReadAsArray()


def detected(image, spoiled=None, **plan):
    """The building grid's bands by name."""
    with tempfile.TemporaryDirectory() as name:
        return run_detect(Path(name), image.save(Path(name, "image.tif"), **(spoiled or {})), **plan)


def cells_of(image, mask, shape):
    """The m² of a mask of the image in each cell."""
    height_m, width_m = cell_size_m(0.5)[::-1]
    rows, columns = (np.array(np.nonzero(mask)) + 0.5) * image.gsd_m
    cell = (rows // height_m).astype(int) * (shape[1] + 1) + (columns // width_m).astype(int)
    pixels = np.bincount(cell, minlength=(shape[0] + 1) * (shape[1] + 1))
    return pixels.reshape(shape[0] + 1, -1)[:-1, :-1] * image.gsd_m**2


def outlined_by(image, footprints):
    if not footprints:
        return np.zeros(image.roof.shape, bool)
    shapes = Zones("found", WGS84, [footprint.wkb for footprint in footprints], [""] * len(footprints))
    pieces = shapes.fractions(image.frame()).pieces(Box(0, 0, *image.roof.shape[::-1]))
    return (pieces.by_cell(pieces.share) >= 0.5) & image.known


def _score(image, spoiled, **plan):
    footprints = []
    grid = detected(image, spoiled, footprints=footprints, **plan)
    roof = image.roof & image.known
    outlined = outlined_by(image, footprints)
    cells = cell_outcomes(cells_of(image, roof, grid["seen"].shape), grid["built_m2"], grid["seen"] > 0.5)
    labelled_m2 = np.bincount(ndimage.label(roof)[0].ravel())[1:] * image.gsd_m**2
    return np.array(
        Score(
            hits=cells.hits.sum(),
            settled=(cells.hits | cells.misses).sum(),
            alarms=cells.alarms.sum(),
            empty=cells.empty.sum(),
            both=(outlined & roof).sum(),
            either=(outlined | roof).sum(),
            labelled=(labelled_m2 >= SETTLED_M2).sum(),
            found=(grid["buildings"] - grid["buildings_under_5m2"]).sum(),
            known_m2=image.known.sum() * image.gsd_m**2,
            seen_m2=grid["seen"].sum() * np.prod(cell_size_m(0.5)),
        )
    )


def scores(images, spoiled=None, **plan):
    sums = defaultdict(int)
    for image in images:
        sums[image.place] += _score(image, spoiled or {}, **plan)
    return {place: Score(*values) for place, values in sums.items()}


def chips():
    with (DATA / "chips/chips.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            if row["label_type"] == "footprint" and (row["use"] == "validate" or row["place"] in HELD_OUT):
                roof = load(DATA / "chips" / row["mask"]) > 0
                known = load(DATA / "chips" / row["valid"]) > 0 if row["valid"] else np.ones_like(roof)
                place = HELD_OUT.get(row["place"], row["place"])
                yield Labelled(place, load(DATA / "chips" / row["image"]), roof, known, float(row["gsd_m"]))


def boston():
    image, labels = gdal.Open(str(DATA / "boston/image.tif")), gdal.Open(str(DATA / "boston/buildings.tif"))
    window = (2048, BOSTON_TRAINING_ROWS + 2048, 6144, 4096)
    label = labels.ReadAsArray(*window)
    yield Labelled("boston_south", image.ReadAsArray(*window), label == 1, label != 255, image.GetGeoTransform()[1])


def uganda_boxes(path):
    boxes = ElementTree.parse(path.with_suffix(".xml")).iter("bndbox")
    return [
        Box(*(max(0, round(float(box.findtext(key)))) for key in ("xmin", "ymin", "xmax", "ymax"))) for box in boxes
    ]


def uganda(folder):
    for path in sorted(folder.rglob("*.jpg")):
        pixels = load(path)
        roof = np.zeros(pixels.shape[1:], bool)
        for box in uganda_boxes(path):
            roof[box.slices] = True
        yield Labelled("uganda_boxes", pixels, roof, np.ones_like(roof), 0.25)


def malawi(folder):
    everything, settled = (set((folder / name).read_text().split()) for name in ("test_images", "test_positive_images"))
    for name in sorted(everything - settled):
        pixels = load(folder / "imagery" / name)
        yield Labelled("malawi_empty", pixels, np.zeros(pixels.shape[1:], bool), np.ones(pixels.shape[1:], bool), 0.58)
