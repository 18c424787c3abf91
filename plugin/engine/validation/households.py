"""How near surveyed households are to a settled cell. Their positions are confidential, and enter no message."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..geometry.box import Box
from ..geometry.geodesy import cell_size_m
from ..grids.building_grid import BUILT, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.errors import GridError
from ..runtime.language import tr
from ..runtime.progress import Progress, silent

NEAR_M, FAR_M = 100, 500
GROUP_CELLS = 128


class HouseholdShares(NamedTuple):
    scored: int
    left_out: int
    within_100_m: float  # percent
    within_500_m: float


def household_distances(
    grid: BuildingGrid, longitude: np.ndarray, latitude: np.ndarray, progress: Progress = silent
) -> np.ndarray:
    """Metres to the edge of the nearest settled cell: infinite beyond FAR_M, and NaN on unseen land."""
    x, y = grid.frame.pixels(longitude, latitude)
    distances, groups = np.full(len(x), np.nan), dict[tuple[int, int], list[int]]()
    for index in np.flatnonzero(
        (x >= grid.box.left) & (x < grid.box.right) & (y >= grid.box.top) & (y < grid.box.bottom)
    ):
        groups.setdefault((int(x[index] // GROUP_CELLS), int(y[index] // GROUP_CELLS)), []).append(int(index))
    for number, group in enumerate(groups.values()):
        progress(number / len(groups))
        width_m, height_m = cell_size_m(y[group[0]])
        box = Box.around(x[group], y[group]).grown(math.ceil(FAR_M / width_m) + 1)
        bands = grid.read(box, ())
        rows, columns = np.nonzero(bands[BUILT] >= SETTLED_M2)
        for member in group:
            across, down = x[member] - box.left, y[member] - box.top
            if bands[SEEN][int(down), int(across)] >= 0.5:
                gaps = (
                    np.maximum(np.abs(cells + 0.5 - at) - 0.5, 0) for cells, at in ((columns, across), (rows, down))
                )
                nearest = np.hypot(next(gaps) * width_m, next(gaps) * height_m).min(initial=np.inf)
                distances[member] = nearest if nearest <= FAR_M else np.inf
    if np.isnan(distances).all():
        raise GridError(
            tr("No household lies on land that '{grid}' has seen. Choose layers of the same place.", grid=grid.name)
        )
    return distances


def household_shares(distances: np.ndarray) -> HouseholdShares:
    scored = distances[~np.isnan(distances)]
    near, far = (100 * float(np.mean(scored <= metres)) for metres in (NEAR_M, FAR_M))
    return HouseholdShares(len(scored), len(distances) - len(scored), near, far)
