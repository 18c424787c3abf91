"""A window's part of the building grid's roof map."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ...grids.building_grid import CellSums
from ...grids.roof_map import BANDS, ROOFS, SHADES, SIDE, SPOTS, levels_of, shades_of
from ..detector import WindowView

SPOT_BANDS = (*BANDS, *SHADES.bands)
SAMPLES = 2  # along each side of a spot
SEARCH_STEP_PX = 4  # between the pixels in which roof is looked for
FAINTEST = 0.1  # the probability from which a cell's spots are worth keeping
NEARLY_ROOF = 0.49


def _telling_cells(view: WindowView, chances: NDArray[np.uint8], built_m2: NDArray[np.floating]) -> NDArray[np.intp]:
    """Those with any sign of roof, and those seen only in part. The rest of the map is left at 0."""
    placement = view.placement
    rows, columns = np.nonzero(chances[::SEARCH_STEP_PX, ::SEARCH_STEP_PX] > 255 * FAINTEST)
    is_telling = (built_m2 > 0) | (view.seen_share < 0.999)
    is_telling[placement.index(*placement.locate(columns * SEARCH_STEP_PX, rows * SEARCH_STEP_PX))] = True
    return np.flatnonzero(is_telling & view.wanted & (view.seen_share > 0))


def roof_spots(
    view: WindowView,
    chances: NDArray[np.uint8],
    is_roof: NDArray[np.bool_],
    built_m2: NDArray[np.floating],
    threshold: float,
) -> list[CellSums]:
    """From each pixel's chance of roof, in bytes, and whether it was taken for roof.

    A chance is stretched so that the threshold falls on a half. What was faint, or was dropped for standing alone, is
    kept too: a roof that another date finds there is then not taken for new.
    """
    cells = _telling_cells(view, chances, built_m2)
    y, x = np.divmod(cells, view.placement.box.width)
    down, across = (np.indices((SIDE, SIDE), np.float32).reshape(2, SPOTS) + 0.5) / SIDE
    middle, steps = view.placement.pixels_at(x + 0.5, y + 0.5)
    column, row = middle[:, :, None] + (steps @ np.array([across - 0.5, down - 0.5]))[:, None]

    height, width = is_roof.shape
    is_seen = (column >= 0) & (column < width) & (row >= 0) & (row < height)

    def pixels(offset: NDArray[np.floating]) -> NDArray[np.int32]:
        rows = (row + offset[1]).astype(np.int32).clip(0, height - 1)
        return rows * width + (column + offset[0]).astype(np.int32).clip(0, width - 1)

    stretched = np.interp(np.arange(256) / 255, [0, threshold, 1], [0, 0.5, 1]).astype(np.float32)
    table = np.concatenate([np.minimum(stretched, NEARLY_ROOF), stretched])
    roof = np.zeros(column.shape, np.float32)
    lightness = np.zeros(column.shape, np.float32)
    green = np.ascontiguousarray(view.pixels[1][view.placement.window.within(view.padded)])
    for place in np.ndindex(SAMPLES, SAMPLES):
        at = pixels(steps @ ((np.array(place, np.float32) + 0.5) / SAMPLES - 0.5) / SIDE)
        roof += table.take(chances.take(at) + is_roof.take(at) * np.int16(256)) / SAMPLES**2
        lightness += green.take(at)
    if not view.seen.all():
        is_seen &= np.ascontiguousarray(view.seen).take(pixels(np.zeros(2, np.float32)))
    planes = {ROOFS: levels_of(roof) * is_seen, SHADES: shades_of(lightness / SAMPLES**2, is_seen)}
    return [plane.of_cells(view.x[cells], view.y[cells], values) for plane, values in planes.items()]
