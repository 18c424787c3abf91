"""A raster's mean over each cell, with what it takes to turn amounts by pixel into amounts by cell."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Callable, NamedTuple

import numpy as np
from numpy.typing import NDArray
from osgeo import gdal

from ...geometry.box import Box
from ...geometry.geodesy import CELLS_PER_DEGREE, WGS84, Frame, cell_frame, unwrapped

PROBES_A_SIDE = 3  # a tile is small enough for its outline in the raster to be nearly straight
ROUNDING = 1e-4  # a smaller share of a cell comes from a geotransform's last digits


class CellMeans(NamedTuple):
    """Arrays over a tile of cells."""

    values: NDArray[np.floating]  # the mean over the whole cell, with no-data as 0
    known: NDArray[np.floating]  # the share of the cell that has data
    pixels_a_cell: NDArray[np.floating]  # the cell's area in the raster's pixels


def _averaged(bands: list[np.ndarray], window: Box, frame: Frame, tile: Box) -> NDArray[np.floating]:
    """GDAL's area-weighted mean of each band of a window over each cell. `frame.longitude` is the tile's middle."""
    source = gdal.GetDriverByName("MEM").Create("", window.width, window.height, len(bands), gdal.GDT_Float32)
    source.SetGeoTransform(frame.transform_at(window.left, window.top))
    source.SetProjection(frame.crs)
    for number, values in enumerate(bands, 1):
        source.GetRasterBand(number).WriteArray(values)
    west, south, east, north = np.array([tile.left, -tile.bottom, tile.right, -tile.top]) / CELLS_PER_DEGREE
    middle = (west + east) / 2
    turn = frame.longitude - middle  # nothing, or a whole turn to the raster's side of the date line
    cells = gdal.Warp(
        "",
        source,
        format="MEM",
        dstSRS=WGS84,
        outputBounds=[west + turn, south, east + turn, north],
        width=tile.width,
        height=tile.height,
        resampleAlg="average",
    )
    return cells.ReadAsArray().reshape(-1, *tile.shape)


def cell_means(read: Callable[[Box], NDArray[np.float32]], frame: Frame, pixels: Box, tile: Box) -> CellMeans:
    """`read` gives any box of a raster with this frame and these pixels, with NaN where it has no data."""
    # A world map's edge may run through the tile, which must stay in one piece.
    middle = np.array((tile.left + tile.right) / 2 / CELLS_PER_DEGREE)
    frame = replace(frame, longitude=float(unwrapped(middle, frame.longitude)))
    # Points in some cells, and others half a cell to the right of them and half a cell below.
    columns = np.linspace(tile.left + 0.25, tile.right - 0.75, PROBES_A_SIDE)
    rows = np.linspace(tile.top + 0.25, tile.bottom - 0.75, PROBES_A_SIDE)
    x, y = np.meshgrid(columns, rows)
    x = np.stack([x, x + 0.5, x])
    y = np.stack([y, y, y + 0.5])
    column, row = (at.reshape(x.shape) for at in frame.pixels(*cell_frame(0).degrees(x.ravel(), y.ravel())))
    across = 2 * np.array([column[1] - column[0], row[1] - row[0]])  # one cell to the right, in pixels
    down = 2 * np.array([column[2] - column[0], row[2] - row[0]])

    window = Box.around(column, row).grown(2 + math.ceil(max(np.abs(across).max(), np.abs(down).max())))
    if (window & pixels).empty:
        return CellMeans(np.zeros(tile.shape), np.zeros(tile.shape), np.zeros(tile.shape))
    values = read(window)
    is_known = np.isfinite(values)
    values[~is_known] = 0
    means = np.zeros(tile.shape)
    known = np.full(tile.shape, float(is_known.any()))
    if is_known.any() and not is_known.all():
        means, known = _averaged([values, is_known.view(np.uint8)], window, frame, tile)
        known[known < ROUNDING] = 0
    elif values.any():
        (means,) = _averaged([values], window, frame, tile)

    # A cell's area in pixels changes with latitude in most projections, and hardly at all along a tile's rows.
    areas = np.abs(across[0] * down[1] - across[1] * down[0]).mean(axis=1)
    pixels_a_cell = np.interp(np.arange(tile.top, tile.bottom) + 0.25, rows, areas)[:, None]
    return CellMeans(means, known, pixels_a_cell)
