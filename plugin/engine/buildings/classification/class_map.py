"""The map of a classifier's classes."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ...geometry.box import Box
from ...imagery.reader import MosaicReader
from ...inference.devices import Device
from ...runtime.parallel import default_threads, in_order
from ...runtime.progress import Progress
from ...runtime.staging import scratch_beside, staged
from ..plan import Plan
from .classifier import Classifier, ClassScanner

CREATION_OPTIONS = ["TILED=YES", "COMPRESS=DEFLATE", "SPARSE_OK=YES"]
OVERVIEW_STEPS = (4, 16)
SMALLEST_OVERVIEW_PX = 400
# From ColorBrewer's Paired scheme. Further classes take them again, paler each time.
COLOURS = np.array(
    [(31, 120, 180), (51, 160, 44), (227, 26, 28), (255, 127, 0), (106, 61, 154), (255, 255, 153), (177, 89, 40)]
)
STRENGTH_KEPT = 0.6


def _colour_table(classes: int) -> gdal.ColorTable:
    table = gdal.ColorTable()
    table.SetColorEntry(0, (0, 0, 0, 0))
    for number in range(classes):
        repeat, index = divmod(number, len(COLOURS))
        paleness = 1 - STRENGTH_KEPT**repeat
        colour = COLOURS[index] + paleness * (255 - COLOURS[index])
        table.SetColorEntry(number + 1, (*colour.astype(int).tolist(), 255))
    return table


def _write_mosaic(scanner: ClassScanner, windows: Sequence[Box], path: str, progress: Progress) -> NDArray[np.int64]:
    """Write one mosaic's classes in its own grid, and return how many pixels have each number."""
    whole = Box.union(windows)
    frame = scanner.reader.mosaic.frame
    raster = gdal.GetDriverByName("GTiff").Create(path, whole.width, whole.height, 1, gdal.GDT_Byte, CREATION_OPTIONS)
    raster.SetGeoTransform(frame.transform_at(whole.left, whole.top))
    raster.SetProjection(frame.crs)
    raster.GetRasterBand(1).SetNoDataValue(0)
    counts = np.zeros(256, np.int64)
    results = in_order(scanner.numbered, windows, default_threads())
    for number, (window, classes) in enumerate(zip(windows, results)):
        progress(number / len(windows))
        raster.WriteArray(classes, window.left - whole.left, window.top - whole.top)
        raster.FlushCache()
        counts += np.bincount(classes.ravel(), minlength=len(counts))
    return counts


def _merge(parts: Sequence[str], crs: str, names: Sequence[str], path: Path) -> None:
    """Each part is drawn over those before it."""
    raster = gdal.Warp(str(path), list(parts), dstSRS=crs, creationOptions=CREATION_OPTIONS)
    raster.GetRasterBand(1).SetColorTable(_colour_table(len(names)))
    raster.SetMetadataItem("HEARTH_RECORD", json.dumps({"classes": names}))
    side_px = max(raster.RasterXSize, raster.RasterYSize)
    raster.BuildOverviews("NEAREST", [step for step in OVERVIEW_STEPS if side_px > SMALLEST_OVERVIEW_PX * step])


def write_classes(plan: Plan, classifier: Classifier, path: Path, progress: Progress) -> NDArray[np.float64]:
    """Write a map in the first image's grid, with classes from 1 and 0 where unseen. Return each class's share."""
    names = classifier.classes.names if classifier.classes else []
    counts = np.zeros(len(names))
    parts: list[str] = []
    with scratch_beside(path) as scratch, staged(path) as partial:
        for mosaic, placements in zip(plan.mosaics, plan.windows):
            if placements:
                parts.append(str(scratch / f"{len(parts)}.tif"))
                scanner = classifier.scanner(MosaicReader(mosaic), Device.CPU)
                windows = [placement.window for placement in placements]
                counts += _write_mosaic(scanner, windows, parts[-1], progress)[1 : len(names) + 1]
        _merge(parts[::-1], plan.mosaics[0].frame.crs, names, partial)
    return counts / max(counts.sum(), 1)
