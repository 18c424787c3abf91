"""Building outlines from whole cores."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from osgeo import osr

from ..box import Box
from ..geodesy import WGS84, Frame, reference_system
from ..outlines import outlines
from .roofs import Cores


class Footprint(NamedTuple):
    wkb: bytes  # in EPSG:4326
    area_m2: float
    confidence: float


def footprints_of(cores: Cores, frame: Frame) -> list[Footprint]:
    cores = cores.where(cores.kept()[cores.building])
    if not len(cores.building):
        return []
    to_degrees = osr.CoordinateTransformation(reference_system(frame.crs), reference_system(WGS84))
    pixel_size = float(np.hypot(frame.transform[1], frame.transform[4]))
    pixel_m2, confidence = cores.mean(cores.m2), cores.mean(cores.confidence)
    box = Box.around(cores.column + 0.5, cores.row + 0.5).grown(1)
    labels = np.zeros(box.shape, np.int32)
    row, column = cores.row - box.top, cores.column - box.left
    for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)):  # the rims, then the cores over them
        labels[row + down, column + across] = cores.building + 1
    area_px = np.bincount(labels.ravel())
    footprints = []
    for label, outline in outlines(labels, box, frame.transform):
        simple = outline.SimplifyPreserveTopology(pixel_size)
        simple.Transform(to_degrees)
        area_m2 = float(area_px[label] * pixel_m2[label - 1])
        footprints.append(Footprint(bytes(simple.ExportToWkb()), area_m2, float(confidence[label - 1])))
    return footprints
