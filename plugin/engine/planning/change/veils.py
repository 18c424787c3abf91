"""Haze and cloud shadow that were too thin to be taken for unseen, but may hide roofs."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ...geometry.box import Box
from ...grids.building_grid import GROUND_APPEARANCE, SEEN, BuildingGrid

ROUGHNESS = GROUND_APPEARANCE + "roughness"
LEAST_CONTRAST = 0.45  # of the other date's: a judgement. Land that was cleared can be as smooth, so it stays seen.


def is_veiled(grid: BuildingGrid, other: BuildingGrid, box: Box) -> NDArray[np.bool_]:
    """The cells around which the ground itself has lost most of the contrast that it has on the other date."""
    if not all(ROUGHNESS in each.band_numbers for each in (grid, other)):
        return np.zeros(box.shape, bool)
    around = box.grown(1)
    own, others = (each.read(around, [ROUGHNESS]) for each in (grid, other))
    # Each is a mean times its own share seen, so this gives both the same weights.
    contrast = ndimage.uniform_filter(own[ROUGHNESS] * others[SEEN], 3)
    other_contrast = ndimage.uniform_filter(others[ROUGHNESS] * own[SEEN], 3)
    return (contrast < LEAST_CONTRAST * other_contrast)[box.within(around)]
