"""Building outlines from whole cores."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from osgeo import osr

from ...geometry.cell_fractions import ranges
from ...geometry.geodesy import WGS84, Frame, reference_system
from ...geometry.polygonise import outlines, ring_wkb
from .cores import RIM_PX, Cores

TURNS = np.exp(1j * np.radians(np.arange(0, 90, 3)))
SQUARE_FIT = 0.95  # a circle has 0.89


class Footprint(NamedTuple):
    wkb: bytes  # in EPSG:4326
    area_m2: float
    confidence: float


def _headings(cores: Cores, count: int) -> np.ndarray:
    """For each building, the turn of the tightest rectangle round it, as a complex number."""
    order = np.argsort(np.tile(cores.building, 2), kind="stable")  # only the ends of runs can touch the rectangle
    buildings, firsts = np.unique(np.tile(cores.building, 2)[order], return_index=True)
    points, areas = (np.append(cores.column, cores.column + cores.length - 1) + 1j * np.tile(cores.row, 2))[order], []
    for turn in TURNS:
        turned = points * turn.conjugate()
        long, wide = (
            np.maximum.reduceat(at, firsts) - np.minimum.reduceat(at, firsts) for at in (turned.real, turned.imag)
        )
        areas.append((long + 1) * (wide + 1))
    headings = np.ones(count, complex)
    headings[buildings] = TURNS[np.argmin(areas, 0)]
    return headings


def _rectangles(cores: Cores, area_px: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each roof's likeliest rectangle, as a ring of complex pixel positions, and the share of its core that fits."""
    run, column = ranges(cores.column, cores.column + cores.length)
    count, building = len(area_px), cores.building[run]
    pixels, headings = np.maximum(np.bincount(building, minlength=count), 1), _headings(cores, count)
    turned = (column + 0.5 + 1j * (cores.row[run] + 0.5)) * headings.conjugate()[building]
    middles, halves, fits = [], [], np.ones(len(building), bool)
    for at in (turned.real, turned.imag):
        middles.append(np.bincount(building, at, count) / pixels)
        offsets = np.abs(at - middles[-1][building])
        halves.append(np.sqrt(3 * np.bincount(building, offsets**2, count) / pixels + 0.25))
        fits &= offsets < halves[-1][building] + 0.2
    long, wide = np.array(halves) + RIM_PX
    corners = np.outer(long, [-1, 1, 1, -1, -1]) + 1j * np.outer(wide, [-1, -1, 1, 1, -1])
    corners = corners * np.sqrt(area_px / (4 * long * wide))[:, None] + (middles[0] + 1j * middles[1])[:, None]
    return corners * headings[:, None], np.bincount(building, fits, count) / pixels


def footprints_of(cores: Cores, frame: Frame) -> list[Footprint]:
    """A roof that nearly fits a rectangle becomes one, of its own area. The rest are traced and simplified."""
    cores = cores.where(cores.kept()[cores.building])
    if not len(cores.building):
        return []
    pixel_m2, confidence, box = cores.mean(cores.pixel_m2), cores.mean(cores.confidence) / 255, cores.box.grown(1)
    labels, (run, column) = np.zeros(box.shape, np.int32), ranges(cores.column, cores.column + cores.length)
    at, numbers = (cores.row[run] - box.top) * box.width + column - box.left, cores.building[run] + 1
    for step in (-box.width, box.width, -1, 1, 0):  # the rims, then the cores over them
        labels.ravel()[at + step] = numbers
    area_px = np.bincount(labels.ravel())[1:]
    corners, fit = _rectangles(cores, area_px)
    is_square = fit >= SQUARE_FIT
    square, corners = np.flatnonzero(is_square), corners[is_square]
    rings = np.column_stack(frame.degrees(corners.real.ravel(), corners.imag.ravel())).reshape(-1, 5, 2)
    shapes = {building: ring_wkb(ring) for building, ring in zip(square.tolist(), rings)}
    labels[np.append(False, is_square)[labels]] = 0
    to_degrees = osr.CoordinateTransformation(reference_system(frame.crs), reference_system(WGS84))
    for label, outline in outlines(labels, box, frame) if labels.any() else ():
        simple = outline.SimplifyPreserveTopology(float(np.hypot(frame.transform[1], frame.transform[4])))
        simple.Transform(to_degrees)
        shapes[label - 1] = bytes(simple.ExportToWkb())
    area_m2 = (area_px * pixel_m2).tolist()
    return [Footprint(shapes[building], area_m2[building], float(confidence[building])) for building in sorted(shapes)]
