"""How near surveyed households are to a settled cell. Their positions are confidential, and enter no message."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.box import Box
from ..geometry.geodesy import cell_size_m
from ..grids.building_grid import BUILT, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent

NEAR_M = 100
FAR_M = 500
GROUP_CELLS = 128  # households in one square of this side share a read of the grid


class HouseholdShares(NamedTuple):
    """How many households were scored, and the shares of those near a settled cell."""

    scored: int
    left_out: int
    within_100_m: float  # percent
    within_500_m: float


def household_distances(
    grid: BuildingGrid, longitude: NDArray[np.float64], latitude: NDArray[np.float64], progress: Progress = silent
) -> NDArray[np.float64]:
    """Metres to the edge of the nearest settled cell: infinite beyond FAR_M, and NaN on unseen land."""
    x, y = grid.frame.pixels(longitude, latitude)
    on_grid = (x >= grid.box.left) & (x < grid.box.right) & (y >= grid.box.top) & (y < grid.box.bottom)
    groups = defaultdict(list)
    for index in np.flatnonzero(on_grid):
        groups[x[index] // GROUP_CELLS, y[index] // GROUP_CELLS].append(index)
    distances = np.full(len(x), np.nan)
    for number, group in enumerate(groups.values()):
        progress(number / len(groups))
        distances[group] = _distances_m(grid, x[group], y[group])
    if np.isnan(distances).all():
        raise GridError(
            tr("No household lies on land that '{grid}' has seen. Choose layers of the same place.", grid=grid.name)
        )
    return distances


def _distances_m(grid: BuildingGrid, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.float64]:
    """The same for a few points close together, in cell coordinates."""
    width_m, height_m = cell_size_m(y[0])
    box = Box.around(x, y).grown(math.ceil(FAR_M / width_m) + 1)
    bands = grid.read(box, ())
    rows, columns = np.nonzero(bands[BUILT] >= SETTLED_M2)
    distances = np.full(len(x), np.nan)
    for index, (across, down) in enumerate(zip(x - box.left, y - box.top)):
        if bands[SEEN][int(down), int(across)] < 0.5:
            continue
        gap_across = np.maximum(np.abs(columns + 0.5 - across) - 0.5, 0)
        gap_down = np.maximum(np.abs(rows + 0.5 - down) - 0.5, 0)
        nearest_m = np.hypot(gap_across * width_m, gap_down * height_m).min(initial=np.inf)
        distances[index] = nearest_m if nearest_m <= FAR_M else np.inf
    return distances


def household_shares(distances: NDArray[np.float64]) -> HouseholdShares:
    """Sum up the result of `household_distances`."""
    scored = distances[~np.isnan(distances)]
    return HouseholdShares(
        scored=len(scored),
        left_out=len(distances) - len(scored),
        within_100_m=100 * float(np.mean(scored <= NEAR_M)),
        within_500_m=100 * float(np.mean(scored <= FAR_M)),
    )
