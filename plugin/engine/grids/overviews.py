"""Overviews of means, for drawing. GDAL's own would read every cell, and far-apart zones leave most unwritten."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ..geometry.box import Box

STEPS = (4, 16, 64, 256)  # each level is a quarter as wide as the one before
TILE_CELLS = 1024  # a multiple of the largest step, so that no mean spans two tiles
SMALLEST_OVERVIEW_CELLS = 400  # a side; a smaller raster draws at once without one


def _block_sums(cells: np.ndarray) -> NDArray[np.float32]:
    rows = cells.reshape(-1, 4, cells.shape[1]).sum(axis=1, dtype=np.float32)
    return rows[:, ::4] + rows[:, 1::4] + rows[:, 2::4] + rows[:, 3::4]


def _block_means(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """The mean of the known values in each four by four."""
    values = np.pad(values, [(0, -size % 4) for size in values.shape], "edge")
    means = _block_sums(values) / 16
    if np.isnan(means).any():
        known = _block_sums(~np.isnan(values))
        return _block_sums(np.nan_to_num(values)) / np.where(known > 0, known, np.nan)
    return means


def add_overviews(dataset: gdal.Dataset, written_tiles: Iterable[Box]) -> None:
    """Give a GeoTIFF sparse overviews, filled only over these tiles of `TILE_CELLS` a side."""
    whole = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
    steps = [step for step in STEPS if max(whole.shape) > step * SMALLEST_OVERVIEW_CELLS]
    if not steps:
        return
    gdal.SetThreadLocalConfigOption("SPARSE_OK_OVERVIEW", "YES")
    try:
        dataset.BuildOverviews("NONE", steps)
    finally:
        gdal.SetThreadLocalConfigOption("SPARSE_OK_OVERVIEW", None)
    for tile in written_tiles:
        tile &= whole
        for number in range(1, dataset.RasterCount + 1):
            band = dataset.GetRasterBand(number)
            values = band.ReadAsArray(tile.left, tile.top, tile.width, tile.height)
            for level, step in enumerate(steps):
                values = _block_means(values)
                band.GetOverview(level).WriteArray(values, tile.left // step, tile.top // step)
        dataset.FlushCache()
