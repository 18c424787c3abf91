"""What occupancy is learned from: roof sizes, how built-up the surroundings are, appearance, and the user's rasters."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..geometry.box import Box
from ..grids.building_grid import BUILDINGS, BUILT, BUILT_FROM, GROUND_APPEARANCE, ROOF_APPEARANCE, SEEN, BuildingGrid
from ..imagery.image import Image
from ..imagery.warping import warped

# The sides of the squares that surroundings are averaged over: about a block, and about a neighbourhood.
# Like the rest of the occupancy model, they were chosen while watching the Boston benchmark.
NEAR_CELLS = 3
FAR_CELLS = 11


class _Surroundings:
    """Means of the building grid's bands around some cells of a box."""

    def __init__(self, grid: BuildingGrid, names: Sequence[str], box: Box, cell: NDArray[np.int64]) -> None:
        margin = FAR_CELLS // 2
        around = box.grown(margin)
        self._bands = grid.read(around, names)
        self._bands[BUILDINGS] = np.nan_to_num(self._bands[BUILDINGS])
        self._width = around.width
        row, column = np.divmod(cell, box.width)
        self._index = (row + margin) * around.width + column + margin

    def mean(self, name: str, side_cells: int) -> NDArray[np.floating]:
        values = self._bands[name]
        if side_cells == 3:  # four additions, several times faster than the general filter
            flat = values.ravel()
            width = self._width
            down = flat[: -2 * width] + flat[width:-width] + flat[2 * width :]
            return (down[:-2] + down[1:-1] + down[2:])[self._index - width - 1] / 9
        if side_cells > 1:
            values = ndimage.uniform_filter(values, side_cells)
        return values.ravel()[self._index].clip(0)


def _large_roof_shares(grid: BuildingGrid, box: Box, cell: NDArray[np.int64]) -> list[NDArray[np.floating]]:
    """For each size class but the smallest, the share of a cell's built area in roofs of at least that size."""
    sizes = [name for name in BUILT_FROM.values() if name in grid.band_numbers]
    if not sizes:
        return []
    by_size = grid.read(box, sizes)
    at_least_m2 = np.cumsum([by_size[name].ravel()[cell] for name in reversed(sizes)], axis=0)
    return list(at_least_m2[:-1] / (at_least_m2[-1] + 1))


def features_of(
    grid: BuildingGrid, covariates: Sequence[Image], box: Box, cell: NDArray[np.int64]
) -> NDArray[np.float32]:
    """One row for each `cell` of `box`. NaN means unknown."""
    appearance = [name for name in grid.band_numbers if name.startswith((ROOF_APPEARANCE, GROUND_APPEARANCE))]
    surroundings = _Surroundings(grid, [BUILT, BUILDINGS, SEEN, *appearance], box, cell)

    columns = []
    for side_cells in (1, NEAR_CELLS, FAR_CELLS):
        # The small additions keep the logarithms finite on empty and on unseen land.
        seen = surroundings.mean(SEEN, side_cells) + 0.01
        columns.append(np.log(surroundings.mean(BUILT, side_cells) / seen + 10))
        columns.append(np.log(surroundings.mean(BUILDINGS, side_cells) / seen + 0.1))
    columns += _large_roof_shares(grid, box, cell)

    # The grid holds appearance multiplied by the area that it describes.
    near_built = surroundings.mean(BUILT, NEAR_CELLS)
    near_seen = surroundings.mean(SEEN, NEAR_CELLS)
    for name in appearance:
        described = near_built if name.startswith(ROOF_APPEARANCE) else near_seen
        columns.append(surroundings.mean(name, NEAR_CELLS) / described)
    columns += [warped(image, box, "average").ravel()[cell] for image in covariates]

    features = np.array(columns, np.float32).T
    features[np.isinf(features)] = np.nan
    return features
