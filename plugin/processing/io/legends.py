"""Legends that suit their layer: limits taken from its cells, and its unit in place of its band's name."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal
from qgis.core import QgsLayerTreeLayer, QgsMapLayerLegendUtils

from ...engine.geometry.box import Box
from .symbols import UNIT_PROPERTY

GLANCE_PX = 1600  # a grid with more cells a side has overviews
PATCH_PX = 32
PATCHES = 40


def sampled_cells(path: str) -> NDArray[np.float32]:
    """A raster's band 1, or of a large one some patches where the people are, in a time that does not grow with it."""
    dataset = gdal.Open(path)
    band = dataset.GetRasterBand(1)
    whole = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
    step = max(whole.shape) / GLANCE_PX
    if step <= 1:
        return np.nan_to_num(band.ReadAsArray()).ravel()
    rows, columns = (max(round(size / step), 1) for size in whole.shape)
    means = np.nan_to_num(band.ReadAsArray(buf_xsize=columns, buf_ysize=rows)).ravel()
    held = np.cumsum(means, dtype=float)
    cells = [means[means > 0][:: max(np.count_nonzero(means) // (PATCHES * PATCH_PX), 1)]]
    for spot in np.unique(np.searchsorted(held, (np.arange(PATCHES) + 0.5) / PATCHES * held[-1])):
        x = int(spot % columns * step)
        y = int(spot // columns * step)
        patch = Box(x, y, x + PATCH_PX, y + PATCH_PX) & whole
        if not patch.empty:
            cells.append(np.nan_to_num(band.ReadAsArray(patch.left, patch.top, patch.width, patch.height)).ravel())
    return np.concatenate(cells)


def head_legend(node: QgsLayerTreeLayer) -> None:
    """Put a classed raster's unit where QGIS shows "Band 1 (Gray)", or leave that line out if there is no unit."""
    layer: Any = node.layer()
    unit = layer.customProperty(UNIT_PROPERTY)
    if unit is None:
        return
    if unit:
        QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, 0, unit)
    else:
        classes = len(layer.renderer().legendSymbologyItems())
        QgsMapLayerLegendUtils.setLegendNodeOrder(node, list(range(1, classes + 1)))
    layer.legend().itemsChanged.emit()
