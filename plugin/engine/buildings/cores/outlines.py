"""Building outlines from whole cores. Points are complex numbers, so that turning them is one product."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import osr

from ...geometry.box import Box
from ...geometry.cell_fractions import ranges
from ...geometry.geodesy import WGS84, Frame, reference_system
from ...geometry.polygonise import outlines, ring_wkb
from .cores import RIM_PX, Cores

TURNS = np.exp(1j * np.radians(np.arange(0, 90, 3)))
SQUARE_FIT = 0.95  # the share of a core that must lie in its rectangle; a circle has 0.89


class Footprint(NamedTuple):
    """The outline of one building, or of several that touch."""

    wkb: bytes  # in EPSG:4326
    area_m2: float
    confidence: float
    buildings: int


def _headings(cores: Cores, count: int) -> NDArray[np.complexfloating]:
    """For each building, the turn of the tightest rectangle round it. Only the ends of runs can touch that."""
    owner = np.tile(cores.building, 2)
    ends = np.append(cores.column, cores.column + cores.length - 1) + 1j * np.tile(cores.row, 2)
    order = np.argsort(owner, kind="stable")
    buildings, firsts = np.unique(owner[order], return_index=True)
    ends = ends[order]

    def extents(positions: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(positions, firsts) - np.minimum.reduceat(positions, firsts) + 1

    areas = []
    for turn in TURNS:
        turned = ends * turn.conjugate()
        areas.append(extents(turned.real) * extents(turned.imag))
    headings = np.ones(count, complex)
    headings[buildings] = TURNS[np.argmin(areas, 0)]
    return headings


def _rectangles(cores: Cores, area_px: np.ndarray) -> tuple[NDArray[np.complexfloating], NDArray[np.floating]]:
    """Each roof's likeliest rectangle, as a ring of pixel positions, and the share of its core that fits."""
    run, column = ranges(cores.column, cores.column + cores.length)
    count = len(area_px)
    building = cores.building[run]
    pixels = np.maximum(np.bincount(building, minlength=count), 1)
    headings = _headings(cores, count)
    turned = (column + 0.5 + 1j * (cores.row[run] + 0.5)) * headings.conjugate()[building]
    middles = []
    half_sides = []
    fits = np.ones(len(building), bool)
    for positions in (turned.real, turned.imag):
        middle = np.bincount(building, positions, count) / pixels
        offsets = np.abs(positions - middle[building])
        variance = np.bincount(building, offsets**2, count) / pixels
        half_side = np.sqrt(3 * variance + 0.25)  # of a row of pixels with that variance
        fits &= offsets < half_side[building] + 0.2
        middles.append(middle)
        half_sides.append(half_side)
    long, wide = np.array(half_sides) + RIM_PX
    corners = np.outer(long, [-1, 1, 1, -1, -1]) + 1j * np.outer(wide, [-1, -1, 1, 1, -1])
    corners *= np.sqrt(area_px / (4 * long * wide))[:, None]
    corners += (middles[0] + 1j * middles[1])[:, None]
    return corners * headings[:, None], np.bincount(building, fits, count) / pixels


def _roof_labels(cores: Cores, box: Box) -> NDArray[np.int32]:
    """Over `box`, each building's number from 1 on its core and rim."""
    labels = np.zeros(box.shape, np.int32)
    run, column = ranges(cores.column, cores.column + cores.length)
    places = (cores.row[run] - box.top) * box.width + column - box.left
    numbers = cores.building[run] + 1
    for step in (-box.width, box.width, -1, 1, 0):  # the rims, then the cores over them
        labels.ravel()[places + step] = numbers
    return labels


def footprints_of(cores: Cores, frame: Frame) -> list[Footprint]:
    """A roof that nearly fits a rectangle becomes one, of its own area. The rest are traced and simplified."""
    cores = cores.where(cores.kept()[cores.building])
    if not len(cores.building):
        return []
    box = cores.box.grown(1)
    labels = _roof_labels(cores, box)
    area_px = np.bincount(labels.ravel())[1:]

    corners, fit = _rectangles(cores, area_px)
    is_square = fit >= SQUARE_FIT
    corners = corners[is_square].ravel()
    rings = np.column_stack(frame.degrees(corners.real, corners.imag)).reshape(-1, 5, 2)
    shapes = {building: ring_wkb(ring) for building, ring in zip(np.flatnonzero(is_square).tolist(), rings)}

    labels[np.append(False, is_square)[labels]] = 0
    to_degrees = osr.CoordinateTransformation(reference_system(frame.crs), reference_system(WGS84))
    pixel_size = float(np.hypot(frame.transform[1], frame.transform[4]))
    for label, outline in outlines(labels, box, frame) if labels.any() else ():
        simple = outline.SimplifyPreserveTopology(pixel_size)
        simple.Transform(to_degrees)
        shapes[label - 1] = bytes(simple.ExportToWkb())

    area_m2 = (area_px * cores.mean(cores.pixel_m2)).tolist()
    confidence = (cores.mean(cores.confidence) / 255).tolist()
    counts = cores.counts().tolist()
    return [Footprint(shapes[core], area_m2[core], confidence[core], counts[core]) for core in sorted(shapes)]
