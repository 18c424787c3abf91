"""What occupancy is learned from: roof sizes, how built-up the surroundings are, appearance, and the user's rasters."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.square_sums import square_sums
from ..grids.building_grid import (
    BUILDINGS,
    BUILT,
    BUILT_FROM,
    FIRST_BANDS,
    GROUND_APPEARANCE,
    ROOF_APPEARANCE,
    SEEN,
    BuildingGrid,
)
from ..imagery.image import Image
from ..imagery.warping import warped

# The sides of the squares that surroundings are averaged over: about a block, and about a neighbourhood.
# Like the rest of the occupancy model, they were chosen while watching the Boston benchmark.
NEAR_CELLS = 3
FAR_CELLS = 11


class _Surroundings:
    """Means of the building grid's bands around some cells of a box, over squares of up to `widest_cells` a side."""

    def __init__(
        self, grid: BuildingGrid, names: Sequence[str], box: Box, cell: NDArray[np.int64], widest_cells: int
    ) -> None:
        margin = widest_cells // 2
        around = box.grown(margin)
        self._bands = grid.read(around, names)
        if BUILDINGS in names and not grid.counts_buildings:
            self._bands[BUILDINGS] = np.nan_to_num(self._bands[BUILDINGS])
        self._width = around.width
        self._index = cell + (cell // box.width) * 2 * margin + margin * (around.width + 1)

    def mean(self, name: str, side_cells: int) -> NDArray[np.floating]:
        top_left = self._index - side_cells // 2 * (self._width + 1)
        return square_sums(self._bands[name], side_cells).take(top_left) / side_cells**2


def _large_roof_shares(grid: BuildingGrid, box: Box, cell: NDArray[np.int64]) -> list[NDArray[np.floating]]:
    """For each size class but the smallest, the share of a cell's built area in roofs of at least that size."""
    sizes = [name for name in BUILT_FROM.values() if name in grid.band_numbers]
    if not sizes:
        return []
    by_size = grid.read(box, sizes)
    *at_least_m2, all_m2 = accumulate(by_size[name].take(cell) for name in reversed(sizes))
    return [m2 / (all_m2 + 1) for m2 in at_least_m2]


def features_of(
    grid: BuildingGrid, covariates: Sequence[Image], box: Box, cell: NDArray[np.int64]
) -> NDArray[np.float32]:
    """One row for each `cell` of `box`. NaN means unknown."""
    surroundings = _Surroundings(grid, FIRST_BANDS, box, cell, FAR_CELLS)
    columns = []
    for side_cells in (1, NEAR_CELLS, FAR_CELLS):
        # The small additions keep the logarithms finite on empty and on unseen land.
        seen = surroundings.mean(SEEN, side_cells) + 0.01
        columns.append(np.log(surroundings.mean(BUILT, side_cells) / seen + 10))
        columns.append(np.log(surroundings.mean(BUILDINGS, side_cells).clip(0) / seen + 0.1))
    columns += _large_roof_shares(grid, box, cell)

    # The grid holds appearance multiplied by the area that it describes.
    near_built = surroundings.mean(BUILT, NEAR_CELLS)
    near_seen = surroundings.mean(SEEN, NEAR_CELLS)
    appearance = [name for name in grid.band_numbers if name.startswith((ROOF_APPEARANCE, GROUND_APPEARANCE))]
    near = _Surroundings(grid, appearance, box, cell, NEAR_CELLS)
    for name in appearance:
        described = near_built if name.startswith(ROOF_APPEARANCE) else near_seen
        columns.append(near.mean(name, NEAR_CELLS) / described)
    columns += [warped(image, box, "average").ravel()[cell] for image in covariates]

    features = np.array(columns, np.float32).T
    features[np.isinf(features)] = np.nan
    return features
