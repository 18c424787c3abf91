"""Building outlines from whole cores."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from osgeo import osr
from scipy import ndimage

from ..box import Box
from ..geodesy import WGS84, Frame, reference_system
from ..outlines import outlines
from .roofs import Cores

BATCH_PX = 512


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
    # Cores from a seam lie along a whole row of windows, so they are drawn in batches of near neighbours.
    batches = (cores.mean(cores.column) // BATCH_PX)[cores.building]
    footprints = []
    for batch in np.unique(batches):
        near = cores.where(batches == batch)
        box = Box.around(near.column + 0.5, near.row + 0.5).grown(1)
        labels = np.zeros(box.shape, np.int32)
        labels[near.row - box.top, near.column - box.left] = near.building + 1
        with_rims = ndimage.grey_dilation(labels, footprint=ndimage.generate_binary_structure(2, 1))
        labels = np.where(labels > 0, labels, with_rims)
        area_px = np.bincount(labels.ravel())
        for label, outline in outlines(labels, box, frame.transform):
            simple = outline.SimplifyPreserveTopology(pixel_size)
            simple.Transform(to_degrees)
            area_m2 = float(area_px[label] * pixel_m2[label - 1])
            footprints.append(Footprint(bytes(simple.ExportToWkb()), area_m2, float(confidence[label - 1])))
    return footprints
