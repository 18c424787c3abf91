"""What occupancy is learned from: roof sizes, how built-up the surroundings are, appearance, and the user's rasters."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ..geometry.box import Box
from ..grids.building_grid import BUILDINGS, BUILT, BUILT_FROM, GROUND_APPEARANCE, ROOF_APPEARANCE, SEEN, BuildingGrid
from ..imagery.image import Image
from ..imagery.warping import warped

NEAR_CELLS, FAR_CELLS = 3, 11


def features_of(grid: BuildingGrid, covariates: Sequence[Image], box: Box, cell: np.ndarray) -> np.ndarray:
    """One row for each `cell` of `box`. NaN means unknown."""
    sizes = [name for name in BUILT_FROM.values() if name in grid.band_numbers]
    appearance = [name for name in grid.band_numbers if name.startswith((ROOF_APPEARANCE, GROUND_APPEARANCE))]
    around = box.grown(FAR_CELLS // 2)
    bands = grid.read(around, [BUILT, BUILDINGS, SEEN, *appearance])
    bands[BUILDINGS] = np.nan_to_num(bands[BUILDINGS])
    row, column = np.divmod(cell, box.width)
    index = (row + FAR_CELLS // 2) * around.width + column + FAR_CELLS // 2

    def mean(name: str, cells: int) -> np.ndarray:
        if cells == NEAR_CELLS:  # four additions, several times faster than the general filter
            flat, width = bands[name].ravel(), around.width
            down = flat[: -2 * width] + flat[width:-width] + flat[2 * width :]
            return (down[:-2] + down[1:-1] + down[2:])[index - width - 1] / 9
        return (ndimage.uniform_filter(bands[name], cells) if cells > 1 else bands[name]).ravel()[index].clip(0)

    columns = []
    for cells in (1, NEAR_CELLS, FAR_CELLS):
        seen = mean(SEEN, cells) + 0.01
        columns += [np.log(mean(BUILT, cells) / seen + 10), np.log(mean(BUILDINGS, cells) / seen + 0.1)]
    if sizes:
        by_size = grid.read(box, sizes)
        at_least = np.cumsum([by_size[name].ravel()[cell] for name in reversed(sizes)], axis=0)
        columns += list(at_least[:-1] / (at_least[-1] + 1))
    built, seen = mean(BUILT, NEAR_CELLS), mean(SEEN, NEAR_CELLS)
    columns += [mean(name, NEAR_CELLS) / (built if name.startswith(ROOF_APPEARANCE) else seen) for name in appearance]
    columns += [warped(image, box, "average").ravel()[cell] for image in covariates]
    features = np.array(columns, np.float32).T
    features[np.isinf(features)] = np.nan
    return features
