"""Overviews of means, for drawing. GDAL's own would read every cell, and far-apart zones leave most unwritten."""

from __future__ import annotations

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
    if any(size % 4 for size in values.shape):
        values = np.pad(values, [(0, -size % 4) for size in values.shape], "edge")
    means = _block_sums(values) / 16
    if np.isnan(means).any():
        is_known = ~np.isnan(values)
        known = _block_sums(is_known)
        return _block_sums(np.where(is_known, values, 0)) / np.where(known > 0, known, np.nan)
    return means


def write_blocks(band: gdal.Band, values: np.ndarray, left: int, top: int) -> None:
    """Write values through to the file. GDAL would keep them up to a twentieth of the machine's memory.

    Flushing the whole dataset would also rewrite its index, which for a wide grid is megabytes each time.
    """
    band.WriteArray(values, left, top)
    band.FlushCache()


class Overviews:
    """The sparse overviews of a new GeoTIFF. Tell it what is written, and then `finish`."""

    def __init__(self, dataset: gdal.Dataset) -> None:
        self._dataset = dataset
        self._whole = Box(0, 0, dataset.RasterXSize, dataset.RasterYSize)
        self._steps = [step for step in STEPS if max(self._whole.shape) > step * SMALLEST_OVERVIEW_CELLS]
        self._levels_done: dict[Box, int] = {}  # by tile
        if self._steps:
            gdal.SetThreadLocalConfigOption("SPARSE_OK_OVERVIEW", "YES")
            try:
                dataset.BuildOverviews("NONE", self._steps)
            finally:
                gdal.SetThreadLocalConfigOption("SPARSE_OK_OVERVIEW", None)

    def add(self, box: Box, bands: np.ndarray | None = None) -> None:
        """Note that these pixels were written. Their values, by band, save reading them back."""
        if not self._steps:
            return
        step = self._steps[0]
        done = 0
        if bands is not None and box.blocks(step).scaled(step, step) & self._whole == box:
            for number, values in enumerate(bands, 1):
                first_level = self._dataset.GetRasterBand(number).GetOverview(0)
                write_blocks(first_level, _block_means(values), box.left // step, box.top // step)
            done = 1
        for tile in box.tiles(TILE_CELLS):
            self._levels_done[tile] = min(self._levels_done.get(tile, done), done)

    def finish(self) -> None:
        """Fill each level that is still to do from the one before."""
        steps = (1, *self._steps)
        for number in range(1, self._dataset.RasterCount + 1):
            band = self._dataset.GetRasterBand(number)
            levels = [band, *map(band.GetOverview, range(len(self._steps)))]
            for tile, done in sorted(self._levels_done.items()):
                if done < len(self._steps):
                    known = (tile & self._whole).blocks(steps[done])
                    values = levels[done].ReadAsArray(known.left, known.top, known.width, known.height)
                    levels[done].FlushCache()
                    for level, step in zip(levels[done + 1 :], steps[done + 1 :]):
                        values = _block_means(values)
                        level.WriteArray(values, tile.left // step, tile.top // step)
                    levels[done + 1].FlushCache()
