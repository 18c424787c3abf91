"""What in the building grid may explain a zone's error."""

from __future__ import annotations

import numpy as np

from ..geometry.zones import Zones
from ..grids.building_grid import BUILT, BUILT_FROM, SEEN, SETTLED_M2, BuildingGrid
from ..runtime.language import stored
from ..runtime.progress import Progress
from .comparison import Comparison

LARGE_ROOF_M2, LARGE_ROOF_SHARE = 800, 0.25
LITTLE_SEEN, NO_BUILDINGS, LARGE_ROOFS = stored("little seen"), stored("no buildings found"), stored("very large roofs")


def likely_causes(grid: BuildingGrid, zones: Zones, comparison: Comparison, progress: Progress) -> np.ndarray:
    """A cause, or "", for each zone that is more than 50% off."""
    large = [name for size_m2, name in BUILT_FROM.items() if size_m2 >= LARGE_ROOF_M2 and name in grid.band_numbers]
    fractions, sums = zones.fractions(grid.frame), np.zeros((3, len(zones)))
    for pieces in fractions.tiles(fractions.box & grid.box, progress):
        bands = grid.read(pieces.box, large)
        amounts = bands[SEEN], bands[BUILT], sum((bands[name] for name in large), np.zeros(pieces.box.shape))
        sums += [np.bincount(pieces.owner, pieces.of(cells) * pieces.share, len(zones)) for cells in amounts]
    seen, built, large_m2 = sums
    miss = np.where(comparison.scored, comparison.estimate - comparison.true, 0)
    wrong = np.abs(miss) > np.maximum(comparison.true / 2, 0.5)
    signs = [
        seen < fractions.areas(len(zones)) / 2,
        built < SETTLED_M2,
        (miss > 0) & (large_m2 > LARGE_ROOF_SHARE * built),
    ]
    return np.select([wrong & sign for sign in signs], [LITTLE_SEEN, NO_BUILDINGS, LARGE_ROOFS], "")
