"""The labelled imagery that the recipe learns from, and the places that it must not see."""

from __future__ import annotations

import csv
import os
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import rasterio
from scipy import ndimage

DATA = Path(os.environ.get("HEARTH_DATA", Path(__file__).resolve().parents[3] / "shared" / "data"))
HELD_OUT_PLACES = {"zanzibar", "zanzibar_north", "zalingei", "ed_daein"}
BOSTON_TRAINING_ROWS = 14_336
BEYOND, UNSURE = -1, -2
SMALLEST_BUILDING_M2 = 7


@dataclass
class Chip:
    """A labelled image."""

    pixels: np.ndarray
    buildings: np.ndarray  # a number for each building, 0 for open ground, BEYOND the image, or UNSURE
    gsd_m: float
    coarsest_m: float = 1.5  # at which its buildings can still be made out
    drawn: bool = False
    taught: np.ndarray | None = None  # the teacher's probabilities of roof and core, from 0 to 255, channels last

    @cached_property
    def share_a_pixel(self) -> np.ndarray:
        """By building number, the share of that building in one of its pixels. Slivers count as parts of one."""
        area_px = np.bincount(self.buildings.clip(0).ravel())
        shares = 1 / np.maximum(area_px, SMALLEST_BUILDING_M2 / self.gsd_m**2)
        shares[0] = 0
        return shares.astype(np.float32)


def number_buildings(roof: np.ndarray, known: np.ndarray, gsd_m: float) -> np.ndarray:
    """Number the roofs of a yes/no mask, parting those that are joined by a neck under 2.5 m wide."""
    whole, count = ndimage.label(roof)
    bodies, found = ndimage.label(ndimage.distance_transform_edt(roof) * gsd_m > 1.25)
    if found:
        nearest = bodies[
            tuple(ndimage.distance_transform_edt(bodies == 0, return_distances=False, return_indices=True))
        ]
        whole = np.where(np.isin(whole, whole[bodies > 0]), nearest + count, whole)
    return np.where(known, whole, BEYOND).astype(np.int16)


def read_chip(row: dict[str, str]) -> Chip:
    """The chip of one row of chips.csv."""

    def read(column: str, mode: int) -> np.ndarray:
        return np.asarray(cv2.imread(str(DATA / "chips" / row[column]), mode))

    pixels = read("image", cv2.IMREAD_COLOR_RGB)
    roof = read("mask", cv2.IMREAD_GRAYSCALE) > 0 if row["mask"] else np.zeros(pixels.shape[:2], bool)
    known = read("valid", cv2.IMREAD_GRAYSCALE) > 0 if row["valid"] else np.ones_like(roof)
    return Chip(pixels, number_buildings(roof, known, float(row["gsd_m"])), float(row["gsd_m"]))


def boston_chips(size_px: int = 512) -> list[Chip]:
    """Squares of northern Boston, whose south is held out."""
    chips = []
    with rasterio.open(DATA / "boston/image.tif") as image, rasterio.open(DATA / "boston/buildings.tif") as labels:
        for top in range(0, BOSTON_TRAINING_ROWS, size_px):
            for left in range(0, image.width - size_px + 1, size_px):
                window = ((top, top + size_px), (left, left + size_px))
                label = labels.read(1, window=window)
                known = (label != 255) & (image.read_masks(1, window=window) > 0)
                if known.mean() > 0.6:
                    pixels = np.ascontiguousarray(image.read(window=window).transpose(1, 2, 0))
                    chips.append(Chip(pixels, number_buildings(known & (label > 0), known, image.res[0]), image.res[0]))
    return chips


def training_chips(label_types: tuple[str, ...] = ("footprint", "negative")) -> dict[str, list[Chip]]:
    """By source, the chips with these kinds of label that may be trained on."""
    sources = defaultdict(list)
    with (DATA / "chips/chips.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            usable = row["use"] == "train" and row["label_type"] in label_types
            if usable and row["place"] not in HELD_OUT_PLACES:
                sources[row["source"]].append(read_chip(row))
    return {**sources, "boston": boston_chips()} if "footprint" in label_types else sources
